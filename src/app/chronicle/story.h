/* The campaign's story, turn by turn. Its buttons activate "chronicle.show-turn" with a turn's
 * number and "chronicle.replay" with a battle's id. */
#pragma once

#include "app/desk/desk.h"

/* The story as it is told to @viewer, a name for moot_viewer_parse(). It follows the game. */
GtkWidget *moot_story_new (MootDesk *desk, const char *viewer);

/* From now on it shows only what has every word of @query, whatever their case and accents. */
void moot_story_search (GtkWidget *story, const char *query);

/* The part that tells of @turn, or NULL if none is shown. */
GtkWidget *moot_story_chapter (GtkWidget *story, int turn);
