/* An army as people write it: "1x3Kn (Gen), 3x4Bw or Ps", or "four units of longbowmen".
 * docs/army-lists.md has the whole notation. */
#pragma once

#include "content/army/list.h"

/* The limits for one list. */
#define MOOT_ARMY_MOST_STANDS 999
#define MOOT_ARMY_MOST_BYTES 10000
#define MOOT_ARMY_MOST_DEPTH 8

/* Adds the troops of @text, which is tidy UTF-8 that starts on @line, to @list, with the first of
 * each "or" taken. What cannot be read becomes the list's fault. */
void moot_army_list_read (MootArmyList *list, const char *text, int line);

/* Gives @list a fault if nothing that was read gave it troops. */
void moot_army_list_finish (MootArmyList *list);

/* Adds the stands of the one list in @text to @army, and to @warnings (char *) what was assumed. */
gboolean moot_army_parse (const char *text, MootArmy *army, GPtrArray *warnings, GError **error);

/* Returns: (transfer full): @stands, of MootBriefedStand, as a list: "1 Knights (Gen), 3 Bows" */
char *moot_army_print (const GArray *stands);
