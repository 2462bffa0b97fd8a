/* What the fuzz targets share. */
#ifndef FUZZ_SUPPORT_FUZZ_H
#define FUZZ_SUPPORT_FUZZ_H

#include "memory/zone.h"
#include "ticproof/content.h"

/* The entry points that libFuzzer, AFL++ and the replayer call. */
TP_API int LLVMFuzzerInitialize(int *argc, char ***argv);
TP_API int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Each target defines this. The hunk is new, and must be empty again afterwards. */
void fuzz_one(tp_hunk *hunk, tp_bytes input);

/* Now and then an input is run a second time, with one allocation failing. Is this such a run? */
bool fuzz_starving(void);

/* A target may define this too. It runs once, before the engine starts to watch coverage. */
void fuzz_prepare(void);

[[noreturn]] void fuzz_fail(const char *file, int line, const char *what);
#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #condition))

/* Passes `succeeded` on, once it has checked that a failure says why, and blames the input
 * or the allocation that was made to fail. */
bool accepted(bool succeeded, const tp_error *error);

/* Makes the engine word its findings, and drops them. */
tp_reporter fuzz_reporter(void);

zone *open_zone(tp_hunk *hunk);
void close_zone(zone *memory); /* checks its heap first */

/* Reads every byte, so that the sanitizers see whether it may. */
void touch(const void *data, size_t size);

/* The path of a file that lies beside the program. It lasts until the next call. */
const char *beside_program(const char *name);

#endif
