/* The smallest useful renderer module: a map of the walls around the player, seen from above.
 *
 *     cc -shared -fPIC -I engine/include docs/example_renderer.c -o radar.so
 *     ticproof shot --iwad freedoom2.wad DEMO1 --tic 100 --renderer ./radar.so -o radar.png
 */
#include <ticproof/refresh.h>

#include <string.h>

enum { WALL_COLOUR = 176, DOTS_PER_LINE = 64, UNITS_PER_PIXEL = 4 };

struct tp_refresh {
    const tp_assets *assets;
    const tp_map *map;
    int32_t width, height, palette;
    uint8_t pixels[];
};

static tp_refresh *init(const tp_refresh_imports *engine, tp_host *host, int32_t width,
                        int32_t height) {
    size_t size = sizeof(tp_refresh) + (size_t)width * (size_t)height;
    tp_refresh *self = engine->allocate(host, size, TP_TAG_STATIC, nullptr);
    if (self)
        *self = (tp_refresh){.width = width, .height = height};
    return self;
}

static void begin_registration(tp_refresh *self, const tp_assets *assets, const tp_map *map) {
    self->assets = assets;
    self->map = map;
}

static void set_palette(tp_refresh *self, int32_t palette) {
    self->palette = palette;
}

static void begin_frame(tp_refresh *self) {
    memset(self->pixels, 0, (size_t)self->width * (size_t)self->height);
}

/* How many pixels from the eye a line's dot lies, along one axis. */
static int64_t offset(int64_t start, int64_t end, int32_t dot, tp_fixed eye) {
    return (start + (end - start) * dot / DOTS_PER_LINE - eye) / (UNITS_PER_PIXEL << 16);
}

static void render_view(tp_refresh *self, const tp_scene *scene, int32_t rows) {
    int32_t height = self->height * rows / TP_SCREEN_HEIGHT;
    for (int32_t i = 0; i < self->map->line_count; i++) {
        const tp_line *line = &self->map->lines[i];
        for (int32_t dot = 0; dot <= DOTS_PER_LINE; dot++) {
            int64_t x = self->width / 2 + offset(line->start.x, line->end.x, dot, scene->x);
            int64_t y = height / 2 - offset(line->start.y, line->end.y, dot, scene->y);
            if (x >= 0 && x < self->width && y >= 0 && y < height)
                self->pixels[y * self->width + x] = WALL_COLOUR;
        }
    }
}

static void end_frame(tp_refresh *self, tp_frame *frame) {
    *frame = (tp_frame){.format = TP_PIXELS_INDEXED,
                        .width = self->width,
                        .height = self->height,
                        .pixels = self->pixels,
                        .palette = self->palette,
                        .colours = self->assets->palettes + self->palette * 256 * 3};
}

/* Every call must be there, but this renderer has no use for the rest. */
static void ignore(tp_refresh *) {
}

static void ignore_number(tp_refresh *, int32_t) {
}

static void ignore_picture(tp_refresh *, int32_t, int32_t, int32_t, int32_t) {
}

static void ignore_area(tp_refresh *, tp_rect, int32_t) {
}

static void ignore_fill(tp_refresh *, tp_rect, uint8_t) {
}

static void ignore_raw(tp_refresh *, tp_rect, const tp_raw_image *) {
}

const tp_refresh_exports *tp_refresh_entry(const tp_refresh_imports *) {
    static const tp_refresh_exports exports = {
        .version = TP_REFRESH_VERSION,
        .init = init,
        .shutdown = ignore,
        .begin_registration = begin_registration,
        .register_texture = ignore_number,
        .register_flat = ignore_number,
        .end_registration = ignore,
        .set_sky = ignore_number,
        .set_palette = set_palette,
        .begin_frame = begin_frame,
        .render_view = render_view,
        .end_frame = end_frame,
        .draw_picture = ignore_picture,
        .draw_stretched = ignore_area,
        .draw_tile = ignore_area,
        .draw_fill = ignore_fill,
        .draw_fade = ignore,
        .draw_raw = ignore_raw,
    };
    return &exports;
}
