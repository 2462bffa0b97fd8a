/* The patterns of walls, floors and skies. All of them tile. */
#ifndef TESTGAME_PATTERNS_H
#define TESTGAME_PATTERNS_H

#include "art/image.h"

typedef struct surface surface;
typedef int pattern(const surface *self, int x, int y);

struct surface {
    pattern *paint;
    ramp hue, trim;
    int cell_width, cell_height; /* of one brick, plate or bar */
    int phase;                   /* the step of an animation */
};

pattern bricks, plates, rock, liquid, grate, lamps, shutter, sky;

/* The pattern repeats after `period` columns. */
image *new_surface(const surface *look, int width, int height, int period);

#endif
