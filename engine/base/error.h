/* Filling in errors and findings. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "ticproof/common.h"

#include <stdarg.h>

#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))

void error_set(tp_error *error, tp_status status, const char *format, ...) PRINTF_LIKE(3, 4);
void error_set_list(tp_error *error, tp_status status, const char *format, va_list values)
    PRINTF_LIKE(3, 0);

/* Puts "<context>: " in front of the message. */
void error_prefix(tp_error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* For `return REFUSE(error, ...)`; a macro, so that analysers see the false. */
#define REFUSE(error, ...) (error_set(error, TP_BAD_INPUT, __VA_ARGS__), false)

void report_finding(tp_reporter reporter, const char *kind, int32_t tic, const char *format, ...)
    PRINTF_LIKE(4, 5);
void report_finding_list(tp_reporter reporter, const char *kind, int32_t tic, const char *format,
                         va_list values) PRINTF_LIKE(4, 0);

#endif
