#include "app/battle/referee-dialog.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/compat.h"
#include "app/parts/widgets.h"

#define DIALOG_WIDTH 1000
#define DIALOG_HEIGHT 640

#define MOOT_TYPE_REFEREE (moot_referee_get_type ())
G_DECLARE_FINAL_TYPE (MootReferee, moot_referee, MOOT, REFEREE, AdwBin)

struct _MootReferee
{
  AdwBin parent_instance;
  GtkBox *columns[MOOT_N_ROLES], *shared, *table;
  GtkLabel *result, *reason;
  GtkAdjustment *scroll;

  const MootRules *rules;
  GPtrArray *controls; /* for each key of the lookup: a GtkCheckButton or a GtkDropDown */
  GStrv rows;
  GtkWidget *lit;
};

G_DEFINE_FINAL_TYPE (MootReferee, moot_referee, ADW_TYPE_BIN)

/* Returns: (transfer full) */
static MootCommand *
question_new (const MootReferee *self)
{
  MootCommand *question = moot_command_new ("attack", NULL);

  for (guint i = 0; i < self->controls->len; i++)
    {
      const MootLookupKey *key = &self->rules->set->lookup->keys[i];
      gpointer control = self->controls->pdata[i];

      if (key->kind == MOOT_LOOKUP_FLAG)
        moot_command_set_flag (question, key->key, gtk_check_button_get_active (control));
      else if (key->kind == MOOT_LOOKUP_COUNT)
        moot_command_set_int (question, key->key, (int) gtk_drop_down_get_selected (control));
      else
        moot_command_set (
            question, key->key,
            g_array_index (self->rules->types, MootPieceType, gtk_drop_down_get_selected (control))
                .id);
    }
  return question;
}

static void
show_lit_row (MootReferee *self)
{
  graphene_rect_t bounds;

  if (self->lit != NULL && gtk_widget_get_mapped (self->lit)
      && gtk_widget_compute_bounds (self->lit, GTK_WIDGET (self->table), &bounds))
    gtk_adjustment_clamp_page (self->scroll, bounds.origin.y,
                               bounds.origin.y + 2 * bounds.size.height);
}

/* The rows have their places once the first frame has been laid out. */
static gboolean
show_lit_row_when_placed (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  if (gtk_widget_get_height (GTK_WIDGET (MOOT_REFEREE (widget)->table)) == 0)
    return G_SOURCE_CONTINUE;
  show_lit_row (MOOT_REFEREE (widget));
  return G_SOURCE_REMOVE;
}

static void
light_row (MootReferee *self, int number)
{
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->table));

  for (int i = 1; row != NULL && i != number; i++)
    row = gtk_widget_get_next_sibling (row);
  if (self->lit != NULL)
    gtk_widget_remove_css_class (self->lit, "deciding");
  self->lit = row;
  if (row == NULL)
    return;
  gtk_widget_add_css_class (row, "deciding");
  show_lit_row (self);
}

static void
look_up (MootReferee *self)
{
  static const char *const tones[] = { NULL, "success", "error" };
  g_autoptr (MootCommand) question = question_new (self);
  g_autoptr (GError) error = NULL;
  MootLookupAnswer answer = { 0 };
  const gboolean answered =
      self->rules->set->lookup->answer (self->rules, question, &answer, &error);
  g_autofree char *reason =
      answered ? g_strdup_printf (_ ("Row %d: %s"), answer.row, self->rows[answer.row - 1])
               : g_strdup (error->message);

  gtk_label_set_text (self->result, answered ? answer.label : _ ("No Such Fight"));
  gtk_label_set_text (self->reason, reason);
  gtk_widget_set_css_classes (GTK_WIDGET (self->result),
                              (const char *[]){ "title-1", tones[answer.tone], NULL });
  light_row (self, answered ? answer.row : 0);
}

/* The types change places. Whatever else was set described the other attack, and is cleared. */
static void
on_swap (MootReferee *self)
{
  GtkDropDown *types[MOOT_N_ROLES] = { NULL };

  for (guint i = 0; i < self->controls->len; i++)
    {
      const MootLookupKey *key = &self->rules->set->lookup->keys[i];

      if (key->kind == MOOT_LOOKUP_TYPE && key->about != MOOT_NOBODY)
        types[key->about] = self->controls->pdata[i];
      else if (key->about != MOOT_NOBODY)
        g_object_set (self->controls->pdata[i],
                      key->kind == MOOT_LOOKUP_FLAG ? "active" : "selected", 0, NULL);
    }
  if (types[MOOT_ATTACKER] == NULL || types[MOOT_DEFENDER] == NULL)
    return;

  const guint attacker = gtk_drop_down_get_selected (types[MOOT_ATTACKER]);

  gtk_drop_down_set_selected (types[MOOT_ATTACKER],
                              gtk_drop_down_get_selected (types[MOOT_DEFENDER]));
  gtk_drop_down_set_selected (types[MOOT_DEFENDER], attacker);
}

