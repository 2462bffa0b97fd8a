#include "sim/specials/light.h"

#include "sim/specials/mover.h"
#include "sim/specials/neighbours.h"
#include "sim/storage.h"

enum { FLICKER_TICS = 4, FLICKER_STEP = 16, STROBE_BRIGHT_TICS = 5, GLOW_STEP = 8 };

static machine *add_light(sim *s, machine_kind kind, int32_t sector) {
    machine *light = storage_add_machine(s);
    light->kind = (int32_t)kind;
    light->sector = sector;
    light->high = s->planes[sector].light;
    light->low = least_nearby(s, sector, MEASURE_LIGHT, light->high);
    s->sectors[sector].special = 0;
    return light;
}

void start_flicker(sim *s, int32_t sector) {
    machine *light = add_light(s, MACHINE_FLICKER, sector);
    light->low += FLICKER_STEP;
    light->countdown = FLICKER_TICS;
}

/* The mask has one bit, so a flash stays bright for either 1 tic or 65. */
static int32_t roll_flash_tics(sim *s, bool bright) {
    return (roll(s) & (bright ? 64 : 7)) + 1;
}

void start_flash(sim *s, int32_t sector) {
    add_light(s, MACHINE_FLASH, sector)->countdown = roll_flash_tics(s, true);
}

void start_strobe(sim *s, int32_t sector, int32_t dark_tics, bool in_step) {
    machine *light = add_light(s, MACHINE_STROBE, sector);
    if (light->low == light->high)
        light->low = 0;
    light->wait = dark_tics;
    light->countdown = in_step ? 1 : roll_die(s, 8);
}

void start_glow(sim *s, int32_t sector) {
    add_light(s, MACHINE_GLOW, sector)->direction = DOWN;
}

/* The first sector to find a bright neighbour decides the level for the later ones too. */
void change_lights(sim *s, effect what, int32_t tag) {
    int32_t brightness = what.amount;
    for (int32_t sector = TP_NONE; next_tagged_sector(s, tag, &sector);) {
        if (what.mode == LIGHT_STROBE) {
            if (!s->sectors[sector].mover)
                start_strobe(s, sector, SLOW_STROBE, false);
            continue;
        }
        if (what.mode == LIGHT_TO_DARKEST)
            brightness = least_nearby(s, sector, MEASURE_LIGHT, s->planes[sector].light);
        else if (brightness == 0)
            brightness = greatest_nearby(s, sector, MEASURE_LIGHT, 0);
        s->planes[sector].light = brightness;
    }
}

static int32_t glow(machine *light, int32_t brightness) {
    int32_t next = (int16_t)(brightness + light->direction * GLOW_STEP);
    if (light->direction == DOWN ? next > light->low : next < light->high)
        return next;
    light->direction = -light->direction;
    return brightness;
}

static int32_t blink(sim *s, machine *light, int32_t brightness) {
    if (light->kind == MACHINE_FLICKER) {
        int32_t dip = (roll(s) & 3) * FLICKER_STEP;
        light->countdown = FLICKER_TICS;
        return (int16_t)(brightness - dip < light->low ? light->low : light->high - dip);
    }
    bool flashes = light->kind == MACHINE_FLASH;
    bool bright = flashes ? brightness != light->high : brightness == light->low;
    light->countdown = flashes  ? roll_flash_tics(s, bright)
                       : bright ? STROBE_BRIGHT_TICS
                                : light->wait;
    return bright ? light->high : light->low;
}

void tick_light(sim *s, machine *light) {
    int32_t *brightness = &s->planes[light->sector].light;
    if (light->kind == MACHINE_GLOW)
        *brightness = glow(light, *brightness);
    else if (--light->countdown == 0)
        *brightness = blink(s, light, *brightness);
}
