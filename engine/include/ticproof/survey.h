/* The level as a program that plays it needs to see it. Nothing here changes the game, and every
 * answer is about the level that is loaded and the player whose view is drawn. */
#ifndef TICPROOF_SURVEY_H
#define TICPROOF_SURVEY_H

#include "ticproof/game.h"
#include "ticproof/scene.h"

/* These last until the game's next step or restore. The map lasts until the level changes. */
TP_API const tp_map *tp_survey_map(const tp_game *game);
TP_API const tp_sector_look *tp_survey_planes(const tp_game *game);

TP_API int32_t tp_survey_sector_at(tp_game *game, tp_point at);

/* Keys are a bit for each colour, whether cards or skulls. */
enum { TP_KEY_BLUE = 1, TP_KEY_YELLOW = 2, TP_KEY_RED = 4 };

typedef struct tp_player_survey {
    tp_point at, speed;
    tp_fixed z;
    tp_angle angle;
    int32_t sector;
    int32_t health, armor, keys;
    int32_t firepower;      /* roughly, the damage that the ammunition for its guns can do */
    int32_t weapon;         /* in hand or on its way, as a command numbers it */
    int32_t best_weapon;    /* the strongest that is loaded and cannot hurt its user */
    int32_t best_hitscan;   /* the same, among those that can set off a line */
    int32_t loaded_weapons; /* a bit for each gun that it can fire, as a command numbers them */
    bool airborne, frozen;
    bool exiting, exiting_secretly;
} tp_player_survey;

TP_API tp_player_survey tp_survey_player(const tp_game *game);

/* The heights that a sector has now or will pass through. */
typedef struct tp_travel {
    tp_fixed lowest_floor, highest_floor, highest_ceiling;
} tp_travel;

typedef struct tp_sector_survey {
    tp_travel travel;
    tp_fixed final_floor, final_ceiling; /* at rest; for what never rests, at the top */
    int32_t tag;
    bool moving, hurts, ends_level;
} tp_sector_survey;

TP_API tp_sector_survey tp_survey_sector(const tp_game *game, int32_t sector);

typedef enum tp_trigger {
    TP_TRIGGER_NONE, /* for a player, or any more */
    TP_TRIGGER_WALK,
    TP_TRIGGER_USE,
    TP_TRIGGER_SHOOT,
} tp_trigger;

typedef enum tp_action {
    TP_ACTION_NONE,  /* nothing that bears on where a player can go */
    TP_ACTION_OPEN,  /* a door opens, or a floor goes down */
    TP_ACTION_BUILD, /* a floor or a ceiling goes up */
    TP_ACTION_OTHER, /* something closes, crushes or stops */
    TP_ACTION_TELEPORT,
    TP_ACTION_EXIT,
    TP_ACTION_SECRET_EXIT,
} tp_action;

typedef struct tp_line_survey {
    tp_trigger trigger;
    tp_action action;
    int32_t keys;
    bool repeats;
    bool local;       /* it acts on the sector behind it, whatever its tag */
    bool takes_press; /* a press goes no further, even if it does nothing here */
} tp_line_survey;

TP_API tp_line_survey tp_survey_line(const tp_game *game, int32_t line);

/* How a sector would travel if a line whose action is TP_ACTION_OPEN acted on it now. */
TP_API tp_travel tp_survey_opening(const tp_game *game, int32_t line, int32_t sector);

typedef enum tp_role {
    TP_ROLE_MONSTER,
    TP_ROLE_BOSS,      /* a monster whose death may change the map or end it */
    TP_ROLE_BREAKABLE, /* a barrel */
    TP_ROLE_OBSTACLE,
    TP_ROLE_KEY,
    TP_ROLE_SUPPLY, /* an item that would do the player good now */
    TP_ROLE_TELEPORT_EXIT,
} tp_role;

typedef struct tp_thing_survey {
    tp_role role;
    int32_t handle; /* for tp_survey_sees, until the next step */
    int32_t serial; /* the same for as long as the thing lasts */
    tp_point at;
    tp_fixed z, radius;
    int32_t sector, health, keys;
} tp_thing_survey;

/* Lists the things that have a role. Start with a cursor of 0. */
TP_API bool tp_survey_next_thing(const tp_game *game, int32_t *cursor, tp_thing_survey *found);

/* Always false under the rules of 1.2, where looking leaves traces in the game. */
TP_API bool tp_survey_sees(tp_game *game, int32_t handle);

#endif
