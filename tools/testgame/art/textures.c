/* Wall patches, the textures composed of them, and flats. */
#include <string.h>

#include "art/art.h"
#include "art/patterns.h"

enum { MAX_LAYERS = 4, SKETCH_PERIOD = 4, SKETCH_FLATS = 5 };

/* clang-format off */
/* Each patch is also a texture of the same name. The first texture of a WAD is never drawn. */
static const struct patch {
    const char *name;
    int width, height;
    surface look;
} patches[] = {
    {"UNUSED",    8,   8, {plates, GREY, GREY, 8, 8, 0}},
    {"BRICK",    64, 128, {bricks, CLAY, STONE, 16, 8, 0}},
    {"BLOCKS",   64, 128, {bricks, STONE, MOSS, 32, 16, 0}},
    {"SANDY",    64, 128, {bricks, SAND, BROWN, 32, 32, 0}},
    {"STEEL",    64, 128, {plates, STEEL, STEEL, 32, 64, 0}},
    {"CLIFF",    64, 128, {rock, BROWN, MOSS, 0, 0, 0}},
    {"DOOR",     64, 128, {shutter, GREY, YELLOW, 64, 12, 0}},
    {"LIFT",     64, 128, {plates, TEAL, STEEL, 64, 16, 0}},
    {"LAMP",     16, 128, {lamps, YELLOW, STEEL, 16, 32, 0}},
    {"GRATE",    64,  67, {grate, STEEL, CLAY, 16, 32, 0}},
    {"STEP",     32,  16, {plates, STONE, STONE, 32, 16, 0}}, /* short */
    {"ODD",      24,  72, {plates, VIOLET, STEEL, 12, 24, 0}}, /* no side is a power of two */
    {"BUTTON0",  24,  24, {lamps, RED, GREY, 24, 24, 0}},
    {"BUTTON1",  24,  24, {lamps, GREEN, GREY, 24, 24, 0}},
    {"SFALL1",   32, 128, {liquid, GREEN, GREEN, 0, 0, 0}},
    {"SFALL2",   32, 128, {liquid, GREEN, GREEN, 0, 0, 1}},
    {"SFALL3",   32, 128, {liquid, GREEN, GREEN, 0, 0, 2}},
    {"SFALL4",   32, 128, {liquid, GREEN, GREEN, 0, 0, 3}},
    {"SKY1",    256, 128, {sky, BLUE, GREY, 0, 0, 0}},
    {"SKY2",     64, 128, {sky, VIOLET, SKIN, 0, 0, 0}},
    {"SKY3",     64, 128, {sky, RED, FLAME, 0, 0, 0}},
    {"SKY4",     16, 128, {sky, FLAME, YELLOW, 0, 0, 0}},
};

typedef struct texture {
    const char *name;
    int width, height;
    struct layer {
        const char *patch;
        int x, y;
    } layers[MAX_LAYERS];
} texture;

static const texture composites[] = {
    {"LITBRICK", 128, 128, {{"BRICK", 0, 0}, {"BRICK", 64, 0}, {"LAMP", 56, 0}, {"STEP", 48, 112}}},
    {"COLLAGE",   96, 128, {{"BLOCKS", -16, 0}, {"STEEL", 48, 0}, {"ODD", 30, -8}, {"GRATE", 8, 80}}},
    {"FENCE",    128,  67, {{"GRATE", 0, 0}, {"GRATE", 64, 0}}}, /* masked, with no overlap */
};

/* The original insists on every one of these, after "SW1" and "SW2". */
static const char *const switches[] = {
    "BRCOM", "BRN1", "BRN2", "BRNGN", "BROWN", "COMM", "COMP", "DIRT", "EXIT", "GRAY", "GRAY1",
    "METAL", "PIPE", "SLAD", "STARG", "STON1", "STON2", "STONE", "STRTN", "BLUE", "CMT", "GARG",
    "GSTON", "HOT", "LION", "SATYR", "SKIN", "VINE", "WOOD", "PANEL", "ROCK", "MET2", "WDMET",
    "BRIK", "MOD1", "ZIM", "STON6", "TEK", "MARB", "SKULL",
};

