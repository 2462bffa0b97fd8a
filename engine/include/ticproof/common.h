/* Types that every part of the API uses. */
#ifndef TICPROOF_COMMON_H
#define TICPROOF_COMMON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define TP_API __attribute__((visibility("default")))

enum { TP_TICS_PER_SECOND = 35, TP_MAX_PLAYERS = 4, TP_NONE = -1 };

typedef int32_t tp_fixed;  /* 16.16 */
typedef uint32_t tp_angle; /* a full turn is 2^32; 0 is east, and angles grow anticlockwise */

typedef struct tp_bytes {
    const uint8_t *data;
    size_t size;
} tp_bytes;

/* The engine opens no files. The caller keeps both members alive while the engine uses them. */
typedef struct tp_file {
    const char *name;
    tp_bytes bytes;
} tp_file;

typedef enum tp_status {
    TP_OK,
    TP_BAD_INPUT,     /* a file, an option or a module is at fault */
    TP_OUT_OF_MEMORY, /* a zone or the system ran out */
    TP_INTERNAL_FAULT,
} tp_status;

/* Filled in by any call that returns false or NULL. The message may quote bytes of the input. */
typedef struct tp_error {
    tp_status status;
    char message[400];
} tp_error;

/* Something odd that did not stop the work. The strings last only as long as the call. */
typedef struct tp_finding {
    const char *kind; /* a stable name such as "spechit-overflow" */
    int32_t tic;      /* TP_NONE if it does not belong to a moment of play */
    const char *message;
} tp_finding;

/* A zeroed reporter drops its findings. */
typedef struct tp_reporter {
    void (*report)(void *user, const tp_finding *finding);
    void *user;
} tp_reporter;

/* XXH3-64, with the widest vector instructions that the CPU has. */
TP_API uint64_t tp_hash(const void *data, size_t size);

#endif
