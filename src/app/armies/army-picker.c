#include "app/armies/army-picker.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/armies/army-choices.h"
#include "app/armies/army-muster.h"
#include "app/armies/army-reading.h"
#include "app/armies/army-shelf.h"
#include "app/compat.h"
#include "base/text.h"
#include "content/army/notation.h"
#include "content/plain-text.h"

#define WIDTH 1040
#define HEIGHT 700

struct _MootArmyPicker
{
  AdwBin parent_instance;
  MootArmyShelf *shelf;
  GtkTextView *text;
  GtkTextBuffer *buffer;
  GtkWidget *placeholder, *open, *use;
  GtkCheckButton *gunpowder;
  GtkStack *stack;
  MootArmyMuster *muster;
  MootArmyChoices *choices;

  MootArmyLook look;
  GCancellable *typing, *opening; /* (nullable) */
  char *path;                     /* (nullable): of the file that is being opened */
  GPtrArray *shelved; /* (nullable): the user's lists, from a file or an earlier paste */
  char *source;       /* of those */
  GPtrArray *typed;   /* (nullable): the lists in the text, while it has several */
  GPtrArray *book;    /* (nullable): that owns the list */
  MootArmyList *list; /* (nullable) */
  gboolean writing;   /* the program is changing the text */
};

G_DEFINE_FINAL_TYPE (MootArmyPicker, moot_army_picker, ADW_TYPE_BIN)

static guint picked_signal;

/* Cancels what @cancellable was for. Returns: (transfer none): the one that takes its place */
static GCancellable *
renew (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
  return *cancellable = g_cancellable_new ();
}

/* Returns: (transfer full) */
static char *
get_text (MootArmyPicker *self)
{
  g_autofree char *text = NULL;

  g_object_get (self->buffer, "text", &text, NULL);
  return moot_plain_text_tidy (text);
}

static void
on_choices_changed (MootArmyPicker *self)
{
  gtk_widget_set_sensitive (self->use, moot_army_muster_show (self->muster, self->list));
  gtk_widget_set_visible (GTK_WIDGET (self->gunpowder),
                          self->list != NULL && moot_army_list_asks_gunpowder (self->list));
}

static void
on_gunpowder (MootArmyPicker *self)
{
  self->list->gunpowder = gtk_check_button_get_active (self->gunpowder);
  moot_army_choices_refresh (self->choices);
  on_choices_changed (self);
}

/* @book (nullable) owns @list; without them there may be a @problem. */
static void
show_list (MootArmyPicker *self, GPtrArray *book, MootArmyList *list, const char *problem)
{
  G_GNUC_UNUSED g_autoptr (GPtrArray) old = self->book;

  /* The answer outlasts a correction to the text. */
  if (list != NULL)
    list->gunpowder = gtk_check_button_get_active (self->gunpowder);

  const gboolean has_choices = moot_army_choices_set_list (self->choices, list, &self->look);

  self->book = book != NULL ? g_ptr_array_ref (book) : NULL;
  self->list = list;
  gtk_stack_set_visible_child_name (self->stack, has_choices                           ? "choices"
                                                 : list != NULL && list->fault == NULL ? "settled"
                                                                                       : "help");
  moot_army_muster_reset (self->muster, problem);
  on_choices_changed (self);
}

static void
on_text_read (gpointer data, GPtrArray *book, const GError *error)
{
  MootArmyPicker *self = data;
  const gboolean had_several = self->typed != NULL;

  g_clear_pointer (&self->typed, g_ptr_array_unref);
  if (book != NULL && book->len > 1)
    {
      self->typed = g_ptr_array_ref (book);
      moot_army_shelf_set_book (self->shelf, book, _ ("pasted"));
      moot_army_shelf_pick_first (self->shelf);
      return;
    }
  if (had_several)
    moot_army_shelf_set_book (self->shelf, self->shelved, self->source);
  show_list (self, book, book != NULL ? book->pdata[0] : NULL,
             error != NULL ? error->message : NULL);
}

