/* Alters things, lines and sectors. Walls stay where they are, so the nodes still hold. */
#include <stdlib.h>

#include "archive.h"
#include "level/loader.h"
#include "random_case.h"

enum { NEARBY = 700, CLEARANCE = 20, LAST_SPECIAL = 141, FIRST_TAG = 900, TAGS = 6 };
enum { ON_EVERY_SKILL = 7 };

/* Each field's place in its record. */
enum { THING_NUMBER = 6 };
enum { LINE_FLAGS = 4, LINE_SPECIAL = 6, LINE_TAG = 8 };
enum { SIDE_X_OFFSET = 0, SIDE_Y_OFFSET = 2, TEXTURES = 4 };
enum { FLOOR = 0, CEILING = 2, FLATS = 4, LIGHT = 20, SECTOR_SPECIAL = 22, SECTOR_TAG = 24 };

typedef struct spot {
    int32_t x, y, degrees;
} spot;

typedef struct workshop {
    uint64_t *seed;
    const tp_map *map;
    tp_edition edition;
    buffer *lumps[MAP_LUMP_COUNT];
    const tp_line **nearby;
    int32_t nearby_count;
    int32_t favourite; /* a line special, or 0 */
} workshop;

static int32_t get_16(const uint8_t *field) {
    return (int16_t)(field[0] | field[1] << 8);
}

static void set_16(uint8_t *field, int32_t value) {
    field[0] = (uint8_t)value;
    field[1] = (uint8_t)(value >> 8);
}

static uint8_t *record(const workshop *self, map_lump kind, int32_t size, int32_t index) {
    return self->lumps[kind]->data + (ptrdiff_t)size * index;
}

/* Facing the line's middle, about that far in front of it. */
static spot before(const tp_line *line, int32_t distance) {
    int32_t dx = line->dx / UNIT, dy = line->dy / UNIT;
    int32_t length = max_int(1, max_int(abs(dx), abs(dy)));
    return (spot){line->start.x / UNIT + dx / 2 + dy * distance / length,
                  line->start.y / UNIT + dy / 2 - dx * distance / length,
                  abs(dx) > abs(dy) ? (dx > 0 ? 90 : 270) : (dy > 0 ? 180 : 0)};
}

static bool is_near(const tp_line *line, spot at, int32_t reach) {
    return at.x + reach > line->box.left / UNIT && at.x - reach < line->box.right / UNIT &&
           at.y + reach > line->box.bottom / UNIT && at.y - reach < line->box.top / UNIT;
}

static bool is_roomy(const workshop *self, const tp_line *line, spot at) {
    const uint8_t *sector = record(self, MAP_SECTORS, SECTOR_SIZE, line->sectors[0]);
    for (int32_t i = 0; i < self->map->line_count; i++)
        if (self->map->lines[i].sides[1] == TP_NONE && is_near(&self->map->lines[i], at, CLEARANCE))
            return false;
    return get_16(sector + CEILING) - get_16(sector + FLOOR) >= 56;
}

/* With room to move, if a few tries find any. */
static spot nearby_spot(workshop *self, bool at_special) {
    spot at;
    for (int32_t tries = 0; tries < 500; tries++) {
        const tp_line *line = self->nearby[seeded_between(self->seed, 0, self->nearby_count - 1)];
        at = before(line, seeded_between(self->seed, 24, 96));
        if ((line->special || !at_special || tries > 400) && is_roomy(self, line, at))
            break;
    }
    if (seeded_percent(self->seed, 30))
        at.degrees = seeded_between(self->seed, -20, 380);
    return at;
}

static void gather_lines(workshop *self, spot centre, int32_t reach) {
    self->nearby_count = 0;
    for (int32_t i = 0; i < self->map->line_count; i++)
        if (is_near(&self->map->lines[i], centre, reach))
            self->nearby[self->nearby_count++] = &self->map->lines[i];
    if (self->nearby_count == 0)
        fail("no line lies near (%d, %d)", centre.x, centre.y);
}

static void put_thing(workshop *self, int32_t number, spot at, int32_t options) {
    const int32_t fields[] = {at.x, at.y, at.degrees, number, options};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        put_16(self->lumps[MAP_THINGS], fields[i]);
}

