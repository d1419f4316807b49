#include "app/recovery.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/compat.h"
#include "app/parts/words.h"
#include "app/window.h"
#include "game/keeping.h"

#define LONGEST_CAUSE 500

#define MOOT_TYPE_RECOVERY (moot_recovery_get_type ())
G_DECLARE_FINAL_TYPE (MootRecovery, moot_recovery, MOOT, RECOVERY, AdwBin)

struct _MootRecovery
{
  AdwBin parent_instance;
  GtkLabel *cause, *complaint, *backup_turn, *backup_time;
  GtkWidget *rescue_row, *rescue_button, *backup_row, *restore_button;

  MootBackup *backup; /* (nullable) */
  MootRescue rescue;  /* (nullable) */
  GObject *owner;     /* weak */
};

G_DEFINE_FINAL_TYPE (MootRecovery, moot_recovery, ADW_TYPE_BIN)

static void
on_rescue (MootRecovery *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GtkWidget) dialog =
      g_object_ref (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))));

  /* Out of the way, so that the news of the new file appears in the window. */
  gtk_widget_set_visible (dialog, FALSE);
  if (self->owner == NULL || self->rescue (self->owner, &error))
    {
      gtk_window_destroy (GTK_WINDOW (dialog));
      return;
    }
  gtk_label_set_text (self->complaint, error->message);
  gtk_widget_set_visible (GTK_WIDGET (self->complaint), TRUE);
  gtk_widget_set_visible (dialog, TRUE);
}

static void
on_restore (MootRecovery *self)
{
  g_autofree char *path = g_strdup (self->backup->path);
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));

  while (!MOOT_IS_WINDOW (window))
    window = gtk_window_get_transient_for (window);
  moot_window_open_copy (MOOT_WINDOW (window), path);
}

static void
finalize (GObject *object)
{
  MootRecovery *self = MOOT_RECOVERY (object);

  g_clear_pointer (&self->backup, moot_backup_free);
  g_clear_weak_pointer (&self->owner);
  G_OBJECT_CLASS (moot_recovery_parent_class)->finalize (object);
}

static void
moot_recovery_class_init (MootRecoveryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("recovery.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootRecovery, cause);
  gtk_widget_class_bind_template_child (widget_class, MootRecovery, complaint);
  gtk_widget_class_bind_template_child (widget_class, MootRecovery, rescue_row);
  gtk_widget_class_bind_template_child (widget_class, MootRecovery, rescue_button);
  gtk_widget_class_bind_template_child (widget_class, MootRecovery, backup_row);
  gtk_widget_class_bind_template_child (widget_class, MootRecovery, backup_turn);
  gtk_widget_class_bind_template_child (widget_class, MootRecovery, backup_time);
  gtk_widget_class_bind_template_child (widget_class, MootRecovery, restore_button);
  gtk_widget_class_bind_template_callback (widget_class, on_rescue);
  gtk_widget_class_bind_template_callback (widget_class, on_restore);
}

static void
moot_recovery_init (MootRecovery *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_backup (MootRecovery *self)
{
  g_autofree char *title =
      g_strdup_printf (_ ("Go back to the start of turn %d"), self->backup->turn);
  g_autofree char *made = moot_time_describe (self->backup->made);
  /* Translators: %s is when it was made, such as “Today, 14:05”. */
  g_autofree char *subtitle = g_strdup_printf (_ ("The last sound backup: %s"), made);

  gtk_label_set_text (self->backup_turn, title);
  gtk_label_set_text (self->backup_time, subtitle);
  gtk_widget_set_visible (self->backup_row, TRUE);
}

/* Takes @backup (nullable). */
static GtkWidget *
present (GtkWidget *parent, const char *title, const GError *error, MootBackup *backup,
         MootRescue rescue, gpointer owner)
{
  MootRecovery *self = g_object_new (MOOT_TYPE_RECOVERY, NULL);
  g_autofree char *valid = g_utf8_make_valid (error->message, -1);
  /* It may quote whatever the file holds. */
  g_autofree char *cause =
      g_utf8_substring (valid, 0, MIN (g_utf8_strlen (valid, -1), LONGEST_CAUSE));

  self->backup = backup;
  self->rescue = rescue;
  g_set_weak_pointer (&self->owner, owner);
  gtk_label_set_text (self->cause, g_strdelimit (cause, "\r\n", ' '));
  gtk_widget_set_visible (self->rescue_row, rescue != NULL);
  gtk_widget_add_css_class (rescue != NULL ? self->rescue_button : self->restore_button,
                            "suggested-action");
  if (backup != NULL)
    show_backup (self);

  GtkWidget *dialog = moot_dialog_present (parent, title, GTK_WIDGET (self), -1, -1);

  /* In mid-game it may appear while the GM is typing, and must not be answered by accident. */
  gtk_window_set_focus (GTK_WINDOW (dialog), rescue != NULL ? NULL : self->restore_button);
  return dialog;
}

void
moot_recovery_offer (GtkWidget *parent, const char *path, const GError *error)
{
  const char *title = _ ("Could Not Open the Campaign");
  MootBackup *backup = moot_backup_would_help (path, error) ? moot_backup_find_sound (path) : NULL;

  if (backup != NULL)
    present (parent, title, error, backup, NULL, NULL);
  else
    moot_alert (parent, title, error->message);
}

GtkWidget *
moot_recovery_offer_in_play (GtkWidget *parent, const char *path, const GError *error,
                             MootRescue rescue, gpointer owner)
{
  return present (parent, _ ("The Campaign’s File Is Damaged"), error,
                  moot_backup_find_sound (path), rescue, owner);
}
