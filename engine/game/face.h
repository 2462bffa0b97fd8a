/* The face in the status bar. */
#ifndef GAME_FACE_H
#define GAME_FACE_H

#include "game/game.h"

/* Whenever the viewer gets a new body. */
void reset_face(tp_game *game);
void tick_face(tp_game *game);

#endif
