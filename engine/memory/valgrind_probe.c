/* Run under Valgrind, which must object to each wrong access and to nothing else. */
#include "memory/zone.h"

#include <stdio.h>
#include <stdlib.h>
#include <valgrind/valgrind.h>

enum { SIZE = 13 };

static void expect_errors(unsigned total, const char *after) {
    if (VALGRIND_COUNT_ERRORS != total) {
        fprintf(stderr, "expected %u errors after %s\n", total, after);
        exit(1);
    }
}

int main(void) {
    tp_error error;
    tp_hunk *hunk = tp_hunk_create(&(tp_hunk_def){.stress = true}, &error);
    zone *memory = zone_create(hunk, "probe", 0, &error);
    volatile char *contents = zone_allocate(memory, SIZE, TP_TAG_LEVEL, nullptr, &error);
    contents[0] = contents[SIZE - 1];
    expect_errors(0, "sound use");
    contents[0] = contents[SIZE];
    expect_errors(1, "a read past the end");
    contents[0] = contents[-1];
    expect_errors(2, "a read before the start");

    void *owner;
    volatile char *cached = zone_allocate(memory, 4 * SIZE, TP_TAG_CACHE, &owner, &error);
    zone_reserve(memory, 1, TP_TAG_LEVEL, &error);
    contents[0] = cached[1];
    expect_errors(3, "a read of a purged block");
    zone_free_tags(memory, TP_TAG_LEVEL, TP_TAG_LEVEL);
    contents[0] = 0;
    expect_errors(4, "a write to a freed block");

    bool sound = zone_check(memory, &error);
    zone_destroy(memory);
    tp_hunk_destroy(hunk);
    expect_errors(4, "the heap check and the end");
    return !sound;
}
