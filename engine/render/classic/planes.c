/* Floors, ceilings and the sky. They are split and merged just as the original's visplanes are,
 * because a span's rounding depends on the column at which it starts. */
#include "render/classic/classic.h"

struct plane {
    tp_fixed height;
    int32_t flat, light;
    int32_t x, end_x;
    extents rows; /* by the screen's x; both are 0 where it does not show */
    plane *next, *next_in_bucket;
};

/* What the spans of one plane share. */
typedef struct surface {
    const flat_texels *texels;
    tp_fixed depth_scale; /* its distance above or below the eye */
    lighting light;
    int32_t u_rate, v_rate; /* texels per column, for each unit of depth */
} surface;

static plane *new_plane(tp_refresh *self, tp_fixed height, int32_t flat, int32_t light) {
    plane *made = scratch_take(&self->scratch, sizeof *made);
    if (!made)
        return NULL;
    *made = (plane){.height = height, .flat = flat, .light = light, .x = self->width};
    *(self->view.last_plane ? &self->view.last_plane->next : &self->view.first_plane) = made;
    self->counters[VISPLANES].value++;
    return self->view.last_plane = made;
}

plane *find_plane(tp_refresh *self, tp_fixed height, int32_t flat, int32_t light) {
    if (flat == self->assets->sky_flat)
        height = light = 0;
    uint32_t key = (uint32_t)height + (uint32_t)flat * 257 + (uint32_t)light;
    plane **link = &self->view.plane_buckets[(key * 0x9E3779B1u >> 24) % PLANE_BUCKETS];
    for (; *link; link = &(*link)->next_in_bucket)
        if (((*link)->height == height) & ((*link)->flat == flat) & ((*link)->light == light))
            return *link;
    return *link = new_plane(self, height, flat, light);
}

static bool shows_between(const plane *self, int32_t x, int32_t end_x) {
    for (x = max_int(x, self->x), end_x = min_int(end_x, self->end_x); x < end_x; x++)
        if (self->rows.end[x])
            return true;
    return false;
}

/* There is an empty column on either side of the screen. */
static bool give_rows(tp_refresh *self, plane *to) {
    size_t length = (size_t)self->width + 32, size = 2 * length * sizeof(int16_t);
    int16_t *rows = scratch_take(&self->scratch, size);
    if (!rows)
        return false;
    memset(rows, 0, size);
    to->rows = (extents){rows + 8, rows + length + 8};
    return true;
}

extents extend_plane(tp_refresh *self, plane **which, int32_t x, int32_t end_x) {
    plane *to = *which;
    if (shows_between(to, x, end_x))
        to = *which = new_plane(self, to->height, to->flat, to->light);
    if (!to || (!to->rows.top && !give_rows(self, to)))
        return (extents){0};
    to->x = min_int(to->x, x);
    to->end_x = max_int(to->end_x, end_x);
    return (extents){to->rows.top + x, to->rows.end + x};
}

/* The original packs both coordinates into one word, so v carries into u. */
static flat_walk original_walk(const tp_refresh *self, const surface *on, tp_fixed depth,
                               int32_t x) {
    const tp_scene *scene = self->view.scene;
    tp_fixed reach = fixed_mul(depth, self->lens.column_stretches[x]);
    tp_angle ray = scene->angle + self->lens.column_angles[x];
    uint32_t u = (uint32_t)scene->x + (uint32_t)fixed_mul(cosine(ray), reach);
    uint32_t v = -(uint32_t)scene->y - (uint32_t)fixed_mul(sine(ray), reach);
    uint32_t u_step = (uint32_t)fixed_mul(depth, on->u_rate);
    uint32_t v_step = (uint32_t)fixed_mul(depth, on->v_rate);
    uint32_t at = (u << 10 & 0xFFFF0000) | (v >> 6 & 0xFFFF);
    uint32_t step = (u_step << 10 & 0xFFFF0000) | (v_step >> 6 & 0xFFFF);
    return (flat_walk){at, at << 16, step, step << 16};
}

static flat_walk stretched_walk(const tp_refresh *self, const surface *on, int64_t depth,
                                int32_t x) {
    const view *eye = &self->view;
    uint32_t u_step = (uint32_t)((uint64_t)depth * (uint64_t)on->u_rate >> 22);
    uint32_t v_step = (uint32_t)((uint64_t)depth * (uint64_t)on->v_rate >> 22);
    uint32_t u = ((uint32_t)eye->scene->x << 10) + (uint32_t)(depth * eye->cosine >> 6);
    uint32_t v = ((uint32_t)eye->scene->y << 10) + (uint32_t)(depth * eye->sine >> 6);
    uint32_t across = (uint32_t)(x - self->width / 2);
    return (flat_walk){u + across * u_step, across * v_step - v, u_step, v_step};
}

