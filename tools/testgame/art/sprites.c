/* A picture for every frame that the game's tables name. */
#include "art/art.h"
#include "art/models.h"
#include "content/definitions.h"

enum { MAX_LETTERS = 29, WEAPON_BASE = 156, SKETCH_PERCENT = 40 };

typedef struct sheet {
    int letters;
    bool posed[MAX_LETTERS];
    pose poses[MAX_LETTERS];
} sheet;

static int letter_of(int frame) {
    return frame_letter(&original_frames[frame]);
}

/* How many frames follow one another in the table from `first` on. */
static int run_length(int first) {
    int last = first;
    while (original_frames[last].next == last + 1)
        last++;
    return last - first + 1;
}

/* Gives `stance` to those letters of a run of frames that have no pose yet. */
static void pose_run(sheet *self, int first, pose stance) {
    int length = first == FRAME_NONE ? 0 : run_length(first);
    for (int i = 0; i < length; i++) {
        int letter = letter_of(first + i);
        if (self->posed[letter])
            continue;
        self->posed[letter] = true;
        pose *out = &self->poses[letter];
        *out = stance;
        out->stride *= letter % 2 ? -1 : 1;
        out->firing = stance.attacking && letter % 2;
        out->fallen = stance.fallen ? 25 * min_int(4, 1 + 4 * i / max_int(1, length - 1)) : 0;
    }
}

/* What a creature's letter shows follows from the run of frames that uses it. */
static void pose_creature(sheet *self, int sprite) {
    for (const thing_def *type = original_things; type < original_things + THING_TYPE_COUNT;
         type++) {
        if (!type->pain_frame || original_frames[type->pain_frame].sprite != sprite)
            continue;
        pose_run(self, type->see_frame, (pose){.stride = 1});
        pose_run(self, type->missile_frame, (pose){.attacking = true});
        pose_run(self, type->melee_frame, (pose){.attacking = true});
        pose_run(self, type->pain_frame, (pose){.hurt = true});
        pose_run(self, type->death_frame, (pose){.hurt = true, .fallen = 1});
        pose_run(self, type->gib_frame, (pose){.hurt = true, .fallen = 1});
    }
}

static sheet sheet_of(int sprite) {
    sheet self = {};
    for (int frame = 0; frame < FRAME_COUNT; frame++)
        if (original_frames[frame].sprite == sprite)
            self.letters = max_int(self.letters, letter_of(frame) + 1);
    sprite_kind kind = sprite_looks[sprite].kind;
    for (int letter = 0; letter < self.letters; letter++) {
        if (kind == BURST)
            self.poses[letter].growth = 20 * min_int(letter, 4);
        else if (kind == HELD)
            self.poses[letter].growth = 6 * (letter % 3);
        else if (kind == PROP)
            self.poses[letter].flicker = letter % 2;
    }
    if (kind >= CREATURE)
        pose_creature(&self, sprite);
    return self;
}

static void add_view(archive *wad, const char *name, const sprite_look *look, pose stance) {
    image *picture = new_figure(&look->shape, stance);
    if (look->kind == HELD) {
        picture->left -= TP_SCREEN_WIDTH / 2;
        picture->top -= WEAPON_BASE;
    }
    add_picture(wad, name, picture);
}

static void add_letter(archive *wad, const char *sprite, int letter, const sprite_look *look,
                       pose stance) {
    if (look->kind < MIRRORED || stance.fallen) {
        add_view(wad, worded("%s%c0", sprite, letter).text, look, stance);
        return;
    }
    for (int view = 1; view <= (look->kind == ROUNDED ? 8 : 5); view++) {
        phrase name = look->kind == MIRRORED && view >= 2 && view <= 4
                          ? worded("%s%c%d%c%d", sprite, letter, view, letter, 10 - view)
                          : worded("%s%c%d", sprite, letter, view);
        stance.rotation = view - 1;
        add_view(wad, name.text, look, stance);
    }
}

void add_sprites(archive *wad, tp_edition edition) {
    add_lump(wad, "S_START");
    for (int sprite = 0; sprite < SPRITE_COUNT; sprite++) {
        sheet frames = sheet_of(sprite);
        sprite_look look = sprite_looks[sprite];
        if (edition != TP_EDITION_COMMERCIAL) {
            frames = (sheet){.letters = frames.letters};
            look.kind = look.kind == HELD ? HELD : PROP;
            look.shape.percent = SKETCH_PERCENT;
        }
        for (int letter = 0; letter < frames.letters; letter++)
            add_letter(wad, original_sprite_names[sprite], 'A' + letter, &look,
                       frames.poses[letter]);
    }
    add_lump(wad, "S_END");
}
