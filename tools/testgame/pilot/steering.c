#include <stdlib.h>

#include "base/angle.h"
#include "base/seeded.h"
#include "pilot/pilot.h"

enum {
    FULL_SPEED = 50,
    THRUST = 2048,   /* the speed gained in a tic for each unit of a command */
    LEAD_TICS = 5,   /* the pilot takes the speed that would get it there in this time */
    PATIENCE = 700,  /* tics for one walk or one fight */
    WELL_AIMED = 256 /* in 65,536ths of a turn */
};

static const tp_player_status *body(const pilot *self) {
    return &self->now.players[self->player];
}

static tp_angle bearing(const pilot *self, point to) {
    return angle_of(to_fixed(to.x) - body(self)->x, to_fixed(to.y) - body(self)->y);
}

static int16_t turn_towards(const pilot *self, tp_angle heading) {
    int limit = self->turn_limit * 65536 / 360;
    return (int16_t)clamp_int((int32_t)(heading - body(self)->angle) >> 16, -limit, limit);
}

static void turn_to(pilot *self, tp_angle heading) {
    for (int16_t turn; abs(turn = turn_towards(self, heading)) > WELL_AIMED / 2;)
        step(self, (tp_command){.turn = turn});
}

void hold(pilot *self, tp_command command, int tics) {
    while (tics--)
        step(self, command);
}

void idle(pilot *self, int tics) {
    hold(self, (tp_command){}, tics);
}

void face(pilot *self, int degrees) {
    turn_to(self, (tp_angle)(((uint64_t)degrees << 32) / 360));
}

void aim(pilot *self, point at) {
    turn_to(self, bearing(self, at));
}

static int distance_to(const pilot *self, point to) {
    point at = position(self);
    return max_int(abs(to.x - at.x), abs(to.y - at.y));
}

static tp_point velocity(const pilot *self) {
    const tp_player_status *before = &self->before.players[self->player];
    return (tp_point){body(self)->x - before->x, body(self)->y - before->y};
}

static void steer(pilot *self, point to) {
    int16_t turn = distance_to(self, to) > 32 ? turn_towards(self, bearing(self, to)) : 0;
    tp_angle facing = body(self)->angle + ((tp_angle)turn << 16);
    int tics = max_int(LEAD_TICS, distance_to(self, to) / 16);
    tp_fixed east = (to_fixed(to.x) - body(self)->x) / tics - velocity(self).x;
    tp_fixed north = (to_fixed(to.y) - body(self)->y) / tics - velocity(self).y;
    int forward = (fixed_mul(east, cosine(facing)) + fixed_mul(north, sine(facing))) / THRUST;
    int side = (fixed_mul(east, sine(facing)) - fixed_mul(north, cosine(facing))) / THRUST;
    int excess = max_int(FULL_SPEED, max_int(abs(forward), abs(side)));
    step(self, (tp_command){(int8_t)(forward * FULL_SPEED / excess),
                            (int8_t)(side * FULL_SPEED / excess), turn, 0});
}

static void travel(pilot *self, point to, int within, tp_fixed top_speed) {
    int deadline = self->now.tic + PATIENCE;
    while (distance_to(self, to) > within ||
           abs(velocity(self).x) + abs(velocity(self).y) > top_speed) {
        if (self->now.tic == deadline)
            expect(self, false, worded("to reach %d, %d", to.x, to.y).text, __FILE__, __LINE__);
        steer(self, to);
    }
}

void go(pilot *self, point to) {
    travel(self, to, 3, UNIT / 2);
}

void pass(pilot *self, point by) {
    travel(self, by, 20, INT32_MAX);
}

void run(pilot *self, int degrees, int tics) {
    face(self, degrees);
    hold(self, (tp_command){.forward = FULL_SPEED}, tics);
}

/* A press counts only after the button has been up. */
void use(pilot *self, int degrees) {
    idle(self, 1);
    face(self, degrees);
    step(self, (tp_command){.buttons = TP_BUTTON_USE});
}

void fire(pilot *self, int tics) {
    hold(self, (tp_command){.buttons = TP_BUTTON_ATTACK}, tics);
}

static uint8_t weapon_button(int slot) {
    return (uint8_t)(TP_BUTTON_CHANGE | slot << 3);
}

/* Two pairs of weapons share a key, so it can take a second press. */
void draw_weapon(pilot *self, weapon_kind weapon) {
    enum { RAISING_TICS = 18 };
    int slot = weapon_key((int32_t)weapon);
    for (int presses = 0;
         own(self, "ready") != (int)weapon || own(self, "pending") != WEAPON_UNCHANGED; presses++) {
        EXPECT(self, presses < 3);
        step(self, (tp_command){.buttons = weapon_button(slot)});
        while (own(self, "pending") != WEAPON_UNCHANGED && body(self)->health > 0)
            idle(self, 1);
        idle(self, RAISING_TICS);
    }
}

void fight(pilot *self, area box) {
    for (point prey; nearest_prey(self, box, &prey);) {
        EXPECT(self, body(self)->health > 0);
        int16_t turn = turn_towards(self, bearing(self, prey));
        bool aimed = abs(turn) < 4 * WELL_AIMED;
        step(self, (tp_command){.turn = turn, .buttons = aimed ? TP_BUTTON_ATTACK : 0});
    }
}

static tp_command whim(uint64_t *seed) {
    static const int8_t speeds[] = {50, 50, 50, 25, 0, -25}, sidesteps[] = {0, 0, 0, 40, -40};
    tp_command command = {.forward = speeds[seeded_next(seed) % COUNT_OF(speeds)]};
    command.side = sidesteps[seeded_next(seed) % COUNT_OF(sidesteps)];
    command.turn = (int16_t)seeded_between(seed, -1200, 1200);
    command.buttons = (uint8_t)seeded_between(seed, 0, TP_BUTTON_ATTACK | TP_BUTTON_USE);
    if (seeded_between(seed, 0, 5) == 0)
        command.buttons |= weapon_button(seeded_between(seed, 0, 7));
    return command;
}

void wander(pilot *self, int tics) {
    while (tics--) {
        for (int i = 0; i < TP_MAX_PLAYERS; i++)
            if (seeded_between(&self->seed, 0, 15) == 0)
                self->others[i] = whim(&self->seed);
        step(self, self->others[self->player]);
    }
    for (int i = 0; i < TP_MAX_PLAYERS; i++)
        self->others[i] = (tp_command){};
}

void hurry(pilot *self) {
    for (tp_phase phase = self->now.phase; self->now.phase == phase;)
        step(self, (tp_command){.buttons = self->now.tic % 8 == 0 ? TP_BUTTON_USE : 0});
}