static const struct flat {
    const char *names; /* with spaces between those that look the same */
    surface look;
} flats[] = {
    {"TILES FLOOR4_8 RROCK14",   {plates, STONE, CLAY, 32, 32, 0}},
    {"COBBLES SFLR6_1 RROCK17",  {bricks, STONE, SOOT, 16, 16, 0}},
    {"GRASS MFLR8_4 SLIME16",    {rock, MOSS, BROWN, 0, 0, 0}},
    {"DECK MFLR8_3 RROCK13",     {plates, STEEL, STEEL, 32, 32, 0}},
    {"PLANKS RROCK07 RROCK19",   {bricks, BROWN, SOOT, 64, 8, 0}},
    {"LIGHTS F_SKY1",            {lamps, YELLOW, STEEL, 32, 32, 0}},
    {"SLABS",                    {plates, SAND, SAND, 32, 32, 0}},
    {"FWATER1",                  {liquid, TEAL, TEAL, 0, 0, 0}},
    {"FWATER2",                  {liquid, TEAL, TEAL, 0, 0, 1}},
    {"FWATER3",                  {liquid, TEAL, TEAL, 0, 0, 2}},
    {"FWATER4",                  {liquid, TEAL, TEAL, 0, 0, 3}},
    {"NUKAGE1",                  {liquid, GREEN, GREEN, 0, 0, 0}},
    {"NUKAGE2",                  {liquid, GREEN, GREEN, 0, 0, 1}},
    {"NUKAGE3",                  {liquid, GREEN, GREEN, 0, 0, 3}},
};
/* clang-format on */

static int patch_number(const char *name) {
    for (size_t i = 0; i < COUNT_OF(patches); i++)
        if (strcmp(patches[i].name, name) == 0)
            return (int)i;
    fail("no patch is called %s", name);
}

typedef struct texture_list {
    size_t count, offsets[COUNT_OF(patches) + COUNT_OF(composites) + 2 * COUNT_OF(switches)];
    buffer records;
} texture_list;

static void list_texture(texture_list *list, texture entry) {
    buffer *out = &list->records;
    int layers = 0;
    while (layers < MAX_LAYERS && entry.layers[layers].patch)
        layers++;
    list->offsets[list->count++] = out->size;
    put_name(out, entry.name);
    put_32(out, 0);
    put_16(out, entry.width);
    put_16(out, entry.height);
    put_32(out, 0);
    put_16(out, layers);
    for (const struct layer *layer = entry.layers; layer < entry.layers + layers; layer++) {
        put_16(out, layer->x);
        put_16(out, layer->y);
        put_16(out, patch_number(layer->patch));
        put_32(out, 0);
    }
}

static void put_texture_list(buffer *out) {
    texture_list list = {};
    for (const struct patch *row = patches; row < patches + COUNT_OF(patches); row++)
        list_texture(&list, (texture){row->name, row->width, row->height, {{row->name, 0, 0}}});
    for (size_t i = 0; i < COUNT_OF(composites); i++)
        list_texture(&list, composites[i]);
    for (size_t i = 0; i < 2 * COUNT_OF(switches); i++) {
        phrase name = worded("SW%zu%s", 1 + i % 2, switches[i / 2]);
        const char *button = i % 2 ? "BUTTON1" : "BUTTON0";
        list_texture(&list, (texture){name.text, 64, 128, {{"STEEL", 0, 0}, {button, 20, 72}}});
    }
    put_32(out, list.count);
    for (size_t i = 0; i < list.count; i++)
        put_32(out, 4 + 4 * list.count + list.offsets[i]);
    put_bytes(out, list.records.data, list.records.size);
    buffer_free(&list.records);
}

void add_textures(archive *wad, tp_edition edition) {
    put_texture_list(add_lump(wad, "TEXTURE1"));
    buffer *names = add_lump(wad, "PNAMES");
    put_32(names, COUNT_OF(patches));
    add_lump(wad, "P_START");
    for (const struct patch *row = patches; row < patches + COUNT_OF(patches); row++) {
        int period = edition == TP_EDITION_COMMERCIAL ? row->width : SKETCH_PERIOD;
        put_name(names, row->name);
        add_picture(wad, row->name, new_surface(&row->look, row->width, row->height, period));
    }
    add_lump(wad, "P_END");
}

void add_flats(archive *wad, tp_edition edition) {
    add_lump(wad, "F_START");
    for (size_t i = 0; i < COUNT_OF(flats); i++) {
        const surface *look = &flats[edition == TP_EDITION_COMMERCIAL ? i : i % SKETCH_FLATS].look;
        for (const char *name = flats[i].names; *name; name += strspn(name, " ")) {
            int length = (int)strcspn(name, " ");
            add_flat(wad, worded("%.*s", length, name).text,
                     new_surface(look, TP_FLAT_SIZE, TP_FLAT_SIZE, TP_FLAT_SIZE));
            name += length;
        }
    }
    add_lump(wad, "F_END");
}
