/* A mutator that keeps a WAD's directory sound, and knows where a map's fields lie. */
#include "base/cursor.h"
#include "base/seeded.h"
#include "support/wads.h"
#include "wad/magic.h"
#include "wad/testing/sample.h"

#include <ctype.h>
#include <stdio.h>

// NOLINTNEXTLINE(misc-use-internal-linkage): libFuzzer calls it
TP_API size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

enum { GROWTH = 64, BLIND_ODDS = 8, PATCH_ODDS = 3 };

/* With the size of a record, where there are records. */
static const struct {
    const char *name;
    size_t record;
} known[] = {
    {"THINGS", 10},  {"LINEDEFS", 14}, {"SIDEDEFS", 30}, {"VERTEXES", 4}, {"SEGS", 12},
    {"SSECTORS", 4}, {"NODES", 28},    {"SECTORS", 26},  {"REJECT", 1},   {"BLOCKMAP", 2},
    {"PNAMES", 8},   {"MAP01", 0},     {"E1M1", 0},      {"BEHAVIOR", 0}, {"TEXTMAP", 0},
    {"TEXTURE1", 0}, {"TEXTURE2", 0},  {"PLAYPAL", 0},   {"COLORMAP", 0}, {"DEHACKED", 0},
    {"F_START", 0},  {"F_END", 0},     {"FF_START", 0},  {"FF_END", 0},   {"S_START", 0},
    {"S_END", 0},    {"SS_START", 0},  {"SS_END", 0},    {"TROOA0", 0},   {"TROOA2A8", 0},
    {"PISGA0", 0},   {"STBAR", 0},     {"F_SKY1", 0},    {"FREEDOOM", 0}, {"TALL", 0},
    {"SCREEN", 0},
};

typedef struct mutation {
    draft *wad;
    draft_lump *lump;
    uint64_t seed;
} mutation;

static size_t below(mutation *self, size_t limit) {
    return limit ? (size_t)(seeded_next(&self->seed) % limit) : 0;
}

static draft_lump *any_lump(mutation *self) {
    return &self->wad->lumps[below(self, self->wad->count)];
}

static size_t record_size(const draft_lump *lump) {
    for (size_t i = 0; i < COUNT_OF(known); i++)
        if (known[i].record && name_is(lump->name, known[i].name))
            return known[i].record;
    return 1;
}

/* Bounds are where bugs live, so most of these lie at or beside one. */
static int32_t telling_number(mutation *self, int32_t old) {
    static const int32_t edges[] = {0, 64, 128, 255, 256, 0x7FFF, 0x8000, 0xFFFF, INT32_MAX};
    const draft_lump *other = any_lump(self);
    int32_t records = (int32_t)(other->size / record_size(other));
    const int32_t bases[] = {
        old,
        edges[below(self, COUNT_OF(edges))],
        records,
        records | 0x8000,
        (int32_t)self->lump->size,
        (int32_t)self->lump->size / 2,
        (int32_t)below(self, 142),
        (int32_t)below(self, 4000),
        wrap_neg(old),
    };
    int32_t base = bases[below(self, COUNT_OF(bases))];
    return wrap_add(base, (int32_t)below(self, 3) - 1);
}

static void change_field(mutation *self) {
    size_t width = below(self, 4) ? 2 : below(self, 2) ? 4 : 1;
    size_t at = below(self, self->lump->size);
    if (width > 1 && below(self, 8))
        at &= ~(size_t)1;
    cursor in = cursor_at((tp_bytes){self->lump->data, self->lump->size}, at);
    int32_t old = width == 1 ? cursor_u8(&in) : width == 2 ? cursor_i16(&in) : cursor_i32(&in);
    lump_set_number(self->lump, at, width, telling_number(self, old));
}

