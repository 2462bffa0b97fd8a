/* Fails each allocation in turn across loading, play and drawing. */
#include "ticproof/ticproof.h"
#include "wad/testing/bench.h"
#include "wad/testing/whole_file.h"

#include <stdlib.h>

enum { TICS = 6 };

typedef struct trial {
    tp_content_def content;
    const char *module;
    tp_error error;
    uint64_t hash; /* of the last frame */
} trial;

static bool play_and_draw(trial *self, tp_game *game, tp_renderer *renderer) {
    const tp_command commands[TP_MAX_PLAYERS] = {{.forward = 25, .buttons = TP_BUTTON_ATTACK}};
    for (int tic = 0; tic < TICS; tic++)
        if (!tp_game_step(game, commands, &self->error))
            return false;
    uint64_t hashes[TP_PART_COUNT];
    tp_frame frame;
    if (!tp_game_hash(game, TP_FIELDS_GOLDEN, hashes, &self->error) ||
        !tp_renderer_draw(renderer, game, &frame, &self->error))
        return false;
    self->hash = tp_frame_hash(&frame) ^ tp_hash(hashes, sizeof hashes);
    return true;
}

static bool run(trial *self, tp_hunk_def options) {
    tp_hunk *hunk = self->content.hunk = tp_hunk_create(&options, &self->error);
    tp_content *content = tp_content_load(&self->content, &self->error);
    tp_game_def game_def = {.hunk = hunk,
                            .content = content,
                            .settings = {.skill = 4, .episode = 1, .map = 1, .in_game = {true}}};
    tp_game *game = content ? tp_game_create(&game_def, &self->error) : nullptr;
    tp_renderer_def renderer_def = {.hunk = hunk, .module = self->module};
    tp_renderer *renderer = game ? tp_renderer_create(&renderer_def, &self->error) : nullptr;
    bool done = renderer && play_and_draw(self, game, renderer);
    tp_renderer_destroy(renderer);
    tp_game_destroy(game);
    tp_content_destroy(content);
    assert_int_equal(tp_hunk_list(hunk, nullptr, nullptr).now, 0);
    tp_hunk_destroy(hunk);
    return done;
}

static void count_allocation(void *count, const void *, size_t size) {
    *(uint64_t *)count += size > 0;
}

static void fail_each(trial *self) {
    uint64_t allocations = 0, failing = 1;
    assert_true(run(self, (tp_hunk_def){.observe = count_allocation, .user = &allocations}));
    uint64_t expected = self->hash;
    for (; !run(self, (tp_hunk_def){.failing_allocation = failing}); failing++) {
        expect_text(self->error.message, "zone ");
        assert_int_equal(self->error.status, TP_OUT_OF_MEMORY);
        self->error = (tp_error){};
    }
    assert_true(failing > allocations); /* so no failure was swallowed */
    assert_true(run(self, (tp_hunk_def){.stress = true}));
    assert_int_equal(self->hash, expected);
}

static tp_file test_iwad(void) {
    return (tp_file){"testgame.wad", read_whole_file(DEMOS_DIR "/testgame.wad")};
}

static void the_test_game_fails_cleanly(void **) {
    tp_file iwad = test_iwad();
    fail_each(&(trial){.content.iwad = iwad, .module = MODULE_DIR "/classic.so"});
    fail_each(&(trial){.content.iwad = iwad, .module = MODULE_DIR "/mappers.so"});
    free((void *)iwad.bytes.data);
}

static void so_does_a_pwad_that_needs_every_repair(void **state) {
    bench *self = *state;
    static const char patch[] = "Patch File for DeHackEd v3.0\n\nText 3 3\nIMPELF\nText 1 1\nAB\n";
    draft *pwad = &self->pwads[0];
    sample_map(pwad, "MAP01");
    sample_use_extended_nodes(pwad, true);
    draft_rewrite(pwad, "REJECT");
    draft_rewrite(pwad, "BLOCKMAP");
    lump_put(draft_add(pwad, "DEHACKED"), patch, sizeof patch - 1);
    tp_file iwad = test_iwad(), file = {"one.wad", draft_file(pwad, "PWAD")};
    fail_each(&(trial){.content = {.iwad = iwad, .pwads = &file, .pwad_count = 1},
                       .module = MODULE_DIR "/classic.so"});
    free((void *)iwad.bytes.data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_test_game_fails_cleanly),
        BENCH_TEST(so_does_a_pwad_that_needs_every_repair),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
