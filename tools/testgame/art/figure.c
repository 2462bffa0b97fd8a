#include "art/figure.h"

#include <stdlib.h>

#include "base/angle.h"

enum { SIDE = 240, ORIGIN_X = SIDE / 2, ORIGIN_Y = 160, FARTHEST = 1000 };

typedef struct studio {
    const figure *subject;
    pose stance;
    int percent;
    image *picture;
    int nearness[SIDE][SIDE];
} studio;

static int square_root(int value) {
    int root = 0;
    while ((root + 1) * (root + 1) <= value)
        root++;
    return root;
}

/* The shade at an offset from a ball's centre, or CLEAR; `bulge` is the offset to the viewer. */
static int shade_of(const studio *self, int flags, int radius, int x, int z, int *bulge) {
    int inside = radius * radius + radius / 2 - x * x - z * z;
    if (flags & SQUARE) {
        *bulge = radius;
        return 10 + 3 * (z == radius || x == -radius) - 4 * (z == -radius || x == radius);
    }
    if (inside < 0)
        return CLEAR;
    *bulge = square_root(inside);
    if (!(flags & GLOW))
        return max_int(1, 5 + (6 * *bulge - 3 * x + 3 * z) / radius);
    int fray = abs(x * 7 + z * 13 + x * z + self->stance.flicker * 5) % 4;
    return 5 * *bulge < fray * radius ? CLEAR : 8 + 8 * *bulge / radius;
}

static void draw_ball(studio *self, vector centre, int radius, ramp hue, int flags) {
    for (int z = -radius; z <= radius; z++) {
        for (int x = -radius; x <= radius; x++) {
            int column = ORIGIN_X + centre.x + x, row = ORIGIN_Y - 1 - centre.z - z, bulge = 0;
            int shade = shade_of(self, flags, radius, x, z, &bulge);
            if (shade == CLEAR || column < 0 || column >= SIDE || row < 0 || row >= SIDE ||
                self->nearness[row][column] > FARTHEST + centre.y + bulge)
                continue;
            self->nearness[row][column] = FARTHEST + centre.y + bulge;
            plot(self->picture, column, row, colour(hue, shade));
        }
    }
}

/* From the model's space to the picture's. */
static vector place(const studio *self, vector at, int mirror) {
    int fallen = self->stance.fallen;
    tp_angle turn = ANGLE_45 * (tp_angle)self->stance.rotation;
    int x = mirror * at.x + fallen * (at.z - 28) / 130, y = at.y - self->stance.hurt * at.z / 8;
    int z = at.z - fallen * (at.z - 4) / 108;
    return (vector){(x * cosine(turn) - y * sine(turn)) / 100 * self->percent / (UNIT - 100),
                    (x * sine(turn) + y * cosine(turn)) / 100 * self->percent / (UNIT - 100),
                    z * self->percent / 100};
}

static ramp hue_of(const studio *self, const rod *part) {
    if (part->hue == TRIM)
        return self->stance.hurt ? RED : self->subject->trim;
    return part->hue == MAIN ? self->subject->main : (ramp)part->hue;
}

static void draw_rod(studio *self, const rod *part, int mirror) {
    vector end = part->end;
    if (part->flags & LEG) {
        end.y += 8 * mirror * self->stance.stride;
        end.z += 3 * (mirror == self->stance.stride);
    }
    if (part->flags & ARM && self->stance.attacking)
        end.y += 6, end.z += 10;
    vector from = place(self, part->start, mirror), to = place(self, end, mirror);
    int steps = 1 + abs(to.x - from.x) + abs(to.y - from.y) + abs(to.z - from.z);
    for (int i = 0; i <= steps; i++) {
        vector at = {from.x + (to.x - from.x) * i / steps, from.y + (to.y - from.y) * i / steps,
                     from.z + (to.z - from.z) * i / steps};
        draw_ball(self, at, max_int(1, part->radius * self->percent / 100), hue_of(self, part),
                  part->flags);
    }
}

image *new_figure(const figure *self, pose stance) {
    studio *work = allocate(sizeof *work);
    image *picture = new_image(SIDE, SIDE);
    picture->left = ORIGIN_X;
    picture->top = ORIGIN_Y;
    work->subject = self;
    work->stance = stance;
    work->percent = self->percent * (100 + stance.growth) / 100;
    work->picture = picture;
    for (const rod *part = self->model; part->radius; part++) {
        if (part->flags & FLASH && !stance.firing)
            continue;
        draw_rod(work, part, 1);
        if (part->flags & PAIR)
            draw_rod(work, part, -1);
    }
    free(work);
    return cropped(picture);
}