/* In a patch, a field is a number written out. */
static void change_numeral(mutation *self) {
    draft_lump *lump = self->lump;
    size_t end = below(self, lump->size);
    while (end < lump->size && !isdigit(lump->data[end]))
        end++;
    while (end < lump->size && isdigit(lump->data[end]))
        end++;
    size_t start = end;
    while (start > 0 && isdigit(lump->data[start - 1]))
        start--;
    int32_t old = 0;
    for (size_t at = start; at < end; at++)
        old = wrap_add(wrap_mul(old, 10), lump->data[at] - '0');
    char numeral[16];
    size_t length = (size_t)sprintf(numeral, "%d", telling_number(self, old));
    size_t rest = lump->size - end;
    lump_resize(lump, lump->size + length);
    memmove(lump->data + start + length, lump->data + end, rest);
    memcpy(lump->data + start, numeral, length);
    lump_resize(lump, start + length + rest);
}

static void change_bytes(mutation *self) {
    draft_lump *lump = self->lump;
    size_t size = lump->size;
    lump_resize(lump, size + (record_size(lump) > 2 && size > 0 && below(self, 8) ? 0 : GROWTH));
    lump_resize(lump, LLVMFuzzerMutate(lump->data, size, lump->size));
}

static void copy_record(mutation *self) {
    draft_lump *lump = self->lump;
    size_t size = record_size(lump), count = lump->size / size;
    size_t from = below(self, count), to = below(self, 2) ? count : below(self, count);
    if (to == count)
        lump_resize(lump, (count + 1) * size);
    memmove(lump->data + to * size, lump->data + from * size, size);
}

static void cut_short(mutation *self) {
    size_t size = self->lump->size, record = record_size(self->lump);
    lump_resize(self->lump, size >= record && below(self, 2) ? size - record : below(self, size));
}

static void compress_nodes(mutation *self) {
    draft_lump *nodes = draft_find(self->wad, "NODES");
    if (nodes && begins_with((tp_bytes){nodes->data, nodes->size}, "XNOD"))
        sample_compress_nodes(nodes);
}

static void change_directory(mutation *self) {
    const char *name = known[below(self, COUNT_OF(known))].name;
    draft_lump before = *self->lump, *other = any_lump(self);
    switch (below(self, 6)) {
    case 0:
        draft_remove(self->wad, self->lump);
        break;
    case 1:
        other = draft_insert(self->wad, below(self, self->wad->count + 1), name);
        lump_put(other, before.data, below(self, 2) ? before.size : 0);
        break;
    case 2:
        *self->lump = *other;
        *other = before;
        break;
    case 3:
        self->lump->name = name_from(name);
        break;
    case 4:
        LLVMFuzzerMutate((uint8_t *)self->lump->name.text, NAME_LENGTH, NAME_LENGTH);
        break;
    default:
        compress_nodes(self);
    }
}

static void mutate(mutation *self) {
    static void (*const ways[])(mutation *) = {
        change_field, change_field, change_field, change_field,     change_bytes,
        change_bytes, copy_record,  cut_short,    change_directory,
    };
    if (self->wad->count == 0)
        draft_add(self->wad, "MAP01");
    self->lump = draft_find(self->wad, "DEHACKED");
    if (self->lump && below(self, PATCH_ODDS) == 0) {
        change_numeral(self);
    } else {
        self->lump = any_lump(self);
        ways[below(self, COUNT_OF(ways))](self);
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    draft wad = draft_of((tp_bytes){data, size});
    mutation self = {&wad, nullptr, seed};
    /* Now and then the header and the directory are spoilt too. */
    bool blind = below(&self, BLIND_ODDS) == 0;
    for (size_t left = 1 + below(&self, 3); left > 0 && !blind; left--)
        mutate(&self);
    tp_bytes file = draft_file(&wad, size > 0 && data[0] == 'I' ? "IWAD" : "PWAD");
    if (blind || file.size > room) {
        size = LLVMFuzzerMutate(data, size, room);
    } else {
        memcpy(data, file.data, file.size);
        size = file.size;
    }
    draft_free(&wad);
    return size;
}
