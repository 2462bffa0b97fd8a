/* Makes a Doom engine print ticproof's portable trace, which docs/trace.md defines.
 *
 * Copy this file into the engine. It is C99 and C++, and needs only xxhash.h (0.8 or later) on the
 * include path: nothing is linked. After each tic:
 *
 *     tpt_begin(&trace, tic, "MAP01", random_index);
 *     ...in a level, tpt_put_player, _thing, _level, _sector and _line, in that order...
 *     if (tpt_wants_frame(&trace))
 *         tpt_put_frame(&trace, pixels, palette);
 *     if (!tpt_end(&trace))
 *         exit(0);
 */
#ifndef TICPROOF_TRACE_H
#define TICPROOF_TRACE_H

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* clang-format off */
#define TPT_PLAYER_FIELDS(F) \
    F(life) F(viewz) F(viewheight) F(deltaviewheight) F(bob) F(health) F(armor) F(armortype) \
    F(invulnerability) F(berserk) F(invisibility) F(radsuit) F(map) F(goggles) F(keys) F(weapons) \
    F(ready) F(pending) F(bullets) F(shells) F(cells) F(rockets) F(backpack) F(refire) F(kills) \
    F(items) F(secrets) F(frags0) F(frags1) F(frags2) F(frags3) F(damagecount) F(bonuscount) \
    F(extralight) F(fixedcolormap) F(gunstate) F(guntics) F(gunx) F(guny) F(flashstate) F(flashtics)
#define TPT_THING_FIELDS(F) \
    F(type) F(state) F(tics) F(x) F(y) F(z) F(angle) F(momx) F(momy) F(momz) F(floorz) F(ceilingz) \
    F(radius) F(height) F(flags) F(health) F(movedir) F(movecount) F(reactiontime) F(threshold)
#define TPT_LEVEL_FIELDS(F) F(time) F(kills) F(items) F(secrets)
#define TPT_SECTOR_FIELDS(F) F(floor) F(ceiling) F(light) F(special)

#define TPT_MEMBER(name) int32_t name;
typedef struct tpt_player { TPT_PLAYER_FIELDS(TPT_MEMBER) } tpt_player;
typedef struct tpt_thing { TPT_THING_FIELDS(TPT_MEMBER) } tpt_thing;
typedef struct tpt_level { TPT_LEVEL_FIELDS(TPT_MEMBER) } tpt_level;
typedef struct tpt_sector { TPT_SECTOR_FIELDS(TPT_MEMBER) } tpt_sector;
/* clang-format on */

enum { TPT_PLAYERS, TPT_THINGS, TPT_WORLD, TPT_PARTS, TPT_FRAME_BYTES = 320 * 200 };

/* Keep one as a static or a local variable: malloc does not align it well enough. */
typedef struct tpt_trace {
    XXH3_state_t parts[TPT_PARTS];
    FILE *out;
    int32_t tics, frames, dump, draws; /* the options of those names; 0 if not given */
    int32_t tic, random_index, thing_count, palette;
    char phase[16];
    int in_level, has_frame;
    uint64_t frame_hash;
} tpt_trace;

/* Nothing else may write to `out`, so send the engine's own messages to standard error. */
static inline void tpt_open(tpt_trace *trace, FILE *out) {
    memset(trace, 0, sizeof *trace);
    trace->out = out;
}

/* Takes --tics, --frames, --dump and --draws. Returns 0 for an option that is the engine's. */
static inline int tpt_option(tpt_trace *trace, const char *name, const char *value) {
    int32_t *setting = strcmp(name, "--tics") == 0     ? &trace->tics
                       : strcmp(name, "--frames") == 0 ? &trace->frames
                       : strcmp(name, "--dump") == 0   ? &trace->dump
                       : strcmp(name, "--draws") == 0  ? &trace->draws
                                                       : NULL;
    if (!setting || !value)
        return 0;
    *setting = (int32_t)strtol(value, NULL, 10);
    return 1;
}

/* Call it from the gameplay random function, with the index that the value has in the table. */
static inline void tpt_put_draw(tpt_trace *trace, int index, int value, const char *caller) {
    if (trace->draws == trace->tic + 1)
        fprintf(trace->out, "%d %d %s\n", index, value, caller);
}

