#include "render/mappers/raster.h"

#include "base/fixed.h"
#include "render/mappers/colour.h"

/* A polygon while it is drawn. */
typedef struct stroke {
    raster *raster;
    const brush *brush;
    span_buffer *covered;
    mapper *paint;
    paint_job job;
    mapping mapping;
    lighting lighting;
    bool straight;       /* each row of pixels shows one row of texels, and may repeat the last */
    int32_t texel_row;   /* then, that of the last span */
    int32_t pixel_count; /* with those of the parts that are hidden */
} stroke;

/* The rows from top to bottom - 1. */
typedef struct rows {
    int32_t top, bottom;
} rows;

static void set_shadows(shadow_tables *self, const uint8_t *darker, const uint16_t *colours) {
    for (int32_t i = 0; i < 256; i++) {
        self->indices[colours[i]] = (uint8_t)i;
        for (int32_t depth = 0, index = i; depth <= DEEPEST_SHADOW; depth++, index = darker[index])
            self->colours[depth][i] = colours[index];
    }
}

void raster_set_shades(raster *self, const uint8_t *colormaps, const uint8_t *palette) {
    uint16_t *unlit = self->shades[UNLIT_ROW];
    for (int32_t i = 0; i < 256; i++)
        unlit[i] = to_565(palette + 3 * i);
    unlit[CLEAR_TEXEL] = KEY_COLOUR;
    for (int32_t row = 0; row < UNLIT_ROW; row++) {
        for (int32_t i = 0; i < 256; i++)
            self->shades[row][i] = unlit[colormaps[row * 256 + i]];
        self->shades[row][CLEAR_TEXEL] = KEY_COLOUR;
    }
    set_shadows(&self->shadows, colormaps + FUZZ_ROW * 256, unlit);
}

void raster_use_span_buffer(raster *self, span_buffer *covered) {
    self->covered = covered;
    if (covered)
        span_buffer_clear(covered);
}

static void flush(const stroke *self) {
    raster *on = self->raster;
    on->locate(&on->batch, self->brush, self->mapping, self->lighting);
    self->paint(&on->batch, &self->job);
    on->batch.span_count = on->batch.pixel_count = 0;
}

/* A magnified texel need be looked up only once in each column. */
ALWAYS_INLINE bool repeat_last_span(stroke *self, span next) {
    batch *waiting = &self->raster->batch;
    int32_t last_row = self->texel_row;
    self->texel_row = straight_texel_row(self->brush->surface, next.y);
    if (waiting->span_count == 0 || self->texel_row != last_row)
        return false;
    span *last = &waiting->spans[waiting->span_count - 1];
    if (last->x != next.x || last->length != next.length || last->y + last->repeats + 1 != next.y)
        return false;
    last->repeats++;
    return true;
}

ALWAYS_INLINE void queue(stroke *self, span next) {
    batch *waiting = &self->raster->batch;
    self->raster->counts.spans++;
    self->raster->counts.pixels += next.length;
    if (self->straight && repeat_last_span(self, next))
        return;
    if (waiting->span_count == BATCH_SPANS || waiting->pixel_count + next.length > BATCH_PIXELS)
        flush(self);
    waiting->spans[waiting->span_count++] = next;
    waiting->pixel_count += next.length;
}

static void queue_uncovered(void *self, span next) {
    queue(self, next);
}

// NOLINTBEGIN(clang-analyzer-security.ArrayBound): row_at keeps rows on the screen
/* Ends the spans of some rows before column x. */
ALWAYS_INLINE void end_spans(stroke *self, const int16_t *starts, rows ending, int32_t x) {
    for (int32_t y = ending.top; y < ending.bottom; y++) {
        span next = {.x = starts[y], .y = y, .length = x - starts[y]};
        self->pixel_count += next.length;
        if (self->covered)
            span_buffer_add(self->covered, next, queue_uncovered, self);
        else
            queue(self, next);
    }
}

static inline void start_spans(int16_t *starts, rows starting, int32_t x) {
    for (int32_t y = starting.top; y < starting.bottom; y++)
        starts[y] = (int16_t)x;
}
// NOLINTEND(clang-analyzer-security.ArrayBound)

