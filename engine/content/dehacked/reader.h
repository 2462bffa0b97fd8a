/* The characters, lines and numbers of a patch. Nothing here depends on the locale. */
#ifndef CONTENT_DEHACKED_READER_H
#define CONTENT_DEHACKED_READER_H

#include "base/cursor.h"

typedef struct patch_reader {
    cursor in;
    char *buffer;        /* as large as the patch, and two bytes more */
    int32_t line;        /* where the last line began, from 1 */
    int32_t lines_ended; /* so far */
} patch_reader;

/* The next line, in the buffer, or nullptr at the end. With `escapes`, a backslash joins lines, and
 * \n is a line feed. */
char *reader_line(patch_reader *self, bool escapes);

/* Copies `length` characters and a NUL. Returns false if the patch ends first. */
bool reader_text(patch_reader *self, char *text, int32_t length);

char *skip_spaces(const char *text);
char *trim_spaces(char *text);

/* In any letter case. */
bool first_word_is(const char *text, const char *word);

/* As strtol with a 64-bit long, cut to 32 bits. Moves `text` past the number, if there is one. */
bool read_number(const char **text, int base, int32_t *number);

#endif
