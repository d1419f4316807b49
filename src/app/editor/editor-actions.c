/* Undoing, saving and trying a draft. */
#include "app/editor/editor-private.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/parts/form.h"
#include "base/error.h"
#include "content/scenario/problems.h"

#define SUFFIX "xml"

static gboolean
is_playable (MootEditorPage *self)
{
  g_autoptr (GPtrArray) problems = moot_scenario_problems (moot_desk_campaign (self->desk));

  return problems->len == 0
         || ((const MootProblem *) problems->pdata[0])->gravity != MOOT_PROBLEM_GRAVE;
}

static void
undo (MootEditorPage *self)
{
  moot_desk_undo (self->desk);
}

static void
redo (MootEditorPage *self)
{
  moot_desk_redo (self->desk);
}

static void
show_problems (MootEditorPage *self)
{
  gtk_menu_button_popup (GTK_MENU_BUTTON (adw_bin_get_child (self->problems)));
}

static void
try_it (MootEditorPage *self)
{
  moot_editor_muster (self);
  if (is_playable (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.try", NULL);
  else
    show_problems (self);
}

static void
tell_saved (MootEditorPage *self)
{
  const char *target = moot_draft_target (self->draft);
  g_autofree char *file = g_filename_display_basename (target);
  g_autofree char *text = NULL;

  if (!is_playable (self))
    text = g_strdup_printf (_ ("Saved as “%s”, but it cannot be played yet"), file);
  else if (moot_is_own_scenario (target))
    text = g_strdup_printf (_ ("Saved as “%s”. The start page now offers it"), file);
  else
    text = g_strdup_printf (_ ("Saved as “%s”"), file);
  moot_editor_update (self);
  moot_desk_toast (self->desk, text, FALSE);
}

static void save_as (MootEditorPage *self);

static void
choose_another_place (GObject *owner)
{
  save_as (MOOT_EDITOR_PAGE (owner));
}

static void
tell_unsaved (MootEditorPage *self, const GError *error)
{
  moot_alert_offer (GTK_WIDGET (self), _ ("Could Not Save the Scenario"), error->message,
                    _ ("Save _As…"), choose_another_place, self);
}

static void
save_to (const char *path, GObject *owner)
{
  MootEditorPage *self = MOOT_EDITOR_PAGE (owner);
  g_autofree char *folded = g_ascii_strdown (path, -1);
  /* The chooser has asked only about the name that was typed. */
  const gboolean as_typed = g_str_has_suffix (folded, "." SUFFIX);
  g_autofree char *whole = g_strconcat (path, as_typed ? "" : "." SUFFIX, NULL);
  g_autoptr (GError) error = NULL;

  if (moot_draft_save_as (self->draft, whole, as_typed, &error))
    tell_saved (self);
  else
    tell_unsaved (self, error);
}

static void
save_as (MootEditorPage *self)
{
  moot_choose_file_to_save (GTK_WIDGET (self), _ ("Save the Scenario"), _ ("Scenarios"), SUFFIX,
                            moot_campaign_info (moot_desk_campaign (self->desk))->name, save_to,
                            self);
}

static void
replace (GObject *owner)
{
  MootEditorPage *self = MOOT_EDITOR_PAGE (owner);
  g_autoptr (GError) error = NULL;

  if (moot_draft_save (self->draft, TRUE, &error))
    tell_saved (self);
  else
    tell_unsaved (self, error);
}

static void
save (MootEditorPage *self)
{
  g_autoptr (GError) error = NULL;

  if (moot_draft_save (self->draft, FALSE, &error))
    tell_saved (self);
  else if (g_error_matches (error, MOOT_ERROR, MOOT_ERROR_CONFLICT))
    moot_alert_risk (GTK_WIDGET (self), _ ("Replace the Changed File?"), error->message,
                     _ ("_Replace"), replace, self);
  else
    tell_unsaved (self, error);
}

static const struct
{
  const char *name, *keys;
  void (*activate) (MootEditorPage *self);
} actions[] = {
  { "editor.undo", "<Control>z", undo },       { "editor.redo", "<Control><Shift>z", redo },
  { "editor.save", "<Control>s", save },       { "editor.save-as", "<Control><Shift>s", save_as },
  { "editor.try", "<Control>Return", try_it }, { "editor.problems", "F8", show_problems },
};

static void
activate (GtkWidget *page, const char *name, GVariant *parameter)
{
  moot_forms_commit (GTK_WINDOW (gtk_widget_get_root (page)));
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (actions[i].name, name))
      actions[i].activate (MOOT_EDITOR_PAGE (page));
}

static void
show_page (GtkWidget *page, const char *name, GVariant *parameter)
{
  moot_editor_page_show (MOOT_EDITOR_PAGE (page), g_variant_get_string (parameter, NULL));
}

static void
go (GtkWidget *page, const char *name, GVariant *place)
{
  const char *id = NULL;
  int table = 0;

  g_variant_get (place, "(im&s)", &table, &id);
  moot_editor_go (MOOT_EDITOR_PAGE (page), table, id);
}

void
moot_editor_actions_install (GtkWidgetClass *page_class)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (page_class, actions[i].name, NULL, activate);
  gtk_widget_class_install_action (page_class, "editor.show", "s", show_page);
  gtk_widget_class_install_action (page_class, "editor.go", "(ims)", go);
}

/* What is being typed becomes a step first, so there is one history, and Ctrl+Z always means it. */
static gboolean
on_key (GtkWidget *page, GVariant *arguments, gpointer action)
{
  moot_forms_commit (GTK_WINDOW (gtk_widget_get_root (page)));
  gtk_widget_activate_action (page, action, NULL);
  return TRUE;
}

void
moot_editor_actions_add_keys (MootEditorPage *self, const char *const *pages)
{
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  gtk_shortcut_controller_set_scope (keys, GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (keys), GTK_PHASE_CAPTURE);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_shortcut_controller_add_shortcut (
        keys,
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (actions[i].keys),
                          gtk_callback_action_new (on_key, (gpointer) actions[i].name, NULL)));
  for (guint i = 0; pages[i] != NULL; i++)
    gtk_shortcut_controller_add_shortcut (
        keys,
        gtk_shortcut_new_with_arguments (gtk_keyval_trigger_new (GDK_KEY_1 + i, GDK_ALT_MASK),
                                         gtk_named_action_new ("editor.show"), "s", pages[i]));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (keys));
}
