/* The mappers' half of the test card: two rows of panels, each a leaning square of triangles. */
#include "base/fixed.h"
#include "render/mappers/colour.h"
#include "render/mappers/mappers.h"
#include "render/mappers/triangle.h"

enum { SIDE = 32, PANELS_ACROSS = 5, PANELS_DOWN = 4 /* in the whole frame */ };

typedef struct panel {
    render_state state;
    bool affine;
    bool overlapped; /* by a second square, which a span buffer puts behind the first */
    int32_t cells;   /* along a side; each is two triangles */
} panel;

static const panel panels[] = {
    {.cells = 1},
    {.affine = true, .cells = 1},
    {.state.lit = true, .cells = 3},
    {.cells = 24},
    {.overlapped = true, .cells = 1},
    {.state.holy = true, .cells = 2},
    {.state = {.lit = true, .holy = true}, .cells = 2},
    {.state.alpha = ALPHA_HALF, .cells = 4},
    {.state.alpha = ALPHA_TRUE, .cells = 4},
    {.state.alpha = ALPHA_DITHERED, .cells = 1},
};

/* The middle of a panel and half its size, in pixels. */
typedef struct frame_box {
    corner middle, reach;
} frame_box;

/* Across a panel x and y go from -1 to 1. The square is the part where u and v do too, with
 * u = (x + TURN y) / w, v = (y - TURN x) / w and w = SIZE + LEAN x. */
static constexpr double TURN = 0.2;
static constexpr double SIZE = 0.55;
static constexpr double LEAN = 0.3;

static corner corner_at(frame_box box, double u, double v) {
    double x = (u - TURN * v) / (1 + TURN * TURN), y = (v + TURN * u) / (1 + TURN * TURN);
    double w = SIZE / (1 - LEAN * x);
    return (corner){box.middle.x + x * w * box.reach.x, box.middle.y + y * w * box.reach.y};
}

static gradient across(frame_box box, double dx, double dy, double middle) {
    gradient result = {dx / box.reach.x, dy / box.reach.y, 0};
    result.origin = middle - gradient_at(&result, box.middle.x - 0.5, box.middle.y - 0.5);
    return result;
}

static void draw_square(tp_refresh *self, frame_box box, brush with, int32_t cells) {
    const double half = SIDE / 2.0, cell = 2.0 / cells;
    with.surface = &(surface){.u = across(box, half * (1 + LEAN), half * TURN, half * SIZE),
                              .v = across(box, half * (LEAN - TURN), half, half * SIZE),
                              .w = across(box, LEAN, 0, SIZE),
                              .u_mask = -1,
                              .v_mask = -1,
                              .light = across(box, -16, 4, 16),
                              .last_row = 31};
    for (int32_t row = 0; row < cells; row++)
        for (int32_t column = 0; column < cells; column++) {
            double left = column * cell - 1, right = (column + 1) * cell - 1;
            double top = row * cell - 1, bottom = (row + 1) * cell - 1;
            corner from = corner_at(box, left, top), to = corner_at(box, right, bottom);
            trapezoid parts[2];
            draw_polygon(self, &with, triangle_strip(from, to, corner_at(box, right, top), parts));
            draw_polygon(self, &with,
                         triangle_strip(from, to, corner_at(box, left, bottom), parts));
        }
}

/* A chequer of the palette's ramps with a round hole, or fading from left to right. */
static uint16_t texel_at(const uint8_t *palette, render_state state, int32_t u, int32_t v) {
    int32_t index = ((u ^ v) & 4 ? 0x50 : 0xB0) + v / 4;
    int32_t x = 2 * u + 1 - SIDE, y = 2 * v + 1 - SIDE;
    bool hole = x * x + y * y < SIDE * SIDE / 4;
    if (state.alpha != ALPHA_NONE)
        return to_4444(palette + 3 * index, hole ? 0 : (uint32_t)max_int(u / 2, 1));
    return state.holy && hole ? CLEAR_TEXEL : (uint16_t)index;
}

static void draw_panel(tp_refresh *self, const panel *shown, frame_box box) {
    uint16_t pattern[SIDE * SIDE];
    for (int32_t i = 0; i < SIDE * SIDE; i++)
        pattern[i] = texel_at(self->colours, shown->state, i % SIDE, i / SIDE);
    brush with = {.state = shown->state,
                  .texture = {pattern, SIDE, SIDE},
                  .colour = to_565((uint8_t[]){0, 160, 255})};
    const mapping usual = self->raster.mapping;
    self->raster.mapping = shown->affine ? MAPPING_AFFINE : usual;
    draw_square(self, box, with, shown->cells);
    self->raster.mapping = usual;
    if (shown->overlapped) {
        box.reach = (corner){-box.reach.x, box.reach.y};
        with.state.lit = true;
        draw_square(self, box, with, shown->cells);
    }
}

void draw_mapper_card(tp_refresh *self) {
    corner reach = {self->raster.width / 2.0 / PANELS_ACROSS,
                    self->raster.height / 2.0 / PANELS_DOWN};
    raster_use_span_buffer(&self->raster, self->span_buffer);
    for (int32_t i = 0; i < (int32_t)COUNT_OF(panels); i++) {
        int32_t column = i % PANELS_ACROSS, row = i / PANELS_ACROSS;
        corner middle = {(2 * column + 1) * reach.x, (2 * row + 1) * reach.y};
        draw_panel(self, &panels[i], (frame_box){middle, reach});
    }
    raster_use_span_buffer(&self->raster, nullptr);
}
