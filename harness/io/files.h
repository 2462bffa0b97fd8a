/* Finding, reading and writing files. */
#ifndef HARNESS_FILES_H
#define HARNESS_FILES_H

#include "ticproof/common.h"

#include <stdio.h>

bool file_exists(const char *path);
bool same_file(const char *one, const char *other); /* false if either is nullptr or missing */
const char *file_base_name(const char *path);

/* The file's name is `path` itself, which must outlive it. */
bool file_map(tp_file *file, const char *path, tp_error *error);
void file_unmap(tp_file *file);

/* These return a path to be freed, or nullptr. */
char *find_iwad(const char *name);
char *find_own_file(const char *relative); /* in the build tree, or where ticproof is installed */

/* An output appears whole or not at all, even if the process is interrupted. "-" is standard
 * output. Only the main thread opens and closes them. */
typedef struct output {
    FILE *stream;
    char *path, *draft; /* no draft for a device or a pipe */
} output;

bool output_open(output *out, const char *path, tp_error *error);
bool output_commit(output *out, tp_error *error);
void output_discard(output *out);

/* Makes the folder and those above it. */
bool make_folder(const char *path, tp_error *error);

#endif
