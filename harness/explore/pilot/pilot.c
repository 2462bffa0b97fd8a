#include "explore/pilot/pilot.h"

#include "base/seeded.h"

enum {
    RUN = 50, /* what a keyboard can ask for */
    STRAFE = 40,
    THRUST = UNIT / 32,
    TURN_SHIFT = 24,
    WEAPON_SHIFT = 3,
    LOOK_PERIOD = 5,
    FIST_RANGE = 90,
    SPLASH_RANGE = 160,
    ROCKET_LAUNCHER = 4,
    BFG = 6,
};

/* running and strafing together go this far to the right */
static constexpr uint32_t STRAFE_RUN_ANGLE = 0x1B7E0000;

static int32_t one_of(uint64_t *seed, const int32_t choices[4]) {
    return choices[seeded_between(seed, 0, 3)];
}

void draw_tactics(style *manner, uint64_t *seed) {
    manner->daring = seeded_between(seed, 2, 6);
    manner->brink_speed = one_of(seed, (int32_t[]){3, 6, 10, TOP_SPEED});
    manner->run_up = seeded_between(seed, 0, 12);
    manner->range = one_of(seed, (int32_t[]){120, 300, 600, 1000});
    manner->stand_range = manner->hurries ? 0 : one_of(seed, (int32_t[]){0, 0, 150, 500});
}

style style_at_random(uint64_t *seed) {
    style drawn = {};
    drawn.speed = one_of(seed, (int32_t[]){TOP_SPEED, TOP_SPEED, TOP_SPEED, 12});
    drawn.longest_wait = one_of(seed, (int32_t[]){300, 300, 700, 2100});
    drawn.heavy_weapon = one_of(seed, (int32_t[]){0, 0, ROCKET_LAUNCHER, BFG});
    drawn.tolerance = one_of(seed, (int32_t[]){1, 2, 4, 8});
    drawn.retreat = one_of(seed, (int32_t[]){0, 160, 160, 260});
    drawn.bombards = seeded_between(seed, 0, 1);
    drawn.hurries = seeded_between(seed, 0, 4) == 0;
    if (drawn.hurries)
        drawn.speed = TOP_SPEED;
    draw_tactics(&drawn, seed);
    return drawn;
}

static void take_bearings(pilot *self) {
    self->player = tp_survey_player(self->game);
    self->at = vector_of(self->player.at);
    self->z = units_of(self->player.z);
}

void pilot_begin(pilot *self) {
    self->last_buttons = TP_BUTTON_USE; /* it may be held */
    take_bearings(self);
}

static void act(pilot *self, vector towards, int32_t speed, tp_angle facing, int buttons) {
    if (self->done)
        return;
    tp_angle turn = (facing - self->player.angle + (1u << (TURN_SHIFT - 1))) >> TURN_SHIFT;
    tp_angle angle = self->player.angle + (turn << TURN_SHIFT);
    vector way = minus(towards, self->at);
    vector wanted = with_length(way, speed * UNIT);
    vector push = minus(wanted, (vector){self->player.speed.x, self->player.speed.y});
    vector keys = {(int32_t)(dot(push, heading(angle, UNIT)) / UNIT / THRUST),
                   (int32_t)(dot(push, heading(angle - ANGLE_90, UNIT)) / UNIT / THRUST)};
    if (abs(keys.x) > RUN)
        keys = scaled(keys, RUN, abs(keys.x));
    if (abs(keys.y) > STRAFE)
        keys = scaled(keys, STRAFE, abs(keys.y));
    tp_command command = {(int8_t)keys.x, (int8_t)keys.y, (int16_t)(turn << 8), (uint8_t)buttons};
    self->done = !self->play(self->user, command);
    self->last_buttons = command.buttons;
    self->tics++;
    take_bearings(self);
}

static int32_t range_for(const pilot *self, tp_role role) {
    if (role != TP_ROLE_MONSTER && role != TP_ROLE_BOSS)
        return role == TP_ROLE_BREAKABLE && self->blocked ? FIST_RANGE : 0;
    if (self->player.firepower == 0)
        return FIST_RANGE;
    return role == TP_ROLE_BOSS ? BOSS_RANGE : self->style.range;
}

static bool is_loaded(const pilot *self, int32_t weapon) {
    return self->player.loaded_weapons >> weapon & 1;
}

bool pilot_can_bombard(const pilot *self) {
    return self->style.bombards && is_loaded(self, ROCKET_LAUNCHER);
}

static bool would_bombard(const pilot *self, tp_role role) {
    return role == TP_ROLE_BOSS && self->in_duel && pilot_can_bombard(self);
}

