#include "wad/merge.h"

#include "base/error.h"
#include "wad/sprite_views.h"

typedef enum section { FLATS, SPRITES, SECTION_COUNT, NO_SECTION = SECTION_COUNT } section;

/* A PWAD may double the markers' first letter. */
static const struct {
    lump_name start[2], end[2];
} markers[SECTION_COUNT] = {
    [FLATS] = {{{"F_START"}, {{'F', 'F', '_', 'S', 'T', 'A', 'R', 'T'}}}, {{"F_END"}, {"FF_END"}}},
    [SPRITES] = {{{"S_START"}, {{'S', 'S', '_', 'S', 'T', 'A', 'R', 'T'}}},
                 {{"S_END"}, {"SS_END"}}},
};

typedef struct span {
    const lump *first, *end;
} span;

typedef struct merger {
    directory *out;
    span added[SECTION_COUNT]; /* what the PWAD brings */
    name_index new_flats;
    sprite_views views;
} merger;

static bool is_marker(const lump *entry, const lump_name spellings[2], bool either) {
    return name_equal(entry->name, spellings[0]) ||
           (either && name_equal(entry->name, spellings[1]));
}

static section section_opened(const lump *entry, bool either) {
    section kind = 0;
    while (kind < SECTION_COUNT && !is_marker(entry, markers[kind].start, either))
        kind++;
    return kind;
}

static int32_t find_marker(const directory *in, const lump_name spellings[2], bool either) {
    int32_t at = directory_first(in, spellings[0].text);
    return at == TP_NONE && either ? directory_first(in, spellings[1].text) : at;
}

/* What lies between the first start marker and the first end marker. */
static span find_section(const directory *in, section kind, bool either) {
    int32_t start = find_marker(in, markers[kind].start, either);
    int32_t end = find_marker(in, markers[kind].end, either);
    if (start == TP_NONE || end <= start)
        return (span){in->lumps, in->lumps};
    return (span){in->lumps + start + 1, in->lumps + end};
}

static size_t span_length(span lumps) {
    return (size_t)(lumps.end - lumps.first);
}

static bool index_replacements(merger *self, zone *memory, const directory *base, tp_error *error) {
    span flats = self->added[FLATS], sprites = self->added[SPRITES];
    span old_sprites = find_section(base, SPRITES, false);
    if (!name_index_create(&self->new_flats, memory, span_length(flats), error) ||
        !sprite_views_create(&self->views, memory, span_length(old_sprites) + span_length(sprites),
                             error))
        return false;
    for (const lump *flat = flats.first; flat < flats.end; flat++)
        name_index_set(&self->new_flats, flat->name, 0);
    for (const lump *sprite = old_sprites.first; sprite < old_sprites.end; sprite++)
        sprite_views_add(&self->views, sprite);
    for (const lump *sprite = sprites.first; sprite < sprites.end; sprite++)
        sprite_views_add(&self->views, sprite);
    return true;
}

static void keep(merger *self, const lump *entry) {
    self->out->lumps[self->out->count++] = *entry;
}

static bool is_replaced(const merger *self, section kind, const lump *entry) {
    if (kind == FLATS)
        return name_index_find(&self->new_flats, entry->name) != TP_NONE;
    return kind == SPRITES && sprite_views_hide(&self->views, entry);
}

static void keep_added(merger *self, section kind) {
    for (const lump *entry = self->added[kind].first; entry < self->added[kind].end; entry++)
        if (kind == FLATS || !is_replaced(self, kind, entry))
            keep(self, entry);
}

static void keep_base(merger *self, const directory *base) {
    section inside = NO_SECTION;
    bool filled[SECTION_COUNT] = {false};
    for (const lump *entry = base->lumps; entry < base->lumps + base->count; entry++) {
        if (inside == NO_SECTION) {
            inside = section_opened(entry, false);
        } else if (is_marker(entry, markers[inside].end, false)) {
            if (!filled[inside])
                keep_added(self, inside);
            filled[inside] = true;
            inside = NO_SECTION;
        } else if (is_replaced(self, inside, entry)) {
            continue;
        }
        keep(self, entry);
    }
}

static void keep_others(merger *self, const directory *pwad, tp_reporter reporter) {
    section inside = NO_SECTION;
    const lump *first_lost = nullptr;
    int32_t lost = 0;
    for (const lump *entry = pwad->lumps; entry < pwad->lumps + pwad->count; entry++) {
        if (inside == NO_SECTION) {
            inside = section_opened(entry, true);
            if (inside == NO_SECTION)
                keep(self, entry);
        } else if (is_marker(entry, markers[inside].end, true)) {
            inside = NO_SECTION;
        } else if (entry < self->added[inside].first || entry >= self->added[inside].end) {
            first_lost = lost++ ? first_lost : entry;
        }
    }
    if (first_lost)
        report_finding(reporter, "lumps-dropped", TP_NONE,
                       "%s: %.8s is dropped (%d such in all): it is in a second section of flats "
                       "or sprites, or in one with no end marker",
                       pwad->file, first_lost->name.text, lost);
}

static bool check_base(const merger *self, const directory *base, const directory *pwad,
                       tp_error *error) {
    for (section kind = 0; kind < SECTION_COUNT; kind++) {
        int32_t start = find_marker(base, markers[kind].start, false);
        bool needed = start != TP_NONE || span_length(self->added[kind]) > 0;
        if (needed && (start == TP_NONE || find_marker(base, markers[kind].end, false) < start))
            return REFUSE(error,
                          "%s: it cannot be merged: in the WADs before it, %s and %s are missing "
                          "or out of order",
                          pwad->file, markers[kind].start[0].text, markers[kind].end[0].text);
    }
    return true;
}

bool merge_directories(directory *merged, zone *memory, const directory *base,
                       const directory *pwad, tp_reporter reporter, tp_error *error) {
    merger self = {.out = merged,
                   .added = {find_section(pwad, FLATS, true), find_section(pwad, SPRITES, true)}};
    if (!check_base(&self, base, pwad, error))
        return false;
    /* Where markers are mismatched, a lump can be both in a section and among the others. */
    size_t room = (size_t)base->count + (size_t)pwad->count + span_length(self.added[FLATS]) +
                  span_length(self.added[SPRITES]);
    *merged = (directory){.file = base->file};
    merged->lumps = zone_reserve(memory, room * sizeof(lump), TP_TAG_STATIC, error);
    bool ready = merged->lumps && index_replacements(&self, memory, base, error);
    if (ready) {
        keep_base(&self, base);
        keep_others(&self, pwad, reporter);
    }
    sprite_views_destroy(&self.views, memory);
    name_index_destroy(&self.new_flats, memory);
    return ready;
}
