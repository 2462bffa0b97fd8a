#include "commands/commands.h"

#include "io/allocate.h"
#include "io/text.h"
#include "results/remarks.h"
#include "ticproof/inspect.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define REFUSED_MAP "refused-map"

typedef struct map_list {
    tp_map_entry *items;
    size_t count;
} map_list;

static bool is_named(const tp_map_entry *map, const text_list *names) {
    for (size_t i = 0; i < names->count; i++)
        if (strcasecmp(map->name, names->items[i]) == 0)
            return true;
    return false;
}

static bool holds(const map_list *maps, const char *name) {
    for (size_t i = 0; i < maps->count; i++)
        if (strcasecmp(maps->items[i].name, name) == 0)
            return true;
    return false;
}

static bool choose_maps(const session *loaded, map_list *chosen, tp_error *error) {
    const text_list *names = &loaded->options->inspected_maps;
    tp_map_entry map;
    bool pwads_only = false;
    for (int32_t cursor = 0; tp_content_next_map(loaded->content, &cursor, &map);)
        pwads_only |= map.in_pwad && !loaded->options->all_maps;
    for (int32_t cursor = 0; tp_content_next_map(loaded->content, &cursor, &map);)
        if (names->count ? is_named(&map, names) : map.in_pwad || !pwads_only)
            APPEND(chosen->items, chosen->count, map);
    for (size_t i = 0; i < names->count; i++)
        if (!holds(chosen, names->items[i]))
            return REFUSE(error, "there is no map %s in these WADs", names->items[i]);
    return chosen->count > 0 || REFUSE(error, "there is no map to inspect");
}

static bool inspect_maps(session *loaded, const map_list *maps, tp_error *error) {
    tp_game_def def = {.hunk = loaded->hunk,
                       .content = loaded->content,
                       .version = loaded->version,
                       .solo_net = loaded->options->solo_net,
                       .reporter = findings_reporter(&loaded->findings)};
    tp_inspector *inspector = tp_inspector_create(&def, error);
    bool working = inspector != nullptr;
    for (size_t i = 0; working && i < maps->count; i++) {
        if (tp_inspect_map(inspector, maps->items[i].name, error))
            continue;
        working = error->status == TP_BAD_INPUT;
        if (working)
            report_finding(def.reporter, REFUSED_MAP, TP_NONE, "%s", error->message);
    }
    tp_inspector_destroy(inspector);
    return working;
}

static void print_text(const map_list *maps, const findings *found) {
    for (size_t i = 0; i < found->count; i++) {
        printf("%s: ", found->items[i]->kind);
        print_escaped(stdout, found->items[i]->message);
        putchar('\n');
    }
    printf("%zu map%s, %zu finding%s\n", maps->count, maps->count == 1 ? "" : "s", found->count,
           found->count == 1 ? "" : "s");
}

static void print_names(const map_list *maps, bool pwads_only) {
    const char *separator = "";
    for (size_t i = 0; i < maps->count; i++) {
        if (pwads_only && !maps->items[i].in_pwad)
            continue;
        fputs(separator, stdout);
        print_json_string(stdout, maps->items[i].name);
        separator = ", ";
    }
}

static void print_json(const map_list *maps, const findings *found, const remarks *failures) {
    fputs("{\"maps\": [", stdout);
    print_names(maps, false);
    fputs("],\n \"pwad_maps\": [", stdout);
    print_names(maps, true);
    fputs("],\n ", stdout);
    findings_print_json(found, stdout);
    fputs(",\n ", stdout);
    remarks_print_json(failures, stdout, "failures");
    fputs("}\n", stdout);
}

/* A map that could not be checked must not pass for a sound one. */
static remarks list_failures(const findings *found) {
    remarks failures = {};
    for (size_t i = 0; i < found->count; i++) {
        const finding *item = found->items[i];
        if (item == found->fatal || strcmp(item->kind, REFUSED_MAP) == 0)
            remark(&failures, "%s: %s", item->kind, item->message);
    }
    return failures;
}

static exit_status conclude(const session *loaded, const map_list *maps) {
    remarks failures = list_failures(&loaded->findings);
    if (loaded->options->json)
        print_json(maps, &loaded->findings, &failures);
    else
        print_text(maps, &loaded->findings);
    /* The end of the session tells of a fatal finding, and sets the status for it. */
    bool refused = failures.count > (loaded->findings.fatal != nullptr);
    remarks_free(&failures);
    return refused ? EXIT_DIFFERENT : EXIT_OK;
}

exit_status inspect_command(session *loaded) {
    map_list maps = {};
    tp_error error;
    bool done = choose_maps(loaded, &maps, &error) && inspect_maps(loaded, &maps, &error);
    exit_status status = done ? conclude(loaded, &maps) : fail_with(loaded->options, &error);
    free(maps.items);
    return status;
}
