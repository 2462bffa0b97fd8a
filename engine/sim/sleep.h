/* Half of a level's things lie still in a frame that lasts for ever. Their turns are skipped. */
#ifndef SIM_SLEEP_H
#define SIM_SLEEP_H

#include "sim/physics.h"

enum { TURNS_PER_WORD = 64 };

/* Whether its turn would change nothing. */
static inline bool may_sleep(const sim *s, const thing *t) {
    return t->tics == -1 && is_at_rest(t) && t->player == TP_NONE &&
           !(s->monsters_respawn && (t->flags & FLAG_COUNTS_AS_KILL));
}

static inline uint64_t *sleep_word(const sim *s, uint32_t turn) {
    return &s->asleep[turn / TURNS_PER_WORD];
}

static inline uint64_t sleep_bit(uint32_t turn) {
    return (uint64_t)1 << turn % TURNS_PER_WORD;
}

static inline bool is_asleep(const sim *s, int32_t turn) {
    return *sleep_word(s, turn) & sleep_bit(turn);
}

static inline void put_to_sleep(sim *s, int32_t turn) {
    *sleep_word(s, turn) |= sleep_bit(turn);
}

/* Whatever can make may_sleep false, outside the thing's own turn, must call this. tp_game_check
 * tells if it did not. */
static inline void wake(sim *s, const thing *t) {
    if (!is_removed(t))
        *sleep_word(s, t->turn) &= ~sleep_bit(t->turn);
}

#endif
