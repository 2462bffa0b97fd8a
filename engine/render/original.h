/* The numbers and sums of the original's picture that every renderer needs. */
#ifndef RENDER_ORIGINAL_H
#define RENDER_ORIGINAL_H

#include "base/angle.h"
#include "ticproof/scene.h"

enum {
    SKY_COLUMNS = 1024, /* in a full turn */
    SKY_HORIZON = 100,  /* the sky's row at the height of the eye */
    FUZZ_ROW = 6,       /* of COLORMAP: fuzz darkens what is behind it by this, once or more */
    NEAREST_FADE = 23,  /* the most COLORMAP rows that a wall or a sprite gains by being near */
};

static inline tp_angle direction_of(const tp_scene *scene, tp_fixed x, tp_fixed y) {
    return angle_of(wrap_sub(x, scene->x), wrap_sub(y, scene->y));
}

/* Which of its TP_ROTATIONS pictures the eye sees. */
static inline uint32_t rotation_of(const tp_scene *scene, const tp_sprite *sprite) {
    return (direction_of(scene, sprite->x, sprite->y) - sprite->angle + ANGLE_180 + ANGLE_45 / 2) /
           ANGLE_45;
}

/* The first pixel that starts at or after that point of a screen stretched over a frame. */
static inline int32_t stretched_edge(int64_t at, int32_t screen, int32_t frame) {
    return at <= 0 ? 0 : at >= screen ? frame : ((int32_t)at * frame + screen - 1) / screen;
}

#endif
