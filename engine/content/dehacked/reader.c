#include "content/dehacked/reader.h"

#include "base/ascii.h"

#include <stdlib.h>
#include <string.h>

enum { END = -1 };

static bool is_space(int character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

/* CRLF is one character, even in a Text section's lengths. A CR alone is an ordinary one. */
static int next_character(patch_reader *self) {
    int character = cursor_left(&self->in) ? cursor_u8(&self->in) : END;
    cursor ahead = self->in;
    if (character == '\r' && cursor_u8(&ahead) == '\n')
        character = cursor_u8(&self->in);
    self->lines_ended += character == '\n';
    return character;
}

char *reader_line(patch_reader *self, bool escapes) {
    self->line = self->lines_ended + 1;
    size_t length = 0;
    bool in_indent = false;
    int character;
    while ((character = next_character(self)) != '\n' && character != END) {
        if (escapes && character == '\\') {
            character = next_character(self);
            if (character == 'n') {
                self->buffer[length++] = '\n';
                continue;
            }
            in_indent |= character == '\n';
        }
        in_indent &= is_space(character);
        if (!in_indent && character > 0)
            self->buffer[length++] = (char)character;
    }
    self->buffer[length] = '\0';
    return character == END && length == 0 ? nullptr : self->buffer;
}

bool reader_text(patch_reader *self, char *text, int32_t length) {
    for (int32_t i = 0; i < length; i++) {
        int character = next_character(self);
        if (character == END) {
            text[i] = '\0';
            return false;
        }
        text[i] = (char)character;
    }
    text[length] = '\0';
    return true;
}

char *skip_spaces(const char *text) {
    while (is_space(*text))
        text++;
    return (char *)text;
}

char *trim_spaces(char *text) {
    text = skip_spaces(text);
    for (size_t end = strlen(text); end > 0 && is_space(text[end - 1]); end--)
        text[end - 1] = '\0';
    return text;
}

bool first_word_is(const char *text, const char *word) {
    const char *rest = after_words(text, word);
    return rest && (*rest == '\0' || is_space(*rest));
}

bool read_number(const char **text, int base, int32_t *number) {
    char *end;
    *number = (int32_t)(uint32_t)strtoll(*text, &end, base);
    bool found = end != *text;
    /* The reference reads headings with scanf, which takes a bare "0x" for 0. */
    bool bare_prefix =
        base == 0 && found && end[-1] == '0' && *number == 0 && upper_case(*end) == 'X';
    *text = end + bare_prefix;
    return found;
}
