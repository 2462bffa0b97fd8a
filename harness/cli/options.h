/* The command line. One table describes every option, for the parser and for --help. */
#ifndef HARNESS_OPTIONS_H
#define HARNESS_OPTIONS_H

#include "ticproof/renderer.h"

#include <stdio.h>

/* A command names the groups of options that it takes. */
typedef enum option_group {
    TAKES_CONTENT = 1 << 0,
    TAKES_DEMO = 1 << 1,
    TAKES_RENDERER = 1 << 2,
    TAKES_FRAMES = 1 << 3,
    TAKES_SCREEN = 1 << 4,
    TAKES_RUN = 1 << 5, /* --threads, --tics */
    TAKES_STATISTICS = 1 << 6,
    TAKES_JSON = 1 << 7,
    TAKES_EXPECT = 1 << 8,
    TAKES_ENGINE = 1 << 9,
    FOR_REPLAY = 1 << 10,
    FOR_TRACE = 1 << 11,
    FOR_SHOT = 1 << 12,
    FOR_CASE = 1 << 13,
    FOR_DIFF = 1 << 14,
    FOR_INSPECT = 1 << 15,
    FOR_EXPLORE = 1 << 16,
    FOR_SOAK = 1 << 17,

    TAKES_GAME = TAKES_CONTENT | TAKES_DEMO,
} option_group;

enum { MAX_VIEWS = 8 };

#define CAMERA_DEMO_NAME "cameras"

typedef struct text_list {
    const char **items;
    size_t count;
} text_list;

typedef struct renderer_switch {
    int32_t tic;
    const char *renderer;
} renderer_switch;

/* One way to draw the game. Options that follow a --renderer belong to that one. */
typedef struct view {
    const char *renderer;  /* a name, or a module's path */
    int32_t width, height; /* 0 for the default */
    int32_t frames;        /* every Nth tic is drawn; 0 if not given */
    bool view_only;
    tp_option *options;
    size_t option_count;
    renderer_switch *switches; /* in order of tics */
    size_t switch_count;
} view;

static inline int32_t view_width(const view *shown) {
    return shown->width ? shown->width : 320;
}

static inline int32_t view_height(const view *shown) {
    return shown->height ? shown->height : 200;
}

static inline int32_t view_interval(const view *shown) {
    return shown->frames ? shown->frames : 1;
}

/* What explore looks for. The last three are in the order of the counters of `classic`. */
typedef enum goal {
    GOAL_EXIT,
    GOAL_SECRET_EXIT,
    GOAL_VISPLANES,
    GOAL_DRAWSEGS,
    GOAL_SPRITES,
    GOAL_COUNT,
} goal;

static inline const char *goal_name(goal wanted) {
    return (const char *[]){"exit", "secret-exit", "visplanes", "drawsegs", "sprites"}[wanted];
}

typedef struct options {
    const char *iwad, *demo;
    text_list files, patches;
    const char *late_file;
    text_list cameras; /* with any, the demo is CAMERA_DEMO_NAME */
    bool no_embedded_patches, solo_net, falling_items, tall_patches;
    tp_version version;
    uint32_t spechit_base;

    tp_zone_size *zone_sizes;
    size_t zone_size_count;
    bool stress, memory_report;
    text_list ignored_findings, fatal_findings;
    text_list suite_findings; /* fatal too, if this command looks for them */

    view views[MAX_VIEWS];
    size_t view_count; /* how many name a renderer */

    int32_t threads, tics; /* 0 for all */
    const char *statdump;
    bool levelstat;
    text_list expectations;
    const char *engine;
    int32_t timeout; /* the seconds for which that engine may be silent; 0 for the default */
    bool json, help;
    bool quiet; /* findings stay off standard error */

    bool hash_state, limits;
    const char *video, *counts;
    int32_t dump, draws, tic;
    const char *output;

    const char *golden, *pictures, *reference, *iwad_hash, *shared_hashes;
    int32_t checkpoints;
    bool bless;

    text_list inspected_maps;
    bool all_maps;

    const char *map;
    int32_t skill, seed, seconds; /* 0 if not given */
    bool no_monsters, fast, respawn;
    goal goal;

    struct options *versus; /* the set-up after --versus, with what it inherits */
} options;

/* Keeps pointers into `arguments`, which end with nullptr, and cuts some of them in two. The
 * options must be freed even after a failure. */
bool options_parse(options *parsed, char **arguments, option_group groups, tp_error *error);
void options_free(options *parsed);
void options_describe(FILE *out, option_group groups);

#endif