/* The old starts become candles, or now and then stay as voodoo dolls. */
static void move_starts(workshop *self, spot first) {
    enum { CANDLE = 34 };
    bool dolls = seeded_percent(self->seed, 10);
    for (int32_t i = 0; i < (int32_t)self->lumps[MAP_THINGS]->size / THING_SIZE; i++) {
        uint8_t *number = record(self, MAP_THINGS, THING_SIZE, i) + THING_NUMBER;
        if (get_16(number) == DEATHMATCH_START || (get_16(number) <= TP_MAX_PLAYERS && !dolls))
            set_16(number, CANDLE);
    }
    for (int32_t player = 1; player <= TP_MAX_PLAYERS; player++) {
        put_thing(self, player, player == 1 ? first : nearby_spot(self, false), ON_EVERY_SKILL);
        put_thing(self, DEATHMATCH_START, nearby_spot(self, false), ON_EVERY_SKILL);
    }
}

static bool fits_the_game(const workshop *self, int32_t type) {
    static const thing_type later[] = {
        THING_ARCH_VILE, THING_REVENANT,    THING_MANCUBUS, THING_CHAINGUNNER,    THING_HELL_KNIGHT,
        THING_SS_GUARD,  THING_ARACHNOTRON, THING_BRAIN,    THING_PAIN_ELEMENTAL, THING_BRAIN_EYE};
    for (size_t i = 0; i < COUNT_OF(later) && self->edition != TP_EDITION_COMMERCIAL; i++)
        if (type == (int32_t)later[i])
            return false;
    return original_things[type].editor_number > 0;
}

static void scatter(workshop *self, int32_t first_type, int32_t last_type, int32_t most) {
    for (int32_t left = seeded_between(self->seed, 0, most); left > 0; left--) {
        int32_t type = seeded_between(self->seed, first_type, last_type);
        int32_t options =
            seeded_percent(self->seed, 30) ? seeded_between(self->seed, 0, 63) : ON_EVERY_SKILL;
        if (!fits_the_game(self, type))
            continue;
        put_thing(self, original_things[type].editor_number, nearby_spot(self, false), options);
        if (type == THING_BRAIN_EYE)
            put_thing(self, original_things[THING_SPAWN_SPOT].editor_number,
                      nearby_spot(self, false), ON_EVERY_SKILL);
    }
}

static void add_things(workshop *self, spot start) {
    for (int32_t type = THING_GREEN_ARMOR; type <= THING_SUPER_SHOTGUN; type++)
        if (seeded_percent(self->seed, type < THING_CLIP ? 40 : 95))
            put_thing(self, original_things[type].editor_number, start, ON_EVERY_SKILL);
    scatter(self, THING_ZOMBIEMAN, THING_BARREL, 24);
    if (seeded_percent(self->seed, 20)) { /* a crowd of one kind */
        int32_t type = seeded_between(self->seed, THING_ZOMBIEMAN, THING_BARREL);
        /* Over 32 spawn spots corrupt the reference. */
        scatter(self, type, type, type == THING_BRAIN_EYE || type == THING_SPAWN_SPOT ? 8 : 60);
    }
    scatter(self, THING_GREEN_ARMOR, THING_TYPE_COUNT - 1, 20);
    scatter(self, THING_TELEPORT_EXIT, THING_TELEPORT_EXIT, 20);
}

static int32_t random_tag(workshop *self) {
    return seeded_one_in(self->seed, 200) ? 0 : FIRST_TAG + seeded_between(self->seed, 1, TAGS);
}

static void nudge(workshop *self, uint8_t *field, int32_t chance, int32_t most) {
    if (seeded_percent(self->seed, chance))
        set_16(field, get_16(field) + seeded_between(self->seed, -most, most));
}

static uint8_t *any_name(workshop *self, uint8_t *names, int32_t count) {
    return names + (ptrdiff_t)NAME_LENGTH * seeded_between(self->seed, 0, count - 1);
}

static void borrow_texture(workshop *self, uint8_t *side) {
    const tp_line *lender =
        &self->map->lines[seeded_between(self->seed, 0, self->map->line_count - 1)];
    const uint8_t *name =
        any_name(self, record(self, MAP_SIDEDEFS, SIDE_SIZE, lender->sides[0]) + TEXTURES, 3);
    memmove(any_name(self, side + TEXTURES, 3), name, NAME_LENGTH);
}

