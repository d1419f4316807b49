#include "app/export/preview.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "render/document/pages.h"

/* Pixels to a point. */
#define DENSITY 1.5

struct _MootPagePreview
{
  AdwBin parent;
  GtkPicture *picture;
  GtkLabel *position;
  GtkWidget *spinner;
  MootDocument *document;
  guint page, n_pages;
  GCancellable *drawing;
};

G_DEFINE_FINAL_TYPE (MootPagePreview, moot_page_preview, ADW_TYPE_BIN)

typedef struct
{
  MootDocument *document;
  guint page, n_pages;
} Request;

static void
request_free (gpointer data)
{
  moot_document_unref (((Request *) data)->document);
  g_free (data);
}

static void
draw_page (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Request *request = data;

  if (g_task_return_error_if_cancelled (task))
    return;

  const MootPageSize size = moot_page_size_usual (request->document);
  const int width = (int) (size.width * DENSITY);
  const int height = (int) (size.height * DENSITY);
  g_autoptr (MootPages) pages = moot_pages_new (request->document, size);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);
  const gsize stride = cairo_image_surface_get_stride (surface);

  request->n_pages = moot_pages_count (pages);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, DENSITY, DENSITY);
  moot_pages_draw (pages, request->page, cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  g_autoptr (GBytes) pixels =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                  (GDestroyNotify) cairo_surface_destroy, surface);

  g_task_return_pointer (task,
                         gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, pixels, stride),
                         g_object_unref);
}

/* The task has no source object, which could otherwise be finalised on the other thread. Disposal
 * cancels it, so @data is alive unless it was cancelled. */
static void
show_page (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GdkTexture) texture = g_task_propagate_pointer (G_TASK (result), NULL);
  const Request *request = g_task_get_task_data (G_TASK (result));
  MootPagePreview *self = data;

  if (texture == NULL)
    return;

  g_autofree char *position =
      g_strdup_printf (_ ("Page %u of %u"), request->page + 1, request->n_pages);

  self->n_pages = request->n_pages;
  gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (texture));
  gtk_label_set_text (self->position, position);
  gtk_widget_set_visible (self->spinner, FALSE);
}

static void
redraw (MootPagePreview *self)
{
  g_cancellable_cancel (self->drawing);
  g_clear_object (&self->drawing);
  gtk_widget_set_visible (self->spinner, self->document != NULL);
  if (self->document == NULL)
    return;
  self->drawing = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->drawing, show_page, self);
  const Request request = { moot_document_ref (self->document), self->page };

  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), request_free);
  g_task_run_in_thread (task, draw_page);
}

/* It goes round from the last page to the first, so neither button ever loses the focus. */
static void
turn_page (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MootPagePreview *self = MOOT_PAGE_PREVIEW (widget);

  if (self->n_pages < 2)
    return;
  self->page = (self->page + self->n_pages + g_variant_get_int32 (parameter)) % self->n_pages;
  redraw (self);
}

void
moot_page_preview_show (MootPagePreview *self, MootDocument *document)
{
  g_clear_pointer (&self->document, moot_document_unref);
  self->document = document != NULL ? moot_document_ref (document) : NULL;
  self->page = self->n_pages = 0;
  /* A secret page must not linger under a notice that says there is none. */
  gtk_picture_set_paintable (self->picture, NULL);
  gtk_label_set_text (self->position, "");
  redraw (self);
}

static void
dispose (GObject *object)
{
  MootPagePreview *self = MOOT_PAGE_PREVIEW (object);

  g_cancellable_cancel (self->drawing);
  g_clear_object (&self->drawing);
  g_clear_pointer (&self->document, moot_document_unref);
  G_OBJECT_CLASS (moot_page_preview_parent_class)->dispose (object);
}

static void
moot_page_preview_class_init (MootPagePreviewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("page-preview.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootPagePreview, picture);
  gtk_widget_class_bind_template_child (widget_class, MootPagePreview, position);
  gtk_widget_class_bind_template_child (widget_class, MootPagePreview, spinner);
  gtk_widget_class_install_action (widget_class, "preview.turn", "i", turn_page);
}

static void
moot_page_preview_init (MootPagePreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
