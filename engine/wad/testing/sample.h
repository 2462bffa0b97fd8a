/* The least that loads, for tests to spoil. */
#ifndef WAD_TESTING_SAMPLE_H
#define WAD_TESTING_SAMPLE_H

#include "wad/testing/draft.h"

/* An IWAD's tables, with textures BLANK and WALL, flats FLOOR and ROOF, and no sprites. */
void sample_graphics(draft *out);

/* Two sectors of 128 x 128 units side by side, from (0, 0) to (256, 128). Lines 0 to 2 are the
 * western one's walls, 3 to 5 the eastern one's, and 6 runs north between them. Side n is line n's
 * front, and side 7 is line 6's back. Subsector 0 is the western one. */
void sample_map(draft *out, const char *name);

enum { SAMPLE_VERTICES = 6, SAMPLE_LINES = 7, SAMPLE_SEGS = 8 };

/* Rewrite the last map's nodes in another format. */
void sample_use_deep_nodes(draft *map);
void sample_use_extended_nodes(draft *map, bool compressed);

/* Turns XNOD into ZNOD. */
void sample_compress_nodes(draft_lump *nodes);

#endif
