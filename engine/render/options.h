/* Reading a module's options. A wrong value fails the host, which then does not start. */
#ifndef RENDER_OPTIONS_H
#define RENDER_OPTIONS_H

#include "ticproof/refresh.h"

/* The place of the value among `choices`, which are separated by '|'. The first is the default. */
int32_t option_choice(const tp_refresh_imports *engine, tp_host *host, const char *name,
                      const char *choices);
/* From 0 to `highest`, or `usual` if none is given. */
int32_t option_number(const tp_refresh_imports *engine, tp_host *host, const char *name,
                      int32_t highest, int32_t usual);

#endif
