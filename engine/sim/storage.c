#include "sim/storage.h"

#include "sim/crowd.h"
#include "sim/remains.h"
#include "sim/sleep.h"

#include <string.h>

/* A tic may add as many things and machines as there are, or SPARE_SLOTS if that is more. Slots
 * that are never used are never touched, so they take no real memory. */
enum { SPARE_SLOTS = 4096, MAX_SLOTS = 1 << 21, TIDY_BATCH = 64 };

typedef struct layout {
    size_t planes, sectors, sides, specials, cells, buttons, spots, order, slots, end;
} layout;

static size_t sleepers_size(size_t capacity) {
    return sizeof(sleepers) * (capacity / TURNS_PER_WORD + 1);
}

static layout layout_for(const sim *s, size_t capacity) {
    const tp_map *map = &s->level.map;
    layout at = {.planes = sizeof(world)};
    at.sectors = at.planes + sizeof(tp_sector_look) * ((size_t)map->sector_count + 1);
    at.sides = at.sectors + sizeof(sector_state) * ((size_t)map->sector_count + 1);
    at.specials = at.sides + sizeof(tp_side_look) * (size_t)map->side_count;
    at.cells = at.specials + sizeof(int32_t) * (size_t)map->line_count;
    at.buttons = at.cells + sizeof(slot_id) * (size_t)s->lists.cell_count;
    at.spots = at.buttons + sizeof(button) * (size_t)s->lists.special_line_count;
    at.order = at.spots + sizeof(slot_id) * (size_t)s->lists.spot_count;
    at.slots = at.order + sizeof(int32_t) * capacity;
    at.end = at.slots + CACHE_LINE + sizeof(slot) * capacity + sleepers_size(capacity);
    return at;
}

static void wake_all(sim *s) {
    memset(s->sleepers, 0, sleepers_size((size_t)s->capacity));
    s->counted_turns = 0;
}

/* The bytes from the head to the end of the thinking order. */
static size_t front_size(const sim *s, const world *w) {
    return layout_for(s, 0).order + sizeof(int32_t) * (size_t)w->turn_count;
}

static int32_t slots_wanted(int32_t used) {
    return used + max_int(used, SPARE_SLOTS);
}

/* Points the simulation at a new, unfilled block. The caller frees the old one. */
static void adopt_block(sim *s, int32_t used) {
    if (used > MAX_SLOTS)
        sim_stop(s, "there are more than %d things", MAX_SLOTS);
    int32_t capacity = slots_wanted(used) / 2 * 3;
    layout at = layout_for(s, (size_t)capacity);
    char *block = zone_reserve(s->memory, at.end, TP_TAG_LEVEL, s->error);
    if (!block)
        sim_escape(s);
    s->world = (void *)block;
    s->planes = (void *)(block + at.planes);
    s->sectors = (void *)(block + at.sectors);
    s->sides = (void *)(block + at.sides);
    s->specials = (void *)(block + at.specials);
    s->cells = (void *)(block + at.cells);
    s->buttons = (void *)(block + at.buttons);
    s->spots = (void *)(block + at.spots);
    s->order = (void *)(block + at.order);
    s->slots = line_aligned(block + at.slots);
    s->sleepers = (void *)(s->slots + capacity);
    s->capacity = capacity;
}

void storage_create(sim *s) {
    adopt_block(s, s->level.thing_count + s->level.map.sector_count);
    memset(s->world, 0, layout_for(s, 0).order);
    s->slots[0].thing = (thing){.tics = -1, .player = TP_NONE, .origin = TP_NONE};
    s->world->slot_count = 1;
    forget_crowds(s);
    wake_all(s);
}

static int32_t used_slots(const world *w) {
    return max_int(w->slot_count, w->turn_count);
}

static void load_block(sim *s, const world *head, const void *front, const void *slots) {
    world *old = s->world;
    if (slots_wanted(used_slots(head)) > s->capacity)
        adopt_block(s, used_slots(head));
    memcpy(s->world, front, front_size(s, head));
    memcpy(s->slots, slots, sizeof(slot) * (size_t)head->slot_count);
    wake_all(s);
    if (old != s->world)
        zone_free(s->memory, old);
}

