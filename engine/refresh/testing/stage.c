#include "refresh/testing/stage.h"

static void put_colours(draft *iwad) {
    draft_lump *palettes = draft_rewrite(iwad, "PLAYPAL");
    for (int32_t i = 0; i < TP_PALETTE_COUNT * 256; i++)
        LUMP_PUT(palettes, 1, i, 255 - i, 7 + i / 256);
    draft_lump *rows = draft_rewrite(iwad, "COLORMAP");
    for (int32_t i = 0; i < TP_COLORMAP_COUNT * 256; i++)
        LUMP_PUT(rows, 1, i + i / 256);
}

static void put_flat(draft *iwad, const char *name, int32_t first) {
    draft_lump *flat = draft_rewrite(iwad, name);
    for (int32_t i = 0; i < TP_FLAT_SIZE * TP_FLAT_SIZE; i++)
        LUMP_PUT(flat, 1, first + i % TP_FLAT_SIZE + i / TP_FLAT_SIZE);
}

int stage_set_up(void **state) {
    void *base;
    bench_set_up(&base);
    stage *self = *state = test_calloc(1, sizeof *self);
    self->bench = base;
    sample_graphics(&self->bench->iwad);
    sample_map(&self->bench->iwad, "MAP01");
    put_colours(&self->bench->iwad);
    put_flat(&self->bench->iwad, "FLOOR", 20);
    put_flat(&self->bench->iwad, "ROOF", 60);
    stage_load(self);
    return 0;
}

int stage_tear_down(void **state) {
    stage *self = *state;
    tp_renderer_destroy(self->renderer);
    void *base = self->bench;
    test_free(self);
    return bench_tear_down(&base);
}

void stage_put_picture(stage *self, const char *name, tp_rect shape, int32_t first) {
    draft_lump *out = draft_rewrite(&self->bench->iwad, name);
    LUMP_PUT(out, 2, shape.width, shape.height, -shape.x, -shape.y);
    for (int32_t x = 0; x < shape.width; x++)
        LUMP_PUT(out, 4, 8 + 4 * shape.width + x * (shape.height + 5));
    for (int32_t x = 0; x < shape.width; x++) {
        LUMP_PUT(out, 1, 0, shape.height, 0);
        for (int32_t y = 0; y < shape.height; y++)
            LUMP_PUT(out, 1, first + x + 16 * y);
        LUMP_PUT(out, 1, 0, 255);
    }
}

static int32_t no_sprites(const tp_scene *, int32_t, int32_t, tp_sprite *) {
    return 0;
}

void stage_load(stage *self) {
    bench *base = self->bench;
    assert_true(bench_load(base, bench_def(base)));
    zone_free_tags(base->memory, TP_TAG_LEVEL, TP_TAG_LEVEL);
    assert_true(level_load(&self->level, base->memory, base->content, "MAP01", (tp_reporter){},
                           &base->error));
    self->shown = (screen){.content = base->content,
                           .edition = TP_EDITION_COMMERCIAL,
                           .map = &self->level.map,
                           .map_name = name_from("MAP01"),
                           .sky = 1,
                           .bar.keys = {TP_NONE, TP_NONE, TP_NONE},
                           .scene = {.x = to_fixed(16),
                                     .y = to_fixed(64),
                                     .z = to_fixed(41),
                                     .sectors = self->level.sector_looks,
                                     .sides = self->level.side_looks,
                                     .next_sprite = no_sprites}};
}

bool stage_start(stage *self, tp_renderer_def def) {
    tp_renderer_destroy(self->renderer);
    def.hunk = self->bench->hunk;
    def.reporter = self->bench->reporter;
    self->renderer = tp_renderer_create(&def, &self->bench->error);
    return self->renderer != nullptr;
}

void stage_draw(stage *self, painter *paint) {
    self->bench->findings[0] = '\0';
    self->bench->finding_count = 0;
    if (!renderer_paint(self->renderer, &self->shown, paint, &self->frame, &self->bench->error))
        fail_msg("%s", self->bench->error.message);
}