static void alter_sector(workshop *self, int32_t index) {
    static const int32_t specials[] = {1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12, 13, 14, 16, 17};
    uint8_t *sector = record(self, MAP_SECTORS, SECTOR_SIZE, index);
    if (seeded_percent(self->seed, 40))
        set_16(sector + SECTOR_TAG, FIRST_TAG + seeded_between(self->seed, 1, TAGS));
    if (seeded_percent(self->seed, 15))
        set_16(sector + SECTOR_SPECIAL, PICK(self->seed, specials));
    if (seeded_percent(self->seed, 10))
        memcpy(any_name(self, sector + FLATS, 2), name_from("F_SKY1").text, NAME_LENGTH);
    nudge(self, sector + FLOOR, 15, 32);
    nudge(self, sector + CEILING, 15, 64);
    nudge(self, sector + FLOOR, 2, 3000);
    nudge(self, sector + CEILING, 2, 3000);
    nudge(self, sector + LIGHT, 15, 128);
}

static bool is_manual_door(int32_t special) {
    return special == 1 || (special >= 26 && special <= 28) || (special >= 31 && special <= 34) ||
           special == 117 || special == 118;
}

static void alter_line(workshop *self, const tp_line *line) {
    static const int32_t flags[] = {
        TP_LINE_BLOCKING, TP_LINE_BLOCKS_MONSTERS, TP_LINE_UPPER_UNPEGGED, TP_LINE_LOWER_UNPEGGED,
        TP_LINE_SECRET,   TP_LINE_BLOCKS_SOUND,    TP_LINE_TWO_SIDED};
    uint8_t *fields = record(self, MAP_LINEDEFS, LINE_SIZE, (int32_t)(line - self->map->lines));
    int32_t special = self->favourite && seeded_percent(self->seed, 50)
                          ? self->favourite
                          : seeded_between(self->seed, 1, LAST_SPECIAL);
    /* The reference stops at a door with nothing behind it. */
    if (line->sides[1] != TP_NONE || !is_manual_door(special)) {
        set_16(fields + LINE_SPECIAL, special);
        set_16(fields + LINE_TAG, random_tag(self));
    }
    if (seeded_percent(self->seed, 30))
        set_16(fields + LINE_FLAGS, line->flags ^ PICK(self->seed, flags));
    uint8_t *side = record(self, MAP_SIDEDEFS, SIDE_SIZE, line->sides[0]);
    nudge(self, side + SIDE_X_OFFSET, 20, 300);
    nudge(self, side + SIDE_Y_OFFSET, 20, 300);
    if (seeded_percent(self->seed, 15))
        borrow_texture(self, side);
    if (seeded_percent(self->seed, 30))
        alter_sector(self, line->sectors[0]);
}

static void rearrange(workshop *self) {
    static const int32_t shares_of_lines[] = {0, 10, 30, 70}, exits[] = {11, 51, 52, 124};
    gather_lines(self, (spot){}, UINT16_MAX);
    spot start = nearby_spot(self, seeded_percent(self->seed, 70));
    gather_lines(self, start, NEARBY);
    move_starts(self, start);
    add_things(self, start);
    int32_t share = PICK(self->seed, shares_of_lines), kind = seeded_between(self->seed, 1, 4);
    self->favourite = kind == 1   ? PICK(self->seed, exits)
                      : kind == 2 ? seeded_between(self->seed, 1, LAST_SPECIAL)
                                  : 0;
    if (seeded_percent(self->seed, 5))
        self->lumps[MAP_REJECT]->size /= 8;
    for (int32_t i = 0; i < self->nearby_count; i++)
        if (seeded_percent(self->seed, share))
            alter_line(self, self->nearby[i]);
}

buffer altered_map(uint64_t *seed, const lump *marker, const tp_map *map, tp_edition edition) {
    archive *made = allocate(sizeof *made);
    workshop self = {seed, map, edition,
                     .nearby = (const tp_line **)allocate(map->line_count * sizeof(tp_line *))};
    for (int32_t i = 0; i < MAP_LUMP_COUNT; i++) {
        self.lumps[i] = add_lump(made, marker[i].name.text);
        put_bytes(self.lumps[i], marker[i].bytes.data, marker[i].bytes.size);
    }
    rearrange(&self);
    free((void *)self.nearby);
    return finish_archive(made, "PWAD");
}