static slot_id take_slot(sim *s) {
    world *w = s->world;
    if (used_slots(w) == s->capacity)
        sim_stop(s, "one tic spawned more than %d things", SPARE_SLOTS);
    slot_id id = w->first_free;
    if (id)
        w->first_free = s->slots[id].next_free;
    else
        id = w->slot_count++;
    s->slots[id].thing = (thing){};
    return id;
}

static void free_slot(sim *s, slot_id id) {
    s->slots[id].thing.turn = 0; /* so that it is not taken for a removed thing again */
    s->slots[id].next_free = s->world->first_free;
    s->world->first_free = id;
}

static int32_t join_order(sim *s, int32_t entry) {
    s->order[s->world->turn_count] = entry;
    return s->world->turn_count++;
}

static void leave_order(sim *s, int32_t turn) {
    s->order[turn] = 0;
    s->world->vacant_turns++;
}

thing *storage_add_thing(sim *s) {
    slot_id id = take_slot(s);
    thing *t = thing_in(s, id);
    t->turn = join_order(s, id);
    t->serial = s->world->last_serial = wrap_add(s->world->last_serial, 1);
    return t;
}

machine *storage_add_machine(sim *s) {
    slot_id id = take_slot(s);
    s->slots[id].machine.turn = join_order(s, -id);
    return &s->slots[id].machine;
}

void storage_remove_thing(sim *s, thing *t) {
    wake(s, t);
    leave_order(s, t->turn);
    t->turn = TP_NONE;
    s->world->removed_count++;
}

void storage_remove_machine(sim *s, machine *m) {
    leave_order(s, m->turn);
    free_slot(s, id_of(s, m));
}

static void free_forgotten_things(sim *s) {
    remains kept = find_remains(s);
    for (slot_id id = s->world->slot_count - 1; id > 0; id--)
        if (is_removed(thing_in(s, id)))
            free_slot(s, id);
    while (take_remains(&kept))
        continue;
    s->world->removed_count = 0;
}

static void close_up_order(sim *s) {
    world *w = s->world;
    int32_t kept = 0;
    for (int32_t turn = 0; turn < w->turn_count; turn++) {
        int32_t entry = s->order[turn];
        if (entry > 0)
            thing_in(s, entry)->turn = kept;
        else if (entry < 0)
            s->slots[-entry].machine.turn = kept;
        s->order[kept] = entry;
        kept += entry != 0;
    }
    w->turn_count = kept;
    w->vacant_turns = 0;
    wake_all(s);
}

void storage_tidy(sim *s) {
    world *w = s->world;
    if (w->vacant_turns > TIDY_BATCH / 2 + w->turn_count / 32)
        close_up_order(s);
    if (w->removed_count > TIDY_BATCH + w->turn_count / 8)
        free_forgotten_things(s);
    if (slots_wanted(used_slots(w)) > s->capacity)
        load_block(s, w, w, s->slots);
}

static size_t copy_size(const sim *s, const world *w) {
    return front_size(s, w) + sizeof(slot) * (size_t)w->slot_count;
}

size_t storage_copy_size(const sim *s) {
    return copy_size(s, s->world);
}

void storage_copy_out(const sim *s, uint8_t *copy) {
    size_t front = front_size(s, s->world);
    memcpy(copy, s->world, front);
    memcpy(copy + front, s->slots, sizeof(slot) * (size_t)s->world->slot_count);
}

void storage_copy_in(sim *s, tp_bytes copy) {
    world head;
    memcpy(&head, copy.data, sizeof head);
    if (copy.size != copy_size(s, &head))
        sim_stop(s, "the snapshot is cut short, or was made with other content");
    load_block(s, &head, copy.data, copy.data + front_size(s, &head));
    forget_crowds(s);
    s->teleport_exit_count = TP_NONE;
}
