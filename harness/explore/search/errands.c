#include "explore/search/errands.h"

#include "base/seeded.h"
#include "explore/pilot/follow.h"

/* Prices, in map units of walking. */
enum {
    FRESH_PRICE = 4000, /* a lever that has yet to change anything */
    BOSS_PRICE = 8000,
    NOVEL_PRICE = 12000, /* a lever that no outing has tried, or a place that none has seen */
    IDLE_PRICE = 20000,  /* any other lever */
    TRIED_PRICE = 3000,  /* for each try in this stage */
    WORN_PRICE = 100,    /* for each try in any stage */
    MOST_TRIES = 200,
};

enum { MOST_LEGS = 60, MOST_SLIPS = 3, MOST_LETDOWNS = 3, LONGEST_ROAM = 80, LONGEST_FALL = 100 };

typedef struct planner {
    pilot *pilot;
    router *router;
    const knowledge *known;
    outing *outing;
    wish wish;
    uint64_t stage;
    aim chosen;   /* or AIM_NONE, while any will do */
    int32_t whim; /* the most that chance adds to a price */
    int32_t supply_price;
    int32_t script_step; /* how much more an aim costs than the next in the script */
    uint8_t mishaps[MISHAP_SLOTS];
} planner;

static int32_t chance_for(const planner *self, aim what, int32_t most) {
    uint64_t seed = try_key(self->outing->orders.seed, what);
    return seeded_between(&seed, 0, most);
}

static int32_t own_tries(const planner *self, uint64_t key) {
    int32_t count = 0;
    for (size_t i = 0; i < self->outing->try_count; i++)
        count += self->outing->tries[i] == key;
    return count;
}

static int32_t tries_of(const planner *self, uint64_t stage, aim what) {
    uint64_t key = try_key(stage, what);
    return min_int(table_get(&self->known->tries, key) + 4 * own_tries(self, key), MOST_TRIES);
}

static bool is_wanted_exit(const planner *self, aim what) {
    goal wanted = self->known->goal;
    if (what.kind != AIM_LEVER)
        return what.kind == AIM_DEADLY_EXIT && wanted == GOAL_EXIT;
    const lever *which = &self->known->chart.levers[what.id];
    return wanted == GOAL_EXIT
               ? is_exit(which)
               : wanted == GOAL_SECRET_EXIT && which->does.action == TP_ACTION_SECRET_EXIT;
}

static int32_t price_of_lever(const planner *self, aim what) {
    const chart *level = &self->known->chart;
    const lever *which = &level->levers[what.id];
    if (is_exit(which))
        return UNWANTED;
    bool lasts = which->does.action == TP_ACTION_BUILD ||
                 (which->does.action == TP_ACTION_OPEN && !which->does.repeats);
    if (lasts && !group_has_changed(level, self->pilot->game, which->group))
        return FRESH_PRICE;
    bool novel = !which->does.local && tries_of(self, ANY_STAGE, what) == 0;
    return novel || which->does.action == TP_ACTION_BUILD ? NOVEL_PRICE : IDLE_PRICE;
}

static int32_t price_of_place(const planner *self, int32_t at) {
    const grid *nodes = &self->known->chart.grid;
    int32_t sector = grid_footprint(nodes, at)->sectors[0];
    int32_t floor = units_of(tp_survey_planes(self->pilot->game)[sector].floor);
    bool known = archive_knows_place(&self->known->archive, place_hash(nodes->nodes[at].at, floor));
    if (known || distance(nodes->nodes[at].at, self->pilot->at) < 256)
        return UNWANTED;
    return is_view_goal(self->known->goal) ? FRESH_PRICE : NOVEL_PRICE;
}

/* Any exit will do for the plain goal, but the usual one is preferred. */
static int32_t price_of_exit(const planner *self, aim what) {
    bool secret = what.kind == AIM_LEVER &&
                  self->known->chart.levers[what.id].does.action == TP_ACTION_SECRET_EXIT;
    return secret && self->known->goal == GOAL_EXIT ? BOSS_PRICE : 0;
}

static int32_t list_price(const planner *self, aim what) {
    if (is_wanted_exit(self, what))
        return price_of_exit(self, what);
    switch (what.kind) {
    case AIM_LEVER:
        return price_of_lever(self, what);
    case AIM_KEY:
        return 0;
    case AIM_SUPPLY:
        return self->supply_price;
    case AIM_BOSS:
        return BOSS_PRICE;
    case AIM_PLACE:
        return price_of_place(self, what.id);
    default:
        return UNWANTED;
    }
}

