#include "sim/remains.h"

enum { QUEUED = TP_NONE - 1 }; /* less the next one's slot */

static inline void reach(remains *queue, slot_id id) {
    if (!is_removed(&queue->slots[id].thing))
        return;
    queue->slots[id].thing.turn = QUEUED;
    if (queue->last)
        queue->slots[queue->last].thing.turn = QUEUED - id;
    else
        queue->first = id;
    queue->last = id;
}

/* Lists lead to removed things only once they are tangled. */
static inline void reach_from(remains *queue, const thing *t, bool through_lists) {
    reach(queue, t->target);
    reach(queue, t->tracer);
    if (!through_lists)
        return;
    reach(queue, t->block_next);
    reach(queue, t->block_previous);
    reach(queue, t->sector_next);
    reach(queue, t->sector_previous);
}

remains find_remains(sim *s) {
    const world *w = s->world;
    remains queue = {s->slots, 0, 0};
    for (int32_t turn = 0; turn < w->turn_count; turn++)
        reach_from(&queue, thing_in(s, max_int(s->order[turn], 0)), w->tangled);
    for (int32_t i = 0; i < TP_MAX_PLAYERS; i++) {
        reach(&queue, w->campaign.players[i].body);
        reach(&queue, w->campaign.players[i].attacker);
    }
    for (int32_t i = 0; i < min_int(w->body_count, KEPT_BODIES); i++)
        reach(&queue, w->bodies[i]);
    for (int32_t i = 0; i < w->spot_count; i++)
        reach(&queue, s->spots[i]);
    for (int32_t i = 0; i < s->level.map.sector_count; i++) {
        reach(&queue, s->sectors[i].heard);
        reach(&queue, w->tangled ? s->sectors[i].first_thing : 0);
    }
    for (int32_t i = 0; w->tangled && i < s->lists.cell_count; i++)
        reach(&queue, s->cells[i]);
    for (slot_id id = queue.first; id; id = QUEUED - thing_in(s, id)->turn)
        reach_from(&queue, thing_in(s, id), true);
    return queue;
}

const thing *take_remains(remains *queue) {
    if (!queue->first)
        return NULL;
    thing *t = &queue->slots[queue->first].thing;
    queue->first = QUEUED - t->turn;
    t->turn = TP_NONE;
    return t;
}
