/* Sprite frames and rotations, gathered from lump names such as TROOA2A8. */
#include "content/definitions.h"
#include "content/graphics/loading.h"

enum { PREFIX_LENGTH = 4, MAX_FRAMES = 29 };

typedef struct gathering {
    const loading *load;
    name_index prefixes;
    tp_sprite_info *sprites;
    tp_sprite_frame *frames[SPRITE_COUNT]; /* nullptr during the first pass, which only counts */
} gathering;

static lump_name prefix_of(lump_name name) {
    memset(name.text + PREFIX_LENGTH, 0, NAME_LENGTH - PREFIX_LENGTH);
    return name;
}

static lump_name sprite_name(const loading *load, int32_t sprite) {
    return prefix_of(name_from(strings_rename(load->renames, original_sprite_names[sprite])));
}

/* `view` is a frame's letter and a rotation's digit, where 0 stands for all eight. */
static bool add_view(gathering *self, int32_t sprite, const char *view, int32_t picture,
                     bool flipped) {
    int32_t frame = view[0] - 'A', rotation = view[1] - '0';
    if (frame < 0 || frame >= MAX_FRAMES || rotation < 0 || rotation > TP_ROTATIONS)
        return false;
    self->sprites[sprite].frame_count = max_int(self->sprites[sprite].frame_count, frame + 1);
    for (int32_t i = 0; self->frames[sprite] && i < TP_ROTATIONS; i++)
        if (rotation == 0 || rotation == i + 1) {
            self->frames[sprite][frame].pictures[i] = picture;
            self->frames[sprite][frame].flipped[i] = flipped;
        }
    return true;
}

static void add_lumps(gathering *self, tp_reporter reporter) {
    const wad *lumps = &self->load->out->lumps;
    int32_t end = load_find(self->load, "S_END");
    for (int32_t i = load_find(self->load, "S_START") + 1; i < end; i++) {
        lump_name name = lumps->lumps[i].name;
        int32_t sprite = name_index_find(&self->prefixes, prefix_of(name));
        if (sprite == TP_NONE)
            continue;
        /* Only the first view looks for a later lump of the same name, as in the original. */
        if (!add_view(self, sprite, name.text + 4, name_index_find(&lumps->index, name), false) ||
            (name.text[6] && !add_view(self, sprite, name.text + 6, i, true)))
            report_finding(reporter, "bad-sprite", TP_NONE,
                           "%s: the name of sprite %.8s gives no valid frame and rotation",
                           lumps->lumps[i].file, name.text);
    }
}

static bool allocate_frames(gathering *self) {
    size_t total = 0;
    for (int32_t i = 0; i < SPRITE_COUNT; i++)
        total += (size_t)self->sprites[i].frame_count;
    tp_sprite_frame *frames = load_array(self->load, total + 1, sizeof *frames);
    if (!frames)
        return false;
    for (size_t i = 0; i < total; i++)
        for (int32_t rotation = 0; rotation < TP_ROTATIONS; rotation++)
            frames[i].pictures[rotation] = TP_NONE;
    for (int32_t i = 0; i < SPRITE_COUNT; i++) {
        self->sprites[i].frames = self->frames[i] = frames;
        frames += self->sprites[i].frame_count;
    }
    return true;
}

static void report_first_gap(const loading *load, int32_t sprite, tp_sprite_info info) {
    for (int32_t frame = 0; frame < info.frame_count; frame++)
        for (int32_t rotation = 0; rotation < TP_ROTATIONS; rotation++)
            if (info.frames[frame].pictures[rotation] == TP_NONE) {
                lump_name name = sprite_name(load, sprite);
                report_finding(load->reporter, "missing-rotation", TP_NONE,
                               "sprite %.4s has no picture for frame %c, rotation %d", name.text,
                               'A' + frame, rotation + 1);
                return;
            }
}

bool load_sprites(const loading *load) {
    gathering self = {.load = load,
                      .sprites = load_array(load, SPRITE_COUNT, sizeof *self.sprites)};
    if (!self.sprites ||
        !name_index_create(&self.prefixes, load->memory, SPRITE_COUNT, load->error))
        return false;
    for (int32_t i = 0; i < SPRITE_COUNT; i++)
        name_index_set(&self.prefixes, sprite_name(load, i), i);

    add_lumps(&self, load->reporter);
    if (!allocate_frames(&self))
        return false;
    add_lumps(&self, (tp_reporter){});

    for (int32_t i = 0; i < SPRITE_COUNT; i++) {
        report_first_gap(load, i, self.sprites[i]);
        /* A patch can give two sprites one name. */
        self.sprites[i] = self.sprites[name_index_find(&self.prefixes, sprite_name(load, i))];
    }
    load->out->assets.sprites = self.sprites;
    load->out->assets.sprite_count = SPRITE_COUNT;
    return true;
}