static void
on_text_changed (MootArmyPicker *self)
{
  g_autofree char *text = get_text (self);

  gtk_widget_set_visible (self->placeholder, *text == '\0');
  renew (&self->typing);
  if (self->writing)
    return;
  moot_army_shelf_unselect (self->shelf);
  gtk_widget_set_sensitive (self->use, FALSE);
  if (moot_text_is_blank (text))
    on_text_read (self, NULL, NULL);
  else
    moot_armies_read_text (text, self->typing, on_text_read, self);
}

static void
set_shelved (MootArmyPicker *self, GPtrArray *book, const char *source)
{
  g_clear_pointer (&self->shelved, g_ptr_array_unref);
  self->shelved = g_ptr_array_ref (book);
  moot_set_text (&self->source, source);
}

/* The text is about to hold one army, so the several that were pasted stay on the shelf. */
static void
keep_typed (MootArmyPicker *self)
{
  g_autoptr (GPtrArray) typed = g_steal_pointer (&self->typed);
  g_autofree char *text = typed != NULL ? get_text (self) : NULL;

  if (typed == NULL)
    return;
  set_shelved (self, typed, _ ("pasted"));
  moot_armies_remember_text (text);
}

/* Unlike setting the text, this can be undone. */
static void
replace_text (MootArmyPicker *self, const char *text)
{
  GtkTextIter start, end;

  self->writing = TRUE;
  gtk_text_buffer_begin_user_action (self->buffer);
  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_delete (self->buffer, &start, &end);
  gtk_text_buffer_insert (self->buffer, &start, text, -1);
  gtk_text_buffer_end_user_action (self->buffer);
  self->writing = FALSE;
}

static void
on_shelf_picked (MootArmyPicker *self, GPtrArray *book, MootArmyList *list)
{
  /* Picking the first for the user must not take the text from under their hands. */
  if (book != self->typed || self->book == book)
    {
      keep_typed (self);
      replace_text (self, list->text->str);
    }
  show_list (self, book, list, NULL);
}

/* The lists of an earlier visit. That they have since been moved or spoilt is no news. */
static void
on_remembered (gpointer data, GPtrArray *book, const GError *error)
{
  MootArmyPicker *self = data;
  g_autofree char *file = self->path != NULL ? g_filename_display_basename (self->path) : NULL;

  moot_army_shelf_set_status (self->shelf, FALSE, NULL);
  if (book == NULL)
    return;
  set_shelved (self, book, file != NULL ? file : _ ("pasted"));
  if (self->typed == NULL)
    moot_army_shelf_set_book (self->shelf, book, self->source);
}

static void
on_opened (gpointer data, GPtrArray *book, const GError *error)
{
  MootArmyPicker *self = data;

  if (book == NULL)
    {
      moot_army_shelf_set_status (self->shelf, FALSE, error->message);
      return;
    }
  g_clear_pointer (&self->typed, g_ptr_array_unref);
  on_remembered (self, book, NULL);
  moot_armies_remember_file (self->path);
  moot_army_shelf_pick_first (self->shelf);
  moot_army_shelf_focus_search (self->shelf);
}

static void
read_file (MootArmyPicker *self, const char *path, MootArmiesRead done)
{
  moot_set_text (&self->path, path);
  moot_army_shelf_set_status (self->shelf, TRUE, NULL);
  moot_armies_read_file (path, renew (&self->opening), done, self);
}

static void
on_file_chosen (const char *path, GObject *owner)
{
  read_file (MOOT_ARMY_PICKER (owner), path, on_opened);
}

static void
on_open (MootArmyPicker *self)
{
  moot_choose_file_to_open (GTK_WIDGET (self), _ ("Open Army Lists"), _ ("Army lists"),
                            "txt csv tsv tab md", NULL, on_file_chosen, self);
}

static void
on_use (MootArmyPicker *self)
{
  G_GNUC_UNUSED g_autoptr (MootArmyPicker) held = g_object_ref (self);
  g_autoptr (GArray) stands = g_array_ref (moot_army_muster_stands (self->muster));

  keep_typed (self);
  /* First, so that a toast about the army is not lost with the dialog. */
  moot_dialog_close (GTK_WIDGET (self));
  g_signal_emit (self, picked_signal, 0, stands, self->list->name);
}