/* Call it after `tic` tics, from 1. `phase` is like "E1M4" or "MAP07", or "inter" or "finale". */
static inline void tpt_begin(tpt_trace *trace, int32_t tic, const char *phase, int random_index) {
    trace->tic = tic;
    trace->random_index = random_index;
    trace->thing_count = trace->in_level = trace->has_frame = 0;
    snprintf(trace->phase, sizeof trace->phase, "%s", phase);
    for (int part = 0; part < TPT_PARTS; part++)
        XXH3_64bits_reset(&trace->parts[part]);
    if (tic == trace->dump || tic == trace->draws)
        fprintf(trace->out, "%d %s %d\n", (int)tic, phase, random_index);
}

static inline void tpt_record(tpt_trace *trace, int part, const char *kind, int32_t index,
                              const char *const *names, const int32_t *values, size_t count) {
    unsigned char bytes[sizeof(tpt_player)];
    for (size_t i = 0; i < 4 * count; i++)
        bytes[i] = (unsigned char)((uint32_t)values[i / 4] >> 8 * (i % 4));
    XXH3_64bits_update(&trace->parts[part], bytes, 4 * count);
    trace->in_level = 1;
    if (trace->tic != trace->dump)
        return;
    fprintf(trace->out, "%s %d", kind, (int)index);
    for (size_t i = 0; i < count; i++)
        fprintf(trace->out, " %s=%d", names[i], (int)values[i]);
    fputc('\n', trace->out);
}

#define TPT_NAME(name) #name,
#define TPT_VALUE(name) fields->name,
#define TPT_RECORD(part, kind, index, FIELDS)              \
    static const char *const names[] = {FIELDS(TPT_NAME)}; \
    const int32_t values[] = {FIELDS(TPT_VALUE)};          \
    tpt_record(trace, part, kind, index, names, values, sizeof values / sizeof *values)

/* Each player in the game, in order. They count from 0. */
static inline void tpt_put_player(tpt_trace *trace, int32_t number, const tpt_player *fields) {
    TPT_RECORD(TPT_PLAYERS, "player", number, TPT_PLAYER_FIELDS);
}

/* Each thing that is not removed, in the order in which they think. */
static inline void tpt_put_thing(tpt_trace *trace, const tpt_thing *fields) {
    TPT_RECORD(TPT_THINGS, "thing", trace->thing_count++, TPT_THING_FIELDS);
}

static inline void tpt_put_level(tpt_trace *trace, const tpt_level *fields) {
    TPT_RECORD(TPT_WORLD, "level", 0, TPT_LEVEL_FIELDS);
}

/* Every sector, in order. */
static inline void tpt_put_sector(tpt_trace *trace, int32_t number, const tpt_sector *fields) {
    TPT_RECORD(TPT_WORLD, "sector", number, TPT_SECTOR_FIELDS);
}

/* Every line, in order. Those without a special are left out here. */
static inline void tpt_put_line(tpt_trace *trace, int32_t number, int32_t special) {
    static const char *const names[] = {"index", "special"};
    const int32_t values[] = {number, special};
    if (special != 0)
        tpt_record(trace, TPT_WORLD, "line", number, names, values, 2);
}

static inline int tpt_wants_frame(const tpt_trace *trace) {
    return trace->frames > 0 && trace->tic % trace->frames == 0;
}

/* 320x200 palette indices, row by row. An engine that cannot draw the frame just leaves it out. */
static inline void tpt_put_frame(tpt_trace *trace, const void *pixels, int palette) {
    trace->has_frame = 1;
    trace->frame_hash = XXH3_64bits(pixels, TPT_FRAME_BYTES);
    trace->palette = trace->in_level ? palette : 0;
}

static inline void tpt_print_line(const tpt_trace *trace) {
    fprintf(trace->out, "%d %s %d", (int)trace->tic, trace->phase, (int)trace->random_index);
    for (int part = 0; part < TPT_PARTS; part++) {
        unsigned long long hash = XXH3_64bits_digest(&trace->parts[part]);
        if (trace->in_level)
            fprintf(trace->out, " %016llx", hash);
        else
            fputs(" -", trace->out);
    }
    if (tpt_wants_frame(trace) && trace->has_frame)
        fprintf(trace->out, " %016llx %d", (unsigned long long)trace->frame_hash,
                (int)trace->palette);
    else if (tpt_wants_frame(trace))
        fputs(" - -", trace->out);
    fputc('\n', trace->out);
}

/* Returns 0 once the engine should exit: all that was asked for is printed, or nobody reads it.
 * Each line is flushed, so that a crash loses none. */
static inline int tpt_end(tpt_trace *trace) {
    int32_t one_tic = trace->dump ? trace->dump : trace->draws;
    if (!one_tic)
        tpt_print_line(trace);
    return fflush(trace->out) == 0 && trace->tic != (one_tic ? one_tic : trace->tics);
}

#endif
