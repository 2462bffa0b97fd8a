#include "cli/command_table.h"

#include "io/allocate.h"
#include "io/files.h"
#include "io/text.h"

#include <errno.h>
#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

exit_status fail_with(const options *given, const tp_error *error) {
    print_message("%s", error->message);
    bool users_limit = error->status == TP_OUT_OF_MEMORY && given->zone_size_count > 0;
    return error->status == TP_BAD_INPUT || users_limit ? EXIT_BAD_INPUT : EXIT_FAULT;
}

static void print_commands(FILE *out) {
    fputs("usage: ticproof COMMAND [ARGUMENT]...\n\n", out);
    for (const command *row = command_table; row->name; row++)
        fprintf(out, "  %-11s %s\n", row->name, row->summary);
    fputs("\nEach has a --help. Exit status: 0 success; 1 a difference or a failed expectation;\n"
          "2 wrong usage or bad input; 3 an internal fault.\n",
          out);
}

static void print_help(const command *chosen) {
    printf("usage: ticproof %s %s\n\n%s.\n", chosen->name, chosen->usage, chosen->summary);
    puts("GAME is --iwad and the options that follow it here; Doom's -iwad F -file A B works too.");
    puts(chosen->groups & TAKES_DEMO ? "DEMO is a .lmp file or a lump's name.\n" : "");
    options_describe(stdout, chosen->groups);
    printf("\nexample: ticproof %s %s\n", chosen->name, chosen->example);
}

exit_status finish_session(session *loaded, exit_status status) {
    tp_error error;
    if (status == EXIT_OK && !session_review_memory(loaded, &error))
        status = fail_with(loaded->options, &error);
    if (status == EXIT_OK && loaded->findings.fatal) {
        print_message("--fail-on: there is a finding of kind %s", loaded->findings.fatal->kind);
        status = EXIT_DIFFERENT;
    }
    session_close(loaded);
    return status;
}

static exit_status run_session(const command *chosen, const options *given) {
    session loaded;
    tp_error error;
    exit_status status =
        session_open(&loaded, given, &error) ? chosen->run(&loaded) : fail_with(given, &error);
    return finish_session(&loaded, status);
}

static exit_status run_command(const command *chosen, char **arguments) {
    options given = {.tic = TP_NONE, .checkpoints = 3};
    tp_error error;
    exit_status status = EXIT_OK;
    if (!options_parse(&given, arguments, chosen->groups, &error))
        status = fail_with(&given, &error);
    else if (given.help)
        print_help(chosen);
    else if (given.iwad_hash && !case_has_its_iwad(&given))
        status = EXIT_SKIPPED;
    else
        status = run_session(chosen, &given);
    options_free(&given);
    return status;
}

/* The runner gets this program's path, and then its arguments. */
static exit_status become_runner(int count, char **arguments) {
    char *runner = find_own_file("runner"), *self = realpath("/proc/self/exe", nullptr);
    char *python = getenv("TICPROOF_PYTHON");
    char *start[] = {python && *python ? python : RUNNER_PYTHON, "-B", "-E", runner, self};
    char **line = must_allocate(sizeof start / sizeof *start + count + 1, sizeof *line);
    memcpy(mempcpy(line, start, sizeof start), arguments, count * sizeof *line);
    if (runner && self)
        execvp(line[0], line);
    print_message("cannot start the suite runner with %s: %s; TICPROOF_PYTHON may name any Python "
                  "from 3.11 on",
                  line[0], strerror(errno));
    free(line);
    free(runner);
    free(self);
    return EXIT_FAULT;
}

static exit_status dispatch(int count, char **arguments) {
    const char *name = count > 0 ? arguments[0] : "";
    for (const command *row = command_table; row->name; row++)
        if (strcmp(row->name, name) == 0)
            return row->run ? run_command(row, arguments + 1) : become_runner(count, arguments);
    if (strcmp(name, "--version") == 0) {
        puts("ticproof " TICPROOF_VERSION);
        return EXIT_OK;
    }
    bool asked = !strcmp(name, "--help") || !strcmp(name, "-h") || !strcmp(name, "help");
    if (!asked && count > 0)
        print_message("there is no command %s", name);
    print_commands(asked ? stdout : stderr);
    return asked ? EXIT_OK : EXIT_BAD_INPUT;
}

int main(int count, char **arguments) {
    setvbuf(stderr, nullptr, _IOLBF, BUFSIZ);
#ifdef M_TRIM_THRESHOLD
    /* Mesa frees megabytes after each frame, and faulting them in again is an eighth of its time.
     */
    mallopt(M_TRIM_THRESHOLD, 256 << 20);
    mallopt(M_TOP_PAD, 16 << 20);
#endif
    exit_status status = dispatch(count - 1, arguments + 1);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    print_message("cannot write to standard output: %s", strerror(errno));
    return EXIT_BAD_INPUT;
}
