#include "render/options.h"

#include "base/error.h"

#include <stdlib.h>
#include <string.h>

int32_t option_choice(const tp_refresh_imports *engine, tp_host *host, const char *name,
                      const char *choices) {
    const char *value = engine->option(host, name);
    if (!value)
        return 0;
    const char *next = choices;
    for (int32_t place = 0; *next; place++) {
        size_t length = strcspn(next, "|");
        if (strlen(value) == length && memcmp(next, value, length) == 0)
            return place;
        next += length + (next[length] == '|');
    }
    tp_error error;
    error_set(&error, TP_BAD_INPUT, "%s must be %s, not \"%s\"", name, choices, value);
    engine->fail(host, error.status, error.message);
    return 0;
}

int32_t option_number(const tp_refresh_imports *engine, tp_host *host, const char *name,
                      int32_t highest, int32_t usual) {
    const char *value = engine->option(host, name);
    if (!value)
        return usual;
    char *end;
    long number = strtol(value, &end, 10);
    if (end != value && *end == '\0' && number >= 0 && number <= highest)
        return (int32_t)number;
    tp_error error;
    error_set(&error, TP_BAD_INPUT, "%s must be a number from 0 to %d, not \"%s\"", name, highest,
              value);
    engine->fail(host, error.status, error.message);
    return usual;
}
