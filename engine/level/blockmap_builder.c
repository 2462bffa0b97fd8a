/* Builds a blockmap as node builders do: each list is a 0, then the lines that touch the cell. */
#include "level/loader.h"

enum { CELL_BITS = BLOCK_SHIFT - FRACTION_BITS, CELL_SIZE = 1 << CELL_BITS, MARGIN = 8 };
enum { LIST_OVERHEAD = 2 }; /* the leading 0 and the end */

typedef struct builder {
    const blockmap *grid;
    int32_t *cells; /* each one's count of lines, and later where its next line goes */
    int32_t *lines; /* nullptr while counting */
    int32_t entries;
} builder;

/* In whole units from the grid's corner. */
typedef struct place {
    int32_t x, y;
} place;

static place place_of(const blockmap *grid, tp_point point) {
    return (place){point.x / UNIT - grid->x / UNIT, point.y / UNIT - grid->y / UNIT};
}

static void lay_out_grid(blockmap *grid, const tp_map *map) {
    tp_box all = map->lines[0].box;
    for (const tp_line *line = map->lines; line < map->lines + map->line_count; line++)
        all = (tp_box){max_int(all.top, line->box.top), min_int(all.bottom, line->box.bottom),
                       min_int(all.left, line->box.left), max_int(all.right, line->box.right)};
    grid->x = to_fixed(max_int(all.left / UNIT - MARGIN, INT16_MIN));
    grid->y = to_fixed(max_int(all.bottom / UNIT - MARGIN, INT16_MIN));
    place far = place_of(grid, (tp_point){all.right, all.top});
    grid->width = (far.x >> CELL_BITS) + 1;
    grid->height = (far.y >> CELL_BITS) + 1;
}

/* The column in which the line from `low` up to `high` has that y, or comes nearest to it. */
static int32_t column_at(place low, place high, int32_t y) {
    int64_t rise = high.y - low.y, climbed = clamp_int(y, low.y, high.y) - low.y;
    return (int32_t)((low.x * rise + (high.x - low.x) * climbed) / rise) >> CELL_BITS;
}

static void add_line(builder *self, const tp_line *line, int32_t index) {
    bool rising = line->start.y <= line->end.y;
    place low = place_of(self->grid, rising ? line->start : line->end);
    place high = place_of(self->grid, rising ? line->end : line->start);
    for (int32_t row = low.y >> CELL_BITS; row <= high.y >> CELL_BITS; row++) {
        bool flat = low.y == high.y;
        int32_t from = flat ? low.x >> CELL_BITS : column_at(low, high, row * CELL_SIZE);
        int32_t to = flat ? high.x >> CELL_BITS : column_at(low, high, (row + 1) * CELL_SIZE);
        for (int32_t column = min_int(from, to); column <= max_int(from, to); column++) {
            int32_t at = self->cells[row * self->grid->width + column]++;
            if (self->lines)
                self->lines[at] = index;
            else
                self->entries += at == 0 ? 1 + LIST_OVERHEAD : 1;
        }
    }
}

/* The empty cells share the first list. */
static void lay_out_lists(builder *self, int32_t *starts, int32_t cell_count) {
    self->lines[LIST_OVERHEAD - 1] = TP_NONE;
    for (int32_t cell = 0, next = LIST_OVERHEAD; cell < cell_count; cell++) {
        if (self->cells[cell] == 0)
            continue;
        starts[cell] = next;
        next += self->cells[cell] + LIST_OVERHEAD;
        self->lines[next - 1] = TP_NONE;
        self->cells[cell] = starts[cell] + 1;
    }
}

bool build_blockmap(loader *self) {
    const tp_map *map = &self->level->map;
    blockmap *grid = &self->level->blockmap;
    lay_out_grid(grid, map);
    int32_t cell_count = grid->width * grid->height;
    int32_t *starts = loader_array(self, cell_count, sizeof *starts);
    builder build = {grid, starts ? loader_array(self, cell_count, sizeof(int32_t)) : nullptr,
                     nullptr, LIST_OVERHEAD};
    if (!build.cells)
        return false;
    for (int32_t i = 0; i < map->line_count; i++) {
        add_line(&build, &map->lines[i], i);
        if (build.entries > MAX_BLOCKMAP_ENTRIES)
            return REFUSE_RECORD(self, MAP_BLOCKMAP, TP_NONE,
                                 "building one would pass the limit of %d entries",
                                 MAX_BLOCKMAP_ENTRIES);
    }
    build.lines = loader_array(self, build.entries, sizeof(int32_t));
    if (!build.lines)
        return false;
    lay_out_lists(&build, starts, cell_count);
    for (int32_t i = 0; i < map->line_count; i++)
        add_line(&build, &map->lines[i], i);
    zone_free(self->memory, build.cells);
    grid->starts = starts;
    grid->lines = build.lines;
    grid->entry_count = build.entries;
    return true;
}
