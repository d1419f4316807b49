#include "app/parts/form-row.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/parts/choices.h"
#include "app/parts/widgets.h"
#include "base/text.h"
#include "game/draft.h"

/* A list longer than this can be searched by typing. */
#define LONG_LIST 12
/* In a draft, text counts after a pause this long, so that a crash cannot take a long brief. */
#define TYPING_PAUSE_MS 1500

/* A kind of control. */
typedef struct
{
  GtkWidget *(*make) (MootFormRow *self);
  void (*show) (MootFormRow *self, const char *value);
  char *(*read) (MootFormRow *self);
  const char *signal; /* (nullable): the control's, when an edit is complete */
} Editor;

struct _MootFormRow
{
  GtkListBoxRow parent_instance;
  MootDesk *desk;
  const MootColumn *column;
  const Editor *editor;
  GtkWidget *label, *control;
  MootChoices *choices;
  char *value; /* as last shown or reported */
  gboolean showing;
  guint pause_source;
};

G_DEFINE_FINAL_TYPE (MootFormRow, moot_form_row, GTK_TYPE_LIST_BOX_ROW)

static guint edited_signal;

static GtkWidget *
make_line (MootFormRow *self)
{
  return g_object_new (GTK_TYPE_ENTRY, "hexpand", TRUE, "width-chars", 8, "activates-default", TRUE,
                       NULL);
}

static void
show_line (MootFormRow *self, const char *value)
{
  gtk_editable_set_text (GTK_EDITABLE (self->control), value);
}

static char *
read_line (MootFormRow *self)
{
  return g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->control)));
}

static GtkWidget *
make_prose (MootFormRow *self)
{
  return g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                       "pixels-inside-wrap", 2, "height-request", 48, NULL);
}

static void
show_prose (MootFormRow *self, const char *value)
{
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->control)), value, -1);
}

static char *
read_prose (MootFormRow *self)
{
  char *text = NULL;

  g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->control)), "text", &text, NULL);
  return text;
}

/* Scrolling a form must not change the numbers that pass under the pointer. */
static void
ignore_wheel (GtkWidget *spin)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (spin);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}

static GtkWidget *
make_number (MootFormRow *self)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (self->column->min, self->column->max, 1);

  gtk_editable_set_width_chars (GTK_EDITABLE (spin), 3);
  gtk_editable_set_max_width_chars (GTK_EDITABLE (spin), 3);
  ignore_wheel (spin);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
  return spin;
}

static void
show_number (MootFormRow *self, const char *value)
{
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->control), g_ascii_strtod (value, NULL));
}

static char *
read_number (MootFormRow *self)
{
  return g_strdup_printf ("%d", gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->control)));
}

static GtkWidget *
make_flag (MootFormRow *self)
{
  return gtk_switch_new ();
}

static void
show_flag (MootFormRow *self, const char *value)
{
  gtk_switch_set_active (GTK_SWITCH (self->control), g_str_equal (value, "yes"));
}

static char *
read_flag (MootFormRow *self)
{
  return g_strdup (gtk_switch_get_active (GTK_SWITCH (self->control)) ? "yes" : "no");
}

static GtkWidget *
make_choice (MootFormRow *self)
{
  GtkWidget *list = gtk_drop_down_new (
      NULL, gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, NULL, "string"));

  moot_drop_down_shorten (GTK_DROP_DOWN (list));
  return list;
}

static void
show_choice (MootFormRow *self, const char *value)
{
  GtkDropDown *list = GTK_DROP_DOWN (self->control);
  g_autoptr (MootChoices) choices = moot_choices_new (self->desk, self->column, value);
  guint index;

  if (self->choices == NULL || !moot_choices_equal (choices, self->choices))
    {
      g_autoptr (GtkStringList) labels =
          gtk_string_list_new ((const char *const *) choices->labels->pdata);

      gtk_drop_down_set_model (list, G_LIST_MODEL (labels));
      gtk_drop_down_set_enable_search (list, choices->values->len > LONG_LIST);
      g_clear_pointer (&self->choices, moot_choices_free);
      self->choices = g_steal_pointer (&choices);
    }
  if (g_ptr_array_find_with_equal_func (self->choices->values, value, g_str_equal, &index))
    gtk_drop_down_set_selected (list, index);
}

static char *
read_choice (MootFormRow *self)
{
  guint index = gtk_drop_down_get_selected (GTK_DROP_DOWN (self->control));

  return g_strdup (index < self->choices->values->len ? self->choices->values->pdata[index] : "");
}

static GtkWidget *
make_colour (MootFormRow *self)
{
  return moot_colour_button_new ();
}

static void
show_colour (MootFormRow *self, const char *value)
{
  GdkRGBA colour = { .alpha = 1 };

  gdk_rgba_parse (&colour, value);
  g_object_set (self->control, "rgba", &colour, NULL);
}

static char *
read_colour (MootFormRow *self)
{
  g_autoptr (GdkRGBA) colour = NULL;

  g_object_get (self->control, "rgba", &colour, NULL);
  return g_strdup_printf ("#%02lx%02lx%02lx", lroundf (colour->red * 255),
                          lroundf (colour->green * 255), lroundf (colour->blue * 255));
}

