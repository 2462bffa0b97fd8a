/* Nodes in order of cost, to within less than the cheapest step. */
#ifndef EXPLORE_QUEUE_H
#define EXPLORE_QUEUE_H

#include "explore/chart/lists.h"

enum {
    QUEUE_SHIFT = 4,
    QUEUE_BUCKETS = 1024,
    DEAREST_STEP = (QUEUE_BUCKETS - 2) << QUEUE_SHIFT,
};

/* A ring of buckets. */
typedef struct queue {
    lists buckets;
    int32_t bucket, waiting;
} queue;

static inline void queue_clear(queue *self) {
    lists_clear(&self->buckets, QUEUE_BUCKETS);
    self->bucket = self->waiting = 0;
}

/* The cost of what was taken last. */
static inline int32_t queue_cost(const queue *self) {
    return self->bucket << QUEUE_SHIFT;
}

/* The cost is from that of the last node taken, to DEAREST_STEP more. */
static inline void queue_add(queue *self, int32_t cost, int32_t node) {
    lists_add(&self->buckets, (cost >> QUEUE_SHIFT) % QUEUE_BUCKETS, node);
    self->waiting++;
}

static inline bool queue_take(queue *self, int32_t *node) {
    if (self->waiting == 0)
        return false;
    while (!lists_next(&self->buckets, &self->buckets.first[self->bucket % QUEUE_BUCKETS], node))
        self->bucket++;
    self->waiting--;
    return true;
}

#endif
