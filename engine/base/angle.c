#include "base/angle.h"

static tp_angle angle_in_octant(uint32_t rise, uint32_t run) {
    uint32_t slope = run < 512 ? SLOPE_STEPS : (rise << 3) / (run >> 8);
    return arctangent_table[slope < SLOPE_STEPS ? slope : SLOPE_STEPS];
}

tp_angle angle_of(tp_fixed dx, tp_fixed dy) {
    /* Indexed by west, south, steep. The original falls one short in half of the octants. */
    static const struct {
        tp_angle base, sign;
    } octants[8] = {
        {0, 1},         {ANGLE_90 - 1, UINT32_MAX},  {0, UINT32_MAX},
        {ANGLE_270, 1}, {ANGLE_180 - 1, UINT32_MAX}, {ANGLE_90, 1},
        {ANGLE_180, 1}, {ANGLE_270 - 1, UINT32_MAX},
    };
    if (dx == 0 && dy == 0)
        return 0;
    int32_t across = wrap_abs(dx), along = wrap_abs(dy);
    int octant = (dx < 0) * 4 + (dy < 0) * 2 + (across <= along);
    tp_angle within =
        angle_in_octant((uint32_t)min_int(across, along), (uint32_t)max_int(across, along));
    return octants[octant].base + octants[octant].sign * within;
}
