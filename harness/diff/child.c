#include "diff/child.h"

#include "io/allocate.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#include <wordexp.h>

enum { QUOTED_BYTES = 200, GRACE_MILLISECONDS = 1000 };

static ssize_t read_in_time(void *cookie, char *bytes, size_t size) {
    child *self = cookie;
    struct pollfd source = {.fd = self->pipe, .events = POLLIN};
    self->silent = self->silent ||
                   ppoll(&source, 1, &(struct timespec){.tv_sec = self->patience}, nullptr) == 0;
    return self->silent ? 0 : read(self->pipe, bytes, size);
}

static int close_pipe(void *cookie) {
    return close(((child *)cookie)->pipe);
}

/* Returns an error number, or 0. */
static int spawn(child *self, char *const *line) {
    int ends[2];
    self->messages = tmpfile();
    if (!self->messages || pipe2(ends, O_CLOEXEC) != 0)
        return errno;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(self->messages), STDERR_FILENO);
    pid_t id;
    int problem = posix_spawnp(&id, line[0], &actions, nullptr, line, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    self->id = problem ? 0 : id;
    self->pipe = ends[0];
    self->output =
        fopencookie(self, "r", (cookie_io_functions_t){.read = read_in_time, .close = close_pipe});
    return self->output ? problem : ENOMEM;
}

static bool start_words(child *self, const wordexp_t *words, const text_list *arguments,
                        tp_error *error) {
    if (words->we_wordc == 0)
        return REFUSE(error, "the engine's command is empty");
    char **line = must_allocate(words->we_wordc + arguments->count + 1, sizeof *line);
    memcpy(line, words->we_wordv, words->we_wordc * sizeof *line);
    memcpy(line + words->we_wordc, arguments->items, arguments->count * sizeof *line);
    int problem = spawn(self, line);
    free(line);
    if (!problem)
        return true;
    child_stop(self);
    return REFUSE(error, "cannot start the engine %s: %s", words->we_wordv[0], strerror(problem));
}

bool child_start(child *self, const char *command, const text_list *arguments, int32_t patience,
                 tp_error *error) {
    *self = (child){.patience = patience};
    wordexp_t words;
    if (wordexp(command, &words, WRDE_NOCMD) != 0)
        return REFUSE(error,
                      "an engine is a program and its arguments, with quotes in pairs; put pipes "
                      "and redirections in a script: %s",
                      command);
    bool started = start_words(self, &words, arguments, error);
    wordfree(&words);
    return started;
}

static const char *last_message(FILE *messages, char tail[QUOTED_BYTES + 1]) {
    if (fseek(messages, -QUOTED_BYTES, SEEK_END) != 0 && fseek(messages, 0, SEEK_SET) != 0)
        return "";
    size_t length = fread(tail, 1, QUOTED_BYTES, messages);
    while (length > 0 && isspace((unsigned char)tail[length - 1]))
        length--;
    tail[length] = '\0';
    const char *newline = strrchr(tail, '\n');
    return newline ? newline + 1 : tail;
}

static bool ends_within(pid_t id, int64_t milliseconds, int *status) {
    for (int64_t waited = 0; waited < milliseconds; waited++) {
        if (waitpid(id, status, WNOHANG) != 0)
            return true;
        usleep(1000);
    }
    return false;
}

bool child_finish(child *self, tp_error *error) {
    int status = 0;
    bool ended = !self->silent && ends_within(self->id, self->patience * INT64_C(1000), &status);
    char tail[QUOTED_BYTES + 1];
    const char *said = last_message(self->messages, tail), *saying = *said ? ", saying: " : "";
    if (!ended)
        error_set(error, TP_BAD_INPUT,
                  "it was silent for %d s, which is all that --timeout allows%s%s", self->patience,
                  *said ? "; it last said: " : "", said);
    else if (WIFSIGNALED(status))
        error_set(error, TP_BAD_INPUT, "it died of signal %d (%s)%s%s", WTERMSIG(status),
                  strsignal(WTERMSIG(status)), saying, said);
    else
        error_set(error, TP_BAD_INPUT, "it exited with status %d%s%s", WEXITSTATUS(status), saying,
                  said);
    self->id = ended ? 0 : self->id;
    child_stop(self);
    return ended && status == 0;
}

/* A closed pipe ends most engines at their next line, and lets a wrapper script tidy up. */
void child_stop(child *self) {
    if (self->output)
        fclose(self->output);
    if (self->id && !ends_within(self->id, GRACE_MILLISECONDS, nullptr)) {
        kill(self->id, SIGKILL);
        waitpid(self->id, nullptr, 0);
    }
    if (self->messages)
        fclose(self->messages);
    *self = (child){};
}
