/* The input is a golden. If it is accepted, its own printing must be read back the same. */
#include "golden/golden.h"

#include "io/allocate.h"
#include "support/fuzz.h"

#include <stdlib.h>
#include <string.h>

/* What a comparison relies on. */
static void check_views(const golden *run) {
    for (const golden_view *shown = run->views; shown < run->views + run->view_count; shown++) {
        REQUIRE(shown->frame_count == run->tic_count / (size_t)shown->interval);
        REQUIRE(!strchr(shown->label, '/') && golden_find_view(run, shown->label));
        for (size_t i = 0; i < shown->checkpoint_count; i++) {
            int32_t frame = shown->checkpoints[i].tic / shown->interval - 1;
            REQUIRE(frame >= 0 && (size_t)frame < shown->frame_count);
        }
    }
}

/* Returns the golden as it is printed, to be freed; or nullptr if it is refused. */
static char *reprinted(tp_bytes input) {
    golden run;
    bool too_new;
    tp_error error = {};
    char *text = nullptr;
    if (accepted(golden_parse(&run, (tp_file){"fuzzed.txt", input}, &too_new, &error), &error)) {
        check_views(&run);
        size_t size;
        FILE *out = must_open_memory(&text, &size);
        golden_print(&run, out);
        fclose(out);
    }
    golden_free(&run);
    return text;
}

void fuzz_one(tp_hunk *, tp_bytes input) {
    char *first = reprinted(input);
    if (!first)
        return;
    char *second = reprinted((tp_bytes){(const uint8_t *)first, strlen(first)});
    REQUIRE(second && strcmp(first, second) == 0);
    free(first);
    free(second);
}
