/* The soak command. */
#include "base/fixed.h"
#include "base/seeded.h"
#include "commands/commands.h"
#include "io/allocate.h"
#include "io/text.h"
#include "play/budget.h"
#include "play/random_input.h"
#include "soak/minimise.h"
#include "ticproof/inspect.h"

#include <stdlib.h>

enum { RUN_TICS = 2000 };

typedef struct map_choice {
    int32_t episode, map;
    char name[8];
} map_choice;

typedef struct map_list {
    map_choice *items;
    size_t count;
} map_list;

static bool add_map(map_list *maps, const tp_content *content, const char *name, tp_error *error) {
    map_choice added;
    if (!tp_content_find_map(content, name, &added.episode, &added.map, error))
        return false;
    snprintf(added.name, sizeof added.name, "%.7s", name);
    APPEND(maps->items, maps->count, added);
    return true;
}

static bool list_maps(map_list *maps, const session *loaded, tp_error *error) {
    if (loaded->options->map)
        return add_map(maps, loaded->content, loaded->options->map, error);
    tp_map_entry map;
    for (int32_t cursor = 0; tp_content_next_map(loaded->content, &cursor, &map);)
        add_map(maps, loaded->content, map.name, error); /* unless this game cannot play it */
    return maps->count > 0 || REFUSE(error, "this game has no map to play");
}

static exit_status report_failure(const session *loaded, const tp_settings *settings,
                                  recording *input, int32_t seed, verdict failure) {
    printf("FAIL: seed %d, tic %d: ", seed, failure.tic);
    print_escaped(stdout, failure.error.message);
    putchar('\n');
    fflush(stdout);
    failure = minimise(loaded, settings, input, seed, failure);
    const char *wanted = loaded->options->output;
    char *path = wanted ? must_format("%s", wanted) : must_format("soak-%d.lmp", seed);
    tp_error error;
    bool written = recording_write(input, settings, path, &error);
    if (written) {
        char *line =
            must_format("minimised to %zu tics: %s; to see it again add --seed %d --from %s",
                        input->count, failure.error.message, seed, path);
        print_escaped(stdout, line);
        putchar('\n');
        free(line);
    }
    free(path);
    return written ? EXIT_DIFFERENT : fail_with(loaded->options, &error);
}

/* Frees the input, and adds the tics that were played to *tics. */
static exit_status run_once(const session *loaded, const tp_settings *settings, recording input,
                            int32_t seed, int64_t *tics) {
    verdict result = run_trial(loaded, settings, &input, seed);
    exit_status status = EXIT_OK;
    if (result.failed)
        status = report_failure(loaded, settings, &input, seed, result);
    else if (result.error.status != TP_OK)
        status = fail_with(loaded->options, &result.error);
    *tics += result.tic;
    free(input.commands);
    return status;
}

static exit_status soak_demo(const session *loaded, int64_t *tics) {
    recording input = {};
    tp_error error;
    if (!recording_of_demo(&input, &loaded->demo, loaded->options->demo, &error))
        return fail_with(loaded->options, &error);
    return run_once(loaded, &loaded->demo.settings, input, loaded->options->seed, tics);
}

static exit_status soak_at_random(const session *loaded, int64_t *tics) {
    map_list maps = {};
    tp_error error;
    if (!list_maps(&maps, loaded, &error))
        return fail_with(loaded->options, &error);
    budget allowed = budget_begin(loaded->options);
    exit_status status = EXIT_OK;
    for (int32_t seed = loaded->options->seed; status == EXIT_OK && budget_allows(&allowed, *tics);
         seed = wrap_add(seed, 1) & INT32_MAX) {
        uint64_t chance = (uint64_t)seed;
        const map_choice *chosen = &maps.items[seeded_between(&chance, 0, (int32_t)maps.count - 1)];
        tp_settings settings = random_settings(&chance);
        settings.episode = chosen->episode;
        settings.map = chosen->map;
        if (budget_report_is_due(&allowed))
            print_message("%.0f s: %lld tics, seed %d in %s", budget_elapsed(&allowed),
                          (long long)*tics, seed, chosen->name);
        status = run_once(loaded, &settings, random_input(&chance, RUN_TICS), seed, tics);
    }
    free(maps.items);
    return status;
}

static bool check_options(const options *given, tp_error *error) {
    if (given->zone_size_count || given->memory_report)
        return REFUSE(error, "each run of a soak has zones of its own, so it takes neither "
                             "--zone-size nor --memory-report; replay does");
    return !given->demo || !given->map || REFUSE(error, "with --from, the map is that of the demo");
}

exit_status soak_command(session *loaded) {
    const options *given = loaded->options;
    tp_error error;
    if (!check_options(given, &error))
        return fail_with(given, &error);
    int64_t tics = 0;
    exit_status status = given->demo ? soak_demo(loaded, &tics) : soak_at_random(loaded, &tics);
    if (status == EXIT_OK)
        printf("ok: %lld tics\n", (long long)tics);
    return status;
}
