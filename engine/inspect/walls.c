/* Walls that the original draws wrongly, at the heights with which the map begins. */
#include "sim/specials/walls.h"
#include "inspect/inspector.h"

enum { SIDE_NAMES_AT = 4, MAX_SLIT = 8 };

typedef enum tier { UPPER, LOWER, MIDDLE } tier; /* in the order of a side's record */

/* One side of a line. */
typedef struct face {
    const tp_line *line;
    int32_t side;           /* 0 or 1 */
    int32_t sector, behind; /* TP_NONE behind a solid wall */
    const tp_side_look *look;
} face;

/* The part of a face that one texture covers. Heights are in map units. */
typedef struct panel {
    tier tier;
    int32_t texture;
    int32_t top, bottom;
    int32_t peg; /* the height of the texture's first row */
} panel;

static const char tier_names[][8] = {"upper", "lower", "middle"};
static const char side_names[][8] = {"front", "back"};

static face face_of(const level *place, const tp_line *line, int32_t side) {
    return (face){line, side, line->sectors[side],
                  line->flags & TP_LINE_TWO_SIDED ? line->sectors[!side] : TP_NONE,
                  &place->side_looks[line->sides[side]]};
}

static int32_t height_of(const tp_inspector *self, int32_t texture) {
    return self->art->assets.textures[texture].height;
}

/* One that does not show has its top at or below its bottom. */
static panel panel_of(const tp_inspector *self, const face *on, tier which) {
    const tp_sector_look *front = &self->level.sector_looks[on->sector];
    int32_t floor = front->floor / UNIT, ceiling = front->ceiling / UNIT;
    bool unpegged = on->line->flags & TP_LINE_LOWER_UNPEGGED;
    if (on->behind == TP_NONE) {
        int32_t texture = on->look->middle;
        int32_t peg = unpegged ? floor + height_of(self, texture) : ceiling;
        return which == MIDDLE ? (panel){which, texture, ceiling, floor, peg} : (panel){};
    }
    const tp_sector_look *back = &self->level.sector_looks[on->behind];
    int32_t sill = back->floor / UNIT, lintel = back->ceiling / UNIT,
            sky = self->art->assets.sky_flat;
    if (front->ceiling_flat == sky && back->ceiling_flat == sky)
        ceiling = lintel;
    if (which == LOWER)
        return (panel){which, on->look->lower, min_int(sill, ceiling), floor,
                       unpegged ? ceiling : sill};
    int32_t texture = on->look->upper;
    int32_t peg =
        on->line->flags & TP_LINE_UPPER_UNPEGGED ? ceiling : lintel + height_of(self, texture);
    return which == UPPER ? (panel){which, texture, ceiling, max_int(lintel, floor), peg}
                          : (panel){};
}

/* The worst of the columns that lie on the face. */
static column_facts shown_columns(const tp_inspector *self, const face *on, int32_t texture,
                                  const texture_facts *facts) {
    if (on->line->special == SCROLLING_WALL && on->side == 0)
        return facts->worst;
    int32_t mask = self->art->assets.textures[texture].column_mask;
    int64_t dx = on->line->dx / UNIT, dy = on->line->dy / UNIT;
    column_facts worst = {TP_COLUMN_PERIOD, false};
    for (int32_t x = 0; x <= mask && (int64_t)x * x < dx * dx + dy * dy; x++) {
        column_facts column = facts->columns[(on->look->x_offset / UNIT + x) & mask];
        worst.solid_rows = (uint8_t)min_int(worst.solid_rows, column.solid_rows);
        worst.composed |= column.composed;
    }
    return worst;
}

/* How many of the rows above `end` are stray, counting from the top of one period. */
static int32_t stray_rows_before(int32_t end, int32_t solid) {
    return end / TP_COLUMN_PERIOD * (TP_COLUMN_PERIOD - solid) +
           max_int(end % TP_COLUMN_PERIOD - solid, 0);
}

static int32_t count_stray_rows(const face *on, const panel *part, int32_t solid) {
    int32_t first = (part->peg + on->look->y_offset / UNIT - part->top) & (TP_COLUMN_PERIOD - 1);
    return stray_rows_before(first + part->top - part->bottom, solid) -
           stray_rows_before(first, solid);
}

/* One stray row does not show: even a wall that fits exactly has a few such texels at its edge. */
static void check_rows(tp_inspector *self, const face *on, const panel *part,
                       const texture_facts *facts) {
    if (count_stray_rows(on, part, facts->worst.solid_rows) <= 1)
        return;
    int32_t solid = shown_columns(self, on, part->texture, facts).solid_rows;
    int32_t stray = count_stray_rows(on, part, solid);
    if (stray > 1)
        note_line(self, "tutti-frutti", on->line,
                  "its %s %s texture %.8s is solid for only %d rows, so %d rows show stray bytes",
                  side_names[on->side], tier_names[part->tier],
                  self->art->records[part->texture].name.text, solid, stray);
}

