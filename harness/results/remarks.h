/* A list of sentences: why something failed, or what is worth knowing. */
#ifndef HARNESS_REMARKS_H
#define HARNESS_REMARKS_H

#include "base/error.h"

#include <stdio.h>

typedef struct remarks {
    char **items;
    size_t count;
} remarks;

void remark(remarks *list, const char *format, ...) PRINTF_LIKE(2, 3);
void remarks_print(const remarks *list, FILE *out, const char *prefix);
void remarks_print_json(const remarks *list, FILE *out, const char *key);
void remarks_free(remarks *list);

#endif
