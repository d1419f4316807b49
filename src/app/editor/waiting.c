#include "app/editor/waiting.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/parts/widgets.h"

#define MOMENT_MS 300

struct MootWaiting
{
  GtkWidget *parent; /* (nullable): weak */
  char *title;
  GCancellable *cancellable;
  guint source;
  GtkWidget *dialog; /* (nullable): weak */
};

static void
show_dialog (gpointer data)
{
  MootWaiting *waiting = data;

  waiting->source = 0;
  /* The dialog that asked for the work has been closed. */
  if (waiting->parent == NULL || !gtk_widget_get_mapped (waiting->parent))
    {
      g_cancellable_cancel (waiting->cancellable);
      return;
    }

  GtkWidget *body = moot_column_new (24, "dialog-body");
  GtkWidget *spinner =
      g_object_new (GTK_TYPE_SPINNER, "spinning", TRUE, "height-request", 40, NULL);
  GtkWidget *cancel = moot_button_new (_ ("_Cancel"), "pill");

  moot_set_accessible_name (moot_append (body, spinner), waiting->title);
  gtk_widget_set_halign (moot_append (body, cancel), GTK_ALIGN_CENTER);
  g_signal_connect (cancel, "clicked", G_CALLBACK (moot_dialog_close), NULL);
  g_set_weak_pointer (&waiting->dialog,
                      moot_dialog_present (waiting->parent, waiting->title, body, 380, -1));
  g_signal_connect_object (waiting->dialog, "unmap", G_CALLBACK (g_cancellable_cancel),
                           waiting->cancellable, G_CONNECT_SWAPPED);
}

MootWaiting *
moot_waiting_begin (GtkWidget *parent, const char *title, GCancellable *cancellable)
{
  MootWaiting *waiting = g_new0 (MootWaiting, 1);

  g_set_weak_pointer (&waiting->parent, parent);
  waiting->title = g_strdup (title);
  waiting->cancellable = g_object_ref (cancellable);
  waiting->source = g_timeout_add_once (MOMENT_MS, show_dialog, waiting);
  return waiting;
}

gboolean
moot_waiting_goes_on (const MootWaiting *waiting)
{
  return waiting != NULL && !g_cancellable_is_cancelled (waiting->cancellable);
}

void
moot_waiting_end (MootWaiting *waiting)
{
  GtkWidget *dialog = waiting->dialog;

  g_cancellable_cancel (waiting->cancellable);
  g_clear_handle_id (&waiting->source, g_source_remove);
  g_clear_weak_pointer (&waiting->dialog);
  g_clear_weak_pointer (&waiting->parent);
  if (dialog != NULL)
    gtk_window_destroy (GTK_WINDOW (dialog));
  g_object_unref (waiting->cancellable);
  g_free (waiting->title);
  g_free (waiting);
}
