#ifndef HARNESS_EXIT_STATUS_H
#define HARNESS_EXIT_STATUS_H

typedef enum exit_status {
    EXIT_OK,
    EXIT_DIFFERENT, /* a difference, a failed expectation, or nothing found */
    EXIT_BAD_INPUT, /* or wrong usage */
    EXIT_FAULT,
    EXIT_SKIPPED = 77, /* only for the suite runner */
} exit_status;

#endif