static gboolean
use_by_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  if (gtk_widget_get_sensitive (MOOT_ARMY_PICKER (widget)->use))
    on_use (MOOT_ARMY_PICKER (widget));
  return TRUE;
}

static void
dispose (GObject *object)
{
  MootArmyPicker *self = MOOT_ARMY_PICKER (object);

  g_cancellable_cancel (self->typing);
  g_cancellable_cancel (self->opening);
  g_clear_object (&self->typing);
  g_clear_object (&self->opening);
  G_OBJECT_CLASS (moot_army_picker_parent_class)->dispose (object);
  g_clear_pointer (&self->shelved, g_ptr_array_unref);
  g_clear_pointer (&self->typed, g_ptr_array_unref);
  g_clear_pointer (&self->book, g_ptr_array_unref);
  g_clear_pointer (&self->path, g_free);
  g_clear_pointer (&self->source, g_free);
}

static void
moot_army_picker_class_init (MootArmyPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  picked_signal = g_signal_new ("picked", MOOT_TYPE_ARMY_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_STRING);
  g_type_ensure (MOOT_TYPE_ARMY_CHOICES);
  g_type_ensure (MOOT_TYPE_ARMY_MUSTER);
  g_type_ensure (MOOT_TYPE_ARMY_SHELF);
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("armies/picker.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootArmyPicker, shelf);
  gtk_widget_class_bind_template_child (widget_class, MootArmyPicker, text);
  gtk_widget_class_bind_template_child (widget_class, MootArmyPicker, placeholder);
  gtk_widget_class_bind_template_child (widget_class, MootArmyPicker, open);
  gtk_widget_class_bind_template_child (widget_class, MootArmyPicker, use);
  gtk_widget_class_bind_template_child (widget_class, MootArmyPicker, gunpowder);
  gtk_widget_class_bind_template_child (widget_class, MootArmyPicker, stack);
  gtk_widget_class_bind_template_child (widget_class, MootArmyPicker, muster);
  gtk_widget_class_bind_template_child (widget_class, MootArmyPicker, choices);
  gtk_widget_class_bind_template_callback (widget_class, on_shelf_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_choices_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_gunpowder);
  gtk_widget_class_bind_template_callback (widget_class, on_open);
  gtk_widget_class_bind_template_callback (widget_class, on_use);
}

static void
moot_army_picker_init (MootArmyPicker *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->buffer = gtk_text_view_get_buffer (self->text);
  g_signal_connect_object (self->buffer, "changed", G_CALLBACK (on_text_changed), self,
                           G_CONNECT_SWAPPED);
  /* Before the text takes it as a new line. */
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Return, GDK_CONTROL_MASK),
                        gtk_callback_action_new (use_by_key, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

GtkWidget *
moot_army_picker_present (GtkWidget *parent, const MootArmyLook *look, const GArray *stands,
                          const MootRuleSet *game)
{
  MootArmyPicker *self = g_object_new (MOOT_TYPE_ARMY_PICKER, NULL);
  /* Translators: the name of a force */
  g_autofree char *title = g_strdup_printf (_ ("Army List: %s"), look->name);
  g_autofree char *text = moot_army_print (stands), *path = moot_armies_last_file ();
  GtkWidget *dialog = NULL;

  self->look = *look;
  moot_army_muster_set_up (self->muster, look, game);
  show_list (self, NULL, NULL, NULL);
  gtk_text_buffer_set_text (self->buffer, text, -1);
  if (moot_armies_last_text () != NULL)
    moot_armies_read_text (moot_armies_last_text (), renew (&self->opening), on_remembered, self);
  else if (path != NULL)
    read_file (self, path, on_remembered);

  dialog = moot_dialog_present (parent, title, GTK_WIDGET (self), WIDTH, HEIGHT);
  adw_header_bar_pack_start (moot_dialog_header (dialog), self->open);
  adw_header_bar_pack_end (moot_dialog_header (dialog), self->use);
  /* So that a paste replaces the army that is there. */
  gtk_widget_grab_focus (GTK_WIDGET (self->text));
  g_signal_emit_by_name (self->text, "select-all", TRUE);
  return GTK_WIDGET (self);
}
