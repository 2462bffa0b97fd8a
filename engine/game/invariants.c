/* What must hold of the world between any two tics. */
#include "game/work.h"
#include "sim/blocks.h"
#include "sim/crowd.h"
#include "sim/sleep.h"

/* What a slot has been found to be. */
enum { IS_FREE = 1, IS_MACHINE = 2, IS_THING = 4, IS_REMOVED = 8, IN_SECTOR = 16, IN_CELL = 32 };

typedef struct audit {
    const sim *sim;
    uint8_t *found; /* for each slot */
    tp_error *error;
} audit;

#define BROKEN(self, ...) (error_set((self)->error, TP_INTERNAL_FAULT, __VA_ARGS__), false)

static bool is_a(const audit *self, slot_id id, int kinds) {
    return id > 0 && id < self->sim->world->slot_count && (self->found[id] & kinds);
}

static bool claim_slot(audit *self, slot_id id, int kind) {
    if (id <= 0 || id >= self->sim->world->slot_count || self->found[id])
        return BROKEN(self, "slot %d is out of range, or has two uses", id);
    self->found[id] = (uint8_t)kind;
    return true;
}

static bool check_slots(audit *self) {
    const sim *s = self->sim;
    for (slot_id id = s->world->first_free; id; id = s->slots[id].next_free)
        if (!claim_slot(self, id, IS_FREE))
            return false;
    for (int32_t turn = 0; turn < s->world->turn_count; turn++) {
        slot_id id = wrap_abs(s->order[turn]);
        bool is_machine = s->order[turn] < 0;
        if (id && !claim_slot(self, id, is_machine ? IS_MACHINE : IS_THING))
            return false;
        if (id && (is_machine ? s->slots[id].machine.turn : thing_in(s, id)->turn) != turn)
            return BROKEN(self, "slot %d does not know that its turn is %d", id, turn);
    }
    for (slot_id id = 1; id < s->world->slot_count; id++) {
        if (!self->found[id] && !is_removed(thing_in(s, id)))
            return BROKEN(self, "slot %d is neither free nor in use", id);
        self->found[id] = self->found[id] ? self->found[id] : IS_REMOVED;
    }
    return true;
}

static bool check_reference(audit *self, slot_id id, const char *holder, int32_t number) {
    return !id || is_a(self, id, IS_THING | IS_REMOVED) ||
           BROKEN(self, "%s %d refers to slot %d, which holds no thing", holder, number, id);
}

static bool check_things(audit *self) {
    const sim *s = self->sim;
    int32_t souls = 0;
    for (slot_id id = 1; id < s->world->slot_count; id++) {
        const thing *t = thing_in(s, id);
        if (!is_a(self, id, IS_THING))
            continue;
        const slot_id held[] = {t->target,         t->tracer,      t->block_next,
                                t->block_previous, t->sector_next, t->sector_previous};
        for (size_t i = 0; i < COUNT_OF(held); i++)
            if (!check_reference(self, held[i], "thing", t->serial))
                return false;
        if (t->sector < 0 || t->sector >= s->level.map.sector_count)
            return BROKEN(self, "thing %d is in no sector", t->serial);
        const sleepers *word = sleepers_at(s, t->turn);
        if ((word->asleep & sleep_bit(t->turn)) &&
            !(word->counting & sleep_bit(t->turn) ? may_count(t) : may_sleep(s, t)))
            return BROKEN(self, "thing %d has work to do, but was not woken", t->serial);
        souls += t->type == THING_LOST_SOUL;
    }
    return souls == s->world->soul_count ||
           BROKEN(self, "there are %d lost souls, not %d", souls, s->world->soul_count);
}

static bool check_holders(audit *self) {
    const sim *s = self->sim;
    for (int32_t i = 0; i < TP_MAX_PLAYERS; i++)
        if (!check_reference(self, player_number(s, i)->body, "player", i + 1) ||
            !check_reference(self, player_number(s, i)->attacker, "player", i + 1))
            return false;
    for (int32_t i = 0; i < s->world->spot_count; i++)
        if (!check_reference(self, s->spots[i], "spawn spot", i))
            return false;
    for (int32_t i = 0; i < s->lists.cell_count; i++)
        if (!check_reference(self, s->cells[i], "blockmap cell", i))
            return false;
    for (int32_t i = 0; i < s->level.map.sector_count; i++) {
        const sector_state *state = &s->sectors[i];
        if (!check_reference(self, state->heard, "sector", i) ||
            !check_reference(self, state->first_thing, "sector", i))
            return false;
        if (state->mover &&
            (!is_a(self, state->mover, IS_MACHINE) || s->slots[state->mover].machine.sector != i))
            return BROKEN(self, "the mover of sector %d does not move it", i);
    }
    return true;
}

static bool check_sector_list(audit *self, int32_t sector) {
    const sim *s = self->sim;
    for (slot_id id = s->sectors[sector].first_thing, previous = 0; id;
         previous = id, id = thing_in(s, id)->sector_next) {
        const thing *t = thing_in(s, id);
        if (!is_a(self, id, IS_THING) || t->sector != sector || t->sector_previous != previous)
            return BROKEN(self, "the list of sector %d is broken at thing %d", sector, t->serial);
        self->found[id] |= IN_SECTOR;
    }
    return true;
}

/* Only what is solid is sure to be where it was linked; see leave_lists. */
static bool check_cell_list(audit *self, int32_t cell) {
    const sim *s = self->sim;
    for (slot_id id = s->cells[cell], previous = 0; id;
         previous = id, id = thing_in(s, id)->block_next) {
        const thing *t = thing_in(s, id);
        if (!is_a(self, id, IS_THING) || t->block_previous != previous ||
            ((t->flags & FLAG_SOLID) && cell_of(s, t) != cell))
            return BROKEN(self, "the list of blockmap cell %d is broken at thing %d", cell,
                          t->serial);
        if (!crowd_covers(s, cell, t))
            return BROKEN(self, "thing %d is missing from its cell's crowd", t->serial);
        self->found[id] |= IN_CELL;
    }
    return true;
}

/* The original's own bugs can tangle the lists, or overwrite the grid that they go by. */
static bool check_lists(audit *self) {
    const sim *s = self->sim;
    for (int32_t i = 0; i < s->level.map.sector_count; i++)
        if (!check_sector_list(self, i))
            return false;
    for (int32_t i = 0; i < s->lists.cell_count; i++)
        if (!check_cell_list(self, i))
            return false;
    for (slot_id id = 1; id < s->world->slot_count; id++) {
        const thing *t = thing_in(s, id);
        if (!is_a(self, id, IS_THING))
            continue;
        if (!(t->flags & FLAG_NO_SECTOR) && !is_a(self, id, IN_SECTOR))
            return BROKEN(self, "thing %d is missing from its sector's list", t->serial);
        if ((t->flags & (FLAG_SOLID | FLAG_NO_BLOCKMAP)) == FLAG_SOLID &&
            cell_of(s, t) != TP_NONE && !is_a(self, id, IN_CELL))
            return BROKEN(self, "thing %d is missing from the blockmap", t->serial);
    }
    return true;
}

bool tp_game_check(tp_game *game, tp_error *error) {
    if (!check_usable(game, error))
        return false;
    sim *s = &game->sim;
    audit self = {s, zone_allocate(s->memory, s->world->slot_count, TP_TAG_STATIC, nullptr, error),
                  error};
    if (!self.found)
        return false;
    bool sound = check_slots(&self) && check_things(&self) && check_holders(&self) &&
                 (!lists_are_sound(s) || check_lists(&self));
    zone_free(s->memory, self.found);
    return sound;
}
