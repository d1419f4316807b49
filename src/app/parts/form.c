#include "app/parts/form.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/parts/form-row.h"
#include "app/parts/live.h"
#include "app/parts/widgets.h"
#include "campaign/verbs.h"
#include "game/draft.h"

#define DIALOG_WIDTH 460
#define DIALOG_HEIGHT 510

static const char *const durations[] = { "until-cancelled", "next-battle", "1", "2", "3", NULL };

struct _MootForm
{
  AdwBin parent_instance;
  MootDesk *desk;
  GPtrArray *rows;      /* of MootFormRow, unowned */
  MootCommand *command; /* an `edit` of the row with no columns, or the command being asked for */
  GArray *columns;      /* (nullable): of MootColumn, made for that command */
  const MootFormField *fields; /* (nullable) */
  MootTableId table;
  gboolean closes; /* it is in a dialog that has no use once the row is gone */
};

G_DEFINE_FINAL_TYPE (MootForm, moot_form, ADW_TYPE_BIN)

static void
add_row (MootForm *self, const MootColumn *column)
{
  MootFormRow *row = moot_form_row_new (self->desk, column);

  gtk_list_box_append (GTK_LIST_BOX (adw_bin_get_child (ADW_BIN (self))), GTK_WIDGET (row));
  g_ptr_array_add (self->rows, row);
}

static MootForm *
form_new (MootDesk *desk, MootCommand *command, const MootColumn *all, const char *columns)
{
  MootForm *self = g_object_new (MOOT_TYPE_FORM, "child", moot_boxed_list_new (), NULL);
  g_auto (GStrv) names = g_strsplit (columns != NULL ? columns : "", " ", -1);

  self->desk = g_object_ref (desk);
  self->command = command;
  for (const MootColumn *column = all; columns == NULL && column->name != NULL; column++)
    if (column->label != NULL)
      add_row (self, column);
  for (char **name = names; *name != NULL; name++)
    for (const MootColumn *column = all; column->name != NULL; column++)
      if (g_str_equal (column->name, *name))
        add_row (self, column);
  return self;
}

/* Editing a row */

static void
show_row (MootForm *self)
{
  const MootRow *row;

  if (self->desk == NULL)
    return;
  row = moot_campaign_find (moot_desk_campaign (self->desk), self->table,
                            moot_command_get (self->command, "id"));
  for (guint i = 0; row != NULL && i < self->rows->len; i++)
    {
      g_autofree char *value = moot_row_get (row, moot_form_row_column (self->rows->pdata[i]));
      const gboolean reworded = self->fields != NULL && self->fields[i].shown != NULL;

      moot_form_row_set (self->rows->pdata[i], reworded ? self->fields[i].shown (value) : value);
    }
  if (row == NULL && self->closes && gtk_widget_get_mapped (GTK_WIDGET (self)))
    moot_dialog_close (GTK_WIDGET (self));
}

typedef struct
{
  GtkWidget *widget;
  MootDesk *desk;
  MootCommand *command;
  void (*done) (GtkWidget *widget);
} Edit;

static GQueue unsent = G_QUEUE_INIT; /* of Edit */

static void
send_edits (gpointer unused)
{
  for (Edit *edit; (edit = g_queue_pop_head (&unsent)) != NULL; g_free (edit))
    {
      /* A scenario is nothing but edits, and a toast for each would only be in the way. */
      if (moot_path_is_draft (moot_game_path (moot_desk_game (edit->desk))))
        moot_desk_run (edit->desk, edit->command, NULL, NULL, NULL);
      else
        moot_desk_run_and_tell (edit->desk, edit->command);
      if (edit->done != NULL)
        edit->done (edit->widget);
      g_object_unref (edit->widget);
      g_object_unref (edit->desk);
    }
}

void
moot_form_send (GtkWidget *widget, MootDesk *desk, MootCommand *command,
                void (*done) (GtkWidget *widget))
{
  const Edit edit = { g_object_ref (widget), g_object_ref (desk), command, done };

  g_queue_push_tail (&unsent, g_memdup2 (&edit, sizeof edit));
  /* The focus may be on the move, which is no time for pages to be rebuilt. */
  g_idle_add_once (send_edits, NULL);
}

void
moot_forms_commit (GtkWindow *window)
{
  GtkWidget *focus = window != NULL ? gtk_window_get_focus (window) : NULL;
  GtkWidget *row = focus != NULL ? gtk_widget_get_ancestor (focus, MOOT_TYPE_FORM_ROW) : NULL;

  if (row != NULL)
    moot_form_row_commit (MOOT_FORM_ROW (row));
  /* Any other entry, such as the one that names a new area, is told as Enter would tell it. */
  else if (GTK_IS_TEXT (focus) && GTK_IS_ENTRY (gtk_widget_get_parent (focus)))
    g_signal_emit_by_name (gtk_widget_get_parent (focus), "activate");
  send_edits (NULL);
}