static GtkWidget *
drop_down_new (const MootRules *rules, const MootLookupKey *key)
{
  GtkStringList *choices = gtk_string_list_new (NULL);

  for (guint i = 0; key->kind == MOOT_LOOKUP_TYPE && i < rules->types->len; i++)
    gtk_string_list_append (choices, g_array_index (rules->types, MootPieceType, i).label);
  for (int count = 0; key->kind == MOOT_LOOKUP_COUNT && count <= key->most; count++)
    gtk_string_list_take (choices, g_strdup_printf ("%d", count));
  return gtk_drop_down_new (G_LIST_MODEL (choices), NULL);
}

static void
add_control (MootReferee *self, const MootLookupKey *key)
{
  GtkWidget *row = moot_append (
      key->about == MOOT_NOBODY ? self->shared : self->columns[key->about], moot_row_new (6, NULL));
  GtkWidget *control = key->kind == MOOT_LOOKUP_FLAG
                           ? gtk_check_button_new_with_label (_ (key->label))
                           : drop_down_new (self->rules, key);

  gtk_widget_set_hexpand (moot_append (row, control), key->kind == MOOT_LOOKUP_TYPE);
  if (key->kind == MOOT_LOOKUP_COUNT)
    moot_append (row, moot_paragraph_new (_ (key->label), NULL));
  moot_set_accessible_name (control, _ (key->label));
  g_signal_connect_object (control, key->kind == MOOT_LOOKUP_FLAG ? "toggled" : "notify::selected",
                           G_CALLBACK (look_up), self, G_CONNECT_SWAPPED);
  g_ptr_array_add (self->controls, control);
}

static void
finalize (GObject *object)
{
  g_ptr_array_unref (MOOT_REFEREE (object)->controls);
  g_strfreev (MOOT_REFEREE (object)->rows);
  G_OBJECT_CLASS (moot_referee_parent_class)->finalize (object);
}

static void
moot_referee_class_init (MootRefereeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("battle/referee.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootReferee, shared);
  gtk_widget_class_bind_template_child (widget_class, MootReferee, table);
  gtk_widget_class_bind_template_child (widget_class, MootReferee, result);
  gtk_widget_class_bind_template_child (widget_class, MootReferee, reason);
  gtk_widget_class_bind_template_child (widget_class, MootReferee, scroll);
  gtk_widget_class_bind_template_child_full (widget_class, "attacker", FALSE,
                                             G_STRUCT_OFFSET (MootReferee, columns[MOOT_ATTACKER]));
  gtk_widget_class_bind_template_child_full (widget_class, "defender", FALSE,
                                             G_STRUCT_OFFSET (MootReferee, columns[MOOT_DEFENDER]));
  gtk_widget_class_bind_template_callback (widget_class, on_swap);
}

static void
moot_referee_init (MootReferee *self)
{
  self->controls = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
moot_referee_dialog_present (GtkWindow *parent, const MootRules *rules)
{
  MootReferee *self = g_object_new (MOOT_TYPE_REFEREE, NULL);

  self->rules = rules;
  self->rows = rules->set->lookup->rows (rules);
  for (int i = 0; self->rows[i] != NULL; i++)
    {
      GtkWidget *row = moot_append (self->table, moot_row_new (9, "table-row"));
      GtkWidget *number = moot_append (row, moot_printf_label_new ("heading numeric", "%d", i + 1));

      g_object_set (number, "width-chars", 2, "xalign", 1.0, NULL);
      moot_append (row, moot_paragraph_new (self->rows[i], NULL));
    }
  for (const MootLookupKey *key = rules->set->lookup->keys; key->key != NULL; key++)
    add_control (self, key);
  look_up (self);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), show_lit_row_when_placed, NULL, NULL);
  moot_dialog_present (GTK_WIDGET (parent), _ ("Referee’s Table"), GTK_WIDGET (self), DIALOG_WIDTH,
                       DIALOG_HEIGHT);
}
