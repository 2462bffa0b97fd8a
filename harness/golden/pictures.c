#include "golden/evidence.h"

#include "golden/folder.h"
#include "io/allocate.h"
#include "io/files.h"
#include "io/text.h"
#include "play/still.h"

#include <stdlib.h>

typedef struct gallery {
    const divergence *found;
    const options *given;
    FILE *out;
    tp_error *error;
} gallery;

/* The first checkpoint that differs or, failing that, the nearest to the first frame that does. */
static int32_t choose_checkpoint(const golden_view *kept, const golden_view *drawn, int32_t first) {
    int32_t nearest = 0;
    for (size_t i = 0; i < kept->checkpoint_count; i++) {
        int32_t tic = kept->checkpoints[i].tic;
        size_t frame = (size_t)(tic / kept->interval - 1);
        if (frame >= drawn->frame_count)
            break;
        if (tic >= first && kept->frames[frame].hash != drawn->frames[frame].hash)
            return tic;
        nearest = !nearest || abs(tic - first) < abs(nearest - first) ? tic : nearest;
    }
    return nearest;
}

static const golden_view *kept_view(const divergence *found, size_t index) {
    return golden_find_view(found->expected, found->actual->views[index].label);
}

static still_list choose_stills(const divergence *found) {
    still_list wanted = {};
    for (size_t i = 0; i < found->actual->view_count; i++) {
        int32_t first = found->views[i].first;
        if (!first)
            continue;
        int32_t kept = choose_checkpoint(kept_view(found, i), &found->actual->views[i], first);
        APPEND(wanted.items, wanted.count, (still){i, .tic = first});
        if (kept && kept != first)
            APPEND(wanted.items, wanted.count, (still){i, .tic = kept});
    }
    return wanted;
}

static bool hang(const gallery *in, const still *taken, const char *role, const image *picture) {
    char *path = must_format("%s/%s-%d-%s.png", in->given->pictures,
                             in->found->actual->views[taken->view].label, taken->tic, role);
    fprintf(in->out, ", \"%s\": ", role);
    print_json_string(in->out, file_base_name(path));
    bool written = image_write(picture, path, in->error);
    free(path);
    return written;
}

/* A checkpoint that cannot be read is a failure of its own, which the case has reported. */
static bool hang_checkpoint(const gallery *in, const still *taken) {
    const golden_view *kept = kept_view(in->found, taken->view);
    size_t index = 0;
    while (index < kept->checkpoint_count && kept->checkpoints[index].tic != taken->tic)
        index++;
    image expected;
    if (index == kept->checkpoint_count ||
        !checkpoint_load(&expected, in->given->golden, kept, &in->given->views[taken->view], index,
                         in->error))
        return true;
    size_t pixels;
    image difference = image_difference(&expected, &taken->picture, &pixels);
    fprintf(in->out, ", \"pixels\": %zu", pixels);
    bool done =
        hang(in, taken, "expected", &expected) && hang(in, taken, "difference", &difference);
    free(expected.rgb);
    free(difference.rgb);
    return done;
}

bool show_pictures(const divergence *found, session *loaded, FILE *out, tp_error *error) {
    const options *given = loaded->options;
    gallery in = {found, given, out, error};
    still_list stills = choose_stills(found);
    bool done = stills.count == 0 ||
                (take_stills(loaded, given->views, given->view_count, &stills, error) &&
                 make_folder(given->pictures, error));
    fputs("\"pictures\": [", out);
    for (size_t i = 0; done && i < stills.count; i++) {
        const still *taken = &stills.items[i];
        fprintf(out, "%s\n  {\"view\": \"%s\", \"tic\": %d", i ? "," : "",
                found->actual->views[taken->view].label, taken->tic);
        done = hang(&in, taken, "actual", &taken->picture) && hang_checkpoint(&in, taken);
        fputc('}', out);
    }
    fputc(']', out);
    stills_free(&stills);
    return done;
}
