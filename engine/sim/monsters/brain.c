#include "sim/monsters/brain.h"

#include "sim/geometry.h"
#include "sim/missile.h"
#include "sim/monsters/hunt.h"
#include "sim/move.h"
#include "sim/thing.h"

enum { ORIGINAL_SPAWN_SPOTS = 32 };

void find_spawn_spots(sim *s) {
    world *w = s->world;
    w->spot_count = w->next_spot = 0;
    int32_t turn = 0;
    for (const thing *t; w->spot_count < s->lists.spot_count && (t = next_thing(s, &turn));)
        if (t->type == THING_SPAWN_SPOT)
            s->spots[w->spot_count++] = id_of(s, t);
    if (w->spot_count > ORIGINAL_SPAWN_SPOTS)
        sim_report(s, "spawn-spot-overflow",
                   "the boss has %d spawn spots, and more than %d corrupt the original's memory",
                   w->spot_count, ORIGINAL_SPAWN_SPOTS);
}

/* The flight is timed by y alone. */
void spit_cube(sim *s, thing *eye) {
    world *w = s->world;
    w->campaign.brain_spits ^= 1;
    if (s->settings.skill <= SKILL_EASY && !w->campaign.brain_spits)
        return;
    if (w->spot_count == 0)
        sim_stop(s, "the boss spits a cube, but knows of no spawn spot (thing 87)");
    const thing *spot = thing_in(s, s->spots[w->next_spot]);
    w->next_spot = (w->next_spot + 1) % w->spot_count;
    thing *cube = launch_at(s, eye, spot, THING_SPAWN_CUBE);
    cube->target = id_of(s, spot);
    int32_t tics = sim_divide(s, wrap_sub(spot->y, eye->y), cube->speed_y, "a cube's speed north");
    cube->reaction_time = sim_divide(s, tics, s->definitions.frames[shown_frame(cube)].tics,
                                     "a cube's frame duration");
}

static thing_type roll_monster(sim *s) {
    static const struct {
        int32_t below;
        thing_type type;
    } odds[] = {
        {50, THING_IMP},        {90, THING_DEMON},
        {120, THING_SPECTRE},   {130, THING_PAIN_ELEMENTAL},
        {160, THING_CACODEMON}, {162, THING_ARCH_VILE},
        {172, THING_REVENANT},  {192, THING_ARACHNOTRON},
        {222, THING_MANCUBUS},  {246, THING_HELL_KNIGHT},
        {256, THING_BARON},
    };
    size_t row = 0;
    for (int32_t number = roll(s); number >= odds[row].below;)
        row++;
    return odds[row].type;
}

void fly_cube(sim *s, thing *cube) {
    cube->reaction_time = wrap_sub(cube->reaction_time, 1);
    if (cube->reaction_time)
        return;
    const thing *spot = thing_in(s, cube->target);
    spawn_thing(s, THING_SPAWN_FLAME, position_of(spot), spot->z);
    thing *monster = spawn_thing(s, roll_monster(s), position_of(spot), spot->z);
    if (find_player(s, monster, true))
        enter_frame(s, monster, def_of(s, monster)->see_frame);
    force_move(s, monster, position_of(monster));
    remove_thing(s, cube);
}

static void spawn_explosion(sim *s, tp_point at) {
    thing *explosion = spawn_thing(s, THING_ROCKET, at, 128 + roll(s) * 2 * UNIT);
    explosion->speed_z = roll(s) * 512;
    enter_frame(s, explosion, FRAME_BRAIN_EXPLOSION);
    hasten_frame(s, explosion, 7);
}

void erupt(sim *s, const thing *brain) {
    for (int32_t dx = -196; dx < 320; dx += 8)
        spawn_explosion(s, moved_by(position_of(brain), (tp_point){dx * UNIT, -320 * UNIT}));
}

void spread_explosion(sim *s, const thing *explosion) {
    spawn_explosion(s, moved_by(position_of(explosion), (tp_point){roll_spread(s, 11), 0}));
}
