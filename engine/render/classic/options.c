#include "render/classic/options.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_BLUR = 1000 };

static bool refuse(const tp_refresh_imports *imports, tp_host *host, const char *name,
                   const char *expected) {
    char message[200];
    snprintf(message, sizeof message, "the option %s must be %s, not \"%.40s\"", name, expected,
             imports->option(host, name));
    imports->fail(host, TP_BAD_INPUT, message);
    return false;
}

/* The index of the text among four words, or TP_NONE. No text stands for the first. */
static int32_t choice(const char *text, const char words[4][8]) {
    for (int32_t i = 0; i < 4; i++)
        if (!text || strcmp(text, words[i]) == 0)
            return i;
    return TP_NONE;
}

bool options_read(options *out, const tp_refresh_imports *imports, tp_host *host) {
    static const char levels[4][8] = {"auto", "off", "avx2", "avx512"};
    static const char shares[4][8] = {"off", "25", "50", "75"};
    int32_t level = choice(imports->option(host, "vectors"), levels);
    int32_t share = choice(imports->option(host, "translucency"), shares);
    const char *blur = imports->option(host, "blur");
    if (level == TP_NONE)
        return refuse(imports, host, "vectors", "auto, off, avx2 or avx512");
    if (share == TP_NONE)
        return refuse(imports, host, "translucency", "off, 25, 50 or 75");
    *out = (options){level ? (vector_level)(level - 1) : VECTORS_AVX512, 25 * share, TP_NONE};
    if (!blur || strcmp(blur, "off") == 0)
        return true;
    char *end;
    long pixels = strtol(blur, &end, 10);
    if (end == blur || *end || pixels < 0 || pixels > MAX_BLUR)
        return refuse(imports, host, "blur", "off or a number of pixels from 0 to 1000");
    out->blur = (int32_t)pixels;
    return true;
}
