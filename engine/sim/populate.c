#include "sim/populate.h"

#include "sim/geometry.h"
#include "sim/move.h"
#include "sim/starts.h"
#include "sim/thing.h"

enum {
    OPTION_AMBUSH = 8,
    OPTION_NETGAME_ONLY = 16,
    ITEM_RESPAWN_TICS = 30 * TP_TICS_PER_SECOND,
    CORPSE_TICS = 12 * TP_TICS_PER_SECOND,
    RESPAWN_DAZE = 18,
};

/* A thing that the map did not place comes back at (0, 0). */
static map_thing record_of(const sim *s, int32_t origin) {
    return origin == TP_NONE ? (map_thing){} : s->level.things[origin];
}

static tp_point place_of(map_thing record) {
    return (tp_point){to_fixed(record.x), to_fixed(record.y)};
}

int32_t type_with_editor_number(const definitions *defs, int32_t number) {
    for (int32_t type = 1; type < THING_TYPE_COUNT; type++)
        if (defs->things[type].editor_number == number)
            return type;
    return 0;
}

static thing *spawn_at_origin(sim *s, int32_t type, int32_t origin) {
    map_thing record = record_of(s, origin);
    bool hangs = s->definitions.things[type].flags & FLAG_HANGS;
    thing *t = spawn_thing(s, (thing_type)type, place_of(record), hangs ? ON_CEILING : ON_FLOOR);
    t->origin = origin;
    t->angle = facing(record.angle);
    return t;
}

static void restore_ambush(const sim *s, thing *t) {
    if (record_of(s, t->origin).options & OPTION_AMBUSH)
        t->flags |= FLAG_AMBUSH;
}

static bool is_in_this_game(const sim *s, map_thing record) {
    int32_t skill_bit = 1 << (clamp_int(s->settings.skill, SKILL_EASY, SKILL_HARD) - SKILL_EASY);
    return (record.options & skill_bit) && (s->netgame || !(record.options & OPTION_NETGAME_ONLY));
}

static void place_thing(sim *s, int32_t origin) {
    map_thing record = s->level.things[origin];
    int32_t type = type_with_editor_number(&s->definitions, record.type);
    if (!type) {
        sim_report(s, "unknown-thing", "thing %d has the unknown type %d, which stops the original",
                   origin, record.type);
        return;
    }
    int32_t flags = s->definitions.things[type].flags;
    if ((s->settings.deathmatch && (flags & FLAG_NOT_IN_DEATHMATCH)) ||
        (s->settings.no_monsters && (type == THING_LOST_SOUL || (flags & FLAG_COUNTS_AS_KILL))))
        return;
    thing *t = spawn_at_origin(s, type, origin);
    if (t->tics > 0)
        t->tics = roll_die(s, t->tics);
    restore_ambush(s, t);
    s->world->kills += (flags & FLAG_COUNTS_AS_KILL) != 0;
    s->world->items += (flags & FLAG_COUNTS_AS_ITEM) != 0;
}

bool is_doom2_monster(int32_t number) {
    return (number >= 64 && number <= 69) || number == 71 || number == 84 || number == 88 ||
           number == 89;
}

void populate_level(sim *s) {
    for (int32_t i = 0; i < s->level.thing_count; i++) {
        map_thing record = s->level.things[i];
        if (s->edition != TP_EDITION_COMMERCIAL && is_doom2_monster(record.type)) {
            sim_report(s, "doom2-monster",
                       "thing %d is a Doom II monster, so neither it nor any later thing appears",
                       i);
            return;
        }
        if (record.type <= 0)
            sim_report(s, "ignored-thing", "thing %d has type %d, and is ignored", i, record.type);
        else if (record.type <= TP_MAX_PLAYERS || record.type == DEATHMATCH_START)
            add_start(s, i);
        else if (is_in_this_game(s, record))
            place_thing(s, i);
    }
}

void queue_item_respawn(sim *s, const thing *t) {
    world *w = s->world;
    if (s->settings.deathmatch != 2 || (t->flags & (FLAG_PICKUP | FLAG_DROPPED)) != FLAG_PICKUP ||
        t->type == THING_INVULNERABILITY || t->type == THING_INVISIBILITY)
        return;
    w->taken_items[w->item_head] = (struct taken_item){t->origin, w->time};
    w->item_head = (w->item_head + 1) % ITEM_QUEUE_SIZE;
    if (w->item_head == w->item_tail)
        w->item_tail = (w->item_tail + 1) % ITEM_QUEUE_SIZE;
}

void respawn_items(sim *s) {
    world *w = s->world;
    struct taken_item oldest = w->taken_items[w->item_tail];
    if (w->item_head == w->item_tail || w->time - oldest.time < ITEM_RESPAWN_TICS)
        return;
    w->item_tail = (w->item_tail + 1) % ITEM_QUEUE_SIZE;
    map_thing record = record_of(s, oldest.origin);
    int32_t type = type_with_editor_number(&s->definitions, record.type);
    if (!type)
        sim_stop(s, "an item that the map did not place is due to respawn");
    spawn_thing(s, THING_ITEM_FOG, place_of(record), ON_FLOOR);
    spawn_at_origin(s, type, oldest.origin);
}

void tick_corpse(sim *s, thing *corpse) {
    if (++corpse->steps < CORPSE_TICS || s->world->time % 32 != 0 || roll(s) > 4)
        return;
    tp_point home = place_of(record_of(s, corpse->origin));
    if (!test_position(s, corpse, home))
        return;
    spawn_thing(s, THING_TELEPORT_FOG, position_of(corpse), s->planes[corpse->sector].floor);
    spawn_thing(s, THING_TELEPORT_FOG, home, ON_FLOOR);
    thing *reborn = spawn_at_origin(s, corpse->type, corpse->origin);
    restore_ambush(s, reborn);
    reborn->reaction_time = RESPAWN_DAZE;
    remove_thing(s, corpse);
}
