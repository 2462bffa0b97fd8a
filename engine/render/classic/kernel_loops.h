/* The loops that every set of kernels shares, compiled once for each. The file that includes this
 * defines KERNEL (its functions' attributes), LANES, the vector type `lanes`, and lanes_min,
 * lanes_max, lanes_look_up, lanes_all_zero, draw_column, draw_span, draw_stamp and transpose_tile.
 */
#include "render/original.h"

#include <string.h>

typedef uint32_t wrapping_lanes __attribute__((vector_size(4 * LANES)));
typedef int16_t short_lanes __attribute__((vector_size(2 * LANES)));

KERNEL lanes all(int32_t value) {
    return (lanes){} + value;
}

KERNEL lanes lane_numbers(void) {
    lanes index = {};
    for (int32_t lane = 0; lane < LANES; lane++)
        index[lane] = lane;
    return index;
}

KERNEL lanes load_shorts(const int16_t *from) {
    short_lanes values;
    memcpy(&values, from, sizeof values);
    return __builtin_convertvector(values, lanes);
}

KERNEL void store_shorts(int16_t *to, lanes values) {
    short_lanes narrow = __builtin_convertvector(values, short_lanes);
    memcpy(to, &narrow, sizeof narrow);
}

KERNEL void store_shorts_where(int16_t *to, lanes values, lanes wanted) {
    store_shorts(to, (values & wanted) | (load_shorts(to) & ~wanted));
}

KERNEL wrapping_lanes ramp_at(ramp line, lanes index) {
    wrapping_lanes i = (wrapping_lanes)index;
    return (uint32_t)line.start + i * (uint32_t)line.step + (i * (uint32_t)line.fraction >> 16);
}

/* The first row that is not above an edge, and the first that is below it. */
KERNEL lanes row_from(ramp edge, lanes index, int32_t bits) {
    return (lanes)(ramp_at(edge, index) + ((1u << bits) - 1)) >> bits;
}

KERNEL lanes row_after(ramp edge, lanes index, int32_t bits) {
    return ((lanes)ramp_at(edge, index) >> bits) + 1;
}

KERNEL wrapping_lanes lanes_fixed_mul(lanes a, tp_fixed b) {
    uint32_t high = (uint32_t)(b >> 16), low = (uint32_t)b & 0xFFFF;
    wrapping_lanes whole = (wrapping_lanes)a;
    return whole * high + (wrapping_lanes)(a >> 16) * low + ((whole & 0xFFFF) * low >> 16);
}

KERNEL void texture_columns(const wall_sweep *sweep, int32_t i, lanes index) {
    wrapping_lanes angles;
    memcpy(&angles, sweep->angles + i, sizeof angles);
    lanes fine = (lanes)((angles + sweep->facing) >> FINE_SHIFT);
    wrapping_lanes along =
        lanes_fixed_mul(lanes_look_up(sweep->screen->tangents, fine), sweep->distance);
    store_shorts(sweep->columns.sources + i, (lanes)((uint32_t)sweep->offset - along) >> 16);

    /* The lanes past the wall's end may hold any scale. A double holds the quotient exactly
     * enough to round it down. */
    lanes scale = lanes_max((lanes)ramp_at(sweep->scale, index), all(256));
    int32_t scales[LANES], steps[LANES];
    memcpy(scales, &scale, sizeof scales);
#pragma GCC unroll 1
    for (int32_t lane = 0; lane < LANES; lane++)
        steps[lane] = (int32_t)((double)UINT32_MAX / scales[lane]);
    memcpy(sweep->columns.steps + i, steps, sizeof steps);

    lanes fade = (lanes)((wrapping_lanes)(scale >> 4) * (uint32_t)sweep->screen->fade_rate >> 21);
    lanes shade = sweep->light.base - lanes_min(fade, all(NEAREST_FADE));
    store_shorts(sweep->columns.shades + i, lanes_min(lanes_max(shade, all(sweep->light.brightest)),
                                                      all(sweep->light.darkest)));
}

typedef struct sweep_pass {
    int32_t i;
    lanes inside, height, strayed;
} sweep_pass;

/* The original keeps openings in 16 bits, so one that closes far off the screen can wrap round. */
KERNEL void keep_on_screen(sweep_pass *pass, lanes *top, lanes *end) {
    pass->strayed |= pass->inside & (*top < *end) & ((*top < 0) | (*end > pass->height));
    *top = lanes_min(lanes_max(*top, all(0)), pass->height);
    *end = lanes_min(lanes_max(*end, all(0)), pass->height);
}

KERNEL void mark_plane(sweep_pass *pass, extents plane, lanes top, lanes end) {
    keep_on_screen(pass, &top, &end);
    lanes seen = pass->inside & (top < end);
    store_shorts_where(plane.top + pass->i, top, seen);
    store_shorts_where(plane.end + pass->i, end, seen);
}

