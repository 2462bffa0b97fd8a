/* Drawing a screen that need not come from a game, so that tests can make one up. */
#ifndef REFRESH_RENDERER_H
#define REFRESH_RENDERER_H

#include "refresh/screens.h"

/* Makes the calls that come between begin_frame and end_frame. */
typedef void painter(canvas *on, const screen *shown);

/* Registers the screen's content and, in a level, its map; sets its sky and palette; then paints.
 * With no painter, it draws the screen as tp_renderer_draw does. */
bool renderer_paint(tp_renderer *self, const screen *shown, painter *paint, tp_frame *frame,
                    tp_error *error);

#endif
