/* Every kind of finding. docs/findings.md describes them, and a test keeps the two in step. */
#ifndef HARNESS_FINDING_KINDS_H
#define HARNESS_FINDING_KINDS_H

#include "cli/options.h"

/* Refuses an --ignore or --fail-on that could never match, since the run would then pass for no
 * reason. Turns --limits on where a --fail-on needs it. */
bool settle_finding_kinds(options *parsed, option_group groups, tp_error *error);

/* Whether that kind is known never to stop the reference. */
bool reference_plays_on(const char *kind);

#endif
