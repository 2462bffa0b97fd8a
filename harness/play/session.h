/* What a command line names, loaded: the content and the demo. Threads may share it. */
#ifndef HARNESS_SESSION_H
#define HARNESS_SESSION_H

#include "cli/options.h"
#include "play/arena.h"
#include "play/cameras.h"
#include "play/findings.h"
#include "ticproof/demo.h"

typedef struct session {
    const options *options;
    findings findings;
    arena arena;
    tp_hunk *hunk;
    tp_content *content, *late_content; /* the latter has --late-file too, or is nullptr */
    tp_file iwad, *pwads, *patches;     /* the late file follows the PWADs */
    char *iwad_path, *demo_path;        /* no demo path for a lump */
    tp_file demo_file;
    tp_demo demo;
    camera_list cameras; /* if there are any, they make up the demo and its file */
    tp_version version;  /* TP_VERSION_AUTO leaves it to the IWAD */
    tp_random_watcher random_watcher;
} session;

/* Close it even after a failure. It must not move while it is open. */
bool session_open(session *loaded, const options *given, tp_error *error);
void session_close(session *loaded);

/* Fails if --zone-size named a zone that the work never made. */
bool session_review_memory(const session *loaded, tp_error *error);

/* The demo's length, or --tics if that is less. */
int32_t session_last_tic(const session *loaded);

/* --threads, or else the cores that this process may use. */
int32_t session_thread_count(const session *loaded);

/* A game at tic 0 of the demo, and its step from tic `tic` to the next. */
tp_game *session_new_game(const session *loaded, const tp_content *content, tp_reporter reporter,
                          tp_error *error);
bool session_step(const session *loaded, tp_game *game, int32_t tic, tp_error *error);

tp_renderer *session_new_renderer(const session *loaded, const view *wanted, tp_reporter reporter,
                                  tp_error *error);

#endif
