/* Finds an effect by name, asks what it needs and shows it in words. The effect then goes to an
 * argument, or happens at once as the GM's ruling.
 *
 * Signals:
 *   chosen (const MootCommand *effect): for the argument that is still being written. */
#pragma once

#include "app/desk/desk.h"

#define MOOT_TYPE_EFFECT_POPOVER (moot_effect_popover_get_type ())
G_DECLARE_FINAL_TYPE (MootEffectPopover, moot_effect_popover, MOOT, EFFECT_POPOVER, GtkPopover)

/* For what @player (nullable) is arguing now. While its @text is blank, Enter makes a ruling. */
GtkWidget *moot_effect_popover_new_for_draft (MootDesk *desk, const char *player, const char *text);
/* Attaches the effect to the recorded @argument. */
GtkWidget *moot_effect_popover_new (MootDesk *desk, const MootArgument *argument);
