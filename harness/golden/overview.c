#include "golden/evidence.h"

#include "game/screen.h"
#include "play/stage.h"
#include "results/summary.h"

#include <string.h>

enum { MAX_PATH_POINTS = 4000 };

static void print_lines(FILE *out, const tp_map *map, const char *key, bool two_sided) {
    fprintf(out, ",\n  \"%s\": [", key);
    const char *separator = "";
    for (const tp_line *line = map->lines; line < map->lines + map->line_count; line++) {
        if ((line->sectors[1] != TP_NONE) != two_sided)
            continue;
        fprintf(out, "%s[%d,%d,%d,%d]", separator, map_units(line->start.x),
                map_units(line->start.y), map_units(line->end.x), map_units(line->end.y));
        separator = ",";
    }
    fputc(']', out);
}

/* The first player's way through the visit to a map that includes `tic`. */
static void print_path(FILE *out, const char *key, const golden *run, int32_t tic,
                       const char *map) {
    const golden_tic *tics = run->tics;
    size_t first = (size_t)tic - 1, end = first;
    while (first > 0 && strcmp(tics[first - 1].phase, map) == 0)
        first--;
    while (end < run->tic_count && strcmp(tics[end].phase, map) == 0)
        end++;
    fprintf(out, ",\n  \"%s\": [", key);
    size_t step = 1 + (end - first) / MAX_PATH_POINTS;
    for (size_t i = first; i < end; i += step)
        fprintf(out, "%s[%d,%d]", i > first ? "," : "", tics[i].spots[0].x, tics[i].spots[0].y);
    fputc(']', out);
}

static void print_overview(FILE *out, const divergence *found, const stage *at, const tp_map *map) {
    tp_game_status status;
    tp_game_get_status(at->game, &status);
    const golden_tic *now = &found->actual->tics[at->tic - 1];
    spot mark = (now->spot_count ? now : &found->expected->tics[at->tic - 1])->spots[0];
    fprintf(out, "{\"map\": \"%s\", \"tic\": %d, \"mark\": [%d,%d]", status.level.name, at->tic,
            mark.x, mark.y);
    print_lines(out, map, "walls", false);
    print_lines(out, map, "steps", true);
    print_path(out, "expected", found->expected, at->tic, status.level.name);
    print_path(out, "actual", found->actual, at->tic, status.level.name);
    fputc('}', out);
}

bool show_overview(const divergence *found, const session *loaded, FILE *out, tp_error *error) {
    int32_t tic = found->path.first ? found->path.first : found->first_in_state;
    fputs("\"overview\": ", out);
    if (!tic ||
        !(found->actual->tics[tic - 1].spot_count + found->expected->tics[tic - 1].spot_count))
        return fputs("null", out) >= 0;
    stage at = {.session = loaded};
    screen shown;
    bool done = stage_open(&at, error) && stage_play_to(&at, tic, error) &&
                game_describe(at.game, &shown, error);
    if (done)
        print_overview(out, found, &at, shown.map);
    stage_close(&at);
    return done;
}
