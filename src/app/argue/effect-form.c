#include "app/argue/effect-form.h"

#include <glib/gi18n.h>

#include "app/argue/effect-guess.h"
#include "app/argue/pieces.h"
#include "app/parts/form-row.h"
#include "app/parts/form.h"
#include "app/parts/widgets.h"
#include "base/error.h"
#include "campaign/queries.h"

/* A list of forces is asked for as its commander and this switch. */
static const MootColumn with_allies = { "allies", N_ ("With allies in the area"),
                                        MOOT_COLUMN_FLAG };

struct _MootEffectForm
{
  AdwBin parent_instance;
  MootDesk *desk;
  const MootVerb *verb;
  MootColumn *columns; /* one for each parameter */
  GPtrArray *rows;     /* of MootFormRow, unowned */
  MootFormRow *allies; /* (nullable) */
};

G_DEFINE_FINAL_TYPE (MootEffectForm, moot_effect_form, ADW_TYPE_BIN)

static guint edited_signal;

static gboolean
is_alternative (MootFormRow *row)
{
  const MootColumn *column = moot_form_row_column (row);

  return column->type == MOOT_COLUMN_REF && !(column->flags & MOOT_COLUMN_REQUIRED);
}

static void
announce (MootEffectForm *self)
{
  g_signal_emit (self, edited_signal, 0);
}

static void
on_edited (MootEffectForm *self, MootFormRow *row)
{
  g_autofree char *value = moot_form_row_get (row);

  for (guint i = 0; is_alternative (row) && *value != '\0' && i < self->rows->len; i++)
    if (self->rows->pdata[i] != row && is_alternative (self->rows->pdata[i]))
      moot_form_row_set (self->rows->pdata[i], NULL);
  announce (self);
}

static void
add_allies (MootEffectForm *self, MootCommand *effect, const char *key)
{
  const MootCampaign *campaign = moot_desk_campaign (self->desk);
  const MootForce *commander = moot_find (MootForce, campaign, moot_command_get (effect, key));
  g_autoptr (GPtrArray) allies = commander != NULL ? moot_offer_allies (campaign, commander) : NULL;

  for (guint i = 0; allies != NULL && i < allies->len; i++)
    {
      g_autofree char *list = g_strjoin (",", moot_command_get (effect, key),
                                         ((const MootRow *) allies->pdata[i])->id, NULL);

      moot_command_set (effect, key, list);
    }
}

MootCommand *
moot_effect_form_read (MootEffectForm *self, GError **error)
{
  g_autoptr (MootCommand) effect = moot_command_new (self->verb->name, NULL);
  g_autofree char *allied = self->allies != NULL ? moot_form_row_get (self->allies) : NULL;

  for (guint i = 0; i < self->rows->len; i++)
    {
      const MootColumn *column = moot_form_row_column (self->rows->pdata[i]);
      g_autofree char *value = g_strstrip (moot_form_row_get (self->rows->pdata[i]));

      if (*value == '\0' && (column->flags & MOOT_COLUMN_REQUIRED))
        {
          moot_bad_input (error, _ ("Fill in “%s” first"), _ (column->label));
          return NULL;
        }
      if (*value != '\0' && !(column->type == MOOT_COLUMN_FLAG && g_str_equal (value, "no")))
        moot_command_set (effect, column->name, value);
      if (self->verb->params[column - self->columns].type == MOOT_PARAM_REFS
          && g_strcmp0 (allied, "yes") == 0)
        add_allies (self, effect, column->name);
    }
  return g_steal_pointer (&effect);
}

static MootFormRow *
add_row (MootEffectForm *self, const MootColumn *column, const char *value)
{
  MootFormRow *row = moot_form_row_new (self->desk, column);
  GtkWidget *control =
      gtk_widget_get_last_child (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (row)));

  moot_form_row_set (row, value);
  moot_append (adw_bin_get_child (ADW_BIN (self)), GTK_WIDGET (row));
  g_signal_connect_swapped (row, "edited", G_CALLBACK (on_edited), self);
  /* The row itself waits for the typing to end. */
  if (GTK_IS_ENTRY (control))
    g_signal_connect_swapped (control, "changed", G_CALLBACK (announce), self);
  return row;
}

/* To what must be typed, or else to where the force goes, or else to the first question. */
static gboolean
grab_focus (GtkWidget *widget)
{
  MootEffectForm *self = MOOT_EFFECT_FORM (widget);
  GtkWidget *first = self->rows->pdata[0];

  for (guint i = self->rows->len; i-- > 0;)
    {
      const MootParam *param =
          &self->verb->params[moot_form_row_column (self->rows->pdata[i]) - self->columns];

      if (param->required && (param->type == MOOT_PARAM_TEXT || param->table == MOOT_TABLE_AREA))
        first = self->rows->pdata[i];
    }
  return gtk_widget_child_focus (first, GTK_DIR_TAB_FORWARD);
}

static void
finalize (GObject *object)
{
  MootEffectForm *self = MOOT_EFFECT_FORM (object);

  g_object_unref (self->desk);
  g_ptr_array_unref (self->rows);
  g_free (self->columns);
  G_OBJECT_CLASS (moot_effect_form_parent_class)->finalize (object);
}

static void
moot_effect_form_class_init (MootEffectFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = grab_focus;
  edited_signal = moot_plain_signal_new (MOOT_TYPE_EFFECT_FORM, "edited");
}

static void
moot_effect_form_init (MootEffectForm *self)
{
  self->rows = g_ptr_array_new ();
  adw_bin_set_child (ADW_BIN (self), moot_boxed_list_new ());
}

MootEffectForm *
moot_effect_form_new (MootDesk *desk, const MootVerb *verb, const char *player, const char *text)
{
  MootEffectForm *self = g_object_new (MOOT_TYPE_EFFECT_FORM, NULL);
  g_autoptr (MootCommand) guess = moot_effect_guess (moot_desk_campaign (desk), verb, player, text);
  gboolean takes_allies = FALSE;
  guint n_params = 0;

  while (verb->params[n_params].name != NULL)
    n_params++;
  self->desk = g_object_ref (desk);
  self->verb = verb;
  self->columns = g_new0 (MootColumn, n_params);
  for (guint i = 0; i < n_params; i++)
    if (verb->params[i].label != NULL)
      {
        self->columns[i] = moot_param_column (&verb->params[i]);
        takes_allies |= verb->params[i].type == MOOT_PARAM_REFS;
        g_ptr_array_add (self->rows, add_row (self, &self->columns[i],
                                              moot_command_get (guess, verb->params[i].name)));
      }
  if (takes_allies)
    self->allies = add_row (self, &with_allies, "no");
  return self;
}
