#include "sim/overflow.h"

#include "sim/blocks.h"

enum { DOS_LINE_SIZE = 0x3E, DOS_INTERCEPT_SIZE = 12, STARTS_AT = 176, STARTS_END = 216 };

void spill_touched_line(sim *s, int32_t line) {
    attempt *move = &s->move;
    int32_t *const victims[] = {&move->box.top,   &move->box.bottom,    &move->box.left,
                                &move->box.right, &s->squeeze.crushing, &s->squeeze.blocked};
    size_t excess = (size_t)(move->touched_count - TP_ORIGINAL_SPECHITS - 1);
    if (excess == 0)
        sim_report(s, "spechit-overflow", "a thing at (%d, %d) touches more than %d special lines",
                   move->x >> FRACTION_BITS, move->y >> FRACTION_BITS, TP_ORIGINAL_SPECHITS);
    if (excess < COUNT_OF(victims))
        *victims[excess] = (int32_t)(s->spechit_base + DOS_LINE_SIZE * (uint32_t)line);
}

/* The starts are five int16 each. */
static void spill_into_starts(sim *s, int32_t index, int32_t value) {
    start *spot = &s->world->campaign.starts[index / 5];
    int32_t *const fields[] = {&spot->x, &spot->y, &spot->degrees, &spot->number, &spot->options};
    *fields[index % 5] = (int16_t)value;
}

static void spill(sim *s, int32_t offset, int32_t value) {
    opening *gap = &s->world->campaign.opening;
    block_grid *grid = &s->world->grid;
    const struct {
        int32_t offset, *variable;
    } victims[] = {
        {12, &gap->lower_floor},      {16, &gap->bottom},  {20, &gap->top}, {24, &gap->range},
        {160, &s->shot.bullet_slope}, {220, &grid->width}, {228, &grid->x}, {232, &grid->y},
        {240, &grid->height},
    };
    for (size_t i = 0; i < COUNT_OF(victims); i++)
        if (victims[i].offset == offset)
            *victims[i].variable = value;
    if (offset >= STARTS_AT && offset < STARTS_END) {
        spill_into_starts(s, (offset - STARTS_AT) / 2, value);
        spill_into_starts(s, (offset - STARTS_AT) / 2 + 1, value >> 16);
    }
}

void spill_intercept(sim *s, int32_t index, const intercept *hit) {
    int32_t excess = index - TP_ORIGINAL_INTERCEPTS - 1;
    if (index == TP_ORIGINAL_INTERCEPTS)
        sim_report(s, "intercepts-overflow",
                   "a trace from (%d, %d) meets more than %d lines and things",
                   s->ray.x >> FRACTION_BITS, s->ray.y >> FRACTION_BITS, TP_ORIGINAL_INTERCEPTS);
    if (excess < 0 || excess > TP_ORIGINAL_INTERCEPTS)
        return; /* short of the first variable that matters, or far past the last */
    spill(s, DOS_INTERCEPT_SIZE * excess, hit->fraction);
    spill(s, DOS_INTERCEPT_SIZE * excess + 4, hit->line != TP_NONE);
    spill(s, DOS_INTERCEPT_SIZE * excess + 8, 0);
    s->world->has_strays |= !grid_is_intact(s);
}
