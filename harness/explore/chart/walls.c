#include "explore/chart/walls.h"

enum { BIN_SIZE = 128 };

typedef struct bin_range {
    vector first, last;
} bin_range;

static vector bin_at(const walls *self, int32_t x, int32_t y) {
    return (vector){clamp_int((x - self->low.x) / BIN_SIZE, 0, self->columns - 1),
                    clamp_int((y - self->low.y) / BIN_SIZE, 0, self->rows - 1)};
}

static bin_range bins_between(const walls *self, vector a, vector b) {
    return (bin_range){bin_at(self, min_int(a.x, b.x), min_int(a.y, b.y)),
                       bin_at(self, max_int(a.x, b.x), max_int(a.y, b.y))};
}

static bool enters_bin(const walls *self, segment line, int32_t column, int32_t row) {
    vector centre = {column * BIN_SIZE + BIN_SIZE / 2, row * BIN_SIZE + BIN_SIZE / 2};
    return segment_cuts_square(line, plus(self->low, centre), BIN_SIZE / 2 + 1);
}

static void include_point(walls *self, vector at) {
    self->low = (vector){min_int(self->low.x, at.x), min_int(self->low.y, at.y)};
    self->high = (vector){max_int(self->high.x, at.x), max_int(self->high.y, at.y)};
}

walls walls_create(const tp_map *map) {
    vector first = map->line_count ? vector_of(map->lines[0].start) : (vector){};
    walls self = {.map = map, .low = first, .high = first};
    for (int32_t i = 0; i < map->line_count; i++) {
        include_point(&self, vector_of(map->lines[i].start));
        include_point(&self, vector_of(map->lines[i].end));
    }
    self.columns = (self.high.x - self.low.x) / BIN_SIZE + 1;
    self.rows = (self.high.y - self.low.y) / BIN_SIZE + 1;
    self.bins = lists_create((size_t)self.columns * self.rows);
    for (int32_t i = 0; i < map->line_count; i++) {
        segment line = segment_of(&map->lines[i]);
        bin_range range = bins_between(&self, line.from, line.to);
        for (int32_t row = range.first.y; row <= range.last.y; row++)
            for (int32_t column = range.first.x; column <= range.last.x; column++)
                if (enters_bin(&self, line, column, row))
                    lists_add(&self.bins, row * self.columns + column, i);
    }
    return self;
}

void walls_free(walls *self) {
    lists_free(&self->bins);
}

bool walls_in_square(const walls *self, vector centre, int32_t radius, line_visitor *visit,
                     void *user) {
    vector corner = {radius, radius};
    bin_range range = bins_between(self, minus(centre, corner), plus(centre, corner));
    for (int32_t row = range.first.y; row <= range.last.y; row++) {
        for (int32_t column = range.first.x; column <= range.last.x; column++) {
            int32_t cursor = self->bins.first[row * self->columns + column], line;
            while (lists_next(&self->bins, &cursor, &line))
                if (segment_cuts_square(segment_of(&self->map->lines[line]), centre, radius) &&
                    !visit(user, line))
                    return false;
        }
    }
    return true;
}

bool walls_across(const walls *self, segment ray, line_visitor *visit, void *user) {
    bin_range range = bins_between(self, ray.from, ray.to);
    for (int32_t row = range.first.y; row <= range.last.y; row++) {
        for (int32_t column = range.first.x; column <= range.last.x; column++) {
            if (!enters_bin(self, ray, column, row))
                continue;
            int32_t cursor = self->bins.first[row * self->columns + column], line;
            while (lists_next(&self->bins, &cursor, &line))
                if (segments_cross(segment_of(&self->map->lines[line]), ray) && !visit(user, line))
                    return false;
        }
    }
    return true;
}
