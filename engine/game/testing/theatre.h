/* The fixture of tests that play the bundled game. */
#ifndef GAME_TESTING_THEATRE_H
#define GAME_TESTING_THEATRE_H

#include "base/unit_test.h"
#include "ticproof/ticproof.h"

typedef struct theatre {
    tp_hunk *hunk;
    tp_content *content;
    tp_file files[3];
    tp_demo demo;
    tp_error error;
} theatre;

/* Loads demos/testgame.wad, with quirks.wad if the demo is a quirk's, and demos/lmp/<demo>.lmp.
 * The patch is DeHackEd text without its signature, or nullptr. */
theatre theatre_open(const char *demo, const char *patch);
void theatre_close(theatre *self);

tp_game *theatre_start(theatre *self);

/* Feeds the game the demo's next commands. */
bool theatre_step(theatre *self, tp_game *game);

/* One number for all of the golden parts. */
uint64_t theatre_hash(tp_game *game);

#endif