/* Goes from the rows of column x - 1 to those of column x. */
static inline void advance(stroke *self, int16_t *starts, rows old, rows now, int32_t x) {
    end_spans(self, starts, (rows){old.top, min_int(old.bottom, now.top)}, x);
    end_spans(self, starts, (rows){max_int(old.top, now.bottom), old.bottom}, x);
    start_spans(starts, (rows){now.top, min_int(now.bottom, old.top)}, x);
    start_spans(starts, (rows){max_int(now.top, old.bottom), now.bottom}, x);
}

/* The first row whose centre is not above an edge. Both polygons along an edge get the same answer,
 * so they leave no crack and share no pixel. */
static inline int32_t row_at(edge line, int32_t x, int32_t height) {
    double from_bottom = height + 0.5 - edge_at(line, x);
    from_bottom = from_bottom > 0 ? from_bottom : 0;
    return height - (int32_t)(from_bottom < height ? from_bottom : height);
}

static void scan(stroke *self, strip where) {
    const int32_t width = self->raster->width, height = self->raster->height;
    int16_t *starts = self->raster->span_starts;
    rows open = {};
    for (const trapezoid *part = where.parts, *end = part + where.count; part < end; part++) {
        int32_t left = max_int(part->left, 0), right = min_int(part->right, width);
        bool level = part->top.slope == 0 && part->bottom.slope == 0;
        for (int32_t x = left; x < right; x = level ? right : x + 1) {
            rows now = {row_at(part->top, x, height), row_at(part->bottom, x, height)};
            now.bottom = max_int(now.top, now.bottom);
            if (now.top != open.top || now.bottom != open.bottom)
                advance(self, starts, open, now, x);
            open = now;
        }
        if (part + 1 == end || part[1].left != part->right) {
            end_spans(self, starts, open, right);
            open = (rows){};
        }
    }
}

static gradient held_at(const gradient *of, span at) {
    int32_t middle = at.x + at.length / 2;
    return (gradient){.origin = gradient_at(of, middle, at.y)};
}

/* The colour is that of one of its own pixels, so it never comes from beyond a texture's edge. */
static void flush_in_one_colour(stroke self) {
    const batch *waiting = &self.raster->batch;
    span middle = waiting->spans[waiting->span_count / 2];
    surface held = *self.brush->surface;
    held.u = held_at(&held.u, middle);
    held.v = held_at(&held.v, middle);
    held.w = held_at(&held.w, middle);
    held.light = held_at(&held.light, middle);
    brush even = *self.brush;
    even.surface = &held;
    self.brush = &even;
    if (self.lighting == LIGHTING_DITHERED)
        self.lighting = LIGHTING_STEPPED;
    flush(&self);
}

static void finish(stroke *self) {
    const gradient *w = &self->brush->surface->w;
    bool in_perspective =
        self->raster->mapping == MAPPING_PERSPECTIVE && (w->dx != 0 || w->dy != 0);
    if (self->pixel_count < AFFINE_BELOW)
        self->mapping = MAPPING_AFFINE;
    if (in_perspective && self->pixel_count < ONE_COLOUR_BELOW)
        flush_in_one_colour(*self);
    else
        flush(self);
}

bool raster_draw(raster *self, const brush *with, strip where) {
    const surface *what = with->surface;
    render_state state = with->state;
    if (!mapper_for(state))
        return false;
    /* With one row of shades, no light need be worked out. */
    int32_t row = state.lit ? what->first_row : UNLIT_ROW;
    state.lit &= what->first_row != what->last_row;
    stroke next = {
        .raster = self,
        .brush = with,
        .covered = state.holy || state.alpha != ALPHA_NONE ? nullptr : self->covered,
        .paint = mapper_for(state),
        .job = {self->pixels, self->width, with->texture.texels,
                (const uint16_t *)&self->shades + (state.lit ? 0 : row * SHADES_PER_ROW),
                with->colour, &self->shadows},
        .mapping = self->mapping,
        .straight = can_repeat(state) && is_straight(what),
        .lighting = !state.lit     ? LIGHTING_NONE
                    : self->dither ? LIGHTING_DITHERED
                                   : LIGHTING_STEPPED,
    };
    if (where.count == 0)
        return true;
    column_table *columns = &self->batch.columns;
    columns->left = max_int(where.parts[0].left, 0);
    columns->right = min_int(where.parts[where.count - 1].right, self->width);
    columns->ready = false;
    scan(&next, where);
    if (self->batch.span_count > 0)
        finish(&next);
    self->counts.polygons++;
    return true;
}
