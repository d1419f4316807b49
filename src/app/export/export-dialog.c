#include "app/export/export-dialog.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/compat.h"
#include "app/export/preview.h"
#include "app/export/printing.h"
#include "app/parts/widgets.h"
#include "render/paper/papers.h"

#define PROGRESS_MILLISECONDS 80

/* A file being written on another thread. */
typedef struct
{
  MootDocument *document;
  MootFormat format;
  char *path;
  MootProgress progress;
} Job;

#define MOOT_TYPE_EXPORT_DIALOG (moot_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MootExportDialog, moot_export_dialog, MOOT, EXPORT_DIALOG, AdwBin)

struct _MootExportDialog
{
  AdwBin parent;
  GtkListBox *papers;
  MootPagePreview *preview;
  GtkDropDown *viewer, *format;
  GtkLabel *notice, *outcome;
  GtkImage *notice_icon;
  GtkWidget *choices, *notice_box, *buttons, *working, *save, *cancel;
  GtkProgressBar *bar;

  MootDesk *desk;
  const MootPaper *paper;
  GArray *viewers; /* of MootViewer, as listed */
  GArray *formats; /* of MootFormat, as listed */
  gboolean filling;
  MootDocument *document; /* (nullable) */
  Job *job;               /* (nullable) (unowned) */
  guint ticker;
};

G_DEFINE_FINAL_TYPE (MootExportDialog, moot_export_dialog, ADW_TYPE_BIN)

static const char *const format_names[MOOT_N_FORMATS] = {
  [MOOT_FORMAT_PDF] = N_ ("PDF"),
  [MOOT_FORMAT_HTML] = N_ ("Web page"),
  [MOOT_FORMAT_MARKDOWN] = N_ ("Markdown, for a forum"),
  [MOOT_FORMAT_CSV] = N_ ("Spreadsheet (CSV)"),
};

static MootViewer
chosen_viewer (MootExportDialog *self)
{
  return g_array_index (self->viewers, MootViewer, gtk_drop_down_get_selected (self->viewer));
}

static MootFormat
chosen_format (MootExportDialog *self)
{
  return g_array_index (self->formats, MootFormat, gtk_drop_down_get_selected (self->format));
}

static void
rebuild (MootExportDialog *self)
{
  if (self->filling || self->paper == NULL)
    return;

  const MootViewer viewer = chosen_viewer (self);
  g_autofree char *secrets =
      moot_paper_secrets (self->paper, moot_desk_campaign (self->desk), viewer);
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->document, moot_document_unref);
  self->document = moot_paper_build (self->paper, moot_desk_game (self->desk), viewer, &error);

  const char *warning = error != NULL ? error->message : secrets;

  gtk_label_set_text (self->notice,
                      warning != NULL ? warning : _ ("Holds no secrets. Anyone may see it."));
  gtk_image_set_from_icon_name (self->notice_icon,
                                warning != NULL ? "dialog-warning-symbolic" : "emblem-ok-symbolic");
  gtk_widget_set_css_classes (self->notice_box,
                              (const char *[]){ warning != NULL ? "warning" : "success", NULL });
  gtk_widget_set_sensitive (self->buttons, self->document != NULL);
  gtk_label_set_text (self->outcome, "");
  moot_page_preview_show (self->preview, self->document);
}

static void
offer_viewer (MootExportDialog *self, GtkStringList *names, MootViewerKind kind, const char *id,
              const char *name)
{
  const MootViewer viewer = { kind, g_intern_string (id) };

  g_array_append_val (self->viewers, viewer);
  gtk_string_list_append (names, name);
}

/* Every paper starts from its usual viewer, so one choice of secrets never carries over. */
static void
fill_viewers (MootExportDialog *self)
{
  const MootCampaign *campaign = moot_desk_campaign (self->desk);
  const MootAudience audience = self->paper->audience;
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  g_array_set_size (self->viewers, 0);
  if (audience != MOOT_AUDIENCE_PLAYERS)
    offer_viewer (self, names, MOOT_VIEWER_PUBLIC, NULL, _ ("Everyone"));
  offer_viewer (self, names, MOOT_VIEWER_UMPIRE, NULL,
                audience == MOOT_AUDIENCE_PLAYERS ? _ ("Each player") : _ ("The GM"));
  MOOT_FOR_EACH (MootSide, side, campaign)
    offer_viewer (self, names, MOOT_VIEWER_SIDE, side->row.id, side->name);
  MOOT_FOR_EACH (MootPlayer, player, campaign)
    offer_viewer (self, names, MOOT_VIEWER_PLAYER, player->row.id, player->name);
  gtk_drop_down_set_model (self->viewer, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->viewer, audience == MOOT_AUDIENCE_UMPIRE ? 1 : 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->viewer), audience != MOOT_AUDIENCE_ANYONE);
}

