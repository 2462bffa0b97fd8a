/* Which lump shows each sprite frame from each side, when later lumps replace earlier ones. */
#ifndef WAD_SPRITE_VIEWS_H
#define WAD_SPRITE_VIEWS_H

#include "wad/wad.h"

typedef struct sprite_views {
    name_index frames; /* from a name's first five characters to a row of `rows` */
    struct view_row *rows;
    int32_t row_count;
} sprite_views;

bool sprite_views_create(sprite_views *self, zone *memory, size_t lump_count, tp_error *error);
void sprite_views_destroy(sprite_views *self, zone *memory); /* after a failure too */

void sprite_views_add(sprite_views *self, const lump *sprite);

/* Whether it is a sprite that later ones have replaced from every side that it showed. */
bool sprite_views_hide(const sprite_views *self, const lump *sprite);

#endif
