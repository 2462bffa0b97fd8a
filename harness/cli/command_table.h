#ifndef HARNESS_COMMAND_TABLE_H
#define HARNESS_COMMAND_TABLE_H

#include "commands/commands.h"

typedef struct command {
    const char *name, *summary;
    /* The rest is zero for a command that the suite runner parses and carries out. */
    const char *usage, *example;
    option_group groups;
    exit_status (*run)(session *loaded);
} command;

extern const command command_table[]; /* ends with a nullptr name */

#endif
