/* The account as a picture. */
#include "explore/account.h"

enum { LONG_SIDE = 1200, MARGIN = 12, MARK_RADIUS = 5 };

enum colour {
    WALL = 0xD0D0D0,
    STEP = 0x606060,
    REACHED = 0x1E6B3A,
    NOT_REACHED = 0x303030,
    DOOR = 0xFF8C00,
    WAY_OUT = 0xFF40FF,
    START = 0xFFFFFF,
    BLUE_KEY = 0x4080FF,
    YELLOW_KEY = 0xFFE000,
    RED_KEY = 0xFF3030,
};

typedef struct canvas {
    image picture;
    vector corner;  /* the north-western, in the map */
    int32_t extent; /* the map units in LONG_SIDE pixels */
} canvas;

static vector pixel_of(const canvas *self, vector at) {
    vector offset = scaled(minus(at, self->corner), LONG_SIDE, self->extent);
    return (vector){MARGIN + offset.x, MARGIN - offset.y};
}

static void paint(canvas *self, vector centre, int32_t radius, enum colour colour) {
    image *picture = &self->picture;
    const uint8_t rgb[] = {colour >> 16 & 255, colour >> 8 & 255, colour & 255};
    for (int32_t y = centre.y - radius; y <= centre.y + radius; y++)
        for (int32_t x = centre.x - radius; x <= centre.x + radius; x++)
            if (x >= 0 && y >= 0 && x < picture->width && y < picture->height)
                memcpy(&picture->rgb[sizeof rgb * (y * picture->width + x)], rgb, sizeof rgb);
}

static void stroke(canvas *self, const tp_line *line, int32_t radius, enum colour colour) {
    vector from = pixel_of(self, vector_of(line->start));
    vector along = minus(pixel_of(self, vector_of(line->end)), from);
    int32_t steps = max_int(abs(along.x), abs(along.y));
    for (int32_t i = 0; i <= steps; i++)
        paint(self, plus(from, scaled(along, i, steps)), radius, colour);
}

static void paint_floors(canvas *self, const knowledge *known) {
    const grid *nodes = &known->chart.grid;
    int32_t radius = GRID_SIZE * LONG_SIDE / self->extent / 2 + 1;
    for (int32_t at = 1; at < (int32_t)nodes->node_count; at++) {
        bool reached =
            known->coverage.sectors[grid_footprint(nodes, at)->sectors[0]] & SECTOR_REACHED;
        paint(self, pixel_of(self, nodes->nodes[at].at), radius, reached ? REACHED : NOT_REACHED);
    }
}

static void paint_lines(canvas *self, const knowledge *known) {
    const chart *level = &known->chart;
    const tp_line *lines = level->map->lines, *end = lines + level->map->line_count;
    for (const tp_line *line = lines; line < end; line++)
        stroke(self, line, 0, line->sectors[1] == TP_NONE ? WALL : STEP);
    for (const tp_line *line = lines; line < end; line++)
        for (int side = 0; side < 2; side++)
            if (line->sectors[side] != TP_NONE && is_unopened_door(known, line->sectors[side]))
                stroke(self, line, 1, DOOR);
    for (size_t i = 0; i < level->lever_count; i++)
        if (is_exit(&level->levers[i]))
            stroke(self, &lines[level->levers[i].line], 2, WAY_OUT);
}

static void paint_marks(canvas *self, tp_game *game) {
    paint(self, pixel_of(self, vector_of(tp_survey_player(game).at)), MARK_RADIUS, START);
    tp_thing_survey thing;
    for (int32_t cursor = 0; tp_survey_next_thing(game, &cursor, &thing);)
        if (thing.role == TP_ROLE_KEY)
            paint(self, pixel_of(self, vector_of(thing.at)), MARK_RADIUS,
                  thing.keys == TP_KEY_BLUE     ? BLUE_KEY
                  : thing.keys == TP_KEY_YELLOW ? YELLOW_KEY
                                                : RED_KEY);
}

image draw_account(const knowledge *known, tp_game *game) {
    vector low = known->chart.walls.low, high = known->chart.walls.high;
    canvas self = {.corner = {low.x, high.y},
                   .extent = max_int(max_int(high.x - low.x, high.y - low.y), LONG_SIDE)};
    vector far = pixel_of(&self, (vector){high.x, low.y});
    self.picture = (image){.width = far.x + MARGIN, .height = far.y + MARGIN};
    self.picture.rgb = must_allocate((size_t)self.picture.width * self.picture.height, 3);
    paint_floors(&self, known);
    paint_lines(&self, known);
    paint_marks(&self, game);
    return self.picture;
}
