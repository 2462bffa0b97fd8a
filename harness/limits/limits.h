/* How near a demo comes to each limit of the original. */
#ifndef HARNESS_LIMITS_H
#define HARNESS_LIMITS_H

#include "play/session.h"

enum { LIMIT_COUNT = 12, MAX_SERIES_LENGTH = 400 };

/* A count, and where it was taken. */
typedef struct limit_reading {
    int32_t count, tic;
    char map[8];
    int32_t x, y, degrees; /* in map units, and the viewer's direction */
} limit_reading;

typedef struct limit_use {
    const char *name;
    int32_t limit;
    limit_reading peak; /* the first of the greatest; all zero if no tic was in a level */
    int32_t *series;    /* the most in each `step` tics */
} limit_use;

typedef struct limits_report {
    limit_use uses[LIMIT_COUNT];
    int32_t step, series_length;
} limits_report;

/* The first few are in the order of classic's counters. */
int32_t limit_numbered(size_t index);

/* Plays the session on all cores, and adds a finding for each time that it goes past a limit. Free
 * the report even after a failure; a zeroed one may be freed too. */
bool limits_measure(session *loaded, limits_report *report, tp_error *error);
void limits_free(limits_report *report);

void limits_print(const limits_report *report, FILE *out);
/* The member "limits": [...], with no comma on either side. */
void limits_print_json(const limits_report *report, FILE *out);

#endif
