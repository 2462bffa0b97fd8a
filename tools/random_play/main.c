/* Writes the files of a seed's case, and prints the arguments that play it, one to a line. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "io/allocate.h"
#include "play/demo_writer.h"
#include "play/random_input.h"
#include "random_case.h"
#include "ticproof/survey.h"

enum { MAX_PWADS = 8, TICS = 1200, SAVE = TP_BUTTON_SPECIAL | 2 };

typedef struct sources {
    buffer contents[1 + MAX_PWADS];
    tp_file files[1 + MAX_PWADS]; /* the IWAD first */
    size_t pwad_count;
} sources;

static void read_sources(sources *self, char **words) {
    for (; words[0] && words[1]; words++) {
        bool pwad = strcmp(*words, "--file") == 0;
        if (!pwad && strcmp(*words, "--iwad") != 0)
            continue;
        size_t i = pwad ? ++self->pwad_count : 0;
        if (i > MAX_PWADS)
            fail("more than %d PWADs", MAX_PWADS);
        self->contents[i] = read_file(words[1]);
        self->files[i] = (tp_file){words[1], {self->contents[i].data, self->contents[i].size}};
    }
    if (!self->files[0].name)
        fail("--iwad is missing");
}

/* Seeds take the maps in turn: the PWADs', if any are given. */
static tp_map_entry map_of_seed(const tp_content *content, uint64_t seed, bool in_pwad) {
    tp_map_entry *maps = nullptr, map;
    size_t count = 0;
    for (int32_t place = 0; tp_content_next_map(content, &place, &map);)
        if (map.in_pwad == in_pwad)
            APPEND(maps, count, map);
    if (!count)
        fail("there are no maps");
    map = maps[seed % count];
    free(maps);
    return map;
}

static tp_demo random_kind(uint64_t *seed, int32_t episode, int32_t map) {
    static const int32_t players[] = {1, 1, 1, 2, 3, 4}, deathmatches[] = {0, 0, 0, 0, 1, 2};
    tp_demo kind = {.settings = random_settings(seed)};
    tp_settings *settings = &kind.settings;
    settings->episode = episode;
    settings->map = map;
    settings->deathmatch = PICK(seed, deathmatches);
    /* The reference crashes on a deathmatch with a gap among its players. */
    for (int32_t i = 1, count = PICK(seed, players); i < count; i++)
        settings->in_game[i] = settings->deathmatch || seeded_percent(seed, 80);
    do
        settings->viewer = seeded_between(seed, 0, TP_MAX_PLAYERS - 1);
    while (!settings->in_game[settings->viewer]);
    tp_version oldest = episode == 4 ? TP_VERSION_ULTIMATE : TP_VERSION_1_2;
    kind.version = (tp_version)seeded_between(seed, (int32_t)oldest, TP_VERSION_FINAL2);
    kind.long_tics = kind.version >= TP_VERSION_1_9 && seeded_percent(seed, 20);
    return kind;
}

static buffer random_demo(uint64_t *seed, const tp_demo *kind) {
    recording inputs[TP_MAX_PLAYERS];
    for (int32_t i = 0; i < TP_MAX_PLAYERS; i++)
        inputs[i] = random_input(seed, TICS);
    char *bytes;
    size_t size;
    FILE *out = must_open_memory(&bytes, &size);
    put_demo_header(out, kind);
    for (int32_t tic = 0; tic < TICS; tic++) {
        for (int32_t i = 0; i < TP_MAX_PLAYERS; i++) {
            tp_command command = inputs[i].commands[tic];
            command.turn = (int16_t)(command.turn + seeded_between(seed, 0, UINT8_MAX));
            if (seeded_one_in(seed, 5 * TICS + 1))
                command.buttons = SAVE;
            if (seeded_percent(seed, 2)) { /* anything but a pause or a save */
                command.turn = (int16_t)seeded_next(seed);
                command.buttons = (uint8_t)seeded_next(seed);
                if (command.buttons & TP_BUTTON_SPECIAL)
                    command.buttons |= TP_BUTTON_ATTACK | TP_BUTTON_USE;
            }
            if (kind->settings.in_game[i])
                put_demo_command(out, kind, command);
        }
    }
    put_demo_end(out);
    fclose(out);
    for (int32_t i = 0; i < TP_MAX_PLAYERS; i++)
        free(inputs[i].commands);
    return (buffer){(uint8_t *)bytes, size, size};
}

static void deliver(const char *option, phrase path, buffer contents) {
    write_file(path.text, &contents);
    buffer_free(&contents);
    printf("%s%s\n", option, path.text);
}

static void write_case(const char *folder, uint64_t seed, tp_game_def def, const char *map_name) {
    tp_error error;
    tp_settings *settings = &def.settings;
    tp_game *game = nullptr;
    if (tp_content_find_map(def.content, map_name, &settings->episode, &settings->map, &error))
        game = tp_game_create(&def, &error);
    if (!game)
        fail("%s", error.message);
    const lump *marker = &def.content->wad.lumps[wad_find(&def.content->wad, map_name)];
    if (seeded_percent(&seed, 90))
        deliver("--file=", worded("%s/map.wad", folder),
                altered_map(&seed, marker, tp_survey_map(game), def.content->edition));
    deliver("--deh=", worded("%s/patch.deh", folder), random_patch(&seed));
    tp_demo kind = random_kind(&seed, settings->episode, settings->map);
    printf("--gameversion=%s\n", tp_version_name(kind.version));
    if (seeded_percent(&seed, 10))
        puts("--solo-net");
    printf("--screen=%s\n", seeded_percent(&seed, 20) ? "view" : "full");
    deliver("", worded("%s/demo.lmp", folder), random_demo(&seed, &kind));
    tp_game_destroy(game);
}

int main(int count, char **words) {
    char *rest = nullptr;
    uint64_t seed = count > 2 ? strtoull(words[2], &rest, 10) : 0;
    if (!rest || *rest) {
        fputs("usage: random_case FOLDER SEED --iwad FILE [--file FILE]...\n", stderr);
        return 2;
    }
    sources from = {};
    read_sources(&from, words + 3);
    tp_error error;
    tp_hunk *hunk = tp_hunk_create(&(tp_hunk_def){}, &error);
    tp_content_def def = {hunk, from.files[0], from.files + 1, .pwad_count = from.pwad_count};
    tp_content *content = hunk ? tp_content_load(&def, &error) : nullptr;
    if (!content)
        fail("%s", error.message);
    tp_map_entry map = map_of_seed(content, seed, from.pwad_count > 0);
    write_case(words[1], seed,
               (tp_game_def){hunk, content, .settings = {.skill = 1, .in_game = {true}}}, map.name);
    tp_content_destroy(content);
    tp_hunk_destroy(hunk);
    for (size_t i = 0; i <= from.pwad_count; i++)
        buffer_free(&from.contents[i]);
    return 0;
}