KERNEL void mark_tier(sweep_pass *pass, extents rows, lanes top, lanes end) {
    keep_on_screen(pass, &top, &end);
    store_shorts(rows.top + pass->i, top);
    store_shorts(rows.end + pass->i, end);
}

KERNEL void narrow_opening(const wall_sweep *sweep, sweep_pass *pass, lanes index) {
    int32_t bits = sweep->screen->row_bits, limit = sweep->screen->row_limit;
    lanes top = load_shorts(sweep->open.top + pass->i),
          end = load_shorts(sweep->open.end + pass->i);
    lanes wall_top = lanes_max(row_from(sweep->ceiling, index, bits), top);
    lanes wall_end = lanes_min(row_after(sweep->floor, index, bits), end);
    lanes new_top = top, new_end = end;
    if (sweep->ceiling_plane.top) {
        mark_plane(pass, sweep->ceiling_plane, top, lanes_min(wall_top, end));
        new_top = wall_top;
    }
    if (sweep->floor_plane.top) {
        mark_plane(pass, sweep->floor_plane, lanes_max(wall_end, top), end);
        new_end = wall_end;
    }
    if (sweep->middle.top) {
        mark_tier(pass, sweep->middle, wall_top, wall_end);
        return; /* nothing is drawn behind it */
    }
    if (sweep->upper.top) {
        lanes edge = lanes_min(row_after(sweep->back_ceiling, index, bits), end);
        mark_tier(pass, sweep->upper, wall_top, edge);
        new_top = lanes_max(edge, wall_top);
    }
    if (sweep->lower.top) {
        lanes edge = lanes_max(row_from(sweep->back_floor, index, bits), new_top);
        mark_tier(pass, sweep->lower, edge, wall_end);
        new_end = lanes_min(edge, wall_end);
    }
    store_shorts_where(sweep->open.top + pass->i, lanes_min(new_top, all(limit)), pass->inside);
    store_shorts_where(sweep->open.end + pass->i, lanes_max(new_end, all(-limit)), pass->inside);
}

KERNEL bool sweep_wall(const wall_sweep *restrict sweep) {
    sweep_pass pass = {.height = all(sweep->screen->height)};
    lanes index = lane_numbers();
    for (; pass.i < sweep->count; pass.i += LANES, index += LANES) {
        pass.inside = index < sweep->count;
        narrow_opening(sweep, &pass, index);
        if (sweep->columns.steps)
            texture_columns(sweep, pass.i, index);
    }
    return lanes_all_zero(pass.strayed);
}

KERNEL void merge_silhouettes(int16_t *out, int32_t x, int32_t end_x, const silhouette *edges,
                              int32_t count, int32_t unset, int32_t otherwise) {
    for (; x < end_x; x += LANES) {
        lanes merged = all(otherwise);
        for (int32_t i = count - 1; i >= 0; i--) {
            int32_t first = clamp_int(x - edges[i].x, -LANES, edges[i].count);
            lanes rows = load_shorts(edges[i].rows + first);
            lanes taken = ((wrapping_lanes)(lane_numbers() + first) < (uint32_t)edges[i].count) &
                          (rows != unset);
            merged = (rows & taken) | (merged & ~taken);
        }
        store_shorts(out + x, merged);
    }
}

KERNEL void draw_tier(const strip *restrict to, const tier *restrict part) {
    const uint8_t *texels = part->texture->texels;
    const uint32_t *starts = part->texture->columns;
    int32_t first = max_int(part->x, to->x), last = min_int(part->end_x, to->end_x) - 1;
    uint8_t *column = to->pixels + (first - to->x) * to->pitch;
    for (int32_t i = first - part->x; i <= last - part->x; i++, column += to->pitch) {
        int32_t top = part->rows.top[i], count = part->rows.end[i] - top;
        if (count <= 0)
            continue;
        uint32_t step = (uint32_t)part->columns.steps[i];
        draw_column(column + top, count,
                    texels + starts[part->columns.sources[i] & part->column_mask],
                    to->colormaps + part->columns.shades[i] * COLORMAP_SIZE,
                    (uint32_t)part->eye_texel + (uint32_t)(top - to->horizon) * step, step);
    }
}

/* The last tile in each direction overlaps the one before it. */
KERNEL void transpose(uint8_t *to, int32_t to_pitch, const uint8_t *from, int32_t from_pitch,
                      int32_t rows, int32_t columns) {
    for (int32_t down = 0; down < rows; down += TILE_ROWS) {
        for (int32_t across = 0; across < columns; across += TILE_COLUMNS) {
            int32_t row = min_int(down, rows - TILE_ROWS);
            int32_t column = min_int(across, columns - TILE_COLUMNS);
            transpose_tile(to + column * to_pitch + row, to_pitch, from + row * from_pitch + column,
                           from_pitch);
        }
    }
}

static kernels this_set(void) {
    return (kernels){sweep_wall, merge_silhouettes, draw_tier, draw_column,
                     draw_span,  draw_stamp,        transpose};
}
