#include "render/polygons/placement.h"

#include "base/fixed.h"

/* One direction of a rectangle: where it lies in the frame, and which texels it shows. */
typedef struct extent {
    int32_t start, end;
    double step, origin;
} extent;

static extent stretch(int32_t start, int32_t length, int32_t texel_count, bool flipped,
                      int32_t screen, int32_t frame) {
    /* A pixel shows the point at its top left. The nudge decides on the border of two texels. */
    double density = (double)texel_count / max_int(length, 1), nudge = TEXEL_NUDGE;
    double step = density * screen / frame, origin = nudge - start * density;
    return (extent){stretched_edge(start, screen, frame),
                    stretched_edge((int64_t)start + length, screen, frame), flipped ? -step : step,
                    flipped ? texel_count - origin : origin};
}

placement place_image(tp_rect area, int32_t width, int32_t height, int32_t flips,
                      int32_t frame_width, int32_t frame_height) {
    extent across =
        stretch(area.x, area.width, width, flips & TP_FLIP_X, TP_SCREEN_WIDTH, frame_width);
    extent down =
        stretch(area.y, area.height, height, flips & TP_FLIP_Y, TP_SCREEN_HEIGHT, frame_height);
    return (placement){.visible = across.start < across.end && down.start < down.end,
                       .what = {.u = {across.step, 0, across.origin},
                                .v = {0, down.step, down.origin},
                                .w = {.origin = 1},
                                .u_mask = -1,
                                .v_mask = -1,
                                .first_row = UNLIT_ROW,
                                .last_row = UNLIT_ROW},
                       .where = {across.start, across.end, {0, down.start}, {0, down.end}}};
}

placement place_tiles(tp_rect area, int32_t frame_width, int32_t frame_height) {
    placement at = place_image(area, area.width, area.height, 0, frame_width, frame_height);
    at.what.u.origin = at.what.v.origin = TEXEL_NUDGE;
    at.what.u_mask = at.what.v_mask = TP_FLAT_SIZE - 1;
    return at;
}
