/* Setting off lines. */
#ifndef SIM_SPECIALS_TRIGGER_H
#define SIM_SPECIALS_TRIGGER_H

#include "sim/sim.h"

/* `side` is the one that the thing came from. */
void cross_line(sim *s, int32_t line, int side, thing *t);
void shoot_line(sim *s, int32_t line, thing *shooter);

/* Returns whether such a thing may use the line, whatever came of it. A player may use any. */
bool use_line(sim *s, int32_t line, thing *t);

/* A player presses the first special line within reach. */
void use_ahead(sim *s, thing *body);

#endif
