/* The 2D calls. A pixel of the frame shows the point of the 320x200 screen at its top left. */
#include "render/classic/classic.h"

enum { FADE_SHADE = 16 };

/* One direction of the frame, and of an area on the screen. */
typedef struct axis {
    int32_t pixels, units, start, length;
} axis;

/* The frame's pixels that an area covers. */
typedef struct bounds {
    int32_t x, end_x, y, end_y;
} bounds;

int32_t frame_row(const tp_refresh *self, int32_t screen_y) {
    return stretched_edge(screen_y, TP_SCREEN_HEIGHT, self->height);
}

static bounds bounds_of(const tp_refresh *self, tp_rect area) {
    bounds covered = {
        stretched_edge(area.x, TP_SCREEN_WIDTH, self->width),
        stretched_edge((int64_t)area.x + area.width, TP_SCREEN_WIDTH, self->width),
        stretched_edge(area.y, TP_SCREEN_HEIGHT, self->height),
        stretched_edge((int64_t)area.y + area.height, TP_SCREEN_HEIGHT, self->height)};
    return covered.x < covered.end_x && covered.y < covered.end_y ? covered : (bounds){};
}

static void stamp_bounds(tp_refresh *self, bounds to, const bitmap *source) {
    stamp job = {
        source,          to.x,   to.end_x, to.y, to.end_y, self->stamp_columns, self->stamp_rows,
        self->unclipped, nullptr};
    self->kernels.draw_stamp(self->pixels, self->width, &job);
}

/* Counts texels from `first`, upwards or downwards. */
static void count_texels(int16_t *restrict out, const int16_t *restrict points, int32_t pixel,
                         int32_t end, int32_t first, bool downwards) {
    for (; pixel < end; pixel++)
        out[pixel] = (int16_t)(downwards ? first - points[pixel] : points[pixel] - first);
}

static bool paint_picture(tp_refresh *self, placed_picture at) {
    const bitmap *source = picture_bitmap(self, at.picture);
    if (!source)
        return false;
    bool mirrored = at.flips & TP_FLIP_X, inverted = at.flips & TP_FLIP_Y;
    /* The original draws posts that reach below the picture's height. */
    int32_t height = inverted ? self->pictures[at.picture].height : source->height;
    bounds to = bounds_of(self, (tp_rect){at.x, at.y, source->width, height});
    count_texels(self->stamp_columns, self->screen_columns, to.x, to.end_x,
                 wrap_add(at.x, mirrored ? source->width - 1 : 0), mirrored);
    count_texels(self->stamp_rows, self->screen_rows, to.y, to.end_y,
                 wrap_add(at.y, inverted ? height - 1 : 0), inverted);
    stamp_bounds(self, to, source);
    return true;
}

bool draw_waiting(tp_refresh *self) {
    collage *waiting = &self->waiting;
    memset(self->pixels + waiting->first_row * self->width, 0,
           (size_t)(self->height - waiting->first_row) * (size_t)self->width);
    bool repeatable = true;
    for (int32_t i = 0; i < waiting->count; i++)
        repeatable &= paint_picture(self, waiting->pictures[i]) &&
                      frame_row(self, waiting->pictures[i].y) >= waiting->first_row;
    waiting->first_row = self->height;
    waiting->count = 0;
    self->shown.first_row = TP_NONE;
    return repeatable;
}

/* The status bar seldom changes, and then its pixels are still there. */
void finish_screen(tp_refresh *self) {
    size_t size =
        offsetof(collage, pictures) + (size_t)self->waiting.count * sizeof(placed_picture);
    if (memcmp(&self->waiting, &self->shown, size) == 0)
        return;
    collage drawn = self->waiting;
    if (draw_waiting(self))
        self->shown = drawn;
}

void draw_picture(tp_refresh *self, int32_t x, int32_t y, int32_t picture, int32_t flips) {
    const picture_cache *size = measure_picture(self, picture);
    self->beyond_original |= size && size->unreadable;
    if (self->waiting.count == COLLAGE_SIZE)
        draw_waiting(self);
    self->waiting.pictures[self->waiting.count++] = (placed_picture){x, y, picture, flips};
}

