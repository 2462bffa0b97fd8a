/* What the checks of one map share. */
#ifndef INSPECT_INSPECTOR_H
#define INSPECT_INSPECTOR_H

#include "base/error.h"
#include "base/fixed.h"
#include "level/loader.h"
#include "ticproof/inspect.h"

typedef struct column_facts {
    uint8_t solid_rows; /* from the top, up to TP_COLUMN_PERIOD */
    bool composed;      /* of several patches */
} column_facts;

typedef struct texture_facts {
    column_facts worst;
    column_facts columns[];
} texture_facts;

enum { MAX_KINDS_IN_MAP = 24 };

typedef struct kind_count {
    const char *kind;
    int32_t count;
} kind_count;

struct tp_inspector {
    tp_game_def def;
    const graphics *art;
    zone *memory;
    texture_facts **textures; /* each made on first use */
    bool *checked_flats;

    /* Of the current map: */
    const char *name;
    const lump *marker;
    level level;
    bool *moving, *reached; /* for each sector */
    kind_count found[MAX_KINDS_IN_MAP];
    tp_error *error;
};

/* A finding, with the map's name before it. Only so many of a kind are reported for one map. */
void note(tp_inspector *self, const char *kind, const char *format, ...) PRINTF_LIKE(3, 4);
void note_line(tp_inspector *self, const char *kind, const tp_line *line, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Zero-filled, for as long as the map is inspected. */
void *map_array(tp_inspector *self, size_t count, size_t size);

/* nullptr after an error. */
const texture_facts *facts_of_texture(tp_inspector *self, int32_t texture);

/* Fills in `moving` and `reached`: the sectors that may change height, or that a player may see. */
bool find_reach(tp_inspector *self);
/* Whether the gap through a two-sided line is, or may become, that many units high. */
bool may_open_to(const tp_inspector *self, const tp_line *line, int32_t height);

bool check_walls(tp_inspector *self);
bool check_specials(tp_inspector *self);
/* Returns whether the first player has a start. */
bool check_things(tp_inspector *self);

#endif
