#include "app/desk/desk-private.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/parts/widgets.h"
#include "app/settings.h"

GtkWidget *
moot_desk_front (MootDesk *self)
{
  return GTK_WIDGET (moot_front_overlay (ADW_TOAST_OVERLAY (self->overlay)));
}

gboolean
moot_desk_has_dialog (MootDesk *self)
{
  return self->overlay != NULL && moot_has_modal_dialog (self->overlay);
}

void
moot_desk_dismiss_toast (MootDesk *self)
{
  AdwToast *toast = self->toast;

  g_clear_weak_pointer (&self->toast);
  g_clear_pointer (&self->offer, moot_command_free);
  if (toast != NULL)
    adw_toast_dismiss (toast);
}

static void
on_toast_dismissed (MootDesk *self, AdwToast *toast)
{
  if (toast == self->toast)
    g_clear_weak_pointer (&self->toast);
}

static void
on_toast_button (MootDesk *self)
{
  /* The click dismisses the toast itself. */
  g_clear_weak_pointer (&self->toast);
  if (self->offer != NULL)
    moot_desk_run_and_tell (self, g_steal_pointer (&self->offer));
  else
    moot_desk_undo (self);
}

/* The newest toast replaces the last: a queue would tell a busy GM of things long past. */
static void
show_toast (MootDesk *self, const char *text, const char *button)
{
  g_autofree char *warnings = g_steal_pointer (&self->unsaid_warnings);
  g_autofree char *all = g_strjoin ("\n", text, warnings, NULL);
  g_autoptr (GSettings) settings = moot_settings_new ();
  GtkWidget *label;
  AdwToast *toast;

  moot_desk_dismiss_toast (self);
  if (self->overlay == NULL)
    return;

  label = moot_paragraph_new (all, "toast-text");
  g_object_set (label, "max-width-chars", 72, "lines", 3, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  toast = g_object_new (ADW_TYPE_TOAST, "custom-title", label, "button-label", button, "timeout",
                        g_settings_get_uint (settings, "toast-seconds"), NULL);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (on_toast_button), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_toast_dismissed), self,
                           G_CONNECT_SWAPPED);
  g_set_weak_pointer (&self->toast, toast);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (moot_desk_front (self)), toast);
}

void
moot_desk_toast (MootDesk *self, const char *text, gboolean undo)
{
  show_toast (self, text, undo ? _ ("_Undo") : NULL);
}

void
moot_desk_toast_offer (MootDesk *self, const char *text, const char *button, MootCommand *command)
{
  show_toast (self, text, button);
  self->offer = command;
}
