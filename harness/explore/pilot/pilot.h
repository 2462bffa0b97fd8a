/* The hands on the controls: it turns wishes about speed and aim into one tic's command. */
#ifndef EXPLORE_PILOT_H
#define EXPLORE_PILOT_H

#include "explore/chart/chart.h"

enum { TOP_SPEED = 25 };

/* Each outing draws its own, so that what fails one way is tried in another. */
typedef struct style {
    int32_t speed;        /* units a tic */
    int32_t daring;       /* the speed, in 16ths of the clear way ahead */
    int32_t brink_speed;  /* where it might fall */
    int32_t run_up;       /* nodes before a leap */
    int32_t range;        /* at which it opens fire */
    int32_t stand_range;  /* at which it stops to fight */
    int32_t longest_wait; /* in tics, for what is moving in its way */
    int32_t heavy_weapon; /* which it prefers while that is loaded, or 0 */
    int32_t tolerance;    /* the harm that is worth no retake; 0 for no retakes */
    int32_t retreat;      /* how far it backs away from a barrel before it shoots it */
    bool bombards;        /* it fires rockets at a boss, even one that it cannot see */
    bool hurries, looks_around;
} style;

/* A move that overrides all others for a few tics. */
typedef struct feint {
    vector towards;
    int32_t speed, last_tic;
} feint;

/* It is used again and again, since fresh memory costs more than the snapshot does. */
typedef struct snapshot_room {
    void *bytes;
    size_t size, room;
} snapshot_room;

enum { RETAKE_SNAPSHOTS = 2 };

typedef struct pilot {
    const chart *chart;
    tp_game *game;
    snapshot_room *snapshots; /* RETAKE_SNAPSHOTS of them */
    style style;
    uint64_t seed;

    /* Plays the command, and returns whether to go on. */
    bool (*play)(void *user, tp_command command);
    /* Forgets the later tics and restores the game. Returns whether it could. */
    bool (*take_back)(void *user, int32_t kept_tics, tp_bytes snapshot);
    void *user;

    bool done;
    int32_t tics;
    tp_player_survey player;
    vector at;
    int32_t z;
    uint8_t last_buttons;
    bool has_foe, blocked; /* a blocked pilot fires at whatever is near */
    bool in_duel;
    tp_thing_survey foe;
    int32_t foe_cursor;
    feint feint;
} pilot;

style style_at_random(uint64_t *seed);

/* Draws again how it takes corners, leaps and foes. */
void draw_tactics(style *manner, uint64_t *seed);

/* Set the members up to `user` first. */
void pilot_begin(pilot *self);

/* Each plays one tic, heading for a point at a speed. The first does nothing else; the second
 * fights on the way; the third faces another point, and presses a button whenever that can have an
 * effect. */
void pilot_run(pilot *self, vector towards, int32_t speed);
void pilot_move(pilot *self, vector towards, int32_t speed);
bool pilot_move_and_press(pilot *self, vector towards, int32_t speed, vector face, int button);

bool pilot_can_bombard(const pilot *self);

static inline bool is_feinting(const pilot *self) {
    return self->tics < self->feint.last_tic;
}

/* Goes straight there, for a second at most. */
void pilot_go_to(pilot *self, vector goal, int32_t within);

/* Backs towards a refuge, and shoots the barrel that is its foe. */
void pilot_demolish(pilot *self, vector refuge);

/* Runs about and presses at random. */
void pilot_roam(pilot *self, int32_t tics);

#endif
