#include "explore/chart/chart.h"

enum {
    USE_RANGE = 62,
    SHOT_RANGE = 1024,
    SHOT_HEIGHT = 36,
    STRIDE = 3 * GRID_SIZE, /* no step between nodes is longer */
    END_MARGIN = 6,
};

typedef struct reach {
    const tp_map *map;
    const tp_game *game;
    const lever *lever;
    int32_t stretch;
    tp_fixed z;
} reach;

static bool is_no_wall(void *user, int32_t line) {
    const reach *self = user;
    const int32_t *sectors = self->map->lines[line].sectors;
    return line == self->lever->line || (sectors[0] != TP_NONE && sectors[1] != TP_NONE);
}

static bool lets_reach_pass(void *user, int32_t line) {
    const reach *self = user;
    if (line == self->lever->line || !is_no_wall(user, line))
        return line == self->lever->line;
    const tp_sector_look *planes = tp_survey_planes(self->game);
    const tp_sector_look *front = &planes[self->map->lines[line].sectors[0]];
    const tp_sector_look *back = &planes[self->map->lines[line].sectors[1]];
    tp_fixed bottom = max_int(front->floor, back->floor);
    tp_fixed top = min_int(front->ceiling, back->ceiling);
    if (self->lever->does.trigger == TP_TRIGGER_SHOOT)
        return bottom <= self->z && self->z <= top;
    return bottom < top && !tp_survey_line(self->game, line).takes_press;
}

static int32_t range_of(const lever *which) {
    return which->does.trigger == TP_TRIGGER_SHOOT ? SHOT_RANGE : USE_RANGE;
}

/* Tries the nearest part of the line, then parts nearer to its middle. */
static bool find_aim(const chart *self, reach *by, line_visitor *passes, vector from,
                     vector *face) {
    const lever *which = by->lever;
    if (which->does.trigger == TP_TRIGGER_USE && side_of(which->place, from) <= 0)
        return false;
    for (int32_t margin = END_MARGIN; margin <= 9 * END_MARGIN; margin *= 3) {
        *face = nearest_on(which->place, from, margin + distance(from, which->place.from) / 64);
        int32_t apart = distance(*face, from);
        segment ray = {from, plus(from, with_length(minus(*face, from), apart - 2))};
        if (apart > range_of(which) + by->stretch)
            return false;
        if (walls_across(&self->walls, ray, passes, by))
            return true;
    }
    return false;
}

bool chart_can_work(const chart *self, const tp_game *game, const lever *which, vector from,
                    int32_t z, int32_t stretch, vector *face) {
    reach by = {self->map, game, which, stretch, to_fixed(z + SHOT_HEIGHT)};
    return find_aim(self, &by, lets_reach_pass, from, face);
}

static bool step_crosses(const grid *nodes, int32_t from, segment line) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int32_t to = grid_neighbour(nodes, from, direction);
        if (to && segments_cross(line, (segment){nodes->nodes[from].at, nodes->nodes[to].at}))
            return true;
    }
    return false;
}

static bool serves_lever(const chart *self, const lever *which, int32_t at) {
    const node *place = &self->grid.nodes[at];
    if (which->does.trigger == TP_TRIGGER_WALK)
        return segment_cuts_square(which->place, place->at, STRIDE) &&
               (segment_cuts_square(which->place, place->at, MOST_STRETCH) ||
                step_crosses(&self->grid, at, which->place));
    /* A shot can come from so many nodes that a few of them will do. */
    if (which->does.trigger == TP_TRIGGER_SHOOT && at % 5 != 0)
        return false;
    vector face;
    return find_aim(self, &(reach){.map = self->map, .lever = which, MOST_STRETCH}, is_no_wall,
                    place->at, &face);
}

static void file_under_nodes(chart *self, int32_t index) {
    const lever *which = &self->levers[index];
    vector along = minus(which->place.to, which->place.from);
    vector middle = middle_of(which->place);
    int32_t radius = max_int(abs(along.x), abs(along.y)) / 2 + range_of(which) + GRID_SIZE;
    bool is_portal = which->does.trigger == TP_TRIGGER_WALK && (which->teleports || is_exit(which));
    for (int32_t cursor = 0, at; (at = grid_next_near(&self->grid, middle, radius, &cursor));) {
        if (!serves_lever(self, which, at))
            continue;
        lists_add(&self->node_levers, at, index);
        self->beside_portal[at] |= is_portal;
    }
}

