/* Figures modelled from rods, which can be posed and seen from any side. */
#ifndef TESTGAME_FIGURE_H
#define TESTGAME_FIGURE_H

#include "art/image.h"

/* Besides a ramp, a rod may take one of its figure's two. */
enum { MAIN = RAMP_COUNT, TRIM };

enum rod_flag {
    PAIR = 1,  /* there is a mirror image too */
    LEG = 2,   /* its end swings in a walk */
    ARM = 4,   /* its end is raised in an attack */
    FLASH = 8, /* it shows only at the moment of firing */
    SQUARE = 16,
    GLOW = 32, /* bright in the middle, ragged at the rim */
};

/* To the viewer's right, towards the viewer, and up. */
typedef struct vector {
    int x, y, z;
} vector;

/* A model is a list of these that ends with a radius of 0. */
typedef struct rod {
    vector start, end;
    int radius, hue, flags;
} rod;

typedef struct figure {
    const rod *model;
    ramp main, trim;
    int percent; /* of the model's size */
} figure;

typedef struct pose {
    int stride; /* -1 to 1 */
    bool attacking, firing, hurt;
    int fallen;   /* in percent */
    int growth;   /* in percent, added to the size */
    int rotation; /* in eighths of a turn */
    int flicker;  /* varies the rim of what glows */
} pose;

/* The picture's origin is the model's. */
image *new_figure(const figure *self, pose stance);

#endif
