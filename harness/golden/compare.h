/* Where a run parts from its golden, and what that means. */
#ifndef GOLDEN_COMPARE_H
#define GOLDEN_COMPARE_H

#include "cli/options.h"
#include "golden/golden.h"
#include "results/remarks.h"

enum { TIMELINE_CELLS = 200 };

/* One column of the golden, over time. */
typedef struct track {
    const char *name;
    int32_t first;                     /* the first tic that differs, or 0 */
    int32_t count, tolerated;          /* of tics that differ, and that a driver accounts for */
    char timeline[TIMELINE_CELLS + 1]; /* '#' for each share of the tics in which one differs */
    bool unmatched; /* a view that the golden lacks, or has with other settings */
} track;

typedef struct divergence {
    const golden *expected, *actual;
    track path, parts[TP_PART_COUNT], views[GOLDEN_MAX_VIEWS]; /* the views are `actual`'s */
    int32_t first_in_state;                                    /* of any part, or 0 */
    bool state_differs, frames_differ;
    bool inputs_changed, settings_changed;
} divergence;

/* Views that only the golden has are left out. `given` has the views that `actual` drew. */
void golden_compare(divergence *result, const golden *expected, const golden *actual,
                    const options *given);

/* Says what differs and why, or notes what changed to no effect. */
void divergence_explain(const divergence *found, remarks *differences, remarks *notes);

/* Prints the member "tracks". */
void divergence_print_json(const divergence *found, FILE *out);

static inline bool diverges(const divergence *found) {
    return found->state_differs || found->frames_differ;
}

#endif
