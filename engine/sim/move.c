#include "sim/move.h"

#include "sim/blocks.h"
#include "sim/crowd.h"
#include "sim/damage.h"
#include "sim/geometry.h"
#include "sim/overflow.h"
#include "sim/pickup.h"
#include "sim/shortlist.h"
#include "sim/specials/trigger.h"
#include "sim/thing.h"
#include "sim/usage.h"

enum { TELEFRAG_MAP = 30 }; /* where monsters may land on others too */
enum { TANGIBLE = FLAG_SOLID | FLAG_PICKUP | FLAG_SHOOTABLE };

ALWAYS_INLINE void begin_attempt(sim *s, thing *t, tp_point at) {
    attempt *move = &s->move;
    move->mover = t;
    move->flags = t->flags;
    move->x = at.x;
    move->y = at.y;
    move->box = box_around(at, t->radius);
    move->sector = locate_sector(&s->locator, at);
    move->floor = move->lowest_floor = s->planes[move->sector].floor;
    move->ceiling = s->planes[move->sector].ceiling;
    move->ceiling_line = TP_NONE;
    move->touched_count = 0;
}

static inline bool overlaps_mover(const attempt *move, const thing *other) {
    tp_fixed distance =
        max_int(wrap_abs(wrap_sub(other->x, move->x)), wrap_abs(wrap_sub(other->y, move->y)));
    return other != move->mover && distance < wrap_add(other->radius, move->mover->radius);
}

static int32_t roll_impact(sim *s, const thing *t) {
    return wrap_mul(roll_die(s, 8), def_of(s, t)->damage);
}

static void slam_into(sim *s, thing *victim) {
    thing *soul = s->move.mover;
    damage_thing(s, victim, soul, soul, roll_impact(s, soul));
    /* If that woke the victim and it took a step, the victim is now the mover and stops instead. */
    thing *stopped = s->move.mover;
    stopped->flags &= ~FLAG_CHARGING;
    stopped->speed_x = stopped->speed_y = stopped->speed_z = 0;
    enter_frame(s, stopped, def_of(s, stopped)->spawn_frame);
}

static int32_t species_of(const thing *t) {
    return t->type == THING_HELL_KNIGHT ? THING_BARON : t->type;
}

static bool missile_passes(sim *s, thing *missile, thing *other) {
    if (missile->z > top_of(other) || top_of(missile) < other->z)
        return true;
    thing *owner = thing_or_null(s, missile->target);
    if (other == owner)
        return true;
    if (owner && species_of(owner) == species_of(other) && other->type != THING_PLAYER &&
        !s->definitions.misc.species_infight)
        return false;
    if (!(other->flags & FLAG_SHOOTABLE))
        return !(other->flags & FLAG_SOLID);
    damage_thing(s, other, missile, owner, roll_impact(s, missile));
    return false;
}

static bool meet(sim *s, thing *other) {
    thing *mover = s->move.mover;
    if (mover->flags & FLAG_CHARGING) {
        slam_into(s, other);
        return false;
    }
    if (mover->flags & FLAG_MISSILE)
        return missile_passes(s, mover, other);
    if ((other->flags & FLAG_PICKUP) && (s->move.flags & FLAG_PICKS_UP))
        touch_item(s, other, mover);
    return !(other->flags & FLAG_SOLID);
}

ALWAYS_INLINE bool passes_thing(sim *s, thing *other, void *) {
    return !(other->flags & TANGIBLE) || !overlaps_mover(&s->move, other) || meet(s, other);
}

static bool meet_line(sim *s, int32_t index) {
    attempt *move = &s->move;
    const tp_line *line = line_at(s, index);
    if (line->sectors[1] == TP_NONE)
        return false;
    int32_t barriers = TP_LINE_BLOCKING;
    if (move->mover->player == TP_NONE)
        barriers |= TP_LINE_BLOCKS_MONSTERS;
    if ((line->flags & barriers) && !(move->mover->flags & FLAG_MISSILE))
        return false;

    const opening *gap = measure_opening(s, line);
    if (gap->top < move->ceiling) {
        move->ceiling = gap->top;
        move->ceiling_line = index;
    }
    move->floor = max_int(move->floor, gap->bottom);
    move->lowest_floor = min_int(move->lowest_floor, gap->lower_floor);
    if (s->specials[index]) {
        move->touched[move->touched_count++] = index;
        note_usage(s, TP_TABLE_SPECHITS, move->touched_count, move->x, move->y);
        if (move->touched_count > TP_ORIGINAL_SPECHITS)
            spill_touched_line(s, index);
    }
    return true;
}

static inline bool passes_line(sim *s, int32_t index, void *) {
    return !line_crosses_box(line_at(s, index), &s->move.box) || meet_line(s, index);
}

[[gnu::noinline]] static bool passes_all_lines(sim *s) {
    return visit_lines(s, &s->move.box, passes_line, nullptr);
}

