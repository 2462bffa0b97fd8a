/* Gathers records of named fields: one after another for a hash, or each in turn for a visitor. */
#ifndef GAME_RECORDER_H
#define GAME_RECORDER_H

#include "game/game.h"
#include "ticproof/state.h"

typedef struct recorder {
    int32_t *next;
    bool golden;
    tp_record_visitor *visit;
    void *user;
} recorder;

/* For a record whose values are already at r->next. */
static inline void end_record(recorder *r, const char *kind, int32_t index,
                              const char *const *names, size_t count) {
    if (r->visit)
        r->visit(r->user, &(tp_record){kind, index, count, names, r->next});
    else
        r->next += count;
}

#define FIELD_NAME(name, value) #name,
#define FIELD_VALUE(name, value) *out++ = (int32_t)(value);

/* FIELDS is a macro that applies its argument to each name and value. */
#define RECORD(r, kind, index, FIELDS)                           \
    do {                                                         \
        static const char *const names[] = {FIELDS(FIELD_NAME)}; \
        int32_t *restrict out = (r)->next;                       \
        FIELDS(FIELD_VALUE)                                      \
        end_record(r, kind, index, names, COUNT_OF(names));      \
    } while (0)

/* Calls an inlined function. A golden hash, which is taken at every tic, gets a copy of its own, in
 * which the recorder stays in a register and its tests fold away. */
#define RECORD_QUICKLY(function, r, s)                \
    do {                                              \
        recorder plain = {(r)->next, .golden = true}; \
        if ((r)->visit || !(r)->golden) {             \
            function(r, s);                           \
        } else {                                      \
            function(&plain, s);                      \
            (r)->next = plain.next;                   \
        }                                             \
    } while (0)

/* Hashes name a thing by its serial number, since its slot depends on when slots were tidied. */
static inline int32_t serial_of(const sim *s, slot_id id) {
    return thing_in(s, id)->serial;
}

void record_players(recorder *r, tp_game *game);
void record_things(recorder *r, tp_game *game);
void record_world(recorder *r, tp_game *game);
void record_game(recorder *r, tp_game *game);

#endif
