#include "inspect/inspector.h"
#include "sim/populate.h"

enum { ANY_SKILL = 7 }; /* a thing's options */

static bool has_picture(const tp_content *content, int32_t frame) {
    if (frame <= FRAME_NONE || frame >= FRAME_COUNT)
        return true; /* nothing is drawn */
    const frame_def *def = &content->definitions.frames[frame];
    const tp_sprite_frame *shown =
        tp_find_sprite_frame(&content->graphics.assets, def->sprite, frame_letter(def));
    return shown && shown->pictures[0] != TP_NONE;
}

static void note_thing(tp_inspector *self, const char *kind, int32_t index, const char *trouble) {
    const map_thing *record = &self->level.things[index];
    note(self, kind, "thing %d at (%d, %d): type %d %s", index, record->x, record->y, record->type,
         trouble);
}

static void check_type(tp_inspector *self, int32_t index) {
    const tp_content *content = self->def.content;
    int32_t type = type_with_editor_number(&content->definitions, self->level.things[index].type);
    const thing_def *def = &content->definitions.things[type];
    if (!type)
        note_thing(self, "unknown-thing", index, "is unknown, which stops the original");
    else if (!(def->flags & FLAG_NO_SECTOR) && !has_picture(content, def->spawn_frame))
        note_thing(self, "missing-sprite", index, "has no sprite, which stops the original");
}

bool check_things(tp_inspector *self) {
    bool has_start[TP_MAX_PLAYERS] = {};
    int32_t deathmatch_starts = 0;
    for (int32_t i = 0; i < self->level.thing_count; i++) {
        map_thing record = self->level.things[i];
        if (self->def.content->edition != TP_EDITION_COMMERCIAL && is_doom2_monster(record.type)) {
            note_thing(self, "doom2-monster", i,
                       "is a Doom II monster, so neither it nor any later thing appears");
            break;
        }
        if (record.type <= 0)
            note_thing(self, "ignored-thing", i, "is ignored");
        else if (record.type <= TP_MAX_PLAYERS)
            has_start[record.type - 1] = true;
        else if (record.type == DEATHMATCH_START)
            deathmatch_starts++;
        else if (record.options & ANY_SKILL)
            check_type(self, i);
    }

    if (!has_start[0])
        note(self, "missing-start", "there is no start for player 1");
    int32_t players = 1;
    while (players < TP_MAX_PLAYERS && has_start[players])
        players++;
    if (players < TP_MAX_PLAYERS)
        note(self, "missing-co-op-start", "there is no start for player %d", players + 1);
    /* A map with none is not meant for deathmatch. */
    if (deathmatch_starts > 0 && deathmatch_starts < TP_MAX_PLAYERS)
        note(self, "deathmatch-starts", "deathmatch needs %d starts in the original, and it has %d",
             TP_MAX_PLAYERS, deathmatch_starts);
    return has_start[0];
}
