#include "sim/sim.h"

#include <string.h>

const uint8_t random_table[256] = {
    0,   8,   109, 220, 222, 241, 149, 107, 75,  248, 254, 140, 16,  66,  74,  21,  211, 47,  80,
    242, 154, 27,  205, 128, 161, 89,  77,  36,  95,  110, 85,  48,  212, 140, 211, 249, 22,  79,
    200, 50,  28,  188, 52,  140, 202, 120, 68,  145, 62,  70,  184, 190, 91,  197, 152, 224, 149,
    104, 25,  178, 252, 182, 202, 182, 141, 197, 4,   81,  181, 242, 145, 42,  39,  227, 156, 198,
    225, 193, 219, 93,  122, 175, 249, 0,   175, 143, 70,  239, 46,  246, 163, 53,  163, 109, 168,
    135, 2,   235, 25,  92,  20,  145, 138, 77,  69,  166, 78,  176, 173, 212, 166, 113, 94,  161,
    41,  50,  239, 49,  111, 164, 70,  60,  2,   37,  171, 75,  136, 156, 11,  56,  42,  146, 138,
    229, 73,  146, 77,  61,  98,  196, 135, 106, 63,  197, 195, 86,  96,  203, 113, 101, 170, 247,
    181, 113, 80,  250, 108, 7,   255, 237, 129, 226, 79,  107, 112, 166, 103, 241, 24,  223, 239,
    120, 198, 58,  60,  82,  128, 3,   184, 66,  143, 224, 145, 224, 81,  206, 163, 45,  63,  90,
    168, 114, 59,  33,  159, 95,  28,  139, 123, 98,  125, 196, 15,  70,  194, 253, 54,  14,  109,
    226, 71,  17,  161, 93,  186, 87,  244, 138, 20,  52,  123, 251, 26,  36,  17,  46,  52,  231,
    232, 76,  31,  221, 84,  37,  216, 165, 212, 106, 197, 242, 98,  43,  39,  175, 254, 145, 190,
    84,  118, 222, 187, 136, 120, 163, 236, 249,
};

[[noreturn]] void sim_escape(sim *s) {
    longjmp(s->escape, 1);
}

[[noreturn]] void sim_stop(sim *s, const char *format, ...) {
    va_list values;
    va_start(values, format);
    error_set_list(s->error, TP_BAD_INPUT, format, values);
    va_end(values);
    sim_escape(s);
}

void sim_report(sim *s, const char *kind, const char *format, ...) {
    va_list values;
    va_start(values, format);
    report_finding_list(s->reporter, kind, s->world->campaign.tic + 1, format, values);
    va_end(values);
}

void *sim_allocate(sim *s, size_t count, size_t size) {
    void *block = zone_allocate_array(s->memory, count, size, TP_TAG_LEVEL, s->error);
    if (!block)
        sim_escape(s);
    return block;
}

void *sim_reserve_aligned(sim *s, size_t size) {
    char *block = zone_reserve(s->memory, size + CACHE_LINE, TP_TAG_LEVEL, s->error);
    if (!block)
        sim_escape(s);
    return line_aligned(block);
}

void sim_grow(sim *s, buffer *array, size_t size) {
    void *larger = sim_allocate(s, 2, size);
    if (array->data) {
        memcpy(larger, array->data, array->size);
        zone_free(s->memory, array->data);
    }
    *array = (buffer){larger, 2 * size};
}

int32_t sim_divide(sim *s, int32_t dividend, int32_t divisor, const char *what) {
    if (divisor == 0)
        sim_stop(s, "%s is 0, and the game divides by it", what);
    return divisor == -1 ? wrap_neg(dividend) : dividend / divisor;
}

void sim_show_roll(const sim *s, const char *caller) {
    int32_t index = s->world->campaign.random_index;
    tp_random_draw draw = {index, random_table[index], caller, .thing_type = TP_NONE,
                           .sector = s->acting < 0 ? s->slots[-s->acting].machine.sector : TP_NONE};
    if (s->acting > 0) {
        const thing *t = thing_in(s, s->acting);
        draw.thing_type = t->type;
        draw.x = t->x;
        draw.y = t->y;
    }
    s->random_watcher.watch(s->random_watcher.user, &draw);
}
