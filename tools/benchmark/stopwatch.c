/* Runs a command, and appends its seconds, CPU seconds and peak KiB to a file. A shell's own forks
 * and time(1)'s hundredths are too coarse for a process that lasts two milliseconds. */
#include "io/clock.h"

#include <err.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

int main(int count, char **arguments) {
    if (count < 3)
        errx(2, "usage: stopwatch FILE COMMAND [ARGUMENT...]");
    pid_t child;
    int status;
    struct rusage used;
    double start = now();
    if (posix_spawnp(&child, arguments[2], nullptr, nullptr, arguments + 2, environ) != 0 ||
        wait4(child, &status, 0, &used) != child)
        errx(2, "cannot run %s", arguments[2]);
    double elapsed = now() - start;

    FILE *log = fopen(arguments[1], "a");
    if (!log)
        err(2, "%s", arguments[1]);
    fprintf(log, "%.6f %.6f %ld\n", elapsed, seconds_of(used.ru_utime) + seconds_of(used.ru_stime),
            used.ru_maxrss);
    if (fclose(log) != 0)
        err(2, "%s", arguments[1]);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