static inline bool passes_lines(sim *s) {
    bool usual = grid_is_intact(s) && s->move.touched_count == 0; /* a nested move may leave some */
    const shortlist *list = usual ? shortlist_for(s, &s->move.box) : nullptr;
    if (!list || list->count == TP_NONE)
        return passes_all_lines(s);
    const tp_box box = s->move.box;
    const tp_line *lines = line_at(s, 0);
    for (int32_t i = 0, count = list->count; i < count; i++)
        if (line_crosses_box(&lines[list->lines[i]], &box) && !meet_line(s, list->lines[i]))
            return false;
    return true;
}

static inline bool is_in_the_way(const sim *s, slot_id id, int32_t flags) {
    return (thing_in(s, id)->flags & flags) && overlaps_mover(&s->move, thing_in(s, id));
}

/* Only looks, so it needs neither the order nor the guards of visit_cells. */
static bool overlaps_any(const sim *s, tp_box cells, int32_t flags) {
    const int32_t width = s->lists.grid.width;
    cells = on_grid(s, cells);
    for (int32_t y = cells.bottom; y <= cells.top; y++)
        for (int32_t cell = y * width + cells.left; cell <= y * width + cells.right; cell++)
            for (slot_id id = s->cells[cell]; id; id = thing_in(s, id)->block_next)
                if (is_in_the_way(s, id, flags))
                    return true;
    return false;
}

[[gnu::noinline]] static bool passes_listed_things(sim *s) {
    tp_box cells = cells_around(s, &s->move.box, MAX_THING_RADIUS);
    return (lists_are_sound(s) && !overlaps_any(s, cells, TANGIBLE)) ||
           visit_cells(s, cells, passes_thing, nullptr);
}

static inline bool passes_things(sim *s) {
    const thing *t = s->move.mover;
    if (acts_on_things(t) || s->world->tangled || s->world->has_strays)
        return passes_listed_things(s);
    slot_id suspect = find_suspect(s, &s->move);
    if (suspect > 0 && is_in_the_way(s, suspect, FLAG_SOLID))
        return false;
    return suspect == 0 || passes_listed_things(s);
}

ALWAYS_INLINE bool is_free(sim *s, thing *t, tp_point at) {
    begin_attempt(s, t, at);
    return (t->flags & FLAG_NO_CLIP) || (passes_things(s) && passes_lines(s));
}

bool test_position(sim *s, thing *t, tp_point at) {
    return is_free(s, t, at);
}

static bool touches_no_line(sim *s, const tp_box *box) {
    const shortlist *list = shortlist_for(s, box);
    for (int32_t i = 0; i < list->count; i++)
        if (line_crosses_box(line_at(s, list->lines[i]), box))
            return false;
    return list->count != TP_NONE;
}

/* A thing in the way only keeps the lines from being tested. */
void measure_room(sim *s, thing *t) {
    begin_attempt(s, t, position_of(t));
    if (acts_on_things(t) || !lists_are_sound(s) || !touches_no_line(s, &s->move.box))
        test_position(s, t, position_of(t));
}

static bool heights_allow(attempt *move, const thing *t) {
    if (wrap_sub(move->ceiling, move->floor) < t->height)
        return false;
    move->fits = true;
    if (!(t->flags & FLAG_TELEPORTING) &&
        (wrap_sub(move->ceiling, t->z) < t->height || wrap_sub(move->floor, t->z) > MAX_STEP))
        return false;
    return (t->flags & (FLAG_DROPS_OFF | FLAG_FLOATS)) ||
           wrap_sub(move->floor, move->lowest_floor) <= MAX_STEP;
}

static void place(sim *s, thing *t, tp_point at, int32_t sector) {
    t->floor = s->move.floor;
    t->ceiling = s->move.ceiling;
    relink_thing(s, t, at, sector);
}

bool try_move(sim *s, thing *t, tp_point to) {
    attempt *move = &s->move;
    move->fits = false;
    if (!is_free(s, t, to) || (!(t->flags & FLAG_NO_CLIP) && !heights_allow(move, t)))
        return false;
    tp_point from = position_of(t);
    place(s, t, to, move->sector);
    if (t->flags & (FLAG_TELEPORTING | FLAG_NO_CLIP))
        return true;
    /* A teleport empties the list, so the lines after it are not crossed. */
    while (move->touched_count > 0) {
        int32_t line = move->touched[--move->touched_count];
        int old_side = line_side(line_at(s, line), from.x, from.y);
        if (old_side != line_side(line_at(s, line), t->x, t->y))
            cross_line(s, line, old_side, t);
    }
    return true;
}

static bool stomp(sim *s, thing *other, void *) {
    thing *mover = s->move.mover;
    if (!(other->flags & FLAG_SHOOTABLE) || !overlaps_mover(&s->move, other))
        return true;
    if (mover->player == TP_NONE && s->world->campaign.map != TELEFRAG_MAP)
        return false;
    damage_thing(s, other, mover, mover, FATAL_DAMAGE);
    return true;
}

bool force_move(sim *s, thing *t, tp_point to) {
    begin_attempt(s, t, to);
    int32_t sector = s->move.sector;
    if (!visit_cells(s, cells_around(s, &s->move.box, MAX_THING_RADIUS), stomp, nullptr))
        return false;
    place(s, t, to, sector);
    return true;
}
