#include "play/cameras.h"

#include "base/fixed.h"
#include "io/allocate.h"

#include <stdlib.h>
#include <string.h>

enum { X, Y, DEGREES, Z, PLACE_NUMBERS };
enum { CAMERA_SKILL = 4, COMMAND_SIZE = 4 };

/* Returns how many there are, or 0 if the text is not a list of them. */
static size_t read_numbers(const char *text, int32_t numbers[PLACE_NUMBERS]) {
    for (size_t count = 0; count < PLACE_NUMBERS;) {
        char *end;
        long number = strtol(text, &end, 10);
        if (end == text || number < INT16_MIN || number > INT16_MAX)
            return 0;
        numbers[count++] = (int32_t)number;
        text = end + strspn(end, " ");
        if (*text != ',')
            return *text ? 0 : count;
        text++;
    }
    return 0;
}

static bool read_place(tp_camera *camera, const char *text, tp_error *error) {
    int32_t numbers[PLACE_NUMBERS] = {};
    size_t count = read_numbers(text, numbers);
    if (count <= DEGREES)
        return REFUSE(error, "give MAP or MAP:X,Y,ANGLE[,Z], in whole numbers from %d to %d",
                      INT16_MIN, INT16_MAX);
    uint64_t degrees = (uint64_t)((numbers[DEGREES] % 360 + 360) % 360);
    camera->placed = true;
    camera->x = to_fixed(numbers[X]);
    camera->y = to_fixed(numbers[Y]);
    camera->angle = (tp_angle)((degrees << 32) / 360);
    camera->raised = count > Z;
    camera->z = to_fixed(numbers[Z]);
    return true;
}

static bool read_camera(tp_camera *camera, const char *text, const tp_content *content,
                        tp_error *error) {
    const char *colon = strchrnul(text, ':');
    char *map = must_format("%.*s", (int)(colon - text), text);
    bool valid = tp_content_find_map(content, map, &camera->episode, &camera->map, error) &&
                 (!*colon || read_place(camera, colon + 1, error));
    free(map);
    if (!valid)
        error_prefix(error, "--camera %s", text);
    return valid;
}

bool cameras_load(camera_list *list, const text_list *given, const tp_content *content,
                  tp_demo *demo, tp_file *file, tp_error *error) {
    list->count = given->count;
    list->items = must_allocate(list->count, sizeof *list->items);
    for (size_t i = 0; i < list->count; i++)
        if (!read_camera(&list->items[i], given->items[i], content, error))
            return false;

    size_t size;
    FILE *lines = must_open_memory(&list->text, &size);
    for (size_t i = 0; i < list->count; i++)
        fprintf(lines, "%s\n", given->items[i]);
    fclose(lines);
    *file = (tp_file){CAMERA_DEMO_NAME, {(const uint8_t *)list->text, size}};

    list->commands = must_allocate(list->count, COMMAND_SIZE);
    *demo = (tp_demo){.settings = {.skill = CAMERA_SKILL,
                                   .episode = list->items[0].episode,
                                   .map = list->items[0].map,
                                   .in_game = {true}},
                      .tic_count = (int32_t)list->count,
                      .commands = list->commands};
    return true;
}

void cameras_free(camera_list *list) {
    free(list->items);
    free(list->text);
    free(list->commands);
}
