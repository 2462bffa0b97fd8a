/* A thing's life: spawning, its frames, and removal. */
#ifndef SIM_THING_H
#define SIM_THING_H

#include "sim/sim.h"

/* Heights for spawn_thing. */
enum { ON_FLOOR = INT32_MIN, ON_CEILING = INT32_MAX };

/* The first frame's action does not run. */
thing *spawn_thing(sim *s, thing_type type, tp_point at, tp_fixed z);
void remove_thing(sim *s, thing *t);

/* Stops the game at a number that is no frame's. */
const frame_def *frame_numbered(sim *s, int32_t number);

/* Runs the frame's action, and goes on through frames of no duration. FRAME_NONE removes. */
void enter_frame(sim *s, thing *t, int32_t frame);

/* Takes up to `mask` random tics off the current frame, so that like things fall out of step. */
void hasten_frame(sim *s, thing *t, int32_t mask);

/* Brackets each action, and stops a patch whose frames loop or recurse without taking time. */
void begin_action(sim *s, int32_t frame);
void end_action(sim *s);

/* The next live thing in thinking order, or nullptr. Start *turn at 0. */
thing *next_thing(const sim *s, int32_t *turn);

#endif
