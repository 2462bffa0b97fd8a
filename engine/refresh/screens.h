/* The game's screens, written once on the 2D calls. */
#ifndef REFRESH_SCREENS_H
#define REFRESH_SCREENS_H

#include "game/screen.h"
#include "refresh/canvas.h"

void draw_view_and_bar(canvas *on, const screen *shown);
void draw_intermission(canvas *on, const screen *shown);
void draw_finale(canvas *on, const screen *shown);
void draw_test_card(canvas *on);

#endif
