/* Draws images with holes. A plain sprite is stamped row by row. The rest go post by post, as all
 * do in the original. */
#include "render/classic/classic.h"

enum { BATCH_SIZE = 256, GREEN_RAMP = 0x70, RAMP_LENGTH = 16 };

/* The visible part of a post. */
typedef struct stroke {
    int16_t x, y, count, length;
    uint32_t at, step;
    const uint8_t *texels, *colormap;
} stroke;

/* Strokes wait until it is known which rows of their strip they need. */
typedef struct batch {
    tp_refresh *owner;
    blend blend;
    int32_t count, y, end_y;
    stroke strokes[BATCH_SIZE];
} batch;

static void draw_fuzz(tp_refresh *self, uint8_t *to, int32_t count) {
    static const int8_t neighbours[FUZZ_PERIOD] = {
        1, -1, 1, -1, 1, 1,  -1, 1, 1,  -1, 1, 1, 1,  -1, 1,  1,  1, -1, -1, -1, -1, 1, -1, -1, 1,
        1, 1,  1, -1, 1, -1, 1,  1, -1, -1, 1, 1, -1, -1, -1, -1, 1, 1,  1,  1,  -1, 1, 1,  -1, 1};
    const uint8_t *darker = colormap_row(self, FUZZ_ROW);
    int32_t phase = self->view.fuzz_phase;
    for (int32_t i = 0; i < count; i++) {
        to[i] = darker[to[i + neighbours[phase]]];
        phase = phase == FUZZ_PERIOD - 1 ? 0 : phase + 1;
    }
    self->view.fuzz_phase = phase;
}

/* These do not repeat after TP_COLUMN_PERIOD, so rounding can reach the byte before the post. */
static void draw_unwrapped(uint8_t *to, const stroke *line, const mix_table *mix) {
    uint32_t at = line->at;
    for (int32_t i = 0; i < line->count; i++, at += line->step) {
        int32_t row = clamp_int((int32_t)at >> FRACTION_BITS, -1, line->length + 1);
        uint8_t colour = line->colormap[line->texels[row]];
        to[i] = mix ? mix->of[colour][to[i]] : colour;
    }
}

static void flush(batch *self) {
    if (self->count == 0)
        return;
    tp_refresh *owner = self->owner;
    strip to = strip_at(owner, self->strokes[0].x);
    int32_t y = max_int(self->y - 1, 0),
            end_y = min_int(self->end_y + 1, owner->lens.screen.height);
    strip_load(owner, &to, y, end_y);
    for (const stroke *line = self->strokes; line < self->strokes + self->count; line++) {
        uint8_t *start = to.pixels + (line->x - to.x) * to.pitch + line->y;
        if (self->blend == BLEND_SOLID)
            owner->kernels.draw_column(start, line->count, line->texels, line->colormap, line->at,
                                       line->step);
        else if (self->blend == BLEND_FUZZ)
            draw_fuzz(owner, start, line->count);
        else
            draw_unwrapped(start, line,
                           self->blend == BLEND_TRANSLUCENT
                               ? &owner->mixer->tables[TRANSLUCENCY_TABLE]
                               : nullptr);
    }
    strip_store(owner, &to, y, end_y);
    self->count = 0;
}

static void add_stroke(batch *self, stroke line) {
    if (self->count == BATCH_SIZE || (self->count && line.x >= self->strokes[0].x + STRIP_WIDTH))
        flush(self);
    self->y = self->count ? min_int(self->y, line.y) : line.y;
    self->end_y = max_int(self->count ? self->end_y : 0, line.y + line.count);
    self->strokes[self->count++] = line;
}

/* Where a row of the image begins on the screen, in 16.16. */
static int64_t screen_y(const lens *optics, const placing *place, int32_t row) {
    int64_t top = to_fixed(optics->horizon) - ((int64_t)place->eye_texel * place->scale >> 16);
    return top + (int64_t)place->scale * row;
}

