/* What the window's two files share: window.c has campaigns, and window-editing.c has drafts. */
#pragma once

#include "app/desk/desk.h"
#include "app/editor/waiting.h"
#include "app/window.h"

struct _MootWindow
{
  AdwApplicationWindow parent_instance;
  AdwToastOverlay *overlay;
  GSettings *settings;
  MootDesk *desk;   /* NULL on the start page */
  GPtrArray *rules; /* of MootRules: those that the start page's referee's tables have used */

  MootDraft *draft;        /* (nullable): the one being edited, or tried */
  const char *editor_page; /* (nullable): interned: where a trial goes back to */
  MootWaiting *waiting;    /* (nullable) */
};

/* Empties the window, and with @game (nullable) gives it a new desk. */
void moot_window_reset (MootWindow *self, MootGame *game);
void moot_window_show_page (MootWindow *self, GtkWidget *page);
/* Returns: (transfer none): the campaign page */
GtkWidget *moot_window_play (MootWindow *self, MootGame *game);
/* Returns: (transfer none): what a message about a failure should lie over */
GtkWidget *moot_window_front (MootWindow *self);

/* A new campaign file in the usual folder; it may be made on any thread. If @scenario is a quick
 * battle, @defender, "human" or "computer", commands its second army.
 * Returns: (transfer full) (nullable) */
MootGame *moot_window_create_game (const MootCampaign *scenario, const char *defender, int seed,
                                   GError **error);

void moot_window_open_draft (MootWindow *self, const char *path);
void moot_window_install_editing (GtkWidgetClass *window_class);
