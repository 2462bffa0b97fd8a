#include "play/findings.h"

#include "io/allocate.h"
#include "io/text.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

/* A hostile file could otherwise flood the terminal. JSON has them all. */
enum { MAX_PRINTED = 200 };

static bool is_named(const text_list *kinds, const char *kind) {
    for (size_t i = 0; i < kinds->count; i++)
        if (strcmp(kinds->items[i], kind) == 0)
            return true;
    return false;
}

static bool is_fatal(const options *given, const char *kind) {
    return is_named(&given->fatal_findings, kind) || is_named(&given->fatal_findings, "any");
}

static bool is_ignored(const options *given, const char *kind) {
    return is_named(&given->ignored_findings, kind) ||
           (is_named(&given->ignored_findings, "any") && !is_named(&given->fatal_findings, kind));
}

static int compare_findings(const void *left, const void *right) {
    const finding *a = left, *b = right;
    int order = strcmp(a->kind, b->kind);
    return order ? order : strcmp(a->message, b->message);
}

static void print_finding(const tp_finding *found) {
    if (found->tic == TP_NONE)
        print_message("%s: %s", found->kind, found->message);
    else
        print_message("%s at tic %d: %s", found->kind, found->tic, found->message);
}

static void add_new(findings *all, const tp_finding *found) {
    finding *added = must_allocate(1, sizeof *added);
    *added = (finding){must_format("%s", found->kind), must_format("%s", found->message),
                       found->tic, 1, found->tic};
    APPEND(all->items, all->count, added); // NOLINT(bugprone-sizeof-expression)
    tsearch(added, &all->index, compare_findings);
    if (!all->fatal && is_fatal(all->options, found->kind))
        all->fatal = added;
    if (!all->quiet && all->count <= MAX_PRINTED)
        print_finding(found);
    else if (!all->quiet && all->count == MAX_PRINTED + 1)
        print_message("there are more findings; --json lists them all");
}

static void report(void *user, const tp_finding *found) {
    findings *all = user;
    if (is_ignored(all->options, found->kind))
        return;
    if (strcmp(found->kind, "gl-call") == 0) { /* a log, in which repeats matter */
        print_finding(found);
        return;
    }
    finding key = {.kind = (char *)found->kind, .message = (char *)found->message};
    finding **known = tfind(&key, &all->index, compare_findings);
    if (!known) {
        add_new(all, found);
    } else if (found->tic > (*known)->latest_tic) {
        (*known)->latest_tic = found->tic;
        (*known)->count++;
    }
}

tp_reporter findings_reporter(findings *all) {
    return (tp_reporter){report, all};
}

void findings_print_json(const findings *all, FILE *out) {
    fputs("\"findings\": [", out);
    for (size_t i = 0; i < all->count; i++) {
        const finding *item = all->items[i];
        fprintf(out, "%s\n  {\"kind\": ", i ? "," : "");
        print_json_string(out, item->kind);
        if (item->tic != TP_NONE)
            fprintf(out, ", \"tic\": %d, \"count\": %d", item->tic, item->count);
        fputs(", \"message\": ", out);
        print_json_string(out, item->message);
        fputc('}', out);
    }
    fputc(']', out);
}

void findings_free(findings *all) {
    for (size_t i = 0; i < all->count; i++) {
        tdelete(all->items[i], &all->index, compare_findings);
        free(all->items[i]->kind);
        free(all->items[i]->message);
        free(all->items[i]);
    }
    free(all->items);
}
