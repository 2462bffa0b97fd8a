/* Printing. Text from files and arguments is never trusted to be fit for a terminal or for JSON. */
#ifndef HARNESS_TEXT_H
#define HARNESS_TEXT_H

#include "base/error.h"

#include <stdio.h>

enum { TIME_TEXT_SIZE = 24 };

/* Whatever is not a printable character comes out as \xNN. */
void print_escaped(FILE *out, const char *text);
void print_json_string(FILE *out, const char *text);

/* One escaped line, "ticproof: ...", on standard error. */
void print_message(const char *format, ...) PRINTF_LIKE(1, 2);

/* "1:09.63" or "1:02:03.40". Returns `text`. */
char *format_time(char text[TIME_TEXT_SIZE], int32_t tics);

/* Writes the low `digits` hexadecimal digits, and returns their end. */
char *put_hex(char *at, uint64_t value, int digits);
char *put_decimal(char *at, int32_t value);

/* Reads the whole of `text` as a number from `low` to `high`; 0x starts a hexadecimal one. */
bool parse_number(const char *text, int64_t low, int64_t high, int64_t *number);

#endif
