/* The explore command. */
#include "commands/commands.h"
#include "explore/account.h"
#include "explore/search/search.h"
#include "io/files.h"
#include "io/text.h"
#include "limits/limits.h"
#include "play/budget.h"

#include <strings.h>

enum {
    DEFAULT_SKILL = 3,
    MOST_SHORTENINGS = 16, /* rounds */
    IDLE_SHORTENINGS = 3,  /* in a row, that gain less than 1% */
    TICS_AFTER_EXIT = 2,   /* so that a player of the demo shows the level end */
};

typedef struct expedition {
    session *loaded;
    const options *given;
    tp_game *game; /* it stays where the search begins */
    tp_tally level;
    recording old;  /* the demo of --from */
    size_t lead_in; /* how much of it comes before the map */
    search search;
    budget budget;
    int64_t searched_tics; /* before the shortening */
    int32_t first_length;
} expedition;

static bool choose_settings(expedition *self, tp_error *error) {
    const options *given = self->given;
    tp_settings *settings = &self->loaded->demo.settings;
    if (!given->output || (!given->map && !given->demo))
        return REFUSE(error, "explore needs -o FILE, and --map NAME or --from DEMO");
    if (strcmp(given->output, "-") == 0)
        return REFUSE(error, "-o needs a file: the result goes to standard output");
    if (given->version != TP_VERSION_AUTO && given->version < TP_VERSION_1_9)
        return REFUSE(error, "explore writes Doom 1.9 demos, which version %s does not play",
                      tp_version_name(given->version));
    if (given->demo && (given->skill || given->no_monsters || given->fast || given->respawn))
        return REFUSE(error, "with --from, the skill and the monsters are those of the demo");
    if (given->demo)
        return recording_of_demo(&self->old, &self->loaded->demo, given->demo, error);
    *settings = (tp_settings){.skill = given->skill ? given->skill : DEFAULT_SKILL,
                              .respawn = given->respawn,
                              .fast = given->fast,
                              .no_monsters = given->no_monsters,
                              .in_game = {true}};
    return tp_content_find_map(self->loaded->content, given->map, &settings->episode,
                               &settings->map, error);
}

static bool play_lead_in(expedition *self, tp_error *error) {
    const char *map = self->given->map;
    for (;; self->lead_in++) {
        tp_game_status status;
        tp_game_get_status(self->game, &status);
        self->level = status.level;
        if (!self->given->demo || !map || strcasecmp(status.level.name, map) == 0)
            return true;
        if (self->lead_in == self->old.count)
            return REFUSE(error, "%s ends in %s, and never comes to %s", self->given->demo,
                          status.level.name, map);
        if (!step_alone(self->game, self->old.commands[self->lead_in], error))
            return false;
    }
}

/* So that a mistyped folder does not cost a whole search. */
static bool can_write(const char *path, tp_error *error) {
    output trial;
    if (!output_open(&trial, path, error))
        return false;
    output_discard(&trial);
    return true;
}

static bool set_out(expedition *self, tp_error *error) {
    if (!choose_settings(self, error) || !can_write(self->given->output, error))
        return false;
    self->game = session_new_game(self->loaded, self->loaded->content, (tp_reporter){}, error);
    return self->game && play_lead_in(self, error) &&
           search_open(&self->search, self->loaded, self->game,
                       &(recording){self->old.commands, self->lead_in}, &self->budget, error);
}

static void report_progress(expedition *self) {
    const knowledge *known = &self->search.known;
    if (!budget_report_is_due(&self->budget))
        return;
    char best[64] = "";
    if (known->best.found && is_view_goal(known->goal))
        snprintf(best, sizeof best, ", %d %s", known->best.count, goal_name(known->goal));
    else if (known->best.found)
        snprintf(best, sizeof best, ", shortening from %d tics", known->best.tic);
    print_message("%.0f s: %lld tics, %zu situations, %d of %d sectors%s",
                  budget_elapsed(&self->budget), (long long)self->search.tics,
                  known->archive.cell_count, count_sectors_reached(known),
                  known->chart.map->sector_count, best);
}

/* How many tics the best way shares with the old demo. */
static size_t count_kept(const expedition *self) {
    const knowledge *known = &self->search.known;
    recording found = history_recall(&known->history, known->best.moment);
    size_t kept = 0;
    while (kept < found.count && kept < self->old.count &&
           same_command(found.commands[kept], self->old.commands[kept]))
        kept++;
    free(found.commands);
    return kept;
}

/* What a repair has kept stays as it is. */
static bool shorten(expedition *self, tp_error *error) {
    const triumph *best = &self->search.known.best;
    int32_t kept = (int32_t)count_kept(self), idle_rounds = 0;
    self->first_length = best->tic;
    for (int32_t round = 0; round < MOST_SHORTENINGS && idle_rounds < IDLE_SHORTENINGS &&
                            kept < best->tic && budget_has_time(&self->budget);
         round++) {
        int32_t worthwhile = best->tic - best->tic / 100;
        if (!search_shorten(&self->search, kept, error))
            return false;
        idle_rounds = best->tic < worthwhile ? 0 : idle_rounds + 1;
        report_progress(self);
    }
    return true;
}

