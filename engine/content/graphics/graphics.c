#include "content/graphics/loading.h"

enum {
    PALETTE_SIZE = 256 * 3,
    PALETTES_SIZE = TP_PALETTE_COUNT * PALETTE_SIZE,
    COLORMAPS_SIZE = TP_COLORMAP_COUNT * 256,
    FEWEST_FLATS = 0x17, /* a donut with no outer sector gets flat 0x16, whatever the WAD has */
};

const lump *load_required(const loading *load, const char *name) {
    int32_t number = load_find(load, name);
    if (number == TP_NONE) {
        error_set(load->error, TP_BAD_INPUT, "no WAD has the lump %s",
                  strings_rename(load->renames, name));
        return nullptr;
    }
    const lump *found = &load->out->lumps.lumps[number];
    return lump_check_whole(found, load->error) ? found : nullptr;
}

/* A table of `size` bytes, then slack. Its lump may stop short, but not before `least`. */
static const uint8_t *load_table(const loading *load, const char *name, size_t least, size_t size) {
    const lump *source = load_required(load, name);
    if (!source)
        return nullptr;
    size_t given = source->bytes.size;
    if (given < least) {
        error_set(load->error, TP_BAD_INPUT, "%s: %s has %zu bytes, and needs %zu", source->file,
                  name, given, size);
        return nullptr;
    }
    if (given < size)
        report_finding(load->reporter, "short-table", TP_NONE,
                       "%s: %s has %zu of its %zu bytes; the rest count as 0", source->file, name,
                       given, size);
    uint8_t *table = load_array(load, size + TP_IMAGE_SLACK, 1);
    if (table)
        memcpy(table, source->bytes.data, given < size ? given : size);
    return table;
}

static bool load_colours(const loading *load) {
    tp_assets *assets = &load->out->assets;
    assets->palettes = load_table(load, "PLAYPAL", PALETTE_SIZE, PALETTES_SIZE);
    if (!assets->palettes)
        return false;
    assets->colormaps = load_table(load, "COLORMAP", 256, COLORMAPS_SIZE);
    return assets->colormaps != nullptr;
}

static bool load_flats(loading *load) {
    graphics *out = load->out;
    out->first_flat = load_find(load, "F_START") + 1;
    out->end_flat = load_find(load, "F_END");
    out->assets.flat_count = max_int(out->lumps.count, FEWEST_FLATS);
    out->assets.flats = load->flats = load_array(load, out->assets.flat_count, sizeof *load->flats);
    out->assets.sky_flat =
        graphics_find_flat(out, name_from(strings_rename(load->renames, "F_SKY1")));
    return load->flats != nullptr;
}

bool graphics_load(graphics *self, zone *memory, const wad *lumps, const strings *renames,
                   tp_edition edition, const tp_content_def *def, tp_error *error) {
    *self = (graphics){
        .assets.picture_count = lumps->count, .lumps = *lumps, .tall_patches = def->tall_patches};
    loading load = {.out = self,
                    .memory = memory,
                    .renames = renames,
                    .reporter = def->reporter,
                    .error = error};
    if (!load_colours(&load) || !load_textures(&load) || !load_flats(&load) || !load_sprites(&load))
        return false;
    load_animations(&load);
    return load_switches(&load, edition);
}

int32_t graphics_find_texture(const graphics *self, lump_name name) {
    return name.text[0] == '-' ? 0 : name_index_find(&self->texture_names, name);
}

int32_t graphics_find_flat(const graphics *self, lump_name name) {
    int32_t found = name_index_find(&self->lumps.index, name);
    if (found == TP_NONE)
        return TP_NONE;
    /* A later lump of another kind hides the flat from the original, which draws stray memory. */
    if (found >= self->end_flat)
        for (int32_t i = self->end_flat - 1; i >= self->first_flat; i--)
            if (name_equal(self->lumps.lumps[i].name, name))
                return i - self->first_flat;
    return (found - self->first_flat + self->lumps.count) % self->lumps.count;
}