/* A paper that can be a spreadsheet is meant to be one. */
static void
fill_formats (MootExportDialog *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  g_array_set_size (self->formats, 0);
  for (MootFormat format = 0; format < MOOT_N_FORMATS; format++)
    if (self->paper->formats & 1U << format)
      {
        g_array_append_val (self->formats, format);
        gtk_string_list_append (names, _ (format_names[format]));
      }
  gtk_drop_down_set_model (self->format, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (
      self->format, self->paper->formats & MOOT_FORMAT_BIT (CSV) ? self->formats->len - 1 : 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->format), self->formats->len > 1);
}

static void
choose_paper (MootExportDialog *self, GtkListBoxRow *row)
{
  if (row == NULL || self->desk == NULL)
    return;
  self->paper = g_object_get_data (G_OBJECT (row), "paper");
  self->filling = TRUE;
  fill_viewers (self);
  fill_formats (self);
  self->filling = FALSE;
  rebuild (self);
}

static void
job_free (gpointer data)
{
  Job *job = data;

  moot_document_unref (job->document);
  g_object_unref (job->progress.cancellable);
  g_free (job->path);
  g_free (job);
}

static void
run_job (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;

  if (moot_document_save (job->document, job->format, job->path, &job->progress, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static gboolean
show_progress (gpointer data)
{
  MootExportDialog *self = data;

  gtk_progress_bar_set_fraction (self->bar,
                                 g_atomic_int_get (&self->job->progress.percent) / 100.0);
  return G_SOURCE_CONTINUE;
}

static void
set_job (MootExportDialog *self, Job *job)
{
  self->job = job;
  g_clear_handle_id (&self->ticker, g_source_remove);
  if (job != NULL)
    self->ticker = g_timeout_add (PROGRESS_MILLISECONDS, show_progress, self);
  gtk_progress_bar_set_fraction (self->bar, 0);
  gtk_label_set_text (self->outcome, "");
  gtk_widget_set_visible (self->working, job != NULL);
  gtk_widget_set_visible (self->buttons, job == NULL);
  gtk_widget_grab_focus (job != NULL ? self->cancel : self->save);
  gtk_widget_set_sensitive (self->choices, job == NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->papers), job == NULL);
}

static void
finish_job (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (MootExportDialog) self = data;
  const Job *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  const gboolean saved = g_task_propagate_boolean (G_TASK (result), &error);
  g_autofree char *name = g_filename_display_basename (job->path);
  g_autofree char *words =
      g_strdup_printf (job->format == MOOT_FORMAT_MARKDOWN
                           ? _ ("Saved “%s”. Any pictures are in a folder beside it.")
                           : _ ("Saved “%s”."),
                       name);

  set_job (self, NULL);
  gtk_label_set_text (self->outcome, saved ? words : _ ("Nothing was saved."));
  if (!saved && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)
      && gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    moot_alert (GTK_WIDGET (self), _ ("Could Not Save"), error->message);
}

/* A suffix that the user has typed over the suggested one gives the format. */
static void
start_job (const char *path, GObject *owner)
{
  MootExportDialog *self = MOOT_EXPORT_DIALOG (owner);
  MootFormat format = MOOT_FORMAT_PDF;

  if (self->document == NULL || self->job != NULL)
    return;
  if (!moot_format_from_path (path, self->paper->formats, &format, NULL))
    format = chosen_format (self);

  const Job job = {
    moot_document_ref (self->document), format, g_strdup (path), { g_cancellable_new () }
  };
  g_autoptr (GTask) task = g_task_new (NULL, NULL, finish_job, g_object_ref (self));

  set_job (self, g_memdup2 (&job, sizeof job));
  g_task_set_task_data (task, self->job, job_free);
  g_task_run_in_thread (task, run_job);
}

static void
save_clicked (MootExportDialog *self)
{
  const MootFormat format = chosen_format (self);
  g_autofree char *secrets =
      moot_paper_secrets (self->paper, moot_desk_campaign (self->desk), chosen_viewer (self));
  g_autofree char *name =
      g_strdup_printf (secrets != NULL ? _ ("%s (secret)") : "%s", self->document->title);

  moot_choose_file_to_save (GTK_WIDGET (self), _ ("Save As"), _ (format_names[format]),
                            moot_format_suffix (format), name, start_job, self);
}

static void
print_clicked (MootExportDialog *self)
{
  moot_print_document (GTK_WIDGET (self), self->document);
}

static void
cancel_clicked (MootExportDialog *self)
{
  if (self->job != NULL)
    g_cancellable_cancel (self->job->progress.cancellable);
}

static void
dispose (GObject *object)
{
  MootExportDialog *self = MOOT_EXPORT_DIALOG (object);

  self->paper = NULL;
  g_clear_object (&self->desk);
  g_clear_pointer (&self->document, moot_document_unref);
  g_clear_pointer (&self->viewers, g_array_unref);
  g_clear_pointer (&self->formats, g_array_unref);
  G_OBJECT_CLASS (moot_export_dialog_parent_class)->dispose (object);
}

static void
moot_export_dialog_class_init (MootExportDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  g_type_ensure (MOOT_TYPE_PAGE_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("export-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootExportDialog, papers);
  gtk_widget_class_bind_template_child (widget_class, MootExportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, MootExportDialog, viewer);
  gtk_widget_class_bind_template_child (widget_class, MootExportDialog, format);
  gtk_widget_class_bind_template_child (widget_class, MootExportDialog, notice);
  gtk_widget_class_bind_template_child (widget_class, MootExportDialog, outcome);
  gtk_widget_class_bind_template_child (widget_class, MootExportDialog, notice_icon);
  gtk_widget_class_bind_template_child (widget_class, MootExportDialog, choices);
  gtk_widget_class_bind_template_child (widget_class, MootExportDialog, notice_box);
  gtk_widget_class_bind_template_child (widget_class, MootExportDialog, buttons);
  gtk_widget_class_bind_template_child (widget_class, MootExportDialog, working);
  gtk_widget_class_bind_template_child (widget_class, MootExportDialog, save);
  gtk_widget_class_bind_template_child (widget_class, MootExportDialog, cancel);
  gtk_widget_class_bind_template_child (widget_class, MootExportDialog, bar);
  gtk_widget_class_bind_template_callback (widget_class, choose_paper);
  gtk_widget_class_bind_template_callback (widget_class, rebuild);
  gtk_widget_class_bind_template_callback (widget_class, save_clicked);
  gtk_widget_class_bind_template_callback (widget_class, print_clicked);
  gtk_widget_class_bind_template_callback (widget_class, cancel_clicked);
}

static void
moot_export_dialog_init (MootExportDialog *self)
{
  self->viewers = g_array_new (FALSE, FALSE, sizeof (MootViewer));
  self->formats = g_array_new (FALSE, FALSE, sizeof (MootFormat));
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
moot_export_dialog_present (GtkWidget *parent, MootDesk *desk)
{
  MootExportDialog *self = g_object_new (MOOT_TYPE_EXPORT_DIALOG, NULL);

  self->desk = g_object_ref (desk);
  for (const MootPaper *paper = moot_papers; paper->id != NULL; paper++)
    if (paper->in_battle || !moot_campaign_info (moot_desk_campaign (desk))->quick_battle)
      g_object_set_data (
          G_OBJECT (moot_append (self->papers,
                                 moot_action_row_new (_ (paper->name), _ (paper->summary)))),
          "paper", (gpointer) paper);

  GtkListBoxRow *first = gtk_list_box_get_row_at_index (self->papers, 0);

  gtk_list_box_select_row (self->papers, first);
  g_signal_connect_object (desk, "changed", G_CALLBACK (rebuild), self, G_CONNECT_SWAPPED);
  moot_dialog_present (parent, _ ("Print and Export"), GTK_WIDGET (self), 1120, 680);
  gtk_widget_grab_focus (GTK_WIDGET (first));
}
