/* Finds the lines of a plan. */
#ifndef TESTGAME_OUTLINE_H
#define TESTGAME_OUTLINE_H

#include "maps/plan.h"

typedef struct edge {
    point start, end;
    int front, back; /* sectors; the back may be SOLID */
    marking mark;
} edge;

typedef struct outline {
    int count;
    edge edges[MAX_RECORDS];
} outline;

void trace_outline(outline *self, const plan *map);

#endif
