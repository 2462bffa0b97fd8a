#include "explore/chart/grid.h"

#include <string.h>

/* Maps are mostly drawn on multiples of 8, so nodes that sit between those are on no line. */
enum { NODE_OFFSET = 4, BORDER = 2 * GRID_SIZE };

typedef struct builder {
    grid *made;
    tp_game *game;
    const walls *lines;
    tp_thing_survey *obstacles;
    size_t obstacle_count;
    lists obstacles_by_square;
    lists footprints_by_sector;
    bool *tried; /* for each square */
    footprint touched;
} builder;

/* TP_NONE on the border and beyond, so that every node has eight squares around it. */
static int32_t square_at(const grid *self, vector at) {
    int32_t column = (at.x - self->origin.x) >> GRID_SHIFT;
    int32_t row = (at.y - self->origin.y) >> GRID_SHIFT;
    bool inside = column > 0 && row > 0 && column < self->columns - 1 && row < self->rows - 1;
    return inside ? row * self->columns + column : TP_NONE;
}

static vector centre_of(const grid *self, int32_t square) {
    return plus(self->origin, (vector){square % self->columns * GRID_SIZE + GRID_SIZE / 2,
                                       square / self->columns * GRID_SIZE + GRID_SIZE / 2});
}

static void touch_sector(footprint *touched, int32_t sector) {
    for (int32_t i = 0; i < touched->count; i++)
        if (touched->sectors[i] == sector)
            return;
    if (touched->count < FOOTPRINT_SIZE)
        touched->sectors[touched->count++] = sector;
}

static bool touch_line(void *user, int32_t index) {
    builder *self = user;
    const tp_line *line = &self->lines->map->lines[index];
    if (is_wall(line))
        return false;
    touch_sector(&self->touched, line->sectors[0]);
    touch_sector(&self->touched, line->sectors[1]);
    return true;
}

/* Leaves the sectors that it touches in self->touched. */
static bool body_fits(builder *self, int32_t square, vector at) {
    int32_t cursor = self->obstacles_by_square.first[square], index;
    while (lists_next(&self->obstacles_by_square, &cursor, &index)) {
        vector apart = minus(vector_of(self->obstacles[index].at), at);
        int32_t reach = units_of(self->obstacles[index].radius) + PLAYER_RADIUS;
        if (abs(apart.x) <= reach && abs(apart.y) <= reach)
            return false;
    }
    tp_point point = {to_fixed(at.x), to_fixed(at.y)};
    self->touched = (footprint){1, {tp_survey_sector_at(self->game, point)}};
    return walls_in_square(self->lines, at, PLAYER_RADIUS + 1, touch_line, self);
}

static int32_t file_footprint(builder *self) {
    grid *made = self->made;
    int32_t sector = self->touched.sectors[0];
    int32_t cursor = self->footprints_by_sector.first[sector], index;
    while (lists_next(&self->footprints_by_sector, &cursor, &index))
        if (memcmp(&made->footprints[index], &self->touched, sizeof self->touched) == 0)
            return index;
    lists_add(&self->footprints_by_sector, sector, (int32_t)made->footprint_count);
    APPEND(made->footprints, made->footprint_count, self->touched);
    return (int32_t)made->footprint_count - 1;
}

/* A node moves off its square's centre if only that lets it fit. */
static void try_square(builder *self, int32_t square) {
    static const vector nudges[] = {{0, 0},  {3, 0},  {-3, 0}, {0, 3},   {0, -3}, {7, 0},
                                    {-7, 0}, {0, 7},  {0, -7}, {3, 3},   {-3, 3}, {3, -3},
                                    {7, 7},  {-7, 7}, {7, -7}, {-3, -3}, {-7, -7}};
    grid *made = self->made;
    if (square == TP_NONE || self->tried[square])
        return;
    self->tried[square] = true;
    for (size_t i = 0; i < COUNT_OF(nudges); i++) {
        vector at = plus(centre_of(made, square), nudges[i]);
        if (square_at(made, at) == square && body_fits(self, square, at)) {
            made->squares[square] = (int32_t)made->node_count;
            APPEND(made->nodes, made->node_count, (node){at, square, file_footprint(self)});
            return;
        }
    }
}