static int32_t first_row_from(const lens *optics, int64_t y) {
    return (int32_t)(lens_wrap(optics, y + UNIT - 1) >> FRACTION_BITS);
}

/* How far below `row` of the image the screen's row y is. The original measures from the horizon,
 * and so can land a texel outside the post. */
static uint32_t texel_at(const lens *optics, const placing *place, int32_t row, int32_t y) {
    if (optics->original)
        return (uint32_t)wrap_add(wrap_sub(place->eye_texel, to_fixed(row)),
                                  wrap_mul(y - optics->horizon, place->step));
    return (uint32_t)((to_fixed(y) - screen_y(optics, place, row)) * place->step >> 16);
}

static void add_posts(batch *self, const tp_image *image, int32_t column, const placing *place,
                      int32_t x, int32_t open_top, int32_t open_end) {
    const lens *optics = &self->owner->lens;
    int32_t margin = place->blend == BLEND_FUZZ; /* it reads the rows above and below */
    for (uint32_t i = image->first_posts[column]; i < image->first_posts[column + 1]; i++) {
        const tp_post *post = &image->posts[i];
        int32_t y = max_int(first_row_from(optics, screen_y(optics, place, post->top)), open_top);
        int32_t end_y = min_int(
            first_row_from(optics, screen_y(optics, place, post->top + post->length)), open_end);
        self->owner->beyond_original |= y < end_y && (y < 0 || end_y > optics->screen.height);
        y = max_int(y, margin);
        end_y = min_int(end_y, optics->screen.height - margin);
        if (y < end_y)
            add_stroke(self,
                       (stroke){(int16_t)x, (int16_t)y, (int16_t)(end_y - y), (int16_t)post->length,
                                texel_at(optics, place, post->top, y), (uint32_t)place->step,
                                image->texels + post->offset, place->colormap});
    }
}

static void start_batch(batch *self, tp_refresh *owner, blend mode) {
    self->owner = owner;
    self->blend = mode;
    self->count = 0;
}

void draw_masked_wall(tp_refresh *self, const occluder *wall, int32_t x, int32_t end_x) {
    const tp_scene *scene = self->view.scene;
    const tp_seg *seg = wall->seg;
    const masked_wall *masked = wall->masked;
    const tp_texture_info *info = &self->assets->textures[masked->texture];
    const tp_image *image = self->imports->texture(self->host, masked->texture);
    if (!image)
        return;
    const tp_sector_look *front = &scene->sectors[seg->front], *back = &scene->sectors[seg->back];
    tp_fixed top = self->map->lines[seg->line].flags & TP_LINE_LOWER_UNPEGGED
                       ? wrap_add(max_int(front->floor, back->floor), to_fixed(info->height))
                       : min_int(front->ceiling, back->ceiling);
    placing place = {.eye_texel =
                         wrap_add(wrap_sub(top, scene->z), scene->sides[seg->side].y_offset)};
    lighting light = lighting_of(scene, front->light, seg_contrast(seg));
    batch strokes;
    start_batch(&strokes, self, BLEND_SOLID);
    for (int32_t i = x - wall->x; i < end_x - wall->x; i++) {
        int32_t column = masked->columns.sources[i];
        if (column == COLUMN_DRAWN)
            continue;
        masked->columns.sources[i] = COLUMN_DRAWN;
        place.scale =
            masked->scale.start + i * masked->scale.step + (i * masked->scale.fraction >> 16);
        place.step = masked->columns.steps[i];
        place.colormap = colormap_row(self, shade_of(light, lens_fade(&self->lens, place.scale)));
        add_posts(&strokes, image, column & info->column_mask, &place, wall->x + i,
                  wall->open.top[i], wall->open.end[i]);
    }
    flush(&strokes);
}

