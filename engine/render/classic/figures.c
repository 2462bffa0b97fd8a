/* Places sprites and weapons on the screen. */
#include "render/classic/classic.h"

#include <stdio.h>

enum { NEAREST_SPRITE = 4 * UNIT };

typedef struct pose {
    int32_t picture;
    bool flipped;
    picture_cache size;
} pose;

static void report_missing(tp_refresh *self, const tp_sprite *sprite) {
    self->beyond_original = true;
    if (self->reported_missing_sprite)
        return;
    self->reported_missing_sprite = true;
    char message[100];
    snprintf(message, sizeof message, "no WAD has frame %d of sprite %d, so it is not drawn",
             sprite->frame, sprite->sprite);
    self->imports->report(self->host, "missing-sprite", message);
}

/* A weapon has no viewer, and shows its first rotation. */
static bool find_pose(tp_refresh *self, const tp_sprite *sprite, const tp_scene *viewer,
                      pose *out) {
    const tp_sprite_frame *frame =
        tp_find_sprite_frame(self->assets, sprite->sprite, sprite->frame);
    const picture_cache *size = nullptr;
    if (frame) {
        uint32_t rotation = viewer ? rotation_of(viewer, sprite) : 0;
        out->picture = frame->pictures[rotation];
        out->flipped = frame->flipped[rotation];
        size = measure_picture(self, out->picture);
    }
    if (!size) {
        report_missing(self, sprite);
        return false;
    }
    out->size = *size;
    self->beyond_original |= size->unreadable;
    return true;
}

static int64_t column_at(const lens *optics, tp_fixed across, tp_fixed scale) {
    return lens_wrap(optics, optics->focus_x + ((int64_t)across * scale >> 16)) >> 16;
}

/* `across` is from the middle of the screen. Returns false if the original would not count it. */
static inline bool spread(const lens *optics, const pose *shown, tp_fixed across, tp_fixed scale,
                          figure *out) {
    tp_fixed width = to_fixed(shown->size.width),
             left = wrap_sub(across, to_fixed(shown->size.left));
    int64_t x = column_at(optics, left, scale);
    int64_t end_x = column_at(optics, wrap_add(left, width), scale);
    if (x > optics->width || end_x <= 0)
        return false;
    tp_fixed step = fixed_div(UNIT, scale);
    out->x = x < 0 ? 0 : (int32_t)x;
    out->end_x = end_x > optics->width ? optics->width : (int32_t)end_x;
    out->picture = shown->picture;
    out->column_step = shown->flipped ? -step : step;
    out->column =
        wrap_add(shown->flipped ? width - 1 : 0, wrap_mul(out->column_step, (int32_t)(out->x - x)));
    out->place.scale = scale;
    out->place.step = step;
    return true;
}

static void paint(const tp_refresh *self, const tp_sprite *sprite, lighting light, int32_t fade,
                  figure *out) {
    int32_t shade = sprite->flags & TP_SPRITE_BRIGHT ? light.brightest : shade_of(light, fade);
    out->place.colormap = colormap_row(self, shade);
    out->colour = sprite->colour & 3;
    if (sprite->flags & TP_SPRITE_FUZZY)
        out->place.blend = BLEND_FUZZ;
    else if (self->options.translucency && sprite->flags & TP_SPRITE_GLOWING)
        out->place.blend = BLEND_TRANSLUCENT;
    else
        out->place.blend = out->colour ? BLEND_RECOLOURED : BLEND_SOLID;
}

static void set_height_scale(figure *shape, tp_fixed scale) {
    shape->place.scale = scale;
    shape->place.step = fixed_div(UNIT, scale);
}

static void add_sprite(tp_refresh *self, const tp_sprite *sprite, lighting light) {
    const view *eye = &self->view;
    const lens *optics = &self->lens;
    tp_fixed dx = wrap_sub(sprite->x, eye->scene->x), dy = wrap_sub(sprite->y, eye->scene->y);
    tp_fixed depth = wrap_add(fixed_mul(dx, eye->cosine), fixed_mul(dy, eye->sine));
    tp_fixed across = wrap_sub(fixed_mul(dx, eye->sine), fixed_mul(dy, eye->cosine));
    if ((depth < NEAREST_SPRITE) | (wrap_abs(across) > wrap_shift(depth, 2)))
        return;
    pose shown;
    figure made;
    if (!find_pose(self, sprite, eye->scene, &shown) ||
        !spread(optics, &shown, across, fixed_div(optics->focus_x, depth), &made))
        return;
    self->counters[SPRITES].value++;
    if (made.x >= made.end_x)
        return;
    if (!optics->original)
        set_height_scale(&made, fixed_div(optics->focus_y, depth));
    made.spot = (tp_point){sprite->x, sprite->y};
    made.foot = sprite->z;
    made.head = wrap_add(sprite->z, to_fixed(shown.size.top));
    made.place.eye_texel = wrap_sub(made.head, eye->scene->z);
    paint(self, sprite, light, lens_fade(optics, made.place.scale), &made);
    figure *added = list_add(&self->view.figures, &self->scratch, sizeof made);
    if (added)
        *added = made;
}

void add_sprites(tp_refresh *self, int32_t sector) {
    const tp_scene *scene = self->view.scene;
    lighting light = lighting_of(scene, scene->sectors[sector].light, 0);
    tp_sprite sprite;
    for (int32_t cursor = 0; (cursor = scene->next_sprite(scene, sector, cursor, &sprite));)
        add_sprite(self, &sprite, light);
}

bool place_weapon(tp_refresh *self, const tp_sprite *weapon, figure *out) {
    const tp_scene *scene = self->view.scene;
    pose shown;
    if (!find_pose(self, weapon, nullptr, &shown) ||
        !spread(&self->lens, &shown, wrap_sub(weapon->x, TP_SCREEN_WIDTH / 2 * UNIT),
                self->width * UNIT / TP_SCREEN_WIDTH, out))
        return false;
    set_height_scale(out, self->height * UNIT / TP_SCREEN_HEIGHT);
    /* The original's half row, stretched, would lift the weapon off the bottom of the frame. */
    tp_fixed middle = TP_SCREEN_HEIGHT / 2 * UNIT + (self->lens.original ? UNIT / 2 : 0);
    out->place.eye_texel = wrap_add(wrap_sub(middle, weapon->y), to_fixed(shown.size.top));
    paint(self, weapon, lighting_of(scene, scene->sectors[scene->weapon_sector].light, 0),
          NEAREST_FADE, out);
    return out->x < out->end_x;
}