static void file_obstacle(builder *self, tp_thing_survey thing) {
    enum { LARGEST_RADIUS = 256 };
    int32_t reach = clamp_int(units_of(thing.radius), 0, LARGEST_RADIUS) + 2 * GRID_SIZE;
    for (int32_t y = -reach; y <= reach; y += GRID_SIZE) {
        for (int32_t x = -reach; x <= reach; x += GRID_SIZE) {
            int32_t square = square_at(self->made, plus(vector_of(thing.at), (vector){x, y}));
            if (square != TP_NONE)
                lists_add(&self->obstacles_by_square, square, (int32_t)self->obstacle_count);
        }
    }
    APPEND(self->obstacles, self->obstacle_count, thing);
}

static void sow(builder *self, tp_point at) {
    for (int32_t y = -GRID_SIZE / 2; y <= GRID_SIZE / 2; y += GRID_SIZE)
        for (int32_t x = -GRID_SIZE / 2; x <= GRID_SIZE / 2; x += GRID_SIZE)
            try_square(self, square_at(self->made, plus(vector_of(at), (vector){x, y})));
}

static void spread(builder *self) {
    grid *made = self->made;
    tp_thing_survey thing;
    for (int32_t cursor = 0; tp_survey_next_thing(self->game, &cursor, &thing);)
        if (thing.role == TP_ROLE_OBSTACLE)
            file_obstacle(self, thing);
    sow(self, tp_survey_player(self->game).at);
    for (int32_t cursor = 0; tp_survey_next_thing(self->game, &cursor, &thing);)
        if (thing.role == TP_ROLE_TELEPORT_EXIT)
            sow(self, thing.at);
    for (size_t i = 1; i < made->node_count; i++)
        for (int direction = 0; direction < AXES; direction++)
            try_square(self, made->nodes[i].square + made->strides[direction]);
}

static int32_t first_edge(int32_t low) {
    return (low & -GRID_SIZE) - BORDER + NODE_OFFSET - GRID_SIZE / 2;
}

grid grid_create(tp_game *game, const walls *lines) {
    vector origin = {first_edge(lines->low.x), first_edge(lines->low.y)};
    int32_t columns = (lines->high.x + BORDER - origin.x) / GRID_SIZE + 1;
    grid made = {
        .origin = origin,
        .columns = columns,
        .rows = (lines->high.y + BORDER - origin.y) / GRID_SIZE + 1,
        .strides = {1, columns, -1, -columns, columns + 1, columns - 1, -columns - 1, 1 - columns},
    };
    size_t square_count = (size_t)made.columns * made.rows;
    made.squares = must_allocate(square_count, sizeof *made.squares);
    APPEND(made.nodes, made.node_count, (node){.square = columns + 1});
    APPEND(made.footprints, made.footprint_count, (footprint){});
    builder self = {.made = &made,
                    .game = game,
                    .lines = lines,
                    .obstacles_by_square = lists_create(square_count),
                    .footprints_by_sector = lists_create(lines->map->sector_count + 1),
                    .tried = must_allocate(square_count, sizeof *self.tried)};
    spread(&self);
    free(self.obstacles);
    free(self.tried);
    lists_free(&self.obstacles_by_square);
    lists_free(&self.footprints_by_sector);
    return made;
}

void grid_free(grid *self) {
    free(self->squares);
    free(self->nodes);
    free(self->footprints);
}

int32_t grid_next_near(const grid *self, vector centre, int32_t radius, int32_t *cursor) {
    enum { ROW_SHIFT = 16 };
    int32_t across = 2 * radius / GRID_SIZE + 2;
    while (*cursor >> ROW_SHIFT < across) {
        vector offset = {(*cursor & UINT16_MAX) * GRID_SIZE - radius,
                         (*cursor >> ROW_SHIFT) * GRID_SIZE - radius};
        int32_t found = grid_node_at(self, plus(centre, offset));
        vector apart = minus(self->nodes[found].at, centre);
        if ((++*cursor & UINT16_MAX) == across)
            *cursor += (1 << ROW_SHIFT) - across;
        if (found && abs(apart.x) < radius && abs(apart.y) < radius)
            return found;
    }
    return 0;
}
