#include "base/fixed.h"
#include "io/allocate.h"
#include "limits/limits.h"
#include "play/playback.h"
#include "results/summary.h"
#include "ticproof/usage.h"

#include <stdlib.h>
#include <string.h>

enum {
    VIEW_LIMITS = 5,
    CALM_TICS = 2 * TP_TICS_PER_SECOND, /* within a limit, before passing it is news again */
};

typedef struct limit_row {
    const char *name;
    int32_t limit;
    const char *kind; /* nullptr where the engine reports it in all play */
    const char *unit, *consequence;
} limit_row;

/* In the order of classic's counters, and then of the engine's tables. */
static const limit_row limit_rows[] = {
    {"visplanes", 128, "visplane-limit", "visplanes", "stop the original"},
    {"drawsegs", 256, "drawseg-limit", "drawsegs", "leave holes in the original's picture"},
    {"sprites", 128, "sprite-limit", "sprites", "make some vanish in the original"},
    {"openings", 20480, "opening-limit", "openings", "corrupt the original's memory"},
    {"solidsegs", 32, "solidseg-limit", "solid segs", "corrupt the original's memory"},
    {.name = "intercepts", .limit = TP_ORIGINAL_INTERCEPTS},
    {.name = "spechits", .limit = TP_ORIGINAL_SPECHITS},
    {.name = "lifts", .limit = TP_ORIGINAL_LIFTS},
    {.name = "ceilings", .limit = TP_ORIGINAL_CEILINGS},
    {.name = "buttons", .limit = TP_ORIGINAL_BUTTONS},
    {.name = "scrollers", .limit = TP_ORIGINAL_SCROLLERS},
    {"savegame", TP_ORIGINAL_SAVEGAME, "savegame-limit", "bytes to save", "stop the original"},
};
static_assert(COUNT_OF(limit_rows) == LIMIT_COUNT && VIEW_LIMITS + TP_TABLE_COUNT == LIMIT_COUNT,
              "each counter and each table has a row");

int32_t limit_numbered(size_t index) {
    return limit_rows[index].limit;
}

typedef struct sample {
    bool in_level;
    limit_reading readings[LIMIT_COUNT];
} sample;

/* A stretch of play past one limit, which makes one finding. */
typedef struct excess {
    limit_reading worst; /* with a count of 0 while there is none */
    int32_t latest_tic;
} excess;

typedef struct survey {
    limits_report *report;
    tp_reporter reporter;
    int32_t viewer, calm_tics;
    excess excesses[LIMIT_COUNT];
} survey;

static bool take_sample(void *user, stage *at, void *result, tp_error *error) {
    const survey *self = user;
    sample *taken = result;
    tp_game_status status;
    tp_game_get_status(at->game, &status);
    taken->in_level = status.phase == TP_PHASE_LEVEL;
    if (!taken->in_level)
        return true;
    const tp_frame *frame = stage_draw(at, 0, error);
    if (!frame)
        return false;

    const tp_player_status *viewer = &status.players[self->viewer];
    int32_t degrees = (int32_t)(((uint64_t)viewer->angle * 360 + (1u << 31)) >> 32) % 360;
    tp_usage usage[LIMIT_COUNT];
    for (size_t i = 0; i < VIEW_LIMITS; i++)
        usage[i] = (tp_usage){frame->counters[i].value, viewer->x, viewer->y};
    tp_game_get_usage(at->game, usage + VIEW_LIMITS);
    for (size_t i = 0; i < LIMIT_COUNT; i++) {
        taken->readings[i] = (limit_reading){
            usage[i].count, at->tic, "", map_units(usage[i].x), map_units(usage[i].y), degrees};
        memcpy(taken->readings[i].map, status.level.name, sizeof status.level.name);
    }
    return true;
}

static void end_excess(survey *self, size_t index) {
    const limit_row *row = &limit_rows[index];
    limit_reading *worst = &self->excesses[index].worst;
    if (worst->count && row->kind)
        report_finding(self->reporter, row->kind, worst->tic, "%s:%d,%d,%d: %d %s; more than %d %s",
                       worst->map, worst->x, worst->y, worst->degrees, worst->count, row->unit,
                       row->limit, row->consequence);
    worst->count = 0;
}

static void follow_excess(survey *self, size_t index, const limit_reading *now) {
    excess *current = &self->excesses[index];
    if (now->tic - current->latest_tic > self->calm_tics ||
        strcmp(now->map, current->worst.map) != 0)
        end_excess(self, index);
    if (now->count <= limit_rows[index].limit)
        return;
    current->latest_tic = now->tic;
    if (now->count > current->worst.count)
        current->worst = *now;
}

static bool add_sample(void *user, int32_t tic, const void *result) {
    survey *self = user;
    const sample *taken = result;
    for (size_t i = 0; taken->in_level && i < LIMIT_COUNT; i++) {
        const limit_reading *now = &taken->readings[i];
        limit_use *use = &self->report->uses[i];
        int32_t *most = &use->series[(tic - 1) / self->report->step];
        *most = max_int(*most, now->count);
        if (now->count > use->peak.count || use->peak.tic == 0)
            use->peak = *now;
        follow_excess(self, i, now);
    }
    return true;
}

static void begin_report(limits_report *report, int32_t tics) {
    report->step = (tics - 1) / MAX_SERIES_LENGTH + 1;
    report->series_length = tics ? (tics - 1) / report->step + 1 : 0;
    for (size_t i = 0; i < LIMIT_COUNT; i++)
        report->uses[i] = (limit_use){.name = limit_rows[i].name,
                                      .limit = limit_rows[i].limit,
                                      .series = must_allocate(MAX_SERIES_LENGTH, sizeof(int32_t))};
}

bool limits_measure(session *loaded, limits_report *report, tp_error *error) {
    survey self = {.report = report,
                   .reporter = findings_reporter(&loaded->findings),
                   .viewer = loaded->demo.settings.viewer,
                   .calm_tics = loaded->cameras.count ? 0 : CALM_TICS};
    view original = {.renderer = "classic", .view_only = loaded->options->views[0].view_only};
    playback plan = {.views = &original,
                     .view_count = 1,
                     .last_tic = session_last_tic(loaded),
                     .result_size = sizeof(sample),
                     .user = &self,
                     .observe = take_sample,
                     .consume = add_sample};
    begin_report(report, plan.last_tic);
    outcome result;
    bool played = play(loaded, &plan, &result, error);
    free(result.exits);
    for (size_t i = 0; i < LIMIT_COUNT; i++)
        end_excess(&self, i);
    return played;
}

void limits_free(limits_report *report) {
    for (size_t i = 0; i < LIMIT_COUNT; i++)
        free(report->uses[i].series);
}
