#include "content/content.h"

#include "base/ascii.h"
#include "base/error.h"
#include "base/fixed.h"
#include "content/dehacked/dehacked.h"
#include "wad/directory.h"

enum { USUAL_CONTENT_SIZE = 256 << 10, WAD_BYTES_PER_ZONE_BYTE = 56 };

static const char *base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static bool holds(const directory *file, const char *name) {
    return directory_first(file, name) != TP_NONE;
}

static bool mission_by_name(const char *path, mission *found) {
    static const struct {
        char name[16];
        mission mission;
    } known[] = {
        {"doom.wad", MISSION_DOOM},       {"doom1.wad", MISSION_DOOM},
        {"freedoom1.wad", MISSION_DOOM},  {"doom2.wad", MISSION_DOOM2},
        {"freedoom2.wad", MISSION_DOOM2}, {"freedm.wad", MISSION_DOOM2},
        {"tnt.wad", MISSION_TNT},         {"plutonia.wad", MISSION_PLUTONIA},
    };
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        if (same_words(base_name(path), known[i].name)) {
            *found = known[i].mission;
            return true;
        }
    }
    return false;
}

static bool mission_by_first_map(const directory *iwad, mission *found) {
    int32_t chapter = directory_first(iwad, "MAP01"), episode = directory_first(iwad, "E1M1");
    bool commercial = chapter != TP_NONE && (episode == TP_NONE || chapter < episode);
    *found = commercial ? MISSION_DOOM2 : MISSION_DOOM;
    return commercial || episode != TP_NONE;
}

static bool check_iwad(const directory *iwad, tp_reporter reporter, tp_error *error) {
    static const char essentials[][NAME_LENGTH + 1] = {"PLAYPAL", "COLORMAP", "PNAMES", "TEXTURE1"};
    if (holds(iwad, "TINTTAB") || holds(iwad, "XLATAB"))
        if (!holds(iwad, "STBAR"))
            return REFUSE(error, "%s: it is for Heretic, Hexen or Strife, not Doom", iwad->file);
    if (iwad->marked_iwad)
        return true;
    for (size_t i = 0; i < COUNT_OF(essentials); i++)
        if (!holds(iwad, essentials[i]))
            return REFUSE(error,
                          "%s: it is a PWAD, with no %s; it cannot be the IWAD, but can be added "
                          "to one",
                          iwad->file, essentials[i]);
    report_finding(reporter, "pwad-as-iwad", TP_NONE, "%s: the IWAD is marked as a PWAD",
                   iwad->file);
    return true;
}

static bool identify(tp_content *self, tp_error *error) {
    const directory *iwad = &self->wad.files[0];
    if (!mission_by_name(iwad->file, &self->mission) && !mission_by_first_map(iwad, &self->mission))
        return REFUSE(error, "%s: it is no IWAD of Doom's: it has neither E1M1 nor MAP01",
                      iwad->file);
    self->edition = self->mission != MISSION_DOOM ? TP_EDITION_COMMERCIAL
                    : holds(iwad, "E4M1")         ? TP_EDITION_RETAIL
                    : holds(iwad, "E3M1")         ? TP_EDITION_REGISTERED
                                                  : TP_EDITION_SHAREWARE;
    return true;
}

static bool apply_lump(dehacked_target target, const lump *patch, tp_error *error) {
    tp_error label;
    error_set(&label, TP_OK, "%s: DEHACKED", patch->file);
    return lump_check_whole(patch, error) &&
           dehacked_apply(target, (tp_file){label.message, patch->bytes}, error);
}

/* Only Freedoom's counts. It is meant for later ports too, so what is ignored is no news, and the
 * reference stops reading it at an error and plays on. */
static bool apply_iwad_patch(dehacked_target target, const directory *iwad, tp_error *error) {
    const lump *patch = nullptr;
    for (int32_t i = 0; i < iwad->count; i++)
        if (name_is(iwad->lumps[i].name, "DEHACKED"))
            patch = &iwad->lumps[i];
    if (!patch)
        return true;
    if (!holds(iwad, "FREEDOOM")) {
        report_finding(target.reporter, "dehacked-ignored", TP_NONE,
                       "%s: an IWAD's DEHACKED lump is ignored, unless it is Freedoom's",
                       iwad->file);
        return true;
    }
    dehacked_target quiet = target;
    quiet.reporter = (tp_reporter){};
    if (apply_lump(quiet, patch, error))
        return true;
    if (error->status != TP_BAD_INPUT)
        return false;
    report_finding(target.reporter, "dehacked-ignored", TP_NONE, "%s", error->message);
    return true;
}

static bool apply_pwad_patches(dehacked_target target, const wad *lumps, tp_error *error) {
    for (const directory *pwad = lumps->files + 1; pwad < lumps->files + lumps->file_count; pwad++)
        for (int32_t i = 0; i < pwad->count; i++)
            if (name_is(pwad->lumps[i].name, "DEHACKED") &&
                !apply_lump(target, &pwad->lumps[i], error))
                return false;
    return true;
}

static bool apply_patches(tp_content *self, const tp_content_def *def, tp_error *error) {
    dehacked_target target = {self->memory, &self->definitions, &self->strings, def->reporter};
    definitions_init(&self->definitions);
    if (!def->skip_embedded_patches && !apply_iwad_patch(target, &self->wad.files[0], error))
        return false;
    for (size_t i = 0; i < def->patch_count; i++)
        if (!dehacked_apply(target, def->patches[i], error))
            return false;
    return def->skip_embedded_patches || apply_pwad_patches(target, &self->wad, error);
}

static bool load(tp_content *self, const tp_content_def *def, tp_error *error) {
    return wad_load(&self->wad, self->memory, def, error) &&
           check_iwad(&self->wad.files[0], def->reporter, error) && identify(self, error) &&
           apply_patches(self, def, error) &&
           graphics_load(&self->graphics, self->memory, &self->wad, &self->strings, self->edition,
                         def, error);
}

tp_content *tp_content_load(const tp_content_def *def, tp_error *error) {
    size_t expected_size = USUAL_CONTENT_SIZE + def->iwad.bytes.size / WAD_BYTES_PER_ZONE_BYTE;
    zone *memory = zone_create(def->hunk, "content", expected_size, error);
    if (!memory)
        return nullptr;
    tp_content *self = zone_allocate(memory, sizeof *self, TP_TAG_STATIC, nullptr, error);
    if (self) {
        self->memory = memory;
        if (load(self, def, error))
            return self;
    }
    zone_destroy(memory);
    return nullptr;
}

void tp_content_destroy(tp_content *content) {
    if (content)
        zone_destroy(content->memory);
}

tp_edition tp_content_edition(const tp_content *content) {
    return content->edition;
}

bool tp_content_find_lump(const tp_content *content, const char *name, tp_bytes *bytes) {
    int32_t index = strlen(name) <= NAME_LENGTH ? wad_find(&content->wad, name) : TP_NONE;
    if (index != TP_NONE)
        *bytes = content->wad.lumps[index].bytes;
    return index != TP_NONE;
}
