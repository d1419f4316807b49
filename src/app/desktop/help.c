#include "app/desktop/help.h"

#include "app/application.h"
#include "app/desktop/help-page.h"
#include "app/parts/widgets.h"
#include "base/text.h"

#define MOOT_TYPE_HELP (moot_help_get_type ())
G_DECLARE_FINAL_TYPE (MootHelp, moot_help, MOOT, HELP, AdwWindow)

struct _MootHelp
{
  AdwWindow parent_instance;
  GtkListBox *contents;
  GtkEditable *search;
  GtkBox *page;
  GtkAdjustment *scroll;

  GPtrArray *pages; /* of MootManualPage */
  char *anchor;     /* (nullable): to scroll to, once the page is laid out */
  guint tick;
  gboolean laid_out;
};

G_DEFINE_FINAL_TYPE (MootHelp, moot_help, ADW_TYPE_WINDOW)

/* Where F1 leads from each page of the window. */
static const struct
{
  const char *widget, *page;
} topics[] = {
  { "MootMapPage", "arguments" },
  { "MootBattlesPage", "battles" },
  { "MootChroniclePage", "table" },
  { "MootEditorPage", "editor" },
};

static const MootManualPage *
page_of (MootHelp *self, GtkListBoxRow *row)
{
  return self->pages->pdata[gtk_list_box_row_get_index (row)];
}

static void
on_selected (MootHelp *self, GtkListBoxRow *row)
{
  if (row == NULL)
    return;
  moot_help_page_fill (self->page, page_of (self, row));
  gtk_adjustment_set_value (self->scroll, 0);
}

static gboolean
fits_search (MootHelp *self, GtkListBoxRow *row)
{
  g_autofree char *folded = moot_text_fold (gtk_editable_get_text (self->search));
  g_auto (GStrv) words = g_strsplit (folded, " ", -1);

  for (GStrv word = words; *word != NULL; word++)
    if (strstr (page_of (self, row)->words, *word) == NULL)
      return FALSE;
  return TRUE;
}

/* A tick comes before its frame's layout, so the headings have places only at the second. */
static gboolean
scroll_to_anchor (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  MootHelp *self = MOOT_HELP (widget);
  GtkWidget *heading = moot_help_page_heading (self->page, self->anchor);
  graphene_rect_t bounds;

  if (!self->laid_out)
    {
      self->laid_out = TRUE;
      return G_SOURCE_CONTINUE;
    }
  if (heading != NULL && gtk_widget_compute_bounds (heading, GTK_WIDGET (self->page), &bounds))
    gtk_adjustment_set_value (self->scroll, bounds.origin.y);
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

static void
go (MootHelp *self, const char *target)
{
  g_auto (GStrv) parts = g_strsplit (target, "#", 2);

  gtk_editable_set_text (self->search, "");
  for (guint i = 0; i < self->pages->len; i++)
    if (g_str_equal (((const MootManualPage *) self->pages->pdata[i])->id, parts[0]))
      gtk_list_box_select_row (self->contents,
                               gtk_list_box_get_row_at_index (self->contents, (int) i));
  moot_set_text (&self->anchor, parts[1] != NULL ? parts[1] : "");
  self->laid_out = FALSE;
  if (self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_anchor, NULL, NULL);
}

static gboolean
follow_link (gpointer data)
{
  g_autofree char *target = g_object_steal_data (data, "target");

  if (target != NULL && gtk_widget_get_mapped (data))
    go (data, target);
  return G_SOURCE_REMOVE;
}

/* The label that was clicked is still at work, so its page is replaced a moment later. */
static void
on_go (GtkWidget *widget, const char *action, GVariant *target)
{
  g_object_set_data_full (G_OBJECT (widget), "target", g_variant_dup_string (target, NULL), g_free);
  g_idle_add_full (G_PRIORITY_DEFAULT, follow_link, g_object_ref (widget), g_object_unref);
}

static void
on_find (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (MOOT_HELP (widget)->search));
}

/* A row that a list filters out would still be read by a screen reader. */
static void
on_search (MootHelp *self)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->contents, i)) != NULL; i++)
    gtk_widget_set_visible (GTK_WIDGET (row), fits_search (self, row));
}

static void
finalize (GObject *object)
{
  g_ptr_array_unref (MOOT_HELP (object)->pages);
  g_free (MOOT_HELP (object)->anchor);
  G_OBJECT_CLASS (moot_help_parent_class)->finalize (object);
}

static void
moot_help_class_init (MootHelpClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("help.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootHelp, contents);
  gtk_widget_class_bind_template_child (widget_class, MootHelp, search);
  gtk_widget_class_bind_template_child (widget_class, MootHelp, page);
  gtk_widget_class_bind_template_child (widget_class, MootHelp, scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_search);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
  gtk_widget_class_install_action (widget_class, "help.go", "s", on_go);
  gtk_widget_class_install_action (widget_class, "help.find", NULL, on_find);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "help.find",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
moot_help_init (MootHelp *self)
{
  self->pages = moot_manual_read ();
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < self->pages->len; i++)
    moot_append (self->contents,
                 moot_label_new (((const MootManualPage *) self->pages->pdata[i])->title, NULL));
}

/* Returns: (nullable): the page about the first thing shown in @widget that has one */
static const char *
find_topic (GtkWidget *widget)
{
  const char *topic = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (topics); i++)
    if (g_str_equal (G_OBJECT_TYPE_NAME (widget), topics[i].widget))
      return topics[i].page;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && topic == NULL;
       child = gtk_widget_get_next_sibling (child))
    topic = find_topic (child);
  return topic;
}

void
moot_help_present (GtkApplication *application)
{
  GtkWindow *active = gtk_application_get_active_window (application);
  const char *topic = active != NULL ? find_topic (GTK_WIDGET (active)) : NULL;
  MootHelp *self = NULL;

  for (GList *link = gtk_application_get_windows (application); link != NULL; link = link->next)
    if (MOOT_IS_HELP (link->data))
      self = link->data;
  if (self == NULL)
    {
      /* In a group of its own, it can be read while a dialog is waiting. */
      g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

      self = g_object_new (MOOT_TYPE_HELP, "application", application, NULL);
      gtk_window_group_add_window (group, GTK_WINDOW (self));
      gtk_list_box_select_row (self->contents, gtk_list_box_get_row_at_index (self->contents, 0));
    }
  if (topic != NULL)
    go (self, topic);
  gtk_window_present (GTK_WINDOW (self));
}
