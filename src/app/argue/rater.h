/* Where the GM rates an argument: on the ladder, by pros and cons, or by the vote. It takes the
 * keyboard's focus as one control; docs/arguments.md lists its keys.
 *
 * Signals:
 *   rated (): the GM has touched it, and it has the focus.
 *   confirmed (): the GM has pressed Enter in it. */
#pragma once

#include "app/desk/desk.h"

#define MOOT_TYPE_RATER (moot_rater_get_type ())
G_DECLARE_FINAL_TYPE (MootRater, moot_rater, MOOT, RATER, GtkBox)

MootRater *moot_rater_new (MootDesk *desk);

/* Back to the usual rating, by the same method. */
void moot_rater_reset (MootRater *self);
/* Takes the method and its fields from @argument. */
void moot_rater_load (MootRater *self, const MootArgument *argument);
/* Leaves the digits to a real die, and shows the letters that pick a rung. */
void moot_rater_spare_digits (MootRater *self, gboolean spare);

/* An argument of @kind with this rating and nothing else, for campaign/odds.h. Its strings are the
 * rater's. */
MootArgument moot_rater_read (MootRater *self, MootArgumentKind kind);
/* FALSE for a vote in which nobody has voted. */
gboolean moot_rater_is_rated (MootRater *self);
/* Puts the rating into an `argue` or a `rate`. */
void moot_rater_write (MootRater *self, MootCommand *command);
