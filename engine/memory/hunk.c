#include "memory/hunk.h"

#include "base/error.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* The zones that share a name. */
typedef struct family {
    struct family *next;
    zone *zones;
    size_t fixed_size;
    tp_zone_usage past; /* of those that were destroyed */
    char name[];
} family;

struct tp_hunk {
    tp_hunk_def def;
    pthread_mutex_t lock; /* guards what follows, and each zone's list of segments */
    family *families;
    tp_gauge size;
    uint64_t zones_made, allocations;
};

static void *system_allocate(void *, size_t size) {
    return malloc(size);
}

static void system_release(void *, void *memory) {
    free(memory);
}

static void *obtain(const tp_hunk *hunk, size_t size) {
    return hunk->def.allocate(hunk->def.user, size);
}

static void give_back(const tp_hunk *hunk, void *memory) {
    hunk->def.release(hunk->def.user, memory);
}

static family *family_named(tp_hunk *hunk, const char *name) {
    family **link = &hunk->families;
    while (*link && strcmp((*link)->name, name) != 0)
        link = &(*link)->next;
    if (*link)
        return *link;
    size_t name_size = strlen(name) + 1;
    family *added = obtain(hunk, sizeof *added + name_size);
    if (added) {
        *added = (family){.past.name = added->name};
        memcpy(added->name, name, name_size);
    }
    return *link = added;
}

static bool fix_size(tp_hunk *hunk, tp_zone_size wanted, tp_error *error) {
    if (wanted.size < TP_MIN_ZONE_SIZE || wanted.size > TP_MAX_ZONE_SIZE)
        return REFUSE(error, "zone %s: its size must be from %d KiB to %d MiB, not %zu bytes",
                      wanted.name, TP_MIN_ZONE_SIZE >> 10, TP_MAX_ZONE_SIZE >> 20, wanted.size);
    family *named = family_named(hunk, wanted.name);
    if (!named) {
        error_set(error, TP_OUT_OF_MEMORY, "no memory for the hunk");
        return false;
    }
    named->fixed_size = wanted.size;
    return true;
}

tp_hunk *tp_hunk_create(const tp_hunk_def *def, tp_error *error) {
    tp_hunk_def settled = def ? *def : (tp_hunk_def){};
    if (!settled.allocate || !settled.release) {
        settled.allocate = system_allocate;
        settled.release = system_release;
    }
    tp_hunk *hunk = settled.allocate(settled.user, sizeof *hunk);
    if (!hunk) {
        error_set(error, TP_OUT_OF_MEMORY, "no memory for the hunk");
        return nullptr;
    }
    *hunk = (tp_hunk){.def = settled};
    pthread_mutex_init(&hunk->lock, nullptr);
    for (size_t i = 0; i < settled.zone_size_count; i++) {
        if (!fix_size(hunk, settled.zone_sizes[i], error)) {
            tp_hunk_destroy(hunk);
            return nullptr;
        }
    }
    return hunk;
}

void tp_hunk_destroy(tp_hunk *hunk) {
    if (!hunk)
        return;
    while (hunk->families) {
        family *gone = hunk->families;
        hunk->families = gone->next;
        give_back(hunk, gone);
    }
    pthread_mutex_destroy(&hunk->lock);
    give_back(hunk, hunk);
}

zone *hunk_add_zone(tp_hunk *hunk, const char *name, size_t *fixed_size) {
    pthread_mutex_lock(&hunk->lock);
    family *named = family_named(hunk, name);
    zone *self = named ? obtain(hunk, sizeof *self) : nullptr;
    if (self) {
        *self = (zone){.hunk = hunk,
                       .family = named,
                       .next = named->zones,
                       .serial = ++hunk->zones_made,
                       .def = &hunk->def,
                       .usage = {.name = named->name, .created = 1}};
        named->zones = self;
        *fixed_size = named->fixed_size;
    }
    pthread_mutex_unlock(&hunk->lock);
    return self;
}

static void add_gauge(tp_gauge *total, tp_gauge part) {
    total->now += part.now;
    if (part.peak > total->peak)
        total->peak = part.peak;
}

static void add_usage(tp_zone_usage *total, const tp_zone_usage *part) {
    total->created += part->created;
    total->allocations += part->allocations;
    total->purges += part->purges;
    add_gauge(&total->size, part->size);
    add_gauge(&total->used, part->used);
    add_gauge(&total->cache, part->cache);
}

void hunk_remove_zone(zone *self) {
    tp_hunk *hunk = self->hunk;
    pthread_mutex_lock(&hunk->lock);
    family *named = self->family;
    zone **link = &named->zones;
    while (*link != self)
        link = &(*link)->next;
    *link = self->next;
    hunk->size.now -= self->usage.size.now;
    self->usage.size.now = self->usage.used.now = self->usage.cache.now = 0;
    add_usage(&named->past, &self->usage);
    while (self->segments) {
        segment *gone = self->segments;
        self->segments = gone->next;
        give_back(hunk, gone);
    }
    give_back(hunk, self);
    pthread_mutex_unlock(&hunk->lock);
}

segment *hunk_add_segment(zone *self, size_t size) {
    tp_hunk *hunk = self->hunk;
    pthread_mutex_lock(&hunk->lock);
    segment *added = obtain(hunk, sizeof *added + size);
    if (added) {
        *added = (segment){self->segments, size};
        self->segments = added;
        gauge_add(&self->usage.size, size);
        gauge_add(&hunk->size, size);
    }
    pthread_mutex_unlock(&hunk->lock);
    return added;
}

const char *hunk_zone_at(tp_hunk *hunk, const void *address) {
    const char *name = nullptr;
    pthread_mutex_lock(&hunk->lock);
    for (const family *named = hunk->families; named; named = named->next)
        for (const zone *member = named->zones; member; member = member->next)
            if (zone_segment_of(member, address))
                name = named->name;
    pthread_mutex_unlock(&hunk->lock);
    return name;
}

bool hunk_fails_now(tp_hunk *hunk) {
    pthread_mutex_lock(&hunk->lock);
    bool fails = ++hunk->allocations == hunk->def.failing_allocation;
    pthread_mutex_unlock(&hunk->lock);
    return fails;
}

bool tp_hunk_check(const tp_hunk *hunk, tp_error *error) {
    for (const family *named = hunk->families; named; named = named->next)
        for (const zone *member = named->zones; member; member = member->next)
            if (!zone_check(member, error))
                return false;
    return true;
}

tp_gauge tp_hunk_list(tp_hunk *hunk, void (*visit)(void *user, const tp_zone_usage *usage),
                      void *user) {
    for (const family *named = hunk->families; named && visit; named = named->next) {
        tp_zone_usage total = named->past;
        for (const zone *member = named->zones; member; member = member->next)
            add_usage(&total, &member->usage);
        visit(user, &total);
    }
    return hunk->size;
}
