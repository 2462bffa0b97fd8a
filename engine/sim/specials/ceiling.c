#include "sim/specials/ceiling.h"

#include "sim/specials/mover.h"
#include "sim/specials/neighbours.h"
#include "sim/usage.h"

enum { CEILING_SPEED = UNIT, CRUSHER_GAP = 8 * UNIT };

void start_ceiling(sim *s, int32_t sector, effect what, cause why) {
    machine *ceiling = start_mover(s, MACHINE_CEILING, what.mode, sector);
    const tp_sector_look *look = &s->planes[sector];
    bool rising = what.mode == CEILING_TO_HIGHEST;
    ceiling->direction = rising ? UP : DOWN;
    ceiling->speed = what.mode == CEILING_FAST_CRUSHER ? 2 * CEILING_SPEED : CEILING_SPEED;
    ceiling->crush = is_crusher(what.mode);
    ceiling->low = wrap_add(look->floor, what.mode == CEILING_TO_FLOOR ? 0 : CRUSHER_GAP);
    ceiling->high = rising ? greatest_nearby(s, sector, MEASURE_CEILING, 0) : look->ceiling;

    note_usage_at_line(s, TP_TABLE_CEILINGS, ++s->world->ceiling_count, why.line);
    ceiling->unlisted = s->world->listed_ceiling_count == TP_ORIGINAL_CEILINGS;
    s->world->listed_ceiling_count += !ceiling->unlisted;
    if (ceiling->unlisted)
        sim_report(s, "ceiling-overflow",
                   "more than %d ceilings are active, so that of sector %d can never stop",
                   TP_ORIGINAL_CEILINGS, sector);
}

void tick_ceiling(sim *s, machine *ceiling) {
    bool falling = ceiling->direction == DOWN;
    progress result = move_plane(s, ceiling, PLANE_CEILING, falling && ceiling->crush);
    if (result == OBSTRUCTED) {
        if (ceiling->mode == CEILING_CRUSHER || ceiling->mode == CEILING_NEAR_FLOOR)
            ceiling->speed = CEILING_SPEED / 8;
    } else if (result == ARRIVED && is_crusher(ceiling->mode)) {
        if (falling && ceiling->mode == CEILING_CRUSHER)
            ceiling->speed = CEILING_SPEED;
        ceiling->direction = -ceiling->direction;
    } else if (result == ARRIVED && !ceiling->unlisted) {
        s->world->ceiling_count--;
        s->world->listed_ceiling_count--;
        finish_mover(s, ceiling);
    }
}
