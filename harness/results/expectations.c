#include "results/expectations.h"

#include "io/text.h"
#include "results/statistics.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_AMOUNT = 1000000 };

static bool read_amount(const char **text, int32_t *amount) {
    char *end;
    bool digits = isdigit((unsigned char)**text);
    long number = strtol(*text, &end, 10);
    *text = end;
    *amount = (int32_t)number;
    return digits && number <= MAX_AMOUNT;
}

static bool parse_share(const char *text, share *wanted) {
    if (!read_amount(&text, &wanted->amount))
        return false;
    wanted->percent = *text == '%';
    return text[wanted->percent] == '\0';
}

/* [[H:]M:]S[.hh]. As on the intermission screen, 0:30 lasts until 0:30.97. */
static bool parse_time(const char *text, int32_t *max_tics) {
    int32_t seconds = 0, part, hundredths = 99;
    do {
        if (seconds > MAX_AMOUNT / 60 || !read_amount(&text, &part))
            return false;
        seconds = seconds * 60 + part;
    } while (*text == ':' && text++);
    if (*text == '.') {
        size_t digits = strlen(++text);
        if (digits > 2 || !read_amount(&text, &hundredths))
            return false;
        hundredths *= digits == 1 ? 10 : 1;
    }
    *max_tics = seconds * TP_TICS_PER_SECOND + (hundredths * TP_TICS_PER_SECOND + 17) / 100;
    return *text == '\0' && *max_tics > 0;
}

static const char *value_of(const char *text, const char *key) {
    size_t length = strlen(key);
    return strncmp(text, key, length) == 0 && text[length] == '=' ? text + length + 1 : nullptr;
}

static bool parse_one(expectations *wanted, const char *text) {
    const char *value;
    if ((value = value_of(text, "exit")) || (value = value_of(text, "secret-exit"))) {
        bool first = !wanted->exit;
        wanted->exit = value;
        wanted->secret = *text == 's';
        return first && *value;
    }
    if ((value = value_of(text, "time")))
        return parse_time(value, &wanted->max_tics);
    if ((value = value_of(text, "kills")))
        return parse_share(value, &wanted->kills);
    if ((value = value_of(text, "items")))
        return parse_share(value, &wanted->items);
    return (value = value_of(text, "secrets")) && parse_share(value, &wanted->secrets);
}

bool expectations_parse(expectations *wanted, const text_list *texts, tp_error *error) {
    *wanted = (expectations){};
    for (size_t i = 0; i < texts->count; i++)
        if (!parse_one(wanted, texts->items[i]))
            return REFUSE(error,
                          "cannot expect \"%s\": give one exit=MAP or secret-exit=MAP, time=M:SS, "
                          "or kills, items or secrets=N or N%%",
                          texts->items[i]);
    return true;
}

static void add_level(tp_tally *sum, const tp_tally *level) {
    tp_score got = total_score(level);
    sum->tics += level->tics;
    sum->kills += level->kills;
    sum->items += level->items;
    sum->secrets += level->secrets;
    sum->scores[0].kills += got.kills;
    sum->scores[0].items += got.items;
    sum->scores[0].secrets += got.secrets;
}

static bool is_wanted(const expectations *wanted, const tp_tally *level) {
    return strcasecmp(wanted->exit, "any") == 0 || strcasecmp(wanted->exit, level->name) == 0;
}

/* Returns whether any level counts. */
static bool add_levels(tp_tally *sum, const expectations *wanted, const outcome *result) {
    for (size_t i = 0; i < result->exit_count; i++) {
        const tp_exit *left = &result->exits[i];
        if (!wanted->exit) {
            add_level(sum, &left->level);
        } else if (is_wanted(wanted, &left->level) && left->secret >= wanted->secret) {
            add_level(sum, &left->level);
            return true;
        }
    }
    const tp_game_status *end = &result->end;
    if (!wanted->exit && end->phase == TP_PHASE_LEVEL && !end->exiting)
        add_level(sum, &end->level);
    return !wanted->exit;
}

static void judge_share(const char *what, share wanted, int32_t got, int32_t total,
                        remarks *failures) {
    bool enough = wanted.percent ? (int64_t)got * 100 >= (int64_t)wanted.amount * total
                                 : got >= wanted.amount;
    if (!enough)
        remark(failures, "expected at least %d%s %s, but got %d of %d", wanted.amount,
               wanted.percent ? "%" : "", what, got, total);
}

void expectations_judge(const expectations *wanted, const outcome *result, remarks *failures) {
    tp_tally sum = {};
    if (!add_levels(&sum, wanted, result)) {
        remark(failures, "expected %s from %s, but the demo ends at tic %d, in %s, without it",
               wanted->secret ? "the secret exit" : "an exit",
               strcasecmp(wanted->exit, "any") ? wanted->exit : "any map", result->end.tic,
               result->end.level.name);
        return;
    }
    char limit[TIME_TEXT_SIZE], taken[TIME_TEXT_SIZE];
    if (wanted->max_tics && !result->exit_count)
        remark(failures, "expected a time of at most %s, but the demo reaches no exit",
               format_time(limit, wanted->max_tics));
    else if (wanted->max_tics && sum.tics > wanted->max_tics)
        remark(failures, "expected a time of at most %s, but it took %s",
               format_time(limit, wanted->max_tics), format_time(taken, sum.tics));
    judge_share("kills", wanted->kills, sum.scores[0].kills, sum.kills, failures);
    judge_share("items", wanted->items, sum.scores[0].items, sum.items, failures);
    judge_share("secrets", wanted->secrets, sum.scores[0].secrets, sum.secrets, failures);
}
