/* Builds the bundled test game. See docs/test-game.md. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "art/art.h"
#include "scenes/scenes.h"

static const scene *const scenes[] = {
    &showcase_scene,   &galleries_scene, &machinery_scene, &items_scene,    &monsters_scene,
    &playground_scene, &progress_scene,  &overflows_scene, &oddities_scene, &corners_scene};

typedef struct wad_def {
    const char *name;
    shelf maps;
    tp_edition edition;
    int episodes;
} wad_def;

static const wad_def wads[] = {
    {MAIN_IWAD, IN_MAIN_GAME, TP_EDITION_COMMERCIAL, 0},
    {QUIRKS_PWAD, IN_QUIRKS, TP_EDITION_COMMERCIAL, 0},
    {SHAREWARE_IWAD, IN_EPISODES, TP_EDITION_SHAREWARE, 1},
    {REGISTERED_IWAD, IN_EPISODES, TP_EDITION_REGISTERED, 3},
    {RETAIL_IWAD, IN_EPISODES, TP_EDITION_RETAIL, 4},
};

typedef struct job {
    bool checking;
    const char *folder, *prefix;
    int files, differing;
} job;

static void add_maps(archive *wad, const wad_def *def, const map_def *maps) {
    for (const map_def *map = maps; map->draw; map++) {
        if (map->home != def->maps)
            continue;
        if (!def->episodes)
            add_map(wad, worded("MAP%02d", map->number).text, map->draw);
        for (int episode = 1; episode <= def->episodes; episode++)
            add_map(wad, worded("E%dM%d", episode, map->number).text, map->draw);
    }
}

static buffer build_wad(const wad_def *def) {
    archive *wad = allocate(sizeof *wad);
    for (size_t i = 0; i < COUNT_OF(scenes); i++)
        add_maps(wad, def, scenes[i]->maps);
    if (def->maps == IN_QUIRKS)
        return finish_archive(wad, "PWAD");
    add_palettes(wad);
    add_textures(wad, def->edition);
    add_flats(wad, def->edition);
    add_sprites(wad, def->edition);
    add_status_bar(wad);
    add_screens(wad, def->edition);
    return finish_archive(wad, "IWAD");
}

static bool is_wanted(const job *work, const char *name) {
    return strncmp(name, work->prefix, strlen(work->prefix)) == 0;
}

static void deliver(job *work, const char *name, buffer built) {
    phrase path = worded("%s/%s", work->folder, name);
    work->files++;
    if (work->checking) {
        buffer stored = read_file(path.text);
        if (!buffer_equal(&stored, &built)) {
            printf("%s differs from what the builder makes\n", path.text);
            work->differing++;
        }
        buffer_free(&stored);
    } else {
        write_file(path.text, &built);
    }
    buffer_free(&built);
}

static void build_wads(job *work) {
    for (const wad_def *def = wads; def < wads + COUNT_OF(wads); def++)
        if (is_wanted(work, def->name))
            deliver(work, def->name, build_wad(def));
}

static void record_demos(job *work) {
    for (size_t i = 0; i < COUNT_OF(scenes); i++)
        for (const demo_def *def = scenes[i]->demos; def->name; def++)
            if (is_wanted(work, def->name))
                deliver(work, worded("lmp/%s.lmp", def->name).text, record_demo(def, work->folder));
}

static bool is_either(const char *word, const char *one, const char *other) {
    return strcmp(word, one) == 0 || strcmp(word, other) == 0;
}

int main(int count, char **words) {
    if (count < 4 || count > 5 || !is_either(words[1], "write", "check") ||
        !is_either(words[2], "wads", "demos")) {
        fputs("usage: testgame write|check wads|demos FOLDER [START-OF-NAME]\n", stderr);
        return 2;
    }
    job work = {strcmp(words[1], "check") == 0, words[3], count == 5 ? words[4] : "", 0, 0};
    if (strcmp(words[2], "wads") == 0)
        build_wads(&work);
    else
        record_demos(&work);
    if (work.files == 0)
        fail("no name starts with %s", work.prefix);
    return work.differing ? EXIT_FAILURE : EXIT_SUCCESS;
}
