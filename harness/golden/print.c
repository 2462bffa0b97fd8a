#include "golden/golden.h"

#include "io/text.h"

#include <inttypes.h>
#include <string.h>

static void print_header(const golden *run, FILE *out) {
    fprintf(out, "ticproof golden %d\n", GOLDEN_FORMAT);
    for (size_t i = 0; i < run->input_count; i++) {
        const golden_input *input = &run->inputs[i];
        fprintf(out, "input %s %016" PRIx64 " %s\n", input->role, input->hash, input->name);
    }
    fprintf(out, "game %s\n", run->settings);
    fprintf(out, "state fields=%d tics=%zu confirmed=%d\n", TP_GOLDEN_FIELDS_VERSION,
            run->tic_count, run->confirmed_tics);
    for (const golden_view *shown = run->views; shown < run->views + run->view_count; shown++) {
        fprintf(out, "view %s frames=%d confirmed=%d %s\n", shown->label, shown->interval,
                shown->confirmed_frames, shown->settings);
        for (size_t i = 0; i < shown->checkpoint_count; i++)
            fprintf(out, "picture %d %08" PRIx32 "\n", shown->checkpoints[i].tic,
                    shown->checkpoints[i].hash);
    }
    fputs("tic phase position", out);
    for (tp_part part = 0; part < TP_PART_COUNT; part++)
        fprintf(out, " %s", tp_part_name(part));
    for (size_t i = 0; i < run->view_count; i++)
        fprintf(out, " %s", run->views[i].label);
    fputc('\n', out);
}

static char *put_spots(char *at, const golden_tic *now) {
    for (int32_t i = 0; i < now->spot_count; i++) {
        at = put_decimal(stpcpy(at, i ? ";" : " "), now->spots[i].x);
        at = put_decimal(stpcpy(at, ","), now->spots[i].y);
    }
    return now->spot_count ? at : stpcpy(at, " -");
}

static char *put_frame(char *at, const golden_view *shown, int32_t tic) {
    if (tic % shown->interval != 0)
        return stpcpy(at, " -");
    const golden_frame *frame = &shown->frames[tic / shown->interval - 1];
    at = put_hex(stpcpy(at, " "), frame->hash, 8);
    return frame->sketched ? mempcpy(stpcpy(at, "~"), frame->sketch.digits, SKETCH_DIGITS) : at;
}

void golden_print(const golden *run, FILE *out) {
    print_header(run, out);
    for (int32_t tic = 1; (size_t)tic <= run->tic_count; tic++) {
        const golden_tic *now = &run->tics[tic - 1];
        char line[128 + GOLDEN_MAX_VIEWS * (10 + SKETCH_DIGITS)];
        char *at = put_spots(stpcpy(stpcpy(put_decimal(line, tic), " "), now->phase), now);
        for (tp_part part = 0; part < TP_PART_COUNT; part++)
            at = put_hex(stpcpy(at, " "), now->parts[part], 8);
        for (size_t i = 0; i < run->view_count; i++)
            at = put_frame(at, &run->views[i], tic);
        *at++ = '\n';
        fwrite(line, 1, at - line, out);
    }
}
