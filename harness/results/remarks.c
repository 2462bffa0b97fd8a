#include "results/remarks.h"

#include "io/allocate.h"
#include "io/text.h"

#include <stdlib.h>

void remark(remarks *list, const char *format, ...) {
    char *text;
    size_t size;
    FILE *out = must_open_memory(&text, &size);
    va_list values;
    va_start(values, format);
    vfprintf(out, format, values);
    va_end(values);
    fclose(out);
    APPEND(list->items, list->count, text);
}

void remarks_print(const remarks *list, FILE *out, const char *prefix) {
    for (size_t i = 0; i < list->count; i++) {
        fputs(prefix, out);
        print_escaped(out, list->items[i]);
        fputc('\n', out);
    }
}

void remarks_print_json(const remarks *list, FILE *out, const char *key) {
    fprintf(out, "\"%s\": [", key);
    for (size_t i = 0; i < list->count; i++) {
        fputs(i ? ",\n  " : "", out);
        print_json_string(out, list->items[i]);
    }
    fputc(']', out);
}

void remarks_free(remarks *list) {
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i]);
    free(list->items);
    *list = (remarks){};
}
