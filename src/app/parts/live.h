/* Parts of a page that follow the game: boxes that refill themselves, and buttons that send one
 * command. */
#pragma once

#include "app/desk/desk.h"

/* Appends what @box should hold now. Nothing in it may keep a pointer into the desk's rows. */
typedef void (*MootLiveFill) (GtkBox *box, MootDesk *desk, const char *id);

#define MOOT_TYPE_LIVE_BOX (moot_live_box_get_type ())
G_DECLARE_FINAL_TYPE (MootLiveBox, moot_live_box, MOOT, LIVE_BOX, GtkBox)

/* A vertical box that is filled afresh, while it is shown, soon after every change. The keyboard's
 * focus keeps its place. @id (nullable) is passed to @fill. */
GtkWidget *moot_live_box_new (MootDesk *desk, MootLiveFill fill, const char *id, int spacing);

typedef void (*MootPressed) (GtkWidget *button, MootDesk *desk, const char *id);

/* Makes a click on @button, a plain or a check button, call @pressed. Returns: @button */
GtkWidget *moot_button_calls (GtkWidget *button, MootDesk *desk, MootPressed pressed,
                              const char *id);
/* Makes it run @command (transfer full), with a toast that can undo it. Returns: @button */
GtkWidget *moot_button_runs (GtkWidget *button, MootDesk *desk, MootCommand *command);
