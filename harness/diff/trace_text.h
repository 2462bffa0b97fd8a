/* Reading what an engine prints: the lines of a trace, and the records of a dump. */
#ifndef HARNESS_TRACE_TEXT_H
#define HARNESS_TRACE_TEXT_H

#include "ticproof/common.h"

#include <stdio.h>

enum { MAX_LINE_SIZE = 2048, MAX_NAME_SIZE = 24 };

/* Reads the next line that is not blank, without its ending. A longer line is cut, a zero byte
 * becomes a '?', and an endless run of blank lines comes as one. */
bool read_line(FILE *in, char line[MAX_LINE_SIZE]);

typedef enum column {
    COLUMN_TIC,
    COLUMN_PHASE,
    COLUMN_RANDOM,
    COLUMN_PLAYERS,
    COLUMN_THINGS,
    COLUMN_WORLD,
    COLUMN_FRAME,
    COLUMN_PALETTE,
    COLUMN_COUNT,
} column;

/* Each column as it is compared: hashes in lower case, and "" for one that is not there. */
typedef struct trace_row {
    char columns[COLUMN_COUNT][MAX_NAME_SIZE];
} trace_row;

/* The line must be that of `tic`, with exactly `count` columns. The error says what is amiss. */
bool parse_row(const char *line, int32_t tic, size_t count, trace_row *row, tp_error *error);

typedef struct field {
    char name[MAX_NAME_SIZE];
    int32_t value;
} field;

typedef struct record {
    char kind[MAX_NAME_SIZE];
    int32_t index;
    field *fields; /* to be freed */
    size_t field_count;
} record;

bool parse_record(const char *line, record *parsed);

/* nullptr if the record has no such field. */
const field *find_field(const record *owner, const char *name);

#endif
