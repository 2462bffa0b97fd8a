/* A patch's structure: its signature, comments, headings and sections. */
#include "content/dehacked/parser.h"

#include "wad/magic.h"

#define SIGNATURE "Patch File for DeHackEd v3.0"
#define OLD_SIGNATURE "Patch File for DeHackEd v2.3"

enum { MAX_FINDINGS = 200 };

static const struct {
    char word[12];
    int32_t first, count; /* the numbers that its heading may give */
} headings[SECTION_SPOILT] = {
    [SECTION_THING] = {"Thing", THING_PLAYER, THING_TYPE_COUNT - THING_PLAYER},
    [SECTION_FRAME] = {"Frame", 0, FRAME_COUNT},
    [SECTION_POINTER] = {"Pointer", 0, FRAME_COUNT},
    [SECTION_WEAPON] = {"Weapon", 0, WEAPON_KINDS},
    [SECTION_AMMO] = {"Ammo", 0, AMMO_KINDS},
    [SECTION_MISC] = {"Misc", 0, 0},
    [SECTION_SOUND] = {"Sound", 0, 0},
    [SECTION_CHEAT] = {"Cheat", 0, 0},
    [SECTION_TEXT] = {"Text", 0, 0},
    [SECTION_STRINGS] = {"[STRINGS]", 0, 0},
};

void patch_note(patch_parser *self, const char *kind, const char *format, ...) {
    if (++self->findings > MAX_FINDINGS)
        return;
    tp_error text;
    va_list values;
    va_start(values, format);
    error_set_list(&text, TP_OK, format, values);
    va_end(values);
    report_finding(self->target.reporter, kind, TP_NONE, "%s: line %d: %s%s", self->name,
                   self->reader.line, text.message,
                   self->findings == MAX_FINDINGS ? " (later findings are left out)" : "");
}

static bool refuse_other_format(tp_bytes bytes, tp_error *error) {
    if (begins_with(bytes, "\xFF\xFE") || begins_with(bytes, "\xFE\xFF"))
        return REFUSE(error, "it is UTF-16 text; save it as ASCII or UTF-8");
    if (begins_with(bytes, "PWAD") || begins_with(bytes, "IWAD"))
        return REFUSE(error, "it is a WAD, not a DeHackEd patch");
    if (begins_with(bytes, SIGNATURE "\r"))
        return REFUSE(error, "its lines end in CR alone; save it with LF or CRLF");
    return REFUSE(error, "it is not a DeHackEd patch that the original reads, which begins \"%s\"",
                  SIGNATURE);
}

static bool read_signature(patch_parser *self) {
    bool marked = begins_with(self->reader.in.bytes, "\xEF\xBB\xBF");
    cursor_take(&self->reader.in, marked ? 3 : 0);
    char *line = reader_line(&self->reader, false);
    if (!line)
        return refuse_other_format(self->reader.in.bytes, self->error);
    if (!marked && (strcmp(line, SIGNATURE) == 0 || strcmp(line, OLD_SIGNATURE) == 0))
        return true;
    line = trim_spaces(line);
    if (!same_words(line, SIGNATURE) && !same_words(line, OLD_SIGNATURE))
        return refuse_other_format(self->reader.in.bytes, self->error);
    patch_note(self, "dehacked-signature",
               "the original refuses a patch unless it begins with just \"%s\"%s", SIGNATURE,
               marked ? ", with no byte order mark" : "");
    return true;
}

static patch_section section_headed(const char *line) {
    for (patch_section section = 0; section < SECTION_SPOILT; section++)
        if (first_word_is(line, headings[section].word))
            return section;
    return SECTION_NONE;
}

/* A section is recognised in any letter case, but its number is found only in the usual one.
 * Numbers in headings are C's: 010 is 8. */
static bool read_heading_number(patch_parser *self, const char **line, int32_t *number) {
    const char *word = headings[self->section].word;
    if (strncmp(*line, word, strlen(word)) != 0)
        return false;
    *line += strlen(word);
    return read_number(line, 0, number);
}

/* In "Pointer 12 (Frame 34)" only the last number counts. */
static bool read_pointer_frame(const char **line, int32_t *number) {
    const char *rest = skip_spaces(*line);
    if (*rest != '(')
        return false;
    rest = skip_spaces(rest + 1);
    *line = rest + strcspn(rest, " \t\v\f\r");
    return read_number(line, 0, number);
}

static void spoil_section(patch_parser *self, const char *line, const char *why) {
    if (!self->in_ignored_run)
        patch_note(self, "dehacked-ignored", "the section \"%.60s\" is ignored: %s", line, why);
    self->section = SECTION_SPOILT;
}

static void spoil_heading(patch_parser *self, const char *line) {
    const char *word = headings[self->section].word;
    spoil_section(self, line,
                  strncmp(line, word, strlen(word)) == 0
                      ? "its heading is malformed"
                      : "the original minds the letter case of a heading");
}

/* Whether the number that ends at `end` has a leading 0. */
static bool is_octal(const char *end) {
    while (is_digit(end[-1]))
        end--;
    return *end == '0' && upper_case(end[-1]) != 'X';
}

