/* A column is contiguous in a strip, and a strip is small enough to stay in the cache. */
#include "render/classic/classic.h"

strip strip_at(const tp_refresh *self, int32_t x) {
    x = min_int(x, self->width - STRIP_WIDTH);
    /* An odd number of cache lines spreads the columns over the cache's sets. */
    int32_t lines = (self->lens.screen.height + CACHE_LINE - 1) / CACHE_LINE | 1;
    return (strip){.pixels = self->strip_pixels,
                   .pitch = lines * CACHE_LINE,
                   .x = x,
                   .end_x = x + STRIP_WIDTH,
                   .horizon = self->lens.horizon,
                   .colormaps = self->colormaps};
}

/* A load may take in rows on either side, since it needs a whole tile. */
void strip_load(const tp_refresh *self, const strip *to, int32_t y, int32_t end_y) {
    y = max_int(min_int(y, end_y - TILE_ROWS), 0);
    self->kernels.transpose(to->pixels + y, to->pitch, self->pixels + y * self->width + to->x,
                            self->width, max_int(end_y - y, TILE_ROWS), STRIP_WIDTH);
}

void strip_store(const tp_refresh *self, const strip *from, int32_t y, int32_t end_y) {
    y = max_int(min_int(y, end_y - TILE_COLUMNS), 0);
    self->kernels.transpose(self->pixels + y * self->width + from->x, self->width, from->pixels + y,
                            from->pitch, STRIP_WIDTH, max_int(end_y - y, TILE_COLUMNS));
}

static void blur_tier(const tp_refresh *self, const strip *to, const tier *part) {
    const mix_table *mix = &self->mixer->tables[BLUR_TABLE];
    for (int32_t x = max_int(part->x, to->x); x < min_int(part->end_x, to->end_x); x++) {
        int32_t i = x - part->x;
        if ((int64_t)(part->columns.steps[i] + 1) * self->options.blur >= UNIT)
            continue;
        uint8_t *column = to->pixels + (x - to->x) * to->pitch;
        for (int32_t y = part->rows.top[i]; y < part->rows.end[i]; y++)
            column[y] = mix->of[column[y]][self->previous[y * self->width + x]];
    }
}

void draw_walls(tp_refresh *self) {
    const tier *tiers = self->view.tiers.items;
    int32_t height = self->lens.screen.height;
    bool blurred = self->options.blur > 0 && self->previous_has_view;
    /* Where a map leaves holes, what was drawn before the view shows through. */
    bool over_something =
        self->waiting.first_row > 0 || self->waiting.count > 0 || height < TILE_COLUMNS;
    if (over_something)
        draw_waiting(self);
    for (int32_t x = 0; x < self->width; x += STRIP_WIDTH) {
        strip to = strip_at(self, x);
        if (over_something)
            strip_load(self, &to, 0, height);
        else
            memset(to.pixels, 0, (size_t)to.pitch * STRIP_WIDTH);
        for (int32_t i = 0; i < self->view.tiers.count; i++) {
            if ((tiers[i].x >= to.end_x) | (tiers[i].end_x <= to.x))
                continue;
            self->kernels.draw_tier(&to, &tiers[i]);
            if (blurred)
                blur_tier(self, &to, &tiers[i]);
        }
        strip_store(self, &to, 0, height);
    }
    self->waiting.first_row = max_int(self->waiting.first_row, height);
}
