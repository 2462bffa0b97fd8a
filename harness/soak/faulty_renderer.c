/* For the tests: the example renderer, but it ends the process on a gun's flash. */
#include "ticproof/refresh.h"

#include <stdlib.h>

const tp_refresh_exports *example_entry(const tp_refresh_imports *imports);

static tp_refresh_exports exports;

static void render_view(tp_refresh *, const tp_scene *scene, int32_t) {
    if (scene->weapon_count > 1)
        _Exit(9);
}

const tp_refresh_exports *tp_refresh_entry(const tp_refresh_imports *imports) {
    exports = *example_entry(imports);
    exports.render_view = render_view;
    return &exports;
}
