#include "game/game.h"
#include "game/testing/theatre.h"
#include "wad/testing/bench.h"

/* Each of these crashes or hangs the original. */
static void a_broken_patch_is_a_clear_error(void **) {
    static const struct {
        const char *demo, *patch, *message;
    } cases[] = {
        {"showcase", "Pointer 0 (Frame 174)\nCodep Frame = 14", "a weapon's action"},
        {"showcase", "Pointer 0 (Frame 10)\nCodep Frame = 176", "a thing's action"},
        {"showcase", "Frame 175\nDuration = 0\nNext frame = 175", "frame 175 is in a loop"},
        {"showcase", "Frame 12\nNext frame = 13\n\nFrame 13\nDuration = 0\nNext frame = 13",
         "frame 13 is in a loop"},
        {"showcase", "Thing 2\nFirst moving frame = 174", "leads back to itself"},
        {"showcase", "Frame 174\nNext frame = 5000", "frame 5000"},
        {"showcase", "Thing 2\nInitial frame = -3", "frame -3"},
        {"showcase", "Thing 2\nMass = 0", "mass is 0"},
        {"roam-fast", "Weapon 1\nAmmo type = 99", "ammo type 99"},
        {"brain", "Thing 29\nSpeed = 0", "speed is 0"},
        {"items", "Frame 870\nSprite number = 0", "sprite 0 is no item's"},
        {"items", "Weapon 2\nAmmo type = 6", "ammo type 6"},
        {"brain", "Pointer 0 (Frame 785)\nCodep Frame = 0", "no spawn spot"},
        {"showcase",
         "Pointer 0 (Frame 175)\nCodep Frame = 780\n\nFrame 175\nDuration = 0\nNext frame = 175",
         "one tic spawned more than"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        theatre show = theatre_open(cases[i].demo, cases[i].patch);
        tp_game *game = theatre_start(&show);
        for (int32_t tic = 0; game && tic < show.demo.tic_count && theatre_step(&show, game); tic++)
            continue;
        expect_text(show.error.message, cases[i].message);
        assert_int_equal(show.error.status, TP_BAD_INPUT);
        assert_true(!game || !tp_game_step(game, (tp_command[TP_MAX_PLAYERS]){}, &show.error));
        tp_game_destroy(game);
        theatre_close(&show);
    }
}

static void expect_no_game(theatre *show, tp_settings settings, const char *message) {
    tp_game_def def = {show->hunk, show->content, .settings = settings};
    assert_null(tp_game_create(&def, &show->error));
    expect_text(show->error.message, message);
}

static void impossible_settings_are_refused(void **) {
    theatre show = theatre_open("showcase", nullptr);
    expect_no_game(&show, (tp_settings){.skill = 6, .map = 1, .in_game = {true}}, "no skill 6");
    expect_no_game(&show, (tp_settings){.skill = 1, .map = -1, .in_game = {true}}, "map -1");
    expect_no_game(&show, (tp_settings){.skill = 1, .map = 99, .in_game = {true}}, "MAP99");
    expect_no_game(&show, (tp_settings){.skill = 1, .map = 1, .viewer = 1}, "player 2");
    theatre_close(&show);
}

/* The patch makes a zombie spawn 65 things each tic, which stay. */
static void the_world_grows_as_needed(void **) {
    theatre show = theatre_open("showcase", "Pointer 0 (Frame 175)\nCodep Frame = 780\n\n"
                                            "Frame 175\nDuration = 1\nNext frame = 175\n\n"
                                            "Frame 799\nDuration = 30000\n\nThing 34\nBits = 4632");
    tp_game *game = theatre_start(&show);
    int32_t first_capacity = game->sim.capacity;
    while (game->sim.world->slot_count <= first_capacity)
        assert_true(theatre_step(&show, game));
    assert_true(zone_check(game->sim.memory, &show.error));
    tp_game_destroy(game);
    theatre_close(&show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_broken_patch_is_a_clear_error),
        cmocka_unit_test(impossible_settings_are_refused),
        cmocka_unit_test(the_world_grows_as_needed),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
