/* Letters and digits. Unlike <ctype.h>, these do not depend on the calling program's locale. */
#ifndef BASE_ASCII_H
#define BASE_ASCII_H

#include <stddef.h>

static inline bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static inline char upper_case(char character) {
    return (char)(character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character);
}

/* What follows the words in the text, or nullptr if it does not begin with them in any letter case.
 */
static inline const char *after_words(const char *text, const char *words) {
    for (; *words; text++, words++)
        if (upper_case(*text) != upper_case(*words))
            return nullptr;
    return text;
}

static inline bool same_words(const char *text, const char *words) {
    const char *rest = after_words(text, words);
    return rest && *rest == '\0';
}

#endif
