/* The findings of one command: each is printed once, however often it is reported. */
#ifndef HARNESS_FINDINGS_H
#define HARNESS_FINDINGS_H

#include "cli/options.h"

typedef struct finding {
    char *kind, *message;
    int32_t tic;   /* of the first time, or TP_NONE */
    int32_t count; /* of the tics at which it happened */
    int32_t latest_tic;
} finding;

typedef struct findings {
    const options *options;
    finding **items;
    size_t count;
    void *index;
    bool quiet;           /* keep them off standard error */
    const finding *fatal; /* the first that --fail-on names */
} findings;

/* One thread at a time may report. */
tp_reporter findings_reporter(findings *all);
void findings_print_json(const findings *all, FILE *out);
void findings_free(findings *all);

#endif
