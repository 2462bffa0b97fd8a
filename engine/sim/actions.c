#include "sim/actions.h"

#include "sim/damage.h"
#include "sim/gunfire.h"
#include "sim/missile.h"
#include "sim/monsters/attack.h"
#include "sim/monsters/boss.h"
#include "sim/monsters/brain.h"
#include "sim/monsters/hunt.h"
#include "sim/monsters/vile.h"

enum { EXPLOSION_DAMAGE = 128 };

static const attack attacks[ACTION_COUNT] = {
    [ACTION_IMP_ATTACK] = {8, 3, THING_IMP_BALL, false},
    [ACTION_CACODEMON_ATTACK] = {6, 10, THING_CACODEMON_BALL, false},
    [ACTION_BARON_ATTACK] = {8, 10, THING_BARON_BALL, .without_turning = true},
    [ACTION_REVENANT_PUNCH] = {.die = 10, .strength = 6},
    [ACTION_ARACHNOTRON_ATTACK] = {.missile = THING_ARACHNOTRON_PLASMA},
    [ACTION_CYBERDEMON_ATTACK] = {.missile = THING_ROCKET},
};

static void elemental_attack(sim *s, thing *t) {
    face_target(s, t);
    if (t->target)
        spit_soul(s, t, t->angle);
}

static void elemental_death(sim *s, thing *t) {
    t->flags &= ~FLAG_SOLID;
    for (tp_angle quarters = 1; quarters < 4; quarters++)
        spit_soul(s, t, t->angle + quarters * ANGLE_90);
}

void run_thing_action(sim *s, thing *t, action act) {
    /* clang-format off */
    switch (act) {
    case ACTION_NONE:
    case ACTION_SOUND:            break;
    case ACTION_LOOK:             stand_guard(s, t); break;
    case ACTION_CHASE:            chase(s, t); break;
    case ACTION_FACE_TARGET:      face_target(s, t); break;
    case ACTION_SCREAM:           cry_out(s, t); break;
    case ACTION_FALL:             t->flags &= ~FLAG_SOLID; break;
    case ACTION_EXPLODE:          explode_around(s, t, thing_or_null(s, t->target), EXPLOSION_DAMAGE); break;
    case ACTION_BFG_SPRAY:        spray_bfg(s, t); break;
    case ACTION_SHOOT_RIFLE:
    case ACTION_SHOOT_CHAINGUN:   fire_bullets(s, t, 1); break;
    case ACTION_SHOOT_SHOTGUN:    fire_bullets(s, t, 3); break;
    case ACTION_CHAINGUN_REFIRE:  keep_firing(s, t, 40); break;
    case ACTION_SPIDER_REFIRE:    keep_firing(s, t, 10); break;
    case ACTION_IMP_ATTACK:
    case ACTION_CACODEMON_ATTACK:
    case ACTION_BARON_ATTACK:
    case ACTION_REVENANT_PUNCH:
    case ACTION_ARACHNOTRON_ATTACK:
    case ACTION_CYBERDEMON_ATTACK: strike_or_throw(s, t, attacks[act]); break;
    case ACTION_DEMON_BITE:       demon_bite(s, t); break;
    case ACTION_SOUL_CHARGE:      charge(s, t); break;
    case ACTION_REVENANT_MISSILE: launch_homing_missile(s, t); break;
    case ACTION_HOME_IN:          home_in(s, t); break;
    case ACTION_MANCUBUS_LEFT:    mancubus_volley(s, t, 2, 0, 2); break;
    case ACTION_MANCUBUS_RIGHT:   mancubus_volley(s, t, -2, 0, -4); break;
    case ACTION_MANCUBUS_CENTRE:  mancubus_volley(s, t, 0, -1, 1); break;
    case ACTION_ELEMENTAL_ATTACK: elemental_attack(s, t); break;
    case ACTION_ELEMENTAL_DEATH:  elemental_death(s, t); break;
    case ACTION_VILE_CHASE:       raise_or_chase(s, t); break;
    case ACTION_VILE_IGNITE:      ignite(s, t); break;
    case ACTION_VILE_BLAST:       blast_victim(s, t); break;
    case ACTION_FLAME_FOLLOW:     follow_victim(s, t); break;
    case ACTION_BOSS_DEATH:       boss_death(s, t); break;
    case ACTION_KEEN_DEATH:       keen_death(s, t); break;
    case ACTION_BRAIN_AWAKE:      find_spawn_spots(s); break;
    case ACTION_BRAIN_SPIT:       spit_cube(s, t); break;
    case ACTION_CUBE_FLY:         fly_cube(s, t); break;
    case ACTION_BRAIN_ERUPT:      erupt(s, t); break;
    case ACTION_BRAIN_EXPLODE:    spread_explosion(s, t); break;
    case ACTION_BRAIN_DEATH:      s->world->exit = EXIT_NORMAL; break;
    /* clang-format on */
    default:
        sim_stop(s, "frame %d has a weapon's action, but a thing of type %d entered it", t->frame,
                 t->type);
    }
}
