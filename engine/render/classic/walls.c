/* Turns the visible part of a seg into tiers to draw, marks in planes and an occluder. */
#include "render/classic/classic.h"

typedef struct wall {
    const tp_seg *seg;
    const tp_side_look *side;
    const tp_sector_look *front, *back;
    int32_t x, count;
    tp_fixed ceiling; /* the front's, but between two skies the back's */
    tp_fixed end_scale;
    wall_sweep sweep;
} wall;

static tp_fixed scale_at(const lens *optics, const wall_sweep *sweep, int32_t x) {
    tp_angle ray = optics->column_angles[x];
    tp_fixed above = fixed_mul(optics->focus_y, sine(sweep->facing + ray));
    tp_fixed below = fixed_mul(sweep->distance, sine(ANGLE_90 + ray));
    if (below <= above >> FRACTION_BITS)
        return optics->max_scale;
    return clamp_int(fixed_div(above, below), optics->min_scale, optics->max_scale);
}

static ramp ramp_between(int32_t first, int32_t last, int32_t count) {
    int64_t step = ((int64_t)last - first) * UNIT / max_int(count - 1, 1);
    return (ramp){first, (int32_t)(step >> FRACTION_BITS), (int32_t)(step & (UNIT - 1))};
}

static void project(const tp_refresh *self, wall *part, tp_angle start_angle) {
    wall_sweep *sweep = &part->sweep;
    seg_plane place = seg_plane_of(self->view.scene, part->seg, start_angle);
    sweep->distance = place.distance;
    sweep->offset = place.offset;
    sweep->facing = place.facing;

    tp_fixed scale = scale_at(&self->lens, sweep, part->x);
    part->end_scale = scale_at(&self->lens, sweep, part->x + part->count - 1);
    if (self->lens.original)
        sweep->scale = (ramp){scale, (part->end_scale - scale) / max_int(part->count - 1, 1), 0};
    else
        sweep->scale = ramp_between(scale, part->end_scale, part->count);
}

/* Where a height in the world crosses the wall's columns. */
static inline ramp edge_at(const tp_refresh *self, const wall *part, tp_fixed height) {
    int32_t bits = self->lens.screen.row_bits, horizon = self->lens.horizon << bits;
    tp_fixed rise = wrap_sub(height, self->view.scene->z);
    ramp scale = part->sweep.scale;
    if (self->lens.original)
        return (ramp){wrap_sub(horizon, fixed_mul(rise >> 4, scale.start)),
                      wrap_neg(fixed_mul(rise >> 4, scale.step)), 0};
    return ramp_between(horizon - (int32_t)((int64_t)rise * scale.start >> (32 - bits)),
                        horizon - (int32_t)((int64_t)rise * part->end_scale >> (32 - bits)),
                        part->count);
}

static void mark_planes(tp_refresh *self, wall *part, room *in) {
    const tp_sector_look *front = part->front, *back = part->back;
    bool both = is_closed(front, back) || back->light != front->light;
    if (in->ceiling &&
        (both || back->ceiling != part->ceiling || back->ceiling_flat != front->ceiling_flat))
        part->sweep.ceiling_plane =
            extend_plane(self, &in->ceiling, part->x, part->x + part->count);
    if (in->floor && (both || back->floor != front->floor || back->floor_flat != front->floor_flat))
        part->sweep.floor_plane = extend_plane(self, &in->floor, part->x, part->x + part->count);
}

/* Kernels write whole vectors, so each array is rounded up to one. */
static size_t array_length(const wall *part) {
    return ((size_t)part->count + 15) & ~(size_t)15;
}

static bool want_columns(tp_refresh *self, wall *part) {
    wall_sweep *sweep = &part->sweep;
    if (sweep->columns.steps)
        return true;
    size_t length = array_length(part);
    int32_t *steps = scratch_take(&self->scratch, length * (sizeof(int32_t) + 2 * sizeof(int16_t)));
    if (!steps)
        return false;
    int16_t *sources = (int16_t *)(steps + length);
    sweep->columns = (wall_columns){steps, sources, sources + length};
    sweep->light = lighting_of(self->view.scene, part->front->light, seg_contrast(part->seg));
    return true;
}

/* Returns nullptr if there is nothing to draw. */
static const tp_image *fetch_texture(tp_refresh *self, int32_t *texture) {
    if (*texture <= 0 || *texture >= self->assets->texture_count)
        return nullptr;
    *texture = tp_animated(self->assets->textures[*texture].animation, *texture,
                           self->view.scene->animation_time);
    return self->imports->texture(self->host, *texture);
}

/* The texture's top is at `peg`, or its bottom if it `stands` there. */
static extents add_tier(tp_refresh *self, wall *part, int32_t texture, tp_fixed peg, bool stands) {
    int32_t shown = texture;
    const tp_image *image = fetch_texture(self, &shown);
    if (!image || !want_columns(self, part))
        return (extents){};
    int16_t *rows = scratch_take(&self->scratch, 2 * array_length(part) * sizeof(int16_t));
    tier *added = rows ? list_add(&self->view.tiers, &self->scratch, sizeof(tier)) : nullptr;
    if (!added)
        return (extents){};
    tp_fixed top = wrap_add(peg, stands ? to_fixed(self->assets->textures[texture].height) : 0);
    *added =
        (tier){.x = part->x,
               .end_x = part->x + part->count,
               .rows = {rows, rows + array_length(part)},
               .columns = part->sweep.columns,
               .texture = image,
               .column_mask = self->assets->textures[shown].column_mask,
               .eye_texel = wrap_add(wrap_sub(top, self->view.scene->z), part->side->y_offset)};
    return added->rows;
}

