#include "app/editor/draft-list.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/parts/widgets.h"
#include "app/parts/words.h"
#include "app/settings.h"
#include "content/scenario/problems.h"
#include "game/draft.h"

static GtkWidget *
row_new (const char *name, const char *subtitle, const char *button, const char *action,
         const char *path)
{
  GtkWidget *row = moot_action_row_new (name, subtitle);
  GtkWidget *go = moot_button_new (button, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (go), "^ay", path);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (go), action);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), go);
  g_object_set (row, "activatable-widget", go, "title-lines", 1, NULL);
  moot_set_accessible_name (go, button);
  return row;
}

static gboolean
set_discarded (GtkWidget *row, gboolean discarded)
{
  g_autoptr (GError) error = NULL;

  if (!moot_draft_set_discarded (g_object_get_data (G_OBJECT (row), "path"), discarded, &error))
    {
      moot_alert (row, _ ("Could Not Change the Draft"), error->message);
      return FALSE;
    }
  gtk_widget_set_visible (row, !discarded);
  return TRUE;
}

static void
on_undo (GtkWidget *row)
{
  set_discarded (row, FALSE);
}

static void
on_discard (GtkWidget *row)
{
  g_autoptr (GSettings) settings = moot_settings_new ();
  g_autofree char *text =
      g_strdup_printf (_ ("The draft of “%s” is discarded"),
                       adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)));
  AdwToast *toast;

  if (!set_discarded (row, TRUE))
    return;
  toast = g_object_new (ADW_TYPE_TOAST, "custom-title", moot_label_new (text, "toast-text"),
                        "button-label", _ ("_Undo"), "timeout",
                        g_settings_get_uint (settings, "toast-seconds"), NULL);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (on_undo), row, G_CONNECT_SWAPPED);
  /* The start page has an overlay of its own, so that the toast goes when the row does. */
  adw_toast_overlay_add_toast (
      ADW_TOAST_OVERLAY (gtk_widget_get_ancestor (row, ADW_TYPE_TOAST_OVERLAY)), toast);
}

void
moot_draft_rows_append (GtkWidget *list)
{
  g_autoptr (GPtrArray) drafts = moot_drafts_list ();

  for (guint i = 0; i < drafts->len; i++)
    {
      const MootDraftEntry *draft = drafts->pdata[i];
      g_autofree char *age = moot_time_describe (draft->changed);
      g_autofree char *subtitle = g_strjoin (
          "\n", draft->target != NULL ? _ ("Changed since saving") : _ ("Draft"), age, NULL);
      GtkWidget *row =
          row_new (draft->name, subtitle, _ ("Go On Editing"), "win.continue", draft->path);
      GtkWidget *discard = moot_icon_button_new ("user-trash-symbolic", _ ("Discard This Draft"));

      g_object_set_data_full (G_OBJECT (row), "path", g_strdup (draft->path), g_free);
      g_signal_connect_swapped (discard, "clicked", G_CALLBACK (on_discard), row);
      adw_action_row_add_suffix (ADW_ACTION_ROW (row), discard);
      moot_append (list, row);
    }
}

GtkWidget *
moot_unfinished_row_new (const MootCampaign *scenario, const char *path)
{
  g_autoptr (GPtrArray) problems = moot_scenario_problems (scenario);

  return row_new (moot_campaign_info (scenario)->name,
                  problems->len > 0 ? ((const MootProblem *) problems->pdata[0])->text : NULL,
                  _ ("Finish It"), "win.edit", path);
}
