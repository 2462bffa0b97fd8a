#include "play/still.h"

#include "play/stage.h"

#include <stdlib.h>

static still *earliest_missing(const still_list *wanted) {
    still *earliest = nullptr;
    for (size_t i = 0; i < wanted->count; i++)
        if (!wanted->items[i].picture.rgb && (!earliest || wanted->items[i].tic < earliest->tic))
            earliest = &wanted->items[i];
    return earliest;
}

static bool take_each(stage *at, still_list *wanted, tp_error *error) {
    for (still *next; (next = earliest_missing(wanted));) {
        if (!stage_play_to(at, next->tic, error))
            return false;
        const tp_frame *frame = stage_draw(at, next->view, error);
        if (!frame)
            return false;
        next->picture = image_of_frame(frame);
    }
    return true;
}

bool take_stills(session *loaded, const view *views, size_t view_count, still_list *wanted,
                 tp_error *error) {
    stage at = {.session = loaded,
                .views = views,
                .view_count = view_count,
                .reporter = findings_reporter(&loaded->findings)};
    bool done = wanted->count == 0 || (stage_open(&at, error) && take_each(&at, wanted, error));
    stage_close(&at);
    return done;
}

void stills_free(still_list *taken) {
    for (size_t i = 0; i < taken->count; i++)
        free(taken->items[i].picture.rgb);
    free(taken->items);
}
