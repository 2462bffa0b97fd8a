/* The input is a PWAD for the test game. Its DEMO1 is played, and drawn by both software
 * renderers. */
#include "support/play.h"
#include "support/wads.h"

#include <dlfcn.h>

enum { MOST_TICS = 48, RENDERERS = 2 };

static tp_renderer *open_renderer(tp_hunk *hunk, const char *name) {
    tp_renderer_def def = {
        .hunk = hunk, .module = beside_program(name), .reporter = fuzz_reporter()};
    /* It must stay loaded, since the fuzzing engine keeps reading its counters. */
    REQUIRE(dlopen(def.module, RTLD_NOW | RTLD_NODELETE));
    tp_error error;
    tp_renderer *renderer = tp_renderer_create(&def, &error);
    if (!renderer)
        fuzz_fail(__FILE__, __LINE__, error.message);
    return renderer;
}

void fuzz_one(tp_hunk *hunk, tp_bytes input) {
    tp_renderer *renderers[RENDERERS] = {open_renderer(hunk, "classic.so"),
                                         open_renderer(hunk, "mappers.so")};
    loaded_pwad pwad = load_pwad(hunk, test_iwad(), input);
    tp_file file = {.name = "DEMO1"};
    tp_demo demo;
    tp_error error = {0};
    if (pwad.content && tp_content_find_lump(pwad.content, file.name, &file.bytes) &&
        accepted(tp_demo_parse(&demo, file, fuzz_reporter(), &error), &error))
        play_demo(hunk, pwad.content, &demo, MOST_TICS, renderers, RENDERERS);
    for (int i = 0; i < RENDERERS; i++)
        tp_renderer_destroy(renderers[i]);
    unload_pwad(&pwad);
}
