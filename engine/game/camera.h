#ifndef GAME_CAMERA_H
#define GAME_CAMERA_H

#include "game/game.h"
#include "ticproof/camera.h"

/* The work of tp_game_show. It may escape through the simulation's error. */
void show_camera(tp_game *game, const tp_camera *camera);

#endif
