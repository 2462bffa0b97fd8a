/* The input is a DeHackEd patch. It must mean the same with CRLF line ends. */
#include "content/dehacked/dehacked.h"

#include "support/fuzz.h"

#include <stdlib.h>
#include <string.h>

typedef struct outcome {
    definitions tables;
    strings texts;
    bool applied;
} outcome;

static void apply(outcome *out, zone *memory, tp_bytes patch) {
    definitions_init(&out->tables);
    out->texts = (strings){0};
    dehacked_target target = {memory, &out->tables, &out->texts, fuzz_reporter()};
    tp_error error = {0};
    out->applied = accepted(dehacked_apply(target, (tp_file){"fuzzed.deh", patch}, &error), &error);
}

/* A section's number must never steer a write into another table, or into unused row 0. */
static void check_tables(const definitions *tables) {
    REQUIRE(memcmp(&tables->things[0], &original_things[0], sizeof(thing_def)) == 0);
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
    check_tables(&plain.tables);
    if (!fuzz_starving())
        require_same(&plain, &saved);
    close_zone(memory);
}
