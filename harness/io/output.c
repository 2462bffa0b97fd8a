#include "io/allocate.h"
#include "io/files.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* No command writes two files at once. */
static const char *_Atomic open_draft;

static void remove_draft_and_die(int signal_number) {
    const char *draft = open_draft;
    if (draft)
        unlink(draft);
    raise(signal_number);
}

static void guard_draft(const char *draft) {
    const int signals[] = {SIGHUP, SIGINT, SIGTERM, SIGPIPE};
    struct sigaction action = {.sa_handler = remove_draft_and_die, .sa_flags = SA_RESETHAND}, old;
    open_draft = draft;
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        if (sigaction(signals[i], nullptr, &old) == 0 && old.sa_handler != SIG_IGN)
            sigaction(signals[i], &action, nullptr);
}

bool output_open(output *out, const char *path, tp_error *error) {
    char *target = realpath(path, nullptr); /* a link stays a link */
    *out = (output){.path = target ? target : must_format("%s", path)};
    struct stat facts;
    if (strcmp(path, "-") == 0) {
        out->stream = stdout;
    } else if (stat(path, &facts) == 0 && !S_ISREG(facts.st_mode)) {
        out->stream = fopen(path, "we");
    } else {
        out->draft = must_format("%s.%ld.part", out->path, (long)getpid());
        guard_draft(out->draft);
        out->stream = fopen(out->draft, "we");
    }
    if (out->stream)
        return true;
    error_set(error, TP_BAD_INPUT, "cannot write %s: %s", path, strerror(errno));
    output_discard(out);
    return false;
}

static bool close_stream(output *out) {
    FILE *stream = out->stream;
    out->stream = nullptr;
    bool written = fflush(stream) == 0 && !ferror(stream);
    return (stream == stdout || fclose(stream) == 0) && written;
}

bool output_commit(output *out, tp_error *error) {
    bool done = (close_stream(out) && (!out->draft || rename(out->draft, out->path) == 0)) ||
                REFUSE(error, "cannot write %s: %s", out->path, strerror(errno));
    output_discard(out);
    return done;
}

void output_discard(output *out) {
    if (out->stream)
        close_stream(out);
    if (out->draft) {
        unlink(out->draft);
        open_draft = nullptr;
    }
    free(out->draft);
    free(out->path);
    *out = (output){};
}
