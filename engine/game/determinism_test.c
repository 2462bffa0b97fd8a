#include "game/game.h"
#include "game/testing/theatre.h"

#include <pthread.h>
#include <stdlib.h>

static bool copy_game(const tp_game *from, tp_game *to, tp_error *error) {
    size_t size = tp_game_snapshot_size(from);
    uint8_t *snapshot = malloc(size + 1);
    tp_game_snapshot(from, snapshot + 1); /* unaligned, as a caller's buffer may be */
    bool restored = tp_game_restore(to, (tp_bytes){snapshot + 1, size}, error);
    free(snapshot);
    return restored;
}

static void step_both(theatre *show, tp_game *a, tp_game *b) {
    assert_true(theatre_step(show, a));
    assert_true(theatre_step(show, b));
    assert_int_equal(theatre_hash(a), theatre_hash(b));
}

/* The copy is never more than a few tics old, so anything that a snapshot lacks soon shows. */
static void a_restored_game_plays_on_alike(void **) {
    const char *demos[] = {"showcase",
                           "monsters",
                           "brain",
                           "roam-deathmatch-2",
                           "secret-exits",
                           "quirk-intercepts",
                           "quirk-removed-thing",
                           "teleporters"};
    for (size_t i = 0; i < COUNT_OF(demos); i++) {
        theatre show = theatre_open(demos[i], nullptr);
        tp_game *original = theatre_start(&show), *copy = nullptr;
        for (int32_t tic = 0; tic < show.demo.tic_count; tic++) {
            if (tic % 37 == 0) {
                tp_game_destroy(copy);
                copy = theatre_start(&show);
                assert_true(copy_game(original, copy, &show.error));
            }
            step_both(&show, original, copy);
        }
        tp_game_destroy(copy);
        tp_game_destroy(original);
        theatre_close(&show);
    }
}

static void a_game_can_go_back_to_an_earlier_map(void **) {
    theatre show = theatre_open("secret-exits", nullptr);
    tp_game *ahead = theatre_start(&show), *behind = theatre_start(&show);
    for (int32_t tic = 0; tic < show.demo.tic_count; tic++)
        assert_true(theatre_step(&show, ahead));
    assert_false(name_equal(ahead->map_name, behind->map_name));
    assert_true(copy_game(behind, ahead, &show.error));
    for (int32_t tic = 0; tic < show.demo.tic_count; tic++)
        step_both(&show, ahead, behind);
    tp_game_destroy(ahead);
    tp_game_destroy(behind);
    theatre_close(&show);
}

static void a_foreign_or_short_snapshot_is_refused(void **) {
    theatre show = theatre_open("showcase", nullptr),
            patched = theatre_open("showcase", "Thing 2\nMass = 1");
    tp_game *game = theatre_start(&show), *other = theatre_start(&patched);
    assert_false(copy_game(other, game, &show.error));
    size_t size = tp_game_snapshot_size(game);
    uint8_t *snapshot = malloc(size);
    tp_game_snapshot(game, snapshot);
    assert_false(tp_game_restore(game, (tp_bytes){snapshot, 10}, &show.error));
    assert_false(tp_game_restore(game, (tp_bytes){snapshot, size - 1}, &show.error));
    assert_true(tp_game_restore(game, (tp_bytes){snapshot, size}, &show.error));
    assert_true(theatre_step(&show, game));
    free(snapshot);
    tp_game_destroy(game);
    tp_game_destroy(other);
    theatre_close(&show);
    theatre_close(&patched);
}

static void slot_numbers_change_no_hash(void **) {
    theatre show = theatre_open("monsters", nullptr);
    tp_game *lazy = theatre_start(&show), *tidy = theatre_start(&show);
    for (int32_t tic = 0; tic < show.demo.tic_count; tic++) {
        tidy->sim.world->removed_count = tidy->sim.world->vacant_turns = INT16_MAX;
        step_both(&show, lazy, tidy);
    }
    assert_true(tidy->sim.world->slot_count < lazy->sim.world->slot_count);
    tp_game_destroy(lazy);
    tp_game_destroy(tidy);
    theatre_close(&show);
}

typedef struct performance {
    theatre show;
    uint64_t hash;
} performance;

static void *perform(void *user) {
    performance *run = user;
    tp_game *game = theatre_start(&run->show);
    for (int32_t tic = 0; tic < run->show.demo.tic_count && theatre_step(&run->show, game); tic++)
        run->hash = run->hash * 31 + theatre_hash(game);
    tp_game_destroy(game);
    return nullptr;
}

static void games_on_many_threads_agree(void **) {
    enum { THREADS = 6 };
    performance alone = {theatre_open("monsters", nullptr), 0}, runs[THREADS];
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        runs[i] = alone;
        assert_int_equal(pthread_create(&threads[i], nullptr, perform, &runs[i]), 0);
    }
    perform(&alone);
    for (int i = 0; i < THREADS; i++) {
        assert_int_equal(pthread_join(threads[i], nullptr), 0);
        assert_int_equal(runs[i].hash, alone.hash);
    }
    theatre_close(&alone.show);
}

static void what_the_trace_leaves_out_changes_the_golden_hash(void **) {
    theatre show = theatre_open("showcase", nullptr);
    tp_game *game = theatre_start(&show);
    sim *s = &game->sim;
    player *p = player_number(s, 0);
    int32_t turn = 0;
    while (s->order[turn] >= 0)
        turn++;
    int32_t *const fields[] = {
        &body_of(s, p)->target,
        &body_of(s, p)->next_look,
        &body_of(s, p)->block_next,
        &p->use_held,
        &p->cheats,
        &p->ammo[AMMO_KINDS],
        &s->sectors[0].heard,
        &s->planes[0].floor_flat,
        &s->sides[line_at(s, s->lists.special_lines[0])->sides[0]].middle,
        &s->slots[-s->order[turn]].machine.countdown,
        &s->world->grid.x,
        &campaign_of(game)->on_ground,
        &campaign_of(game)->starts[0].x,
        &game->flow.screen_random_index,
        &game->flow.paused,
    };
    uint64_t before = theatre_hash(game);
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        *fields[i] ^= 1;
        assert_int_not_equal(theatre_hash(game), before);
        *fields[i] ^= 1;
    }
    tp_game_destroy(game);
    theatre_close(&show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_restored_game_plays_on_alike),
        cmocka_unit_test(a_game_can_go_back_to_an_earlier_map),
        cmocka_unit_test(a_foreign_or_short_snapshot_is_refused),
        cmocka_unit_test(slot_numbers_change_no_hash),
        cmocka_unit_test(games_on_many_threads_agree),
        cmocka_unit_test(what_the_trace_leaves_out_changes_the_golden_hash),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
