/* An army as DBA players write it: "1xKn (Gen), 3xBw, 4x4Bd". A stand type's own id may stand in
 * for a code: "2xgunpowder". */
#pragma once

#include "battle/briefing.h"

/* Adds the stands of @text to @army, and to @warnings a line (char *) for each troop that had to be
 * played as its nearest type. */
gboolean moot_army_parse (const char *text, MootArmy *army, GPtrArray *warnings, GError **error);
