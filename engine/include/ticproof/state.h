/* A game's state as lists of named int32 fields, and their hashes. */
#ifndef TICPROOF_STATE_H
#define TICPROOF_STATE_H

#include "ticproof/game.h"

/* Changes whenever the fields of TP_FIELDS_GOLDEN do. */
enum { TP_GOLDEN_FIELDS_VERSION = 1 };

typedef enum tp_fields {
    TP_FIELDS_TRACE,  /* the portable trace: no game part, and nothing outside a level */
    TP_FIELDS_GOLDEN, /* everything that can affect later play */
} tp_fields;

typedef enum tp_part {
    TP_PART_PLAYERS,
    TP_PART_THINGS,
    TP_PART_WORLD,
    TP_PART_GAME, /* the phase, the random indices, and the screens between levels */
    TP_PART_COUNT,
} tp_part;

TP_API const char *tp_part_name(tp_part part);

/* XXH3-64 of each part's fields as consecutive little-endian int32. */
TP_API bool tp_game_hash(tp_game *game, tp_fields fields, uint64_t hashes[TP_PART_COUNT],
                         tp_error *error);

typedef struct tp_record {
    const char *kind; /* "player", "thing", "sector"... */
    int32_t index;
    size_t count;
    const char *const *names;
    const int32_t *values;
} tp_record;

typedef void tp_record_visitor(void *user, const tp_record *record);

/* Shows what tp_game_hash hashes, in the same order. */
TP_API bool tp_game_visit(tp_game *game, tp_fields fields, tp_part part, tp_record_visitor *visit,
                          void *user, tp_error *error);

#endif
