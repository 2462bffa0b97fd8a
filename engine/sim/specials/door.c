#include "sim/specials/door.h"

#include "sim/specials/mover.h"
#include "sim/specials/neighbours.h"

enum {
    DOOR_SPEED = 2 * UNIT,
    DOOR_WAIT = 150,
    DOOR_LIP = 4 * UNIT,
    SHORT_DELAY = 30 * TP_TICS_PER_SECOND,
    LONG_DELAY = 300 * TP_TICS_PER_SECOND,
    WAITING_TO_OPEN = 2,
};

tp_fixed open_door_height(const sim *s, int32_t sector) {
    return wrap_sub(lowest_ceiling_nearby(s, sector), DOOR_LIP);
}

static machine *add_door(sim *s, int32_t sector, int32_t mode, bool fast) {
    machine *door = start_mover(s, MACHINE_DOOR, mode, sector);
    door->speed = fast ? 4 * DOOR_SPEED : DOOR_SPEED;
    door->wait = DOOR_WAIT;
    door->direction = mode == DOOR_CLOSE || mode == DOOR_CLOSE_FOR_A_WHILE ? DOWN : UP;
    door->high =
        mode == DOOR_CLOSE_FOR_A_WHILE ? s->planes[sector].ceiling : open_door_height(s, sector);
    return door;
}

void start_door(sim *s, int32_t sector, effect what, cause) {
    add_door(s, sector, what.mode, what.fast);
}

/* The original sets neither its top nor its wait, which shows if something blocks it. */
void close_door_later(sim *s, int32_t sector) {
    machine *door = add_door(s, sector, DOOR_CYCLE, false);
    door->direction = WAITING;
    door->countdown = SHORT_DELAY;
    door->high = door->wait = 0;
}

void open_door_later(sim *s, int32_t sector) {
    machine *door = add_door(s, sector, DOOR_CYCLE_LATER, false);
    door->direction = WAITING_TO_OPEN;
    door->countdown = LONG_DELAY;
}

/* The original takes whatever moves the sector for a door, and turns round what lies where a door's
 * direction would. */
static int32_t *mistaken_direction(machine *m) {
    switch (m->kind) {
    case MACHINE_LIFT:
        return &m->countdown;
    case MACHINE_FLOOR:
        return &m->flat;
    case MACHINE_CEILING:
        return &m->speed;
    default:
        return &m->direction;
    }
}

static void reverse(sim *s, machine *m, const thing *activator) {
    int32_t *direction = mistaken_direction(m);
    if (*direction != DOWN && activator->player == TP_NONE)
        return;
    if (m->kind != MACHINE_DOOR)
        sim_report(s, "door-on-mover", "sector %d is used as a door while something else moves it",
                   m->sector);
    if (*direction == DOWN)
        *direction = UP;
    else if (m->kind == MACHINE_LIFT && !m->stopped)
        m->wait = DOWN;
    else
        *direction = DOWN;
}

bool push_door(sim *s, effect what, cause why) {
    int32_t sector = line_at(s, why.line)->sectors[1];
    if (sector == TP_NONE) {
        sim_report(s, "door-without-sector", "line %d is a door with no back side", why.line);
        return false;
    }
    if (s->sectors[sector].mover && what.mode == DOOR_CYCLE) {
        reverse(s, &s->slots[s->sectors[sector].mover].machine, why.activator);
        return false;
    }
    add_door(s, sector, what.mode, what.fast);
    return true;
}

static void end_wait(machine *door) {
    if (door->mode == DOOR_CYCLE_LATER) {
        door->mode = DOOR_CYCLE;
        door->direction = UP;
    } else {
        door->direction = door->mode == DOOR_CYCLE ? DOWN : UP;
    }
}

static void wait_for(machine *door, int32_t tics) {
    door->direction = WAITING;
    door->countdown = tics;
}

/* A door that a push has sent the wrong way for its mode stays at that end, still busy. */
static void arrive(sim *s, machine *door) {
    bool open = door->direction == UP;
    int32_t mode = door->mode;
    if (mode == (open ? DOOR_CYCLE : DOOR_CLOSE_FOR_A_WHILE))
        wait_for(door, open ? door->wait : SHORT_DELAY);
    else if (mode != DOOR_CYCLE_LATER && mode != (open ? DOOR_CLOSE : DOOR_OPEN))
        finish_mover(s, door);
}

void tick_door(sim *s, machine *door) {
    if (door->direction == WAITING || door->direction == WAITING_TO_OPEN) {
        door->countdown = wrap_sub(door->countdown, 1);
        if (door->countdown == 0)
            end_wait(door);
        return;
    }
    door->low = s->planes[door->sector].floor;
    progress result = move_plane(s, door, PLANE_CEILING, false);
    if (result == ARRIVED)
        arrive(s, door);
    else if (result == OBSTRUCTED && door->mode != DOOR_CLOSE)
        door->direction = UP;
}
