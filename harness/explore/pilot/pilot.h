/* The hands on the controls: it turns wishes about speed and aim into one tic's command. */
#ifndef EXPLORE_PILOT_H
#define EXPLORE_PILOT_H

#include "explore/chart/chart.h"

enum { TOP_SPEED = 25 };

/* Each outing draws its own, so that what fails one way is tried in another. */
typedef struct style {
    int32_t speed;       /* units a tic */
    int32_t daring;      /* the speed, in 16ths of the clear way ahead */
    int32_t brink_speed; /* where it might fall */
    int32_t run_up;      /* nodes before a leap */
    int32_t range;       /* at which it opens fire */
    int32_t stand_range; /* at which it stops to fight */
    bool looks_around;
} style;

typedef struct pilot {
    const chart *chart;
    tp_game *game;
    style style;
    uint64_t seed;

    /* Plays the command, and returns whether to go on. */
    bool (*play)(void *user, tp_command command);
    void *user;

    bool done;
    int32_t tics;
    tp_player_survey player;
    vector at;
    int32_t z;
    uint8_t last_buttons;
    bool has_foe, blocked; /* a blocked pilot fires at whatever is near */
    tp_thing_survey foe;
    int32_t foe_cursor;
} pilot;

style style_at_random(uint64_t *seed);

/* Set the members up to `user` first. */
void pilot_begin(pilot *self);

/* Each plays one tic, heading for a point at a speed. The first fights on the way; the second
 * faces another point, and presses a button whenever that can have an effect. */
void pilot_move(pilot *self, vector towards, int32_t speed);
bool pilot_move_and_press(pilot *self, vector towards, int32_t speed, vector face, int button);

/* Goes straight there, for a second at most. */
void pilot_go_to(pilot *self, vector goal, int32_t within);

/* Runs about and presses at random. */
void pilot_roam(pilot *self, int32_t tics);

#endif
