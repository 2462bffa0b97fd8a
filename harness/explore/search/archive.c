#include "explore/search/archive.h"

#include "base/seeded.h"

enum {
    TICS_PER_VIGOUR = 50, /* what a point of health is worth */
    CLEARLY_BETTER = 500, /* in tics: such a situation deserves to be tried afresh */
    LARGEST_CONTEST = 9,  /* as a power of two */
};

void archive_free(archive *self) {
    for (size_t i = 0; i < self->stage_count; i++)
        free(self->stages[i].cells);
    free(self->cells);
    free(self->stages);
    free(self->cell_numbers.rows);
    free(self->stage_numbers.rows);
    free(self->place_picks.rows);
}

static uint64_t key_of(situation found) {
    return found.stage * 31 + found.place;
}

static int32_t gain_over(const cell *held, situation found, int32_t tic) {
    return (found.vigour - held->vigour) * TICS_PER_VIGOUR - (tic - held->tic);
}

bool archive_wants(const archive *self, situation found, int32_t tic) {
    int32_t number = table_get(&self->cell_numbers, key_of(found));
    return !number || gain_over(&self->cells[number - 1], found, tic) > 0;
}

static int32_t find_stage(archive *self, situation found) {
    int32_t *number = table_at(&self->stage_numbers, found.stage);
    if (!*number) {
        APPEND(self->stages, self->stage_count, (stage_record){.progress = found.progress});
        *number = (int32_t)self->stage_count;
    }
    return *number - 1;
}

void archive_add(archive *self, situation found, int32_t tic, int32_t moment) {
    cell added = {found.place, find_stage(self, found), moment, tic, found.vigour, 0};
    stage_record *owner = &self->stages[added.stage];
    owner->vigour = max_int(owner->vigour, found.vigour);
    if (!archive_knows_place(self, found.place)) {
        *table_at(&self->place_picks, found.place) = 1;
        owner->picks /= 2;
    }
    int32_t *number = table_at(&self->cell_numbers, key_of(found));
    if (*number) {
        cell *held = &self->cells[*number - 1];
        added.picks = gain_over(held, found, tic) < CLEARLY_BETTER ? held->picks : 0;
        *held = added;
        return;
    }
    APPEND(owner->cells, owner->cell_count, (int32_t)self->cell_count);
    APPEND(self->cells, self->cell_count, added);
    *number = (int32_t)self->cell_count;
}

/* 16 times the binary logarithm of 1 + count, near enough. */
static int32_t weariness(int32_t count) {
    int32_t bits = 31 - __builtin_clz((unsigned)count + 1);
    return 16 * bits + (int32_t)((16 * (int64_t)(count + 1)) >> bits) - 16;
}

static int32_t promise_of_stage(const stage_record *candidate) {
    return 16 * candidate->progress + candidate->vigour / 2 - 2 * weariness(candidate->picks);
}

static int32_t promise_of_cell(const archive *self, const cell *candidate) {
    return candidate->vigour - 2 * weariness(candidate->picks) -
           weariness(table_get(&self->place_picks, candidate->place));
}

static size_t any_of(size_t count, uint64_t *seed) {
    return (size_t)(seeded_next(seed) % count);
}

/* Contests of every size give most picks to the best, and still some to all. */
static int32_t contest_size(uint64_t *seed) {
    return 1 << seeded_between(seed, 0, LARGEST_CONTEST);
}

int32_t archive_pick(archive *self, uint64_t *seed) {
    stage_record *stage = &self->stages[any_of(self->stage_count, seed)];
    for (int32_t left = contest_size(seed); left > 1; left--) {
        stage_record *rival = &self->stages[any_of(self->stage_count, seed)];
        if (promise_of_stage(rival) > promise_of_stage(stage))
            stage = rival;
    }
    cell *best = &self->cells[stage->cells[any_of(stage->cell_count, seed)]];
    for (int32_t left = contest_size(seed); left > 1; left--) {
        cell *rival = &self->cells[stage->cells[any_of(stage->cell_count, seed)]];
        if (promise_of_cell(self, rival) > promise_of_cell(self, best))
            best = rival;
    }
    stage->picks++;
    best->picks++;
    ++*table_at(&self->place_picks, best->place);
    return best->moment;
}
