/* Triangles as strips, so that meshes of any shape can be drawn. */
#ifndef RENDER_MAPPERS_TRIANGLE_H
#define RENDER_MAPPERS_TRIANGLE_H

#include "render/polygons/strip.h"

enum { SUBPIXELS = 256 }; /* corners are rounded to this part of a pixel */

/* In pixels from the frame's top left corner, and within a million of it. */
typedef struct corner {
    double x, y;
} corner;

/* The result lies in `parts`. Triangles that share two corners get the very same edge there. */
strip triangle_strip(corner a, corner b, corner c, trapezoid parts[2]);

#endif
