/* What happened in a demo, for people and as members of a JSON object. */
#ifndef HARNESS_SUMMARY_H
#define HARNESS_SUMMARY_H

#include "play/playback.h"

void print_summary(FILE *out, const session *loaded, const outcome *result);
void print_summary_json(FILE *out, const session *loaded, const outcome *result);

/* In whole map units, rounded down. */
static inline int32_t map_units(tp_fixed length) {
    return length >> 16;
}

static inline double exact_units(tp_fixed length) {
    return length / 65536.0;
}

#endif
