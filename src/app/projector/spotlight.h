/* What the GM is looking at, for the projector to follow. A widget says what it shows by name or
 * number only, so no secret can travel this way. */
#pragma once

#include <gtk/gtk.h>

#define MOOT_LATEST (-1)

typedef struct
{
  const char *battle; /* interned; NULL for the map */
  int move;           /* an index into moot_game_replay(), or MOOT_LATEST */
  int moment;         /* an index into moot_game_moments(), or MOOT_LATEST */
} MootSpotlight;

/* Each holds for as long as @widget is on the screen. */
void moot_spotlight_battle (GtkWidget *widget, const char *battle);
void moot_spotlight_move (GtkWidget *widget, int move);
void moot_spotlight_moment (GtkWidget *widget, int moment);

/* What the widgets that are on the screen in @window say between them. */
MootSpotlight moot_spotlight_find (GtkWidget *window);
