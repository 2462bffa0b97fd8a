/* The --camera options, which stand in for a demo whose tic N shows camera N. */
#ifndef HARNESS_CAMERAS_H
#define HARNESS_CAMERAS_H

#include "cli/options.h"
#include "ticproof/camera.h"
#include "ticproof/demo.h"

typedef struct camera_list {
    tp_camera *items;
    size_t count;
    char *text;        /* the options, a line each: what a demo's bytes are to a demo */
    uint8_t *commands; /* no input, for each tic */
} camera_list;

/* Fills in the demo and its file too. Free the list even after a failure. */
bool cameras_load(camera_list *list, const text_list *given, const tp_content *content,
                  tp_demo *demo, tp_file *file, tp_error *error);
void cameras_free(camera_list *list);

#endif
