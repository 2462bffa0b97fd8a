/* What a failed case shows to people. Each function prints one member of its JSON. */
#ifndef GOLDEN_EVIDENCE_H
#define GOLDEN_EVIDENCE_H

#include "golden/compare.h"
#include "play/session.h"

/* For each view that differs, writes its first differing frame to --pictures, and the expected,
 * actual and difference pictures of a checkpoint. The member is "pictures". */
bool show_pictures(const divergence *found, session *loaded, FILE *out, tp_error *error);

/* The map on which the runs part, from above, with both paths. The member is "overview". */
bool show_overview(const divergence *found, const session *loaded, FILE *out, tp_error *error);

#endif
