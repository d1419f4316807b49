/* Asks the table for a real die or card. One prompt stays open for all the dice of a command.
 *
 * Signals:
 *   answered (int face): the face shown, which may be impossible; 0 leaves it to the program. */
#pragma once

#include <adwaita.h>

#include "base/chance.h"

#define MOOT_TYPE_DICE_PROMPT (moot_dice_prompt_get_type ())
G_DECLARE_FINAL_TYPE (MootDicePrompt, moot_dice_prompt, MOOT, DICE_PROMPT, AdwBin)

/* Returns: (transfer none): the content of a dialog over @parent; see moot_dialog_close() */
MootDicePrompt *moot_dice_prompt_present (GtkWidget *parent);

/* Asks for @roll, after @n_given earlier dice. @complaint (nullable) says why it is asked again. */
void moot_dice_prompt_ask (MootDicePrompt *self, const MootRoll *roll, guint n_given,
                           const char *complaint);

/* A picture of a six-sided die that shows @face. */
GtkWidget *moot_die_new (int face);
