/* Takes replay's GAME and DEMO. Over the tics of the demo that have about 500 things, prints the
 * mean microseconds of a snapshot with its restore, and of a tic. */
#include "io/allocate.h"
#include "io/clock.h"
#include "play/session.h"
#include "ticproof/state.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>

enum { FEWEST_THINGS = 400, MOST_THINGS = 600, STRETCH = 100 /* tics */, COPIES = 10 };

static tp_error error;

static void require(bool good) {
    if (!good)
        errx(2, "%s", error.message);
}

static void count_thing(void *user, const tp_record *record) {
    *(int32_t *)user += strcmp(record->kind, "thing") == 0;
}

static double time_copy(tp_game *game) {
    size_t size = tp_game_snapshot_size(game);
    uint8_t *copy = must_allocate(size, 1);
    tp_game_snapshot(game, copy); /* to fault its pages in */
    double start = now();
    for (int i = 0; i < COPIES; i++) {
        tp_game_snapshot(game, copy);
        require(tp_game_restore(game, (tp_bytes){copy, size}, &error));
    }
    double seconds = now() - start;
    free(copy);
    return seconds / COPIES;
}

static double time_tic(const session *loaded, tp_game *game, int32_t first) {
    double start = now();
    for (int32_t tic = first; tic < first + STRETCH; tic++)
        require(session_step(loaded, game, tic, &error));
    return (now() - start) / STRETCH;
}

static void measure(const session *loaded, tp_game *game) {
    double copy_seconds = 0, tic_seconds = 0;
    int32_t samples = 0;
    for (int32_t first = 0; first + STRETCH <= loaded->demo.tic_count; first += STRETCH) {
        double seconds = time_tic(loaded, game, first);
        int32_t things = 0;
        require(tp_game_visit(game, TP_FIELDS_TRACE, TP_PART_THINGS, count_thing, &things, &error));
        if (things < FEWEST_THINGS || things > MOST_THINGS)
            continue;
        tic_seconds += seconds;
        copy_seconds += time_copy(game);
        samples++;
    }
    if (samples == 0)
        errx(1, "the demo never has from %d to %d things", FEWEST_THINGS, MOST_THINGS);
    printf("%.2f %.2f\n", copy_seconds / samples * 1e6, tic_seconds / samples * 1e6);
}

int main(int, char **arguments) {
    options given = {.quiet = true};
    session loaded;
    require(options_parse(&given, arguments + 1, TAKES_GAME, &error) &&
            session_open(&loaded, &given, &error));
    tp_game *game = session_new_game(&loaded, loaded.content, (tp_reporter){}, &error);
    require(game != nullptr);
    measure(&loaded, game);
    tp_game_destroy(game);
    session_close(&loaded);
    options_free(&given);
}
