#include "diff/side.h"

#include "diff/draws.h"
#include "io/allocate.h"
#include "play/portable_trace.h"

#include <stdlib.h>
#include <string.h>

enum { HEADING_COLUMNS = 3, MAX_ANSWER_SIZE = 256 << 20, DEFAULT_TIMEOUT = 60 };

static void add_word(text_list *words, const char *word) {
    APPEND(words->items, words->count, (const char *)must_format("%s", word));
}

static void add_pair(text_list *words, const char *option, const char *value) {
    add_word(words, option);
    add_word(words, value);
}

static void add_number(text_list *words, const char *option, int64_t value) {
    add_word(words, option);
    APPEND(words->items, words->count, (const char *)must_format("%lld", (long long)value));
}

/* Only what the user gave is passed on, so an engine need not know the rarer options. */
static void add_game(text_list *words, const session *loaded) {
    const options *given = loaded->options;
    add_pair(words, "--iwad", loaded->iwad.name);
    for (size_t i = 0; i < given->files.count; i++)
        add_pair(words, "--file", given->files.items[i]);
    for (size_t i = 0; i < given->patches.count; i++)
        add_pair(words, "--deh", given->patches.items[i]);
    if (given->no_embedded_patches)
        add_word(words, "--nodeh");
    if (loaded->version != TP_VERSION_AUTO)
        add_pair(words, "--gameversion", tp_version_name(loaded->version));
    if (given->solo_net)
        add_word(words, "--solo-net");
    if (given->falling_items)
        add_word(words, "--falling-items");
    if (given->spechit_base)
        add_number(words, "--spechit-base", given->spechit_base);
    if (given->tall_patches)
        add_word(words, "--tall-patches");
}

/* `request` is --tics, --dump or --draws. */
static bool start_engine(const side *self, child *started, const char *request, int32_t tic,
                         tp_error *error) {
    text_list words = {};
    add_game(&words, self->session);
    add_number(&words, request, tic);
    if (self->frames && strcmp(request, "--tics") == 0) {
        add_number(&words, "--frames", self->frames);
        add_pair(&words, "--screen", self->view_only ? "view" : "full");
    }
    add_word(&words, self->session->demo_file.name);
    int32_t timeout = self->timeout ? self->timeout : DEFAULT_TIMEOUT;
    bool running = child_start(started, self->engine, &words, timeout, error);
    for (size_t i = 0; i < words.count; i++)
        free((char *)words.items[i]);
    free(words.items);
    return running;
}

bool side_open(side *self, tp_error *error) {
    if (self->last_tic == 0)
        return REFUSE(error, "%s has no tics to compare", self->session->demo_file.name);
    if (self->engine && self->session->options->cameras.count)
        return REFUSE(error, "another engine can play a demo, but not a --camera");
    if (self->engine)
        return start_engine(self, &self->child, "--tics", self->last_tic, error);
    self->view =
        (view){.renderer = "classic", .frames = self->frames, .view_only = self->view_only};
    self->stage = (stage){.session = self->session,
                          .views = &self->view,
                          .view_count = self->frames > 0,
                          .reporter = findings_reporter(&self->session->findings)};
    return stage_open(&self->stage, error);
}

void side_close(side *self) {
    child_stop(&self->child);
    stage_close(&self->stage);
    self->stage = (stage){};
}

static side_event play_line(side *self, char *line) {
    if (self->tic == self->last_tic)
        return SIDE_ENDED;
    bool played = stage_step(&self->stage, &self->trouble) &&
                  trace_line(&(trace_plan){.view = self->view}, &self->stage, line, &self->trouble);
    return played ? SIDE_PLAYED : SIDE_STOPPED;
}

static side_event receive_line(side *self, char *line) {
    /* A line that the end of the output cuts short is a sign of a crash, not of a difference. */
    FILE *in = self->child.output;
    if (read_line(in, line) && (!feof(in) || self->tic + 1 >= self->last_tic))
        return SIDE_PLAYED;
    bool succeeded = child_finish(&self->child, &self->trouble);
    return succeeded && self->tic == self->last_tic ? SIDE_ENDED : SIDE_STOPPED;
}

side_event side_advance(side *self) {
    char line[MAX_LINE_SIZE];
    side_event event = self->engine ? receive_line(self, line) : play_line(self, line);
    if (event != SIDE_PLAYED)
        return event;
    int32_t tic = self->tic + 1;
    size_t count = self->frames && tic % self->frames == 0 ? COLUMN_COUNT : COLUMN_FRAME;
    trace_row row;
    if (tic > self->last_tic) {
        error_set(&self->trouble, TP_BAD_INPUT, "the trace should end at tic %d", self->last_tic);
    } else if (parse_row(line, tic, count, &row, &self->trouble)) {
        self->tic = tic;
        self->row = row;
        return SIDE_PLAYED;
    }
    error_prefix(&self->trouble, "line %d is \"%.120s\"", tic, line);
    return SIDE_GARBLED;
}

static bool answer_ourselves(const side *self, question asked, FILE *out) {
    tp_error error;
    if (asked == ASK_DRAWS)
        return trace_draws(self->session, self->tic, (tp_reporter){}, out, &error);
    stage at = {.session = self->session};
    bool done = stage_open(&at, &error) && stage_play_to(&at, self->tic, &error) &&
                trace_dump(&at, out, &error);
    stage_close(&at);
    return done;
}

static bool ask_engine(const side *self, question asked, FILE *out) {
    child engine;
    tp_error error;
    if (!start_engine(self, &engine, asked == ASK_DUMP ? "--dump" : "--draws", self->tic, &error))
        return false;
    char line[MAX_LINE_SIZE];
    for (size_t size = 0; size < MAX_ANSWER_SIZE; size += fprintf(out, "%s\n", line))
        if (!read_line(engine.output, line))
            return child_finish(&engine, &error);
    child_stop(&engine);
    return false;
}

static bool is_heading(const side *self, const char *line) {
    trace_row heading;
    tp_error error;
    return parse_row(line, self->tic, HEADING_COLUMNS, &heading, &error) &&
           memcmp(&heading, &self->row, HEADING_COLUMNS * sizeof *heading.columns) == 0;
}

/* A dump begins with the first columns of its tic's line, and a list of draws ends with them. */
static bool take_heading(const side *self, question asked, answer *given) {
    text_list *lines = &given->lines;
    if (lines->count == 0)
        return false;
    lines->count--;
    if (asked == ASK_DRAWS)
        return is_heading(self, lines->items[lines->count]);
    const char *first = lines->items[0];
    memmove(lines->items, lines->items + 1, lines->count * sizeof *lines->items);
    return is_heading(self, first);
}

answer side_ask(const side *self, question asked) {
    answer given = {};
    size_t size;
    FILE *out = must_open_memory(&given.text, &size);
    bool answered =
        self->engine ? ask_engine(self, asked, out) : answer_ourselves(self, asked, out);
    fclose(out);
    for (char *rest = given.text; answered && rest && *rest;)
        APPEND(given.lines.items, given.lines.count, (const char *)strsep(&rest, "\n"));
    given.valid = take_heading(self, asked, &given);
    if (!given.valid)
        given.lines.count = 0;
    return given;
}

void answer_free(answer *given) {
    free(given->lines.items);
    free(given->text);
}