/* Returns whether each row's texels come from the row of the image that covers it. */
static bool map_rows(tp_refresh *self, const placing *place, const stamp *job) {
    uint32_t at = texel_at(&self->lens, place, 0, job->y), scale = (uint32_t)place->scale;
    uint32_t below_top = (uint32_t)(to_fixed(job->y) - screen_y(&self->lens, place, 0));
    uint32_t astray = at >> 31;
    for (int32_t y = job->y; y < job->end_y; y++, at += (uint32_t)place->step, below_top += UNIT) {
        self->stamp_rows[y] = (int16_t)(at >> FRACTION_BITS);
        astray |= below_top - (at >> FRACTION_BITS) * scale >= scale;
    }
    return !astray;
}

/* Returns false if the result could differ from drawing the posts. */
static bool stamp_figure(tp_refresh *self, const figure *shape, const placing *place, stamp *job) {
    const lens *optics = &self->lens;
    job->source = picture_bitmap(self, shape->picture);
    if (!job->source || job->source->long_posts || job->y < 0 || job->end_y > optics->screen.height)
        return false;
    int64_t top = screen_y(optics, place, 0), bottom = screen_y(optics, place, job->source->height);
    if (lens_wrap(optics, top) != top || lens_wrap(optics, bottom + UNIT) != bottom + UNIT)
        return false;
    job->y = max_int(job->y, first_row_from(optics, top));
    job->end_y = min_int(job->end_y, first_row_from(optics, bottom));
    if (job->y >= job->end_y)
        return true;
    if (!map_rows(self, place, job) && optics->original)
        return false;
    self->kernels.draw_stamp(self->pixels, self->width, job);
    return true;
}

static void draw_figure_posts(tp_refresh *self, const placing *place, const stamp *job,
                              int32_t picture) {
    const tp_image *image = self->imports->picture(self->host, picture);
    if (!image)
        return;
    batch strokes;
    start_batch(&strokes, self, place->blend);
    for (int32_t x = job->x; x < job->end_x; x++)
        add_posts(&strokes, image, job->columns[x], place, x, job->open.top[x], job->open.end[x]);
    flush(&strokes);
}

static const uint8_t *recolour(uint8_t *out, const uint8_t *colormap, int32_t colour) {
    memcpy(out, colormap, COLORMAP_SIZE);
    memcpy(out + GREEN_RAMP, colormap + 0x80 - 0x20 * colour, RAMP_LENGTH);
    return out;
}

/* Fills in the job's columns, and the rows that are open in any of them. */
static bool map_columns(tp_refresh *self, const figure *shape, stamp *job) {
    int64_t last = shape->column + (int64_t)shape->column_step * (job->end_x - job->x - 1);
    int64_t width = to_fixed(self->pictures[shape->picture].width);
    if (shape->column < 0 || shape->column >= width || last < 0 || last >= width) {
        self->beyond_original = true;
        return false;
    }
    int16_t top = INT16_MAX, end = INT16_MIN;
    for (int32_t x = job->x; x < job->end_x; x++) {
        self->stamp_columns[x] =
            (int16_t)((shape->column + shape->column_step * (x - job->x)) >> 16);
        top = (int16_t)min_int(top, job->open.top[x]);
        end = (int16_t)max_int(end, job->open.end[x]);
    }
    job->y = top;
    job->end_y = end;
    return top < end;
}

void draw_figure(tp_refresh *self, const figure *shape, extents open) {
    uint8_t recoloured[COLORMAP_SIZE];
    placing place = shape->place;
    if (shape->colour)
        place.colormap = recolour(recoloured, place.colormap, shape->colour);
    stamp job = {.x = shape->x,
                 .end_x = shape->end_x,
                 .columns = self->stamp_columns,
                 .rows = self->stamp_rows,
                 .open = open,
                 .colormap = place.colormap};
    if (!map_columns(self, shape, &job))
        return;
    bool opaque = place.blend == BLEND_SOLID || place.blend == BLEND_RECOLOURED;
    if (!opaque || !stamp_figure(self, shape, &place, &job))
        draw_figure_posts(self, &place, &job, shape->picture);
}
