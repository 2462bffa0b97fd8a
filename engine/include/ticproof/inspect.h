/* Finding what is wrong with maps without playing them. */
#ifndef TICPROOF_INSPECT_H
#define TICPROOF_INSPECT_H

#include "ticproof/game.h"

typedef struct tp_inspector tp_inspector;

/* The definition's settings are not used. Its reporter hears at once of what belongs to no map. */
TP_API tp_inspector *tp_inspector_create(const tp_game_def *def, tp_error *error);
TP_API void tp_inspector_destroy(tp_inspector *inspector);

/* Reports what it finds. False if the map cannot be played; the inspector can still go on. */
TP_API bool tp_inspect_map(tp_inspector *inspector, const char *name, tp_error *error);

#endif
