#include "wad/testing/bench.h"

#include <stdio.h>

static void keep_finding(void *user, const tp_finding *finding) {
    bench *self = user;
    if (strcmp(finding->kind, "missing-switch") == 0) /* the sample has none */
        return;
    size_t used = strlen(self->findings);
    snprintf(self->findings + used, sizeof self->findings - used, "%s: %s\n", finding->kind,
             finding->message);
    self->finding_count++;
}

static void open_bench(bench *self) {
    *self = (bench){.reporter = {keep_finding, self}};
    self->hunk = tp_hunk_create(&(tp_hunk_def){.stress = true}, &self->error);
    self->memory = zone_create(self->hunk, "test", 0, &self->error);
}

static void close_bench(bench *self) {
    assert_true(zone_check(self->memory, &self->error));
    zone_destroy(self->memory);
    tp_content_destroy(self->content);
    assert_int_equal(tp_hunk_list(self->hunk, nullptr, nullptr).now, 0);
    tp_hunk_destroy(self->hunk);
    draft_free(&self->iwad);
    for (size_t i = 0; i < COUNT_OF(self->pwads); i++)
        draft_free(&self->pwads[i]);
}

int bench_set_up(void **state) {
    open_bench(*state = test_malloc(sizeof(bench)));
    return 0;
}

int bench_tear_down(void **state) {
    close_bench(*state);
    test_free(*state);
    return 0;
}

void bench_reset(bench *self) {
    close_bench(self);
    open_bench(self);
}

tp_content_def bench_def(bench *self) {
    tp_content_def def = {.hunk = self->hunk,
                          .iwad = {"base.wad", draft_file(&self->iwad, "IWAD")},
                          .pwads = self->files,
                          .reporter = self->reporter};
    for (size_t i = 0; i < COUNT_OF(self->pwads); i++)
        if (self->pwads[i].count > 0)
            self->files[def.pwad_count++] =
                (tp_file){i ? "two.wad" : "one.wad", draft_file(&self->pwads[i], "PWAD")};
    return def;
}

bool bench_load(bench *self, tp_content_def def) {
    tp_content_destroy(self->content);
    self->content = tp_content_load(&def, &self->error);
    return self->content != nullptr;
}

void expect_text(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("expected \"%s\" in \"%s\"", part, text);
}

void expect_refusal(bench *self, bool succeeded, const char *part) {
    if (succeeded)
        fail_msg("expected a refusal with \"%s\"", part);
    expect_text(self->error.message, part);
    assert_int_equal(self->error.status, TP_BAD_INPUT);
    self->error = (tp_error){};
}

void expect_finding(bench *self, const char *part) {
    expect_text(self->findings, part);
    if (self->finding_count != 1)
        fail_msg("expected one finding, not:\n%s", self->findings);
    self->findings[0] = '\0';
    self->finding_count = 0;
}
