#include "maps/outline.h"

#include <stdlib.h>

#include "base/fixed.h"

enum { FINE = 16 }; /* sample points lie on a grid this much finer than the map's */

static bool same(point a, point b) {
    return a.x == b.x && a.y == b.y;
}

/* Positive if `at` is to the left of the way from `start` to `end`. */
static int64_t leftness(point start, point end, point at) {
    return (int64_t)(end.x - start.x) * (at.y - start.y) -
           (int64_t)(end.y - start.y) * (at.x - start.x);
}

static bool between(point start, point end, point at) {
    return leftness(start, end, at) == 0 &&
           (at.x - start.x) * (at.x - end.x) + (at.y - start.y) * (at.y - end.y) < 0;
}

/* Shapes are convex and clockwise. */
static bool covers(const struct shape *shape, point fine) {
    for (int i = 0; i < shape->count; i++) {
        point a = shape->corners[i], b = shape->corners[(i + 1) % shape->count];
        if (leftness((point){a.x * FINE, a.y * FINE}, (point){b.x * FINE, b.y * FINE}, fine) > 0)
            return false;
    }
    return true;
}

static int sector_on_right(const plan *map, point start, point end) {
    point sample = {(start.x + end.x) * FINE / 2 + clamp_int(end.y - start.y, -1, 1),
                    (start.y + end.y) * FINE / 2 - clamp_int(end.x - start.x, -1, 1)};
    for (int i = map->shape_count - 1; i >= 0; i--)
        // NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): next_record bounds the count
        if (covers(&map->shapes[i], sample))
            return map->shapes[i].sector;
    return SOLID;
}

/* Moves `end` back to where another line first touches or crosses this one. */
static void stop_at(point start, point *end, point from, point to) {
    if (between(start, *end, from))
        *end = from;
    if (between(start, *end, to))
        *end = to;
    int64_t before = leftness(from, to, start), after = leftness(from, to, *end);
    if (before * after >= 0 || leftness(start, *end, from) * leftness(start, *end, to) >= 0)
        return;
    point crossing = {start.x + (int)((end->x - start.x) * before / (before - after)),
                      start.y + (int)((end->y - start.y) * before / (before - after))};
    if (!between(start, *end, crossing) || !between(from, to, crossing))
        fail("two lines cross off the grid, near %d, %d", crossing.x, crossing.y);
    *end = crossing;
}

static point first_stop(const plan *map, point start, point end) {
    for (int i = 0; i < map->stroke_count; i++)
        stop_at(start, &end, map->strokes[i].start, map->strokes[i].end);
    for (const struct shape *shape = map->shapes; shape < map->shapes + map->shape_count; shape++)
        for (int i = 0; i < shape->count; i++)
            stop_at(start, &end, shape->corners[i], shape->corners[(i + 1) % shape->count]);
    return end;
}

static void add_edge(outline *self, edge piece) {
    for (const edge *old = self->edges; old < self->edges + self->count; old++)
        if ((same(old->start, piece.start) && same(old->end, piece.end)) ||
            (same(old->start, piece.end) && same(old->end, piece.start)))
            return;
    if (self->count == MAX_RECORDS)
        fail("a map has too many lines");
    self->edges[self->count++] = piece;
}

/* An unmarked line is kept only where it parts two things. */
static void trace(outline *self, const plan *map, point start, point end, const marking *mark) {
    for (point stop; !same(start, end); start = stop) {
        stop = first_stop(map, start, end);
        int right = sector_on_right(map, start, stop), left = sector_on_right(map, stop, start);
        if (mark && right == SOLID)
            fail("the line at %d, %d faces solid rock", start.x, start.y);
        if (mark)
            add_edge(self, (edge){start, stop, right, left, *mark});
        else if (right != left && right != SOLID)
            add_edge(self, (edge){start, stop, right, left, {}});
        else if (right != left)
            add_edge(self, (edge){stop, start, left, right, {}});
    }
}

void trace_outline(outline *self, const plan *map) {
    for (int i = 0; i < map->stroke_count; i++)
        trace(self, map, map->strokes[i].start, map->strokes[i].end, &map->strokes[i].mark);
    for (const struct shape *shape = map->shapes; shape < map->shapes + map->shape_count; shape++)
        for (int i = 0; i < shape->count; i++)
            trace(self, map, shape->corners[i], shape->corners[(i + 1) % shape->count], nullptr);
}
