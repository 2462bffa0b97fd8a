/* Loading a renderer's shared module. */
#ifndef REFRESH_MODULE_H
#define REFRESH_MODULE_H

#include "ticproof/refresh.h"

typedef struct module {
    void *library;
    const tp_refresh_exports *calls;
} module;

/* Close it after a failure too. */
bool module_open(module *self, const char *path, const tp_refresh_imports *imports,
                 tp_error *error);
void module_close(module *self);

#endif
