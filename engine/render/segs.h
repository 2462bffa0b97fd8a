/* The original's arithmetic for walls, which every renderer follows. */
#ifndef RENDER_SEGS_H
#define RENDER_SEGS_H

#include "base/angle.h"
#include "base/partition.h"

/* Where the original takes a seg to lie. It goes by the seg's start and its stored angle, through
 * coarse tables, so long or split walls stand a little off their true place. */
typedef struct seg_plane {
    tp_fixed distance; /* from the eye to its nearest point */
    tp_fixed offset;   /* the texture's column at that point */
    tp_angle facing;   /* a quarter turn if the eye looks straight at that point */
} seg_plane;

static inline tp_fixed distance_by_tables(tp_fixed dx, tp_fixed dy) {
    dx = wrap_abs(dx), dy = wrap_abs(dy);
    tp_fixed run = max_int(dx, dy), slope = run ? fixed_div(min_int(dx, dy), run) : 0;
    return fixed_div(run, sine(arctangent_table[clamp_int(slope >> 5, 0, SLOPE_STEPS)] + ANGLE_90));
}

/* `start_angle` is the direction of the seg's start from the eye. */
static inline seg_plane seg_plane_of(const tp_scene *scene, const tp_seg *seg,
                                     tp_angle start_angle) {
    tp_angle normal = seg->angle + ANGLE_90, turn = normal - start_angle;
    tp_angle slant = turn > ANGLE_180 ? -turn : turn;
    slant = slant > ANGLE_90 ? ANGLE_90 : slant;
    tp_fixed reach =
        distance_by_tables(wrap_sub(seg->start.x, scene->x), wrap_sub(seg->start.y, scene->y));
    tp_fixed along = fixed_mul(reach, sine(slant));
    return (seg_plane){.distance = fixed_mul(reach, sine(ANGLE_90 - slant)),
                       .offset = wrap_add(turn < ANGLE_180 ? wrap_neg(along) : along,
                                          wrap_add(scene->sides[seg->side].x_offset, seg->offset)),
                       .facing = ANGLE_90 + scene->angle - normal};
}

/* Walls along the map's axes are a step darker or brighter. */
static inline int32_t seg_contrast(const tp_seg *seg) {
    return seg->start.y == seg->end.y ? -1 : seg->start.x == seg->end.x;
}

/* Between two such sectors, a seg with no middle texture is passed over. */
static inline bool look_alike(const tp_sector_look *a, const tp_sector_look *b) {
    return a->floor == b->floor && a->ceiling == b->ceiling && a->light == b->light &&
           a->floor_flat == b->floor_flat && a->ceiling_flat == b->ceiling_flat;
}

/* `back` is nullptr behind a solid wall. */
static inline bool is_closed(const tp_sector_look *front, const tp_sector_look *back) {
    return !back || back->ceiling <= front->floor || back->floor >= front->ceiling;
}

static inline bool seg_faces(const tp_seg *seg, tp_fixed x, tp_fixed y) {
    tp_point delta = {wrap_sub(seg->end.x, seg->start.x), wrap_sub(seg->end.y, seg->start.y)};
    return partition_side(seg->start, delta, x, y) == 0;
}

#endif
