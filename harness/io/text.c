#include "io/text.h"

#include <ctype.h>
#include <errno.h>
#include <locale.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

static locale_t utf8;

static void load_utf8(void) {
    utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
}

/* The bytes of the first character, or 0 if it does not print. Loading the locale would take a
 * twentieth of the time to start, so ASCII does without. */
static size_t printable_size(const char *text, size_t left) {
    if (isascii(*text))
        return isprint(*text) != 0;
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_utf8);
    locale_t before = uselocale(utf8);
    wchar_t character;
    size_t size = mbrtowc(&character, text, left, &(mbstate_t){});
    bool prints = size <= left && iswprint(character);
    uselocale(before);
    return prints ? size : 0;
}

static void print_text(FILE *out, const char *text, bool in_json) {
    for (const char *end = text + strlen(text); text < end;) {
        size_t size = printable_size(text, end - text);
        if (size == 0) {
            fprintf(out, in_json ? "\\\\x%02x" : "\\x%02x", (unsigned char)*text++);
            continue;
        }
        if (in_json && (*text == '"' || *text == '\\'))
            fputc('\\', out);
        text += fwrite(text, size, 1, out) ? size : (size_t)(end - text);
    }
}

void print_escaped(FILE *out, const char *text) {
    print_text(out, text, false);
}

void print_json_string(FILE *out, const char *text) {
    fputc('"', out);
    print_text(out, text, true);
    fputc('"', out);
}

void print_message(const char *format, ...) {
    char line[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);
    fputs("ticproof: ", stderr);
    print_escaped(stderr, line);
    fputc('\n', stderr);
}

char *format_time(char text[TIME_TEXT_SIZE], int32_t tics) {
    int seconds = tics / TP_TICS_PER_SECOND, minutes = seconds / 60;
    int hundredths = (tics % TP_TICS_PER_SECOND * 100 + 17) / TP_TICS_PER_SECOND;
    if (minutes < 60)
        sprintf(text, "%d:%02d.%02d", minutes, seconds % 60, hundredths);
    else
        sprintf(text, "%d:%02d:%02d.%02d", minutes / 60, minutes % 60, seconds % 60, hundredths);
    return text;
}

char *put_hex(char *at, uint64_t value, int digits) {
    for (int i = digits - 1; i >= 0; i--, value >>= 4)
        at[i] = "0123456789abcdef"[value & 15];
    return at + digits;
}

char *put_decimal(char *at, int32_t value) {
    if (value < 0)
        *at++ = '-';
    if (value / 10 != 0)
        at = put_decimal(at, abs(value / 10));
    *at = (char)('0' + abs(value % 10));
    return at + 1;
}

bool parse_number(const char *text, int64_t low, int64_t high, int64_t *number) {
    char *end;
    errno = 0;
    *number = strtoll(text, &end, strncmp(text, "0x", 2) == 0 ? 16 : 10);
    return isdigit((unsigned char)*text) && !*end && !errno && low <= *number && *number <= high;
}
