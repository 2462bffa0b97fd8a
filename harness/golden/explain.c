#include "golden/compare.h"

#include "io/allocate.h"
#include "io/text.h"

#include <stdlib.h>
#include <string.h>

enum { PLACE_SIZE = 64 };

/* "MAP01 (1056, -3616)", for one of the players. */
static char *describe_place(char text[PLACE_SIZE], const golden_tic *now, int32_t player) {
    if (player < now->spot_count)
        snprintf(text, PLACE_SIZE, "%s (%d, %d)", now->phase, now->spots[player].x,
                 now->spots[player].y);
    else
        snprintf(text, PLACE_SIZE, "%s", strcmp(now->phase, "inter") ? now->phase : "intermission");
    return text;
}

static void explain_track(const divergence *found, const track *column, const char *unit,
                          remarks *differences) {
    if (!column->first)
        return;
    const golden_tic *now = &found->actual->tics[column->first - 1];
    char time[TIME_TEXT_SIZE], place[PLACE_SIZE];
    remark(differences, "%s: first differs at tic %d, game time %s, in %s; %d %s%s in all",
           column->name, column->first, format_time(time, now->level_time),
           describe_place(place, now, 0), column->count, unit, column->count == 1 ? "" : "s");
}

static void explain_desync(const divergence *found, remarks *differences) {
    int32_t tic = found->path.first, player = 0;
    const golden_tic *wanted = &found->expected->tics[tic - 1],
                     *got = &found->actual->tics[tic - 1];
    while (player + 1 < got->spot_count &&
           memcmp(&wanted->spots[player], &got->spots[player], sizeof(spot)) == 0)
        player++;
    char time[TIME_TEXT_SIZE], places[2][PLACE_SIZE];
    remark(differences, "desync at tic %d, game time %s: %s is in %s, not %s", tic,
           format_time(time, got->level_time), got->spot_count > 1 ? "a player" : "the player",
           describe_place(places[0], got, player), describe_place(places[1], wanted, player));
}

static bool has_input(const golden *run, const golden_input *input, bool by_name) {
    for (const golden_input *own = run->inputs; own < run->inputs + run->input_count; own++)
        if (by_name ? strcmp(own->name, input->name) == 0 : own->hash == input->hash)
            return true;
    return false;
}

static char *list_changed_inputs(const divergence *found) {
    const golden *expected = found->expected, *actual = found->actual;
    char *text;
    size_t size;
    FILE *out = must_open_memory(&text, &size);
    for (const golden_input *now = actual->inputs; now < actual->inputs + actual->input_count;
         now++)
        if (!has_input(expected, now, false))
            fprintf(out, "%s%s%s", ftell(out) ? ", " : "", now->name,
                    has_input(expected, now, true) ? "" : " (added)");
    for (size_t i = 0; i < expected->input_count; i++) {
        const golden_input *old = &expected->inputs[i];
        if (!has_input(actual, old, false) && !has_input(actual, old, true))
            fprintf(out, "%s%s (removed)", ftell(out) ? ", " : "", old->name);
    }
    fputs(ftell(out) ? "" : "their order", out);
    fclose(out);
    return text;
}

static bool any_hash_differs(const divergence *found) {
    bool differs = found->path.first || found->first_in_state;
    for (size_t i = 0; i < found->actual->view_count; i++)
        differs |= found->views[i].first != 0;
    return differs;
}

static void explain_cause(const divergence *found, remarks *differences, remarks *notes) {
    bool matters = found->state_differs || any_hash_differs(found);
    const char *effect = matters ? "" : ", to no effect";
    if (found->inputs_changed) {
        char *names = list_changed_inputs(found);
        remark(matters ? differences : notes, "an input file changed%s: %s", effect, names);
        free(names);
    }
    if (found->settings_changed)
        remark(matters ? differences : notes, "the settings changed%s: \"%s\" is now \"%s\"",
               effect, found->expected->settings, found->actual->settings);
    if (!found->inputs_changed && !found->settings_changed && any_hash_differs(found))
        remark(differences, "the engine changed: the input files and settings are the golden's");
}

static void explain_view(const divergence *found, size_t index, remarks *differences,
                         remarks *notes) {
    const track *column = &found->views[index];
    const golden_view *drawn = &found->actual->views[index];
    const golden_view *kept = golden_find_view(found->expected, drawn->label);
    if (!kept)
        remark(differences, "%s: the golden has no frames of it", drawn->label);
    else if (column->unmatched)
        remark(differences, "%s: the golden has \"frames=%d %s\", not \"frames=%d %s\"",
               drawn->label, kept->interval, kept->settings, drawn->interval, drawn->settings);
    explain_track(found, column, "frame", differences);
    if (column->tolerated)
        remark(notes, "%s: %d of %zu frames passed by tolerance, not by hash", drawn->label,
               column->tolerated, drawn->frame_count);
}

void divergence_explain(const divergence *found, remarks *differences, remarks *notes) {
    explain_cause(found, differences, notes);
    if (found->path.first)
        explain_desync(found, differences);
    else if (found->first_in_state)
        remark(differences, "the world differs, but the player's path is the same");
    else if (any_hash_differs(found))
        remark(differences, "only the pictures differ: the state is the same");
    if (found->expected->tic_count != found->actual->tic_count)
        remark(differences, "the run has %zu tics, and the golden %zu", found->actual->tic_count,
               found->expected->tic_count);
    for (tp_part part = 0; part < TP_PART_COUNT; part++)
        explain_track(found, &found->parts[part], "tic", differences);
    for (size_t i = 0; i < found->actual->view_count; i++)
        explain_view(found, i, differences, notes);
}