static bool run_search(expedition *self, tp_error *error) {
    search *under_way = &self->search;
    const triumph *best = &under_way->known.best;
    bool seeks_view = is_view_goal(self->given->goal);
    if (self->given->goal == GOAL_SECRET_EXIT && count_exit_lines(&under_way->known) == 0)
        return true; /* a plain exit can also come of a death */
    if (self->given->demo && !search_resume(under_way, &self->old, error))
        return false;
    while ((seeks_view || !best->found) && budget_allows(&self->budget, under_way->tics)) {
        if (!search_explore(under_way, error))
            return false;
        report_progress(self);
    }
    self->searched_tics = under_way->tics;
    return seeks_view || !best->found || shorten(self, error);
}

/* Plays the demo from the start in a new game, which also tells the user of its findings. */
static bool confirm(const expedition *self, const recording *demo, tp_exit *left, tp_error *error) {
    const knowledge *known = &self->search.known;
    tp_game *game = session_new_game(self->loaded, self->loaded->content,
                                     findings_reporter(&self->loaded->findings), error);
    bool played = game != nullptr;
    size_t exit_tic = (size_t)known->best.tic + 1;
    for (size_t tic = 0; played && tic < exit_tic && tic < demo->count; tic++)
        played = step_alone(game, demo->commands[tic], error);
    bool exited = played && tp_game_last_exit(game);
    if (exited)
        *left = *tp_game_last_exit(game);
    tp_game_destroy(game);
    if (!played || exited || is_view_goal(known->goal))
        return played;
    error_set(error, TP_INTERNAL_FAULT, "the demo that was found does not exit when it is played");
    return false;
}

static void print_success(const expedition *self, const tp_exit *left, size_t kept) {
    const knowledge *known = &self->search.known;
    char time[TIME_TEXT_SIZE];
    if (is_view_goal(known->goal))
        printf("%s: %d %s at tic %d; the original has room for %d\n", self->level.name,
               known->best.count, goal_name(known->goal), known->best.tic,
               limit_numbered(known->goal - GOAL_VISPLANES));
    else
        printf("%s: %s in %s\n", self->level.name, left->secret ? "secret exit" : "exit",
               format_time(time, left->level.tics));
    if (self->first_length > known->best.tic)
        printf("shortened: from %d tics to %d\n", self->first_length, known->best.tic);
    if (self->given->demo)
        printf("kept: %zu of the old demo's %zu tics\n", kept, self->old.count);
}

static bool deliver_demo(const expedition *self, tp_error *error) {
    const knowledge *known = &self->search.known;
    recording demo = history_recall(&known->history, known->best.moment);
    size_t kept = count_kept(self);
    if (!is_view_goal(known->goal) && kept == demo.count) { /* it was never broken */
        recording_add(&demo, self->old.commands + kept, self->old.count - kept);
        kept = self->old.count;
    }
    while (!is_view_goal(known->goal) && demo.count < (size_t)known->best.tic + TICS_AFTER_EXIT)
        recording_add(&demo, &(tp_command){}, 1);
    tp_exit left = {};
    bool done = confirm(self, &demo, &left, error) &&
                recording_write(&demo, &self->loaded->demo.settings, self->given->output, error);
    if (done)
        print_success(self, &left, kept);
    free(demo.commands);
    return done;
}

static bool deliver_account(const expedition *self, tp_error *error) {
    const options *given = self->given;
    const knowledge *known = &self->search.known;
    printf("%s: no %s found\n", self->level.name,
           known->goal == GOAL_SECRET_EXIT ? "secret exit"
           : known->goal == GOAL_EXIT      ? "exit"
                                           : "view");
    print_account(stdout, known);
    char *path = must_format("%s%s", given->pictures ? given->pictures : given->output,
                             given->pictures ? "" : ".png");
    image picture = draw_account(known, self->game);
    bool done = image_write(&picture, path, error);
    if (done) {
        fputs("picture: ", stdout);
        print_escaped(stdout, path);
        fputc('\n', stdout);
    }
    free(picture.rgb);
    free(path);
    return done;
}

exit_status explore_command(session *loaded) {
    expedition self = {loaded, loaded->options, .budget = budget_begin(loaded->options)};
    tp_error error;
    bool done = set_out(&self, &error) && run_search(&self, &error);
    bool found = self.search.known.best.found;
    done = done && (found ? deliver_demo(&self, &error) : deliver_account(&self, &error));
    if (done)
        printf("searched: %lld tics\n", (long long)self.searched_tics);
    search_close(&self.search);
    tp_game_destroy(self.game);
    free(self.old.commands);
    return !done ? fail_with(loaded->options, &error) : found ? EXIT_OK : EXIT_DIFFERENT;
}
