#include "golden/folder.h"

#include "io/allocate.h"
#include "io/files.h"
#include "play/still.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static char *text_path(const char *folder) {
    return must_format("%s/hashes.txt", folder);
}

static char *picture_path(const char *folder, const golden_view *shown, size_t index) {
    return must_format("%s/%s-%d.png", folder, shown->label, shown->checkpoints[index].tic);
}

static uint32_t hash_picture(const image *picture) {
    return (uint32_t)tp_hash(picture->rgb, 3 * (size_t)picture->width * (size_t)picture->height);
}

golden_state golden_load(golden *kept, const char *folder, tp_error *error) {
    *kept = (golden){};
    char *path = text_path(folder);
    golden_state state = GOLDEN_WHOLE;
    tp_file file = {};
    bool too_new = false;
    if (!file_exists(path)) {
        error_set(error, TP_BAD_INPUT, "there is no golden %s", path);
        state = GOLDEN_MISSING;
    } else if (!file_map(&file, path, error) || !golden_parse(kept, file, &too_new, error)) {
        state = too_new ? GOLDEN_TOO_NEW : GOLDEN_DAMAGED;
    }
    file_unmap(&file);
    free(path);
    return state;
}

bool checkpoint_load(image *picture, const char *folder, const golden_view *kept, const view *shown,
                     size_t index, tp_error *error) {
    char *path = picture_path(folder, kept, index);
    bool done = image_read(picture, path, view_width(shown), view_height(shown), error);
    if (done && hash_picture(picture) != kept->checkpoints[index].hash) {
        done = REFUSE(error, "%s is not the picture that was blessed", path);
        free(picture->rgb);
    }
    free(path);
    return done;
}

/* Each is the middle frame of an equal share of the run. */
void golden_plan_checkpoints(golden *run, int32_t wanted) {
    for (golden_view *shown = run->views; shown < run->views + run->view_count; shown++) {
        uint64_t frames = shown->frame_count;
        uint64_t count = (uint64_t)wanted < frames ? (uint64_t)wanted : frames;
        for (uint64_t i = 0; i < count; i++) {
            int32_t frame = (int32_t)((2 * i + 1) * frames / (2 * count));
            APPEND(shown->checkpoints, shown->checkpoint_count,
                   (checkpoint){.tic = (frame + 1) * shown->interval});
        }
    }
}

static bool write_pictures(golden *run, const char *folder, const still *stills, tp_error *error) {
    for (golden_view *shown = run->views; shown < run->views + run->view_count; shown++)
        for (size_t i = 0; i < shown->checkpoint_count; i++, stills++) {
            shown->checkpoints[i].hash = hash_picture(&stills->picture);
            char *path = picture_path(folder, shown, i);
            bool written = image_write(&stills->picture, path, error);
            free(path);
            if (!written)
                return false;
        }
    return true;
}

static bool write_text(const golden *run, const char *folder, tp_error *error) {
    char *path = text_path(folder);
    output out;
    bool opened = output_open(&out, path, error);
    free(path);
    if (opened)
        golden_print(run, out.stream);
    return opened && output_commit(&out, error);
}

static bool has_checkpoint(const golden_view *shown, int32_t tic) {
    for (size_t i = 0; shown && i < shown->checkpoint_count; i++)
        if (shown->checkpoints[i].tic == tic)
            return true;
    return false;
}

static void remove_old_pictures(const golden *run, const golden *old, const char *folder) {
    for (const golden_view *shown = old->views; shown < old->views + old->view_count; shown++)
        for (size_t i = 0; i < shown->checkpoint_count; i++) {
            char *path = picture_path(folder, shown, i);
            if (!has_checkpoint(golden_find_view(run, shown->label), shown->checkpoints[i].tic))
                unlink(path);
            free(path);
        }
}

/* Each file appears whole, and an interrupt waits for them all. */
static bool write_files(golden *run, const golden *old, const char *folder, const still *stills,
                        tp_error *error) {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    bool done = make_folder(folder, error) && write_pictures(run, folder, stills, error) &&
                write_text(run, folder, error);
    if (done)
        remove_old_pictures(run, old, folder);
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    return done;
}

bool golden_store(golden *run, const golden *old, const char *folder, session *loaded,
                  tp_error *error) {
    still_list wanted = {};
    for (size_t i = 0; i < run->view_count; i++)
        for (size_t k = 0; k < run->views[i].checkpoint_count; k++)
            APPEND(wanted.items, wanted.count, (still){i, .tic = run->views[i].checkpoints[k].tic});
    bool done = take_stills(loaded, loaded->options->views, run->view_count, &wanted, error) &&
                write_files(run, old, folder, wanted.items, error);
    stills_free(&wanted);
    return done;
}
