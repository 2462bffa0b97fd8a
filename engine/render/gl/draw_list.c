#include "render/gl/draw_list.h"

#include "base/fixed.h"

#include <math.h>

enum { PLANE_BITS = 29, LIGHT_BITS = 16, PIXEL = 1 << SUBPIXEL_BITS };

void list_init(draw_list *self, const gl_device *device, size_t texture_budget, int32_t width,
               int32_t height) {
    self->device = device;
    self->height = height;
    self->textures = (texture_cache){.device = device, .budget = texture_budget};
    GLuint layout, buffers[2];
    GL(device, GenVertexArrays(1, &layout));
    GL(device, BindVertexArray(layout));
    GL(device, GenBuffers(2, buffers));
    GL(device, BindBuffer(GL_ARRAY_BUFFER, buffers[0]));
    GL(device, BindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]));
    programs_init(&self->programs, device, width, height);
}

static double larger(double a, double b) {
    return a > b ? a : b;
}

/* No less than the gradient's size at any pixel of the trapezoid. */
static double bound(const gradient *of, const trapezoid *area) {
    double largest = 0;
    for (int32_t side = 0; side < 2; side++) {
        double x = side ? area->right - 1 : area->left;
        largest = larger(largest, fabs(gradient_at(of, x, edge_at(area->top, x))));
        largest = larger(largest, fabs(gradient_at(of, x, edge_at(area->bottom, x))));
    }
    return largest + fabs(of->dx) + fabs(of->dy);
}

/* The power of two that brings a value of this size just under 2^PLANE_BITS. */
static double scale_for(double size) {
    int exponent;
    frexp(size + 0x1p-40, &exponent);
    return ldexp(1, PLANE_BITS - exponent);
}

static uint32_t rounded(double value) {
    return fabs(value) < 0x1p62 ? (uint32_t)(int64_t)(value + copysign(0.5, value)) : 0;
}

/* It is exact at pixel (x, y), so its error grows with the polygon and not with the frame. */
static plane to_plane(const gradient *of, double scale, int32_t x, int32_t y) {
    uint32_t dx = rounded(of->dx * scale), dy = rounded(of->dy * scale);
    uint32_t there = rounded(gradient_at(of, x, y) * scale);
    return (plane){(int32_t)dx, (int32_t)dy,
                   (int32_t)(there - dx * (uint32_t)x - dy * (uint32_t)y)};
}

static shading to_shading(const surface *what, const trapezoid *area) {
    double texel_scale = scale_for(larger(bound(&what->u, area), bound(&what->v, area)));
    double depth_scale = scale_for(bound(&what->w, area));
    int32_t x = (area->left + area->right - 1) / 2;
    int32_t y = (int32_t)((edge_at(area->top, x) + edge_at(area->bottom, x)) / 2);
    return (shading){
        .u = to_plane(&what->u, texel_scale, x, y),
        .u_mask = what->u_mask,
        .v = to_plane(&what->v, texel_scale, x, y),
        .v_mask = what->v_mask,
        .w = to_plane(&what->w, depth_scale, x, y),
        .scale = (float)(depth_scale / texel_scale * (1 << SUBTEXEL_BITS)),
        .light = to_plane(&what->light, 1 << LIGHT_BITS, x, y),
        .rows = what->first_row << 8 | what->last_row,
    };
}

static int32_t to_subpixels(double y) {
    const double limit = VIEWPORT_REACH - 1;
    return (int32_t)(((y > limit ? limit : larger(y, -limit)) + VIEWPORT_REACH) * PIXEL) -
           VIEWPORT_REACH * PIXEL;
}

/* The side passes a subpixel beyond the column's centres, so a steep edge cannot stray far. Top and
 * bottom are rounded outwards: a pixel drawn twice is harmless, and a crack is not. */
static void set_side(vertex pair[2], const trapezoid *area, int32_t column, int32_t outwards) {
    double x = column + (double)outwards / PIXEL;
    pair[0].x = pair[1].x = column * PIXEL + PIXEL / 2 + outwards;
    pair[0].y = to_subpixels(edge_at(area->top, x));
    pair[1].y = max_int(to_subpixels(edge_at(area->bottom, x)) + 1, pair[0].y);
}

