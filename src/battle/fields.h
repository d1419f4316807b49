/* A battle's state as named fields, which is how it is saved, replayed and edited. None of this
 * runs rule code, so a battle opens as it was played even after its rules are corrected. */
#pragma once

#include "battle/rule-set.h"

/* Returns: (transfer full): JSON that gives the old and new value of every field that differs:
 *   {"piece.3.x": [1024, 2048], "piece.7.status": ["on-field", "destroyed"]} */
char *moot_battle_diff (const MootBattle *before, const MootBattle *after);

/* Sets the new values in @diff. After a failure @battle must be thrown away. */
gboolean moot_battle_patch (MootBattle *battle, const char *diff, GError **error);

/* Sets one field, such as "piece.3.routed", from a number or an enum's spelling. */
gboolean moot_battle_set_field (MootBattle *battle, const char *name, const char *value,
                                GError **error);
