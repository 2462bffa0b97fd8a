#include "game/recorder.h"

/* clang-format off */
#define GAME_FIELDS(F) \
    F(tic, c->tic) F(phase, f->phase) F(episode, c->episode) F(map, c->map) \
    F(random_index, c->random_index) F(screen_random_index, f->screen_random_index) \
    F(pending, f->pending) F(paused, f->paused) F(secret_exit, f->secret_exit) \
    F(next_map, f->next_map) F(sky, f->sky) F(animation_time, c->animation_time) \
    F(brain_spits, c->brain_spits) F(on_ground, c->on_ground) F(attack_range, c->attack_range) \
    F(pointer_lit, f->intermission.pointer_lit)
#define START_FIELDS(F) \
    F(x, spot->x) F(y, spot->y) F(degrees, spot->degrees) F(number, spot->number)
#define OPENING_FIELDS(F) F(bottom, c->opening.bottom) F(top, c->opening.top)
#define FACE_FIELDS(F) \
    F(picture, f->face.picture) F(tics, f->face.tics) F(priority, f->face.priority) \
    F(old_health, f->face.old_health) F(old_weapons, f->face.old_weapons) \
    F(rampage_countdown, f->face.rampage_countdown)
#define INTERMISSION_FIELDS(F) \
    F(page, now->page) F(row, now->row) F(tics, now->tics) F(countdown, now->countdown) \
    F(hurry, now->hurry) F(visited_secret, now->visited_secret) F(time, now->time) \
    F(par, now->par) F(level_time, w->time) F(kills, w->kills) F(items, w->items) \
    F(secrets, w->secrets)
#define FRAG_ROW_FIELDS(F) F(shown, f->intermission.shows_frags)
#define COUNT_FIELDS(F) \
    F(kills, now->counts[ROW_KILLS][i]) F(items, now->counts[ROW_ITEMS][i]) \
    F(secrets, now->counts[ROW_SECRETS][i]) F(frags, now->counts[ROW_FRAGS][i]) \
    F(frags0, now->frags[i][0]) F(frags1, now->frags[i][1]) F(frags2, now->frags[i][2]) \
    F(frags3, now->frags[i][3])
#define ANIMATION_FIELDS(F) \
    F(picture, now->animations[i].picture) F(next_tic, now->animations[i].next_tic)
#define FINALE_FIELDS(F) \
    F(page, f->finale.page) F(tics, f->finale.tics) F(member, f->finale.member) \
    F(frame, f->finale.frame) F(frame_tics, f->finale.frame_tics) \
    F(frames_shown, f->finale.frames_shown) F(attacking, f->finale.attacking) \
    F(melee_next, f->finale.melee_next)
/* clang-format on */

static void record_intermission(recorder *r, const intermission *now, const world *w) {
    RECORD(r, "intermission", 0, INTERMISSION_FIELDS);
    for (int32_t i = 0; i < TP_MAX_PLAYERS; i++)
        RECORD(r, "counts", i, COUNT_FIELDS);
    for (int32_t i = 0; i < MAX_MAP_ANIMATIONS; i++)
        RECORD(r, "animation", i, ANIMATION_FIELDS);
}

void record_game(recorder *r, tp_game *game) {
    const campaign *c = campaign_of(game);
    const flow *f = &game->flow;
    RECORD(r, "game", 0, GAME_FIELDS);
    RECORD(r, "face", 0, FACE_FIELDS);
    for (int32_t i = 0; i < TP_MAX_PLAYERS; i++) {
        const start *spot = &c->starts[i];
        RECORD(r, "start", i, START_FIELDS);
    }
    /* On any other map, play measures an opening before it reads one. */
    if (game->sim.lists.has_missing_back_side)
        RECORD(r, "opening", 0, OPENING_FIELDS);
    if (f->intermission.shows_frags)
        RECORD(r, "frag-row", 0, FRAG_ROW_FIELDS);
    if (f->phase == TP_PHASE_INTERMISSION)
        record_intermission(r, &f->intermission, game->sim.world);
    if (f->phase == TP_PHASE_FINALE)
        RECORD(r, "finale", 0, FINALE_FIELDS);
}
