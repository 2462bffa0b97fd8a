/* What each field of a patch changes. */
#include "content/dehacked/parser.h"

#include "base/fixed.h"

enum { NO_EFFECT = -1, INFIGHT_OFF = 202, INFIGHT_ON = 221, LAST_FRAME = FRAME_COUNT - 1 };

typedef struct field {
    patch_section section;
    char name[20];
    int32_t offset, stride; /* in `definitions`: of row 0's value, and from row to row */
} field;

#define FIELD(section, name, table, type, member) \
    {section, name, offsetof(definitions, table) + offsetof(type, member), sizeof(type)}
#define THING(name, member) FIELD(SECTION_THING, name, things, thing_def, member)
#define FRAME(name, member) FIELD(SECTION_FRAME, name, frames, frame_def, member)
#define WEAPON(name, member) FIELD(SECTION_WEAPON, name, weapons, weapon_def, member)
#define MISC(name, member) FIELD(SECTION_MISC, name, misc, misc_def, member)

static const field fields[] = {
    THING("ID #", editor_number),
    THING("Initial frame", spawn_frame),
    THING("Hit points", health),
    THING("First moving frame", see_frame),
    THING("Alert sound", see_sound),
    THING("Reaction time", reaction_time),
    THING("Attack sound", attack_sound),
    THING("Injury frame", pain_frame),
    THING("Pain chance", pain_chance),
    THING("Pain sound", pain_sound),
    THING("Close attack frame", melee_frame),
    THING("Far attack frame", missile_frame),
    THING("Death frame", death_frame),
    THING("Exploding frame", gib_frame),
    THING("Death sound", death_sound),
    THING("Speed", speed),
    THING("Width", radius),
    THING("Height", height),
    THING("Mass", mass),
    THING("Missile damage", damage),
    THING("Action sound", active_sound),
    THING("Bits", flags),
    THING("Respawn frame", raise_frame),
    FRAME("Sprite number", sprite),
    FRAME("Sprite subnumber", subframe),
    FRAME("Duration", tics),
    FRAME("Next frame", next),
    FIELD(SECTION_FRAME, "Unknown 1", weapon_offsets, weapon_offset, x),
    FIELD(SECTION_FRAME, "Unknown 2", weapon_offsets, weapon_offset, y),
    WEAPON("Ammo type", ammo),
    WEAPON("Deselect frame", raise_frame), /* DeHackEd has these two the wrong way round */
    WEAPON("Select frame", lower_frame),
    WEAPON("Bobbing frame", ready_frame),
    WEAPON("Shooting frame", attack_frame),
    WEAPON("Firing frame", flash_frame),
    FIELD(SECTION_AMMO, "Max ammo", ammo, ammo_def, maximum),
    FIELD(SECTION_AMMO, "Per ammo", ammo, ammo_def, per_clip),
    MISC("Initial Health", initial_health),
    MISC("Initial Bullets", initial_bullets),
    MISC("Max Health", max_health),
    MISC("Max Armor", max_armor),
    MISC("Green Armor Class", green_armor_class),
    MISC("Blue Armor Class", blue_armor_class),
    MISC("Max Soulsphere", max_soulsphere),
    MISC("Soulsphere Health", soulsphere_health),
    MISC("Megasphere Health", megasphere_health),
    MISC("BFG Cells/Shot", bfg_cells),
    /* A demo cannot hold a cheat. */
    {SECTION_MISC, "God Mode Health", NO_EFFECT, 0},
    {SECTION_MISC, "IDFA Armor", NO_EFFECT, 0},
    {SECTION_MISC, "IDFA Armor Class", NO_EFFECT, 0},
    {SECTION_MISC, "IDKFA Armor", NO_EFFECT, 0},
    {SECTION_MISC, "IDKFA Armor Class", NO_EFFECT, 0},
};

/* Like the reference, takes the leading digits and ignores the rest. */
static int32_t number_in(patch_parser *self, const char *value) {
    const char *rest = value;
    int32_t number;
    if (!read_number(&rest, 10, &number) || (*rest && *skip_spaces(rest) != '#'))
        patch_note(self, "dehacked-misread", "\"%.60s\" is read as %d", value, number);
    return number;
}

/* DeHackEd's last frame overlaps the table of weapons, so changing it changes the fist. */
static bool spill_into_fist(patch_parser *self, const char *name, const char *value) {
    static const char names[][12] = {"Duration", "Codep frame", "Next frame", "Unknown 1",
                                     "Unknown 2"};
    weapon_def *fist = &self->target.definitions->weapons[WEAPON_FIST];
    int32_t *const members[] = {&fist->ammo, &fist->raise_frame, &fist->lower_frame,
                                &fist->ready_frame, &fist->attack_frame};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (same_words(name, names[i])) {
            patch_note(self, "dehacked-misread", "a change to frame %d changes the fist instead",
                       LAST_FRAME);
            *members[i] = number_in(self, value);
            return true;
        }
    }
    return REFUSE(self->error, "the original cannot set \"%.60s\" of frame %d", name, LAST_FRAME);
}

static void set_action(patch_parser *self, int32_t source) {
    if (source < 0 || source >= FRAME_COUNT)
        patch_note(self, "dehacked-ignored", "there is no frame %d to take an action from", source);
    else
        self->target.definitions->frames[self->number].action = original_frames[source].action;
}

static void set_infighting(patch_parser *self, int32_t value) {
    if (value == INFIGHT_OFF || value == INFIGHT_ON)
        self->target.definitions->misc.species_infight = value == INFIGHT_ON;
    else
        patch_note(self, "dehacked-ignored", "Monsters Infight must be %d or %d, not %d",
                   INFIGHT_OFF, INFIGHT_ON, value);
}

static void set_field(patch_parser *self, const char *name, const char *value) {
    for (const field *row = fields; row < fields + COUNT_OF(fields); row++) {
        if (row->section != self->section || !same_words(name, row->name))
            continue;
        char *tables = (char *)self->target.definitions;
        if (row->offset != NO_EFFECT)
            *(int32_t *)(tables + row->offset + self->number * row->stride) =
                number_in(self, value);
        return;
    }
    patch_note(self, "dehacked-ignored", "this section has no field \"%.60s\"", name);
}

bool patch_assign(patch_parser *self, const char *name, const char *value) {
    if (self->section == SECTION_FRAME && self->number == LAST_FRAME)
        return spill_into_fist(self, name, value);
    if (self->section == SECTION_POINTER && same_words(name, "Codep Frame"))
        set_action(self, number_in(self, value));
    else if (self->section == SECTION_MISC && same_words(name, "Monsters Infight"))
        set_infighting(self, number_in(self, value));
    else
        set_field(self, name, value);
    return true;
}
