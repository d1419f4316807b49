#include "config.h"

#include "app/compat.h"

#include <glib/gi18n.h>

#include "rules/registry.h"

#include "app/parts/widgets.h"

static GtkWindow *
window_of (GtkWidget *widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

typedef struct
{
  MootFileChosen chosen;
  GWeakRef owner;
} FileRequest;

static void
on_file_response (GtkNativeDialog *dialog, int response, FileRequest *request)
{
  g_autoptr (GObject) owner = g_weak_ref_get (&request->owner);

  if (response == GTK_RESPONSE_ACCEPT && owner != NULL)
    {
      g_autoptr (GFile) file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog));

      if (file != NULL && g_file_peek_path (file) != NULL)
        request->chosen (g_file_peek_path (file), owner);
    }
  g_weak_ref_clear (&request->owner);
  g_free (request);
  g_object_unref (dialog);
}

static void
filter_files (GtkFileChooser *chooser, const char *kind, const char *suffixes)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_auto (GStrv) each = g_strsplit (suffixes, " ", -1);

  gtk_file_filter_set_name (filter, kind);
  for (char **suffix = each; *suffix != NULL; suffix++)
    gtk_file_filter_add_suffix (filter, *suffix);
  gtk_file_chooser_add_filter (chooser, filter);
}

/* With a @name to suggest, the file is one to save. With no @suffix, it is a folder. */
static void
choose_file (GtkWidget *parent, const char *title, const char *kind, const char *suffix,
             const char *name, const char *folder, MootFileChosen chosen, gpointer owner)
{
  GtkFileChooserNative *dialog =
      gtk_file_chooser_native_new (title, window_of (parent),
                                   suffix == NULL ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                   : name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE
                                                  : GTK_FILE_CHOOSER_ACTION_OPEN,
                                   NULL, NULL);
  FileRequest *request = g_new0 (FileRequest, 1);

  if (suffix != NULL)
    filter_files (GTK_FILE_CHOOSER (dialog), kind, suffix);
  if (name != NULL)
    {
      g_autofree char *file_name = g_strdelimit (g_strconcat (name, ".", suffix, NULL), "/", '-');

      gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), file_name);
    }
  if (folder != NULL)
    {
      g_autoptr (GFile) start = g_file_new_for_path (folder);

      gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (dialog), start, NULL);
    }

  request->chosen = chosen;
  g_weak_ref_init (&request->owner, owner);
  g_signal_connect (dialog, "response", G_CALLBACK (on_file_response), request);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

void
moot_choose_file_to_open (GtkWidget *parent, const char *title, const char *kind,
                          const char *suffix, const char *folder, MootFileChosen chosen,
                          gpointer owner)
{
  choose_file (parent, title, kind, suffix, NULL, folder, chosen, owner);
}

void
moot_choose_file_to_save (GtkWidget *parent, const char *title, const char *kind,
                          const char *suffix, const char *name, MootFileChosen chosen,
                          gpointer owner)
{
  choose_file (parent, title, kind, suffix, name, NULL, chosen, owner);
}

void
moot_choose_folder (GtkWidget *parent, const char *title, MootFileChosen chosen, gpointer owner)
{
  choose_file (parent, title, NULL, NULL, NULL, NULL, chosen, owner);
}

static AdwMessageDialog *
alert_new (GtkWidget *parent, const char *heading, const char *body)
{
  g_autofree char *valid = g_utf8_make_valid (body, -1);
  GtkWidget *dialog = adw_message_dialog_new (window_of (parent), heading, valid);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  gtk_window_set_title (GTK_WINDOW (dialog), heading);
  return ADW_MESSAGE_DIALOG (dialog);
}

void
moot_alert (GtkWidget *parent, const char *heading, const char *body)
{
  gtk_window_present (GTK_WINDOW (alert_new (parent, heading, body)));
}

void
moot_alert_offer (GtkWidget *parent, const char *heading, const char *body, const char *action,
                  void (*accepted) (GObject *owner), gpointer owner)
{
  AdwMessageDialog *dialog = alert_new (parent, heading, body);

  adw_message_dialog_add_response (dialog, "accept", action);
  adw_message_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "accept");
  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (accepted), owner,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
moot_alert_risk (GtkWidget *parent, const char *heading, const char *body, const char *action,
                 void (*accepted) (GObject *owner), gpointer owner)
{
  AdwMessageDialog *dialog = alert_new (parent, heading, body);

  adw_message_dialog_add_response (dialog, "accept", action);
  adw_message_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (accepted), owner,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
close_on_escape (GtkWidget *widget)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (widget, keys);
}