static void choose_foe(pilot *self) {
    int64_t nearest = INT64_MAX;
    tp_thing_survey thing;
    self->has_foe = false;
    for (int32_t cursor = 0; tp_survey_next_thing(self->game, &cursor, &thing);) {
        vector apart = minus(vector_of(thing.at), self->at);
        int64_t squared = dot(apart, apart), range = range_for(self, thing.role);
        bool bombards = would_bombard(self, thing.role);
        int64_t rank = bombards ? squared - range * range : squared;
        if (rank >= nearest || squared >= range * range ||
            !(bombards || tp_survey_sees(self->game, thing.handle)))
            continue;
        nearest = rank;
        self->has_foe = true;
        self->foe = thing;
        self->foe_cursor = cursor - 1;
    }
}

static bool track_foe(pilot *self) {
    int32_t serial = self->foe.serial, cursor = self->foe_cursor;
    self->has_foe = self->has_foe && tp_survey_next_thing(self->game, &cursor, &self->foe) &&
                    self->foe.serial == serial;
    return self->has_foe;
}

static void watch_for_foes(pilot *self) {
    if (self->tics % LOOK_PERIOD == 0 && (self->chart->has_monsters || self->blocked))
        choose_foe(self);
    else
        track_foe(self);
}

static int fire_with(const pilot *self, int32_t weapon) {
    return self->player.weapon == weapon ? TP_BUTTON_ATTACK
                                         : TP_BUTTON_CHANGE | weapon << WEAPON_SHIFT;
}

static int32_t weapon_for_foe(const pilot *self) {
    int32_t heavy =
        would_bombard(self, self->foe.role) ? ROCKET_LAUNCHER : self->style.heavy_weapon;
    bool suits = heavy == BFG || distance(vector_of(self->foe.at), self->at) > SPLASH_RANGE;
    return heavy && suits && is_loaded(self, heavy) ? heavy : self->player.best_weapon;
}

static tp_angle facing_for(pilot *self, vector towards, int32_t speed) {
    enum { SLOW = 14, SWEEP = 7 << TURN_SHIFT };
    if (self->style.looks_around)
        return self->player.angle + SWEEP;
    if (distance(towards, self->at) < GRID_SIZE / 2)
        return self->player.angle;
    return direction_of(minus(towards, self->at)) + (speed > SLOW ? STRAFE_RUN_ANGLE : 0);
}

void pilot_run(pilot *self, vector towards, int32_t speed) {
    act(self, towards, speed, facing_for(self, towards, speed), 0);
}

void pilot_move(pilot *self, vector towards, int32_t speed) {
    if (is_feinting(self)) {
        towards = self->feint.towards;
        speed = self->feint.speed;
    }
    watch_for_foes(self);
    if (self->has_foe && self->foe.role != TP_ROLE_BREAKABLE)
        act(self, towards, speed, direction_of(minus(vector_of(self->foe.at), self->at)),
            fire_with(self, weapon_for_foe(self)));
    else
        pilot_run(self, towards, speed);
}

bool pilot_move_and_press(pilot *self, vector towards, int32_t speed, vector face, int button) {
    int buttons = button == TP_BUTTON_ATTACK ? fire_with(self, self->player.best_hitscan)
                                             : button & ~self->last_buttons;
    act(self, towards, speed, direction_of(minus(face, self->at)), buttons);
    return buttons == button;
}

void pilot_demolish(pilot *self, vector refuge) {
    enum { RETREAT_TICS = 30, LONGEST = 90 };
    vector barrel = vector_of(self->foe.at);
    tp_angle facing = direction_of(minus(barrel, self->at));
    for (int32_t tic = 0; tic < LONGEST && track_foe(self); tic++) {
        bool retreats = tic < RETREAT_TICS && distance(barrel, self->at) < self->style.retreat;
        act(self, refuge, retreats ? TOP_SPEED / 2 : 0, facing,
            retreats ? 0 : fire_with(self, self->player.best_hitscan));
        facing = direction_of(minus(barrel, self->at));
    }
}

void pilot_roam(pilot *self, int32_t tics) {
    enum { FAR = 2000, LONGEST_RUN = 40, PRESS_ODDS = 12 };
    for (int32_t end = self->tics + tics; self->tics < end && !self->done;) {
        vector towards = plus(self->at, heading((tp_angle)seeded_next(&self->seed), FAR));
        int32_t speed = min_int(seeded_between(&self->seed, 0, 2 * TOP_SPEED), TOP_SPEED);
        int32_t left = min_int(seeded_between(&self->seed, 1, LONGEST_RUN), end - self->tics);
        while (left-- > 0) {
            if (seeded_between(&self->seed, 1, PRESS_ODDS) == 1)
                pilot_move_and_press(self, towards, speed, towards, TP_BUTTON_USE);
            else
                pilot_move(self, towards, speed);
        }
    }
}

void pilot_go_to(pilot *self, vector goal, int32_t within) {
    for (int32_t tic = 0; tic < TP_TICS_PER_SECOND && distance(goal, self->at) > within; tic++)
        pilot_move(self, goal, 1 + distance(goal, self->at) / 5);
}
