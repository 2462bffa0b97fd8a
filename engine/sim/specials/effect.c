#include "sim/specials/effect.h"

#include "sim/specials/ceiling.h"
#include "sim/specials/door.h"
#include "sim/specials/floor.h"
#include "sim/specials/lift.h"
#include "sim/specials/light.h"
#include "sim/specials/mover.h"
#include "sim/specials/neighbours.h"
#include "sim/specials/teleport.h"

typedef void starter(sim *s, int32_t sector, effect what, cause why);

static bool start_in_idle_sectors(sim *s, starter *start_one, effect what, cause why) {
    bool started = false;
    for (int32_t sector = TP_NONE; next_idle_sector(s, why.tag, &sector); started = true)
        start_one(s, sector, what, why);
    return started;
}

/* A Doom II with no secret maps takes the usual exit. */
static level_exit secret_exit(const sim *s) {
    bool exists =
        s->edition != TP_EDITION_COMMERCIAL || wad_find(&s->content->wad, "MAP31") != TP_NONE;
    return exists ? EXIT_SECRET : EXIT_NORMAL;
}

bool apply_effect(sim *s, effect what, cause why) {
    switch (what.kind) {
    case EFFECT_DOOR:
        return start_in_idle_sectors(s, start_door, what, why);
    case EFFECT_FLOOR:
        return start_in_idle_sectors(s, start_floor, what, why);
    case EFFECT_STAIRS:
        return build_stairs(s, what, why.tag);
    case EFFECT_DONUT:
        return start_donuts(s, why.tag);
    case EFFECT_LIFT:
        if (what.mode == LIFT_PERPETUAL)
            set_stopped(s, MACHINE_LIFT, why.tag, false);
        return start_in_idle_sectors(s, start_lift, what, why);
    case EFFECT_CEILING:
        if (is_crusher(what.mode))
            set_stopped(s, MACHINE_CEILING, why.tag, false);
        return start_in_idle_sectors(s, start_ceiling, what, why);
    case EFFECT_STOP_LIFTS:
    case EFFECT_STOP_CEILINGS:
        set_stopped(s, what.kind == EFFECT_STOP_LIFTS ? MACHINE_LIFT : MACHINE_CEILING, why.tag,
                    true);
        break;
    case EFFECT_LIGHT:
        change_lights(s, what, why.tag);
        break;
    case EFFECT_TELEPORT:
        teleport(s, why.activator, why.tag);
        break;
    default:
        s->world->exit = (int32_t)(what.kind == EFFECT_SECRET_EXIT ? secret_exit(s) : EXIT_NORMAL);
    }
    return true;
}
