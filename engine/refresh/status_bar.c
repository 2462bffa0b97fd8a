/* The status bar. The original wipes a number's box back to the background before it draws the
 * number, which cuts into any neighbour that reaches that far. So the bar is laid out first, as a
 * list of steps, and only the wipes that meet an earlier picture become steps. */
#include "base/fixed.h"
#include "refresh/screens.h"

enum { BAR_TOP = 168, BAR_HEIGHT = 32, MAX_STEPS = 80, ARMS_SHOWN = 6 };

typedef struct step {
    bool wipe;
    art picture;
    tp_rect area;
} step;

typedef struct layout {
    canvas *on;
    step steps[MAX_STEPS];
    int32_t count;
    int32_t background_count; /* the first steps */
    bool reaches_view;
} layout;

static tp_rect intersection(tp_rect a, tp_rect b) {
    int32_t x = max_int(a.x, b.x), y = max_int(a.y, b.y);
    return (tp_rect){x, y, min_int(a.x + a.width, b.x + b.width) - x,
                     min_int(a.y + a.height, b.y + b.height) - y};
}

static bool overlap(tp_rect a, tp_rect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static void add_picture(layout *self, int32_t x, int32_t y, art picture) {
    tp_rect area = art_area(picture, x, y);
    self->steps[self->count++] = (step){.picture = picture, .area = area};
    self->reaches_view |= area.y < BAR_TOP;
}

static void add_wipe(layout *self, tp_rect area) {
    tp_rect inside = intersection(area, (tp_rect){0, BAR_TOP, TP_SCREEN_WIDTH, BAR_HEIGHT});
    for (int32_t i = self->background_count; i < self->count; i++)
        if (overlap(inside, self->steps[i].area) && inside.width > 0 && inside.height > 0) {
            self->steps[self->count++] = (step){.wipe = true, .area = inside};
            return;
        }
}

/* Right-aligned at x. Only the last `digits` digits show. */
static void add_number(layout *self, int32_t x, int32_t y, const char *font, int32_t digits,
                       int32_t value) {
    art zero = canvas_numbered(self->on, font, 0, 1);
    add_wipe(self, (tp_rect){x - digits * zero.width, y, digits * zero.width, zero.height});
    int32_t rest = value < 0 ? -max_int(value, digits == 2 ? -9 : -99) : value;
    if (rest == NO_NUMBER)
        return;
    do {
        x -= zero.width;
        add_picture(self, x, y, canvas_numbered(self->on, font, rest % 10, 1));
        rest /= 10;
    } while (rest > 0 && --digits > 0);
    if (value < 0 && canvas_has(self->on, "STTMINUS"))
        add_picture(self, x - 8, y, canvas_named(self->on, "STTMINUS"));
}

static void add_percentage(layout *self, int32_t x, int32_t y, int32_t value) {
    add_picture(self, x, y, canvas_named(self->on, "STTPRCNT"));
    add_number(self, x, y, "STTNUM", 3, value);
}

static void add_ammunition(layout *self, const status_bar *bar) {
    static const int32_t rows[AMMO_KINDS] = {173, 179, 191, 185};
    add_number(self, 44, 171, "STTNUM", 3, bar->ready_ammo);
    for (int32_t i = 0; i < AMMO_KINDS; i++) {
        add_number(self, 288, rows[i], "STYSNUM", 3, bar->ammo[i]);
        add_number(self, 314, rows[i], "STYSNUM", 3, bar->max_ammo[i]);
    }
}

static void add_arms(layout *self, const screen *shown) {
    art panel = canvas_named(self->on, "STARMS");
    if (shown->deathmatch) {
        add_wipe(self, art_area(panel, 104, BAR_TOP));
        return;
    }
    add_picture(self, 104, BAR_TOP, panel);
    for (int32_t i = 0; i < ARMS_SHOWN; i++) {
        bool owned = shown->bar.weapons >> (i + 1) & 1;
        add_picture(self, 111 + i % 3 * 12, 172 + i / 3 * 10,
                    canvas_numbered(self->on, owned ? "STYSNUM" : "STGNUM", i + 2, 1));
    }
}

static art face_art(canvas *on, int32_t face) {
    if (face >= FACE_GOD)
        return canvas_named(on, face == FACE_GOD ? "STFGOD0" : "STFDEAD0");
    int32_t row = face / FACES_IN_ROW, look = face % FACES_IN_ROW;
    switch (look) {
    case FACE_RIGHT:
        return canvas_numbered(on, "STFTR", 10 * row, 2);
    case FACE_LEFT:
        return canvas_numbered(on, "STFTL", 10 * row, 2);
    case FACE_OUCH:
        return canvas_numbered(on, "STFOUCH", row, 1);
    case FACE_GRIN:
        return canvas_numbered(on, "STFEVL", row, 1);
    case FACE_RAMPAGE:
        return canvas_numbered(on, "STFKILL", row, 1);
    default:
        return canvas_numbered(on, "STFST", 10 * row + look, 2);
    }
}

static void lay_out(layout *self, const screen *shown) {
    const status_bar *bar = &shown->bar;
    add_picture(self, 0, BAR_TOP, canvas_named(self->on, "STBAR"));
    /* Always the first player's colour: the original loads it before a demo names its viewer. */
    if (shown->netgame)
        add_picture(self, 143, BAR_TOP, canvas_numbered(self->on, "STFB", 0, 1));
    self->background_count = self->count;

    add_ammunition(self, bar);
    add_percentage(self, 90, 171, bar->health);
    add_percentage(self, 221, 171, bar->armor);
    add_arms(self, shown);
    add_picture(self, 143, BAR_TOP, face_art(self->on, bar->face));
    for (int32_t i = 0; i < KEY_SLOTS; i++)
        if (bar->keys[i] != TP_NONE)
            add_picture(self, 239, 171 + 10 * i,
                        canvas_numbered(self->on, "STKEYS", bar->keys[i], 1));
    if (shown->deathmatch)
        add_number(self, 138, 171, "STTNUM", 2, bar->frags);
}

/* Paints the part of a step's picture that lies in `box` into that box's own pixels. */
static void paint_within(const layout *self, const step *source, tp_rect box, uint8_t *pixels) {
    if (source->picture.number == TP_NONE)
        return;
    const tp_image *image = host_imports.picture(self->on->host, source->picture.number);
    tp_rect shared = intersection(box, source->area);
    for (int32_t x = shared.x; image && x < shared.x + shared.width; x++) {
        const uint32_t *first = &image->first_posts[x - source->area.x];
        for (const tp_post *post = image->posts + first[0]; post < image->posts + first[1];
             post++) {
            int32_t top = source->area.y + post->top - box.y;
            for (int32_t y = max_int(top, 0); y < min_int(top + post->length, box.height); y++)
                pixels[y * box.width + x - box.x] = image->texels[post->offset + (y - top)];
        }
    }
}

static void wipe(const layout *self, tp_rect box) {
    uint8_t pixels[TP_SCREEN_WIDTH * BAR_HEIGHT];
    memset(pixels, 0, (size_t)box.width * (size_t)box.height);
    for (int32_t i = 0; i < self->background_count; i++)
        paint_within(self, &self->steps[i], box, pixels);
    self->on->calls->draw_raw(self->on->module, box,
                              &(tp_raw_image){TP_RAW_INDEXED, box.width, box.height, pixels});
}

static void draw_steps(const layout *self) {
    for (const step *next = self->steps; next < self->steps + self->count; next++)
        if (next->wipe)
            wipe(self, next->area);
        else
            canvas_draw(self->on, next->area.x + next->picture.left,
                        next->area.y + next->picture.top, next->picture);
}

void draw_view_and_bar(canvas *on, const screen *shown) {
    layout bar; /* not cleared: the steps are large, and this runs for every frame */
    bar.on = on;
    bar.count = 0;
    bar.reaches_view = false;
    lay_out(&bar, shown);

    /* The view hides what sticks out of the bar. Otherwise renderers are quicker with it first. */
    if (bar.reaches_view)
        draw_steps(&bar);
    on->calls->render_view(on->module, &shown->scene, BAR_TOP);
    if (!bar.reaches_view)
        draw_steps(&bar);
}