static void add_tiers(tp_refresh *self, wall *part) {
    const tp_sector_look *back = part->back;
    wall_sweep *sweep = &part->sweep;
    int32_t flags = self->map->lines[part->seg->line].flags;
    bool upper_hangs = flags & TP_LINE_UPPER_UNPEGGED, unpegged = flags & TP_LINE_LOWER_UNPEGGED;
    if (!back) {
        sweep->middle = add_tier(self, part, part->side->middle,
                                 unpegged ? part->front->floor : part->ceiling, unpegged);
        return;
    }
    tp_fixed eye = self->view.scene->z;
    if (wrap_sub(back->ceiling, eye) < wrap_sub(part->ceiling, eye)) {
        sweep->upper = add_tier(self, part, part->side->upper,
                                upper_hangs ? part->ceiling : back->ceiling, !upper_hangs);
        sweep->back_ceiling = edge_at(self, part, back->ceiling);
    }
    if (wrap_sub(back->floor, eye) > wrap_sub(part->front->floor, eye)) {
        sweep->lower =
            add_tier(self, part, part->side->lower, unpegged ? part->ceiling : back->floor, false);
        sweep->back_floor = edge_at(self, part, back->floor);
    }
}

static masked_wall *add_masked(tp_refresh *self, wall *part) {
    int32_t texture = part->side->middle;
    const tp_image *image = part->back ? fetch_texture(self, &texture) : nullptr;
    if (!image || !want_columns(self, part))
        return nullptr;
    self->beyond_original |= image->overlapping;
    self->counters[OPENINGS].value += part->count;
    masked_wall *masked = scratch_take(&self->scratch, sizeof *masked);
    if (masked)
        *masked = (masked_wall){texture, part->sweep.scale, part->sweep.columns};
    return masked;
}

static int16_t *save_opening(tp_refresh *self, const wall *part, const int16_t *edge) {
    self->counters[OPENINGS].value += part->count;
    size_t size = (size_t)part->count * sizeof *edge;
    int16_t *copy = scratch_take(&self->scratch, size);
    return copy ? memcpy(copy, edge, size) : nullptr;
}

static void add_occluder(tp_refresh *self, const wall *part, masked_wall *masked) {
    const tp_sector_look *front = part->front, *back = part->back;
    tp_fixed eye = self->view.scene->z, scale = part->sweep.scale.start;
    occluder made = {.x = part->x,
                     .end_x = part->x + part->count,
                     .near_scale = max_int(scale, part->end_scale),
                     .far_scale = min_int(scale, part->end_scale),
                     .seg = part->seg,
                     .sill = INT32_MAX,
                     .lintel = INT32_MIN,
                     .masked = masked};
    if (!back || back->floor >= front->ceiling) {
        made.open.top = self->shut.top;
    } else if (front->ceiling < back->ceiling || back->ceiling < eye || masked) {
        made.open.top = save_opening(self, part, part->sweep.open.top);
        made.lintel = front->ceiling < back->ceiling ? front->ceiling : INT32_MIN;
    }
    if (!back || back->ceiling <= front->floor) {
        made.open.end = self->shut.end;
    } else if (front->floor > back->floor || back->floor > eye || masked) {
        made.open.end = save_opening(self, part, part->sweep.open.end);
        made.sill = front->floor > back->floor ? front->floor : INT32_MAX;
    }
    if (masked ? !made.open.top || !made.open.end : !made.open.top && !made.open.end)
        return;
    occluder *added = list_add(&self->view.occluders, &self->scratch, sizeof made);
    if (added)
        *added = made;
}

void add_wall(tp_refresh *self, room *in, const tp_seg *seg, tp_angle start_angle, int32_t x,
              int32_t end_x) {
    const tp_scene *scene = self->view.scene;
    wall part;
    part.seg = seg;
    part.side = &scene->sides[seg->side];
    part.front = in->sector;
    part.back = seg->back == TP_NONE ? nullptr : &scene->sectors[seg->back];
    part.x = x;
    part.count = end_x - x;
    bool outdoors = part.back && part.front->ceiling_flat == self->assets->sky_flat &&
                    part.back->ceiling_flat == self->assets->sky_flat;
    part.ceiling = outdoors ? part.back->ceiling : part.front->ceiling;

    /* Member by member: clearing the whole struct is a measurable part of a frame. */
    wall_sweep *sweep = &part.sweep;
    sweep->screen = &self->lens.screen;
    sweep->count = part.count;
    sweep->open = (extents){self->open.top + x, self->open.end + x};
    sweep->angles = self->lens.column_angles + x;
    sweep->ceiling_plane = sweep->floor_plane = (extents){};
    sweep->middle = sweep->upper = sweep->lower = (extents){};
    sweep->columns.steps = nullptr;
    project(self, &part, start_angle);
    sweep->ceiling = edge_at(self, &part, part.ceiling);
    sweep->floor = edge_at(self, &part, part.front->floor);

    add_tiers(self, &part);
    masked_wall *masked = add_masked(self, &part);
    mark_planes(self, &part, in);
    self->beyond_original |= !self->kernels.sweep_wall(sweep);
    add_occluder(self, &part, masked);
    self->counters[DRAWSEGS].value++;
}
