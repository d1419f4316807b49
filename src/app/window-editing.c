/* The window's ways into the scenario editor, and from there to a trial and back. */
#include "app/window-private.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "app/application.h"
#include "app/campaign/page.h"
#include "app/compat.h"
#include "app/editor/editor-page.h"
#include "app/editor/new-dialog.h"
#include "app/settings.h"

/* Long work */

/* Takes @data, which @work is given. While the window waits for one thing, as after the first
 * half of a double click, it starts no other. */
static void
work_in_thread (MootWindow *self, const char *title, GTaskThreadFunc work, gpointer data,
                GDestroyNotify destroy, GAsyncReadyCallback done)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  if (moot_waiting_goes_on (self->waiting))
    {
      destroy (data);
      return;
    }

  g_autoptr (GTask) task = g_task_new (self, cancellable, done, NULL);

  /* The program must not end under the thread. */
  g_application_hold (g_application_get_default ());
  g_clear_pointer (&self->waiting, moot_waiting_end);
  self->waiting = moot_waiting_begin (moot_window_front (self), title, cancellable);
  g_task_set_task_data (task, data, destroy);
  g_task_set_check_cancellable (task, FALSE);
  g_task_run_in_thread (task, work);
}

/* Ends the wait, and says @heading if the work failed with @error (nullable).
 * Returns: whether the result is there, and is still wanted */
static gboolean
finish_work (MootWindow *self, GAsyncResult *result, const char *heading, const GError *error)
{
  g_application_release (g_application_get_default ());
  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return FALSE;
  g_clear_pointer (&self->waiting, moot_waiting_end);
  if (error != NULL)
    moot_alert (moot_window_front (self), heading, error->message);
  return error == NULL;
}

/* Editing */

static void
on_moved (MootWindow *self)
{
  moot_draft_follow (self->draft, moot_desk_game (self->desk));
}

static MootEditorPage *
edit (MootWindow *self, MootDraft *given)
{
  g_autoptr (MootDraft) draft = g_object_ref (given);
  GtkWidget *page;

  moot_window_reset (self, moot_draft_game (draft));
  self->draft = g_object_ref (draft);
  g_signal_connect_object (self->desk, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  page = moot_editor_page_new (self->desk, draft);
  moot_window_show_page (self, page);
  return MOOT_EDITOR_PAGE (page);
}

void
moot_window_open_draft (MootWindow *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MootDraft) draft = moot_draft_open (path, &error);

  if (draft != NULL)
    edit (self, draft);
  else
    moot_alert (moot_window_front (self), _ ("Could Not Open the Draft"), error->message);
}

typedef struct
{
  MootOriginKind kind;
  char *source, *name;
  GPtrArray *notes;
} Beginning;

static void
beginning_free (gpointer data)
{
  Beginning *beginning = data;

  g_free (beginning->source);
  g_free (beginning->name);
  g_ptr_array_unref (beginning->notes);
  g_free (beginning);
}

static void
begin_in_thread (GTask *task, gpointer window, gpointer data, GCancellable *cancellable)
{
  Beginning *beginning = data;
  const MootOrigin origin = { beginning->kind, beginning->source, beginning->name };
  GError *error = NULL;
  char *path = moot_draft_begin (&origin, beginning->notes, cancellable, &error);

  if (path != NULL)
    g_task_return_pointer (task, path, g_free);
  else
    g_task_return_error (task, error);
}

static void
on_begun (GObject *window, GAsyncResult *result, gpointer unused)
{
  MootWindow *self = MOOT_WINDOW (window);
  const Beginning *beginning = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  g_autofree char *path = g_task_propagate_pointer (G_TASK (result), &error);
  /* One that is no longer wanted deletes itself as it is let go. */
  g_autoptr (MootDraft) draft = path != NULL ? moot_draft_open (path, &error) : NULL;
  const char *heading = beginning->kind == MOOT_ORIGIN_IMPORT ? _ ("Could Not Import the Map")
                        : beginning->kind == MOOT_ORIGIN_PICTURE
                            ? _ ("Could Not Use the Picture")
                            : _ ("Could Not Edit the Scenario");

  if (!finish_work (self, result, heading, error))
    return;
  edit (self, draft);
  if (beginning->notes->len > 0)
    moot_import_notes_present (GTK_WIDGET (self), beginning->notes);
}

void
moot_window_begin_draft (MootWindow *self, const MootOrigin *origin)
{
  g_autofree char *begun =
      origin->kind == MOOT_ORIGIN_FILE ? moot_draft_find (origin->source) : NULL;

  if (begun != NULL)
    {
      moot_window_open_draft (self, begun);
      return;
    }

  const Beginning beginning = { origin->kind, g_strdup (origin->source), g_strdup (origin->name),
                                g_ptr_array_new_with_free_func (g_free) };

  work_in_thread (
      self, origin->kind == MOOT_ORIGIN_IMPORT ? _ ("Importing the Map") : _ ("Opening the Editor"),
      begin_in_thread, g_memdup2 (&beginning, sizeof beginning), beginning_free, on_begun);
}

