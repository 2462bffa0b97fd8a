#include "diff/trace_text.h"

#include "io/allocate.h"
#include "io/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { HASH_DIGITS = 16, MAX_BLANK_LINES = 1000 };

static bool read_any_line(FILE *in, char line[MAX_LINE_SIZE]) {
    size_t length = 0;
    int byte = 0;
    while (length < MAX_LINE_SIZE - 1 && (byte = getc_unlocked(in)) != EOF && byte != '\n')
        line[length++] = byte ? (char)byte : '?';
    bool found = length > 0 || byte != EOF;
    while (length > 0 && isspace((unsigned char)line[length - 1]))
        length--;
    line[length] = '\0';
    return found;
}

bool read_line(FILE *in, char line[MAX_LINE_SIZE]) {
    for (int blank = 0; read_any_line(in, line); blank++)
        if (*line || blank == MAX_BLANK_LINES)
            return true;
    return false;
}

/* Takes the next word off `text`, and the separator that ends it. False if none fits. */
static bool take_word(const char **text, const char *separators, char word[MAX_NAME_SIZE]) {
    const char *start = *text + strspn(*text, " \t");
    size_t length = strcspn(start, separators);
    if (length == 0 || length >= MAX_NAME_SIZE)
        return false;
    *(char *)mempcpy(word, start, length) = '\0';
    *text = start + length + (start[length] != '\0');
    return true;
}

static bool is_number_within(const char *word, int32_t low, int32_t high) {
    int64_t number;
    return parse_number(word, low, high, &number);
}

static bool tidy_hash(char *word) {
    size_t length = 0;
    for (; isxdigit((unsigned char)word[length]); length++)
        word[length] = (char)tolower((unsigned char)word[length]);
    return length == HASH_DIGITS && !word[length];
}

static bool tidy_column(char *word, column which) {
    if (which == COLUMN_PHASE)
        return isalpha((unsigned char)*word);
    if (which >= COLUMN_PLAYERS && strcmp(word, "-") == 0)
        return true;
    if (which == COLUMN_PALETTE && *word == '-')
        return is_number_within(word + 1, 1, INT32_MAX);
    if (which == COLUMN_RANDOM || which == COLUMN_PALETTE)
        return is_number_within(word, 0, UINT8_MAX);
    return tidy_hash(word);
}

bool parse_row(const char *line, int32_t tic, size_t count, trace_row *row, tp_error *error) {
    static const char *const wanted[COLUMN_COUNT] = {
        [COLUMN_PHASE] = "a phase",
        [COLUMN_RANDOM] = "a random index from 0 to 255",
        [COLUMN_PLAYERS] = "the players' hash (16 hexadecimal digits, or -)",
        [COLUMN_THINGS] = "the things' hash (16 hexadecimal digits, or -)",
        [COLUMN_WORLD] = "the world's hash (16 hexadecimal digits, or -)",
        [COLUMN_FRAME] = "the frame's hash (16 hexadecimal digits, or -)",
        [COLUMN_PALETTE] = "the palette's number, or -",
    };
    *row = (trace_row){};
    char *first = row->columns[COLUMN_TIC];
    if (!take_word(&line, " \t", first) || !is_number_within(first, tic, tic))
        return REFUSE(error, "it should begin with %d", tic);
    for (column i = COLUMN_PHASE; i < count && i < COLUMN_COUNT; i++)
        if (!take_word(&line, " \t", row->columns[i]) || !tidy_column(row->columns[i], i))
            return REFUSE(error, "column %d should be %s", i + 1, wanted[i]);
    return !*line || REFUSE(error, "it should have %zu columns", count);
}

/* An engine may print an angle or a set of flags as unsigned. */
static bool take_value(const char **text, int32_t *value) {
    char word[MAX_NAME_SIZE];
    int64_t number;
    if (!take_word(text, " \t", word))
        return false;
    bool negative = word[0] == '-';
    if (!parse_number(word + negative, 0, UINT32_MAX, &number))
        return false;
    *value = (int32_t)(uint32_t)(negative ? -number : number);
    return true;
}

bool parse_record(const char *line, record *parsed) {
    *parsed = (record){};
    bool valid = take_word(&line, " \t", parsed->kind) && take_value(&line, &parsed->index);
    while (valid && *line) {
        field next = {};
        valid = take_word(&line, "=", next.name) && take_value(&line, &next.value);
        APPEND(parsed->fields, parsed->field_count, next);
    }
    if (!valid)
        free(parsed->fields);
    return valid;
}

const field *find_field(const record *owner, const char *name) {
    for (size_t i = 0; i < owner->field_count; i++)
        if (strcmp(owner->fields[i].name, name) == 0)
            return &owner->fields[i];
    return nullptr;
}
