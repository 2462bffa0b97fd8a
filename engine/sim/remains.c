#include "sim/remains.h"

remains complete_remains(sim *s, remains queue) {
    const world *w = s->world;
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

remains find_remains(sim *s) {
    remains queue = {s->slots, 0, 0};
    for (int32_t turn = 0; turn < s->world->turn_count; turn++)
        reach_from(&queue, thing_in(s, max_int(s->order[turn], 0)), s->world->tangled);
    return complete_remains(s, queue);
}

const thing *take_remains(remains *queue) {
    if (!queue->first)
        return nullptr;
    thing *t = &queue->slots[queue->first].thing;
    queue->first = QUEUED - t->turn;
    t->turn = TP_NONE;
    return t;
}
