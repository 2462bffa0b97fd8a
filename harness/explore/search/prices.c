#include "explore/search/prices.h"

#include "base/seeded.h"

enum {
    TRIED_PRICE = 3000, /* for each try in this stage */
    WORN_PRICE = 100,   /* for each try in any stage */
    LEDGE_PRICE = 1000, /* likewise, since most ledges lead nowhere */
    MOST_TRIES = 200,
    PLACE_TRIES = 2,
};

static int32_t chance_for(const price_list *self, aim what, int32_t most) {
    uint64_t seed = try_key(self->outing->orders.seed, what);
    return seeded_between(&seed, 0, most);
}

static int32_t own_tries(const price_list *self, uint64_t key) {
    int32_t count = 0;
    for (size_t i = 0; i < self->outing->try_count; i++)
        count += self->outing->tries[i] == key;
    return count;
}

static int32_t tries_of(const price_list *self, uint64_t stage, aim what) {
    uint64_t key = try_key(stage, what);
    return min_int(table_get(&self->known->tries, key) + 4 * own_tries(self, key), MOST_TRIES);
}

static bool is_wanted_exit(const price_list *self, aim what) {
    goal wanted = self->known->goal;
    if (what.kind != AIM_LEVER)
        return what.kind == AIM_DEADLY_EXIT && wanted == GOAL_EXIT;
    return meets_goal(wanted, &self->known->chart.levers[what.id]);
}

static int32_t price_of_lever(const price_list *self, aim what) {
    const chart *level = &self->known->chart;
    const lever *which = &level->levers[what.id];
    if (is_exit(which))
        return UNWANTED;
    bool lasts = which->does.action == TP_ACTION_BUILD ||
                 (which->does.action == TP_ACTION_OPEN && !which->does.repeats);
    if (lasts && !group_has_changed(level, self->game, which->group))
        return FRESH_PRICE;
    bool novel = !which->does.local && tries_of(self, ANY_STAGE, what) == 0;
    return novel || which->does.action == TP_ACTION_BUILD ? NOVEL_PRICE : IDLE_PRICE;
}

static uint64_t place_of_node(const price_list *self, int32_t at) {
    const grid *nodes = &self->known->chart.grid;
    int32_t sector = grid_footprint(nodes, at)->sectors[0];
    int32_t floor = units_of(tp_survey_planes(self->game)[sector].floor);
    return place_hash(nodes->nodes[at].at, floor);
}

/* Each is tried only a few times, since there are so many. */
static int32_t price_of_place(const price_list *self, int32_t at) {
    uint64_t place = place_of_node(self, at);
    if (archive_knows_place(&self->known->archive, place) ||
        table_get(&self->known->tries, place) >= PLACE_TRIES || own_tries(self, place) > 0)
        return UNWANTED;
    return is_view_goal(self->known->goal) ? FRESH_PRICE : NOVEL_PRICE;
}

/* Any exit will do for the plain goal, but the usual one is preferred. */
static int32_t price_of_exit(const price_list *self, aim what) {
    bool secret = what.kind == AIM_LEVER &&
                  self->known->chart.levers[what.id].does.action == TP_ACTION_SECRET_EXIT;
    return secret && self->known->goal == GOAL_EXIT ? BOSS_PRICE : 0;
}

static int32_t list_price(const price_list *self, aim what) {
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
    case AIM_LEDGE:
        return NOVEL_PRICE + tries_of(self, ANY_STAGE, what) * LEDGE_PRICE;
    default:
        return UNWANTED;
    }
}

static int32_t price_after_tries(const price_list *self, aim what, int32_t price) {
    int32_t surcharge = tries_of(self, self->stage, what) * TRIED_PRICE +
                        tries_of(self, ANY_STAGE, what) * WORN_PRICE;
    /* What matters most may take many tries, so some outings pay little heed to the others'. */
    if (price <= BOSS_PRICE && what.kind != AIM_SUPPLY &&
        !own_tries(self, try_key(self->stage, what)))
        surcharge = chance_for(self, what, surcharge) * chance_for(self, (aim){}, 2) / 2;
    return price + surcharge + chance_for(self, what, self->whim);
}

/* Later aims are cheaper, so those that they did not depend on are never visited. What is not in
 * the script is a last resort. */
static int32_t price_in_script(const price_list *self, aim what, int32_t price) {
    const orders *given = &self->outing->orders;
    int32_t tries = own_tries(self, try_key(ANY_STAGE, what));
    if (is_wanted_exit(self, what))
        return price + tries * TRIED_PRICE;
    if (what.kind == AIM_LEVER && price == IDLE_PRICE &&
        !self->known->chart.levers[what.id].does.repeats)
        return UNWANTED;
    int32_t visits = 0;
    for (size_t i = 0; i < given->script_length; i++)
        if (same_aim(given->script[i], what) && visits++ == tries)
            return FRESH_PRICE + (int32_t)(given->script_length - i) * self->script_step;
    return price > BOSS_PRICE || what.kind == AIM_SUPPLY ? UNWANTED
                                                         : IDLE_PRICE + price + tries * TRIED_PRICE;
}

int32_t price_of(void *user, aim what) {
    const price_list *self = user;
    if (self->chosen.kind != AIM_NONE)
        return same_aim(what, self->chosen) ? 0 : UNWANTED;
    int32_t price = list_price(self, what);
    if (price == UNWANTED)
        return UNWANTED;
    return self->outing->orders.script ? price_in_script(self, what, price)
                                       : price_after_tries(self, what, price);
}

void note_try(price_list *self, aim what) {
    outing *out = self->outing;
    APPEND(out->tries, out->try_count, try_key(self->stage, what));
    APPEND(out->tries, out->try_count, try_key(ANY_STAGE, what));
    if (what.kind == AIM_PLACE)
        APPEND(out->tries, out->try_count, place_of_node(self, what.id));
}