/* Finds which of `texels`, spread over the area, each pixel shows. */
static void map_axis(int16_t *out, axis along, int32_t pixel, int32_t end, int32_t texels) {
    int64_t divisor = (int64_t)along.length * along.pixels, step = (int64_t)along.units * texels;
    int64_t at = ((int64_t)pixel * along.units - (int64_t)along.start * along.pixels) * texels;
    int64_t texel = at / divisor, rest = at % divisor, whole = step / divisor,
            part = step % divisor;
    for (; pixel < end; pixel++) {
        out[pixel] = (int16_t)texel;
        rest += part;
        texel += whole + (rest >= divisor);
        rest -= rest >= divisor ? divisor : 0;
    }
}

static bounds map_area(tp_refresh *self, tp_rect area, int32_t width, int32_t height) {
    bounds to = bounds_of(self, area);
    if (to.x == to.end_x)
        return to;
    map_axis(self->stamp_columns, (axis){self->width, TP_SCREEN_WIDTH, area.x, area.width}, to.x,
             to.end_x, width);
    map_axis(self->stamp_rows, (axis){self->height, TP_SCREEN_HEIGHT, area.y, area.height}, to.y,
             to.end_y, height);
    return to;
}

void draw_stretched(tp_refresh *self, tp_rect area, int32_t picture) {
    draw_waiting(self);
    const bitmap *source = picture_bitmap(self, picture);
    if (source)
        stamp_bounds(self, map_area(self, area, source->width, self->pictures[picture].height),
                     source);
}

void draw_tile(tp_refresh *self, tp_rect area, int32_t flat) {
    draw_waiting(self);
    const flat_texels *texels = cached_flat(self, flat);
    if (!texels)
        return;
    bounds to = bounds_of(self, area);
    const int16_t *columns = self->screen_columns, *rows = self->screen_rows;
    for (int32_t y = to.y; y < to.end_y; y++) {
        uint8_t *line = self->pixels + y * self->width;
        const uint8_t *row = texels->rows[0] + (rows[y] & (TP_FLAT_SIZE - 1)) * TP_FLAT_SIZE;
        if (y > to.y && rows[y] == rows[y - 1])
            memcpy(line + to.x, line + to.x - self->width, (size_t)(to.end_x - to.x));
        else
            for (int32_t x = to.x; x < to.end_x; x++)
                line[x] = row[columns[x] & (TP_FLAT_SIZE - 1)];
    }
}

void draw_fill(tp_refresh *self, tp_rect area, uint8_t colour) {
    draw_waiting(self);
    bounds to = bounds_of(self, area);
    for (int32_t y = to.y; y < to.end_y; y++)
        memset(self->pixels + y * self->width + to.x, colour, (size_t)(to.end_x - to.x));
}

void draw_fade(tp_refresh *self) {
    draw_waiting(self);
    const uint8_t *darker = colormap_row(self, FADE_SHADE);
    for (uint8_t *at = self->pixels, *end = at + self->width * self->height; at < end; at++)
        *at = darker[*at];
}

static uint8_t raw_pixel(mixer *colours, const tp_raw_image *image, size_t index, uint8_t behind) {
    if (image->format == TP_RAW_INDEXED)
        return image->pixels[index];
    if (image->format == TP_RAW_RGBA)
        return mixer_blend(colours, image->pixels + 4 * index, image->pixels[4 * index + 3],
                           behind);
    uint8_t grey = image->pixels[2 * index];
    return mixer_blend(colours, (uint8_t[]){grey, grey, grey}, image->pixels[2 * index + 1],
                       behind);
}

void draw_raw(tp_refresh *self, tp_rect area, const tp_raw_image *image) {
    if (!self->mixer || image->width < 1 || image->height < 1)
        return;
    if (image->width > INT16_MAX || image->height > INT16_MAX) {
        self->imports->fail(self->host, TP_BAD_INPUT, "a raw image's side is over 32767 pixels");
        return;
    }
    draw_waiting(self);
    bounds to = map_area(self, area, image->width, image->height);
    for (int32_t y = to.y; y < to.end_y; y++) {
        uint8_t *line = self->pixels + y * self->width;
        size_t row = (size_t)self->stamp_rows[y] * (size_t)image->width;
        for (int32_t x = to.x; x < to.end_x; x++)
            line[x] = raw_pixel(self->mixer, image, row + (size_t)self->stamp_columns[x], line[x]);
    }
}
