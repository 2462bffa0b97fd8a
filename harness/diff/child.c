#include "diff/child.h"

#include "io/allocate.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#include <wordexp.h>

enum { QUOTED_BYTES = 200, GRACE_MILLISECONDS = 1000 };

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
    int problem = posix_spawnp(&id, line[0], &actions, NULL, line, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    self->id = problem ? 0 : id;
    self->output = fdopen(ends[0], "r");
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

bool child_start(child *self, const char *command, const text_list *arguments, tp_error *error) {
    *self = (child){0};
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
    if (fseek(messages, -QUOTED_BYTES, SEEK_END) != 0)
        rewind(messages);
    size_t length = fread(tail, 1, QUOTED_BYTES, messages);
    while (length > 0 && isspace((unsigned char)tail[length - 1]))
        length--;
    tail[length] = '\0';
    const char *newline = strrchr(tail, '\n');
    return newline ? newline + 1 : tail;
}

bool child_finish(child *self, tp_error *error) {
    int status = 0;
    bool succeeded = waitpid(self->id, &status, 0) == self->id && status == 0;
    char tail[QUOTED_BYTES + 1];
    const char *said = last_message(self->messages, tail), *saying = *said ? ", saying: " : "";
    if (WIFSIGNALED(status))
        error_set(error, TP_BAD_INPUT, "it died of signal %d (%s)%s%s", WTERMSIG(status),
                  strsignal(WTERMSIG(status)), saying, said);
    else
        error_set(error, TP_BAD_INPUT, "it exited with status %d%s%s", WEXITSTATUS(status), saying,
                  said);
    self->id = 0;
    child_stop(self);
    return succeeded;
}

static bool ends_soon(pid_t id) {
    for (int waited = 0; waited < GRACE_MILLISECONDS; waited++) {
        if (waitpid(id, NULL, WNOHANG) != 0)
            return true;
        usleep(1000);
    }
    return false;
}

/* A closed pipe ends most engines at their next line, and lets a wrapper script tidy up. */
void child_stop(child *self) {
    if (self->output)
        fclose(self->output);
    if (self->id && !ends_soon(self->id)) {
        kill(self->id, SIGKILL);
        waitpid(self->id, NULL, 0);
    }
    if (self->messages)
        fclose(self->messages);
    *self = (child){0};
}
