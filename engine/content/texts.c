#include "content/texts.h"

#include "base/fixed.h"

#include <string.h>

enum { LONGEST_NAME = 16 }; /* with room for a pattern such as "WIA%d%.2d%.2d" */

typedef struct replacement {
    struct replacement *next; /* an older one */
    char original[LONGEST_NAME + 1];
    const char *text;
} replacement;

/* A Text section quotes the original, which is known here by its length and hash alone. */
static const struct {
    char mnemonic[12];
    int32_t length;
    uint64_t hash;
} originals[TEXT_COUNT] = {
    {"E1TEXT", 440, 0x21A28C0C2A218AA7u},   {"E2TEXT", 466, 0xCCC2085D024BBDDCu},
    {"E3TEXT", 492, 0x6278F65EC5C0EAFAu},   {"E4TEXT", 503, 0x8DA230FB9BD4C0C4u},
    {"C1TEXT", 405, 0x3EDA55CDE39F5F47u},   {"C2TEXT", 617, 0xF813D99EE109C782u},
    {"C3TEXT", 312, 0x9EF641ED67824990u},   {"C4TEXT", 494, 0x4B155DF0CEA25C16u},
    {"C5TEXT", 164, 0xA97118843ABAA107u},   {"C6TEXT", 92, 0x2FB83CF446F19A7Au},
    {"T1TEXT", 389, 0x5ABEEA28B3879E48u},   {"T2TEXT", 310, 0x7528074C906326A9u},
    {"T3TEXT", 309, 0xB9C6238C9E91990Cu},   {"T4TEXT", 385, 0xA79EB04F741E1D9Au},
    {"T5TEXT", 173, 0x9FDBBBBEA4DCD3B2u},   {"T6TEXT", 353, 0xDED7E59D81E416ADu},
    {"P1TEXT", 433, 0x335C760AEB96E238u},   {"P2TEXT", 193, 0x967E635809CA9891u},
    {"P3TEXT", 328, 0x55A07D25FEE73A3Du},   {"P4TEXT", 460, 0x51418CBAEC3C37BBu},
    {"P5TEXT", 159, 0x2EB00A9B593C4FBBu},   {"P6TEXT", 106, 0x1C2EA3733A7B5460u},
    {"CC_ZOMBIE", 9, 0x1176E4068F5EB7AFu},  {"CC_SHOTGUN", 11, 0x7ACB14D8284C4F44u},
    {"CC_HEAVY", 17, 0x55E8C304A67BDFF6u},  {"CC_IMP", 3, 0x8EAD69DFEF14EE9Au},
    {"CC_DEMON", 5, 0x77839239CC6179DCu},   {"CC_LOST", 9, 0xBFE10EDD048C5994u},
    {"CC_CACO", 9, 0x4FD7E0D074AB32F0u},    {"CC_HELL", 11, 0x7FC5E092557B7E85u},
    {"CC_BARON", 13, 0x4BAE95772AF67CF4u},  {"CC_ARACH", 11, 0x28E86C26EDD939A7u},
    {"CC_PAIN", 14, 0x552C21E69CCA4DADu},   {"CC_REVEN", 8, 0x9DE02D67DEB5454Fu},
    {"CC_MANCU", 8, 0x3A5C840A1E4A4A1Cu},   {"CC_ARCH", 9, 0x838A0668C3DC2B26u},
    {"CC_SPIDER", 21, 0x4844A0A1B156B7D9u}, {"CC_CYBER", 14, 0x40147ED1E1A3483Bu},
    {"CC_HERO", 8, 0x67C8E97F7014D496u},
};

/* The mnemonics that stand for the name of a flat or a picture. */
static const struct {
    char mnemonic[12], name[12];
} backdrops[] = {
    {"BGFLATE1", "FLOOR4_8"}, {"BGFLATE2", "SFLR6_1"},    {"BGFLATE3", "MFLR8_4"},
    {"BGFLATE4", "MFLR8_3"},  {"BGFLAT06", "SLIME16"},    {"BGFLAT11", "RROCK14"},
    {"BGFLAT20", "RROCK07"},  {"BGFLAT30", "RROCK17"},    {"BGFLAT15", "RROCK13"},
    {"BGFLAT31", "RROCK19"},  {"BGCASTCALL", "BOSSBACK"},
};

int32_t strings_length(const strings *self, text_id text) {
    return self->texts[text] ? (int32_t)strlen(self->texts[text]) : originals[text].length;
}

const char *strings_rename(const strings *self, const char *name) {
    const replacement *entry = self->replacements[tp_hash(name, strlen(name)) % REPLACEMENT_CHAINS];
    while (entry && strcmp(entry->original, name) != 0)
        entry = entry->next;
    return entry ? entry->text : name;
}

static bool keep_copy(const char **kept, zone *memory, const char *text, tp_error *error) {
    size_t size = strlen(text) + 1;
    char *copy = zone_reserve(memory, size, TP_TAG_STATIC, error);
    if (copy)
        *kept = memcpy(copy, text, size);
    return copy != nullptr;
}

bool strings_replace(strings *self, zone *memory, const char *original, const char *text,
                     tp_error *error) {
    size_t length = strlen(original);
    uint64_t hash = tp_hash(original, length);
    for (int id = 0; id < TEXT_COUNT; id++)
        if ((size_t)originals[id].length == length && originals[id].hash == hash)
            return keep_copy(&self->texts[id], memory, text, error);
    if (length > LONGEST_NAME)
        return true;
    replacement *entry = zone_allocate(memory, sizeof *entry, TP_TAG_STATIC, nullptr, error);
    if (!entry || !keep_copy(&entry->text, memory, text, error))
        return false;
    memcpy(entry->original, original, length + 1);
    entry->next = self->replacements[hash % REPLACEMENT_CHAINS];
    self->replacements[hash % REPLACEMENT_CHAINS] = entry;
    return true;
}

bool strings_replace_mnemonic(strings *self, zone *memory, const char *mnemonic, const char *text,
                              tp_error *error) {
    for (int id = 0; id < TEXT_COUNT; id++)
        if (strcmp(originals[id].mnemonic, mnemonic) == 0)
            return keep_copy(&self->texts[id], memory, text, error);
    for (size_t i = 0; i < COUNT_OF(backdrops); i++)
        if (strcmp(backdrops[i].mnemonic, mnemonic) == 0)
            return strings_replace(self, memory, backdrops[i].name, text, error);
    return true;
}
