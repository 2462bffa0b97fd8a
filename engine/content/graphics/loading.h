/* What the steps of graphics_load share. */
#ifndef CONTENT_GRAPHICS_LOADING_H
#define CONTENT_GRAPHICS_LOADING_H

#include "base/error.h"
#include "base/fixed.h"
#include "content/graphics/graphics.h"

typedef struct loading {
    graphics *out;
    zone *memory;
    const strings *renames;
    tp_reporter reporter;
    tp_error *error;
    tp_texture_info *textures;
    tp_animation *flats;
} loading;

static inline void *load_array(const loading *load, size_t count, size_t size) {
    return zone_allocate_array(load->memory, count, size, TP_TAG_STATIC, load->error);
}

static inline int32_t load_find(const loading *load, const char *name) {
    return wad_find(&load->out->lumps, strings_rename(load->renames, name));
}

/* nullptr, with the error set, if there is no such lump. */
const lump *load_required(const loading *load, const char *name);

bool load_textures(loading *load);
bool load_sprites(const loading *load);
void load_animations(const loading *load);
bool load_switches(const loading *load, tp_edition edition);

#endif
