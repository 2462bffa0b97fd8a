/* The arch-vile. Its tracer is its flame, whose target is the vile and whose tracer is the victim.
 */
#ifndef SIM_MONSTERS_VILE_H
#define SIM_MONSTERS_VILE_H

#include "sim/sim.h"

void raise_or_chase(sim *s, thing *vile);
void ignite(sim *s, thing *vile);
void follow_victim(sim *s, thing *flame);
void blast_victim(sim *s, thing *vile);

#endif
