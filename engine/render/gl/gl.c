/* The module's life: options, registration, and the two ends of a frame. */
#include "render/gl/gl.h"

#include "render/options.h"

#include <string.h>

enum { DEFAULT_BUDGET_KIB = 64 << 10, MAX_BUDGET_KIB = 2 << 20 };

static bool create_framebuffer(tp_refresh *self) {
    const gl_device *device = &self->device;
    GLuint frame, colours;
    GL(device, GenRenderbuffers(1, &colours));
    GL(device, BindRenderbuffer(GL_RENDERBUFFER, colours));
    GL(device, RenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, self->width, self->height));
    GL(device, GenFramebuffers(1, &frame));
    GL(device, BindFramebuffer(GL_FRAMEBUFFER, frame));
    GL(device,
       FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colours));
    /* OpenGL's rows go upwards. We draw upside down, so that they read back from the top. */
    GL(device, Viewport(-VIEWPORT_REACH, -VIEWPORT_REACH, 2 * VIEWPORT_REACH, 2 * VIEWPORT_REACH));
    if (GL(device, CheckFramebufferStatus(GL_FRAMEBUFFER)) == GL_FRAMEBUFFER_COMPLETE)
        return true;
    gl_fail(device, TP_OUT_OF_MEMORY, "the driver gives no %dx%d frame", self->width, self->height);
    return false;
}

static bool start_gl(tp_refresh *self, size_t texture_budget) {
    if (!context_enter(self->context))
        return false;
    list_init(&self->list, &self->device, texture_budget, self->width, self->height);
    bool ready = create_framebuffer(self);
    context_leave(self->context);
    return ready;
}

static tp_refresh *init(const tp_refresh_imports *engine, tp_host *host, int32_t width,
                        int32_t height) {
    int32_t budget =
        option_number(engine, host, "texture-budget", MAX_BUDGET_KIB, DEFAULT_BUDGET_KIB);
    gl_device device = {
        .engine = engine, .host = host, .logging = option_choice(engine, host, "log", "off|on")};

    tp_refresh *self = engine->allocate(host, sizeof *self, TP_TAG_STATIC, nullptr);
    if (!self)
        return nullptr;
    self->device = device;
    self->width = width;
    self->height = height;
    self->pixels =
        engine->allocate(host, 4 * (size_t)width * (size_t)height, TP_TAG_STATIC, nullptr);
    self->polygons = polygons_create(engine, host, width, height);
    if (!self->pixels || !self->polygons)
        return nullptr;
    self->context = context_create(&self->device, engine->option(host, "context"));
    if (!self->context)
        return nullptr;
    if (start_gl(self, (size_t)budget << 10))
        return self;
    context_destroy(self->context);
    return nullptr;
}

static void shutdown(tp_refresh *self) {
    context_destroy(self->context); /* with every GL object */
}

static void begin_registration(tp_refresh *self, const tp_assets *assets, const tp_map *map) {
    polygons_set_level(self->polygons, assets, map);
    self->bar_digest = 0;
    if (!context_enter(self->context))
        return;
    textures_reset(&self->list.textures, assets);
    programs_set_colormaps(&self->list.programs, assets->colormaps);
    self->assets = assets;
    context_leave(self->context);
}

/* Most of a level's textures are never seen in a short demo, so each waits for its first use. */
static void register_asset(tp_refresh *, int32_t) {
}

static void end_registration(tp_refresh *) {
}

static void set_sky(tp_refresh *self, int32_t texture) {
    self->sky = texture;
}

static void set_palette(tp_refresh *self, int32_t palette) {
    if (self->palette != palette)
        self->bar_digest = 0;
    self->palette = palette;
}

static const uint8_t *palette_colours(const tp_refresh *self) {
    return self->assets->palettes + self->palette * 256 * 3;
}

static void begin_frame(tp_refresh *self) {
    self->list.polygons = self->list.draws = 0;
    self->view_polygons = TP_NONE;
    self->list.textures.counts = (texture_counts){};
    self->drawing = context_enter(self->context);
    if (!self->drawing)
        return;
    programs_set_palette(&self->list.programs, palette_colours(self));
    GL(&self->device, Clear(GL_COLOR_BUFFER_BIT));
}