/* Later aims are cheaper, so those that they did not depend on are never visited. */
static int32_t script_price(const planner *self, aim what) {
    const orders *given = &self->outing->orders;
    if (is_wanted_exit(self, what))
        return price_of_exit(self, what);
    int32_t tries = own_tries(self, try_key(ANY_STAGE, what));
    for (size_t i = 0; i < given->script_length; i++)
        if (same_aim(given->script[i], what) && tries-- == 0)
            return IDLE_PRICE + (int32_t)(given->script_length - i) * self->script_step;
    return UNWANTED;
}

static int32_t price_of(void *user, aim what) {
    const planner *self = user;
    if (self->chosen.kind != AIM_NONE)
        return same_aim(what, self->chosen) ? 0 : UNWANTED;
    if (self->outing->orders.script)
        return script_price(self, what);
    int32_t price = list_price(self, what);
    if (price == UNWANTED)
        return UNWANTED;
    int32_t tried = tries_of(self, self->stage, what) * TRIED_PRICE;
    int32_t worn = tries_of(self, ANY_STAGE, what) * WORN_PRICE;
    /* What matters most may take many tries, so its price is often as low as ever. */
    return price + chance_for(self, what, self->whim) +
           (price <= FRESH_PRICE && !own_tries(self, try_key(self->stage, what))
                ? chance_for(self, what, tried + worn) * chance_for(self, (aim){0}, 2) / 2
                : tried + worn);
}

static const route *find_route(planner *self) {
    pilot *flier = self->pilot;
    for (int32_t tic = 0; tic < LONGEST_FALL && flier->player.airborne; tic++)
        pilot_move(flier, flier->at, 0);
    if (flier->done)
        return NULL;
    self->wish.wants_places = self->chosen.kind == AIM_NONE || self->chosen.kind == AIM_PLACE;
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
    aim previous = {0};
    for (int32_t leg = 0; way && leg < MOST_LEGS; leg++) {
        vector mishap;
        bool arrived = follow_route(flier, way, &mishap);
        if (arrived && same_aim(way->first, way->goal))
            return true;
        if (!arrived && !flier->done)
            note_mishap(self, mishap);
        slips += !arrived || same_aim(way->first, previous);
        previous = way->first;
        way = slips < MOST_SLIPS ? find_route(self) : NULL;
    }
    return false;
}

/* Returns the aim, if it is achieved. */
static aim run_errand(planner *self) {
    outing *out = self->outing;
    self->chosen = (aim){0};
    const route *way = find_route(self);
    if (!way) {
        pilot_roam(self->pilot, LONGEST_ROAM);
        return (aim){0};
    }
    self->chosen = way->goal;
    APPEND(out->tries, out->try_count, try_key(self->stage, way->goal));
    APPEND(out->tries, out->try_count, try_key(ANY_STAGE, way->goal));
    return pursue(self, way) ? self->chosen : (aim){0};
}

static void draw_temper(planner *self) {
    static const int32_t leap_speeds[] = {0, 0, 8, 13, 13, 16, 16, 20};
    uint64_t *seed = &self->pilot->seed;
    self->wish.leap_speed = leap_speeds[seeded_between(seed, 0, COUNT_OF(leap_speeds) - 1)];
    self->whim = 100 << seeded_between(seed, 0, 7);
    self->script_step = seeded_between(seed, 0, 1) * 1000;
    self->supply_price = NOVEL_PRICE;
    if (self->known->chart.has_monsters || self->pilot->player.health < 50)
        self->supply_price = seeded_between(seed, 0, 2) * FRESH_PRICE;
}

void run_errands(pilot *flier, router *finder, const knowledge *known, outing *out,
                 void (*note_deed)(void *user, aim deed)) {
    planner *self = must_allocate(1, sizeof *self);
    *self =
        (planner){flier, finder, known, out, .wish = {price_of, self, .mishaps = self->mishaps}};
    memcpy(self->mishaps, known->mishaps, sizeof self->mishaps);
    draw_temper(self);
    if (!out->orders.script && seeded_between(&flier->seed, 0, 3) == 0)
        pilot_roam(flier, seeded_between(&flier->seed, 1, LONGEST_ROAM));
    self->stage = situation_of(&known->chart, flier->game).stage;
    for (int32_t letdowns = 0; !flier->done && letdowns < MOST_LETDOWNS;) {
        aim deed = run_errand(self);
        pilot_move(flier, flier->at, 0);
        if (flier->done)
            break;
        note_deed(flier->user, deed);
        uint64_t stage = situation_of(&known->chart, flier->game).stage;
        if (stage != self->stage)
            letdowns = 0;
        else if (deed.kind != AIM_SUPPLY && (!out->orders.script || deed.kind == AIM_NONE))
            letdowns++;
        self->stage = stage;
    }
    free(self);
}
