/* Fixed views of a map, with no demo. */
#ifndef TICPROOF_CAMERA_H
#define TICPROOF_CAMERA_H

#include "ticproof/game.h"

typedef struct tp_camera {
    int32_t episode, map;
    bool placed; /* or else it is at the viewer's start */
    tp_fixed x, y;
    tp_angle angle;
    bool raised; /* or else it is at a player's eye height */
    tp_fixed z;  /* on the scale of the map's floors and ceilings */
} tp_camera;

/* A step that forgets all before it but the count of tics: it begins the camera's map as a new game
 * does, plays one tic with no input, and moves the viewer to the camera without touching anything.
 * It refuses a place that is outside the map. */
TP_API bool tp_game_show(tp_game *game, const tp_camera *camera, tp_error *error);

#endif
