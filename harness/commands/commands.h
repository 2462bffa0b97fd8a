/* The commands. Each gets its session open, and returns the process's exit status. */
#ifndef HARNESS_COMMANDS_H
#define HARNESS_COMMANDS_H

#include "cli/exit_status.h"
#include "play/session.h"

exit_status crosscheck_command(session *loaded);
exit_status replay_command(session *loaded);
exit_status shot_command(session *loaded);
exit_status trace_command(session *loaded);

/* Prints the error, and returns the status that goes with it. */
exit_status fail_with(const options *given, const tp_error *error);

#endif
