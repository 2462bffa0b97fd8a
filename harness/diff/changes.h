/* The objects that differ between two dumps of one tic. */
#ifndef HARNESS_CHANGES_H
#define HARNESS_CHANGES_H

#include "diff/comparison.h"

typedef struct dump {
    record *records;
    size_t count;
} dump;

/* An object as each side has it. One of the two is nullptr if only the other side has it. */
typedef struct change {
    const record *records[SIDES];
} change;

typedef struct changes {
    dump dumps[SIDES];
    change *items; /* objects that one side lacks come first, as the likelier cause */
    size_t count;
    int silent_side; /* one that did not answer --dump, or TP_NONE */
} changes;

changes find_changes(const side sides[SIDES]);
void changes_free(changes *found);

/* Prints "thing 12 (imp at 64, -128): health 60 versus 45", with at most `most_fields` fields. */
void print_change(FILE *out, const change *shown, const char *const names[SIDES],
                  size_t most_fields);

#endif
