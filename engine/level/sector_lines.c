/* Each sector's lines and blocks, and the REJECT table. */
#include "level/loader.h"

enum { REJECT_PADDING_WORDS = 4 };

/* The original moves only one edge for each point, so a box can miss the first points. */
static void widen(tp_box *box, tp_point point) {
    if (point.x < box->left)
        box->left = point.x;
    else if (point.x > box->right)
        box->right = point.x;
    if (point.y < box->bottom)
        box->bottom = point.y;
    else if (point.y > box->top)
        box->top = point.y;
}

static int32_t block_of(tp_fixed coordinate, tp_fixed origin, tp_fixed reach) {
    return wrap_add(wrap_sub(coordinate, origin), reach) >> BLOCK_SHIFT;
}

static tp_box blocks_around(const level *out, const level_sector *sector) {
    tp_box box = {.top = INT32_MIN, .bottom = INT32_MAX, .left = INT32_MAX, .right = INT32_MIN};
    for (int32_t i = 0; i < sector->line_count; i++) {
        const tp_line *line = &out->map.lines[out->sector_lines[sector->first_line + i]];
        widen(&box, line->start);
        widen(&box, line->end);
    }
    const blockmap *grid = &out->blockmap;
    return (tp_box){
        .top = min_int(block_of(box.top, grid->y, MAX_THING_RADIUS), grid->height - 1),
        .bottom = max_int(block_of(box.bottom, grid->y, -MAX_THING_RADIUS), 0),
        .left = max_int(block_of(box.left, grid->x, -MAX_THING_RADIUS), 0),
        .right = min_int(block_of(box.right, grid->x, MAX_THING_RADIUS), grid->width - 1),
    };
}

static int sectors_touched(const tp_line *line) {
    return line->sectors[1] != TP_NONE && line->sectors[1] != line->sectors[0] ? 2 : 1;
}

/* Counts each sector's lines, and lists them too if there is a list. */
static void gather_lines(level_sector *sectors, const tp_map *map, int32_t *list) {
    for (int32_t i = 0; i < map->line_count; i++) {
        for (int face = 0; face < sectors_touched(&map->lines[i]); face++) {
            level_sector *sector = &sectors[map->lines[i].sectors[face]];
            if (list)
                list[sector->first_line + sector->line_count] = i;
            sector->line_count++;
        }
    }
}

/* Past the end of a short table the original finds the zone header of the sectors' line lists. */
static bool load_reject(loader *self, int32_t listed_lines) {
    level *out = self->level;
    tp_bytes table = out->reject = self->lumps[MAP_REJECT];
    size_t needed = (size_t)(((uint64_t)out->map.sector_count * out->map.sector_count + 7) / 8);
    if (table.size >= needed)
        return true;
    loader_note(self, "reject-overflow", MAP_REJECT, TP_NONE,
                "it has %zu of %zu bytes, and is padded as in the original", table.size, needed);
    const uint32_t padding[REJECT_PADDING_WORDS] = {4 * (uint32_t)listed_lines + 24, 0, 50,
                                                    0x1D4A11};
    uint8_t *padded = loader_array(self, table.size + sizeof padding, 1);
    if (!padded)
        return false;
    if (table.size > 0)
        memcpy(padded, table.data, table.size);
    for (size_t i = 0; i < 4 * COUNT_OF(padding); i++)
        padded[table.size + i] = (uint8_t)(padding[i / 4] >> i % 4 * 8);
    out->reject = (tp_bytes){padded, table.size + sizeof padding};
    return true;
}

bool load_sector_lines(loader *self) {
    level *out = self->level;
    level_sector *first = self->sectors, *end = first + out->map.sector_count;
    gather_lines(first, &out->map, nullptr);
    int32_t total = 0;
    for (level_sector *sector = first; sector < end; sector++) {
        sector->first_line = total;
        total += sector->line_count;
        sector->line_count = 0;
    }
    int32_t *list = loader_array(self, total, sizeof *list);
    if (!list)
        return false;
    gather_lines(first, &out->map, list);
    out->sector_lines = list;
    for (level_sector *sector = first; sector < end; sector++)
        sector->blocks = blocks_around(out, sector);
    return load_reject(self, total);
}
