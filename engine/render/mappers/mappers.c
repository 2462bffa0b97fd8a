/* The module's life: options, registration, the view, and the two ends of a frame. */
#include "render/mappers/mappers.h"

#include "render/options.h"

#include <string.h>

static int32_t choose(const tp_refresh *self, const char *name, const char *choices) {
    return option_choice(self->engine, self->host, name, choices);
}

static void *allocate(const tp_refresh *self, size_t size) {
    return self->engine->allocate(self->host, size, TP_TAG_STATIC, nullptr);
}

static bool read_options(tp_refresh *self) {
    raster *on = &self->raster;
    on->mapping = (mapping)choose(self, "mapping", "perspective|affine");
    on->dither = choose(self, "dither", "on|off") == 0;
    on->locate =
        locator_for(choose(self, "vectors", "auto|off") == 0 ? best_vector_level() : VECTORS_NONE);
    self->projectiles = (alpha_mode)choose(self, "projectiles", "opaque|half|true|dithered");
    self->test_card = choose(self, "test-card", "off|on");
    if (choose(self, "visibility", "ordered|spans") == 0)
        return true;
    void *memory = allocate(self, span_buffer_size(on->width, on->height));
    if (memory)
        self->span_buffer = span_buffer_init(memory, on->width, on->height);
    return memory != nullptr;
}

static tp_refresh *init(const tp_refresh_imports *engine, tp_host *host, int32_t width,
                        int32_t height) {
    tp_refresh *self = engine->allocate(host, sizeof *self, TP_TAG_STATIC, nullptr);
    if (!self)
        return nullptr;
    self->engine = engine;
    self->host = host;
    self->textures = (texture_store){.engine = engine, .host = host};
    self->raster.width = width;
    self->raster.height = height;
    self->raster.pixels =
        allocate(self, ((size_t)width * (size_t)height + GROUP) * sizeof(uint16_t));
    self->polygons = polygons_create(engine, host, width, height);
    return read_options(self) && self->raster.pixels && self->polygons ? self : nullptr;
}

static void shutdown(tp_refresh *) {
    /* all that it has is in the zone */
}

static void begin_registration(tp_refresh *self, const tp_assets *assets, const tp_map *map) {
    self->assets = assets;
    self->colours = nullptr; /* new content's may lie at the same address */
    polygons_set_level(self->polygons, assets, map);
    textures_begin_level(&self->textures, assets);
}

static void register_texture(tp_refresh *self, int32_t texture) {
    textures_keep(&self->textures, SOURCE_SOLID_WALL, texture);
    textures_keep(&self->textures, SOURCE_MASKED_WALL, texture);
}

static void register_flat(tp_refresh *self, int32_t flat) {
    textures_keep(&self->textures, SOURCE_FLAT, flat);
}

static void end_registration(tp_refresh *self) {
    textures_end_level(&self->textures);
}

static void set_sky(tp_refresh *self, int32_t texture) {
    self->sky = texture;
}

static void set_palette(tp_refresh *self, int32_t palette) {
    const uint8_t *colours = self->assets->palettes + palette * 256 * 3;
    if (colours != self->colours)
        raster_set_shades(&self->raster, self->assets->colormaps, colours);
    self->palette = palette;
    self->colours = colours;
}

static void begin_frame(tp_refresh *self) {
    raster *on = &self->raster;
    on->counts = (raster_counts){};
    for (int32_t x = 0; x < on->width; x++)
        on->pixels[x] = on->shades[UNLIT_ROW][0];
    for (int32_t y = 1; y < on->height; y++)
        memcpy(on->pixels + y * on->width, on->pixels, (size_t)on->width * sizeof *on->pixels);
}

static void draw_surface(void *user, const surface *what, strip where) {
    tp_refresh *self = user;
    brush with = {.surface = what};
    if (what->fuzzy)
        with.state.alpha = ALPHA_SHADOW;
    else if (what->glowing && self->projectiles != ALPHA_NONE)
        with.state.alpha = self->projectiles;
    else
        with.state = (render_state){.lit = true, .holy = !is_solid(what->source)};
    if (textures_load(&self->textures, what->source, self->colours, &with))
        draw_polygon(self, &with, where);
}

static void render_view(tp_refresh *self, const tp_scene *scene, int32_t rows) {
    raster_use_span_buffer(&self->raster, self->span_buffer);
    polygons_draw(self->polygons, scene, rows, self->sky, draw_surface, self);
    raster_use_span_buffer(&self->raster, nullptr);
}

static void make_little_endian(const raster *on) {
    if (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)
        for (int32_t i = 0; i < on->width * on->height; i++)
            on->pixels[i] = __builtin_bswap16(on->pixels[i]);
}

static void end_frame(tp_refresh *self, tp_frame *frame) {
    const raster *on = &self->raster;
    if (self->test_card)
        draw_mapper_card(self);
    make_little_endian(on);
    self->counters[0] = (tp_counter){"polygons", on->counts.polygons};
    self->counters[1] = (tp_counter){"spans", on->counts.spans};
    self->counters[2] = (tp_counter){"pixels", on->counts.pixels};
    *frame = (tp_frame){.format = TP_PIXELS_RGB565,
                        .width = on->width,
                        .height = on->height,
                        .pixels = on->pixels,
                        .palette = self->palette,
                        .colours = self->colours,
                        .counters = self->counters,
                        .counter_count = COUNTER_COUNT};
}

const tp_refresh_exports *tp_refresh_entry(const tp_refresh_imports *) {
    static const tp_refresh_exports exports = {
        .version = TP_REFRESH_VERSION,
        .init = init,
        .shutdown = shutdown,
        .begin_registration = begin_registration,
        .register_texture = register_texture,
        .register_flat = register_flat,
        .end_registration = end_registration,
        .set_sky = set_sky,
        .set_palette = set_palette,
        .begin_frame = begin_frame,
        .render_view = render_view,
        .end_frame = end_frame,
        .draw_picture = mappers_draw_picture,
        .draw_stretched = mappers_draw_stretched,
        .draw_tile = mappers_draw_tile,
        .draw_fill = mappers_draw_fill,
        .draw_fade = mappers_draw_fade,
        .draw_raw = mappers_draw_raw,
    };
    return &exports;
}
