/* The GM's desk: one open game as the window's pages share it. Pages read the umpire's view from it
 * and send every command through it, so that real dice, warnings and failures are handled once.
 *
 * Signals:
 *   changed (const MootStep *step): there is a new view. @step is NULL unless a command made it.
 *   show-battle (const char *battle): a page asks the window to show that battle.
 *   show-map (): a page asks the window to go back to the map.
 *   moved (): its file could not be written, and play goes on in a copy: another MootGame.
 *
 * Properties:
 *   real-dice: the table rolls its own dice. */
#pragma once

#include <adwaita.h>

#include "game/game.h"

#define MOOT_TYPE_DESK (moot_desk_get_type ())
G_DECLARE_FINAL_TYPE (MootDesk, moot_desk, MOOT, DESK, GObject)

/* Called once a command is committed, after "changed". */
typedef void (*MootDeskDone) (const MootStep *step, GObject *owner);

/* Toasts appear in @overlay, and dialogs over its window. Returns: (transfer full) */
MootDesk *moot_desk_new (MootGame *game, AdwToastOverlay *overlay);

/* Returns: (transfer none): valid until the next "changed" */
MootGame *moot_desk_game (MootDesk *self);
/* The umpire's view and its rows. Returns: (transfer none): valid until the next "changed" */
MootView *moot_desk_view (MootDesk *self);
const MootCampaign *moot_desk_campaign (MootDesk *self);

/* Runs @command (transfer full). A refusal or a warning becomes a toast. If the table rolls real
 * dice, or @dice are given and run out, the missing ones are asked for and the command runs later.
 * @done (nullable) is called only on success, and only while @owner lives. */
void moot_desk_run (MootDesk *self, MootCommand *command, const MootDice *dice, MootDeskDone done,
                    gpointer owner);

/* Runs @command (transfer full), and says what it did in a toast that can undo it. */
void moot_desk_run_and_tell (MootDesk *self, MootCommand *command);
/* That toast alone. */
void moot_desk_tell (MootDesk *self, const MootStep *step);
gboolean moot_desk_has_real_dice (MootDesk *self);

/* Shows plain @text; with @undo, beside a button that undoes the last step. */
void moot_desk_toast (MootDesk *self, const char *text, gboolean undo);
/* Shows plain @text beside a button that runs @command (transfer full), until the next change. */
void moot_desk_toast_offer (MootDesk *self, const char *text, const char *button,
                            MootCommand *command);

void moot_desk_dismiss_toast (MootDesk *self);
/* Whether a dialog is open over the desk's window. */
gboolean moot_desk_has_dialog (MootDesk *self);

/* Undo goes back past the computer's steps to the last thing that a person did; redo mirrors it.
 */
void moot_desk_undo (MootDesk *self);
void moot_desk_redo (MootDesk *self);

void moot_desk_show_battle (MootDesk *self, const char *battle);
void moot_desk_show_map (MootDesk *self);