/* A name that no texture has is left blank too, but has its own finding. */
static bool is_left_blank(const tp_inspector *self, const face *on, tier which) {
    size_t at =
        (size_t)on->line->sides[on->side] * SIDE_SIZE + SIDE_NAMES_AT + (size_t)which * NAME_LENGTH;
    const char *name = (const char *)self->marker[MAP_SIDEDEFS].bytes.data + at;
    return graphics_find_texture(self->art, name_from(name)) == 0;
}

/* Where a sector has only bare steps around it, and no solid wall, its neighbour's flat floods it.
 * That is how maps make deep water and false ceilings. */
static bool is_flooded(const tp_inspector *self, int32_t sector, tier which) {
    const level *place = &self->level;
    const level_sector *room = &place->sectors[sector];
    for (int32_t i = 0; i < room->line_count; i++) {
        const tp_line *line = &place->map.lines[place->sector_lines[room->first_line + i]];
        face on = face_of(place, line, line->sectors[0] != sector);
        panel part = panel_of(self, &on, which);
        if (on.behind == TP_NONE || (part.top > part.bottom && part.texture))
            return false;
    }
    return true;
}

/* The flat behind a bare step spreads over it, if the eye can see that flat. */
static bool leaves_hole(const tp_inspector *self, const face *on, const panel *part,
                        const bool *flooded) {
    if (part->tier == MIDDLE)
        return true;
    /* A pit that moves holds an ambush, and has risen before a player can be in it. */
    if (flooded[2 * on->sector + part->tier] || (part->tier == LOWER && self->moving[on->sector]))
        return false;
    const tp_sector_look *back = &self->level.sector_looks[on->behind];
    int32_t floor = self->level.sector_looks[on->sector].floor / UNIT;
    int32_t eye = floor + EYE_HEIGHT / UNIT, lintel = back->ceiling / UNIT;
    if (part->tier == LOWER)
        return part->top >= eye;
    /* A door that shuts just above the floor is how maps make a see-through one. */
    bool see_through = lintel > floor && lintel - back->floor / UNIT <= MAX_SLIT;
    return lintel <= eye && !see_through && back->ceiling_flat != self->art->assets.sky_flat;
}

static bool check_panel(tp_inspector *self, const face *on, tier which, const bool *flooded) {
    panel part = panel_of(self, on, which);
    const texture_facts *facts = part.texture ? facts_of_texture(self, part.texture) : nullptr;
    if (part.texture && !facts)
        return false;
    if (part.top <= part.bottom || !self->reached[on->sector])
        return true;
    if (facts)
        check_rows(self, on, &part, facts);
    else if (leaves_hole(self, on, &part, flooded) && is_left_blank(self, on, which))
        note_line(self, "bare-wall", on->line, "its %s has no %s texture over %d units of height",
                  side_names[on->side], tier_names[which], part.top - part.bottom);
    return true;
}

static bool check_masked(tp_inspector *self, const face *on) {
    int32_t texture = on->look->middle;
    if (on->behind == TP_NONE || !texture || !may_open_to(self, on->line, 1))
        return true;
    tp_animation cycle = self->art->assets.textures[texture].animation;
    for (int32_t i = 0; i < max_int(cycle.count, 1); i++) {
        int32_t shown = cycle.count ? cycle.first + i : texture;
        const texture_facts *facts = facts_of_texture(self, shown);
        if (!facts)
            return false;
        if (facts->worst.composed && shown_columns(self, on, shown, facts).composed) {
            note_line(self, "medusa", on->line,
                      "it is two-sided, and the patches of its %s middle texture %.8s overlap",
                      side_names[on->side], self->art->records[shown].name.text);
            break;
        }
    }
    return true;
}

bool check_walls(tp_inspector *self) {
    const tp_map *map = &self->level.map;
    bool *flooded = map_array(self, 2 * (size_t)map->sector_count, sizeof *flooded);
    if (!flooded)
        return false;
    for (int32_t i = 0; i < 2 * map->sector_count; i++)
        flooded[i] = is_flooded(self, i / 2, (tier)(i % 2));
    for (const tp_line *line = map->lines; line < map->lines + map->line_count; line++) {
        for (int32_t side = 0; side < 2 && line->sides[side] != TP_NONE; side++) {
            face on = face_of(&self->level, line, side);
            if (!check_panel(self, &on, UPPER, flooded) ||
                !check_panel(self, &on, LOWER, flooded) ||
                !check_panel(self, &on, MIDDLE, flooded) || !check_masked(self, &on))
                return false;
        }
    }
    return true;
}
