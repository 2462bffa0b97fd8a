/* The best moment known for each distinct situation, and the choice of one to go back to. */
#ifndef EXPLORE_ARCHIVE_H
#define EXPLORE_ARCHIVE_H

#include "explore/search/situation.h"
#include "explore/search/table.h"

typedef struct cell {
    uint64_t place;
    int32_t stage; /* its index */
    int32_t moment, tic;
    int32_t vigour;
    int32_t picks;
} cell;

typedef struct stage_record {
    int32_t progress, vigour; /* the latter is its best cell's */
    int32_t picks;
    int32_t *cells;
    size_t cell_count;
} stage_record;

/* A zeroed archive is empty. */
typedef struct archive {
    cell *cells;
    size_t cell_count;
    stage_record *stages;
    size_t stage_count;
    table cell_numbers, stage_numbers; /* 1 + an index */
    table place_picks;                 /* 1 + how often each place that is known was picked */
} archive;

void archive_free(archive *self);

/* Whether the situation is new, or better than the one like it. */
bool archive_wants(const archive *self, situation found, int32_t tic);
void archive_add(archive *self, situation found, int32_t tic, int32_t moment);

/* Returns a cell's moment. The archive must not be empty. */
int32_t archive_pick(archive *self, uint64_t *seed);

static inline bool archive_knows_place(const archive *self, uint64_t place) {
    return table_get(&self->place_picks, place) != 0;
}

#endif
