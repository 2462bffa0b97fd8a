#include "golden/golden.h"

#include <stdlib.h>
#include <string.h>

const golden_view *golden_find_view(const golden *run, const char *label) {
    for (size_t i = 0; i < run->view_count; i++)
        if (strcmp(run->views[i].label, label) == 0)
            return &run->views[i];
    return nullptr;
}

void golden_free(golden *run) {
    for (size_t i = 0; i < run->input_count; i++) {
        free(run->inputs[i].role);
        free(run->inputs[i].name);
    }
    for (size_t i = 0; i < run->view_count; i++) {
        free(run->views[i].label);
        free(run->views[i].settings);
        free(run->views[i].frames);
        free(run->views[i].checkpoints);
    }
    free(run->inputs);
    free(run->settings);
    free(run->tics);
    *run = (golden){};
}
