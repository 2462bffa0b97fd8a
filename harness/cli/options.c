#include "cli/option_table.h"

#include "cli/finding_kinds.h"
#include "io/allocate.h"
#include "io/files.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct parser {
    options *parsed;
    char **next;
    option_group groups;
    text_list *open_list; /* the last one that took several values, as in Doom's -file A B */
    tp_error *error;
} parser;

static bool is_option(const char *argument) {
    return argument[0] == '-' && argument[1] != '\0';
}

/* Rows of different groups may share a name. */
static const option_row *find_row(const char *name, size_t length, option_group groups) {
    for (const option_row *row = option_table; row->name; row++)
        if (row->group & groups && strlen(row->name) == length &&
            strncasecmp(row->name, name, length) == 0)
            return row;
    return nullptr;
}

static bool read_value(parser *in, const option_row *row, char *value) {
    char *shown = must_format("%s", value ? value : ""); /* a reader may cut the value in two */
    bool valid = row->read(in->parsed, (char *)in->parsed + row->field, value) ||
                 REFUSE(in->error, "\"%s\" is not valid for --%s %s%s%s", shown, row->name,
                        row->value_name, row->help ? ": " : "", row->help ? row->help : "");
    free(shown);
    return valid;
}

static void read_further_files(parser *in, const option_row *row) {
    text_list *list = (text_list *)((char *)in->parsed + row->field);
    if (list != &in->parsed->files && list != &in->parsed->patches)
        return;
    while (*in->next && !is_option(*in->next)) {
        read_value(in, row, *in->next++);
        in->open_list = list;
    }
}

static bool read_option(parser *in, char *argument) {
    bool doom_style = argument[1] != '-';
    char *name = argument + (doom_style ? 1 : 2), *value = strchr(name, '=');
    const option_row *row = find_row(name, strcspn(name, "="), in->groups);
    if (!row)
        return REFUSE(in->error, "this command has no option %s; see its --help", argument);
    if (!row->value_name)
        return value ? REFUSE(in->error, "--%s takes no value", row->name)
                     : read_value(in, row, nullptr);
    if (value)
        return read_value(in, row, value + 1);
    if (!*in->next || is_option(*in->next))
        return REFUSE(in->error, "%s needs a value: %s", argument, row->value_name);
    if (!read_value(in, row, *in->next++))
        return false;
    if (doom_style)
        read_further_files(in, row);
    return true;
}

static bool read_argument(parser *in, char *argument) {
    if (is_option(argument))
        return read_option(in, argument);
    if (!(in->groups & TAKES_DEMO))
        return REFUSE(in->error, "unexpected argument %s; each PWAD needs its own --file",
                      argument);
    if (in->parsed->demo)
        return REFUSE(in->error, "two demos are given, %s and %s; each PWAD needs its own --file",
                      in->parsed->demo, argument);
    in->parsed->demo = argument;
    return true;
}

static bool adopt_cameras(parser *in) {
    options *parsed = in->parsed;
    if (parsed->demo)
        return REFUSE(in->error, "give the demo %s or --camera, not both", parsed->demo);
    parsed->demo = CAMERA_DEMO_NAME;
    if (in->groups & FOR_SHOT && parsed->tic == TP_NONE && parsed->cameras.count == 1)
        parsed->tic = 1;
    return true;
}

static bool lists_file(const text_list *paths, const char *path) {
    for (size_t i = 0; i < paths->count; i++)
        if (same_file(paths->items[i], path))
            return true;
    return false;
}

/* A demo that is given by --from may be replaced by its repair. */
static bool spares_inputs(const parser *in) {
    const options *given = in->parsed;
    const char *outputs[] = {given->output, given->video, given->counts, given->statdump};
    for (size_t i = 0; i < sizeof outputs / sizeof *outputs; i++) {
        const char *path = outputs[i];
        if (same_file(given->iwad, path) || same_file(given->late_file, path) ||
            lists_file(&given->files, path) || lists_file(&given->patches, path) ||
            (in->groups & TAKES_DEMO && same_file(given->demo, path)))
            return REFUSE(in->error, "%s is an input, so it will not be written over", path);
    }
    return true;
}

