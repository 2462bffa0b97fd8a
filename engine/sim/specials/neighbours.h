/* Finding sectors: by tag, and next to another. */
#ifndef SIM_SPECIALS_NEIGHBOURS_H
#define SIM_SPECIALS_NEIGHBOURS_H

#include "sim/sim.h"

/* These advance *sector, which starts at TP_NONE. An idle sector has no mover. */
bool next_tagged_sector(const sim *s, int32_t tag, int32_t *sector);
bool next_idle_sector(const sim *s, int32_t tag, int32_t *sector);

/* Past the sector's own lines this runs on into the next sector's, and gives nullptr after the
 * last.
 */
const tp_line *sector_line(const sim *s, int32_t sector, int32_t index);

/* TP_NONE unless the line is two-sided. */
int32_t sector_across(const tp_line *line, int32_t sector);

typedef enum sector_measure { MEASURE_FLOOR, MEASURE_CEILING, MEASURE_LIGHT } sector_measure;

/* The least or the greatest among the neighbours and `bound`. */
int32_t least_nearby(const sim *s, int32_t sector, sector_measure measure, int32_t bound);
int32_t greatest_nearby(const sim *s, int32_t sector, sector_measure measure, int32_t bound);

tp_fixed lowest_floor_nearby(const sim *s, int32_t sector);
tp_fixed highest_floor_nearby(const sim *s, int32_t sector);
tp_fixed lowest_ceiling_nearby(const sim *s, int32_t sector);
tp_fixed next_floor_up(sim *s, int32_t sector);

#endif
