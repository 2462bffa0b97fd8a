/* Most turns would change nothing, or only count a timer down. Those are not taken. */
#ifndef SIM_SLEEP_H
#define SIM_SLEEP_H

#include "sim/physics.h"

enum { TURNS_PER_WORD = 64 };

/* A bit for each of that many turns. */
typedef struct sleepers {
    uint64_t asleep;
    uint64_t counting; /* those of them whose timer runs */
} sleepers;

static inline bool lies_still(const thing *t) {
    return is_at_rest(t) && t->player == TP_NONE;
}

/* Whether its turn would change nothing. */
static inline bool may_sleep(const sim *s, const thing *t) {
    return t->tics == -1 && lies_still(t) &&
           !(s->monsters_respawn && (t->flags & FLAG_COUNTS_AS_KILL));
}

/* Whether its turn would only take one from its tics. */
static inline bool may_count(const thing *t) {
    return t->tics > 1 && lies_still(t);
}

static inline sleepers *sleepers_at(const sim *s, uint32_t turn) {
    return &s->sleepers[turn / TURNS_PER_WORD];
}

static inline uint64_t sleep_bit(uint32_t turn) {
    return (uint64_t)1 << turn % TURNS_PER_WORD;
}

/* Whatever can change a thing's tics, or make may_sleep or may_count false, outside the thing's own
 * turn, must call this first. tp_game_check tells if it did not. */
static inline void wake(sim *s, thing *t) {
    sleepers *word = is_removed(t) ? nullptr : sleepers_at(s, t->turn);
    uint64_t bit = sleep_bit(t->turn);
    if (!word || !(word->asleep & bit))
        return;
    /* A word's timers are all counted before its first turn. This one's turn is now to come. */
    if ((word->counting & bit) && t->turn > s->turn && t->turn < s->counted_turns)
        t->tics++;
    word->asleep &= ~bit;
    word->counting &= ~bit;
}

#endif
