#include "diff/changes.h"

#include "diff/thing_names.h"
#include "io/allocate.h"
#include "results/summary.h"

#include <stdlib.h>
#include <string.h>

/* How many things in a row one side may have that the other lacks, and still be lined up. */
enum { LOOKAHEAD = 256 };

static bool read_dump(const side *source, dump *read) {
    answer given = side_ask(source, ASK_DUMP);
    bool valid = given.valid;
    for (size_t i = 0; valid && i < given.lines.count; i++) {
        record next;
        valid = parse_record(given.lines.items[i], &next);
        if (valid)
            APPEND(read->records, read->count, next);
    }
    answer_free(&given);
    return valid;
}

static int32_t value_of(const record *owner, const char *name) {
    const field *found = find_field(owner, name);
    return found ? found->value : 0;
}

static bool is_thing(const record *object) {
    return strcmp(object->kind, "thing") == 0;
}

static bool agree_on(const record *a, const record *b, const char *name) {
    return value_of(a, name) == value_of(b, name);
}

/* The records of a dump that are not yet lined up. */
typedef struct unmatched {
    const record *next, *end;
    ptrdiff_t things;
} unmatched;

/* How far ahead a thing of that type stands at that place; LOOKAHEAD if none does. */
static int distance_to_twin(const record *thing, unmatched others) {
    for (int i = 0; i < LOOKAHEAD && i < others.end - others.next; i++) {
        const record *other = &others.next[i];
        if (agree_on(thing, other, "type") && agree_on(thing, other, "x") &&
            agree_on(thing, other, "y"))
            return i;
    }
    return LOOKAHEAD;
}

static unmatched all_of(const dump *whole) {
    unmatched rest = {whole->records, whole->records, 0};
    for (size_t i = 0; i < whole->count; i++)
        rest.things += is_thing(rest.end++);
    return rest;
}

static const record *take_next(unmatched *rest) {
    rest->things -= is_thing(rest->next);
    return rest->next++;
}

/* A thing's number is only its place in the list, which one more thing shifts. */
static int order_things(unmatched a, unmatched b) {
    int ahead_in_b = distance_to_twin(a.next, b), ahead_in_a = distance_to_twin(b.next, a);
    if (ahead_in_a != ahead_in_b)
        return ahead_in_a < ahead_in_b ? -1 : 1;
    if (agree_on(a.next, b.next, "type"))
        return 0;
    return (int)(b.things - a.things);
}

static int rank_of_kind(const record *object) {
    static const char *const kinds[] = {"player", "thing", "level", "sector", "line"};
    int rank = 0;
    while (rank < (int)(sizeof kinds / sizeof *kinds) && strcmp(kinds[rank], object->kind) != 0)
        rank++;
    return rank;
}

/* Negative if b lacks a's next object, positive if a lacks b's, and 0 if they are one object. */
static int order_next(unmatched a, unmatched b) {
    if (a.next == a.end || b.next == b.end)
        return a.next == a.end ? 1 : -1;
    int by_kind = rank_of_kind(a.next) - rank_of_kind(b.next);
    if (by_kind != 0)
        return by_kind;
    if (is_thing(a.next))
        return order_things(a, b);
    return (a.next->index > b.next->index) - (a.next->index < b.next->index);
}

static bool has_same_fields(const record *a, const record *b) {
    bool same = a->field_count == b->field_count;
    for (size_t i = 0; same && i < a->field_count; i++)
        same = strcmp(a->fields[i].name, b->fields[i].name) == 0 &&
               a->fields[i].value == b->fields[i].value;
    return same;
}

static void line_up(changes *found) {
    unmatched a = all_of(&found->dumps[0]), b = all_of(&found->dumps[1]);
    change *altered = nullptr;
    size_t altered_count = 0;
    while (a.next != a.end || b.next != b.end) {
        int order = order_next(a, b);
        change next = {
            {order <= 0 ? take_next(&a) : nullptr, order >= 0 ? take_next(&b) : nullptr}};
        if (order != 0)
            APPEND(found->items, found->count, next);
        else if (!has_same_fields(next.records[0], next.records[1]))
            APPEND(altered, altered_count, next);
    }
    for (size_t i = 0; i < altered_count; i++)
        APPEND(found->items, found->count, altered[i]);
    free(altered);
}

changes find_changes(const side sides[SIDES]) {
    changes found = {.silent_side = TP_NONE};
    for (int i = 0; i < SIDES && found.silent_side == TP_NONE; i++)
        if (!read_dump(&sides[i], &found.dumps[i]))
            found.silent_side = i;
    if (found.silent_side == TP_NONE)
        line_up(&found);
    return found;
}

void changes_free(changes *found) {
    for (int i = 0; i < SIDES; i++) {
        for (size_t j = 0; j < found->dumps[i].count; j++)
            free(found->dumps[i].records[j].fields);
        free(found->dumps[i].records);
    }
    free(found->items);
}

static bool is_fixed_point(const char *name) {
    static const char *const names[] = {
        "x",      "y",        "z",      "momx",   "momy",       "momz",
        "floorz", "ceilingz", "radius", "height", "floor",      "ceiling",
        "viewz",  "bob",      "gunx",   "guny",   "viewheight", "deltaviewheight"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (strcmp(names[i], name) == 0)
            return true;
    return false;
}

/* The number as a debugger shows it, and then what it means. */
static void print_value(FILE *out, const field *shown) {
    if (!shown) {
        fputs("missing", out);
        return;
    }
    int32_t value = shown->value;
    if (strcmp(shown->name, "flags") == 0)
        fprintf(out, "0x%08x", (uint32_t)value);
    else if (strcmp(shown->name, "angle") == 0)
        fprintf(out, "%u (%.2f degrees)", (uint32_t)value, (uint32_t)value * (360 / 0x1p32));
    else if (strcmp(shown->name, "type") == 0)
        fprintf(out, "%d (%s)", value, thing_name(value));
    else if (is_fixed_point(shown->name) && value != 0)
        fprintf(out, "%d (%g)", value, exact_units(value));
    else
        fprintf(out, "%d", value);
}

static void print_object(FILE *out, const record *object) {
    fprintf(out, "%s %d", object->kind, object->index);
    if (is_thing(object))
        fprintf(out, " (%s at %.0f, %.0f)", thing_name(value_of(object, "type")),
                exact_units(value_of(object, "x")), exact_units(value_of(object, "y")));
}

static void print_fields(FILE *out, const record *a, const record *b, size_t most) {
    size_t count = 0;
    for (size_t i = 0; i < a->field_count; i++) {
        const field *first = &a->fields[i], *second = find_field(b, first->name);
        if ((second && second->value == first->value) || ++count > most)
            continue;
        fprintf(out, "%s %s ", count == 1 ? ":" : ",", first->name);
        print_value(out, first);
        fputs(" versus ", out);
        print_value(out, second);
    }
    if (count == 0)
        fputs(": the fields are not the same ones in the same order", out);
    if (count > most)
        fprintf(out, ", and %zu more", count - most);
}

void print_change(FILE *out, const change *shown, const char *const names[SIDES],
                  size_t most_fields) {
    const record *a = shown->records[0], *b = shown->records[1];
    print_object(out, a ? a : b);
    if (a && b)
        print_fields(out, a, b, most_fields);
    else
        fprintf(out, " is only in %s", names[a ? 0 : 1]);
}
