/* The toolkit's dialogs, whose classes differ between GTK 4.8 and today's GNOME. Nothing else names
 * those classes. Each appears over the window of @parent, and all text is plain, never markup. */
#pragma once

#include <adwaita.h>

/* Called only if a file was chosen, and only while @owner lives. */
typedef void (*MootFileChosen) (const char *path, GObject *owner);

/* Both offer the files that end in ".@suffix", and call them @kind. A file to open may have
 * any of several suffixes, separated by spaces. @folder is nullable. */
void moot_choose_file_to_open (GtkWidget *parent, const char *title, const char *kind,
                               const char *suffix, const char *folder, MootFileChosen chosen,
                               gpointer owner);
/* The user has agreed to replace the file if it exists. @name is suggested, without its suffix. */
void moot_choose_file_to_save (GtkWidget *parent, const char *title, const char *kind,
                               const char *suffix, const char *name, MootFileChosen chosen,
                               gpointer owner);
void moot_choose_folder (GtkWidget *parent, const char *title, MootFileChosen chosen,
                         gpointer owner);

/* A message with a Close button. */
void moot_alert (GtkWidget *parent, const char *heading, const char *body);
/* A message that suggests one @action. @accepted is called with @owner if the user takes it. */
void moot_alert_offer (GtkWidget *parent, const char *heading, const char *body, const char *action,
                       void (*accepted) (GObject *owner), gpointer owner);
/* The same for an @action that cannot be undone, so Enter does not take it. */
void moot_alert_risk (GtkWidget *parent, const char *heading, const char *body, const char *action,
                      void (*accepted) (GObject *owner), gpointer owner);

/* Shows @content in a modal dialog that has a header bar and closes on Escape. A @height of -1 fits
 * the content. Returns: (transfer none): the dialog, which is destroyed when it closes */
GtkWidget *moot_dialog_present (GtkWidget *parent, const char *title, GtkWidget *content, int width,
                                int height);
AdwHeaderBar *moot_dialog_header (GtkWidget *dialog);
/* Closes the dialog that is, or holds, @widget. */
void moot_dialog_close (GtkWidget *widget);

/* The toast overlay of the uppermost dialog over the window of @overlay, or else @overlay. */
AdwToastOverlay *moot_front_overlay (AdwToastOverlay *overlay);
/* Whether a dialog is keeping the window of @widget waiting. */
gboolean moot_has_modal_dialog (GtkWidget *widget);
/* Destroys every dialog over @window. */
void moot_close_dialogs (GtkWindow *window);

/* A button that picks a colour, which is its "rgba" property. */
GtkWidget *moot_colour_button_new (void);

/* Takes the focus from whatever has it, so that typed text counts. It suits "close-request".
 * Returns: FALSE */
gboolean moot_finish_typing (GtkWindow *window);

void moot_show_about (GtkWidget *parent);
