/* Finding the way over a chart, as the level stands. A door or a lift counts as open once the flood
 * has come to a lever that works it. */
#ifndef EXPLORE_ROUTER_H
#define EXPLORE_ROUTER_H

#include "explore/route/route.h"

typedef struct router router;

router *router_create(const chart *level);
void router_destroy(router *self);

/* nullptr if nothing that is wanted can be reached. The route lasts until the next call. */
const route *router_find(router *self, const tp_game *game, const wish *wanted);

#endif
