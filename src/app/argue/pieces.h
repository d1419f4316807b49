/* Small things that the argument panel, its popovers and its cards share. */
#pragma once

#include "app/desk/desk.h"
#include "campaign/words.h"

/* Returns: (transfer full): "50%" or "66.7%" */
char *moot_chance_describe (double chance);
/* Returns: (transfer full): "Needs 4+ · 50%" */
char *moot_odds_describe (const MootArgument *argument);

/* The arms of the side that @player is on. */
GtkWidget *moot_player_shield_new (const MootCampaign *campaign, const char *player, int height);
/* @label, and a pip for each of @steps, of which @done are filled. */
GtkWidget *moot_progress_new (const char *label, int done, int steps);
/* Makes @button activate @action with the string @target. Returns: @button */
GtkWidget *moot_button_activates (GtkWidget *button, const char *action, const char *target);
/* An effect in @words. With @action (nullable) it ends in a cross, which activates it. */
GtkWidget *moot_chip_new (const char *words, const char *classes, const char *action,
                          const char *target);

/* Appends to @list, a GtkBox, what can be picked now. */
typedef void (*MootPickerFill) (GtkWidget *list, gpointer owner);

/* Makes @button open a list that is filled afresh each time. Unlike a menu's, its entries are plain
 * text that wraps. @owner must outlive @button. */
void moot_picker_attach (GtkMenuButton *button, MootPickerFill fill, gpointer owner);
/* Adds an entry that closes the list and activates @action. @icon and @note are nullable.
 * Returns: (transfer none): its button */
GtkWidget *moot_picker_add (GtkWidget *list, GtkWidget *icon, const char *text, const char *note,
                            const char *action, const char *target);
void moot_picker_add_heading (GtkWidget *list, const char *text);

/* Adds to @type a signal that has no parameters. */
guint moot_plain_signal_new (GType type, const char *name);
