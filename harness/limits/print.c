#include "io/text.h"
#include "limits/limits.h"

void limits_print(const limits_report *report, FILE *out) {
    fprintf(out, "%-10s %8s %8s %6s  %s\n", "limit", "peak", "of", "", "first reached");
    for (const limit_use *use = report->uses; use < report->uses + LIMIT_COUNT; use++) {
        const limit_reading *peak = &use->peak;
        fprintf(out, "%-10s %8d %8d %5lld%%", use->name, peak->count, use->limit,
                100LL * peak->count / use->limit);
        char time[TIME_TEXT_SIZE];
        if (peak->count)
            fprintf(out, "  tic %d (%s), in %s at (%d, %d)", peak->tic,
                    format_time(time, peak->tic), peak->map, peak->x, peak->y);
        fputs(peak->count > use->limit ? "  OVER\n" : "\n", out);
    }
}

void limits_print_json(const limits_report *report, FILE *out) {
    fputs("\"limits\": [", out);
    for (size_t i = 0; i < LIMIT_COUNT; i++) {
        const limit_use *use = &report->uses[i];
        const limit_reading *peak = &use->peak;
        fprintf(out,
                "%s\n  {\"name\": \"%s\", \"limit\": %d, \"peak\": %d, \"tic\": %d, "
                "\"map\": \"%s\", \"x\": %d, \"y\": %d, \"step\": %d, \"series\": [",
                i ? "," : "", use->name, use->limit, peak->count, peak->tic, peak->map, peak->x,
                peak->y, report->step);
        for (int32_t at = 0; at < report->series_length; at++)
            fprintf(out, "%s%d", at ? "," : "", use->series[at]);
        fputs("]}", out);
    }
    fputc(']', out);
}
