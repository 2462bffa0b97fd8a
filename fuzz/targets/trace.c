/* The input is what another engine prints. Each line is read as a trace's, and as a dump's. */
#include "diff/trace_text.h"
#include "io/allocate.h"
#include "support/fuzz.h"

#include <stdlib.h>
#include <string.h>

enum { STATE_COLUMNS = COLUMN_FRAME };

static void require_name(const char name[MAX_NAME_SIZE]) {
    REQUIRE(name[0] != '\0' && memchr(name, '\0', MAX_NAME_SIZE));
}

/* A row that is accepted must be read the same when it is printed again, and for no other tic. */
static void check_row(const char *line, int32_t tic, size_t count) {
    trace_row row, again;
    tp_error error = {};
    if (!accepted(parse_row(line, tic, count, &row, &error), &error))
        return;
    char printed[MAX_LINE_SIZE], *end = printed;
    for (size_t i = 0; i < count; i++) {
        require_name(row.columns[i]);
        end += sprintf(end, "%s%s", i > 0 ? " " : "", row.columns[i]);
    }
    REQUIRE(parse_row(printed, tic, count, &again, &error));
    REQUIRE(memcmp(&row, &again, sizeof row) == 0);
    REQUIRE(!parse_row(line, tic + 1, count, &again, &error));
}

static void check_record(const char *line) {
    record parsed;
    if (!parse_record(line, &parsed))
        return;
    require_name(parsed.kind);
    for (size_t i = 0; i < parsed.field_count; i++) {
        require_name(parsed.fields[i].name);
        const field *first = find_field(&parsed, parsed.fields[i].name);
        REQUIRE(first && first <= &parsed.fields[i]);
    }
    REQUIRE(!find_field(&parsed, "="));
    free(parsed.fields);
}

void fuzz_one(tp_hunk *, tp_bytes input) {
    if (input.size == 0)
        return;
    FILE *in = fmemopen((void *)input.data, input.size, "r");
    REQUIRE(in);
    char buffer[MAX_LINE_SIZE];
    for (int32_t tic = 1; read_line(in, buffer); tic++) {
        char *line = must_format("%s", buffer); /* so that ASan sees a read past its end */
        check_row(line, tic, STATE_COLUMNS);
        check_row(line, tic, COLUMN_COUNT);
        check_record(line);
        free(line);
    }
    fclose(in);
}
