/* The original writes past the end of two arrays, into variables that play then reads. Demos were
 * recorded that way, so the same values go to the same places here. */
#ifndef SIM_OVERFLOW_H
#define SIM_OVERFLOW_H

#include "sim/sim.h"

enum { USUAL_SPECHIT_BASE = 0x01C09C98 };

/* For the latest entry of s->move.touched: the line's address in DOS memory is what spills. */
void spill_touched_line(sim *s, int32_t line);

/* For an entry past the original's last. */
void spill_intercept(sim *s, int32_t index, const intercept *hit);

#endif
