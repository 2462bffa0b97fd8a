#include "render/classic/mixing.h"

#include "base/fixed.h"

/* Of equally near colours, the first. */
static uint8_t nearest(const uint8_t *palette, const int32_t colour[3]) {
    int32_t best = INT32_MAX;
    for (int32_t i = 0; i < 256; i++, palette += 3) {
        int32_t red = palette[0] - colour[0], green = palette[1] - colour[1];
        int32_t blue = palette[2] - colour[2];
        best = min_int(best, (red * red + green * green + blue * blue) << 8 | i);
    }
    return (uint8_t)best;
}

uint8_t mixer_blend(mixer *self, const uint8_t front[3], int32_t alpha, uint8_t behind) {
    if (alpha == 0)
        return behind;
    int32_t colour[3];
    for (int32_t i = 0; i < 3; i++)
        colour[i] = (front[i] * alpha + self->palette[3 * behind + i] * (255 - alpha) + 127) / 255;
    uint32_t key = (uint32_t)(colour[0] << 16 | colour[1] << 8 | colour[2]) + 1;
    uint32_t slot = (key * 0x9E3779B1u >> 16) % MIXER_MEMO;
    if (self->asked[slot] != key) {
        self->asked[slot] = key;
        self->answers[slot] = nearest(self->palette, colour);
    }
    return self->answers[slot];
}

void mixer_fill_table(mixer *self, mix_table *table, int32_t percent_behind) {
    int32_t alpha = (255 * (100 - percent_behind) + 50) / 100;
    for (int32_t front = 0; front < 256; front++)
        for (int32_t behind = 0; behind < 256; behind++)
            table->of[front][behind] =
                front == behind
                    ? (uint8_t)front
                    : mixer_blend(self, self->palette + 3 * front, alpha, (uint8_t)behind);
}