static void draw_surface(void *user, const surface *what, strip where) {
    tp_refresh *self = user;
    style kind = is_solid(what->source) ? STYLE_SOLID : what->fuzzy ? STYLE_SHADOW : STYLE_MASKED;
    list_add(&self->list, kind, find_texture(self, what->source), what, where);
}

static void render_view(tp_refresh *self, const tp_scene *scene, int32_t rows) {
    bool first = self->list.polygons == 0;
    list_keep_order(&self->list);
    polygons_draw(self->polygons, scene, rows, self->sky, draw_surface, self);
    list_flush(&self->list);
    self->view_bottom = stretched_edge(rows, TP_SCREEN_HEIGHT, self->height);
    self->view_polygons = first ? self->list.polygons : TP_NONE;
}

/* Returns how many rows are new. The status bar is a fifth of the work, and seldom changes. */
static int32_t draw_the_rest(tp_refresh *self) {
    draw_list *list = &self->list;
    bool all_waiting = self->view_polygons == list->polygons - list->quad_count;
    uint64_t digest = all_waiting ? list_digest_below(list, self->view_bottom) : 0;
    if (digest && digest == self->bar_digest) {
        list_discard(list);
        return self->view_bottom;
    }
    self->bar_digest = list_flush(list) ? digest : 0;
    return self->height;
}

/* Clears the palette indices that the shaders keep in alpha. */
static void make_opaque(uint32_t *pixels, size_t count) {
    uint32_t alpha;
    memcpy(&alpha, (const uint8_t[]){0, 0, 0, 255}, sizeof alpha);
    for (size_t i = 0; i < count; i++)
        pixels[i] |= alpha;
}

static void read_rows(tp_refresh *self, int32_t rows) {
    const gl_device *device = &self->device;
    GL(device, ReadPixels(0, 0, self->width, rows, GL_RGBA, GL_UNSIGNED_BYTE, self->pixels));
    make_opaque(self->pixels, (size_t)self->width * (size_t)rows);
    GLenum fault = GL(device, GetError());
    if (fault != GL_NO_ERROR)
        gl_fail(device, fault == GL_OUT_OF_MEMORY ? TP_OUT_OF_MEMORY : TP_INTERNAL_FAULT,
                "the driver reports error 0x%04X", fault);
}

static void end_frame(tp_refresh *self, tp_frame *frame) {
    if (!self->drawing)
        return;
    read_rows(self, draw_the_rest(self));
    context_leave(self->context);
    self->drawing = false;

    const draw_list *list = &self->list;
    const tp_counter counters[COUNTER_COUNT] = {
        {"polygons", list->polygons},
        {"draws", list->draws},
        {"binds", list->textures.counts.binds},
        {"uploads", list->textures.counts.uploads},
        {"evictions", list->textures.counts.evictions},
    };
    memcpy(self->counters, counters, sizeof counters);
    *frame = (tp_frame){.format = TP_PIXELS_RGBX,
                        .width = self->width,
                        .height = self->height,
                        .pixels = self->pixels,
                        .palette = self->palette,
                        .colours = palette_colours(self),
                        .driver_dependent = true,
                        .counters = self->counters,
                        .counter_count = COUNTER_COUNT};
}

const tp_refresh_exports *tp_refresh_entry(const tp_refresh_imports *) {
    static const tp_refresh_exports exports = {
        .version = TP_REFRESH_VERSION,
        .init = init,
        .shutdown = shutdown,
        .begin_registration = begin_registration,
        .register_texture = register_asset,
        .register_flat = register_asset,
        .end_registration = end_registration,
        .set_sky = set_sky,
        .set_palette = set_palette,
        .begin_frame = begin_frame,
        .render_view = render_view,
        .end_frame = end_frame,
        .draw_picture = gl_draw_picture,
        .draw_stretched = gl_draw_stretched,
        .draw_tile = gl_draw_tile,
        .draw_fill = gl_draw_fill,
        .draw_fade = gl_draw_fade,
        .draw_raw = gl_draw_raw,
    };
    return &exports;
}
