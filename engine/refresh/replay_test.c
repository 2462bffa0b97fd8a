/* A frame depends on the game's state alone, and drawing it leaves that state as it was. */
#include "base/fixed.h"
#include "game/testing/theatre.h"

#include <stdlib.h>
#include <string.h>

enum { STRIDE = 7, MAX_FRAMES = 200 };

static const char *const modules[] = {
    MODULE_DIR "/classic.so",
    MODULE_DIR "/mappers.so",
#ifdef HAVE_GL
    MODULE_DIR "/gl.so",
#endif
};

/* A demo that crosses several maps, and each module's hashes when it draws that undisturbed. */
typedef struct fixture {
    theatre show;
    int32_t frame_count;
    uint64_t wanted[COUNT_OF(modules)][MAX_FRAMES];
} fixture;

static tp_renderer *start(tp_hunk *hunk, size_t module, const tp_option *option) {
    tp_error error;
    tp_renderer_def def = {.hunk = hunk,
                           .module = modules[module],
                           .options = option,
                           .option_count = option != nullptr};
    tp_renderer *renderer = tp_renderer_create(&def, &error);
    if (!renderer)
        fail_msg("%s", error.message);
    return renderer;
}

static uint64_t draw(tp_renderer *renderer, const tp_game *game) {
    tp_frame frame;
    tp_error error;
    if (!tp_renderer_draw(renderer, game, &frame, &error))
        fail_msg("%s", error.message);
    return tp_frame_hash(&frame);
}

static tp_game *advance(fixture *self, tp_game *game) {
    for (int32_t i = 0; i < STRIDE; i++)
        assert_true(theatre_step(&self->show, game));
    return game;
}

static void record(fixture *self, tp_renderer *renderer, uint64_t *hashes) {
    tp_game *game = theatre_start(&self->show);
    for (int32_t i = 0; i < self->frame_count; i++)
        hashes[i] = draw(renderer, advance(self, game));
    tp_game_destroy(game);
    tp_renderer_destroy(renderer);
}

static int set_up(void **state) {
    fixture *self = *state = calloc(1, sizeof *self);
    self->show = theatre_open("secret-exits", nullptr);
    self->frame_count = min_int(self->show.demo.tic_count / STRIDE, MAX_FRAMES);
    for (size_t i = 0; i < COUNT_OF(modules); i++) {
        record(self, start(self->show.hunk, i, nullptr), self->wanted[i]);
        assert_int_not_equal(self->wanted[i][0], self->wanted[i][1]);
    }
    return 0;
}

static int tear_down(void **state) {
    fixture *self = *state;
    theatre_close(&self->show);
    free(self);
    return 0;
}

static void renderers_can_be_switched_and_restarted(void **state) {
    fixture *self = *state;
    tp_game *game = theatre_start(&self->show);
    tp_renderer *renderer = nullptr;
    for (int32_t i = 0; i < self->frame_count; i++) {
        size_t module = (size_t)(i / 8) % COUNT_OF(modules);
        if (i % 4 == 0) {
            tp_renderer_destroy(renderer);
            renderer = start(self->show.hunk, module, nullptr);
        }
        assert_int_equal(draw(renderer, advance(self, game)), self->wanted[module][i]);
    }
    tp_renderer_destroy(renderer);
    tp_game_destroy(game);
}

static void one_renderer_follows_two_games_and_a_restore(void **state) {
    fixture *self = *state;
    for (size_t module = 0; module < COUNT_OF(modules); module++) {
        tp_renderer *renderer = start(self->show.hunk, module, nullptr);
        tp_game *game = advance(self, theatre_start(&self->show));
        tp_game *still = advance(self, theatre_start(&self->show));
        tp_bytes snapshot = {test_malloc(tp_game_snapshot_size(game)), tp_game_snapshot_size(game)};
        tp_game_snapshot(game, (void *)snapshot.data);
        for (int32_t i = 1; i < self->frame_count; i++) {
            assert_int_equal(draw(renderer, advance(self, game)), self->wanted[module][i]);
            if (i % 5 == 0)
                assert_int_equal(draw(renderer, still), self->wanted[module][0]);
        }
        assert_true(tp_game_restore(game, snapshot, &self->show.error));
        assert_int_equal(draw(renderer, game), self->wanted[module][0]);
        test_free((void *)snapshot.data);
        tp_game_destroy(still);
        tp_game_destroy(game);
        tp_renderer_destroy(renderer);
    }
}

/* Under stress the zone purges its cache at every allocation, and gl keeps one texture. */
static void the_smallest_caches_give_the_same_frames(void **state) {
    fixture *self = *state;
    tp_hunk *hunk = tp_hunk_create(&(tp_hunk_def){.stress = true}, &self->show.error);
    for (size_t module = 0; module < COUNT_OF(modules); module++) {
        const tp_option budget = {"texture-budget", "0"};
        uint64_t hashes[MAX_FRAMES] = {};
        record(self, start(hunk, module, module == 2 ? &budget : nullptr), hashes);
        assert_memory_equal(hashes, self->wanted[module], sizeof hashes);
    }
    tp_hunk_destroy(hunk);
}

static void drawing_changes_no_hash(void **) {
    theatre show = theatre_open("showcase", nullptr);
    for (size_t module = 0; module < COUNT_OF(modules); module++) {
        tp_renderer *renderer = start(show.hunk, module, nullptr);
        tp_game *unseen = theatre_start(&show), *seen = theatre_start(&show);
        for (int32_t tic = 0; tic < show.demo.tic_count; tic++) {
            assert_true(theatre_step(&show, unseen) && theatre_step(&show, seen));
            if (tic % 10 == 0)
                draw(renderer, seen);
            assert_int_equal(theatre_hash(seen), theatre_hash(unseen));
        }
        tp_renderer_destroy(renderer);
        tp_game_destroy(unseen);
        tp_game_destroy(seen);
    }
    theatre_close(&show);
}

static void a_failed_game_is_neither_drawn_nor_checked(void **) {
    /* The player's first running frame leads to one that does not exist. */
    theatre show = theatre_open("showcase", "Frame 150\nNext frame = 5000");
    tp_game *game = theatre_start(&show);
    for (int32_t tic = 1; theatre_step(&show, game); tic++)
        assert_true(tic < show.demo.tic_count);
    tp_renderer *renderer = start(show.hunk, 0, nullptr);
    assert_false(tp_renderer_draw(renderer, game, &(tp_frame){}, &show.error));
    assert_non_null(strstr(show.error.message, "the game has failed"));
    assert_false(tp_game_check(game, &show.error));
    assert_int_equal(show.error.status, TP_BAD_INPUT);
    tp_renderer_destroy(renderer);
    tp_game_destroy(game);
    theatre_close(&show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(renderers_can_be_switched_and_restarted),
        cmocka_unit_test(one_renderer_follows_two_games_and_a_restore),
        cmocka_unit_test(the_smallest_caches_give_the_same_frames),
        cmocka_unit_test(drawing_changes_no_hash),
        cmocka_unit_test(a_failed_game_is_neither_drawn_nor_checked),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
