/* The interface between the engine and a renderer module. */
#ifndef TICPROOF_REFRESH_H
#define TICPROOF_REFRESH_H

#include "ticproof/assets.h"
#include "ticproof/frame.h"
#include "ticproof/memory.h"
#include "ticproof/scene.h"

enum { TP_REFRESH_VERSION = 1, TP_SCREEN_WIDTH = 320, TP_SCREEN_HEIGHT = 200 };

typedef struct tp_host tp_host;       /* the engine's side of one renderer instance */
typedef struct tp_refresh tp_refresh; /* the module's side */

/* A call that returns NULL has recorded its error. The module skips that work and carries on; the
 * engine then fails the frame. */
typedef struct tp_refresh_imports {
    int32_t version;

    /* The instance's own zone. Blocks are zero-filled, and *owner is cleared when one goes. After
     * each frame, pinned blocks become cache blocks. Shutdown frees whatever is left. */
    void *(*allocate)(tp_host *host, size_t size, tp_tag tag, void **owner);
    void (*release)(tp_host *host, void *block);
    void (*retag)(tp_host *host, void *block, tp_tag tag);

    /* Built on first use, and pinned until the frame or the registration ends. */
    const tp_image *(*texture)(tp_host *host, int32_t texture);
    const tp_image *(*picture)(tp_host *host, int32_t picture);
    const uint8_t *(*flat)(tp_host *host, int32_t flat); /* 64 x 64, row by row, then slack */

    /* The value given for an option, or NULL. An option that init does not ask for is an error. */
    const char *(*option)(tp_host *host, const char *name);
    void (*fail)(tp_host *host, tp_status status, const char *message);
    void (*report)(tp_host *host, const char *kind, const char *message);
} tp_refresh_imports;

/* The 2D calls place things on a 320x200 screen, which the renderer stretches over its frame. */
typedef struct tp_rect {
    int32_t x, y, width, height;
} tp_rect;

enum tp_flip { TP_FLIP_X = 1, TP_FLIP_Y = 2 };

typedef enum tp_raw_format {
    TP_RAW_INDEXED,
    TP_RAW_RGBA,
    TP_RAW_INTENSITY_ALPHA,
} tp_raw_format;

typedef struct tp_raw_image {
    tp_raw_format format;
    int32_t width, height;
    const uint8_t *pixels; /* row by row from the top */
} tp_raw_image;

typedef struct tp_refresh_exports {
    int32_t version;

    /* One thread uses an instance at a time. Init returns NULL after calling fail. */
    tp_refresh *(*init)(const tp_refresh_imports *imports, tp_host *host, int32_t width,
                        int32_t height);
    void (*shutdown)(tp_refresh *refresh);

    /* Once before the first frame and at each change of level. Between the two calls the engine
     * names what the level uses, and the end frees the rest. Unnamed assets may still be drawn.
     * The assets and the map last until the next registration; the map is NULL if there is none.
     * Assets at a new address are new content: nothing made from the old ones is valid. */
    void (*begin_registration)(tp_refresh *refresh, const tp_assets *assets, const tp_map *map);
    void (*register_texture)(tp_refresh *refresh, int32_t texture);
    void (*register_flat)(tp_refresh *refresh, int32_t flat);
    void (*end_registration)(tp_refresh *refresh);

    /* Called before begin_frame. */
    void (*set_sky)(tp_refresh *refresh, int32_t texture);
    void (*set_palette)(tp_refresh *refresh, int32_t palette);

    /* A frame starts as palette index 0. The view fills the top `rows` of the screen's 200. */
    void (*begin_frame)(tp_refresh *refresh);
    void (*render_view)(tp_refresh *refresh, const tp_scene *scene, int32_t rows);
    void (*end_frame)(tp_refresh *refresh, tp_frame *frame);

    /* x and y are the top left corner: the engine has applied the picture's own offsets. What
     * lies off the screen is clipped. Calls take effect in their order, the view's included. */
    void (*draw_picture)(tp_refresh *refresh, int32_t x, int32_t y, int32_t picture, int32_t flips);
    void (*draw_stretched)(tp_refresh *refresh, tp_rect area, int32_t picture);
    void (*draw_tile)(tp_refresh *refresh, tp_rect area,
                      int32_t flat); /* from the screen's corner */
    void (*draw_fill)(tp_refresh *refresh, tp_rect area, uint8_t colour);
    void (*draw_fade)(tp_refresh *refresh); /* darkens the whole frame to about half */
    void (*draw_raw)(tp_refresh *refresh, tp_rect area, const tp_raw_image *image);
} tp_refresh_exports;

/* A module's one entry point. It must return its table whatever the imports' version is. */
TP_API const tp_refresh_exports *tp_refresh_entry(const tp_refresh_imports *imports);

#endif