static void draw_span(const tp_refresh *self, const surface *on, int32_t y, int32_t x,
                      int32_t end_x) {
    const lens *optics = &self->lens;
    int64_t depth = lens_wrap(optics, (int64_t)on->depth_scale * optics->row_depths[y] >> 16);
    flat_walk walk = optics->original ? original_walk(self, on, (tp_fixed)depth, x)
                                      : stretched_walk(self, on, depth, x);
    uint64_t band = (uint64_t)depth >> 20;
    int32_t fade = optics->plane_fades[band < PLANE_FADES ? band : PLANE_FADES - 1];
    self->kernels.draw_span(self->pixels + y * self->width + x, end_x - x, on->texels,
                            colormap_row(self, shade_of(on->light, fade)), &walk);
}

/* A span ends where its row leaves the plane, and starts where it enters. */
static void draw_spans(const tp_refresh *self, const plane *shape, const surface *on) {
    int16_t *starts = self->span_starts;
    int32_t old_top = 0, old_end = 0;
    for (int32_t x = shape->x; x <= shape->end_x; x++) {
        int32_t top = shape->rows.top[x], end = shape->rows.end[x];
        for (int32_t y = old_top; y < min_int(old_end, top); y++)
            draw_span(self, on, y, starts[y], x);
        for (int32_t y = max_int(old_top, end); y < old_end; y++)
            draw_span(self, on, y, starts[y], x);
        for (int32_t y = top; y < min_int(end, old_top); y++)
            starts[y] = (int16_t)x;
        for (int32_t y = max_int(top, old_end); y < end; y++)
            starts[y] = (int16_t)x;
        old_top = top;
        old_end = end;
    }
}

static void draw_flat(tp_refresh *self, const plane *shape, surface *on) {
    const tp_scene *scene = self->view.scene;
    if (shape->flat < 0 || shape->flat >= self->assets->flat_count) {
        self->beyond_original = true;
        return;
    }
    on->texels = cached_flat(
        self, tp_animated(self->assets->flats[shape->flat], shape->flat, scene->animation_time));
    on->depth_scale = wrap_abs(wrap_sub(shape->height, scene->z));
    on->light = lighting_of(scene, shape->light, 0);
    if (on->texels)
        draw_spans(self, shape, on);
}

/* The sky is 1024 columns around, and its row 100 is at the horizon. */
static void draw_sky(tp_refresh *self, const plane *shape) {
    const lens *optics = &self->lens;
    int32_t period;
    stamp job = {.source = sky_bitmap(self, &period),
                 .x = shape->x,
                 .end_x = shape->end_x,
                 .y = self->height,
                 .columns = self->stamp_columns,
                 .rows = self->stamp_rows,
                 .open = shape->rows};
    if (!job.source)
        return;
    tp_angle rightmost = optics->column_angles[self->width - 1];
    tp_angle start = self->view.scene->angle + rightmost;
    int32_t first = (int32_t)(start >> 22) % period;
    for (int32_t x = job.x; x < job.end_x; x++) {
        tp_angle turn = start % (1u << 22) + (optics->column_angles[x] - rightmost);
        self->stamp_columns[x] = (int16_t)(first + (int32_t)(turn >> 22));
        job.y = min_int(job.y, shape->rows.end[x] ? shape->rows.top[x] : INT16_MAX);
        job.end_y = max_int(job.end_y, shape->rows.end[x]);
    }
    tp_fixed step = TP_SCREEN_HEIGHT * UNIT / self->height;
    for (int32_t y = job.y; y < job.end_y; y++)
        self->stamp_rows[y] =
            (int16_t)((100 + ((y - optics->horizon) * step >> 16)) & (COLUMN_PERIOD - 1));
    self->kernels.draw_stamp(self->pixels, self->width, &job);
}

void draw_planes(tp_refresh *self) {
    surface on;
    if (self->lens.original) {
        tp_angle rightwards = self->view.scene->angle - ANGLE_90;
        on.u_rate = fixed_div(cosine(rightwards), self->lens.focus_x);
        on.v_rate = -fixed_div(sine(rightwards), self->lens.focus_x);
    } else {
        on.u_rate = (int32_t)((int64_t)self->view.sine * 2 * UNIT / self->width);
        on.v_rate = (int32_t)((int64_t)self->view.cosine * 2 * UNIT / self->width);
    }
    for (const plane *shape = self->view.first_plane; shape; shape = shape->next) {
        if (!shape->rows.top)
            continue;
        if (shape->flat == self->assets->sky_flat)
            draw_sky(self, shape);
        else
            draw_flat(self, shape, &on);
    }
}