GtkWidget *
moot_dialog_present (GtkWidget *parent, const char *title, GtkWidget *content, int width,
                     int height)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *header = adw_header_bar_new ();
  GtkWidget *dialog =
      g_object_new (ADW_TYPE_WINDOW, "title", title, "modal", TRUE, "transient-for",
                    window_of (parent), "destroy-with-parent", TRUE, "default-width", width,
                    "default-height", height, "content", box, NULL);

  gtk_widget_add_css_class (header, "flat");
  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_append (GTK_BOX (box), header);
  gtk_box_append (GTK_BOX (box), g_object_new (ADW_TYPE_TOAST_OVERLAY, "child", content, NULL));
  g_signal_connect (dialog, "close-request", G_CALLBACK (moot_finish_typing), NULL);
  close_on_escape (dialog);
  /* Otherwise a toast would take the first Escape. */
  close_on_escape (content);
  gtk_window_present (GTK_WINDOW (dialog));
  return dialog;
}

AdwHeaderBar *
moot_dialog_header (GtkWidget *dialog)
{
  return ADW_HEADER_BAR (gtk_widget_get_first_child (adw_window_get_content (ADW_WINDOW (dialog))));
}

void
moot_dialog_close (GtkWidget *widget)
{
  gtk_window_close (window_of (widget));
}

static GtkWindow *
dialog_over (GtkWindow *window)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_get_transient_for (link->data) == window && gtk_widget_get_visible (link->data))
      return link->data;
  return NULL;
}

AdwToastOverlay *
moot_front_overlay (AdwToastOverlay *overlay)
{
  GtkWindow *window = window_of (GTK_WIDGET (overlay));

  while (window != NULL && (window = dialog_over (window)) != NULL && ADW_IS_WINDOW (window))
    {
      GtkWidget *last = gtk_widget_get_last_child (adw_window_get_content (ADW_WINDOW (window)));

      if (gtk_window_get_modal (window) && ADW_IS_TOAST_OVERLAY (last))
        overlay = ADW_TOAST_OVERLAY (last);
    }
  return overlay;
}

gboolean
moot_has_modal_dialog (GtkWidget *widget)
{
  GtkWindow *window = window_of (widget);
  GtkWindow *dialog = window != NULL ? dialog_over (window) : NULL;

  return dialog != NULL && gtk_window_get_modal (dialog);
}

void
moot_close_dialogs (GtkWindow *window)
{
  GtkWindow *dialog;

  while ((dialog = dialog_over (window)) != NULL)
    {
      moot_close_dialogs (dialog);
      moot_finish_typing (dialog);
      gtk_window_destroy (dialog);
    }
}

gboolean
moot_finish_typing (GtkWindow *window)
{
  gtk_window_set_focus (window, NULL);
  return FALSE;
}

GtkWidget *
moot_colour_button_new (void)
{
  GtkWidget *button = gtk_color_button_new ();

  moot_set_accessible_name (gtk_widget_get_first_child (button), _ ("Colour"));
  return button;
}

/* Returns: (transfer full) */
static GStrv
list_designers (void)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  g_strv_builder_add (lines, _ ("The Matrix Game, by Chris Engle"));
  g_strv_builder_add (lines, _ ("The objective cards, by Wally Simon"));
  for (const MootRuleSet *const *set = moot_rule_sets (); *set != NULL; set++)
    {
      g_autofree char *line =
          g_strdup_printf (_ ("%s, by %s"), _ ((*set)->name), _ ((*set)->author));

      g_strv_builder_add (lines, line);
    }
  return g_strv_builder_end (lines);
}

void
moot_show_about (GtkWidget *parent)
{
  const char *maps[] = { _ ("Natural Earth, in the public domain"), NULL };
  g_auto (GStrv) designers = list_designers ();
  GtkWidget *about = g_object_new (
      ADW_TYPE_ABOUT_WINDOW, "title", _ ("About Warmoot"), "transient-for", window_of (parent),
      "application-name", _ ("Warmoot"), "application-icon", MOOT_APP_ID, "version", MOOT_VERSION,
      "license-type", GTK_LICENSE_MIT_X11, "developer-name",
      _ ("After games by Chris Engle and Wally Simon"), "comments",
      _ ("Run a Matrix Game campaign in an evening: a map, objective cards, arguments that change the armies, and ten-minute battles."),
      NULL);

  /* Translators: who made this translation, one to a line. */
  adw_about_window_set_translator_credits (ADW_ABOUT_WINDOW (about), _ ("translator-credits"));
  adw_about_window_add_credit_section (ADW_ABOUT_WINDOW (about), _ ("Games by"),
                                       (const char **) designers);
  adw_about_window_add_credit_section (ADW_ABOUT_WINDOW (about), _ ("Coastlines from"), maps);
  gtk_window_present (GTK_WINDOW (about));
}