/* A value that was refused goes back to what it was. */
static void
on_sent (GtkWidget *form)
{
  show_row (MOOT_FORM (form));
}

static void
on_edited (MootForm *self, MootFormRow *row)
{
  const char *column = moot_form_row_column (row)->name;
  const char *id = moot_command_get (self->command, "id");
  g_autofree char *value = moot_form_row_get (row);
  MootCommand *command = NULL;

  for (const MootFormField *field = self->fields; field != NULL && field->column != NULL; field++)
    if (field->command != NULL && g_str_equal (field->column, column))
      command = field->command (moot_desk_campaign (self->desk), id, value);
  if (command == NULL)
    {
      /* A player's forces change sides with them. */
      command = self->table == MOOT_TABLE_PLAYER && g_str_equal (column, "side")
                    ? moot_command_new ("change-side", "player", id, NULL)
                    : moot_command_copy (self->command);
      moot_command_set (command, column, value);
    }
  moot_form_send (GTK_WIDGET (self), self->desk, command, on_sent);
}

static MootCommand *
edit_command_new (MootTableId table, const char *id)
{
  return moot_command_new ("edit", "table", moot_table (table)->name, "id", id, NULL);
}

static GtkWidget *
follow_row (MootForm *self, MootTableId table)
{
  self->table = table;
  show_row (self);
  for (guint i = 0; i < self->rows->len; i++)
    g_signal_connect_swapped (self->rows->pdata[i], "edited", G_CALLBACK (on_edited), self);
  g_signal_connect_object (self->desk, "changed", G_CALLBACK (show_row), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

GtkWidget *
moot_form_new (MootDesk *desk, MootTableId table, const char *id, const char *columns)
{
  return follow_row (
      form_new (desk, edit_command_new (table, id), moot_table (table)->columns, columns), table);
}

GtkWidget *
moot_form_new_fields (MootDesk *desk, MootTableId table, const char *id,
                      const MootFormField *fields)
{
  GArray *columns = g_array_new (TRUE, TRUE, sizeof (MootColumn));
  MootForm *self;

  for (const MootFormField *field = fields; field->column != NULL; field++)
    {
      MootColumn column = *moot_table_column (table, field->column, NULL);

      column.label = field->label != NULL ? field->label : column.label;
      g_array_append_val (columns, column);
    }
  self = form_new (desk, edit_command_new (table, id), (const MootColumn *) columns->data, NULL);
  self->columns = columns;
  self->fields = fields;
  for (guint i = 0; i < self->rows->len; i++)
    if (fields[i].hint != NULL)
      moot_form_row_set_hint (self->rows->pdata[i], _ (fields[i].hint));
  return follow_row (self, table);
}

static GtkWidget *
present (MootForm *self, GtkWidget *parent, const char *title, GtkWidget *button)
{
  GtkWidget *body = moot_column_new (18, "dialog-body");
  GtkWidget *dialog;

  moot_append (body, GTK_WIDGET (self));
  gtk_widget_set_halign (moot_append (body, button), GTK_ALIGN_CENTER);
  dialog = moot_dialog_present (parent, title, body, DIALOG_WIDTH, -1);
  if (!moot_holds_focus (GTK_WIDGET (self)))
    gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
  return dialog;
}

void
moot_form_present (GtkWidget *parent, MootDesk *desk, const char *title, MootTableId table,
                   const char *id, const char *columns)
{
  GtkWidget *form = moot_form_new (desk, table, id, columns);

  gtk_widget_add_css_class (form, "dialog-body");
  moot_dialog_present (parent, title, moot_scrolled_new (form, DIALOG_WIDTH), DIALOG_WIDTH,
                       DIALOG_HEIGHT);
}

void
moot_form_edit (GtkWidget *parent, MootDesk *desk, const char *title, MootTableId table,
                const char *id, const char *columns)
{
  MootForm *self = MOOT_FORM (moot_form_new (desk, table, id, columns));

  self->closes = TRUE;
  present (self, parent, title,
           moot_button_runs (
               moot_button_new (_ ("_Remove"), "pill destructive-action"), desk,
               moot_command_new ("remove", "table", moot_table (table)->name, "id", id, NULL)));
}

/* Asking for a command */

static void
on_done (const MootStep *step, GObject *owner)
{
  g_autoptr (MootDesk) desk = g_object_ref (MOOT_FORM (owner)->desk);

  moot_dialog_close (GTK_WIDGET (owner));
  moot_desk_tell (desk, step);
}

static void
submit (MootForm *self)
{
  MootCommand *command = moot_command_copy (self->command);

  for (guint i = 0; i < self->rows->len; i++)
    {
      const MootColumn *column = moot_form_row_column (self->rows->pdata[i]);
      g_autofree char *value = g_strstrip (moot_form_row_get (self->rows->pdata[i]));

      if (*value == '\0' && (column->flags & MOOT_COLUMN_REQUIRED))
        {
          g_autofree char *text = g_strdup_printf (_ ("Fill in “%s” first"), _ (column->label));

          moot_desk_toast (self->desk, text, FALSE);
          moot_command_free (command);
          return;
        }
      moot_command_set (command, column->name, *value != '\0' ? value : NULL);
    }
  moot_desk_run (self->desk, command, NULL, on_done, self);
}

static void
ask (MootForm *self, GtkWidget *parent, const char *title, const char *button)
{
  GtkWidget *go = moot_button_new (button, "pill suggested-action");

  for (guint i = 0; i < self->rows->len; i++)
    moot_form_row_set (
        self->rows->pdata[i],
        moot_command_get (self->command, moot_form_row_column (self->rows->pdata[i])->name));
  g_signal_connect_swapped (go, "clicked", G_CALLBACK (submit), self);
  gtk_window_set_default_widget (GTK_WINDOW (present (self, parent, title, go)), go);
}

MootColumn
moot_param_column (const MootParam *param)
{
  MootColumn column = { param->name,           param->label,
                        MOOT_COLUMN_TEXT,      param->required ? MOOT_COLUMN_REQUIRED : 0,
                        .table = param->table, .min = param->min,
                        .max = param->max };

  if (param->type == MOOT_PARAM_INT)
    column.type = MOOT_COLUMN_INT;
  else if (param->type == MOOT_PARAM_FLAG)
    column.type = MOOT_COLUMN_FLAG;
  else if (param->type == MOOT_PARAM_REF || param->type == MOOT_PARAM_REFS)
    column.type = MOOT_COLUMN_REF;
  else if (param->type == MOOT_PARAM_ENUM || param->type == MOOT_PARAM_DURATION)
    {
      column.type = MOOT_COLUMN_ENUM;
      column.names = param->type == MOOT_PARAM_ENUM ? param->names : durations;
    }
  /* An argument gives its effects these two, so their verbs leave them unlabelled. */
  if (g_str_equal (param->name, "cause"))
    column.label = N_ ("Cause");
  else if (g_str_equal (param->name, "secret"))
    column.label = N_ ("Secret");
  return column;
}

static void
on_ask (GtkWidget *button, MootDesk *desk, const char *parameters)
{
  const MootCommand *command = g_object_get_data (G_OBJECT (button), "command");
  const MootVerb *verb = moot_verb_find (moot_command_verb (command), NULL, NULL);
  GArray *columns = g_array_new (TRUE, TRUE, sizeof (MootColumn));
  MootForm *self;

  for (const MootParam *param = verb->params; param->name != NULL; param++)
    {
      MootColumn column = moot_param_column (param);

      g_array_append_val (columns, column);
    }
  self =
      form_new (desk, moot_command_copy (command), (const MootColumn *) columns->data, parameters);
  self->columns = columns;
  ask (self, button, _ (verb->label), _ ("_Apply"));
}

GtkWidget *
moot_button_asks (GtkWidget *button, MootDesk *desk, MootCommand *command, const char *parameters)
{
  g_object_set_data_full (G_OBJECT (button), "command", command,
                          (GDestroyNotify) moot_command_free);
  return moot_button_calls (button, desk, on_ask, parameters);
}

void
moot_form_add (GtkWidget *parent, MootDesk *desk, const char *title, MootTableId table,
               MootCommand *preset, const char *columns)
{
  moot_command_set (preset, "table", moot_table (table)->name);
  ask (form_new (desk, preset, moot_table (table)->columns, columns), parent, title, _ ("_Add"));
}

static void
dispose (GObject *object)
{
  MootForm *self = MOOT_FORM (object);

  G_OBJECT_CLASS (moot_form_parent_class)->dispose (object);
  g_clear_object (&self->desk);
  g_clear_pointer (&self->rows, g_ptr_array_unref);
  g_clear_pointer (&self->columns, g_array_unref);
  g_clear_pointer (&self->command, moot_command_free);
}

static void
moot_form_class_init (MootFormClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = dispose;
}

static void
moot_form_init (MootForm *self)
{
  self->rows = g_ptr_array_new ();
}
