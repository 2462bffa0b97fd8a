#include "refresh/renderer.h"

#include "base/error.h"
#include "refresh/module.h"

enum { IMAGE_ALLOWANCE = 4 << 20 };

/* What the module was last told about. */
typedef struct registered {
    const tp_content *content;
    uint64_t content_serial; /* new content can take the address of some that was destroyed */
    const tp_map *map;
    tp_map geometry;
    lump_name map_name;
} registered;

struct tp_renderer {
    tp_host host;
    module module;
    canvas canvas;
    bool view_only, test_card;
    registered registered;
    /* They take turns, because a module knows new content by the address of its assets. */
    tp_assets assets[2];
    int32_t current_assets;
};

/* The engine draws the test card, so every module has this option. */
static void read_test_card(tp_renderer *self) {
    const char *value = host_imports.option(&self->host, "test-card");
    self->test_card = value && strcmp(value, "on") == 0;
    if (value && !self->test_card && strcmp(value, "off") != 0)
        host_imports.fail(&self->host, TP_BAD_INPUT, "test-card must be off or on");
}

static bool start_module(tp_renderer *self, const tp_renderer_def *def, int32_t width,
                         int32_t height, tp_error *error) {
    tp_host *host = &self->host;
    host->options_asked = zone_allocate_array(host->memory, def->option_count + 1, sizeof(bool),
                                              TP_TAG_STATIC, error);
    if (!host->options_asked || !module_open(&self->module, def->module, &host_imports, error))
        return false;
    host->options = def->options;
    host->option_count = def->option_count;
    self->canvas.host = host;
    self->canvas.calls = self->module.calls;
    self->canvas.module = self->module.calls->init(&host_imports, host, width, height);
    read_test_card(self);
    host->option_count = 0;

    if (!host_finish(host, error))
        return false;
    if (!self->canvas.module)
        return REFUSE(error, "the renderer %s did not start, and gave no reason", def->module);
    for (size_t i = 0; i < def->option_count; i++)
        if (!host->options_asked[i])
            return REFUSE(error, "the renderer %s has no option \"%s\"", def->module,
                          def->options[i].name);
    return true;
}

tp_renderer *tp_renderer_create(const tp_renderer_def *def, tp_error *error) {
    int32_t width = def->width ? def->width : TP_SCREEN_WIDTH;
    int32_t height = def->height ? def->height : TP_SCREEN_HEIGHT;
    if (width < TP_SCREEN_WIDTH || width > TP_MAX_FRAME_WIDTH || height < TP_SCREEN_HEIGHT ||
        height > TP_MAX_FRAME_HEIGHT) {
        error_set(error, TP_BAD_INPUT, "a frame must be from %dx%d to %dx%d, not %dx%d",
                  TP_SCREEN_WIDTH, TP_SCREEN_HEIGHT, TP_MAX_FRAME_WIDTH, TP_MAX_FRAME_HEIGHT, width,
                  height);
        return nullptr;
    }
    size_t expected = IMAGE_ALLOWANCE + 4 * (size_t)width * (size_t)height;
    zone *memory = zone_create(def->hunk, "renderer", expected, error);
    tp_renderer *self =
        memory ? zone_allocate(memory, sizeof *self, TP_TAG_STATIC, nullptr, error) : nullptr;
    if (!self) {
        zone_destroy(memory);
        return nullptr;
    }
    host_init(&self->host, memory, def->reporter);
    self->view_only = def->view_only;
    if (start_module(self, def, width, height, error))
        return self;
    tp_renderer_destroy(self);
    return nullptr;
}

void tp_renderer_destroy(tp_renderer *renderer) {
    if (!renderer)
        return;
    if (renderer->canvas.module)
        renderer->module.calls->shutdown(renderer->canvas.module);
    module_close(&renderer->module);
    zone_destroy(renderer->host.memory);
}

static bool is_same_content(const registered *known, const tp_content *content) {
    return known->content == content && known->content_serial == zone_serial(content->memory);
}

/* A game keeps every map at one address, and may load the same map into other blocks. */
static bool is_same_map(const registered *known, const screen *shown) {
    const tp_map *old = &known->geometry, *map = shown->map;
    return known->map == map && name_equal(known->map_name, shown->map_name) &&
           old->lines == map->lines && old->segs == map->segs &&
           old->subsectors == map->subsectors && old->nodes == map->nodes;
}

