/* Maps keep monsters and machinery in rooms that nobody sees, and leave their walls unfinished. */
#include "inspect/inspector.h"
#include "level/locator.h"
#include "sim/populate.h"
#include "sim/specials/line_table.h"
#include "sim/specials/sector_effects.h"

#include <stdlib.h>

enum { SOUND_TUNNEL = 16 }; /* a gap no wider or higher is there for monsters to hear through */

typedef struct flood {
    tp_inspector *owner;
    int32_t *queue, count;
} flood;

static void find_moving(tp_inspector *self) {
    const level *place = &self->level;
    for (int32_t i = 0; i < place->map.sector_count; i++)
        self->moving[i] = place->sectors[i].tag || place->sectors[i].special == SECTOR_OPENS_LATER;
    for (int32_t i = 0; i < place->map.line_count; i++) {
        const tp_line *line = &place->map.lines[i];
        if (line->sectors[1] != TP_NONE &&
            line_special_numbered(line->special)->trigger == BY_PUSHING)
            self->moving[line->sectors[1]] = true;
    }
}

bool may_open_to(const tp_inspector *self, const tp_line *line, int32_t height) {
    int32_t front = line->sectors[0], back = line->sectors[1];
    const tp_sector_look *a = &self->level.sector_looks[front],
                         *b = &self->level.sector_looks[back];
    return self->moving[front] || self->moving[back] ||
           min_int(a->ceiling, b->ceiling) / UNIT - max_int(a->floor, b->floor) / UNIT >= height;
}

static void reach(flood *self, int32_t sector) {
    if (!self->owner->reached[sector])
        self->queue[self->count++] = sector;
    self->owner->reached[sector] = true;
}

/* Of a player's starts only the last counts: the others are voodoo dolls. */
static void reach_arrivals(flood *self, const locator *finder) {
    const level *place = &self->owner->level;
    int32_t landing =
        self->owner->def.content->definitions.things[THING_TELEPORT_EXIT].editor_number;
    bool started[TP_MAX_PLAYERS] = {};
    for (int32_t i = place->thing_count - 1; i >= 0; i--) {
        map_thing record = place->things[i];
        bool starts =
            record.type >= 1 && record.type <= TP_MAX_PLAYERS && !started[record.type - 1];
        if (starts)
            started[record.type - 1] = true;
        if (starts || record.type == DEATHMATCH_START || record.type == landing)
            reach(self, locate_sector(finder, (tp_point){to_fixed(record.x), to_fixed(record.y)}));
    }
}

static void reach_neighbours(flood *self, int32_t sector) {
    const level *place = &self->owner->level;
    const level_sector *from = &place->sectors[sector];
    for (int32_t i = 0; i < from->line_count; i++) {
        const tp_line *line = &place->map.lines[place->sector_lines[from->first_line + i]];
        int32_t other = line->sectors[line->sectors[0] == sector];
        bool wide = abs(line->dx / UNIT) + abs(line->dy / UNIT) > SOUND_TUNNEL;
        if (other != TP_NONE && wide && may_open_to(self->owner, line, SOUND_TUNNEL + 1))
            reach(self, other);
    }
}

bool find_reach(tp_inspector *self) {
    size_t sectors = (size_t)self->level.map.sector_count + 1;
    flood water = {self, map_array(self, sectors, sizeof(int32_t)), 0};
    self->moving = water.queue ? map_array(self, 2 * sectors, sizeof(bool)) : nullptr;
    locator finder;
    if (!self->moving || !locator_create(&finder, self->memory, &self->level, self->error))
        return false;
    self->reached = self->moving + sectors;
    find_moving(self);
    reach_arrivals(&water, &finder);
    for (int32_t i = 0; i < water.count; i++)
        reach_neighbours(&water, water.queue[i]);
    return true;
}
