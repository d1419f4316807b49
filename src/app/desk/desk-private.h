/* What the files of the desk share. */
#pragma once

#include "app/desk/desk.h"
#include "app/desk/dice-prompt.h"

/* A command on its way: it may have to wait for real dice, or for a file that can be written. */
typedef struct
{
  MootCommand *command;
  GArray *faces; /* (nullable): of int, the real dice so far; NULL when the program rolls */
  MootDeskDone done;
  GWeakRef owner;
  gboolean has_owner;
} Errand;

struct _MootDesk
{
  GObject parent_instance;
  MootGame *game;
  GSList *retired; /* games left for a copy, whose rules a dialog may still be showing */
  MootView *view;
  GtkWidget *overlay; /* weak */
  gboolean real_dice;
  gboolean rewinding; /* several steps are being undone or redone, to be announced as one */

  Errand *waiting;
  MootDicePrompt *prompt; /* weak */

  AdwToast *toast;       /* weak */
  MootCommand *offer;    /* what the toast's button runs; it undoes if there is none */
  char *unsaid_warnings; /* of the step just made, until some toast carries them */

  GFileMonitor *monitor;
  guint refresh_source;
  guint check_source;
  GCancellable *checking; /* (nullable) */
  GtkWidget *recovery;    /* weak: the dialog about a damaged file */
  gboolean told_of_loss;  /* that the file has been moved or deleted */
};

/* Where the GM is looking: the window, or a dialog over it. */
GtkWidget *moot_desk_front (MootDesk *self);

/* Makes @game the desk's. If it takes over from another, the step that was waiting is tried again.
 */
void moot_desk_take_game (MootDesk *self, MootGame *game);

/* Follows what other programs do to the game's file, and soon checks it through. */
void moot_desk_watch_file (MootDesk *self);
void moot_desk_stop_watching (MootDesk *self);
/* Says that the file is damaged or cannot be written, and offers the ways to go on. */
void moot_desk_report_file (MootDesk *self, const GError *error);
