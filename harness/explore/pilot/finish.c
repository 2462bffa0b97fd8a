#include "explore/pilot/follower.h"

#include "explore/pilot/retake.h"
#include "explore/pilot/scramble.h"

/* A lever is of no use until what it works has come to rest, unless it is a door's own. */
static void wait_for_rest(follower *self) {
    pilot *flier = self->pilot;
    while (self->route->sector != TP_NONE && !self->lever->does.local && !flier->done &&
           tp_survey_sector(flier->game, self->route->sector).moving && will_wait(self))
        pilot_move(flier, flier->at, 0);
}

static bool cross_lever(follower *self) {
    pilot *flier = self->pilot;
    size_t end = self->route->node_count - 1;
    segment line = self->lever->place;
    vector near = place_of(self, self->last);
    bool far_side = side_of(line, near) <= 0;
    vector along = minus(line.to, line.from);
    vector across = with_length((vector){along.y, -along.x}, far_side ? GRID_SIZE : -GRID_SIZE);
    vector beyond =
        plus(self->route->crosses ? place_of(self, end) : nearest_on(line, near, 4), across);
    for (int32_t tic = 0; tic < PATIENCE && !flier->done; tic++) {
        vector from = flier->at;
        int64_t side = side_of(line, from);
        if ((side > 0) == far_side && llabs(side) > distance(line.from, line.to))
            return true;
        tic -= self->route->crosses && !next_step_is_open(self, end - 1) &&
               is_moving(self, self->route->nodes[end]) && will_wait(self);
        pilot_move(flier, beyond, flier->style.speed / 2);
        if (flier->player.frozen || distance(from, flier->at) > TELEPORT_JUMP)
            return true;
    }
    return false;
}

static bool press_lever(follower *self) {
    enum { SHOOTING_TICS = 60 };
    pilot *flier = self->pilot;
    bool shoots = self->lever->does.trigger == TP_TRIGGER_SHOOT;
    vector stand = place_of(self, self->last), face;
    for (int32_t tic = 0; tic < (shoots ? SHOOTING_TICS : PATIENCE) && !flier->done; tic++) {
        if (!lever_is_in_reach(self, &face)) {
            if (tic == PATIENCE / 3 && !shoots)
                stand = nearest_on(self->lever->place, stand, GRID_SIZE / 2);
            pilot_move(flier, stand, 1 + distance(stand, flier->at) / 4);
        } else if (!shoots) {
            if (pilot_move_and_press(flier, stand, 0, face, TP_BUTTON_USE))
                return true;
        } else {
            int32_t firepower = flier->player.firepower;
            pilot_move_and_press(flier, stand, 0, face, TP_BUTTON_ATTACK);
            if (flier->player.firepower < firepower)
                return true;
        }
    }
    return false;
}

/* An item is taken by a move that is tried, even if something then blocks it. */
static bool take_key(follower *self) {
    pilot *flier = self->pilot;
    vector key = self->route->target;
    for (int32_t tic = 0;
         tic < PATIENCE && !flier->done && !(flier->player.keys & ~self->first_keys); tic++) {
        tic -= (is_moving(self, self->route->nodes[self->last]) ||
                is_moving(self, grid_node_at(self->grid, key))) &&
               will_wait(self);
        pilot_move(flier, key, flier->style.brink_speed);
    }
    return flier->player.keys & ~self->first_keys;
}

static bool is_still_there(const pilot *flier, int32_t serial) {
    tp_thing_survey thing;
    for (int32_t cursor = 0; tp_survey_next_thing(flier->game, &cursor, &thing);)
        if (thing.serial == serial)
            return true;
    return false;
}

typedef struct duel {
    pilot *pilot;
    vector post;
    int32_t last_tic;
} duel;

static outcome fight_on(void *state) {
    enum { ROAMING_TICS = 10 };
    const duel *self = state;
    if (self->pilot->has_foe || pilot_can_bombard(self->pilot))
        pilot_move(self->pilot, self->post,
                   min_int(distance(self->post, self->pilot->at) / 4, TOP_SPEED));
    else
        pilot_roam(self->pilot, ROAMING_TICS);
    return self->pilot->done || self->pilot->tics >= self->last_tic ? OUTCOME_SUCCESS
                                                                    : OUTCOME_PENDING;
}

static void fight_duel(pilot *flier) {
    enum { DUEL_TICS = 280 };
    duel fight = {flier, flier->at, flier->tics + DUEL_TICS};
    flier->in_duel = true;
    play_with_retakes(flier, fight_on, &fight, sizeof fight);
    flier->in_duel = false;
}

bool finish_route(follower *self) {
    enum { BURNING_TICS = 700 };
    pilot *flier = self->pilot;
    switch (self->route->first.kind) {
    case AIM_LEVER:
        wait_for_rest(self);
        return self->lever->does.trigger == TP_TRIGGER_WALK ? cross_lever(self) : press_lever(self);
    case AIM_KEY:
        return take_key(self);
    case AIM_SUPPLY:
        pilot_go_to(flier, self->route->target, 2 * PLAYER_RADIUS - 4);
        return !is_still_there(flier, self->route->first.id);
    case AIM_BOSS:
        fight_duel(flier);
        return true;
    case AIM_LEDGE:
        scramble_over(flier, self->route->first.id);
        return true;
    case AIM_DEADLY_EXIT:
        for (int32_t tic = 0; tic < BURNING_TICS; tic++)
            pilot_move(flier, self->route->target, 1);
        return true;
    default:
        return true;
    }
}
