#include "app/export/printing.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "render/document/pages.h"

/* The printer and paper last chosen, for the next job. */
static GtkPrintSettings *last_settings;

static void
begin_print (GtkPrintOperation *operation, GtkPrintContext *context, const MootDocument *document)
{
  MootPages *pages =
      moot_pages_new (document, (MootPageSize){ gtk_print_context_get_width (context),
                                                gtk_print_context_get_height (context) });

  g_object_set_data_full (G_OBJECT (operation), "pages", pages, (GDestroyNotify) moot_pages_free);
  gtk_print_operation_set_n_pages (operation, (int) moot_pages_count (pages));
}

static void
draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int index)
{
  moot_pages_draw (g_object_get_data (G_OBJECT (operation), "pages"), index,
                   gtk_print_context_get_cairo_context (context));
}

static void
finish (GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWidget *parent)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    {
      g_set_object (&last_settings, gtk_print_operation_get_print_settings (operation));
      /* The next paper is not to inherit this one's page range, copies or file. */
      gtk_print_settings_unset (last_settings, GTK_PRINT_SETTINGS_PRINT_PAGES);
      gtk_print_settings_unset (last_settings, GTK_PRINT_SETTINGS_N_COPIES);
      gtk_print_settings_unset (last_settings, GTK_PRINT_SETTINGS_OUTPUT_URI);
    }
  if (result != GTK_PRINT_OPERATION_RESULT_ERROR || gtk_widget_get_root (parent) == NULL)
    return;
  gtk_print_operation_get_error (operation, &error);
  moot_alert (parent, _ ("Could Not Print"), error != NULL ? error->message : "");
}

void
moot_print_document (GtkWidget *parent, MootDocument *document)
{
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();

  if (document->landscape)
    gtk_page_setup_set_orientation (setup, GTK_PAGE_ORIENTATION_LANDSCAPE);
  g_object_set (operation, "job-name", document->title, "default-page-setup", setup, "unit",
                GTK_UNIT_POINTS, "use-full-page", TRUE, "embed-page-setup", TRUE, "show-progress",
                TRUE, "allow-async", TRUE, "print-settings", last_settings, NULL);
  g_object_set_data_full (G_OBJECT (operation), "document", moot_document_ref (document),
                          (GDestroyNotify) moot_document_unref);
  g_signal_connect (operation, "begin-print", G_CALLBACK (begin_print), document);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page), NULL);
  g_signal_connect_object (operation, "done", G_CALLBACK (finish), parent, 0);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                           GTK_WINDOW (gtk_widget_get_root (parent)), NULL);
}
