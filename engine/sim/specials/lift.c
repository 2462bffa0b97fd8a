#include "sim/specials/lift.h"

#include "sim/specials/mover.h"
#include "sim/specials/neighbours.h"
#include "sim/usage.h"

enum { LIFT_SPEED = UNIT, LIFT_WAIT = 3 * TP_TICS_PER_SECOND };

void start_lift(sim *s, int32_t sector, effect what, cause why) {
    if (s->world->lift_count++ == TP_ORIGINAL_LIFTS)
        sim_report(s, "lift-limit", "more than %d lifts are active, which stops the original",
                   TP_ORIGINAL_LIFTS);
    note_usage_at_line(s, TP_TABLE_LIFTS, s->world->lift_count, why.line);
    machine *lift = start_mover(s, MACHINE_LIFT, what.mode, sector);
    tp_sector_look *look = &s->planes[sector];
    if (what.mode == LIFT_CYCLE || what.mode == LIFT_PERPETUAL) {
        bool perpetual = what.mode == LIFT_PERPETUAL;
        lift->speed = perpetual ? LIFT_SPEED : what.fast ? 8 * LIFT_SPEED : 4 * LIFT_SPEED;
        lift->wait = LIFT_WAIT;
        lift->low = lowest_floor_nearby(s, sector);
        lift->high =
            perpetual ? max_int(highest_floor_nearby(s, sector), look->floor) : look->floor;
        lift->direction = !perpetual || (roll(s) & 1) ? DOWN : UP;
        return;
    }
    lift->speed = LIFT_SPEED / 2;
    lift->direction = UP;
    look->floor_flat = s->planes[line_at(s, why.line)->sectors[0]].floor_flat;
    if (what.mode == LIFT_TO_NEXT_AND_CHANGE) {
        lift->high = next_floor_up(s, sector);
        s->sectors[sector].special = 0;
    } else {
        lift->high = wrap_add(look->floor, to_fixed(what.amount));
    }
}

void tick_lift(sim *s, machine *lift) {
    if (lift->direction == WAITING) {
        lift->countdown = wrap_sub(lift->countdown, 1);
        if (lift->countdown == 0)
            lift->direction = s->planes[lift->sector].floor == lift->low ? UP : DOWN;
        return;
    }
    bool rising = lift->direction == UP;
    progress result = move_plane(s, lift, PLANE_FLOOR, false);
    if (result == ARRIVED && rising && lift->mode != LIFT_PERPETUAL) {
        s->world->lift_count--;
        finish_mover(s, lift);
    } else if (result == ARRIVED || (result == OBSTRUCTED && rising)) {
        lift->countdown = lift->wait;
        lift->direction = result == ARRIVED ? WAITING : DOWN;
    }
}
