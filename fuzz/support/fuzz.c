#include "support/fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Making a zone can fail like an allocation, but is not counted as one. */
enum { STARVING_ODDS = 16, ZONES = 4 };

static const char *program = "";
static bool starving;

[[gnu::weak]] void fuzz_prepare(void) {
}

int LLVMFuzzerInitialize(int *, char ***argv) {
    program = (*argv)[0];
    fuzz_prepare();
    return 0;
}

static void count_allocation(void *count, const void *, size_t size) {
    *(uint64_t *)count += size > 0;
}

static void run(tp_hunk_def def, tp_bytes input) {
    tp_error error;
    tp_hunk *hunk = tp_hunk_create(&def, &error);
    REQUIRE(hunk);
    starving = def.failing_allocation != 0;
    fuzz_one(hunk, input);
    REQUIRE(tp_hunk_list(hunk, nullptr, nullptr).now == 0);
    tp_hunk_destroy(hunk);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    tp_bytes input = {data, size};
    uint64_t allocations = 0, lot = tp_hash(data, size);
    run((tp_hunk_def){.observe = count_allocation, .user = &allocations}, input);
    if (allocations > 0 && lot % STARVING_ODDS == 0)
        run((tp_hunk_def){.failing_allocation = 1 + lot / STARVING_ODDS % (allocations + ZONES)},
            input);
    return 0;
}

bool fuzz_starving(void) {
    return starving;
}

void fuzz_fail(const char *file, int line, const char *what) {
    fprintf(stderr, "%s:%d: failed: %s\n", file, line, what);
    abort();
}

bool accepted(bool succeeded, const tp_error *error) {
    if (succeeded)
        return true;
    bool excused = error->status == TP_BAD_INPUT || (starving && error->status == TP_OUT_OF_MEMORY);
    if (!excused || error->message[0] == '\0')
        fuzz_fail(__FILE__, __LINE__, error->message);
    return false;
}

static void drop_finding(void *, const tp_finding *finding) {
    REQUIRE(strlen(finding->kind) > 0 && strlen(finding->message) > 0);
}

tp_reporter fuzz_reporter(void) {
    return (tp_reporter){drop_finding, nullptr};
}

zone *open_zone(tp_hunk *hunk) {
    tp_error error;
    zone *memory = zone_create(hunk, "fuzz", 0, &error);
    if (!memory && starving) /* only one allocation fails */
        memory = zone_create(hunk, "fuzz", 0, &error);
    REQUIRE(memory);
    return memory;
}

void close_zone(zone *memory) {
    tp_error error;
    if (!zone_check(memory, &error))
        fuzz_fail(__FILE__, __LINE__, error.message);
    zone_destroy(memory);
}

void touch(const void *data, size_t size) {
    static uint8_t sink[4096];
    /* Through a pointer, so that the copy is neither left out nor made inline. */
    static void *(*const volatile copy)(void *, const void *, size_t) = memcpy;
    for (size_t at = 0; at < size; at += sizeof sink)
        copy(sink, (const uint8_t *)data + at, size - at < sizeof sink ? size - at : sizeof sink);
}

const char *beside_program(const char *name) {
    static char path[4096];
    const char *slash = strrchr(program, '/');
    snprintf(path, sizeof path, "%.*s/%s", slash ? (int)(slash - program) : 1,
             slash ? program : ".", name);
    return path;
}
