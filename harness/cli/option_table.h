#ifndef HARNESS_OPTION_TABLE_H
#define HARNESS_OPTION_TABLE_H

#include "cli/options.h"

/* Stores a value in a field; false if it is not of the form that the table's row describes. */
typedef bool option_reader(options *parsed, void *field, char *value);

typedef struct option_row {
    const char *name;
    const char *value_name; /* nullptr for a flag */
    option_group group;
    option_reader *read;
    size_t field;     /* an offset into the options */
    const char *help; /* nullptr for another spelling of the row above */
} option_row;

extern const option_row option_table[]; /* ends with a nullptr name */

#endif