static void find_teleport_exit(const chart *self, const tp_game *game, lever *which) {
    int32_t best = INT32_MAX;
    tp_thing_survey thing;
    for (int32_t cursor = 0; tp_survey_next_thing(game, &cursor, &thing);) {
        if (thing.role == TP_ROLE_TELEPORT_EXIT && thing.sector < best &&
            self->first_sectors[thing.sector].tag == self->map->lines[which->line].tag) {
            best = thing.sector;
            which->exit = vector_of(thing.at);
            which->teleports = true;
        }
    }
}

static bool works_sector(const chart *self, const lever *which, int32_t sector) {
    const tp_line *line = &self->map->lines[which->line];
    return which->does.local ? sector == line->sectors[1]
                             : self->first_sectors[sector].tag == line->tag;
}

static int32_t find_group(chart *self, const lever *which) {
    const tp_line *line = &self->map->lines[which->line];
    for (const lever *other = self->levers; other < which; other++) {
        const tp_line *its = &self->map->lines[other->line];
        if (other->group && other->does.local == which->does.local &&
            (which->does.local ? its->sectors[1] == line->sectors[1] : its->tag == line->tag))
            return other->group;
    }
    for (int32_t sector = 0; sector < self->map->sector_count; sector++)
        if (works_sector(self, which, sector))
            lists_add(&self->group_sectors, self->group_count, sector);
    return self->group_count++;
}

static void add_lever(chart *self, const tp_game *game, int32_t line, tp_line_survey does) {
    int32_t index = (int32_t)self->lever_count;
    APPEND(self->levers, self->lever_count,
           (lever){.line = line, .place = segment_of(&self->map->lines[line]), .does = does});
    lever *added = &self->levers[index];
    if (does.action == TP_ACTION_TELEPORT)
        find_teleport_exit(self, game, added);
    else if (!is_exit(added))
        added->group = find_group(self, added);
    int32_t cursor = self->group_sectors.first[added->group], sector;
    while (does.action == TP_ACTION_OPEN && lists_next(&self->group_sectors, &cursor, &sector))
        lists_add(&self->sector_openers, sector, index);
    file_under_nodes(self, index);
}

static bool is_in_the_open(const chart *self, int32_t at) {
    const node *nodes = self->grid.nodes;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (nodes[grid_neighbour(&self->grid, at, direction)].footprint != nodes[at].footprint)
            return false;
    return !self->node_levers.first[at];
}

static bool is_passed_over(const chart *self, int32_t at) {
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (!self->in_the_open[grid_neighbour(&self->grid, at, direction)])
            return false;
    return self->in_the_open[at] && !grid_is_coarse(&self->grid, at);
}

static void find_open_ground(chart *self) {
    int32_t count = (int32_t)self->grid.node_count;
    self->in_the_open = must_allocate(count, sizeof *self->in_the_open);
    self->passed_over = must_allocate(count, sizeof *self->passed_over);
    for (int32_t at = 1; at < count; at++)
        self->in_the_open[at] = is_in_the_open(self, at);
    for (int32_t at = 1; at < count; at++)
        self->passed_over[at] = is_passed_over(self, at);
}

chart chart_create(tp_game *game) {
    const tp_map *map = tp_survey_map(game);
    chart self = {.map = map,
                  .walls = walls_create(map),
                  .group_count = 1, /* group 0 works no sector */
                  .group_sectors = lists_create(map->line_count + 1),
                  .sector_openers = lists_create(map->sector_count),
                  .first_sectors = must_allocate(map->sector_count, sizeof *self.first_sectors)};
    self.grid = grid_create(game, &self.walls);
    self.node_levers = lists_create(self.grid.node_count);
    self.beside_portal = must_allocate(self.grid.node_count, sizeof *self.beside_portal);
    for (int32_t sector = 0; sector < map->sector_count; sector++)
        self.first_sectors[sector] = tp_survey_sector(game, sector);
    for (int32_t line = 0; line < map->line_count; line++) {
        tp_line_survey does = tp_survey_line(game, line);
        if (does.action != TP_ACTION_NONE)
            add_lever(&self, game, line, does);
    }
    find_open_ground(&self);
    tp_thing_survey thing;
    for (int32_t cursor = 0; tp_survey_next_thing(game, &cursor, &thing);) {
        self.has_bosses |= thing.role == TP_ROLE_BOSS;
        self.has_monsters |= thing.role == TP_ROLE_BOSS || thing.role == TP_ROLE_MONSTER;
    }
    return self;
}

void chart_free(chart *self) {
    walls_free(&self->walls);
    grid_free(&self->grid);
    lists_free(&self->group_sectors);
    lists_free(&self->sector_openers);
    lists_free(&self->node_levers);
    free(self->levers);
    free(self->beside_portal);
    free(self->in_the_open);
    free(self->passed_over);
    free(self->first_sectors);
}
