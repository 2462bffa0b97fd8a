/* The input is a command line, an argument on each line. It is parsed, but not run. */
#include "base/fixed.h"
#include "cli/options.h"
#include "io/allocate.h"
#include "io/text.h"
#include "results/expectations.h"
#include "support/fuzz.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ARGUMENTS = 64 };

void fuzz_prepare(void) {
    setlocale(LC_CTYPE, "C.UTF-8");
}

/* A message quotes the user's text, which must stay one string of printable characters. */
static void check_quoting(const char *message) {
    char *text;
    size_t size;
    FILE *out = must_open_memory(&text, &size);
    print_json_string(out, message);
    fclose(out);
    size_t at = 1;
    for (; text[at] != '"'; at += text[at] == '\\' ? 2 : 1)
        REQUIRE((unsigned char)text[at] >= ' ' && text[at] != '\x7F');
    REQUIRE(at == size - 1);
    free(text);
}

static void check_view(const view *shown) {
    REQUIRE(view_width(shown) >= 320 && view_width(shown) <= 3840);
    REQUIRE(view_height(shown) >= 200 && view_height(shown) <= 2160);
    REQUIRE(view_interval(shown) > 0);
    for (size_t i = 0; i < shown->option_count; i++)
        REQUIRE(*shown->options[i].name && *shown->options[i].value);
    for (size_t i = 0; i < shown->switch_count; i++)
        REQUIRE(shown->switches[i].tic > (i > 0 ? shown->switches[i - 1].tic : 0));
}

static void check_options(const options *given) {
    REQUIRE(given->version >= 0 && given->version < TP_VERSION_COUNT);
    REQUIRE(given->threads >= 0 && given->tics >= 0 && given->view_count <= MAX_VIEWS);
    for (size_t i = 0; i < MAX_VIEWS; i++)
        check_view(&given->views[i]);
    for (size_t i = 0; i < given->files.count; i++)
        touch(given->files.items[i], strlen(given->files.items[i]));
    tp_error error = {};
    tp_hunk_def def = {.zone_sizes = given->zone_sizes, .zone_size_count = given->zone_size_count};
    tp_hunk *hunk = tp_hunk_create(&def, &error);
    REQUIRE(hunk);
    tp_hunk_destroy(hunk);
    expectations wanted;
    if (accepted(expectations_parse(&wanted, &given->expectations, &error), &error))
        REQUIRE(wanted.max_tics >= 0 && wanted.kills.amount >= 0);
}

/* Each argument gets a block of its own, so that ASan sees a read past its end. */
static void split_lines(tp_bytes input, char *arguments[MOST_ARGUMENTS]) {
    const char *at = (const char *)input.data;
    for (size_t count = 0, left = input.size; count < MOST_ARGUMENTS && left > 0; count++) {
        const char *end = memchr(at, '\n', left);
        size_t length = end ? (size_t)(end - at) + 1 : left;
        arguments[count] = strndup(at, end ? length - 1 : length);
        at += length;
        left -= length;
    }
}

static void parse(tp_bytes input, option_group groups) {
    char *arguments[MOST_ARGUMENTS + 1] = {};
    split_lines(input, arguments);
    options given = {};
    tp_error error = {};
    if (accepted(options_parse(&given, arguments, groups, &error), &error))
        check_options(&given);
    else
        check_quoting(error.message);
    options_free(&given);
    for (char **argument = arguments; *argument; argument++)
        free(*argument);
}

void fuzz_one(tp_hunk *, tp_bytes input) {
    static const option_group commands[] = {TAKES_CONTENT, TAKES_GAME | TAKES_RENDERER, ~0};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        parse(input, commands[i]);
}
