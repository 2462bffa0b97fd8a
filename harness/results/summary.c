#include "results/summary.h"

#include "io/text.h"
#include "play/portable_trace.h"
#include "results/statistics.h"

typedef void level_printer(FILE *out, const tp_tally *level, const char *ending);

static void print_levels(FILE *out, const outcome *result, level_printer *print,
                         const char *separator) {
    for (size_t i = 0; i < result->exit_count; i++) {
        fputs(i ? separator : "", out);
        print(out, &result->exits[i].level, result->exits[i].secret ? "secret exit" : "exit");
    }
    if (result->end.phase == TP_PHASE_LEVEL && !result->end.exiting) {
        fputs(result->exit_count ? separator : "", out);
        print(out, &result->end.level, "unfinished");
    }
}

static int player_count(const tp_settings *settings) {
    int count = 0;
    for (int i = 0; i < TP_MAX_PLAYERS; i++)
        count += settings->in_game[i];
    return count;
}

static void print_level(FILE *out, const tp_tally *level, const char *ending) {
    tp_score got = total_score(level);
    char time[TIME_TEXT_SIZE];
    fprintf(out, "%-5s %9s  %-11s  kills %d/%d  items %d/%d  secrets %d/%d\n", level->name,
            format_time(time, level->tics), ending, got.kills, level->kills, got.items,
            level->items, got.secrets, level->secrets);
}

void print_summary(FILE *out, const session *loaded, const outcome *result) {
    const tp_settings *settings = &loaded->demo.settings;
    const tp_game_status *end = &result->end;
    int players = player_count(settings);
    print_escaped(out, loaded->options->demo);
    fprintf(out, ": version %s, skill %d, %d player%s%s%s%s%s\n", tp_version_name(end->version),
            settings->skill, players, players == 1 ? "" : "s",
            settings->deathmatch ? ", deathmatch" : "", settings->respawn ? ", respawn" : "",
            settings->fast ? ", fast" : "", settings->no_monsters ? ", no monsters" : "");
    print_levels(out, result, print_level, "");

    char time[TIME_TEXT_SIZE];
    const tp_player_status *viewer = &end->players[settings->viewer];
    fprintf(out, "%d tics (%s), ending ", end->tic, format_time(time, end->tic));
    if (end->phase == TP_PHASE_LEVEL)
        fprintf(out, "in %s at (%d, %d) with health %d\n", end->level.name, map_units(viewer->x),
                map_units(viewer->y), viewer->health);
    else
        fprintf(out, "in the %s\n", end->phase == TP_PHASE_FINALE ? "finale" : "intermission");
}

static void print_level_json(FILE *out, const tp_tally *level, const char *ending) {
    tp_score got = total_score(level);
    char time[TIME_TEXT_SIZE];
    fprintf(out,
            "\n  {\"map\": \"%s\", \"ending\": \"%s\", \"tics\": %d, \"time\": \"%s\", "
            "\"kills\": [%d, %d], \"items\": [%d, %d], \"secrets\": [%d, %d]}",
            level->name, ending, level->tics, format_time(time, level->tics), got.kills,
            level->kills, got.items, level->items, got.secrets, level->secrets);
}

void print_summary_json(FILE *out, const session *loaded, const outcome *result) {
    const tp_settings *settings = &loaded->demo.settings;
    const tp_game_status *end = &result->end;
    const tp_player_status *viewer = &end->players[settings->viewer];
    fputs("\"demo\": ", out);
    print_json_string(out, loaded->options->demo);
    fprintf(out, ", \"version\": \"%s\", \"skill\": %d, \"players\": %d, \"tics\": %d,\n",
            tp_version_name(end->version), settings->skill, player_count(settings), end->tic);
    fprintf(out, " \"end\": {\"phase\": \"%s\", \"x\": %d, \"y\": %d, \"health\": %d},\n",
            phase_name(end), map_units(viewer->x), map_units(viewer->y), viewer->health);
    fprintf(out, " \"last_exit_tic\": %d, \"levels\": [", result->last_exit_tic);
    print_levels(out, result, print_level_json, ",");
    fputs("],\n ", out);
    findings_print_json(&loaded->findings, out);
}
