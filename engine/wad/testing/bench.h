/* The fixture of the loaders' tests. */
#ifndef WAD_TESTING_BENCH_H
#define WAD_TESTING_BENCH_H

#include "base/unit_test.h"
#include "memory/zone.h"
#include "ticproof/content.h"
#include "wad/testing/sample.h"

typedef struct bench {
    tp_hunk *hunk; /* under stress */
    zone *memory;
    draft iwad, pwads[2];
    tp_file files[2];
    tp_content *content;
    tp_reporter reporter;
    char findings[1 << 15]; /* a line for each: "kind: message" */
    int finding_count;
    tp_error error;
} bench;

int bench_set_up(void **state);
int bench_tear_down(void **state);
#define BENCH_TEST(test) cmocka_unit_test_setup_teardown(test, bench_set_up, bench_tear_down)

/* Back to how it was set up. */
void bench_reset(bench *self);

/* The drafts as base.wad, one.wad and two.wad, without the PWADs that are empty. */
tp_content_def bench_def(bench *self);

/* Replaces `content`. */
bool bench_load(bench *self, tp_content_def def);

void expect_text(const char *text, const char *part);

/* That there was a refusal, or exactly one finding, with these words in it. Both forget it. */
void expect_refusal(bench *self, bool succeeded, const char *part);
void expect_finding(bench *self, const char *part);

#endif