static bool is_complete(parser *in) {
    options *parsed = in->parsed;
    if (parsed->cameras.count && !adopt_cameras(in))
        return false;
    if (!parsed->demo && in->groups & TAKES_DEMO && in->open_list)
        parsed->demo = in->open_list->items[--in->open_list->count];
    if (!parsed->iwad)
        return REFUSE(in->error, "no IWAD is given: add --iwad FILE");
    if (!parsed->demo && in->groups & TAKES_DEMO)
        return REFUSE(in->error, "no demo is given: add a .lmp file or a lump name such as DEMO1");
    if (parsed->view_count > 1 && !(in->groups & FOR_CASE))
        return REFUSE(in->error, "--renderer is given twice");
    parsed->quiet |= in->groups & FOR_INSPECT; /* its findings are its result */
    return spares_inputs(in) && settle_finding_kinds(parsed, in->groups, in->error);
}

static bool read_set_up(parser *in) {
    while (*in->next && !(in->groups & FOR_DIFF && strcmp(*in->next, "--versus") == 0))
        if (!read_argument(in, *in->next++))
            return false;
    return true;
}

static void inherit_list(text_list *heir, const text_list *first) {
    for (size_t i = 0, count = heir->count ? 0 : first->count; i < count; i++)
        APPEND(heir->items, heir->count, first->items[i]);
}

/* The second set-up is the first, but for what it names. A list is replaced as a whole. */
static bool read_versus(parser *first) {
    options *base = first->parsed, *heir = base->versus = must_allocate(1, sizeof *heir);
    *heir = (options){
        .iwad = base->iwad,
        .no_embedded_patches = base->no_embedded_patches,
        .solo_net = base->solo_net,
        .falling_items = base->falling_items,
        .tall_patches = base->tall_patches,
        .version = base->version,
        .spechit_base = base->spechit_base,
        .stress = base->stress,
        .views = {{.frames = base->views[0].frames, .view_only = base->views[0].view_only}},
        .tics = base->tics,
        .timeout = base->timeout,
        .engine = base->engine};
    parser in = {heir, first->next + 1, first->groups, nullptr, first->error};
    if (!*in.next)
        return REFUSE(in.error, "--versus needs what differs: a demo, --file, --engine or so");
    if (!read_set_up(&in))
        return false;
    if (*in.next)
        return REFUSE(in.error, "--versus is given twice");
    if (!heir->demo)
        inherit_list(&heir->cameras, &base->cameras);
    if (!heir->demo && !heir->cameras.count)
        heir->demo = base->demo;
    inherit_list(&heir->files, &base->files);
    inherit_list(&heir->patches, &base->patches);
    inherit_list(&heir->ignored_findings, &base->ignored_findings);
    inherit_list(&heir->fatal_findings, &base->fatal_findings);
    base->help = heir->help;
    return is_complete(&in);
}

bool options_parse(options *parsed, char **arguments, option_group groups, tp_error *error) {
    parser in = {parsed, arguments, groups, nullptr, error};
    return read_set_up(&in) &&
           (parsed->help || (is_complete(&in) && (!*in.next || read_versus(&in))));
}

void options_free(options *parsed) {
    if (parsed->versus)
        options_free(parsed->versus);
    free(parsed->versus);
    free(parsed->files.items);
    free(parsed->patches.items);
    free(parsed->cameras.items);
    free(parsed->inspected_maps.items);
    free(parsed->zone_sizes);
    free(parsed->ignored_findings.items);
    free(parsed->fatal_findings.items);
    free(parsed->suite_findings.items);
    free(parsed->expectations.items);
    for (size_t i = 0; i < MAX_VIEWS; i++) {
        free(parsed->views[i].options);
        free(parsed->views[i].switches);
    }
}

void options_describe(FILE *out, option_group groups) {
    enum { HELP_COLUMN = 25 };
    for (const option_row *row = option_table; row->name; row++) {
        if (!row->help || !(row->group & groups))
            continue;
        int length = fprintf(out, "  --%s %s", row->name, row->value_name ? row->value_name : "");
        fprintf(out, "%*s%s\n", HELP_COLUMN - length, "", row->help);
    }
}
