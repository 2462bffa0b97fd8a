#include "base/error.h"

#include <stdio.h>

void error_set_list(tp_error *error, tp_status status, const char *format, va_list values) {
    error->status = status;
    vsnprintf(error->message, sizeof error->message, format, values);
}

void error_set(tp_error *error, tp_status status, const char *format, ...) {
    va_list values;
    va_start(values, format);
    error_set_list(error, status, format, values);
    va_end(values);
}

void error_prefix(tp_error *error, const char *format, ...) {
    tp_error cause = *error, context;
    va_list values;
    va_start(values, format);
    error_set_list(&context, cause.status, format, values);
    va_end(values);
    error_set(error, cause.status, "%s: %s", context.message, cause.message);
}

void report_finding_list(tp_reporter reporter, const char *kind, int32_t tic, const char *format,
                         va_list values) {
    if (!reporter.report)
        return;
    tp_error text;
    error_set_list(&text, TP_OK, format, values);
    reporter.report(reporter.user, &(tp_finding){kind, tic, text.message});
}

void report_finding(tp_reporter reporter, const char *kind, int32_t tic, const char *format, ...) {
    va_list values;
    va_start(values, format);
    report_finding_list(reporter, kind, tic, format, values);
    va_end(values);
}
