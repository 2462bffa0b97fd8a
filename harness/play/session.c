#include "play/session.h"

#include "io/allocate.h"
#include "io/files.h"
#include "ticproof/inspect.h"

#include <sched.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_LUMP_NAME = 8 };

static bool map_list(tp_file **files, const text_list *paths, tp_error *error) {
    *files = must_allocate(paths->count + 1, sizeof **files);
    for (size_t i = 0; i < paths->count; i++)
        if (!file_map(&(*files)[i], paths->items[i], error))
            return false;
    return true;
}

static void unmap_list(tp_file *files, size_t count) {
    for (size_t i = 0; files && i < count; i++)
        file_unmap(&files[i]);
    free(files);
}

static bool map_files(session *loaded, tp_error *error) {
    const options *given = loaded->options;
    loaded->iwad_path = find_iwad(given->iwad);
    if (!loaded->iwad_path && !strchr(given->iwad, '/'))
        return REFUSE(error,
                      "no IWAD %s is here, in DOOMWADDIR or DOOMWADPATH, or in an XDG data "
                      "folder's games/doom",
                      given->iwad);
    return file_map(&loaded->iwad, loaded->iwad_path ? loaded->iwad_path : given->iwad, error) &&
           map_list(&loaded->pwads, &given->files, error) &&
           (!given->late_file ||
            file_map(&loaded->pwads[given->files.count], given->late_file, error)) &&
           map_list(&loaded->patches, &given->patches, error);
}

static bool load_content(session *loaded, tp_error *error) {
    const options *given = loaded->options;
    tp_hunk_def hunk = {.allocate = arena_allocate,
                        .release = arena_release,
                        .user = &loaded->arena,
                        .zone_sizes = given->zone_sizes,
                        .zone_size_count = given->zone_size_count,
                        .stress = given->stress};
    loaded->hunk = tp_hunk_create(&hunk, error);
    if (!loaded->hunk)
        return false;
    tp_content_def content = {.hunk = loaded->hunk,
                              .iwad = loaded->iwad,
                              .pwads = loaded->pwads,
                              .pwad_count = given->files.count,
                              .patches = loaded->patches,
                              .patch_count = given->patches.count,
                              .skip_embedded_patches = given->no_embedded_patches,
                              .tall_patches = given->tall_patches,
                              .reporter = findings_reporter(&loaded->findings)};
    loaded->content = tp_content_load(&content, error);
    if (!loaded->content || !given->late_file)
        return loaded->content != nullptr;
    content.pwad_count++;
    loaded->late_content = tp_content_load(&content, error);
    return loaded->late_content != nullptr;
}

/* A file comes first, then a lump, then the file that Doom's -playdemo would add .lmp to. */
static bool find_demo(session *loaded, const char *name, tp_error *error) {
    tp_file *file = &loaded->demo_file;
    bool exists = file_exists(name);
    file->name = name;
    if (!exists && strlen(name) <= MAX_LUMP_NAME &&
        tp_content_find_lump(loaded->content, name, &file->bytes) && file->bytes.size > 0)
        return true;
    loaded->demo_path = must_format("%s%s", name, exists ? "" : ".lmp");
    if (!file_exists(loaded->demo_path))
        return REFUSE(error, "there is no demo %s, as a file or as a lump", name);
    return file_map(file, loaded->demo_path, error);
}

/* The commonest sign of the wrong PWAD, or of the wrong IWAD for it. */
static void note_unused_maps(const session *loaded, tp_reporter reporter) {
    const tp_settings *start = &loaded->demo.settings;
    tp_map_entry map, first = {}, unused = {};
    for (int32_t cursor = 0; tp_content_next_map(loaded->content, &cursor, &map);) {
        int32_t episode, number;
        tp_error unplayable;
        if (tp_content_find_map(loaded->content, map.name, &episode, &number, &unplayable) &&
            number == start->map && (map.name[0] == 'M' || episode == start->episode))
            first = map;
        else if (map.in_pwad && !unused.in_pwad)
            unused = map;
    }
    if (*first.name && !first.in_pwad && unused.in_pwad)
        report_finding(reporter, "unused-maps", TP_NONE,
                       "%s begins in the IWAD's %s, and not in a PWAD's map such as %s",
                       loaded->options->demo, first.name, unused.name);
}

static bool load_demo(session *loaded, tp_error *error) {
    const options *given = loaded->options;
    if (given->cameras.count)
        return cameras_load(&loaded->cameras, &given->cameras, loaded->content, &loaded->demo,
                            &loaded->demo_file, error);
    tp_reporter reporter = findings_reporter(&loaded->findings);
    if (!find_demo(loaded, given->demo, error) ||
        !tp_demo_parse(&loaded->demo, loaded->demo_file, reporter, error))
        return false;
    if (loaded->version == TP_VERSION_AUTO)
        loaded->version = loaded->demo.version;
    if (loaded->demo.solo_net && !given->solo_net)
        report_finding(reporter, "demo-footer", TP_NONE,
                       "%s says that it was recorded with -solo-net, which is not given",
                       given->demo);
    if (given->files.count)
        note_unused_maps(loaded, reporter);
    return true;
}

