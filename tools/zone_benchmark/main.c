/* Times a zone beside the C library's malloc, on the same lists of allocations and frees. */
#include "base/fixed.h"
#include "base/seeded.h"
#include "memory/zone.h"
#include "ticproof/ticproof.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MOST_STEPS = 1 << 22, STEPS_IN_ROUND = 2000000, ROUNDS = 5, DRAWN_EVERY = 10 };

/* Gives a slot a block of that size, or with size 0 frees its block. */
typedef struct step {
    uint32_t slot, size;
} step;

static step steps[MOST_STEPS];
static size_t step_count;
static void *slots[MOST_STEPS];
static uint32_t slot_count;
static tp_error error;

static void require(bool good) {
    if (!good) {
        fprintf(stderr, "zone_benchmark: %s\n", error.message);
        exit(2);
    }
}

static void add_step(uint32_t slot, void *block, size_t size) {
    if (step_count == MOST_STEPS)
        abort();
    steps[step_count++] = (step){slot, (uint32_t)size};
    slots[slot] = size ? block : nullptr;
}

static void free_the_rest(void) {
    for (uint32_t slot = 0; slot < slot_count; slot++)
        if (slots[slot])
            add_step(slot, nullptr, 0);
}

static void record(void *, const void *block, size_t size) {
    uint32_t slot = size ? slot_count++ : slot_count - 1;
    while (size == 0 && slots[slot] != block)
        slot--;
    add_step(slot, (void *)block, size);
}

static tp_file read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    long size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    uint8_t *data = size > 0 ? malloc((size_t)size) : nullptr;
    snprintf(error.message, sizeof error.message, "cannot read %s", path);
    require(data && fseek(file, 0, SEEK_SET) == 0 && fread(data, (size_t)size, 1, file) == 1);
    fclose(file);
    return (tp_file){path, {data, (size_t)size}};
}

static void record_demo(tp_hunk *hunk, const tp_content *content, tp_renderer *renderer,
                        tp_file file) {
    tp_demo demo;
    require(tp_demo_parse(&demo, file, (tp_reporter){}, &error));
    tp_game_def def = {.hunk = hunk, .content = content, .settings = demo.settings};
    tp_game *game = tp_game_create(&def, &error);
    require(game);
    for (int32_t tic = 0; tic < demo.tic_count; tic++) {
        tp_command commands[TP_MAX_PLAYERS];
        tp_frame frame;
        tp_demo_commands(&demo, tic, commands);
        require(tp_game_step(game, commands, &error));
        require(tic % DRAWN_EVERY != 0 || tp_renderer_draw(renderer, game, &frame, &error));
    }
    tp_game_destroy(game);
}

static void record_engine(const char *iwad, const char *module) {
    tp_hunk *hunk = tp_hunk_create(&(tp_hunk_def){.observe = record}, &error);
    require(hunk);
    tp_content_def def = {.hunk = hunk, .iwad = read_file(iwad)};
    tp_content *content = tp_content_load(&def, &error);
    require(content);
    tp_renderer *renderer =
        tp_renderer_create(&(tp_renderer_def){.hunk = hunk, .module = module}, &error);
    require(renderer);
    static const char *const names[] = {"DEMO1", "DEMO2", "DEMO3", "DEMO4"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        tp_file demo = {.name = names[i]};
        if (tp_content_find_lump(content, demo.name, &demo.bytes))
            record_demo(hunk, content, renderer, demo);
    }
    tp_renderer_destroy(renderer);
    tp_content_destroy(content);
    tp_hunk_destroy(hunk);
    free((void *)def.iwad.bytes.data);
}

/* Replaces blocks at random, with sizes spread evenly over the powers of two up to 4 KiB. */
static void record_churn(uint32_t live) {
    uint64_t seed = 1;
    slot_count = live;
    while (step_count < STEPS_IN_ROUND) {
        uint32_t slot = (uint32_t)seeded_between(&seed, 0, (int32_t)live - 1);
        if (slots[slot])
            add_step(slot, nullptr, 0);
        int32_t size = 8 << seeded_between(&seed, 0, 8);
        add_step(slot, slots, (size_t)seeded_between(&seed, size, 2 * size));
    }
}

/* With no zone, it uses malloc. */
static void run_steps(zone *memory) {
    for (const step *next = steps; next < steps + step_count; next++) {
        void **slot = &slots[next->slot];
        if (next->size == 0) {
            memory ? zone_free(memory, *slot) : free(*slot);
            *slot = nullptr;
        } else {
            *slot = memory ? zone_reserve(memory, next->size, TP_TAG_LEVEL, &error)
                           : malloc(next->size);
            require(*slot);
            *(volatile char *)*slot = 1;
        }
    }
}

static double nanoseconds_a_step(zone *memory) {
    size_t repeats = 1 + STEPS_IN_ROUND / 2 / step_count;
    clock_t start = clock();
    for (size_t i = 0; i < repeats; i++)
        run_steps(memory);
    return 1e9 * (double)(clock() - start) / CLOCKS_PER_SEC / (double)(repeats * step_count);
}

/* Prints the best of several alternating rounds, and forgets the steps. */
static void compare(const char *pattern) {
    free_the_rest();
    tp_hunk *hunk = tp_hunk_create(&(tp_hunk_def){}, &error);
    zone *memory = hunk ? zone_create(hunk, "benchmark", 0, &error) : nullptr;
    require(memory);
    double best[2] = {};
    for (int round = 0; round < 2 * ROUNDS; round++) {
        double time = nanoseconds_a_step(round % 2 ? nullptr : memory);
        if (round < 2 || time < best[round % 2])
            best[round % 2] = time;
    }
    printf("%-28s %9zu %8.1f %10.1f %7.2f\n", pattern, step_count, best[0], best[1],
           best[1] / best[0]);
    zone_destroy(memory);
    tp_hunk_destroy(hunk);
    step_count = slot_count = 0;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: zone_benchmark IWAD RENDERER_MODULE\n", stderr);
        return 2;
    }
    record_engine(argv[1], argv[2]);
    printf("%-28s %9s %8s %10s %7s\n", "pattern", "steps", "zone ns", "malloc ns", "ratio");
    compare("the IWAD's demos, drawn");
    for (uint32_t live = 100; live <= 100000; live *= 10) {
        char pattern[40];
        snprintf(pattern, sizeof pattern, "churn among %u blocks", live);
        record_churn(live);
        compare(pattern);
    }
    return 0;
}
