#include "sim/specials/walls.h"

#include "sim/usage.h"

enum { BUTTON_TICS = TP_TICS_PER_SECOND, WALL_PARTS = 3 };

static int32_t *front_texture(const sim *s, int32_t line, int32_t part) {
    tp_side_look *side = &s->sides[line_at(s, line)->sides[0]];
    return part == 0 ? &side->upper : part == 1 ? &side->middle : &side->lower;
}

/* A button that is pressed again before it springs back keeps its first timer. */
static void hold_button(sim *s, button pressed) {
    world *w = s->world;
    int32_t vacant = w->button_count;
    for (int32_t i = w->button_count - 1; i >= 0; i--) {
        if (!s->buttons[i].countdown)
            vacant = i;
        else if (s->buttons[i].line == pressed.line)
            return;
    }
    if (vacant == TP_ORIGINAL_BUTTONS)
        sim_report(s, "button-limit", "more than %d buttons are pressed, which stops the original",
                   TP_ORIGINAL_BUTTONS);
    s->buttons[vacant] = pressed;
    w->button_count = max_int(w->button_count, vacant + 1);
    note_usage_at_line(s, TP_TABLE_BUTTONS, count_pressed_buttons(s), pressed.line);
}

void flip_switch(sim *s, int32_t line, bool springs_back) {
    const graphics *art = &s->content->graphics;
    for (int32_t i = 0; i < art->switch_count; i++) {
        for (int32_t part = 0; part < WALL_PARTS; part++) {
            int32_t *texture = front_texture(s, line, part);
            if (*texture != art->switches[i])
                continue;
            if (springs_back)
                hold_button(s, (button){BUTTON_TICS, line, part, *texture});
            *texture = art->switches[i ^ 1];
            return;
        }
    }
}

void tick_walls(sim *s) {
    for (int32_t i = 0; i < s->lists.scroller_count; i++) {
        tp_side_look *side = &s->sides[s->lists.scrollers[i]];
        side->x_offset = wrap_add(side->x_offset, UNIT);
    }
    for (button *b = s->buttons; b < s->buttons + s->world->button_count; b++) {
        if (b->countdown && --b->countdown == 0) {
            *front_texture(s, b->line, b->part) = b->texture;
            *b = (button){};
        }
    }
}
