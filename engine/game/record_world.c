#include "game/recorder.h"

/* clang-format off */
#define LEVEL_FIELDS(F) F(time, w->time) F(kills, w->kills) F(items, w->items) F(secrets, w->secrets)
#define SECTOR_FIELDS(F) \
    F(floor, look->floor) F(ceiling, look->ceiling) F(light, look->light) \
    F(special, sector->special)
#define LINE_FIELDS(F) F(index, line) F(special, s->specials[line])

#define LEVEL_DETAILS(F) \
    F(grid_x, w->grid.x) F(grid_y, w->grid.y) F(grid_width, w->grid.width) \
    F(grid_height, w->grid.height) F(bodies, w->body_count) F(next_spot, w->next_spot)
#define SECTOR_DETAILS(F) \
    SECTOR_FIELDS(F) F(floor_flat, look->floor_flat) F(ceiling_flat, look->ceiling_flat) \
    F(heard, serial_of(s, sector->heard)) F(first_thing, serial_of(s, sector->first_thing))
#define LINE_DETAILS(F) \
    LINE_FIELDS(F) F(x_offset, side->x_offset) F(upper, side->upper) F(middle, side->middle) \
    F(lower, side->lower)
#define MACHINE_FIELDS(F) \
    F(kind, m->kind) F(mode, m->mode) F(sector, m->sector) F(direction, m->direction) \
    F(speed, m->speed) F(low, m->low) F(high, m->high) F(wait, m->wait) \
    F(countdown, m->countdown) F(crush, m->crush) F(stopped, m->stopped) \
    F(unlisted, m->unlisted) F(flat, m->flat) F(special, m->special) \
    F(holds_sector, s->sectors[m->sector].mover == -entry) F(things_before, things_before)
#define BUTTON_FIELDS(F) \
    F(line, b->line) F(countdown, b->countdown) F(part, b->part) F(texture, b->texture)
#define BODY_FIELDS(F) F(thing, serial_of(s, w->bodies[i]))
#define SPOT_FIELDS(F) F(thing, serial_of(s, s->spots[i]))
#define ITEM_FIELDS(F) F(origin, w->taken_items[i].origin) F(time, w->taken_items[i].time)
/* clang-format on */

ALWAYS_INLINE void record_map(recorder *r, const sim *s) {
    for (int32_t i = 0, count = s->level.map.sector_count; i < count; i++) {
        const tp_sector_look *look = &s->planes[i];
        const sector_state *sector = &s->sectors[i];
        if (r->golden)
            RECORD(r, "sector", i, SECTOR_DETAILS);
        else
            RECORD(r, "sector", i, SECTOR_FIELDS);
    }
    /* Only a line that began with a special can change. */
    for (int32_t i = 0, count = s->lists.special_line_count; i < count; i++) {
        int32_t line = s->lists.special_lines[i];
        const tp_side_look *side = &s->sides[line_at(s, line)->sides[0]];
        if (r->golden)
            RECORD(r, "line", line, LINE_DETAILS);
        else if (s->specials[line])
            RECORD(r, "line", line, LINE_FIELDS);
    }
}

ALWAYS_INLINE void record_machines(recorder *r, const sim *s) {
    int32_t index = 0, things_before = 0;
    for (int32_t turn = 0, count = s->world->turn_count; turn < count; turn++) {
        int32_t entry = s->order[turn];
        things_before += entry > 0;
        if (entry >= 0)
            continue;
        const machine *m = &s->slots[-entry].machine;
        RECORD(r, "machine", index++, MACHINE_FIELDS);
    }
}

static void record_queues(recorder *r, const sim *s) {
    const world *w = s->world;
    for (int32_t i = 0; i < w->button_count; i++) {
        const button *b = &s->buttons[i];
        if (b->countdown)
            RECORD(r, "button", i, BUTTON_FIELDS);
    }
    for (int32_t i = 0; i < min_int(w->body_count, KEPT_BODIES); i++)
        RECORD(r, "body", i, BODY_FIELDS);
    for (int32_t i = 0; i < w->spot_count; i++)
        RECORD(r, "spawn-spot", i, SPOT_FIELDS);
    for (int32_t i = w->item_tail; i != w->item_head; i = (i + 1) % ITEM_QUEUE_SIZE)
        RECORD(r, "taken-item", i, ITEM_FIELDS);
}

void record_world(recorder *r, tp_game *game) {
    const sim *s = &game->sim;
    const world *w = s->world;
    RECORD(r, "level", 0, LEVEL_FIELDS);
    RECORD_QUICKLY(record_map, r, s);
    if (!r->golden)
        return;
    RECORD(r, "level-details", 0, LEVEL_DETAILS);
    RECORD_QUICKLY(record_machines, r, s);
    record_queues(r, s);
}
