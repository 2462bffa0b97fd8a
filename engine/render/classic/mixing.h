/* Mixing colours within the palette. */
#ifndef CLASSIC_MIXING_H
#define CLASSIC_MIXING_H

#include <stdint.h>

enum { MIXER_MEMO = 4096 };
enum { TRANSLUCENCY_TABLE, BLUR_TABLE, MIX_TABLE_COUNT };

/* Indexed by the colour in front, then the one behind. */
typedef struct mix_table {
    uint8_t of[256][256];
} mix_table;

typedef struct mixer {
    const uint8_t *palette;
    uint32_t asked[MIXER_MEMO]; /* each recent colour plus one, or 0 */
    uint8_t answers[MIXER_MEMO];
    mix_table tables[]; /* only if an option needs them */
} mixer;

/* The palette's nearest to `front` (RGB) laid over the index `behind`, with an alpha out of 255. */
uint8_t mixer_blend(mixer *self, const uint8_t front[3], int32_t alpha, uint8_t behind);

void mixer_fill_table(mixer *self, mix_table *table, int32_t percent_behind);

#endif
