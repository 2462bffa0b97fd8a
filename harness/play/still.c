#include "play/still.h"

#include "play/stage.h"

bool take_still(session *loaded, const view *shown, int32_t tic, image *picture, tp_error *error) {
    stage at = {.session = loaded,
                .views = shown,
                .view_count = 1,
                .reporter = findings_reporter(&loaded->findings)};
    bool reached = stage_open(&at, error) && stage_play_to(&at, tic, error);
    const tp_frame *frame = reached ? stage_draw(&at, 0, error) : NULL;
    if (frame)
        *picture = image_of_frame(frame);
    stage_close(&at);
    return frame != NULL;
}
