/* Following a route, and doing what it leads to. */
#ifndef EXPLORE_FOLLOW_H
#define EXPLORE_FOLLOW_H

#include "explore/pilot/pilot.h"
#include "explore/route/route.h"

/* Returns whether it came to the route's first aim. If not, *mishap is where it went wrong. */
bool follow_route(pilot *flier, const route *way, vector *mishap);

#endif
