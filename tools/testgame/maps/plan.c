#include "maps/plan.h"

enum { DEFAULT_LIGHT = 192 };

static int next_record(int *count) {
    if (*count == MAX_RECORDS)
        fail("a map is too large");
    return (*count)++;
}

void extend(plan *self, int sector, area box, int bevel) {
    self->shapes[next_record(&self->shape_count)] = (struct shape){
        sector,
        MAX_CORNERS,
        {{box.west, box.south + bevel},
         {box.west, box.north - bevel},
         {box.west + bevel, box.north},
         {box.east - bevel, box.north},
         {box.east, box.north - bevel},
         {box.east, box.south + bevel},
         {box.east - bevel, box.south},
         {box.west + bevel, box.south}},
    };
}

int bevelled_room(plan *self, style look, area box, int bevel) {
    look.light = look.light ? look.light : DEFAULT_LIGHT;
    look.ground = look.ground ? look.ground : "TILES";
    look.roof = look.roof ? look.roof : "DECK";
    look.wall = look.wall ? look.wall : "BLOCKS";
    int sector = next_record(&self->sector_count);
    self->sectors[sector] = look;
    extend(self, sector, box, bevel);
    return sector;
}

int room(plan *self, style look, area box) {
    return bevelled_room(self, look, box, 0);
}

void line(plan *self, point start, point end, marking mark) {
    self->strokes[next_record(&self->stroke_count)] = (struct stroke){start, end, mark};
}

int door(plan *self, area box, int floor, marking mark) {
    point south_west = {box.west, box.south}, north_west = {box.west, box.north};
    point south_east = {box.east, box.south}, north_east = {box.east, box.north};
    bool lies_east_west = box.east - box.west > box.north - box.south;
    line(self, lies_east_west ? south_west : north_west, lies_east_west ? south_east : south_west,
         mark);
    line(self, lies_east_west ? north_east : south_east, lies_east_west ? north_west : north_east,
         mark);
    style look = {floor, floor, .tag = mark.tag, .ground = "DECK", .wall = "STEEL", .face = "DOOR"};
    return room(self, look, box);
}

void place(plan *self, int editor_number, point at, int degrees, int options) {
    const int fields[] = {at.x, at.y, degrees, editor_number, options};
    for (int i = 0; i < 5; i++)
        put_16(&self->things, fields[i]);
}

void thing(plan *self, thing_type type, point at, int degrees) {
    place(self, original_things[type].editor_number, at, degrees, ALWAYS);
}

void ambusher(plan *self, thing_type type, point at, int degrees) {
    place(self, original_things[type].editor_number, at, degrees, ALWAYS | DEAF);
}

void start(plan *self, int player, point at, int degrees) {
    place(self, player, at, degrees, ALWAYS);
}
