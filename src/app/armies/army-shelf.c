#include "app/armies/army-shelf.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/armies/stand-pictures.h"
#include "app/parts/widgets.h"
#include "base/text.h"
#include "content/army/book.h"

#define MOOT_TYPE_SHELVED_ARMY (moot_shelved_army_get_type ())
G_DECLARE_FINAL_TYPE (MootShelvedArmy, moot_shelved_army, MOOT, SHELVED_ARMY, GObject)

struct _MootShelvedArmy
{
  GObject parent_instance;
  GPtrArray *book;
  MootArmyList *list; /* the book's */
  char *key;          /* (nullable): its name, folded once it has been searched */
};

G_DEFINE_FINAL_TYPE (MootShelvedArmy, moot_shelved_army, G_TYPE_OBJECT)

static void
finalize_army (GObject *object)
{
  g_ptr_array_unref (MOOT_SHELVED_ARMY (object)->book);
  g_free (MOOT_SHELVED_ARMY (object)->key);
  G_OBJECT_CLASS (moot_shelved_army_parent_class)->finalize (object);
}

static void
moot_shelved_army_class_init (MootShelvedArmyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize_army;
}

static void
moot_shelved_army_init (MootShelvedArmy *self)
{
}

struct _MootArmyShelf
{
  AdwBin parent_instance;
  GtkEditable *search;
  GtkListView *view;
  GtkLabel *source, *problem;
  GtkSpinner *spinner;
  GtkStack *stack;

  GListStore *armies;
  GtkFilter *filter;
  GtkSingleSelection *selection;
  guint n_own;
  GStrv words; /* that are searched for */
};

G_DEFINE_FINAL_TYPE (MootArmyShelf, moot_army_shelf, ADW_TYPE_BIN)

static guint picked_signal;

/* Puts the lists of @book (nullable) in place of the first @replaced. */
static void
shelve (MootArmyShelf *self, GPtrArray *book, guint replaced)
{
  g_autoptr (GPtrArray) armies = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; book != NULL && i < book->len; i++)
    {
      MootShelvedArmy *army = g_object_new (MOOT_TYPE_SHELVED_ARMY, NULL);

      army->book = g_ptr_array_ref (book);
      army->list = book->pdata[i];
      g_ptr_array_add (armies, army);
    }
  g_list_store_splice (self->armies, 0, replaced, armies->pdata, armies->len);
}

static gboolean
matches (gpointer item, gpointer data)
{
  MootShelvedArmy *army = item;
  const MootArmyShelf *self = data;

  for (int i = 0; self->words != NULL && self->words[i] != NULL; i++)
    {
      if (army->key == NULL)
        army->key = moot_text_fold (army->list->name);
      if (strstr (army->key, self->words[i]) == NULL)
        return FALSE;
    }
  return TRUE;
}

static void
scroll_to_top (MootArmyShelf *self)
{
  const gboolean any = g_list_model_get_n_items (G_LIST_MODEL (self->selection)) > 0;

  gtk_stack_set_visible_child_name (self->stack, any ? "armies" : "none");
  if (any)
    gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", 0);
}

static void
on_search (MootArmyShelf *self)
{
  g_autofree char *folded = moot_text_fold (gtk_editable_get_text (self->search));

  g_strfreev (self->words);
  self->words = g_strsplit (folded, " ", -1);
  gtk_filter_changed (self->filter, GTK_FILTER_CHANGE_DIFFERENT);
  scroll_to_top (self);
}

/* The entry keeps Escape from the dialog, so an empty one passes it on. */
static void
on_stop_search (MootArmyShelf *self)
{
  if (*gtk_editable_get_text (self->search) == '\0')
    gtk_widget_activate_action (GTK_WIDGET (self), "window.close", NULL);
  else
    gtk_editable_set_text (self->search, "");
}

static void
on_selected (MootArmyShelf *self)
{
  const MootShelvedArmy *army = gtk_single_selection_get_selected_item (self->selection);

  if (army != NULL)
    g_signal_emit (self, picked_signal, 0, army->book, army->list);
}