static const Editor *
editor_for (const MootColumn *column)
{
  static const Editor line = { make_line, show_line, read_line, "activate" };
  static const Editor prose = { make_prose, show_prose, read_prose, NULL };
  static const Editor number = { make_number, show_number, read_number, "value-changed" };
  static const Editor flag = { make_flag, show_flag, read_flag, "notify::active" };
  static const Editor choice = { make_choice, show_choice, read_choice, "notify::selected" };
  static const Editor colour = { make_colour, show_colour, read_colour, "notify::rgba" };

  if (moot_column_has_choices (column))
    return &choice;
  if (column->type != MOOT_COLUMN_TEXT)
    return column->type == MOOT_COLUMN_INT ? &number : &flag;
  if (g_str_equal (column->name, "colour"))
    return &colour;
  return column->flags & MOOT_COLUMN_PROSE ? &prose : &line;
}

static void
report_edit (MootFormRow *self)
{
  g_autofree char *value = NULL;

  if (self->showing || self->desk == NULL)
    return;
  value = self->editor->read (self);
  if (g_strcmp0 (value, self->value) == 0)
    return;
  moot_set_text (&self->value, value);
  g_signal_emit (self, edited_signal, 0);
}

void
moot_form_row_commit (MootFormRow *self)
{
  if (GTK_IS_SPIN_BUTTON (self->control))
    gtk_spin_button_update (GTK_SPIN_BUTTON (self->control));
  report_edit (self);
}

static gboolean
on_pause (gpointer data)
{
  MootFormRow *self = data;
  g_autofree char *value = self->editor->read (self);

  self->pause_source = 0;
  /* Someone who has cleared a name is thinking of another. */
  if (!moot_text_is_blank (value))
    report_edit (self);
  return G_SOURCE_REMOVE;
}

static void
on_typed (MootFormRow *self)
{
  g_clear_handle_id (&self->pause_source, g_source_remove);
  if (!self->showing && self->desk != NULL)
    self->pause_source = g_timeout_add (TYPING_PAUSE_MS, on_pause, self);
}

static void
watch_typing (MootFormRow *self)
{
  if (GTK_IS_ENTRY (self->control))
    g_signal_connect_swapped (self->control, "changed", G_CALLBACK (on_typed), self);
  else if (GTK_IS_TEXT_VIEW (self->control))
    g_signal_connect_object (gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->control)), "changed",
                             G_CALLBACK (on_typed), self, G_CONNECT_SWAPPED);
}

void
moot_form_row_set_hint (MootFormRow *self, const char *hint)
{
  GtkBox *box = GTK_BOX (gtk_widget_get_parent (self->label));
  GtkWidget *words;

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->control),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, hint, -1);
  if (GTK_IS_ENTRY (self->control))
    {
      gtk_entry_set_placeholder_text (GTK_ENTRY (self->control), hint);
      return;
    }
  words = moot_expand (moot_column_new (0, "hinted"));
  gtk_widget_set_valign (words, GTK_ALIGN_CENTER);
  g_object_ref (self->label);
  gtk_box_remove (box, self->label);
  g_object_unref (moot_append (words, self->label));
  moot_append (words, moot_paragraph_new (hint, "dim-label caption"));
  gtk_box_prepend (box, words);
}

void
moot_form_row_set (MootFormRow *self, const char *value)
{
  value = value != NULL ? value : "";
  if (g_strcmp0 (value, self->value) == 0 && self->choices == NULL)
    return;
  self->showing = TRUE;
  self->editor->show (self, value);
  self->showing = FALSE;
  g_free (self->value);
  self->value = self->editor->read (self);
}

char *
moot_form_row_get (MootFormRow *self)
{
  if (GTK_IS_SPIN_BUTTON (self->control))
    gtk_spin_button_update (GTK_SPIN_BUTTON (self->control));
  return self->editor->read (self);
}

const MootColumn *
moot_form_row_column (MootFormRow *self)
{
  return self->column;
}

static void
dispose (GObject *object)
{
  MootFormRow *self = MOOT_FORM_ROW (object);

  g_clear_handle_id (&self->pause_source, g_source_remove);
  g_clear_object (&self->desk);
  g_clear_pointer (&self->choices, moot_choices_free);
  g_clear_pointer (&self->value, g_free);
  G_OBJECT_CLASS (moot_form_row_parent_class)->dispose (object);
}

static void
moot_form_row_class_init (MootFormRowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = dispose;
  edited_signal = g_signal_new ("edited", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void
moot_form_row_init (MootFormRow *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (focus, "leave", G_CALLBACK (report_edit), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  gtk_widget_add_css_class (GTK_WIDGET (self), "form-row");
  g_object_set (self, "activatable", FALSE, "focusable", FALSE, NULL);
}

MootFormRow *
moot_form_row_new (MootDesk *desk, const MootColumn *column)
{
  MootFormRow *self = g_object_new (MOOT_TYPE_FORM_ROW, NULL);
  gboolean prose = (column->flags & MOOT_COLUMN_PROSE) != 0;
  GtkWidget *box = prose ? moot_column_new (6, NULL) : moot_row_new (12, NULL);
  GtkWidget *label = gtk_label_new (_ (column->label));

  self->desk = g_object_ref (desk);
  self->column = column;
  self->label = label;
  self->editor = editor_for (column);
  self->control = self->editor->make (self);
  if (self->editor->signal != NULL)
    g_signal_connect_swapped (self->control, self->editor->signal, G_CALLBACK (report_edit), self);
  if (moot_path_is_draft (moot_game_path (moot_desk_game (desk))))
    watch_typing (self);
  moot_set_accessible_name (self->control, _ (column->label));
  gtk_widget_set_valign (self->control, GTK_ALIGN_CENTER);

  g_object_set (label, "xalign", 0.0, "hexpand", !GTK_IS_ENTRY (self->control), "width-chars", 8,
                NULL);
  moot_append (box, label);
  moot_append (box, self->control);
  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (self), box);
  return self;
}
