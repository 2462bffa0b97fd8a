#include "sim/noise.h"

#include "sim/geometry.h"

typedef struct echo {
    int32_t sector, next_passage;
    bool muffled;
} echo;

/* Depth first, as the original, because the last line that it measures is a leftover. */
void make_noise(sim *s, const thing *source) {
    const level_lists *lists = &s->lists;
    size_t deepest = 2 * (size_t)s->level.map.sector_count + 1;
    echo *const stack = sim_reserve(s, &s->sound_stack, sizeof(echo) * deepest), *top = stack;
    const slot_id heard = id_of(s, source);
    const uint64_t clear_mark = s->mark += 2; /* one less marks a sector as reached muffled */
    const passage *last_measured = nullptr;

    echo here = {source->sector, lists->first_passages[source->sector], false};
    s->sector_marks[here.sector] = clear_mark;
    s->sectors[here.sector].heard = heard;
    for (;;) {
        if (here.next_passage == lists->first_passages[here.sector + 1]) {
            if (top == stack)
                break;
            here = *--top;
            continue;
        }
        const passage *way = last_measured = &lists->passages[here.next_passage++];
        bool muffled = here.muffled | way->muffles;
        if ((s->sector_marks[way->sector] >= clear_mark - muffled) | (here.muffled & way->muffles))
            continue;
        if (opening_between(&s->planes[here.sector], &s->planes[way->sector]).range <= 0)
            continue;
        s->sector_marks[way->sector] = clear_mark - muffled;
        s->sectors[way->sector].heard = heard;
        *top++ = here;
        here = (echo){way->sector, lists->first_passages[way->sector], muffled};
    }
    if (last_measured)
        measure_opening(s, line_at(s, last_measured->line));
}
