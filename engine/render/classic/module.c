/* The module's entry point: its life, registration, and the order of a frame. */
#include "render/classic/classic.h"
#include "render/options.h"

/* The original's picture is undefined once a count reaches these. */
static const int32_t original_limits[] = {
    [VISPLANES] = 129, [DRAWSEGS] = 256, [SPRITES] = 128, [OPENINGS] = 20481};

static void *allocate_lines(tp_refresh *self, size_t size) {
    void *block =
        self->imports->allocate(self->host, size + CACHE_LINE + OVERRUN, TP_TAG_STATIC, nullptr);
    return block ? line_aligned(block) : nullptr;
}

static void fill_shorts(int16_t *to, int32_t value, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        to[i] = (int16_t)value;
}

static bool allocate_arrays(tp_refresh *self) {
    int16_t **arrays[] = {&self->open.top,      &self->open.end,    &self->clip.top,
                          &self->clip.end,      &self->shut.top,    &self->shut.end,
                          &self->whole.top,     &self->whole.end,   &self->unclipped.end,
                          &self->stamp_columns, &self->stamp_rows,  &self->screen_columns,
                          &self->screen_rows,   &self->spans.y,     &self->spans.x,
                          &self->spans.end_x,   &self->spans.starts};
    size_t length = (size_t)max_int(self->width, self->height) + SPAN_BATCH + 2 * OVERRUN;
    int16_t *block = allocate_lines(self, COUNT_OF(arrays) * length * sizeof *block);
    if (!block)
        return false;
    for (size_t i = 0; i < COUNT_OF(arrays); i++)
        *arrays[i] = block + i * length + OVERRUN;
    self->unclipped.top = self->whole.top;
    fill_shorts(self->unclipped.end, self->height, self->width);
    fill_shorts(self->shut.top, self->height + 1, self->width);
    fill_shorts(self->shut.end, -1, self->width);
    for (int32_t x = 0; x < self->width; x++)
        self->screen_columns[x] = (int16_t)(x * TP_SCREEN_WIDTH / self->width);
    for (int32_t y = 0; y < self->height; y++)
        self->screen_rows[y] = (int16_t)(y * TP_SCREEN_HEIGHT / self->height);
    return true;
}

static bool allocate_pixels(tp_refresh *self) {
    size_t size = (size_t)self->width * (size_t)self->height;
    return (self->pixels = allocate_lines(self, size)) &&
           (self->strip_pixels =
                allocate_lines(self, STRIP_WIDTH * ((size_t)self->height + 128))) &&
           (self->colormaps = allocate_lines(self, (size_t)TP_COLORMAP_COUNT * COLORMAP_SIZE)) &&
           (self->options.blur == TP_NONE || (self->previous = allocate_lines(self, size)));
}

static options read_options(const tp_refresh_imports *imports, tp_host *host) {
    enum { MAX_BLUR = 1000 };
    static const vector_level levels[] = {VECTORS_AVX512, VECTORS_OFF, VECTORS_AVX2,
                                          VECTORS_AVX512};
    options chosen = {.blur = TP_NONE};
    chosen.vectors = levels[option_choice(imports, host, "vectors", "auto|off|avx2|avx512")];
    chosen.translucency = 25 * option_choice(imports, host, "translucency", "off|25|50|75");
    const char *blur = imports->option(host, "blur");
    if (blur && strcmp(blur, "off") != 0)
        chosen.blur = option_number(imports, host, "blur", MAX_BLUR, TP_NONE);
    return chosen;
}

static tp_refresh *init(const tp_refresh_imports *imports, tp_host *host, int32_t width,
                        int32_t height) {
    tp_refresh *self = imports->allocate(host, sizeof *self, TP_TAG_STATIC, nullptr);
    if (!self)
        return nullptr;
    self->imports = imports;
    self->host = host;
    self->options = read_options(imports, host);
    self->kernels = kernels_up_to(self->options.vectors);
    self->scratch = (scratch){.imports = imports, .host = host};
    self->width = width;
    self->height = height;
    self->counters[VISPLANES].name = "visplanes";
    self->counters[DRAWSEGS].name = "drawsegs";
    self->counters[SPRITES].name = "sprites";
    self->counters[OPENINGS].name = "openings";
    self->counters[SOLID_SEGS].name = "solidsegs";
    lens_init(&self->lens, width, height);
    return allocate_arrays(self) && allocate_pixels(self) ? self : nullptr;
}

/* The host frees the whole zone at shutdown. */
static void leave_to_host(tp_refresh *) {
}

static void build_on_first_use(tp_refresh *, int32_t) {
}

static void *reallocate(tp_refresh *self, void *old, size_t size) {
    if (old)
        self->imports->release(self->host, old);
    return self->imports->allocate(self->host, size, TP_TAG_STATIC, nullptr);
}

