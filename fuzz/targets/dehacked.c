/* The input is a DeHackEd patch. It must mean the same with CRLF line ends. */
#include "content/dehacked/dehacked.h"

#include "support/fuzz.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct outcome {
    definitions tables;
    strings texts;
    bool applied;
} outcome;

static void apply(outcome *out, zone *memory, tp_bytes patch) {
    definitions_init(&out->tables);
    out->texts = (strings){};
    dehacked_target target = {memory, &out->tables, &out->texts, fuzz_reporter()};
    tp_error error = {};
    out->applied = accepted(dehacked_apply(target, (tp_file){"fuzzed.deh", patch}, &error), &error);
}

/* The reader drops NULs, so one could lie inside the word. */
static bool may_mention(tp_bytes patch, const char *word) {
    size_t length = strlen(word);
    for (size_t at = 0; at < patch.size; at++)
        if (patch.data[at] == '\0' ||
            (at + length <= patch.size &&
             strncasecmp((const char *)patch.data + at, word, length) == 0))
            return true;
    return false;
}

/* A section's number must never steer a write into another table, or into unused row 0. */
static void check_tables(const definitions *tables, tp_bytes patch) {
    static definitions original;
    definitions_init(&original);
#define UNCHANGED(table) (memcmp(&tables->table, &original.table, sizeof original.table) == 0)
    REQUIRE(UNCHANGED(things) || may_mention(patch, "Thing"));
    REQUIRE(UNCHANGED(frames) || may_mention(patch, "Frame"));
    REQUIRE(UNCHANGED(weapon_offsets) || may_mention(patch, "Unknown"));
    REQUIRE(UNCHANGED(weapons) || may_mention(patch, "Weapon") || may_mention(patch, "Frame"));
    REQUIRE(UNCHANGED(ammo) || may_mention(patch, "Max ammo") || may_mention(patch, "Per ammo"));
    REQUIRE(UNCHANGED(misc) || may_mention(patch, "Misc"));
    REQUIRE(UNCHANGED(things[0]));
    for (int32_t i = 0; i < FRAME_COUNT; i++)
        REQUIRE(tables->frames[i].action >= 0 && tables->frames[i].action < ACTION_COUNT);
    REQUIRE(tables->misc.species_infight == 0 || tables->misc.species_infight == 1);
}

static tp_bytes with_crlf(tp_bytes patch, uint8_t *out) {
    size_t size = 0;
    for (size_t i = 0; i < patch.size; i++) {
        if (patch.data[i] == '\n' && (i == 0 || patch.data[i - 1] != '\r'))
            out[size++] = '\r';
        out[size++] = patch.data[i];
    }
    return (tp_bytes){out, size};
}

static void require_same(const outcome *plain, const outcome *saved) {
    REQUIRE(plain->applied == saved->applied);
    REQUIRE(memcmp(&plain->tables, &saved->tables, sizeof plain->tables) == 0);
    for (text_id text = 0; text < TEXT_COUNT; text++)
        REQUIRE(strings_length(&plain->texts, text) == strings_length(&saved->texts, text));
    const char *renamed = strings_rename(&plain->texts, "TROO");
    REQUIRE(strcmp(renamed, strings_rename(&saved->texts, "TROO")) == 0);
}

void fuzz_one(tp_hunk *hunk, tp_bytes input) {
    static outcome plain, saved;
    zone *memory = open_zone(hunk);
    uint8_t *room = malloc(2 * input.size + 1);
    REQUIRE(room);
    apply(&plain, memory, input);
    apply(&saved, memory, with_crlf(input, room));
    free(room);
    check_tables(&plain.tables, input);
    if (!fuzz_starving())
        require_same(&plain, &saved);
    close_zone(memory);
}
