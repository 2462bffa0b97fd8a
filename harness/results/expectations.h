/* --expect: what a demo must achieve, whatever its hashes. */
#ifndef HARNESS_EXPECTATIONS_H
#define HARNESS_EXPECTATIONS_H

#include "play/playback.h"
#include "results/remarks.h"

typedef struct share {
    int32_t amount;
    bool percent;
} share;

typedef struct expectations {
    const char *exit; /* the map, or nullptr */
    bool secret;
    int32_t max_tics; /* or 0 */
    share kills, items, secrets;
} expectations;

bool expectations_parse(expectations *wanted, const text_list *texts, tp_error *error);

/* Time and scores are those of the map whose exit is expected, or else the sums over all maps. */
void expectations_judge(const expectations *wanted, const outcome *result, remarks *failures);

#endif
