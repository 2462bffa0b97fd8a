/* The input is a PWAD for the test game. Its DEMO1 is played, and drawn by both software
 * renderers. */
#include "base/cursor.h"
#include "support/play.h"
#include "support/wads.h"
#include "ticproof/refresh.h"

#include <dlfcn.h>

enum { MOST_TICS = 48, RENDERERS = 2 };

static const char *const modules[RENDERERS] = {"classic.so", "mappers.so"};

/* The modules are loaded first and for good, so that the engine sees their coverage. */
void fuzz_prepare(void) {
    for (int i = 0; i < RENDERERS; i++)
        REQUIRE(dlopen(beside_program(modules[i]), RTLD_NOW));
}

/* The bytes of a lump named SCREEN add to the width and height, and take the status bar off. */
static tp_renderer *open_renderer(tp_hunk *hunk, const tp_content *content, const char *module) {
    tp_bytes screen = {};
    tp_content_find_lump(content, "SCREEN", &screen);
    cursor in = cursor_at(screen, 0);
    tp_renderer_def def = {
        .hunk = hunk, .module = beside_program(module), .reporter = fuzz_reporter()};
    def.width = TP_SCREEN_WIDTH + cursor_u8(&in);
    def.height = TP_SCREEN_HEIGHT + cursor_u8(&in);
    def.view_only = cursor_u8(&in) % 2;
    tp_error error;
    tp_renderer *renderer = tp_renderer_create(&def, &error);
    if (!renderer && !(fuzz_starving() && error.status == TP_OUT_OF_MEMORY))
        fuzz_fail(__FILE__, __LINE__, error.message);
    return renderer;
}

static void play_and_draw(tp_hunk *hunk, const tp_content *content, const tp_demo *demo) {
    tp_renderer *renderers[RENDERERS];
    for (int i = 0; i < RENDERERS; i++)
        renderers[i] = open_renderer(hunk, content, modules[i]);
    if (renderers[0] && renderers[1])
        play_demo(hunk, content, demo, MOST_TICS, renderers, RENDERERS);
    for (int i = 0; i < RENDERERS; i++)
        tp_renderer_destroy(renderers[i]);
}

void fuzz_one(tp_hunk *hunk, tp_bytes input) {
    loaded_pwad pwad = load_pwad(hunk, test_iwad(), input);
    tp_file file = {.name = "DEMO1"};
    tp_demo demo;
    tp_error error = {};
    if (pwad.content && tp_content_find_lump(pwad.content, file.name, &file.bytes) &&
        accepted(tp_demo_parse(&demo, file, fuzz_reporter(), &error), &error))
        play_and_draw(hunk, pwad.content, &demo);
    unload_pwad(&pwad);
}
