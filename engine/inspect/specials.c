#include "inspect/inspector.h"
#include "sim/specials/line_table.h"
#include "sim/specials/sector_effects.h"

/* Two numbers in the run were never given a meaning. */
static bool is_known_sector_special(int32_t special) {
    return special >= 0 && special <= SECTOR_FLICKER && special != 6 && special != 15;
}

static void check_line(tp_inspector *self, const tp_line *line, int32_t tagged) {
    const line_special *special = line_special_numbered(line->special);
    if (special->trigger == BY_PUSHING && line->sides[1] == TP_NONE)
        note_line(self, "door-without-sector", line,
                  "it is a door with no back side, so using it stops the original");
    else if (special->effect.kind == EFFECT_LIFT && tagged > TP_ORIGINAL_LIFTS)
        note_line(self, "lift-limit", line,
                  "its tag %d starts %d lifts; more than %d stop the original", line->tag, tagged,
                  TP_ORIGINAL_LIFTS);
    else if (special->effect.kind == EFFECT_CEILING && tagged > TP_ORIGINAL_CEILINGS)
        note_line(self, "ceiling-overflow", line,
                  "its tag %d starts %d ceilings; those past %d can never stop", line->tag, tagged,
                  TP_ORIGINAL_CEILINGS);
}

bool check_specials(tp_inspector *self) {
    const level *place = &self->level;
    int32_t *sectors_by_tag = map_array(self, UINT16_MAX + 1, sizeof *sectors_by_tag);
    if (!sectors_by_tag)
        return false;
    for (int32_t i = 0; i < place->map.sector_count; i++) {
        const level_sector *sector = &place->sectors[i];
        sectors_by_tag[(uint16_t)sector->tag]++;
        if (!is_known_sector_special(sector->special))
            note(self, "unknown-sector-special",
                 "sector %d has special %d, which stops the original when a player stands in it", i,
                 sector->special);
    }
    for (int32_t i = 0; i < place->map.line_count; i++) {
        const tp_line *line = &place->map.lines[i];
        check_line(self, line, sectors_by_tag[(uint16_t)line->tag]);
    }
    return true;
}
