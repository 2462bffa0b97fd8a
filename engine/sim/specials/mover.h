/* What doors, floors, lifts and ceilings share: a plane that moves, and the things in its way. */
#ifndef SIM_SPECIALS_MOVER_H
#define SIM_SPECIALS_MOVER_H

#include "sim/sim.h"

enum { DOWN = -1, WAITING = 0, UP = 1 };

typedef enum plane { PLANE_FLOOR, PLANE_CEILING } plane;
typedef enum progress { MOVED, OBSTRUCTED, ARRIVED } progress;

machine *start_mover(sim *s, machine_kind kind, int32_t mode, int32_t sector);
void finish_mover(sim *s, machine *m);

/* One tic towards m->low or m->high, as its direction says. It must have one. */
progress move_plane(sim *s, const machine *m, plane which, int32_t crush);

void set_stopped(sim *s, machine_kind kind, int32_t tag, bool stopped);

#endif
