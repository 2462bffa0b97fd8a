/* Things' places in the blockmap and in their sectors' lists. The order in each is behaviour. */
#ifndef SIM_BLOCKS_H
#define SIM_BLOCKS_H

#include "sim/sim.h"

#include <string.h>

void link_thing(sim *s, thing *t, int32_t sector);
void unlink_thing(sim *s, thing *t);
void relink_thing(sim *s, thing *t, tp_point to, int32_t sector);
/* Moves it, but leaves it in the lists of its old place. */
void displace_thing(sim *s, thing *t, tp_point to);
/* For when a linked thing may have become solid; see crowd.h. */
void forget_crowd_of(sim *s, const thing *t);

/* The cells that hold the corners of a box, whether or not they are on the grid. */
static inline tp_box cells_around(const sim *s, const tp_box *box, tp_fixed margin) {
    const block_grid *grid = &s->world->grid;
    return (tp_box){wrap_add(wrap_sub(box->top, grid->y), margin) >> BLOCK_SHIFT,
                    wrap_sub(wrap_sub(box->bottom, grid->y), margin) >> BLOCK_SHIFT,
                    wrap_sub(wrap_sub(box->left, grid->x), margin) >> BLOCK_SHIFT,
                    wrap_add(wrap_sub(box->right, grid->x), margin) >> BLOCK_SHIFT};
}

static inline tp_box on_grid(const sim *s, tp_box cells) {
    return (tp_box){min_int(cells.top, s->lists.grid.height - 1), max_int(cells.bottom, 0),
                    max_int(cells.left, 0), min_int(cells.right, s->lists.grid.width - 1)};
}

/* Until an intercepts overflow overwrites it. */
static inline bool grid_is_intact(const sim *s) {
    return memcmp(&s->world->grid, &s->lists.grid, sizeof(block_grid)) == 0;
}

static inline bool lists_are_sound(const sim *s) {
    return !s->world->tangled && grid_is_intact(s);
}

/* TP_NONE off the grid. An overwritten grid may claim more cells than there are. */
static inline int32_t cell_at(const sim *s, int32_t x, int32_t y) {
    const block_grid *grid = &s->world->grid;
    if ((x | y) < 0 || x >= grid->width || y >= grid->height)
        return TP_NONE;
    int64_t cell = (int64_t)y * grid->width + x;
    return cell < s->lists.cell_count ? (int32_t)cell : TP_NONE;
}

static inline int32_t cell_of(const sim *s, const thing *t) {
    const block_grid *grid = &s->world->grid;
    return cell_at(s, wrap_sub(t->x, grid->x) >> BLOCK_SHIFT,
                   wrap_sub(t->y, grid->y) >> BLOCK_SHIFT);
}

/* The cell's lines, ending in TP_NONE. */
static inline const int32_t *lines_in_cell(const sim *s, int32_t cell) {
    return s->level.blockmap.lines + s->level.blockmap.starts[cell];
}

/* Returns false to stop. */
typedef bool thing_visitor(sim *s, thing *t, void *user);

/* A thing that moves or goes during its visit leads on to whatever it then links to. */
ALWAYS_INLINE bool visit_cell(sim *s, int32_t cell, thing_visitor *visit, void *user) {
    if (cell == TP_NONE)
        return true;
    int32_t patience = 2 * s->capacity;
    for (slot_id id = s->cells[cell]; id; id = thing_in(s, id)->block_next) {
        if (!visit(s, thing_in(s, id), user))
            return false;
        if (--patience == 0)
            sim_stop(s, "the things in a blockmap cell link in a circle, and the original hangs");
    }
    return true;
}

/* Column by column, from the south west. */
ALWAYS_INLINE bool visit_cells(sim *s, tp_box cells, thing_visitor *visit, void *user) {
    for (int32_t x = cells.left; x <= cells.right; x++)
        for (int32_t y = cells.bottom; y <= cells.top; y++)
            if (!visit_cell(s, cell_at(s, x, y), visit, user))
                return false;
    return true;
}

typedef bool line_visitor(sim *s, int32_t line, void *user);

/* The lines in the cells under a box, in the same order. Each is visited once, which matters when
 * an overflow changes the box half way. */
ALWAYS_INLINE bool visit_lines(sim *s, const tp_box *box, line_visitor *visit, void *user) {
    tp_box cells = cells_around(s, box, 0);
    uint64_t mark = ++s->mark;
    for (int32_t x = cells.left; x <= cells.right; x++) {
        for (int32_t y = cells.bottom; y <= cells.top; y++) {
            int32_t cell = cell_at(s, x, y);
            if (cell == TP_NONE)
                continue;
            for (const int32_t *line = lines_in_cell(s, cell); *line != TP_NONE; line++) {
                if (s->line_marks[*line] == mark)
                    continue;
                s->line_marks[*line] = mark;
                if (!visit(s, *line, user))
                    return false;
            }
        }
    }
    return true;
}

#endif
