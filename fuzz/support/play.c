#include "support/play.h"

#include "wad/testing/whole_file.h"

tp_bytes test_iwad(void) {
    static tp_bytes iwad;
    if (!iwad.data)
        iwad = read_whole_file(beside_program("testgame.wad"));
    return iwad;
}

const tp_content *test_content(void) {
    static tp_content *content;
    if (!content) {
        tp_error error;
        tp_content_def def = {.hunk = tp_hunk_create(&(tp_hunk_def){}, &error),
                              .iwad = {"testgame.wad", test_iwad()}};
        content = tp_content_load(&def, &error);
        REQUIRE(content);
    }
    return content;
}

static bool play_tics(tp_game *game, const tp_demo *demo, int32_t most_tics, tp_error *error) {
    for (int32_t tic = 0; tic < demo->tic_count && tic < most_tics; tic++) {
        tp_command commands[TP_MAX_PLAYERS];
        tp_demo_commands(demo, tic, commands);
        if (!tp_game_step(game, commands, error))
            return false;
    }
    uint64_t hashes[TP_PART_COUNT];
    return tp_game_hash(game, TP_FIELDS_TRACE, hashes, error) &&
           tp_game_hash(game, TP_FIELDS_GOLDEN, hashes, error);
}

void play_demo(tp_hunk *hunk, const tp_content *content, const tp_demo *demo, int32_t most_tics,
               tp_renderer *const *renderers, size_t renderer_count) {
    tp_game_def def = {.hunk = hunk,
                       .content = content,
                       .settings = demo->settings,
                       .version = demo->version,
                       .solo_net = demo->solo_net,
                       .reporter = fuzz_reporter()};
    tp_error error = {};
    tp_game *game = tp_game_create(&def, &error);
    if (accepted(game && play_tics(game, demo, most_tics, &error), &error)) {
        for (size_t i = 0; i < renderer_count; i++) {
            tp_frame frame;
            if (accepted(tp_renderer_draw(renderers[i], game, &frame, &error), &error))
                tp_frame_hash(&frame);
        }
    }
    tp_game_destroy(game);
}
