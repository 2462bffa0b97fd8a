/* Counting what the original keeps in fixed tables. Play never reads these counts. */
#ifndef SIM_USAGE_H
#define SIM_USAGE_H

#include "sim/sim.h"

static inline void note_usage(sim *s, tp_table table, int32_t count, tp_fixed x, tp_fixed y) {
    if (count > s->peaks[table].count)
        s->peaks[table] = (tp_usage){count, x, y};
}

void note_usage_at_line(sim *s, tp_table table, int32_t count, int32_t line);

int32_t count_pressed_buttons(const sim *s);

/* The size of the file that the original would write now. */
int32_t measure_savegame(const sim *s);

#endif
