/* The input is a PWAD for the test game. Its DEMO1 is played, and drawn by both software
 * renderers. */
#include "support/play.h"
#include "support/wads.h"

#include <dlfcn.h>

enum { MOST_TICS = 48, RENDERERS = 2 };

static const char *const modules[RENDERERS] = {"classic.so", "mappers.so"};

/* The modules are loaded first and for good, so that the engine sees their coverage. */
void fuzz_prepare(void) {
    for (int i = 0; i < RENDERERS; i++)
        REQUIRE(dlopen(beside_program(modules[i]), RTLD_NOW));
}

static tp_renderer *open_renderer(tp_hunk *hunk, const char *name) {
    tp_renderer_def def = {
        .hunk = hunk, .module = beside_program(name), .reporter = fuzz_reporter()};
    tp_error error;
    tp_renderer *renderer = tp_renderer_create(&def, &error);
    if (!renderer)
        fuzz_fail(__FILE__, __LINE__, error.message);
    return renderer;
}

void fuzz_one(tp_hunk *hunk, tp_bytes input) {
    tp_renderer *renderers[RENDERERS] = {open_renderer(hunk, modules[0]),
                                         open_renderer(hunk, modules[1])};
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
