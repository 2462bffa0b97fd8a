/* Floors, ceilings and the sky. They are split and merged just as the original's visplanes are,
 * because a span's rounding depends on the column at which it starts. */
#include "render/classic/classic.h"

enum { VECTOR_ROWS = 8, SKY_PIECE = 64 };

typedef int16_t row_vector __attribute__((vector_size(2 * VECTOR_ROWS)));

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
        return nullptr;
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
        return (extents){};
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

static void draw_listed(const tp_refresh *self, const surface *on, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        draw_span(self, on, self->spans.y[i], self->spans.x[i], self->spans.end_x[i]);
}

/* The next two always handle one vector of rows, which is nearly always enough. What they write
 * beyond the rows that they were given is never used. */
static inline int32_t end_spans(span_list spans, int32_t count, int32_t y, int32_t end_y,
                                int32_t x) {
    int32_t done = 0;
    do {
        row_vector rows = (row_vector){0, 1, 2, 3, 4, 5, 6, 7} + (int16_t)(y + done);
        row_vector ends = (row_vector){} + (int16_t)x;
        memcpy(spans.y + count + done, &rows, sizeof rows);
        memcpy(spans.x + count + done, spans.starts + y + done, sizeof rows);
        memcpy(spans.end_x + count + done, &ends, sizeof ends);
        done += VECTOR_ROWS;
    } while (y + done < end_y);
    return count + max_int(end_y - y, 0);
}

static inline void start_spans(int16_t *first, int32_t direction, int32_t count, int32_t x) {
    row_vector starts = (row_vector){} + (int16_t)x;
    do {
        memcpy(first, &starts, sizeof starts);
        first += direction * VECTOR_ROWS;
        count -= VECTOR_ROWS;
    } while (count > 0);
}

/* A span ends where its row leaves the plane, and starts where it enters. */
static void draw_spans(const tp_refresh *self, const plane *shape, const surface *on) {
    const int16_t *tops = shape->rows.top, *ends = shape->rows.end;
    int16_t *changes = self->stamp_columns;
    int32_t change_count = 0, count = 0;
    for (int32_t x = shape->x; x <= shape->end_x; x++) {
        changes[change_count] = (int16_t)x;
        change_count += ((tops[x] ^ tops[x - 1]) | (ends[x] ^ ends[x - 1])) != 0;
    }
    span_list spans = self->spans;
    for (int32_t i = 0; i < change_count; i++) {
        int32_t x = changes[i], top = tops[x], end = ends[x];
        int32_t old_top = ends[x - 1] ? tops[x - 1] : top,
                old_end = ends[x - 1] ? ends[x - 1] : top;
        count = end_spans(spans, count, old_top, min_int(old_end, top), x);
        count = end_spans(spans, count, max_int(old_top, end), old_end, x);
        start_spans(spans.starts + old_top - VECTOR_ROWS, -1, end ? old_top - top : 0, x);
        start_spans(spans.starts + old_end, 1, end - old_end, x);
        if (count >= SPAN_BATCH) {
            draw_listed(self, on, count);
            count = 0;
        }
    }
    draw_listed(self, on, count);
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

/* The rows that any of the job's columns shows. */
static void fit_rows(stamp *job) {
    int16_t top = INT16_MAX, end = 0;
    for (int32_t x = job->x; x < job->end_x; x++) {
        top = (int16_t)min_int(top, job->open.top[x] | (job->open.end[x] ? 0 : INT16_MAX));
        end = (int16_t)max_int(end, job->open.end[x]);
    }
    job->y = top;
    job->end_y = end;
}

/* The sky is 1024 columns around. */
static void draw_sky(tp_refresh *self, const plane *shape) {
    const lens *optics = &self->lens;
    int32_t period;
    stamp job = {.source = sky_bitmap(self, &period),
                 .columns = self->stamp_columns,
                 .rows = optics->sky_rows,
                 .open = shape->rows};
    if (!job.source)
        return;
    self->beyond_original |= job.source->unreadable;
    tp_angle rightmost = optics->column_angles[self->width - 1];
    tp_angle start = (self->view.scene->angle + rightmost) & (((tp_angle)period << 22) - 1);
    int32_t first = (int32_t)(start >> 22);
    for (int32_t x = shape->x; x < shape->end_x; x++) {
        tp_angle turn = start % (1u << 22) + (optics->column_angles[x] - rightmost);
        self->stamp_columns[x] = (int16_t)(first + (int32_t)(turn >> 22));
    }
    for (job.x = shape->x; job.x < shape->end_x; job.x = job.end_x) {
        job.end_x = min_int((job.x | (SKY_PIECE - 1)) + 1, shape->end_x);
        fit_rows(&job);
        self->kernels.draw_stamp(self->pixels, self->width, &job);
    }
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
