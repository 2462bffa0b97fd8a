/* How long a command that makes up its own play goes on: --seconds, --tics, or both. */
#ifndef HARNESS_BUDGET_H
#define HARNESS_BUDGET_H

#include "cli/options.h"

typedef struct budget {
    int32_t seconds, tics; /* 0 for no limit */
    double began, last_report;
} budget;

budget budget_begin(const options *given);
double budget_elapsed(const budget *self);
bool budget_has_time(const budget *self);
bool budget_allows(const budget *self, int64_t tics_played);

/* True every few seconds. */
bool budget_report_is_due(budget *self);

#endif
