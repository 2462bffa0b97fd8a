#include "sim/thing.h"

#include "sim/actions.h"
#include "sim/blocks.h"
#include "sim/populate.h"
#include "sim/sleep.h"
#include "sim/storage.h"

enum { MAX_ACTION_DEPTH = 4000, SPARE_ACTIONS = 20000, ACTIONS_FOR_EACH_THING = 16 };

const frame_def *frame_numbered(sim *s, int32_t number) {
    if (number < 0 || number >= FRAME_COUNT)
        sim_stop(s, "a patch leads to frame %d, but the last is %d", number, FRAME_COUNT - 1);
    return &s->definitions.frames[number];
}

thing *spawn_thing(sim *s, thing_type type, tp_point at, tp_fixed z) {
    const thing_def *def = &s->definitions.things[type];
    thing *t = storage_add_thing(s);
    t->type = (int32_t)type;
    t->frame = def->spawn_frame;
    t->tics = frame_numbered(s, def->spawn_frame)->tics;
    t->x = at.x;
    t->y = at.y;
    t->radius = def->radius;
    t->height = def->height;
    t->flags = def->flags;
    t->health = def->health;
    t->reaction_time = s->settings.skill == SKILL_NIGHTMARE ? 0 : def->reaction_time;
    t->origin = t->player = TP_NONE;
    t->next_look = roll(s) % TP_MAX_PLAYERS;

    link_thing(s, t, locate_sector(&s->locator, at));
    t->floor = s->planes[t->sector].floor;
    t->ceiling = s->planes[t->sector].ceiling;
    t->z = z == ON_FLOOR ? t->floor : z == ON_CEILING ? wrap_sub(t->ceiling, t->height) : z;

    s->world->soul_count += type == THING_LOST_SOUL;
    if (type == THING_TELEPORT_EXIT)
        s->teleport_exit_count = TP_NONE;
    return t;
}

void remove_thing(sim *s, thing *t) {
    queue_item_respawn(s, t);
    unlink_thing(s, t);
    if (is_removed(t))
        return;
    storage_remove_thing(s, t);
    s->world->soul_count -= t->type == THING_LOST_SOUL;
    if (t->type == THING_TELEPORT_EXIT)
        s->teleport_exit_count = TP_NONE;
}

void begin_action(sim *s, int32_t frame) {
    if (++s->frames_entered > SPARE_ACTIONS + ACTIONS_FOR_EACH_THING * s->world->turn_count)
        sim_stop(s, "frame %d is in a loop of frames that take no time", frame);
    if (++s->frame_depth > MAX_ACTION_DEPTH)
        sim_stop(s, "the action of frame %d leads back to itself without taking time", frame);
}

void end_action(sim *s) {
    s->frame_depth--;
}

void enter_frame(sim *s, thing *t, int32_t frame) {
    wake(s, t);
    do {
        if (frame == FRAME_NONE) {
            t->frame = ~shown_frame(t);
            remove_thing(s, t);
            return;
        }
        const frame_def *def = frame_numbered(s, frame);
        t->frame = frame;
        t->tics = def->tics;
        if (def->action != ACTION_NONE || def->tics == 0) {
            begin_action(s, frame);
            run_thing_action(s, t, (action)def->action);
            end_action(s);
        }
        frame = def->next; /* this frame's, even if the action entered another */
    } while (t->tics == 0);
}

void hasten_frame(sim *s, thing *t, int32_t mask) {
    t->tics = max_int(wrap_sub(t->tics, roll(s) & mask), 1);
}

thing *next_thing(const sim *s, int32_t *turn) {
    while (*turn < s->world->turn_count) {
        int32_t entry = s->order[(*turn)++];
        if (entry > 0)
            return thing_in(s, entry);
    }
    return nullptr;
}
