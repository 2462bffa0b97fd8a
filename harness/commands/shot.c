#include "commands/commands.h"

#include "base/error.h"
#include "play/still.h"

#include <stdlib.h>

static bool write_shot(session *loaded, tp_error *error) {
    const options *given = loaded->options;
    if (given->tic == TP_NONE || !given->output)
        return REFUSE(error, "shot needs --tic N and -o FILE");
    view shown = given->views[0];
    shown.renderer = shown.renderer ? shown.renderer : "classic";
    still wanted = {.tic = given->tic};
    bool done = take_stills(loaded, &shown, 1, &(still_list){&wanted, 1}, error) &&
                image_write(&wanted.picture, given->output, error);
    free(wanted.picture.rgb);
    return done;
}

exit_status shot_command(session *loaded) {
    tp_error error;
    return write_shot(loaded, &error) ? EXIT_OK : fail_with(loaded->options, &error);
}
