#include <stdlib.h>
#include <string.h>

#include "pilot/pilot.h"
#include "ticproof/state.h"

static int32_t value_of(const tp_record *record, const char *name) {
    for (size_t i = 0; i < record->count; i++)
        if (strcmp(record->names[i], name) == 0)
            return record->values[i];
    fail("a %s has no field %s", record->kind, name);
}

static void visit(pilot *self, const char *record, tp_record_visitor *visitor, void *user) {
    tp_part part = strcmp(record, "player") == 0  ? TP_PART_PLAYERS
                   : strcmp(record, "thing") == 0 ? TP_PART_THINGS
                                                  : TP_PART_WORLD;
    tp_error error;
    if (!tp_game_visit(self->game, TP_FIELDS_TRACE, part, visitor, user, &error))
        fail("%s: %s", self->def->name, error.message);
}

typedef struct query {
    const char *record, *name;
    int index, matches;
    int32_t value;
} query;

static void match_index(void *user, const tp_record *record) {
    query *asked = user;
    if (record->index == asked->index && strcmp(record->kind, asked->record) == 0) {
        asked->value = value_of(record, asked->name);
        asked->matches++;
    }
}

int32_t field(pilot *self, const char *record, int index, const char *name) {
    query asked = {record, name, index, 0, 0};
    visit(self, record, match_index, &asked);
    if (!asked.matches)
        fail("%s, tic %d: there is no %s %d", self->def->name, self->now.tic, record, index);
    return asked.value;
}

int32_t own(pilot *self, const char *name) {
    return field(self, "player", self->player, name);
}

int floor_of(pilot *self, int sector) {
    return field(self, "sector", sector, "floor") >> FRACTION_BITS;
}

int ceiling_of(pilot *self, int sector) {
    return field(self, "sector", sector, "ceiling") >> FRACTION_BITS;
}

point position(const pilot *self) {
    const tp_player_status *body = &self->now.players[self->player];
    return (point){body->x >> FRACTION_BITS, body->y >> FRACTION_BITS};
}

static void match_type(void *user, const tp_record *record) {
    query *asked = user;
    if (value_of(record, "type") == asked->value) {
        asked->index = record->index;
        asked->matches++;
    }
}

int count_things(pilot *self, thing_type type) {
    query asked = {.value = type};
    visit(self, "thing", match_type, &asked);
    return asked.matches;
}

int32_t newest(pilot *self, thing_type type, const char *name) {
    query asked = {.value = type};
    visit(self, "thing", match_type, &asked);
    if (!asked.matches)
        fail("%s, tic %d: there is no thing of type %d", self->def->name, self->now.tic, type);
    return field(self, "thing", asked.index, name);
}

typedef struct hunt {
    area box;
    point from, best;
    int distance;
} hunt;

static void match_prey(void *user, const tp_record *record) {
    hunt *search = user;
    if (!(value_of(record, "flags") & FLAG_SHOOTABLE) || value_of(record, "type") == THING_PLAYER)
        return;
    point at = {value_of(record, "x") >> FRACTION_BITS, value_of(record, "y") >> FRACTION_BITS};
    int distance = abs(at.x - search->from.x) + abs(at.y - search->from.y);
    if (at.x >= search->box.west && at.x <= search->box.east && at.y >= search->box.south &&
        at.y <= search->box.north && distance < search->distance) {
        search->best = at;
        search->distance = distance;
    }
}

bool nearest_prey(pilot *self, area box, point *at) {
    hunt search = {box, position(self), .distance = INT32_MAX};
    visit(self, "thing", match_prey, &search);
    *at = search.best;
    return search.distance != INT32_MAX;
}