static void
set_up_row (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *row = moot_column_new (1, NULL);

  g_object_set (moot_append (row, moot_paragraph_new ("", NULL)), "lines", 2, "ellipsize",
                PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 20, NULL);
  moot_append (row, moot_label_new ("", NULL));
  gtk_list_item_set_child (item, row);
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *item)
{
  const MootArmyList *list = MOOT_SHELVED_ARMY (gtk_list_item_get_item (item))->list;
  GtkWidget *name = gtk_widget_get_first_child (gtk_list_item_get_child (item));
  GtkWidget *caption = gtk_widget_get_next_sibling (name);
  g_autoptr (GArray) stands = moot_army_list_stands (list);
  g_autofree char *tally = moot_stands_tally (stands);
  g_autofree char *unnamed = g_strdup_printf (_ ("Army on line %d"), list->line);

  gtk_label_set_text (GTK_LABEL (name), *list->name != '\0' ? list->name : unnamed);
  gtk_label_set_text (GTK_LABEL (caption), list->fault != NULL ? _ ("Cannot be read") : tally);
  gtk_widget_set_css_classes (
      caption, (const char *[]){ "caption", list->fault != NULL ? "error" : "dim-label", NULL });
}

void
moot_army_shelf_set_book (MootArmyShelf *self, GPtrArray *book, const char *source)
{
  const guint count = book != NULL ? book->len : 0;
  g_autofree char *text =
      /* Translators: a number of armies, and the name of their file */
      book != NULL
          ? g_strdup_printf (ngettext ("%u army · %s", "%u armies · %s", count), count, source)
          : g_strdup (_ ("Armies to start from"));

  moot_army_shelf_unselect (self);
  shelve (self, book, self->n_own);
  self->n_own = count;
  gtk_editable_set_text (self->search, "");
  gtk_label_set_text (self->source, text);
  scroll_to_top (self);
}

void
moot_army_shelf_set_status (MootArmyShelf *self, gboolean busy, const char *problem)
{
  gtk_spinner_set_spinning (self->spinner, busy);
  gtk_label_set_text (self->problem, problem != NULL ? problem : "");
  gtk_widget_set_visible (GTK_WIDGET (self->problem), problem != NULL);
}

void
moot_army_shelf_pick_first (MootArmyShelf *self)
{
  gtk_single_selection_set_selected (self->selection, 0);
}

void
moot_army_shelf_unselect (MootArmyShelf *self)
{
  gtk_single_selection_set_selected (self->selection, GTK_INVALID_LIST_POSITION);
}

void
moot_army_shelf_focus_search (MootArmyShelf *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
finalize (GObject *object)
{
  g_strfreev (MOOT_ARMY_SHELF (object)->words);
  G_OBJECT_CLASS (moot_army_shelf_parent_class)->finalize (object);
}

static void
moot_army_shelf_class_init (MootArmyShelfClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  picked_signal = g_signal_new ("picked", MOOT_TYPE_ARMY_SHELF, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("armies/shelf.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootArmyShelf, search);
  gtk_widget_class_bind_template_child (widget_class, MootArmyShelf, view);
  gtk_widget_class_bind_template_child (widget_class, MootArmyShelf, source);
  gtk_widget_class_bind_template_child (widget_class, MootArmyShelf, problem);
  gtk_widget_class_bind_template_child (widget_class, MootArmyShelf, spinner);
  gtk_widget_class_bind_template_child (widget_class, MootArmyShelf, stack);
  gtk_widget_class_bind_template_callback (widget_class, on_search);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_search);
  gtk_widget_class_bind_template_callback (widget_class, moot_army_shelf_pick_first);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
}

static void
moot_army_shelf_init (MootArmyShelf *self)
{
  g_autoptr (GPtrArray) bundled = moot_army_book_bundled ();

  gtk_widget_init_template (GTK_WIDGET (self));
  /* Each model owns the one before it, and the view owns the last. */
  self->armies = g_list_store_new (MOOT_TYPE_SHELVED_ARMY);
  self->filter = GTK_FILTER (gtk_custom_filter_new (matches, self, NULL));
  self->selection = gtk_single_selection_new (
      G_LIST_MODEL (gtk_filter_list_model_new (G_LIST_MODEL (self->armies), self->filter)));
  g_object_set (self->selection, "autoselect", FALSE, "can-unselect", TRUE, NULL);
  gtk_list_view_set_model (self->view, GTK_SELECTION_MODEL (self->selection));
  g_object_unref (self->selection);
  shelve (self, bundled, 0);
  moot_army_shelf_set_book (self, NULL, NULL);
  g_signal_connect_object (self->selection, "notify::selected-item", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
}
