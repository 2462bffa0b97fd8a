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

static int32_t first_pixel(int64_t at, int32_t units, int32_t pixels) {
    return at <= 0 ? 0 : at >= units ? pixels : ((int32_t)at * pixels + units - 1) / units;
}

int32_t frame_row(const tp_refresh *self, int32_t screen_y) {
    return first_pixel(screen_y, TP_SCREEN_HEIGHT, self->height);
}

void clear_unpainted(tp_refresh *self) {
    if (self->painted_rows < self->height)
        memset(self->pixels + self->painted_rows * self->width, 0,
               (size_t)(self->height - self->painted_rows) * (size_t)self->width);
    self->painted_rows = self->height;
}

static bounds prepare(tp_refresh *self, tp_rect area) {
    clear_unpainted(self);
    bounds covered = {first_pixel(area.x, TP_SCREEN_WIDTH, self->width),
                      first_pixel((int64_t)area.x + area.width, TP_SCREEN_WIDTH, self->width),
                      first_pixel(area.y, TP_SCREEN_HEIGHT, self->height),
                      first_pixel((int64_t)area.y + area.height, TP_SCREEN_HEIGHT, self->height)};
    return covered.x < covered.end_x && covered.y < covered.end_y ? covered : (bounds){0};
}

/* Finds which of `texels`, spread over the area, each pixel shows. */
static void map_axis(int16_t *out, axis along, int32_t pixel, int32_t end, int32_t texels,
                     bool flipped) {
    int64_t divisor = (int64_t)along.length * along.pixels, step = (int64_t)along.units * texels;
    int64_t at = ((int64_t)pixel * along.units - (int64_t)along.start * along.pixels) * texels;
    int64_t texel = at / divisor, rest = at % divisor, whole = step / divisor,
            part = step % divisor;
    for (; pixel < end; pixel++) {
        out[pixel] = (int16_t)(flipped ? texels - 1 - texel : texel);
        rest += part;
        texel += whole + (rest >= divisor);
        rest -= rest >= divisor ? divisor : 0;
    }
}

static bounds map_area(tp_refresh *self, tp_rect area, int32_t width, int32_t height,
                       int32_t flips) {
    bounds to = prepare(self, area);
    if (to.x == to.end_x)
        return to;
    map_axis(self->stamp_columns, (axis){self->width, TP_SCREEN_WIDTH, area.x, area.width}, to.x,
             to.end_x, width, flips & TP_FLIP_X);
    map_axis(self->stamp_rows, (axis){self->height, TP_SCREEN_HEIGHT, area.y, area.height}, to.y,
             to.end_y, height, flips & TP_FLIP_Y);
    return to;
}

static void stamp_area(tp_refresh *self, tp_rect area, const bitmap *source, int32_t height,
                       int32_t flips) {
    bounds to = map_area(self, area, source->width, height, flips);
    stamp job = {
        source,          to.x, to.end_x, to.y, to.end_y, self->stamp_columns, self->stamp_rows,
        self->unclipped, NULL};
    self->kernels.draw_stamp(self->pixels, self->width, &job);
}

void draw_picture(tp_refresh *self, int32_t x, int32_t y, int32_t picture, int32_t flips) {
    const bitmap *source = picture_bitmap(self, picture);
    if (!source)
        return;
    /* The original draws posts that reach below the picture's height. */
    int32_t height = flips & TP_FLIP_Y ? self->pictures[picture].height : source->height;
    stamp_area(self, (tp_rect){x, y, source->width, height}, source, height, flips);
}

void draw_stretched(tp_refresh *self, tp_rect area, int32_t picture) {
    const bitmap *source = picture_bitmap(self, picture);
    if (source)
        stamp_area(self, area, source, self->pictures[picture].height, 0);
}

/* The tiles line up with the area's corner. */
void draw_tile(tp_refresh *self, tp_rect area, int32_t flat) {
    const flat_texels *texels = cached_flat(self, flat);
    if (!texels)
        return;
    bounds to = prepare(self, area);
    map_area(self, (tp_rect){0, 0, TP_SCREEN_WIDTH, TP_SCREEN_HEIGHT}, TP_SCREEN_WIDTH,
             TP_SCREEN_HEIGHT, 0);
    const int16_t *columns = self->stamp_columns, *rows = self->stamp_rows;
    for (int32_t y = to.y; y < to.end_y; y++) {
        uint8_t *line = self->pixels + y * self->width;
        const uint8_t *row =
            texels->rows[0] + (wrap_sub(rows[y], area.y) & (TP_FLAT_SIZE - 1)) * TP_FLAT_SIZE;
        if (y > to.y && rows[y] == rows[y - 1])
            memcpy(line + to.x, line + to.x - self->width, (size_t)(to.end_x - to.x));
        else
            for (int32_t x = to.x; x < to.end_x; x++)
                line[x] = row[wrap_sub(columns[x], area.x) & (TP_FLAT_SIZE - 1)];
    }
}

void draw_fill(tp_refresh *self, tp_rect area, uint8_t colour) {
    bounds to = prepare(self, area);
    for (int32_t y = to.y; y < to.end_y; y++)
        memset(self->pixels + y * self->width + to.x, colour, (size_t)(to.end_x - to.x));
}

void draw_fade(tp_refresh *self) {
    clear_unpainted(self);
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
    bounds to = map_area(self, area, image->width, image->height, 0);
    for (int32_t y = to.y; y < to.end_y; y++) {
        uint8_t *line = self->pixels + y * self->width;
        size_t row = (size_t)self->stamp_rows[y] * (size_t)image->width;
        for (int32_t x = to.x; x < to.end_x; x++)
            line[x] = raw_pixel(self->mixer, image, row + (size_t)self->stamp_columns[x], line[x]);
    }
}
