/* Vertices and lines. */
#include "level/loader.h"

enum { NO_SIDE = 0xFFFF };

static bool load_vertices(loader *self) {
    if (!loader_count(self, MAP_VERTEXES, VERTEX_SIZE, MAX_MAP_RECORDS, &self->vertex_count))
        return false;
    self->vertices = loader_array(self, self->vertex_count, sizeof(tp_point));
    cursor in = cursor_at(self->lumps[MAP_VERTEXES], 0);
    for (int32_t i = 0; self->vertices && i < self->vertex_count; i++) {
        self->vertices[i].x = cursor_units(&in);
        self->vertices[i].y = cursor_units(&in);
    }
    return self->vertices != nullptr;
}

static tp_point read_end(loader *self, cursor *in, int32_t index) {
    int32_t vertex = cursor_u16(in);
    if (vertex >= self->vertex_count)
        loader_note(self, "bad-index", MAP_LINEDEFS, index,
                    "vertex %d is out of range (there are %d), and is taken to be at (0, 0)",
                    vertex, self->vertex_count);
    return loader_vertex(self, vertex);
}

static bool read_side(loader *self, cursor *in, tp_line *line, int32_t index, int face) {
    const tp_map *map = &self->level->map;
    int32_t side = cursor_u16(in);
    line->sides[face] = line->sectors[face] = TP_NONE;
    if (side == NO_SIDE && face == 0)
        return REFUSE_RECORD(self, MAP_LINEDEFS, index, "it has no front side");
    if (side >= map->side_count && face == 0)
        return REFUSE_RECORD(self, MAP_LINEDEFS, index, "side %d is out of range (there are %d)",
                             side, map->side_count);
    if (side >= map->side_count) {
        if (side != NO_SIDE)
            loader_note(self, "bad-index", MAP_LINEDEFS, index,
                        "back side %d is out of range (there are %d), so it has none", side,
                        map->side_count);
        else if (line->flags & TP_LINE_TWO_SIDED)
            loader_note(self, "missing-back-side", MAP_LINEDEFS, index,
                        "it is flagged two-sided, but has no back side");
        return true;
    }
    line->sides[face] = side;
    line->sectors[face] = self->side_sectors[side];
    if (line->sectors[face] >= map->sector_count)
        return REFUSE_RECORD(self, MAP_SIDEDEFS, side, "sector %d is out of range (there are %d)",
                             line->sectors[face], map->sector_count);
    return true;
}

static bool read_line(loader *self, cursor *in, tp_line *line, int32_t index) {
    tp_point start = line->start = read_end(self, in, index);
    tp_point end = line->end = read_end(self, in, index);
    line->dx = wrap_sub(end.x, start.x);
    line->dy = wrap_sub(end.y, start.y);
    line->box = (tp_box){.top = max_int(start.y, end.y),
                         .bottom = min_int(start.y, end.y),
                         .left = min_int(start.x, end.x),
                         .right = max_int(start.x, end.x)};
    line->flags = cursor_i16(in);
    line->special = cursor_i16(in);
    line->tag = cursor_i16(in);
    return read_side(self, in, line, index, 0) && read_side(self, in, line, index, 1);
}

bool load_lines(loader *self) {
    tp_map *map = &self->level->map;
    if (!load_vertices(self) ||
        !loader_count(self, MAP_LINEDEFS, LINE_SIZE, MAX_MAP_RECORDS, &map->line_count))
        return false;
    if (map->line_count == 0)
        return REFUSE_RECORD(self, MAP_LINEDEFS, TP_NONE, "it is empty");
    tp_line *lines = loader_array(self, map->line_count, sizeof *lines);
    if (!lines)
        return false;
    map->lines = lines;
    cursor in = cursor_at(self->lumps[MAP_LINEDEFS], 0);
    for (int32_t i = 0; i < map->line_count; i++)
        if (!read_line(self, &in, &lines[i], i))
            return false;
    return true;
}
