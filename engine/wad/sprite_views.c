#include "wad/sprite_views.h"

/* A name is four letters, then one or two pairs of a frame and a side. Side 0 means all eight. */
enum { FIRST_PAIR = 4, SIDES = 8 };

typedef struct view_row {
    const lump *sides[SIDES];
} view_row;

static bool is_sprite_name(const char *name) {
    return is_digit(name[5]) && (name[6] == '\0' || is_digit(name[7]));
}

static lump_name frame_key(const char *name, int pair) {
    return (lump_name){{name[0], name[1], name[2], name[3], name[pair]}};
}

static bool shows_side(const char *name, int pair, int side) {
    return name[pair + 1] == '0' || name[pair + 1] == '1' + side;
}

bool sprite_views_create(sprite_views *self, zone *memory, size_t lump_count, tp_error *error) {
    *self = (sprite_views){};
    self->rows = zone_reserve(memory, 2 * lump_count * sizeof(view_row), TP_TAG_STATIC, error);
    return self->rows && name_index_create(&self->frames, memory, 2 * lump_count, error);
}

void sprite_views_destroy(sprite_views *self, zone *memory) {
    name_index_destroy(&self->frames, memory);
    if (self->rows)
        zone_free(memory, self->rows);
}

void sprite_views_add(sprite_views *self, const lump *sprite) {
    const char *name = sprite->name.text;
    if (!is_sprite_name(name))
        return;
    for (int pair = FIRST_PAIR; pair < NAME_LENGTH && name[pair]; pair += 2) {
        int32_t row = name_index_find(&self->frames, frame_key(name, pair));
        if (row == TP_NONE) {
            row = self->row_count++;
            self->rows[row] = (view_row){};
            name_index_set(&self->frames, frame_key(name, pair), row);
        }
        for (int side = 0; side < SIDES; side++)
            if (shows_side(name, pair, side))
                self->rows[row].sides[side] = sprite;
    }
}

bool sprite_views_hide(const sprite_views *self, const lump *sprite) {
    const char *name = sprite->name.text;
    if (!is_sprite_name(name))
        return false;
    for (int pair = FIRST_PAIR; pair < NAME_LENGTH && name[pair]; pair += 2) {
        int32_t row = name_index_find(&self->frames, frame_key(name, pair));
        for (int side = 0; side < SIDES && row != TP_NONE; side++)
            if (self->rows[row].sides[side] == sprite)
                return false;
    }
    return true;
}