bool session_open(session *loaded, const options *given, tp_error *error) {
    *loaded = (session){.options = given,
                        .findings = {.options = given, .quiet = given->quiet},
                        .version = given->version};
    return map_files(loaded, error) && load_content(loaded, error) &&
           (!given->demo || load_demo(loaded, error));
}

void session_close(session *loaded) {
    if (loaded->content)
        tp_content_destroy(loaded->content);
    if (loaded->late_content)
        tp_content_destroy(loaded->late_content);
    if (loaded->hunk)
        tp_hunk_destroy(loaded->hunk);
    arena_close(&loaded->arena);
    if (loaded->demo_path)
        file_unmap(&loaded->demo_file);
    file_unmap(&loaded->iwad);
    unmap_list(loaded->pwads, loaded->options->files.count + 1);
    unmap_list(loaded->patches, loaded->options->patches.count);
    free(loaded->iwad_path);
    free(loaded->demo_path);
    cameras_free(&loaded->cameras);
    findings_free(&loaded->findings);
}

static void print_zone(void *user, const tp_zone_usage *zone) {
    fprintf(user, "%-12s %5zu %9zu %9zu %9zu %9zu %9zu %9zu %11llu %8llu\n", zone->name,
            zone->created, zone->size.now, zone->size.peak, zone->used.now, zone->used.peak,
            zone->cache.now, zone->cache.peak, (unsigned long long)zone->allocations,
            (unsigned long long)zone->purges);
}

static void note_unused_zone(void *user, const tp_zone_usage *zone) {
    if (zone->created == 0)
        *(const char **)user = zone->name;
}

bool session_review_memory(const session *loaded, tp_error *error) {
    if (loaded->options->memory_report) {
        fprintf(stderr, "%-12s %5s %9s %9s %9s %9s %9s %9s %11s %8s\n", "zone", "made", "size",
                "peak", "used", "peak", "cache", "peak", "allocations", "purges");
        tp_gauge hunk = tp_hunk_list(loaded->hunk, print_zone, stderr);
        fprintf(stderr, "%-18s %9zu %9zu\n", "hunk", hunk.now, hunk.peak);
    }
    const char *unused = nullptr;
    tp_hunk_list(loaded->hunk, note_unused_zone, &unused);
    return !unused ||
           REFUSE(error, "--zone-size: no zone is named %s; see --memory-report", unused);
}

int32_t session_last_tic(const session *loaded) {
    int32_t limit = loaded->options->tics, length = loaded->demo.tic_count;
    return limit && limit < length ? limit : length;
}

int32_t session_thread_count(const session *loaded) {
    cpu_set_t usable;
    if (loaded->options->threads)
        return loaded->options->threads;
    return sched_getaffinity(0, sizeof usable, &usable) == 0 ? CPU_COUNT(&usable) : 1;
}

tp_game *session_new_game(const session *loaded, const tp_content *content, tp_reporter reporter,
                          tp_error *error) {
    tp_game_def game = {.hunk = loaded->hunk,
                        .content = content,
                        .settings = loaded->demo.settings,
                        .version = loaded->version,
                        .solo_net = loaded->options->solo_net,
                        .falling_items = loaded->options->falling_items,
                        .spechit_base = loaded->options->spechit_base,
                        .random_watcher = loaded->random_watcher,
                        .reporter = reporter};
    return tp_game_create(&game, error);
}

static bool step_to_camera(const session *loaded, tp_game *game, int32_t index, tp_error *error) {
    if (tp_game_show(game, &loaded->cameras.items[index], error))
        return true;
    error_prefix(error, "--camera %s", loaded->options->cameras.items[index]);
    return false;
}

bool session_step(const session *loaded, tp_game *game, int32_t tic, tp_error *error) {
    if (loaded->cameras.count)
        return step_to_camera(loaded, game, tic, error);
    tp_command commands[TP_MAX_PLAYERS];
    tp_demo_commands(&loaded->demo, tic, commands);
    return tp_game_step(game, commands, error);
}

static char *find_module(const char *renderer) {
    if (strpbrk(renderer, "/."))
        return must_format("%s%s", strchr(renderer, '/') ? "" : "./", renderer);
    char *relative = must_format("renderers/%s.so", renderer), *path = find_own_file(relative);
    free(relative);
    return path;
}

tp_renderer *session_new_renderer(const session *loaded, const view *wanted, tp_reporter reporter,
                                  tp_error *error) {
    char *module = find_module(wanted->renderer);
    if (!module) {
        error_set(error, TP_BAD_INPUT,
                  "no renderer %s is installed: give classic, mappers, gl, or a module's path",
                  wanted->renderer);
        return nullptr;
    }
    tp_renderer_def def = {.hunk = loaded->hunk,
                           .module = module,
                           .width = wanted->width,
                           .height = wanted->height,
                           .view_only = wanted->view_only,
                           .options = wanted->options,
                           .option_count = wanted->option_count,
                           .reporter = reporter};
    tp_renderer *renderer = tp_renderer_create(&def, error);
    free(module);
    return renderer;
}
