#include "game/recorder.h"
#include "game/work.h"

/* More than any part needs for each of these. */
enum {
    FIXED_FIELDS = 2048,
    SLOT_FIELDS = 32,
    SECTOR_FIELDS = 10,
    SPECIAL_FIELDS = 12,
    CELL_FIELDS = 2
};

const char *tp_part_name(tp_part part) {
    static const char names[TP_PART_COUNT][8] = {"players", "things", "world", "game"};
    return (unsigned)part < TP_PART_COUNT ? names[part] : "unknown";
}

static bool reserve_fields(tp_game *game, tp_error *error) {
    if (!check_usable(game, error))
        return false;
    const sim *s = &game->sim;
    size_t needed = FIXED_FIELDS + SLOT_FIELDS * (size_t)s->world->slot_count +
                    SECTOR_FIELDS * (size_t)s->level.map.sector_count +
                    SPECIAL_FIELDS * (size_t)s->lists.special_line_count +
                    CELL_FIELDS * (size_t)s->lists.cell_count;
    if (needed <= game->field_room)
        return true;
    int32_t *larger = zone_reserve(s->memory, 2 * needed * sizeof *larger, TP_TAG_STATIC, error);
    if (!larger)
        return false;
    if (game->fields)
        zone_free(s->memory, game->fields);
    game->fields = larger;
    game->field_room = 2 * needed;
    return true;
}

/* Between levels, only the players and the game have any bearing on later play. */
static void record_part(recorder *r, tp_game *game, tp_part part) {
    bool in_level = game->flow.phase == TP_PHASE_LEVEL;
    if (part == TP_PART_PLAYERS && (in_level || r->golden))
        record_players(r, game);
    else if (part == TP_PART_THINGS && in_level)
        record_things(r, game);
    else if (part == TP_PART_WORLD && in_level)
        record_world(r, game);
    else if (part == TP_PART_GAME && r->golden)
        record_game(r, game);
}

static void make_little_endian(int32_t *values, size_t count) {
    for (size_t i = 0; __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ && i < count; i++)
        values[i] = (int32_t)__builtin_bswap32((uint32_t)values[i]);
}

bool tp_game_hash(tp_game *game, tp_fields fields, uint64_t hashes[TP_PART_COUNT],
                  tp_error *error) {
    if (!reserve_fields(game, error))
        return false;
    for (int part = 0; part < TP_PART_COUNT; part++) {
        recorder r = {.next = game->fields, .golden = fields == TP_FIELDS_GOLDEN};
        record_part(&r, game, (tp_part)part);
        size_t count = (size_t)(r.next - game->fields);
        make_little_endian(game->fields, count);
        hashes[part] = tp_hash(game->fields, count * sizeof(int32_t));
    }
    return true;
}

bool tp_game_visit(tp_game *game, tp_fields fields, tp_part part, tp_record_visitor *visit,
                   void *user, tp_error *error) {
    if (!reserve_fields(game, error))
        return false;
    record_part(&(recorder){game->fields, fields == TP_FIELDS_GOLDEN, visit, user}, game, part);
    return true;
}
