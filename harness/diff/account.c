#include "diff/account.h"

#include "diff/changes.h"
#include "io/text.h"
#include "play/portable_trace.h"
#include "play/recording.h"
#include "results/summary.h"

#include <string.h>

enum { MOST_OBJECTS = 10, MOST_FIELDS = 6, MOST_DRAWS = 24, DRAWS_OF_CONTEXT = 2 };

const char *const side_names[SIDES] = {"A", "B"};

static void print_input(FILE *out, const side sides[SIDES]) {
    for (int32_t tic = 0; tic < sides[0].tic; tic++) {
        tp_command a[TP_MAX_PLAYERS] = {}, b[TP_MAX_PLAYERS] = {};
        tp_demo_commands(&sides[0].session->demo, tic, a);
        tp_demo_commands(&sides[1].session->demo, tic, b);
        for (int i = 0; i < TP_MAX_PLAYERS; i++) {
            if (same_command(a[i], b[i]))
                continue;
            fprintf(out,
                    "The demos' input first differs at tic %d, for player %d (forward, side, turn, "
                    "buttons): %d %d %d %d versus %d %d %d %d.\n",
                    tic + 1, i, a[i].forward, a[i].side, a[i].turn, a[i].buttons, b[i].forward,
                    b[i].side, b[i].turn, b[i].buttons);
            return;
        }
    }
}

static void print_objects(FILE *out, const side sides[SIDES]) {
    changes found = find_changes(sides);
    if (found.silent_side != TP_NONE)
        fprintf(out,
                "\nNo object can be named: %s gives no answer to --dump that fits its trace.\n",
                side_names[found.silent_side]);
    else if (found.count == 0)
        fputs("\nThe dumps are equal, so an engine hashes something else than it dumps.\n", out);
    else
        fputs("\nObjects, A versus B:\n", out);
    for (size_t i = 0; i < found.count && i < MOST_OBJECTS; i++) {
        fputs("  ", out);
        print_change(out, &found.items[i], side_names, MOST_FIELDS);
        fputc('\n', out);
    }
    if (found.count > MOST_OBJECTS)
        fprintf(out, "  and %zu more; `trace --dump %d` lists every object\n",
                found.count - MOST_OBJECTS, sides[0].tic);
    changes_free(&found);
}

static void print_draw_list(FILE *out, const char *owner, const text_list *draws, size_t alike,
                            int32_t tic) {
    fprintf(out, "\nRandom draws of %s (index, value, caller): %zu\n", owner, draws->count);
    size_t next = alike > DRAWS_OF_CONTEXT ? alike - DRAWS_OF_CONTEXT : 0;
    if (next > 0)
        fprintf(out, "  %zu that both have, and then\n", next);
    for (size_t shown = 0; shown < MOST_DRAWS && next < draws->count; shown++)
        fprintf(out, "  %s\n", draws->items[next++]);
    if (next < draws->count)
        fprintf(out, "  and %zu more; `trace --draws %d` lists them all\n", draws->count - next,
                tic);
}

static void print_draws(FILE *out, const side sides[SIDES]) {
    answer answers[SIDES] = {side_ask(&sides[0], ASK_DRAWS), side_ask(&sides[1], ASK_DRAWS)};
    text_list draws[SIDES] = {answers[0].lines, answers[1].lines};
    size_t alike = 0;
    while (alike < draws[0].count && alike < draws[1].count &&
           strcmp(draws[0].items[alike], draws[1].items[alike]) == 0)
        alike++;
    bool same =
        answers[0].valid && answers[1].valid && alike == draws[0].count && alike == draws[1].count;
    if (same)
        fprintf(out, "\nRandom draws: both make the same %zu.\n", alike);
    for (int i = 0; i < SIDES; i++) {
        if (!answers[i].valid)
            fprintf(out, "\nRandom draws of %s: it gives no answer to --draws.\n", side_names[i]);
        else if (!same)
            print_draw_list(out, side_names[i], &draws[i], alike, sides[0].tic);
        answer_free(&answers[i]);
    }
}

/* Prints nothing, and returns false, while every player is where the other side has them. */
static bool print_parting(FILE *out, const side sides[SIDES]) {
    tp_game_status a, b;
    tp_game_get_status(sides[0].stage.game, &a);
    tp_game_get_status(sides[1].stage.game, &b);
    char time[TIME_TEXT_SIZE];
    if (strcmp(phase_name(&a), phase_name(&b)) != 0) {
        fprintf(out, "\nThe players' paths part at tic %d: %s versus %s.\n", a.tic, phase_name(&a),
                phase_name(&b));
        return true;
    }
    for (int i = 0; a.phase == TP_PHASE_LEVEL && i < TP_MAX_PLAYERS; i++) {
        const tp_player_status *p = &a.players[i], *q = &b.players[i];
        if (p->x == q->x && p->y == q->y && p->z == q->z)
            continue;
        fprintf(out,
                "\nThe path of player %d parts at tic %d (%s, %s): at %.2f, %.2f, %.2f versus "
                "%.2f, %.2f, %.2f.\n",
                i, a.tic, a.level.name, format_time(time, a.level.tics), exact_units(p->x),
                exact_units(p->y), exact_units(p->z), exact_units(q->x), exact_units(q->y),
                exact_units(q->z));
        return true;
    }
    return false;
}

static void follow_players(FILE *out, side sides[SIDES]) {
    stage *a = &sides[0].stage, *b = &sides[1].stage;
    a->muted = b->muted = true;
    while (!print_parting(out, sides)) {
        int32_t tic = a->tic;
        tp_error error;
        if (tic == sides[0].last_tic || tic == sides[1].last_tic || !stage_step(a, &error) ||
            !stage_step(b, &error)) {
            fprintf(out, "\nThe players' paths are the same as far as both runs go, to tic %d.\n",
                    tic);
            return;
        }
    }
}

void give_account(FILE *out, const comparison *result, side sides[SIDES]) {
    int32_t tic = sides[0].tic;
    char time[TIME_TEXT_SIZE];
    fprintf(out, "They first differ at tic %d (%s, %s into the demo), in ", tic,
            sides[0].row.columns[COLUMN_PHASE], format_time(time, tic));
    print_differing_parts(out, result, sides);
    fputs(".\n", out);
    if (!state_differs(result)) {
        fprintf(out, "The state is the same; `shot --tic %d` draws the frame.\n", tic);
        return;
    }
    print_input(out, sides);
    if (hashes_differ(result))
        print_objects(out, sides);
    print_draws(out, sides);
    if (!sides[0].engine && !sides[1].engine)
        follow_players(out, sides);
}
