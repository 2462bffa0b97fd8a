#include "level/loader.h"

enum { MAX_FINDINGS_IN_LUMP = 50 };

void *loader_array(loader *self, size_t count, size_t size) {
    return zone_allocate_array(self->memory, count, size, TP_TAG_LEVEL, self->error);
}

PRINTF_LIKE(5, 0)
static void describe(const loader *self, tp_error *text, map_lump which, int32_t record,
                     const char *format, va_list values) {
    error_set_list(text, TP_BAD_INPUT, format, values);
    if (record != TP_NONE)
        error_prefix(text, "%s record %d", map_lump_name(which), record);
    else if (which != MAP_MARKER)
        error_prefix(text, "%s", map_lump_name(which));
    error_prefix(text, "%s: %.8s", self->marker->file, self->marker->name.text);
}

void loader_note(loader *self, const char *kind, map_lump which, int32_t record, const char *format,
                 ...) {
    if (!self->reporter.report || ++self->findings[which] > MAX_FINDINGS_IN_LUMP)
        return;
    tp_error text;
    va_list values;
    va_start(values, format);
    describe(self, &text, which, record, format, values);
    va_end(values);
    bool last = self->findings[which] == MAX_FINDINGS_IN_LUMP;
    report_finding(self->reporter, kind, TP_NONE, "%s%s", text.message,
                   last ? " (this lump's later findings are left out)" : "");
}

void loader_fail(loader *self, map_lump which, int32_t record, const char *format, ...) {
    va_list values;
    va_start(values, format);
    describe(self, self->error, which, record, format, values);
    va_end(values);
}

bool loader_count(loader *self, map_lump which, size_t record_size, int32_t limit, int32_t *count) {
    size_t size = self->lumps[which].size;
    if (size / record_size > (size_t)limit)
        return REFUSE_RECORD(self, which, TP_NONE, "its %zu records pass the limit of %d",
                             size / record_size, limit);
    *count = (int32_t)(size / record_size);
    if (size % record_size != 0)
        loader_note(self, "partial-record", which, *count, "it has %zu of its %zu bytes; ignored",
                    size % record_size, record_size);
    return true;
}