static void name_asset(tp_renderer *self, asset_kind kind, int32_t number) {
    if (number < 0 || !host_keep(&self->host, kind, number))
        return;
    if (kind == ASSET_FLAT)
        self->module.calls->register_flat(self->canvas.module, number);
    else if (number > 0)
        self->module.calls->register_texture(self->canvas.module, number);
}

static void name_assets(tp_renderer *self, const screen *shown) {
    name_asset(self, ASSET_TEXTURE, shown->sky);
    for (int32_t i = 0; i < shown->map->side_count; i++) {
        name_asset(self, ASSET_TEXTURE, shown->scene.sides[i].upper);
        name_asset(self, ASSET_TEXTURE, shown->scene.sides[i].middle);
        name_asset(self, ASSET_TEXTURE, shown->scene.sides[i].lower);
    }
    for (int32_t i = 0; i < shown->map->sector_count; i++) {
        name_asset(self, ASSET_FLAT, shown->scene.sectors[i].floor_flat);
        name_asset(self, ASSET_FLAT, shown->scene.sectors[i].ceiling_flat);
    }
}

static bool adopt_content(tp_renderer *self, const tp_content *content, tp_error *error) {
    if (!host_set_graphics(&self->host, &content->graphics, error))
        return false;
    canvas_set_content(&self->canvas, content);
    self->current_assets ^= 1;
    self->assets[self->current_assets] = content->graphics.assets;
    return true;
}

static bool keep_registered(tp_renderer *self, const screen *shown, tp_error *error) {
    const tp_map *map = shown->phase == TP_PHASE_LEVEL ? shown->map : nullptr;
    bool same_content = is_same_content(&self->registered, shown->content);
    if (same_content && (!map || is_same_map(&self->registered, shown)))
        return true;

    self->registered = (registered){}; /* so that the next frame starts afresh after a failure */
    if (!same_content && !adopt_content(self, shown->content, error))
        return false;
    const tp_refresh_exports *calls = self->module.calls;
    calls->begin_registration(self->canvas.module, &self->assets[self->current_assets], map);
    if (map)
        name_assets(self, shown);
    calls->end_registration(self->canvas.module);
    host_sweep(&self->host);
    if (!host_finish(&self->host, error))
        return false;
    self->registered = (registered){.content = shown->content,
                                    .content_serial = zone_serial(shown->content->memory),
                                    .map = map,
                                    .geometry = map ? *map : (tp_map){},
                                    .map_name = shown->map_name};
    return true;
}

static void draw_screen(canvas *on, const screen *shown, bool view_only) {
    if (shown->phase == TP_PHASE_INTERMISSION)
        draw_intermission(on, shown);
    else if (shown->phase == TP_PHASE_FINALE)
        draw_finale(on, shown);
    else if (view_only)
        on->calls->render_view(on->module, &shown->scene, TP_SCREEN_HEIGHT);
    else
        draw_view_and_bar(on, shown);
    if (shown->paused)
        canvas_draw(on, 126, 4, canvas_named(on, "M_PAUSE"));
}

bool renderer_paint(tp_renderer *self, const screen *shown, painter *paint, tp_frame *frame,
                    tp_error *error) {
    if (!keep_registered(self, shown, error))
        return false;
    canvas *on = &self->canvas;
    on->beyond_original = false;
    on->calls->set_sky(on->module, shown->sky);
    on->calls->set_palette(on->module, shown->palette);
    on->calls->begin_frame(on->module);
    if (paint)
        paint(on, shown);
    else
        draw_screen(on, shown, self->view_only);
    if (self->test_card)
        draw_test_card(on);
    *frame = (tp_frame){};
    on->calls->end_frame(on->module, frame);
    frame->beyond_original |= on->beyond_original || self->host.used_unreadable;
    return host_finish(&self->host, error);
}

bool tp_renderer_draw(tp_renderer *renderer, const tp_game *game, tp_frame *frame,
                      tp_error *error) {
    screen shown;
    return game_describe(game, &shown, error) &&
           renderer_paint(renderer, &shown, nullptr, frame, error);
}
