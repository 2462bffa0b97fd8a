#include "sim/hitscan.h"

#include "sim/damage.h"
#include "sim/geometry.h"
#include "sim/specials/trigger.h"
#include "sim/thing.h"
#include "sim/trace.h"

enum { VIEW_SLOPE = 100 * UNIT / 160, AIM_SWEEP = 1 << 26 };

static void begin_shot(sim *s, thing *shooter, tp_fixed range) {
    s->shot.shooter = shooter;
    s->shot.z = wrap_add(shooter->z, (shooter->height >> 1) + 8 * UNIT);
    s->world->campaign.attack_range = range;
}

static tp_fixed distance_to(const sim *s, tp_fixed fraction) {
    return fixed_mul(s->world->campaign.attack_range, fraction);
}

static tp_fixed slope_to(const sim *s, tp_fixed z, intercept hit) {
    return fixed_div(wrap_sub(z, s->shot.z), distance_to(s, hit.fraction));
}

/* Whether the intercept is a thing that can be shot and lies partly between the slopes, which are
 * then narrowed to it. */
static bool narrow_to_victim(const sim *s, intercept hit, window *view) {
    const thing *t = thing_in(s, hit.thing);
    if (t == s->shot.shooter || !(t->flags & FLAG_SHOOTABLE))
        return false;
    tp_fixed top = slope_to(s, top_of(t), hit), bottom = slope_to(s, t->z, hit);
    if (top < view->bottom || bottom > view->top)
        return false;
    view->top = min_int(view->top, top);
    view->bottom = max_int(view->bottom, bottom);
    return true;
}

static bool aim_past(sim *s, intercept hit, void *user) {
    window *view = user;
    if (hit.line == TP_NONE) {
        if (narrow_to_victim(s, hit, view))
            s->shot.victim = thing_in(s, hit.thing);
        return !s->shot.victim;
    }
    const tp_line *line = line_at(s, hit.line);
    if (!(line->flags & TP_LINE_TWO_SIDED))
        return false;
    const opening *gap = measure_opening(s, line);
    return gap->bottom < gap->top &&
           narrow_window(view, gap, steps_of(s, line), distance_to(s, hit.fraction));
}

tp_fixed aim_at(sim *s, thing *shooter, tp_angle angle, tp_fixed range) {
    begin_shot(s, shooter, range);
    s->shot.victim = nullptr;
    window view = {s->shot.z, VIEW_SLOPE, -VIEW_SLOPE};
    trace_path(s, position_of(shooter), point_ahead(shooter, angle, range), TRACE_LINES_AND_THINGS,
               aim_past, &view);
    return s->shot.victim ? (view.top + view.bottom) / 2 : 0;
}

tp_fixed aim_widely(sim *s, thing *shooter, tp_angle *angle) {
    static const int32_t sweeps[] = {0, AIM_SWEEP, -AIM_SWEEP};
    for (size_t i = 0; i < COUNT_OF(sweeps); i++) {
        *angle = shooter->angle + (tp_angle)sweeps[i];
        tp_fixed slope = aim_at(s, shooter, *angle, AIM_RANGE);
        if (s->shot.victim)
            return slope;
    }
    *angle = shooter->angle;
    return 0;
}

static thing *spawn_splash(sim *s, thing_type type, tp_point at, tp_fixed z, tp_fixed rise) {
    thing *splash = spawn_thing(s, type, at, wrap_add(z, roll_spread(s, 10)));
    splash->speed_z = rise;
    hasten_frame(s, splash, 3);
    return splash;
}

void spawn_puff(sim *s, tp_point at, tp_fixed z) {
    thing *puff = spawn_splash(s, THING_PUFF, at, z, UNIT);
    if (s->world->campaign.attack_range == MELEE_RANGE)
        enter_frame(s, puff, FRAME_PUFF_SMALL);
}

static void spawn_blood(sim *s, tp_point at, tp_fixed z, int32_t damage) {
    thing *blood = spawn_splash(s, THING_BLOOD, at, z, 2 * UNIT);
    if (damage <= 12)
        enter_frame(s, blood, damage >= 9 ? FRAME_BLOOD_MEDIUM : FRAME_BLOOD_SMALL);
}

/* Where the shot is, `short_by` before the intercept. */
static tp_point impact_point(const sim *s, intercept hit, tp_fixed short_by, tp_fixed *z) {
    tp_fixed fraction = hit.fraction - fixed_div(short_by, s->world->campaign.attack_range);
    *z = wrap_add(s->shot.z, fixed_mul(s->shot.slope, distance_to(s, fraction)));
    return (tp_point){wrap_add(s->ray.x, fixed_mul(s->ray.dx, fraction)),
                      wrap_add(s->ray.y, fixed_mul(s->ray.dy, fraction))};
}

static bool shot_clears_line(sim *s, const tp_line *line, intercept hit) {
    if (!(line->flags & TP_LINE_TWO_SIDED))
        return false;
    const opening *gap = measure_opening(s, line);
    steps step = steps_of(s, line);
    return !(step.floor && slope_to(s, gap->bottom, hit) > s->shot.slope) &&
           !(step.ceiling && slope_to(s, gap->top, hit) < s->shot.slope);
}

static bool shoot_past_line(sim *s, intercept hit) {
    const tp_line *line = line_at(s, hit.line);
    shoot_line(s, hit.line, s->shot.shooter);
    if (shot_clears_line(s, line, hit))
        return true;
    tp_fixed z = 0;
    tp_point at = impact_point(s, hit, 4 * UNIT, &z);
    int32_t front = line->sectors[0], back = line->sectors[1];
    bool into_sky = has_sky(s, front) &&
                    (z > s->planes[front].ceiling || (back != TP_NONE && has_sky(s, back)));
    if (!into_sky)
        spawn_puff(s, at, z);
    return false;
}

static bool shoot_past(sim *s, intercept hit, void *) {
    if (hit.line != TP_NONE)
        return shoot_past_line(s, hit);
    if (!narrow_to_victim(s, hit, &(window){s->shot.z, s->shot.slope, s->shot.slope}))
        return true;
    thing *victim = thing_in(s, hit.thing);
    tp_fixed z = 0;
    tp_point at = impact_point(s, hit, 10 * UNIT, &z);
    if (victim->flags & FLAG_NO_BLOOD)
        spawn_puff(s, at, z);
    else
        spawn_blood(s, at, z, s->shot.damage);
    damage_thing(s, victim, s->shot.shooter, s->shot.shooter, s->shot.damage);
    return false;
}

void shoot(sim *s, thing *shooter, tp_angle angle, tp_fixed range, tp_fixed slope, int32_t damage) {
    begin_shot(s, shooter, range);
    s->shot.slope = slope;
    s->shot.damage = damage;
    trace_path(s, position_of(shooter), point_ahead(shooter, angle, range), TRACE_LINES_AND_THINGS,
               shoot_past, nullptr);
}
