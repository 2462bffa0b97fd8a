/* One stretch of play from a moment of the history. What it finds depends on its orders and on the
 * knowledge alone, not on the thread that runs it. */
#ifndef EXPLORE_OUTING_H
#define EXPLORE_OUTING_H

#include "explore/pilot/pilot.h"
#include "explore/route/router.h"
#include "explore/search/knowledge.h"
#include "play/session.h"

/* A thread's own tools. It must not move while it is open. */
typedef struct scout {
    tp_game *game;
    tp_renderer *renderer; /* for a view goal */
    router *router;
    snapshot_room snapshots[RETAKE_SNAPSHOTS];
    bool troubled; /* play has met something that the original would not survive */
} scout;

/* Close it even after a failure. */
bool scout_open(scout *self, const session *loaded, const knowledge *known, tp_error *error);
void scout_close(scout *self);

typedef struct orders {
    int32_t start;
    uint64_t seed;
    const recording *demo; /* to be played as it is, from the start's tic */
    const aim *script;     /* if not nullptr, the only aims besides the exit */
    size_t script_length;
} orders;

typedef struct sighting {
    situation situation;
    int32_t tic;
    aim deed;
} sighting;

typedef struct outing {
    orders orders;

    recording played;
    int32_t tics;   /* with those that it took to get to the start */
    void *snapshot; /* of the start, if that is worth keeping */
    size_t snapshot_size;
    sighting *sightings;
    size_t sighting_count;
    uint64_t *tries;
    size_t try_count;
    vector *mishaps;
    size_t mishap_count;
    coverage coverage;
    triumph best;
    tp_error error; /* of the search, if its status is not TP_OK */
} outing;

/* Everything but the orders must be zero. */
void outing_run(outing *self, const knowledge *known, scout *tools);
void outing_free(outing *self);

#endif
