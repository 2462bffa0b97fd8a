/* The module's options. */
#ifndef CLASSIC_OPTIONS_H
#define CLASSIC_OPTIONS_H

#include "render/classic/kernels.h"
#include "ticproof/refresh.h"

typedef struct options {
    vector_level vectors;
    int32_t translucency; /* the percentage of what is behind that shows; 0 for none */
    int32_t blur;         /* in pixels per texel, or TP_NONE */
} options;

/* Returns false after telling the host what is wrong. */
bool options_read(options *out, const tp_refresh_imports *imports, tp_host *host);

#endif
