#include "cli/finding_kinds.h"

#include "base/error.h"
#include "io/allocate.h"

#include <string.h>

/* A command finds a kind by loading, or by one of these. */
enum finder { BY_PLAY = 1, BY_LIMITS = 2, BY_INSPECT = 4, BY_ALL = 7 };

typedef struct kind_row {
    const char *name;
    int finders;
} kind_row;

// clang-format off
static const kind_row kinds[] = {
    {"bad-animation", BY_ALL},
    {"bad-flat", BY_ALL},
    {"bad-index", BY_ALL},
    {"bad-picture", BY_ALL},
    {"bad-sprite", BY_ALL},
    {"bad-texture", BY_ALL},
    {"bare-wall", BY_INSPECT},
    {"blockmap-built", BY_ALL},
    {"bsp-cycle", BY_ALL},
    {"button-limit", BY_PLAY},
    {"ceiling-overflow", BY_ALL},
    {"deathmatch-starts", BY_ALL},
    {"dehacked-ignored", BY_ALL},
    {"dehacked-misread", BY_ALL},
    {"dehacked-signature", BY_ALL},
    {"demo-ends-in-tic", BY_PLAY},
    {"demo-footer", BY_PLAY},
    {"demo-without-end", BY_PLAY},
    {"donut-overflow", BY_PLAY},
    {"doom2-monster", BY_ALL},
    {"door-on-mover", BY_PLAY},
    {"door-without-sector", BY_ALL},
    {"drawseg-limit", BY_LIMITS},
    {"empty-blockmap", BY_ALL},
    {"endless-block-list", BY_ALL},
    {"extended-nodes", BY_ALL},
    {"ghost-monster", BY_PLAY},
    {"gl-call", BY_PLAY},
    {"higher-floors-overflow", BY_PLAY},
    {"ignored-thing", BY_ALL},
    {"index-limit", BY_INSPECT},
    {"intercepts-overflow", BY_PLAY},
    {"large-blockmap", BY_ALL},
    {"lift-limit", BY_ALL},
    {"lump-past-end", BY_ALL},
    {"lumps-dropped", BY_ALL},
    {"map-out-of-range", BY_PLAY},
    {"medusa", BY_INSPECT},
    {"misplaced-lump", BY_ALL},
    {"missing-back-side", BY_ALL},
    {"missing-co-op-start", BY_INSPECT},
    {"missing-flat", BY_ALL},
    {"missing-nodes", BY_ALL},
    {"missing-picture", BY_PLAY},
    {"missing-rotation", BY_ALL},
    {"missing-sky", BY_ALL},
    {"missing-sprite", BY_ALL},
    {"missing-start", BY_INSPECT},
    {"missing-switch", BY_ALL},
    {"missing-texture", BY_ALL},
    {"opening-limit", BY_LIMITS},
    {"partial-record", BY_ALL},
    {"pwad-as-iwad", BY_ALL},
    {"refused-map", BY_INSPECT},
    {"reject-overflow", BY_ALL},
    {"respawn-angle", BY_PLAY},
    {"savegame-limit", BY_LIMITS | BY_INSPECT},
    {"scroller-limit", BY_ALL},
    {"short-table", BY_ALL},
    {"skill-out-of-range", BY_PLAY},
    {"solidseg-limit", BY_LIMITS},
    {"spawn-spot-overflow", BY_PLAY},
    {"spechit-overflow", BY_PLAY},
    {"sprite-limit", BY_LIMITS},
    {"tutti-frutti", BY_INSPECT},
    {"unknown-line-special", BY_ALL},
    {"unknown-sector-special", BY_ALL},
    {"unknown-thing", BY_ALL},
    {"unused-maps", BY_PLAY},
    {"visplane-limit", BY_LIMITS},
    {"weapon-lost", BY_PLAY},
    {},
};
// clang-format on

/* Returns who finds it; 0 after an error. Kinds that begin with "x-" are for other renderers. */
static int look_up(const char *option, const char *name, tp_error *error) {
    if (strcmp(name, "any") == 0 || strncmp(name, "x-", 2) == 0)
        return BY_ALL;
    for (const kind_row *row = kinds; row->name; row++)
        if (strcmp(row->name, name) == 0)
            return row->finders;
    error_set(error, TP_BAD_INPUT, "--%s %s: no finding is of that kind; findings.md lists them",
              option, name);
    return 0;
}

static int finders_in(option_group groups) {
    if (groups & FOR_INSPECT)
        return BY_INSPECT;
    return groups & (FOR_REPLAY | FOR_CASE) ? BY_PLAY | BY_LIMITS : BY_PLAY;
}

/* A suite gives all of its cases the same kinds, whatever each of them looks for. */
static bool adopt_suite_kinds(options *parsed, option_group groups, tp_error *error) {
    for (size_t i = 0; i < parsed->suite_findings.count; i++) {
        const char *name = parsed->suite_findings.items[i];
        int finders = look_up("fail-on", name, error);
        if (!finders)
            return false;
        if (finders & finders_in(groups))
            APPEND(parsed->fatal_findings.items, parsed->fatal_findings.count, name);
    }
    return true;
}

bool settle_finding_kinds(options *parsed, option_group groups, tp_error *error) {
    if (!adopt_suite_kinds(parsed, groups, error))
        return false;
    for (size_t i = 0; i < parsed->ignored_findings.count; i++)
        if (!look_up("ignore", parsed->ignored_findings.items[i], error))
            return false;
    for (size_t i = 0; i < parsed->fatal_findings.count; i++) {
        const char *name = parsed->fatal_findings.items[i];
        int finders = look_up("fail-on", name, error), usable = finders & finders_in(groups);
        if (!finders)
            return false;
        if (!usable)
            return REFUSE(error, "--fail-on %s: this command does not look for that; %s does", name,
                          finders == BY_INSPECT ? "inspect" : "replay");
        parsed->limits |= (usable & (BY_PLAY | BY_LIMITS)) == BY_LIMITS;
    }
    return true;
}

bool reference_plays_on(const char *kind) {
    static const char *const harmless[] = {
        "dehacked-ignored", "dehacked-misread", "demo-footer",          "demo-without-end",
        "ghost-monster",    "ignored-thing",    "map-out-of-range",     "partial-record",
        "reject-overflow",  "unused-maps",      "unknown-line-special", "skill-out-of-range"};
    for (size_t i = 0; i < sizeof harmless / sizeof *harmless; i++)
        if (strcmp(harmless[i], kind) == 0)
            return true;
    return false;
}
