/* A renderer that draws nothing, and reports each call that it gets as a finding.
 * SPY_VERSION makes it claim another version of the API. */
#include "base/error.h"
#include "ticproof/refresh.h"

#ifndef SPY_VERSION
#define SPY_VERSION TP_REFRESH_VERSION
#endif

struct tp_refresh {
    const tp_refresh_imports *engine;
    tp_host *host;
    const tp_assets *assets;
};

static void tell(const tp_refresh *self, const char *format, ...) PRINTF_LIKE(2, 3);

static void tell(const tp_refresh *self, const char *format, ...) {
    tp_error text;
    va_list values;
    va_start(values, format);
    error_set_list(&text, TP_OK, format, values);
    va_end(values);
    self->engine->report(self->host, "call", text.message);
}

static tp_refresh *init(const tp_refresh_imports *engine, tp_host *host, int32_t width,
                        int32_t height) {
    tp_refresh *self = engine->allocate(host, sizeof *self, TP_TAG_STATIC, nullptr);
    if (!self)
        return nullptr;
    *self = (tp_refresh){engine, host, nullptr};
    const char *colour = engine->option(host, "colour");
    tell(self, "init %dx%d %s", width, height, colour ? colour : "plain");
    return self;
}

static void shutdown(tp_refresh *self) {
    tell(self, "shutdown");
}

static void begin_registration(tp_refresh *self, const tp_assets *assets, const tp_map *map) {
    tell(self, "register %s content, %s", assets == self->assets ? "old" : "new",
         map ? "a map" : "no map");
    self->assets = assets;
}

static void register_texture(tp_refresh *self, int32_t texture) {
    tell(self, "texture %d", texture);
}

static void register_flat(tp_refresh *self, int32_t flat) {
    tell(self, "flat %d", flat);
}

static void pass(tp_refresh *) {
}

static void pass_number(tp_refresh *, int32_t) {
}

static void render_view(tp_refresh *self, const tp_scene *, int32_t rows) {
    tell(self, "view %d", rows);
}

static void end_frame(tp_refresh *, tp_frame *) {
}

static void draw_picture(tp_refresh *self, int32_t x, int32_t y, int32_t picture, int32_t flips) {
    const tp_image *image = self->engine->picture(self->host, picture);
    if (image)
        tell(self, "picture %dx%d at %d,%d%s", image->width, image->height, x, y,
             flips ? " flipped" : "");
}

static void draw_area(tp_refresh *self, tp_rect area, int32_t number) {
    tell(self, "image %d over %dx%d", number, area.width, area.height);
}

static void draw_fill(tp_refresh *self, tp_rect area, uint8_t colour) {
    draw_area(self, area, colour);
}

static void draw_raw(tp_refresh *self, tp_rect area, const tp_raw_image *image) {
    tell(self, "raw %dx%d at %d,%d from %d", area.width, area.height, area.x, area.y,
         image->pixels[0]);
}

const tp_refresh_exports *tp_refresh_entry(const tp_refresh_imports *) {
    static const tp_refresh_exports exports = {
        SPY_VERSION,   init,      shutdown,     begin_registration, register_texture,
        register_flat, pass,      pass_number,  pass_number,        pass,
        render_view,   end_frame, draw_picture, draw_area,          draw_area,
        draw_fill,     pass,      draw_raw,
    };
    return &exports;
}
