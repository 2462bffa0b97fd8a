#include <stdlib.h>

#include "scenes/scenes.h"

enum { PEN_REACH = 256, PEN_SPACING = 640, FIRST_PEN_TAG = 100, TELEPORT = 97, DAZE_TICS = 18 };

void draw_passage(plan *map) {
    room(map, PLAIN_ROOM, (area){-64, -64, 1024, 64});
    start(map, 1, (point){0, 0}, EAST);
}

void tripwire(plan *map, int x, marking mark) {
    line(map, (point){x, 64}, (point){x, -64}, mark);
}

void wall_switch(plan *map, point middle, int special, int tag) {
    line(map, (point){middle.x + 16, middle.y}, (point){middle.x - 16, middle.y},
         (marking){special, tag, .texture = "SW1COMP"});
}

point in_pen(int pen, int x, int y) {
    return (point){pen * PEN_SPACING + x, y};
}

area pen_area(int pen) {
    int x = in_pen(pen, 0, 0).x;
    return (area){x - PEN_REACH, -PEN_REACH, x + PEN_REACH, PEN_REACH};
}

void add_pen(plan *map, int pen, int arrival) {
    int x = in_pen(pen, 0, 0).x;
    int sector = room(map, (style){.ceiling = 192, .tag = FIRST_PEN_TAG + pen}, pen_area(pen));
    extend(map, sector, (area){x - 32, PEN_REACH, x + 32, PEN_REACH + 96}, 0);
    line(map, (point){x - 32, PEN_REACH + 64}, (point){x + 32, PEN_REACH + 64},
         (marking){TELEPORT, FIRST_PEN_TAG + pen + 1, TP_LINE_BLOCKS_MONSTERS});
    if (pen == 0)
        start(map, 1, in_pen(pen, 0, arrival), NORTH);
    else
        thing(map, THING_TELEPORT_EXIT, in_pen(pen, 0, arrival), NORTH);
}

void leave_pen(pilot *self, int pen) {
    go(self, in_pen(pen, 0, PEN_REACH - 24));
    face(self, NORTH);
    point from, to;
    do {
        from = position(self);
        step(self, (tp_command){.forward = 25});
        to = position(self);
    } while (abs(to.x - from.x) + abs(to.y - from.y) < 64);
    idle(self, DAZE_TICS);
}
