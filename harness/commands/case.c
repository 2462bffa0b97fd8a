/* The suite runner starts this for each case, and reads the JSON that it prints. */
#include "commands/commands.h"

#include "golden/evidence.h"
#include "golden/record.h"
#include "golden/trial.h"
#include "io/allocate.h"
#include "io/file_hash.h"
#include "io/files.h"
#include "io/text.h"
#include "limits/limits.h"
#include "results/expectations.h"
#include "results/summary.h"

#include <stdlib.h>
#include <strings.h>

bool case_has_its_iwad(const options *given) {
    char *path = find_iwad(given->iwad), hash[17] = "";
    tp_file file;
    tp_error ignored;
    if (path && file_map(&file, path, &ignored)) {
        put_hex(hash, file_hash(file, given->shared_hashes), 16);
        file_unmap(&file);
    }
    bool same = path && strcasecmp(hash, given->iwad_hash) == 0;
    if (!path)
        print_message("%s is not installed", given->iwad);
    else if (!same)
        print_message("%s is another version: its hash is %s, not %s", path, hash,
                      given->iwad_hash);
    free(path);
    return same;
}

static bool play_case(trial *self, outcome *result, tp_error *error) {
    session *loaded = self->session;
    const options *given = loaded->options;
    if (given->golden)
        return golden_record(&self->actual, loaded, result, error) && trial_compare(self, error);
    return play(loaded, &(playback){.last_tic = session_last_tic(loaded)}, result, error);
}

static bool measure_limits(session *loaded, FILE *json, tp_error *error) {
    limits_report report = {};
    bool done = limits_measure(loaded, &report, error);
    if (done)
        limits_print_json(&report, json);
    fputs(",\n ", json);
    limits_free(&report);
    return done;
}

static void judge_findings(trial *self) {
    const finding *fatal = self->session->findings.fatal;
    if (fatal && fatal->tic == TP_NONE)
        remark(&self->failures, "%s: %s", fatal->kind, fatal->message);
    else if (fatal)
        remark(&self->failures, "%s at tic %d: %s", fatal->kind, fatal->tic, fatal->message);
}

static bool show_evidence(trial *self, FILE *json, tp_error *error) {
    const options *given = self->session->options;
    if (!given->golden || self->state != GOLDEN_WHOLE)
        return true;
    fputs(",\n ", json);
    divergence_print_json(&self->found, json);
    return !given->pictures || !diverges(&self->found) ||
           (fputs(",\n ", json) >= 0 && show_pictures(&self->found, self->session, json, error) &&
            fputs(",\n ", json) >= 0 && show_overview(&self->found, self->session, json, error));
}

static void print_remarks(const trial *self, FILE *json) {
    fputs(",\n ", json);
    remarks_print_json(&self->differences, json, "differences");
    fputs(",\n ", json);
    remarks_print_json(&self->failures, json, "failures");
    fputs(",\n ", json);
    remarks_print_json(&self->notes, json, "notes");
    fprintf(json, ",\n \"new\": %s", self->state == GOLDEN_MISSING ? "true" : "false");
}

static bool try_case(trial *self, outcome *result, FILE *json, tp_error *error) {
    const options *given = self->session->options;
    expectations wanted;
    if (!expectations_parse(&wanted, &given->expectations, error) ||
        !play_case(self, result, error))
        return false;
    if (given->limits && !measure_limits(self->session, json, error))
        return false;
    expectations_judge(&wanted, result, &self->failures);
    judge_findings(self);
    if (given->engine && !given->bless && !trial_try_engine(self, error))
        return false;
    if (given->bless && given->golden && !trial_bless(self, error))
        return false;
    print_summary_json(json, self->session, result);
    print_remarks(self, json);
    return given->bless || show_evidence(self, json, error);
}

exit_status case_command(session *loaded) {
    trial self = {.session = loaded};
    outcome result = {};
    tp_error error;
    char *members;
    size_t size;
    FILE *json = must_open_memory(&members, &size);
    bool done = try_case(&self, &result, json, &error);
    fclose(json);
    if (done)
        printf("{%s}\n", members);
    bool failed = self.failures.count || (self.differences.count && !loaded->options->bless);
    free(members);
    free(result.exits);
    trial_free(&self);
    return !done ? fail_with(loaded->options, &error) : failed ? EXIT_DIFFERENT : EXIT_OK;
}
