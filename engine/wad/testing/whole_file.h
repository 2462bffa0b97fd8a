/* Reading a file, for tests and fuzzers. */
#ifndef WAD_TESTING_WHOLE_FILE_H
#define WAD_TESTING_WHOLE_FILE_H

#include "ticproof/common.h"

/* In a block of just its size, which the caller frees. A failure ends the program. */
tp_bytes read_whole_file(const char *path);

#endif
