/* The levels' statistics, in other programs' formats. */
#ifndef HARNESS_STATISTICS_H
#define HARNESS_STATISTICS_H

#include "play/playback.h"

/* The sums over all players; the frags are left at 0. */
tp_score total_score(const tp_tally *level);

void print_statdump(FILE *out, const tp_exit *exits, size_t count);
void print_levelstat(FILE *out, const tp_exit *exits, size_t count);

/* Writes the files that --statdump and --levelstat ask for. */
bool write_statistics(const options *given, const outcome *result, tp_error *error);

#endif
