/* What the parts of the DeHackEd parser share. */
#ifndef CONTENT_DEHACKED_PARSER_H
#define CONTENT_DEHACKED_PARSER_H

#include "base/ascii.h"
#include "base/error.h"
#include "content/dehacked/dehacked.h"
#include "content/dehacked/reader.h"

typedef enum patch_section {
    SECTION_THING,
    SECTION_FRAME,
    SECTION_POINTER,
    SECTION_WEAPON,
    SECTION_AMMO,
    SECTION_MISC,
    SECTION_SOUND,
    SECTION_CHEAT,
    SECTION_TEXT,
    SECTION_STRINGS,
    SECTION_SPOILT, /* its heading was wrong, so its lines are skipped */
    SECTION_NONE,
} patch_section;

typedef struct patch_parser {
    dehacked_target target;
    patch_reader reader;
    const char *name;
    tp_error *error;
    patch_section section;
    int32_t number; /* of the thing, frame, weapon or ammo */
    bool long_strings, extended_strings;
    bool in_ignored_run; /* a finding has covered the lines up to the next blank one */
    int32_t findings;
} patch_parser;

/* A finding about the current line. */
void patch_note(patch_parser *self, const char *kind, const char *format, ...) PRINTF_LIKE(3, 4);

/* Applies `name = value` to the current section, which is one of those up to SECTION_MISC. */
bool patch_assign(patch_parser *self, const char *name, const char *value);

#endif
