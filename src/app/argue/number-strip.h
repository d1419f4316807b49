/* The quick way to the commonest effect: a step up or down for each of a force's three numbers.
 * Whose numbers, and for how long, are shown once one of them is changed.
 *
 * Signals:
 *   edited (): the GM has changed something in it. */
#pragma once

#include "app/desk/desk.h"

#define MOOT_TYPE_NUMBER_STRIP (moot_number_strip_get_type ())
G_DECLARE_FINAL_TYPE (MootNumberStrip, moot_number_strip, MOOT, NUMBER_STRIP, GtkBox)

MootNumberStrip *moot_number_strip_new (MootDesk *desk);

/* Until another is picked, it is about the force of @player (nullable). */
void moot_number_strip_set_player (MootNumberStrip *self, const char *player);
void moot_number_strip_reset (MootNumberStrip *self);
/* Takes a key, if it is one of those in docs/arguments.md. */
gboolean moot_number_strip_press (MootNumberStrip *self, gunichar letter, gboolean shifted);

/* Returns: (transfer full) (nullable): a `change-rating`, or NULL if no number is changed */
MootCommand *moot_number_strip_effect (MootNumberStrip *self);
