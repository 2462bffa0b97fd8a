#include "game/game.h"
#include "game/testing/theatre.h"
#include "sim/crowd.h"
#include "sim/sleep.h"

#include <string.h>

static thing *hero(sim *s) {
    return body_of(s, player_number(s, 0));
}

static void aim_at_nothing(sim *s) {
    hero(s)->target = s->world->slot_count;
}

static void lose_from_sector(sim *s) {
    s->sectors[hero(s)->sector].first_thing = 0;
}

static void tie_a_loop(sim *s) {
    hero(s)->sector_next = id_of(s, hero(s));
}

static void move_without_linking(sim *s) {
    hero(s)->x += 256 * UNIT;
}

static void lose_from_blockmap(sim *s) {
    memset(s->cells, 0, sizeof *s->cells * (size_t)s->lists.cell_count);
}

static void free_in_use(sim *s) {
    s->world->first_free = id_of(s, hero(s));
}

static void forget_turn(sim *s) {
    hero(s)->turn++;
}

static void move_sector_by_thing(sim *s) {
    s->sectors[0].mover = id_of(s, hero(s));
}

static void push_without_waking(sim *s) {
    *sleepers_at(s, hero(s)->turn) = (sleepers){.asleep = sleep_bit(hero(s)->turn)};
    hero(s)->speed_x = UNIT;
}

static void grow_unnoticed(sim *s) {
    for (int32_t cell = 0; cell < s->lists.cell_count; cell++)
        if (s->cells[cell] == id_of(s, hero(s)))
            assert_true(make_crowd(s, cell));
    hero(s)->radius += UNIT;
}

static void each_kind_of_damage_is_found(void **) {
    static const struct {
        void (*spoil)(sim *s);
        const char *message;
    } cases[] = {
        {aim_at_nothing, "holds no thing"},
        {lose_from_sector, "missing from its sector's list"},
        {tie_a_loop, "the list of sector"},
        {move_without_linking, "the list of blockmap cell"},
        {lose_from_blockmap, "missing from the blockmap"},
        {free_in_use, "has two uses"},
        {forget_turn, "its turn"},
        {move_sector_by_thing, "the mover of sector 0"},
        {push_without_waking, "was not woken"},
        {grow_unnoticed, "its cell's crowd"},
    };
    theatre show = theatre_open("showcase", nullptr);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        tp_game *game = theatre_start(&show);
        assert_true(tp_game_check(game, &show.error));
        cases[i].spoil(&game->sim);
        assert_false(tp_game_check(game, &show.error));
        assert_int_equal(show.error.status, TP_INTERNAL_FAULT);
        assert_non_null(strstr(show.error.message, cases[i].message));
        tp_game_destroy(game);
    }
    theatre_close(&show);
}

static void a_spoilt_heap_is_found(void **) {
    theatre show = theatre_open("showcase", nullptr);
    tp_game *game = theatre_start(&show);
    assert_true(tp_hunk_check(show.hunk, &show.error));
    zone_free(game->sim.memory, nullptr);
    assert_false(tp_hunk_check(show.hunk, &show.error));
    tp_game_destroy(game);
    theatre_close(&show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_damage_is_found),
        cmocka_unit_test(a_spoilt_heap_is_found),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
