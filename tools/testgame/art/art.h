/* All that an IWAD holds besides its maps. Only the commercial edition gets the full art: the
 * others have the same lumps with plainer pictures, which keeps them small. */
#ifndef TESTGAME_ART_H
#define TESTGAME_ART_H

#include "archive.h"
#include "ticproof/content.h"

void add_palettes(archive *wad);
void add_textures(archive *wad, tp_edition edition);
void add_flats(archive *wad, tp_edition edition);
void add_sprites(archive *wad, tp_edition edition);
void add_status_bar(archive *wad);
void add_screens(archive *wad, tp_edition edition);

#endif
