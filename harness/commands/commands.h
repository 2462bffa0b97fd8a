/* The commands. Each gets its session open, and returns the process's exit status. */
#ifndef HARNESS_COMMANDS_H
#define HARNESS_COMMANDS_H

#include "cli/exit_status.h"
#include "play/session.h"

exit_status case_command(session *loaded);
exit_status crosscheck_command(session *loaded);
exit_status diff_command(session *loaded);
exit_status explore_command(session *loaded);
exit_status inspect_command(session *loaded);
exit_status replay_command(session *loaded);
exit_status shot_command(session *loaded);
exit_status soak_command(session *loaded);
exit_status trace_command(session *loaded);

/* Closes a session. A success may still fail then, by --fail-on or --zone-size. */
exit_status finish_session(session *loaded, exit_status status);

/* Whether the IWAD is the one that --iwad-hash names. Prints why not. */
bool case_has_its_iwad(const options *given);

/* Prints the error, and returns the status that goes with it. */
exit_status fail_with(const options *given, const tp_error *error);

#endif
