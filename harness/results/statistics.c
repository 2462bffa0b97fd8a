#include "results/statistics.h"

#include "io/files.h"
#include "io/text.h"

#include <string.h>

enum { STATDUMP_LEVELS = 32, EPISODE_MAPS = 9 };

static const char *const colours[TP_MAX_PLAYERS] = {"Green", "Indigo", "Brown", "Red"};

tp_score total_score(const tp_tally *level) {
    tp_score total = {.kills = level->unclaimed_kills};
    for (int i = 0; i < TP_MAX_PLAYERS; i++) {
        if (!level->in_game[i])
            continue;
        total.kills += level->scores[i].kills;
        total.items += level->scores[i].items;
        total.secrets += level->scores[i].secrets;
    }
    return total;
}

typedef enum naming { NAMES_UNKNOWN, NAMES_EPISODIC, NAMES_NUMBERED } naming;

/* The DOS driver is not told which game it is, and guesses from the maps and their par times. */
static naming guess_naming(const tp_tally *const *levels, size_t count) {
    static const int32_t episodic_pars[EPISODE_MAPS] = {30, 75, 120, 90, 165, 180, 180, 30, 165};
    static const int32_t numbered_pars[EPISODE_MAPS] = {30, 90, 120, 120, 90, 150, 120, 120, 270};
    for (size_t i = 0; i < count; i++) {
        const tp_tally *level = levels[i];
        if (level->episode > 1)
            return NAMES_EPISODIC;
        if (level->map > EPISODE_MAPS)
            return NAMES_NUMBERED;
        bool episodic = level->par_tics == episodic_pars[level->map - 1] * TP_TICS_PER_SECOND;
        bool numbered = level->par_tics == numbered_pars[level->map - 1] * TP_TICS_PER_SECOND;
        if (episodic != numbered)
            return episodic ? NAMES_EPISODIC : NAMES_NUMBERED;
    }
    return NAMES_UNKNOWN;
}

static void print_heading(FILE *out, const tp_tally *level, naming names) {
    const char *rule = "===========================================\n";
    fputs(rule, out);
    if (names == NAMES_EPISODIC)
        fprintf(out, "E%dM%d\n", level->episode, level->map);
    else if (names == NAMES_NUMBERED)
        fprintf(out, "MAP%02d\n", level->map);
    else
        fprintf(out, "E1M%d / MAP%02d\n", level->map, level->map);
    int16_t time = (int16_t)(level->tics / TP_TICS_PER_SECOND); /* the driver had 16 bits */
    int16_t par = (int16_t)(level->par_tics / TP_TICS_PER_SECOND);
    fprintf(out, "%s\nTime: %d:%02d (par: %d:%02d)\n\n", rule, time / 60, time % 60, par / 60,
            par % 60);
}

static void print_share(FILE *out, const char *label, int32_t got, int32_t total) {
    fprintf(out, "\t%s: %d", label, total ? got : 0); /* even if a cube has brought monsters */
    if (total)                                        /* the driver multiplied in 16 bits */
        fprintf(out, " / %d (%d%%)", total, (int16_t)((uint32_t)got * 100) / total);
    fputc('\n', out);
}

static void print_frags(FILE *out, const tp_tally *level) {
    fputs("Frags:\n\t\t", out);
    for (int i = 0; i < TP_MAX_PLAYERS; i++)
        if (level->in_game[i])
            fprintf(out, "%s\t", colours[i]);
    fputs("\n\t\t-------------------------------- VICTIMS\n", out);
    for (int killer = 0; killer < TP_MAX_PLAYERS; killer++) {
        if (!level->in_game[killer])
            continue;
        fprintf(out, "\t%s\t|", colours[killer]);
        for (int victim = 0; victim < TP_MAX_PLAYERS; victim++)
            if (level->in_game[victim])
                fprintf(out, "%d\t", level->scores[killer].frags[victim]);
        fputc('\n', out);
    }
    fputs("\t\t|\n\t     KILLERS\n", out);
}

static void print_players(FILE *out, const tp_tally *level) {
    int players = 0;
    for (int i = 0; i < TP_MAX_PLAYERS; i++) {
        if (!level->in_game[i])
            continue;
        players++;
        fprintf(out, "Player %d (%s):\n", i + 1, colours[i]);
        print_share(out, "Kills", level->scores[i].kills, level->kills);
        print_share(out, "Items", level->scores[i].items, level->items);
        print_share(out, "Secrets", level->scores[i].secrets, level->secrets);
    }
    if (players > 1)
        print_frags(out, level);
    fputc('\n', out);
}

void print_statdump(FILE *out, const tp_exit *exits, size_t count) {
    const tp_tally *levels[STATDUMP_LEVELS];
    size_t kept = 0;
    for (size_t i = 0; i < count && kept < STATDUMP_LEVELS; i++)
        if (exits[i].intermission)
            levels[kept++] = &exits[i].level;
    naming names = guess_naming(levels, kept);
    for (size_t i = 0; i < kept; i++) {
        print_heading(out, levels[i], names);
        print_players(out, levels[i]);
    }
}

void print_levelstat(FILE *out, const tp_exit *exits, size_t count) {
    int32_t total_tics = 0;
    for (size_t i = 0; i < count; i++) {
        const tp_tally *level = &exits[i].level;
        tp_score got = total_score(level);
        char time[TIME_TEXT_SIZE], total[TIME_TEXT_SIZE];
        total_tics += level->tics - level->tics % TP_TICS_PER_SECOND;
        format_time(total, total_tics);
        fprintf(out, "%s%s - %s (%.*s)  K: %d/%d  I: %d/%d  S: %d/%d\n", level->name,
                exits[i].secret ? "s" : "", format_time(time, level->tics),
                (int)strcspn(total, "."), total, got.kills, level->kills, got.items, level->items,
                got.secrets, level->secrets);
    }
}

static bool write_file(const char *path, void (*print)(FILE *, const tp_exit *, size_t),
                       const outcome *result, tp_error *error) {
    output out;
    if (!output_open(&out, path, error))
        return false;
    print(out.stream, result->exits, result->exit_count);
    return output_commit(&out, error);
}

bool write_statistics(const options *given, const outcome *result, tp_error *error) {
    return (!given->statdump || write_file(given->statdump, print_statdump, result, error)) &&
           (!given->levelstat || write_file("levelstat.txt", print_levelstat, result, error));
}
