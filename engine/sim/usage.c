#include "sim/usage.h"

/* The sizes of a savegame's records, in bytes. */
enum {
    SAVED_HEADER = 50,
    SAVED_PLAYER = 280,
    SAVED_SECTOR = 14,
    SAVED_LINE = 6,
    SAVED_SIDE = 10,
    SAVED_THING = 154,
    SAVED_MARK = 1, /* before each thing or machine, after either list, and at the end */
};

void note_usage_at_line(sim *s, tp_table table, int32_t count, int32_t line) {
    const tp_line *at = line_at(s, line);
    note_usage(s, table, count, at->start.x / 2 + at->end.x / 2, at->start.y / 2 + at->end.y / 2);
}

int32_t count_pressed_buttons(const sim *s) {
    int32_t count = 0;
    for (int32_t i = 0; i < s->world->button_count; i++)
        count += s->buttons[i].countdown != 0;
    return count;
}

/* The original forgets to save flickering lights and stopped lifts. */
static int32_t saved_machine_size(const machine *m) {
    static const uint8_t sizes[] = {
        [MACHINE_DOOR] = 40,  [MACHINE_FLOOR] = 42,  [MACHINE_LIFT] = 56, [MACHINE_CEILING] = 48,
        [MACHINE_FLASH] = 36, [MACHINE_STROBE] = 36, [MACHINE_GLOW] = 28, [MACHINE_FLICKER] = 0,
    };
    return m->kind == MACHINE_LIFT && m->stopped ? 0 : sizes[m->kind];
}

/* Players, things and machines each begin at a multiple of four. */
static int64_t after_saving(int64_t offset, int32_t size) {
    return (offset + 3) / 4 * 4 + size;
}

static int32_t saved_map_size(const tp_map *map) {
    int32_t sides = 0;
    for (int32_t i = 0; i < map->line_count; i++)
        sides += (map->lines[i].sides[0] != TP_NONE) + (map->lines[i].sides[1] != TP_NONE);
    return SAVED_SECTOR * map->sector_count + SAVED_LINE * map->line_count + SAVED_SIDE * sides;
}

int32_t measure_savegame(const sim *s) {
    int64_t size = SAVED_HEADER;
    for (int32_t i = 0; i < TP_MAX_PLAYERS; i++)
        if (s->settings.in_game[i])
            size = after_saving(size, SAVED_PLAYER);
    size += saved_map_size(&s->level.map);

    int32_t turns = s->world->turn_count;
    for (int32_t turn = 0; turn < turns; turn++)
        if (s->order[turn] > 0)
            size = after_saving(size + SAVED_MARK, SAVED_THING);
    size += SAVED_MARK;
    for (int32_t turn = 0; turn < turns; turn++) {
        int32_t entry = s->order[turn];
        int32_t record = entry < 0 ? saved_machine_size(&s->slots[-entry].machine) : 0;
        if (record)
            size = after_saving(size + SAVED_MARK, record);
    }
    size += SAVED_MARK + SAVED_MARK;
    return size < INT32_MAX ? (int32_t)size : INT32_MAX;
}