static int32_t find_batch(draw_list *self, style kind, gl_texture *texture) {
    for (int32_t i = self->batch_count - 1; i >= self->first_open; i--)
        if (self->batches[i].texture == texture && self->batches[i].style == kind)
            return i;
    if (kind != STYLE_SOLID ||
        (self->batch_count > 0 && self->batches[self->batch_count - 1].style != STYLE_SOLID))
        self->first_open = self->batch_count;
    self->batches[self->batch_count] = (batch){kind, texture, 0};
    return self->batch_count++;
}

/* The pixels that a strip may touch. */
static tp_rect bounds_of(const draw_list *self, strip where) {
    int32_t top = self->height, bottom = 0;
    for (const trapezoid *part = where.parts; part < where.parts + where.count; part++)
        for (int32_t side = 0; side < 2; side++) {
            int32_t x = side ? part->right - 1 : part->left;
            top = min_int(top, (int32_t)edge_at(part->top, x) - 1);
            bottom = max_int(bottom, (int32_t)edge_at(part->bottom, x) + 2);
        }
    top = max_int(top, 0);
    int32_t left = where.parts[0].left, right = where.parts[where.count - 1].right;
    return (tp_rect){left, top, right - left, min_int(bottom, self->height) - top};
}

void list_add(draw_list *self, style kind, gl_texture *texture, const surface *what, strip where) {
    if (!texture || where.count == 0)
        return;
    if (kind == STYLE_SHADOW || kind == STYLE_BLENDED) {
        list_flush(self);
        programs_copy_backdrop(&self->programs, bounds_of(self, where));
    }
    for (int32_t i = 0; i < where.count; i++) {
        if (self->quad_count == LIST_QUADS || self->batch_count == LIST_BATCHES)
            list_flush(self);
        const trapezoid *area = &where.parts[i];
        vertex *corners = self->quads[self->quad_count].corners;
        set_side(corners, area, area->left, -1);
        set_side(corners + 2, area, area->right - 1, 1);
        corners[2].shading = to_shading(what, area); /* both triangles end at this corner */

        int32_t joined = find_batch(self, kind, texture);
        self->batch_of[self->quad_count++] = (uint8_t)joined;
        self->batches[joined].count++;
        self->polygons++;
    }
}

static void sort_into_indices(draw_list *self) {
    static const uint16_t triangles[6] = {0, 1, 2, 1, 3, 2};
    int32_t next[LIST_BATCHES] = {};
    for (int32_t i = 1; i < self->batch_count; i++)
        next[i] = next[i - 1] + self->batches[i - 1].count;
    for (int32_t i = 0; i < self->quad_count; i++) {
        uint16_t *indices = &self->indices[6 * next[self->batch_of[i]]++];
        for (int32_t k = 0; k < 6; k++)
            indices[k] = (uint16_t)(4 * i + triangles[k]);
    }
}

bool list_flush(draw_list *self) {
    if (self->quad_count == 0)
        return true;
    const gl_device *device = self->device;
    const GLsizeiptr quads = self->quad_count;
    sort_into_indices(self);
    GL(device, BufferData(GL_ARRAY_BUFFER, quads * sizeof(quad), self->quads, GL_STREAM_DRAW));
    GL(device, BufferData(GL_ELEMENT_ARRAY_BUFFER, quads * sizeof(uint16_t[6]), self->indices,
                          GL_STREAM_DRAW));
    size_t offset = 0;
    const batch *next = self->batches, *end = next + self->batch_count;
    for (; next < end; next++) {
        if (!textures_bind(&self->textures, next->texture) ||
            !programs_use(&self->programs, next->style))
            break;
        GL(device,
           DrawElements(GL_TRIANGLES, 6 * next->count, GL_UNSIGNED_SHORT, in_buffer(offset)));
        offset += (size_t)next->count * sizeof(uint16_t[6]);
        self->draws++;
    }
    list_discard(self);
    return next == end;
}

void list_discard(draw_list *self) {
    self->quad_count = self->batch_count = self->first_open = 0;
}

uint64_t list_digest_below(const draw_list *self, int32_t row) {
    uint64_t digest = (uint64_t)row + 1;
    for (int32_t i = 0; i < self->quad_count; i++) {
        const quad *next = &self->quads[i];
        if (min_int(next->corners[0].y, next->corners[2].y) < row * PIXEL)
            return 0;
        const batch *with = &self->batches[self->batch_of[i]];
        const uint64_t parts[] = {digest, tp_hash(next, sizeof *next), with->style,
                                  (uintptr_t)with->texture};
        digest = tp_hash(parts, sizeof parts);
    }
    return digest;
}