static void
on_make (GtkWidget *widget, const char *action, GVariant *parameter)
{
  moot_new_scenario_present (MOOT_WINDOW (widget));
}

static void
file_chosen (const char *path, GObject *window)
{
  moot_window_begin_draft (MOOT_WINDOW (window), &(MootOrigin){ MOOT_ORIGIN_FILE, path });
}

static void
on_edit (GtkWidget *widget, const char *action, GVariant *path)
{
  file_chosen (g_variant_get_bytestring (path), G_OBJECT (widget));
}

static void
on_edit_file (GtkWidget *widget, const char *action, GVariant *parameter)
{
  moot_choose_file_to_open (widget, _ ("Edit a Scenario"), _ ("Scenarios"), "xml", NULL,
                            file_chosen, widget);
}

/* Trying it */

typedef struct
{
  MootView *view;
  int seed;
} Trial;

static void
trial_free (gpointer data)
{
  moot_view_unref (((Trial *) data)->view);
  g_free (data);
}

static void
try_in_thread (GTask *task, gpointer window, gpointer data, GCancellable *cancellable)
{
  const Trial *trial = data;
  GError *error = NULL;
  g_autoptr (MootCampaign) scenario = moot_draft_proof (moot_view_campaign (trial->view), &error);
  MootGame *game =
      scenario != NULL ? moot_window_create_game (scenario, "human", trial->seed, &error) : NULL;

  if (game != NULL)
    g_task_return_pointer (task, game, g_object_unref);
  else
    g_task_return_error (task, error);
}

static void
on_trial_made (GObject *window, GAsyncResult *result, gpointer unused)
{
  MootWindow *self = MOOT_WINDOW (window);
  g_autoptr (GError) error = NULL;
  g_autoptr (MootGame) game = g_task_propagate_pointer (G_TASK (result), &error);

  if (!finish_work (self, result, _ ("Could Not Start the Scenario"), error))
    {
      if (game != NULL)
        g_unlink (moot_game_path (game));
      return;
    }

  MootDraft *draft = g_object_ref (self->draft);
  const char *shown = g_intern_string (
      moot_editor_page_shown (MOOT_EDITOR_PAGE (adw_toast_overlay_get_child (self->overlay))));

  moot_campaign_page_lead_back (MOOT_CAMPAIGN_PAGE (moot_window_play (self, game)), _ ("Editor"),
                                _ ("Back to the Editor"), "win.end-trial");
  self->draft = draft;
  self->editor_page = shown;
}

static void
on_try (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MootWindow *self = MOOT_WINDOW (widget);
  const Trial trial = { moot_view_ref (moot_desk_view (self->desk)),
                        moot_application_seed (MOOT_APPLICATION (g_application_get_default ())) };

  work_in_thread (self, _ ("Starting the Campaign"), try_in_thread,
                  g_memdup2 (&trial, sizeof trial), trial_free, on_trial_made);
}

static gboolean
has_been_played (const MootCampaign *campaign)
{
  return moot_campaign_info (campaign)->turn > 1
         || moot_campaign_count (campaign, MOOT_TABLE_ARGUMENT) > 0
         || moot_campaign_count (campaign, MOOT_TABLE_CLASH) > 0;
}

/* A trial that was only looked at is not worth keeping among the campaigns. */
static void
on_end_trial (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MootWindow *self = MOOT_WINDOW (widget);
  const char *shown = self->editor_page;
  const gboolean played = has_been_played (moot_desk_campaign (self->desk));
  g_autofree char *path = g_strdup (moot_window_path (self));

  moot_editor_page_show (edit (self, self->draft), shown);
  if (played)
    {
      moot_desk_toast (self->desk, _ ("The trial is kept among your recent campaigns"), FALSE);
      return;
    }
  moot_forget_campaign (path);
  g_unlink (path);
}

void
moot_window_install_editing (GtkWidgetClass *window_class)
{
  gtk_widget_class_install_action (window_class, "win.make", NULL, on_make);
  gtk_widget_class_install_action (window_class, "win.edit", "ay", on_edit);
  gtk_widget_class_install_action (window_class, "win.edit-file", NULL, on_edit_file);
  gtk_widget_class_install_action (window_class, "win.try", NULL, on_try);
  gtk_widget_class_install_action (window_class, "win.end-trial", NULL, on_end_trial);
}
