/* The engine's side of a renderer instance: what stands behind the import table. */
#ifndef REFRESH_HOST_H
#define REFRESH_HOST_H

#include "content/graphics/graphics.h"
#include "ticproof/refresh.h"
#include "ticproof/renderer.h"

typedef enum asset_kind { ASSET_TEXTURE, ASSET_PICTURE, ASSET_FLAT, ASSET_KINDS } asset_kind;

struct tp_host {
    zone *memory;
    tp_reporter reporter;
    tp_error error; /* the first since the frame began */

    const tp_option *options; /* only during init */
    size_t option_count;
    bool *options_asked;

    const graphics *graphics;
    struct asset_slot *slots;
    int32_t first_slot[ASSET_KINDS + 1];
    int32_t last_used, last_pinned; /* in the list of slots that this frame has used */
    bool used_unreadable;
};

extern const tp_refresh_imports host_imports;

void host_init(tp_host *self, zone *memory, tp_reporter reporter);

/* Drops every image of the old graphics. */
bool host_set_graphics(tp_host *self, const graphics *source, tp_error *error);

/* Marks an asset as the new level's. False if it was marked already. */
bool host_keep(tp_host *self, asset_kind kind, int32_t number);

/* Frees the textures and flats that have not been marked since the last sweep. */
void host_sweep(tp_host *self);

/* Ends a frame or a registration: unpins everything, and hands over any error. */
bool host_finish(tp_host *self, tp_error *error);

#endif
