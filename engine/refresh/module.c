#include "refresh/module.h"

#include "base/error.h"

#include <dlfcn.h>
#include <string.h>

static bool is_complete(const tp_refresh_exports *calls) {
    return calls->init && calls->shutdown && calls->begin_registration && calls->register_texture &&
           calls->register_flat && calls->end_registration && calls->set_sky &&
           calls->set_palette && calls->begin_frame && calls->render_view && calls->end_frame &&
           calls->draw_picture && calls->draw_stretched && calls->draw_tile && calls->draw_fill &&
           calls->draw_fade && calls->draw_raw;
}

bool module_open(module *self, const char *path, const tp_refresh_imports *imports,
                 tp_error *error) {
    *self = (module){.library = dlopen(path, RTLD_NOW | RTLD_LOCAL)};
    if (!self->library)
        return REFUSE(error, "cannot load the renderer: %s", dlerror());
    void *symbol = dlsym(self->library, "tp_refresh_entry");
    if (!symbol)
        return REFUSE(error, "%s is not a renderer: it has no tp_refresh_entry", path);

    const tp_refresh_exports *(*entry)(const tp_refresh_imports *);
    memcpy(&entry, &symbol, sizeof entry); /* ISO C has no cast from data to function pointers */
    self->calls = entry(imports);
    if (self->calls && self->calls->version != TP_REFRESH_VERSION)
        return REFUSE(error, "%s has version %d of the refresh API, but this engine has version %d",
                      path, self->calls->version, TP_REFRESH_VERSION);
    if (!self->calls || !is_complete(self->calls))
        return REFUSE(error, "%s leaves out some of the refresh API's calls", path);
    return true;
}

void module_close(module *self) {
    if (self->library)
        dlclose(self->library);
}
