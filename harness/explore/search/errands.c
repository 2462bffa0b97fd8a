#include "explore/search/errands.h"

#include "base/seeded.h"
#include "explore/pilot/follow.h"
#include "explore/search/prices.h"

#include <limits.h>

enum {
    MOST_LEGS = 60,
    MOST_SLIPS = 3,
    MOST_LETDOWNS = 3,
    LONGEST_ROAM = 80,
    LONGEST_FALL = 100,
    LONGEST_REST = 1000,
    SECOND_LOOK = 500, /* how far past the next aim it looks, while nothing has changed */
};

typedef struct planner {
    pilot *pilot;
    router *router;
    const knowledge *known;
    outing *outing;
    wish wish;
    price_list prices;
    bool patient; /* it lets what it has set off come to rest */
    bool scrambles;
    bool can_be_bolder; /* when nothing worthwhile is in easier reach */
    uint8_t mishaps[MISHAP_SLOTS];
} planner;

static const route *find_route(planner *self) {
    pilot *flier = self->pilot;
    for (int32_t tic = 0; tic < LONGEST_FALL && flier->player.airborne; tic++)
        pilot_move(flier, flier->at, 0);
    if (flier->done)
        return nullptr;
    aim_kind chosen = self->prices.chosen.kind;
    self->wish.wants_places = chosen == AIM_NONE || chosen == AIM_PLACE;
    self->wish.wants_ledges = chosen == AIM_LEDGE || (chosen == AIM_NONE && self->scrambles);
    self->wish.bombards = pilot_can_bombard(flier);
    self->wish.seed = seeded_next(&flier->seed);
    return router_find(self->router, flier->game, &self->wish);
}

static void note_mishap(planner *self, vector at) {
    uint8_t *count = &self->mishaps[mishap_slot(at)];
    *count = (uint8_t)min_int(*count + 8, UINT8_MAX);
    APPEND(self->outing->mishaps, self->outing->mishap_count, at);
}

/* Each door, lift or teleporter on the way ends a leg, and the rest is planned anew. */
static bool pursue(planner *self, const route *way) {
    pilot *flier = self->pilot;
    int32_t slips = 0;
    aim previous = {};
    for (int32_t leg = 0; way && leg < MOST_LEGS; leg++) {
        vector mishap;
        bool arrived = follow_route(flier, way, &mishap);
        if (arrived && same_aim(way->first, way->goal))
            return true;
        if (!arrived && !flier->done)
            note_mishap(self, mishap);
        slips += !arrived || same_aim(way->first, previous);
        previous = way->first;
        if (slips >= MOST_SLIPS)
            break;
        self->wish.keeps_to_plan = arrived;
        way = find_route(self);
        self->wish.keeps_to_plan = false;
        if (!way && arrived)
            way = find_route(self);
    }
    return false;
}

static void wait_for_group(planner *self, int32_t group) {
    pilot *flier = self->pilot;
    const lists *sectors = &self->known->chart.group_sectors;
    int32_t end = flier->tics + LONGEST_REST;
    for (int32_t cursor = sectors->first[group], sector; lists_next(sectors, &cursor, &sector);)
        while (!flier->done && flier->tics < end && tp_survey_sector(flier->game, sector).moving)
            pilot_move(flier, flier->at, 0);
}

/* Returns the aim, if it is achieved. */
static aim run_errand(planner *self) {
    self->prices.chosen = (aim){};
    const route *way = find_route(self);
    if ((!way || way->price >= NOVEL_PRICE) && self->can_be_bolder) {
        self->can_be_bolder = false;
        self->wish.least_price = 0;
        self->wish.leap_speed = seeded_between(&self->pilot->seed, 15, 22);
        self->wish.stretch = seeded_between(&self->pilot->seed, 0, MOST_STRETCH);
        way = find_route(self);
    }
    if (!way) {
        pilot_roam(self->pilot, LONGEST_ROAM);
        return (aim){};
    }
    aim wanted = self->prices.chosen = way->goal;
    int32_t price = way->price;
    self->wish.least_price = 0;
    bool achieved = pursue(self, way);
    self->wish.least_price = max_int(price - SECOND_LOOK, 0);
    if (!achieved || wanted.kind != AIM_SUPPLY || self->outing->orders.script)
        note_try(&self->prices, wanted);
    return achieved ? wanted : (aim){};
}

static void draw_temper(planner *self) {
    static const int32_t leap_speeds[] = {0, 0, 8, 13, 13, 16, 16, 20};
    uint64_t *seed = &self->pilot->seed;
    self->wish.leap_speed = leap_speeds[seeded_between(seed, 0, COUNT_OF(leap_speeds) - 1)];
    self->wish.stretch = seeded_between(seed, 0, 1) * MOST_STRETCH / 2;
    self->can_be_bolder = seeded_between(seed, 0, 3) > 0;
    self->patient = !self->outing->orders.script && seeded_between(seed, 0, 3) == 0;
    self->scrambles = self->outing->orders.script || seeded_between(seed, 0, 1);
    self->wish.hurries = self->pilot->style.hurries;
    int32_t forgetfulness = self->wish.hurries ? CHAR_BIT : seeded_between(seed, 0, 5);
    for (int32_t i = 0; i < MISHAP_SLOTS; i++)
        self->mishaps[i] = self->known->mishaps[i] >> forgetfulness;
    self->prices.whim = 100 << seeded_between(seed, 0, 7);
    self->prices.script_step = seeded_between(seed, 0, 2) * 200;
    self->prices.supply_price = NOVEL_PRICE;
    if (self->known->chart.has_monsters || self->pilot->player.health < 50)
        self->prices.supply_price = seeded_between(seed, 0, 2) * FRESH_PRICE;
}

void run_errands(pilot *flier, router *finder, const knowledge *known, outing *out,
                 void (*note_deed)(void *user, aim deed)) {
    planner *self = must_allocate(1, sizeof *self);
    *self = (planner){flier,
                      finder,
                      known,
                      out,
                      .wish = {price_of, &self->prices, .mishaps = self->mishaps},
                      {.known = known, flier->game, out}};
    draw_temper(self);
    if (!out->orders.script && seeded_between(&flier->seed, 0, 3) == 0)
        pilot_roam(flier, seeded_between(&flier->seed, 1, LONGEST_ROAM));
    self->prices.stage = situation_of(&known->chart, flier->game).stage;
    for (int32_t letdowns = 0; !flier->done && letdowns < MOST_LETDOWNS;) {
        aim deed = run_errand(self);
        pilot_move(flier, flier->at, 0);
        if (flier->done)
            break;
        note_deed(flier->user, deed);
        uint64_t stage = situation_of(&known->chart, flier->game).stage;
        if (stage != self->prices.stage && deed.kind == AIM_LEVER && self->patient)
            wait_for_group(self, known->chart.levers[deed.id].group);
        if (stage != self->prices.stage || out->orders.script)
            self->wish.least_price = 0;
        if (stage != self->prices.stage)
            letdowns = 0;
        else if (deed.kind != AIM_SUPPLY && (!out->orders.script || deed.kind == AIM_NONE))
            letdowns++;
        self->prices.stage = stage;
    }
    free(self);
}
