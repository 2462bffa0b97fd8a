/* The fixture of tests that draw: a small game's content, and a screen that looks at its map. */
#ifndef REFRESH_TESTING_STAGE_H
#define REFRESH_TESTING_STAGE_H

#include "level/level.h"
#include "refresh/renderer.h"
#include "wad/testing/bench.h"

/* In its first palette, colour n is (n, 255 - n, 7). COLORMAP row r adds r to a colour. */
typedef struct stage {
    bench *bench;
    level level;
    screen shown;
    tp_renderer *renderer;
    tp_frame frame;
} stage;

int stage_set_up(void **state);
int stage_tear_down(void **state);
#define STAGE_TEST(test) cmocka_unit_test_setup_teardown(test, stage_set_up, stage_tear_down)

/* Texel (x, y) is first + x + 16 * y. The change shows at the next stage_load. */
void stage_put_picture(stage *self, const char *name, tp_rect shape, int32_t first);

/* Loads the content and the map afresh. */
void stage_load(stage *self);

/* Replaces the renderer. The bench has the error, and the findings. */
bool stage_start(stage *self, tp_renderer_def def);

/* Forgets the findings, then draws a frame, which must succeed. */
void stage_draw(stage *self, painter *paint);

#endif
