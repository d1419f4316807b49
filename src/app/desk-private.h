/* What the files of the desk share. */
#pragma once

#include "app/desk.h"
#include "app/dice-prompt.h"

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
};

/* Where the GM is looking: the window, or a dialog over it. */
GtkWidget *moot_desk_front (MootDesk *self);