static bool prepare_mixer(tp_refresh *self) {
    bool blurs = self->options.blur != TP_NONE;
    size_t tables = blurs || self->options.translucency ? MIX_TABLE_COUNT : 0;
    mixer *made = self->mixer =
        reallocate(self, self->mixer, sizeof(mixer) + tables * sizeof(mix_table));
    if (!made)
        return false;
    made->palette = self->assets->palettes;
    if (self->options.translucency)
        mixer_fill_table(made, &made->tables[TRANSLUCENCY_TABLE], self->options.translucency);
    if (blurs)
        mixer_fill_table(made, &made->tables[BLUR_TABLE], 50);
    return true;
}

static void begin_registration(tp_refresh *self, const tp_assets *assets, const tp_map *map) {
    if (assets != self->assets) {
        self->assets = assets;
        memcpy(self->colormaps, assets->colormaps, (size_t)TP_COLORMAP_COUNT * COLORMAP_SIZE);
        if (!caches_reset(self) || !prepare_mixer(self))
            self->assets = nullptr;
    }
    size_t sectors = map ? (size_t)map->sector_count : 0;
    self->sector_visits = reallocate(self, self->sector_visits, (sectors + 1) * sizeof(uint32_t));
    self->map = self->assets && self->sector_visits ? map : nullptr;
    self->visit = 0;
    self->shown.first_row = TP_NONE;
    self->previous_has_view = self->reported_missing_sprite = false;
}

static void set_sky(tp_refresh *self, int32_t texture) {
    if (texture != self->sky && self->sky_bitmap)
        self->imports->release(self->host, self->sky_bitmap);
    self->sky = texture;
}

static void set_palette(tp_refresh *self, int32_t palette) {
    self->palette = clamp_int(palette, 0, TP_PALETTE_COUNT - 1);
}

static void begin_frame(tp_refresh *self) {
    self->waiting.first_row = self->waiting.count = 0;
    self->has_view = self->beyond_original = false;
    for (int32_t i = 0; i < COUNTER_COUNT; i++)
        self->counters[i].value = 0;
}

static void begin_view(tp_refresh *self, const tp_scene *scene, int32_t height) {
    lens_set_height(&self->lens, height);
    scratch_reset(&self->scratch);
    coverage_reset(&self->coverage, self->width);
    self->view = (view){.scene = scene,
                        .sine = sine(scene->angle),
                        .cosine = cosine(scene->angle),
                        .fuzz_phase = (int32_t)((uint32_t)scene->tic % FUZZ_PERIOD)};
    fill_shorts(self->whole.end, height, self->width);
    fill_shorts(self->open.end, height, self->width);
    fill_shorts(self->open.top, 0, self->width);
    self->visit++;
}

static void blur_view(tp_refresh *self) {
    const mix_table *mix = &self->mixer->tables[BLUR_TABLE];
    for (int32_t i = 0; i < self->width * self->lens.screen.height; i++)
        self->pixels[i] = mix->of[self->pixels[i]][self->previous[i]];
}

static void render_view(tp_refresh *self, const tp_scene *scene, int32_t rows) {
    if (!self->map || rows <= 0)
        return;
    begin_view(self, scene, frame_row(self, rows));
    walk_tree(self);
    draw_walls(self);
    draw_planes(self);
    draw_layers(self);
    if (self->options.blur == 0 && self->previous_has_view)
        blur_view(self);
    self->has_view = true;
    /* The original's list has a filled range beyond each side of the screen. */
    self->counters[SOLID_SEGS].value = self->coverage.most_entries;
    for (size_t i = 0; i < COUNT_OF(original_limits); i++)
        self->beyond_original |= self->counters[i].value >= original_limits[i];
}

static void end_frame(tp_refresh *self, tp_frame *frame) {
    finish_screen(self);
    if (self->previous) {
        memcpy(self->previous, self->pixels, (size_t)self->width * (size_t)self->height);
        self->previous_has_view = self->has_view;
    }
    *frame = (tp_frame){.format = TP_PIXELS_INDEXED,
                        .width = self->width,
                        .height = self->height,
                        .pixels = self->pixels,
                        .palette = self->palette,
                        .colours = self->assets ? self->assets->palettes + self->palette * 256 * 3
                                                : nullptr,
                        .beyond_original = self->beyond_original,
                        .sequential = self->previous != nullptr,
                        .counters = self->counters,
                        .counter_count = COUNTER_COUNT};
}

const tp_refresh_exports *tp_refresh_entry(const tp_refresh_imports *) {
    static const tp_refresh_exports exports = {
        .version = TP_REFRESH_VERSION,
        .init = init,
        .shutdown = leave_to_host,
        .begin_registration = begin_registration,
        .register_texture = build_on_first_use,
        .register_flat = build_on_first_use,
        .end_registration = drop_scenery,
        .set_sky = set_sky,
        .set_palette = set_palette,
        .begin_frame = begin_frame,
        .render_view = render_view,
        .end_frame = end_frame,
        .draw_picture = draw_picture,
        .draw_stretched = draw_stretched,
        .draw_tile = draw_tile,
        .draw_fill = draw_fill,
        .draw_fade = draw_fade,
        .draw_raw = draw_raw,
    };
    return &exports;
}
