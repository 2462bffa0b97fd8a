#include "wad/name_index.h"

typedef struct name_slot {
    lump_name name;
    int32_t number_plus_one; /* 0 while the slot is empty */
} name_slot;

bool name_index_create(name_index *index, zone *memory, size_t capacity, tp_error *error) {
    size_t slot_count = 4;
    while (slot_count < capacity + capacity / 2 + 1)
        slot_count *= 2;
    index->mask = (uint32_t)(slot_count - 1);
    index->slots = zone_allocate_array(memory, slot_count, sizeof(name_slot), TP_TAG_STATIC, error);
    return index->slots != nullptr;
}

void name_index_destroy(name_index *index, zone *memory) {
    if (index->slots)
        zone_free(memory, index->slots);
    index->slots = nullptr;
}

static name_slot *slot_for(const name_index *index, lump_name name) {
    uint64_t key;
    memcpy(&key, name.text, sizeof key);
    key = (key ^ key >> 29) * 0x9E3779B97F4A7C15u;
    for (uint32_t at = (uint32_t)(key >> 40);; at++) {
        name_slot *slot = &index->slots[at & index->mask];
        if (slot->number_plus_one == 0 || name_equal(slot->name, name))
            return slot;
    }
}

void name_index_set(name_index *index, lump_name name, int32_t number) {
    *slot_for(index, name) = (name_slot){name, number + 1};
}

int32_t name_index_find(const name_index *index, lump_name name) {
    return slot_for(index, name)->number_plus_one - 1;
}
