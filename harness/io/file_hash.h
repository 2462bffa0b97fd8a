/* The hashes of input files. An IWAD takes longer to hash than a short demo takes to play, so the
 * cases of one run share them. */
#ifndef HARNESS_FILE_HASH_H
#define HARNESS_FILE_HASH_H

#include "ticproof/state.h"

/* `shared` is a folder that keeps those of large files, or nullptr. */
uint64_t file_hash(tp_file file, const char *shared);

#endif
