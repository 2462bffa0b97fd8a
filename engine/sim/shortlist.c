#include "sim/shortlist.h"

#include "sim/geometry.h"

enum { SQUARE_SIZE = 1 << SQUARE_SHIFT };

typedef struct listing {
    shortlist *list;
    tp_box area;
    int32_t special_count;
} listing;

ALWAYS_INLINE bool list_line(sim *s, int32_t index, void *user) {
    listing *found = user;
    const tp_line *line = line_at(s, index);
    if (!boxes_overlap(&found->area, &line->box))
        return true;
    found->special_count += line->special != 0;
    if (found->list->count == SHORTLIST_LENGTH || found->special_count > TP_ORIGINAL_SPECHITS)
        return false;
    found->list->lines[found->list->count++] = index;
    return true;
}

static tp_fixed square_start(tp_fixed at, tp_fixed origin) {
    return wrap_add(origin, (tp_fixed)(square_of(at, origin) << SQUARE_SHIFT));
}

void make_shortlist(sim *s, shortlist *list, const tp_box *box) {
    const block_grid *grid = &s->lists.grid;
    tp_box area = {square_start(box->top, grid->y), square_start(box->bottom, grid->y),
                   square_start(box->left, grid->x), square_start(box->right, grid->x)};
    bool wraps = max_int(max_int(area.top, area.bottom), max_int(area.left, area.right)) >
                 INT32_MAX - SQUARE_SIZE;
    area.top = wrap_add(area.top, SQUARE_SIZE);
    area.right = wrap_add(area.right, SQUARE_SIZE);
    list->count = 0;
    if (wraps || !visit_lines(s, box, list_line, &(listing){list, area, 0}))
        list->count = TP_NONE;
}
