/* Running outings side by side, and learning from them. */
#ifndef EXPLORE_ROUND_H
#define EXPLORE_ROUND_H

#include "explore/search/search.h"

/* At most LARGEST_ROUND. */
bool run_round(search *self, const orders *given, size_t count, tp_error *error);

#endif