static void begin_numbered(patch_parser *self, const char *line) {
    const char *rest = line;
    int32_t first = headings[self->section].first, count = headings[self->section].count;
    if (!read_heading_number(self, &rest, &self->number) ||
        (self->section == SECTION_POINTER && !read_pointer_frame(&rest, &self->number)))
        spoil_heading(self, line);
    else if (self->number < first || self->number >= first + count)
        spoil_section(self, line, "the original has none of that number");
    else if (is_octal(rest) && (self->number > 7 || *rest == '8' || *rest == '9'))
        patch_note(self, "dehacked-misread", "a leading 0 means octal, so this is number %d",
                   self->number);
}

/* The executable's strings are padded to four bytes, and a new one must fit in the old one's. */
static int32_t room_for_text(int32_t length) {
    return length | 3;
}

static bool read_text(patch_parser *self, const char *line) {
    const char *rest = line;
    int32_t old_length, new_length;
    if (!read_heading_number(self, &rest, &old_length) || !read_number(&rest, 0, &new_length)) {
        spoil_heading(self, line);
        return true;
    }
    if (old_length < 0 || new_length < 0)
        return REFUSE(self->error, "a Text section's length is negative");
    if (!self->long_strings && new_length > room_for_text(old_length))
        return REFUSE(self->error,
                      "the original has room for only %d characters of this Text, not %d; a "
                      "comment with *allow-long-strings* lifts the limit",
                      room_for_text(old_length), new_length);
    char *original = self->reader.buffer;
    bool whole = reader_text(&self->reader, original, old_length);
    char *text = original + strlen(original) + 1;
    if (!reader_text(&self->reader, text, new_length) || !whole)
        patch_note(self, "dehacked-misread", "the patch ends inside this Text");
    else if (!strchr(original, '\n') && *text && text[strlen(text) - 1] == '\n')
        patch_note(self, "dehacked-misread",
                   "this Text takes in the end of its line; are its lengths right?");
    return strings_replace(self->target.strings, self->target.memory, original, text, self->error);
}

static void ignore_run(patch_parser *self, const char *line, const char *why) {
    if (!self->in_ignored_run)
        patch_note(self, "dehacked-ignored", "\"%.60s\" is ignored%s", line, why);
    self->in_ignored_run = true;
}

static bool begin_section(patch_parser *self, const char *line) {
    self->section = section_headed(line);
    self->number = 0;
    if (self->section == SECTION_STRINGS && !self->extended_strings) {
        self->section = SECTION_NONE;
        ignore_run(self, line, " unless a comment before it has *allow-extended-strings*");
    } else if (self->section == SECTION_NONE) {
        if (!first_word_is(line, "Doom") && !first_word_is(line, "Patch"))
            ignore_run(self, line, ", and what belongs to it: the original has no such section");
    } else if (self->section == SECTION_TEXT) {
        return read_text(self, line);
    } else if (headings[self->section].count > 0) {
        begin_numbered(self, line);
    }
    return true;
}

static bool read_section_line(patch_parser *self, char *line) {
    char *equals = strchr(line, '=');
    if (!equals && section_headed(line) != SECTION_NONE) {
        patch_note(self, "dehacked-misread",
                   "\"%.60s\" begins no section, since no blank line ends the one before", line);
    } else if (self->section == SECTION_TEXT) {
        patch_note(self, "dehacked-misread",
                   "\"%.60s\" is left over after a Text; are its lengths right?", line);
    } else if (!equals && self->section != SECTION_SPOILT) {
        patch_note(self, "dehacked-ignored", "\"%.60s\" is ignored: it has no =", line);
    } else if (equals) {
        *equals = '\0';
        const char *name = trim_spaces(line), *value = trim_spaces(equals + 1);
        if (self->section == SECTION_STRINGS)
            return strings_replace_mnemonic(self->target.strings, self->target.memory, name, value,
                                            self->error);
        /* Sounds are not heard, and a demo cannot hold a cheat. */
        return self->section > SECTION_MISC || patch_assign(self, name, value);
    }
    return true;
}

static bool read_line(patch_parser *self, char *line) {
    if (*line == '#') {
        self->long_strings |= strstr(line, "*allow-long-strings*") != nullptr;
        self->extended_strings |= strstr(line, "*allow-extended-strings*") != nullptr;
    } else if (*line == '\0') {
        self->section = SECTION_NONE;
        self->in_ignored_run = false;
    } else {
        return self->section == SECTION_NONE ? begin_section(self, line)
                                             : read_section_line(self, line);
    }
    return true;
}

static bool read_lines(patch_parser *self) {
    bool good = read_signature(self);
    char *line;
    while (good && (line = reader_line(&self->reader, self->section == SECTION_STRINGS)))
        good = read_line(self, skip_spaces(line));
    return good;
}

bool dehacked_apply(dehacked_target target, tp_file patch, tp_error *error) {
    if (patch.bytes.size > MAX_PATCH_SIZE)
        return REFUSE(error, "%s: its %zu bytes pass the limit of %d MiB for a patch", patch.name,
                      patch.bytes.size, MAX_PATCH_SIZE >> 20);
    patch_parser self = {.target = target,
                         .reader = {.in = cursor_at(patch.bytes, 0), .line = 1},
                         .name = patch.name,
                         .error = error,
                         .section = SECTION_NONE};
    self.reader.buffer = zone_reserve(target.memory, patch.bytes.size + 2, TP_TAG_STATIC, error);
    if (!self.reader.buffer)
        return false;
    bool good = read_lines(&self);
    zone_free(target.memory, self.reader.buffer);
    if (!good)
        error_prefix(error, "%s: line %d", patch.name, self.reader.line);
    return good;
}
