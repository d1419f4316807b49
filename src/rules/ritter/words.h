/* Ritter in words: refusals that name a stand, and the commentary. */
#pragma once

#include "rules/ritter/state.h"

/* Returns: (transfer full): @pattern with {stand} and {other} replaced by those stands' names */
char *moot_ritter_say (const MootRitter *game, const char *pattern, int stand, int other);

/* Refuses with @pattern, in which {stand} is the name of @stand. Returns: FALSE */
gboolean moot_ritter_refuse (const MootRitter *game, int stand, const char *pattern,
                             GError **error);

/* Each of these refuses unless all is well. */
gboolean moot_ritter_check_clear (const MootRitter *game, MootObstacle obstacle, GError **error);
gboolean moot_ritter_check_on_field (const MootRitter *game, int stand, GError **error);
/* On the field, and of the side whose turn it is. */
gboolean moot_ritter_check_own (const MootRitter *game, int stand, GError **error);

char *moot_ritter_describe (const MootBattle *battle, const MootEvent *event);
