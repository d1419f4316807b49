#include "app/editor/effect-cards.h"

#include <glib/gi18n.h>

#include "app/editor/parts.h"
#include "app/parts/choices.h"
#include "app/parts/form-row.h"
#include "app/parts/form.h"
#include "app/parts/widgets.h"
#include "base/text.h"
#include "campaign/effect-words.h"

#define MOST_QUESTIONS 4
/* The most that a scenario file lets a number change by. */
#define MOST_CHANGE 9

/* The effects that a scenario file can hold, and what to ask about each. */
static const struct
{
  const char *verb;
  const char *questions[MOST_QUESTIONS + 1];
} kinds[] = {
  { "change-rating", { "movement", "attacks", "break-point", "duration" } },
  { "add-stands", { "type", "count" } },
  { "remove-stands", { "type", "count" } },
  { "set-status", { "label", "duration", "secret" } },
  { "move", { "area" } },
  { "march", { "area", "forced" } },
  { "halt" },
  { "hide" },
  { "unhide" },
  { "disband" },
  { "change-side", { "side" } },
  { "change-leader", { "leader" } },
};

#define MOOT_TYPE_EFFECT_CARD (moot_effect_card_get_type ())
G_DECLARE_FINAL_TYPE (MootEffectCard, moot_effect_card, MOOT, EFFECT_CARD, AdwBin)

struct _MootEffectCard
{
  AdwBin parent_instance;
  MootDesk *desk;
  char *ready;
  guint index; /* among that argument's effects */
  MootColumn columns[MOST_QUESTIONS];
  MootFormRow *rows[MOST_QUESTIONS + 1]; /* NULL-terminated */
};

G_DEFINE_FINAL_TYPE (MootEffectCard, moot_effect_card, ADW_TYPE_BIN)

/* Returns: (transfer full): of MootCommand; empty if the argument is gone */
static GPtrArray *
read_effects (const MootCampaign *campaign, const char *id)
{
  const MootTemplate *ready = moot_find (MootTemplate, campaign, id);
  GPtrArray *effects =
      moot_effect_commands_parse (ready != NULL ? ready->effects : NULL, NULL, NULL);

  return effects != NULL ? effects : moot_effect_commands_parse (NULL, NULL, NULL);
}

/* Returns: (transfer full): the command that gives the argument @id those @effects */
static MootCommand *
write_effects (const char *id, const GPtrArray *effects)
{
  g_autoptr (GString) lines = g_string_new (NULL);

  for (guint i = 0; i < effects->len; i++)
    {
      g_autofree char *line = moot_command_print (effects->pdata[i]);

      g_string_append_printf (lines, "%s%s", i > 0 ? "\n" : "", line);
    }
  return moot_command_new ("edit", "table", "template", "id", id, "effects", lines->str, NULL);
}

static const char *const *
questions_of (const char *verb)
{
  static const char *const none[] = { NULL };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (g_str_equal (kinds[i].verb, verb))
      return kinds[i].questions;
  return none;
}

static MootColumn
column_for (const MootVerb *verb, const char *question)
{
  const MootParam *param = verb->params;
  MootColumn column;

  while (!g_str_equal (param->name, question))
    param++;
  column = moot_param_column (param);
  if (column.min < 0)
    {
      column.min = -MOST_CHANGE;
      column.max = MOST_CHANGE;
    }
  return column;
}

/* One card */

static void
show_effect (GtkWidget *card)
{
  MootEffectCard *self = MOOT_EFFECT_CARD (card);
  g_autoptr (GPtrArray) effects = read_effects (moot_desk_campaign (self->desk), self->ready);

  for (guint i = 0; self->index < effects->len && self->rows[i] != NULL; i++)
    {
      const char *value = moot_command_get (effects->pdata[self->index], self->columns[i].name);

      if (value == NULL && self->columns[i].type == MOOT_COLUMN_ENUM)
        value = self->columns[i].names[0];
      moot_form_row_set (self->rows[i], value);
    }
}

static gboolean
changes_a_number (const MootCommand *effect)
{
  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    if (moot_command_get (effect, moot_rating_names[rating]) != NULL)
      return TRUE;
  return FALSE;
}

static void
on_edited (MootEffectCard *self, MootFormRow *row)
{
  g_autoptr (GPtrArray) effects = read_effects (moot_desk_campaign (self->desk), self->ready);
  const MootColumn *column = moot_form_row_column (row);
  g_autofree char *value = moot_form_row_get (row);
  const gboolean unset = moot_text_is_blank (value)
                         || (column->type == MOOT_COLUMN_INT && g_str_equal (value, "0"))
                         || (column->type == MOOT_COLUMN_FLAG && g_str_equal (value, "no"));

  if (self->index >= effects->len)
    return;
  if (unset && (column->flags & MOOT_COLUMN_REQUIRED))
    {
      show_effect (GTK_WIDGET (self));
      return;
    }

  MootCommand *effect = effects->pdata[self->index];
  const int before = moot_command_get_int (effect, column->name, 0);

  moot_command_set (effect, column->name, unset ? NULL : value);
  /* A change of nothing is no effect, so the last number steps over zero. */
  if (column->min < 0 && !changes_a_number (effect))
    moot_command_set_int (effect, column->name, before > 0 ? -1 : 1);
  moot_form_send (GTK_WIDGET (self), self->desk, write_effects (self->ready, effects), show_effect);
}

static void
on_remove (MootEffectCard *self)
{
  g_autoptr (GPtrArray) effects = read_effects (moot_desk_campaign (self->desk), self->ready);

  g_ptr_array_remove_index (effects, self->index);
  moot_desk_run (self->desk, write_effects (self->ready, effects), NULL, NULL, NULL);
}

static void
finalize (GObject *object)
{
  MootEffectCard *self = MOOT_EFFECT_CARD (object);

  g_object_unref (self->desk);
  g_free (self->ready);
  G_OBJECT_CLASS (moot_effect_card_parent_class)->finalize (object);
}

static void
moot_effect_card_class_init (MootEffectCardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
}

static void
moot_effect_card_init (MootEffectCard *self)
{
  adw_bin_set_child (ADW_BIN (self), moot_boxed_list_new ());
}

static GtkWidget *
card_new (MootDesk *desk, const char *ready, guint index, const char *name)
{
  MootEffectCard *self = g_object_new (MOOT_TYPE_EFFECT_CARD, NULL);
  const MootVerb *verb = moot_verb_find (name, NULL, NULL);
  const char *const *questions = questions_of (name);
  GtkWidget *list = adw_bin_get_child (ADW_BIN (self));
  GtkWidget *title = moot_append (
      list, moot_action_row_new (verb != NULL ? _ (verb->label) : _ ("An unknown effect"), NULL));
  GtkWidget *remove = moot_icon_button_new ("user-trash-symbolic", _ ("Remove This Effect"));

  self->desk = g_object_ref (desk);
  self->ready = g_strdup (ready);
  self->index = index;
  gtk_widget_add_css_class (title, "heading");
  adw_action_row_add_suffix (ADW_ACTION_ROW (title), remove);
  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (on_remove), self);
  for (guint i = 0; verb != NULL && questions[i] != NULL; i++)
    {
      self->columns[i] = column_for (verb, questions[i]);
      self->rows[i] = moot_form_row_new (desk, &self->columns[i]);
      moot_append (list, GTK_WIDGET (self->rows[i]));
      g_signal_connect_swapped (self->rows[i], "edited", G_CALLBACK (on_edited), self);
    }
  show_effect (GTK_WIDGET (self));
  g_signal_connect_object (desk, "changed", G_CALLBACK (show_effect), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

/* All of them */

/* Returns: (transfer full) (nullable): an effect that works as it stands; NULL if there is nothing
 * yet for it to name */
static MootCommand *
usual_effect_new (MootDesk *desk, const MootVerb *verb)
{
  g_autoptr (MootCommand) effect = moot_command_new (verb->name, NULL);

  for (const char *const *question = questions_of (verb->name); *question != NULL; question++)
    {
      const MootColumn column = column_for (verb, *question);
      g_autoptr (MootChoices) choices = NULL;

      if (g_str_equal (*question, "attacks"))
        moot_command_set (effect, *question, "+1");
      if (!(column.flags & MOOT_COLUMN_REQUIRED))
        continue;
      if (moot_column_has_choices (&column)
          && (choices = moot_choices_new (desk, &column, NULL))->values->len == 0)
        return NULL;
      moot_command_set (effect, *question,
                        choices != NULL ? choices->values->pdata[0] : _ (column.label));
    }
  return g_steal_pointer (&effect);
}

static void
add_effect (GtkWidget *button, MootDesk *desk, const char *ready)
{
  MootCommand *effect = usual_effect_new (desk, g_object_get_data (G_OBJECT (button), "verb"));
  g_autoptr (GPtrArray) effects = read_effects (moot_desk_campaign (desk), ready);

  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (button, GTK_TYPE_POPOVER)));
  if (effect == NULL)
    {
      moot_desk_toast (desk, _ ("That effect needs an area or a side to name"), FALSE);
      return;
    }
  g_ptr_array_add (effects, effect);
  moot_desk_run (desk, write_effects (ready, effects), NULL, NULL, NULL);
}

static GtkWidget *
add_button_new (MootDesk *desk, const char *ready)
{
  GtkWidget *grid = gtk_grid_new ();
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Add an Effect"), "has-frame", FALSE,
                    "popover", g_object_new (GTK_TYPE_POPOVER, "child", grid, NULL), NULL);
  const int down = G_N_ELEMENTS (kinds) / 2;

  for (int i = 0; i < (int) G_N_ELEMENTS (kinds); i++)
    {
      const MootVerb *verb = moot_verb_find (kinds[i].verb, NULL, NULL);
      GtkWidget *label =
          g_object_new (GTK_TYPE_LABEL, "label", _ (verb->label), "xalign", 0.0, NULL);
      GtkWidget *item = moot_child_button_new (label, _ (verb->label), "flat plain");

      g_object_set_data (G_OBJECT (item), "verb", (gpointer) verb);
      gtk_grid_attach (GTK_GRID (grid), moot_button_calls (item, desk, add_effect, ready), i / down,
                       i % down, 1, 1);
    }
  moot_set_accessible_name (button, _ ("Add an Effect"));
  return button;
}

static char *
list_verbs (const MootCampaign *campaign, const char *ready)
{
  g_autoptr (GPtrArray) effects = read_effects (campaign, ready);
  GString *verbs = g_string_new (NULL);

  for (guint i = 0; i < effects->len; i++)
    g_string_append_printf (verbs, "%s ", moot_command_verb (effects->pdata[i]));
  return g_string_free (verbs, FALSE);
}

static void
fill_cards (GtkBox *box, MootDesk *desk, const char *ready)
{
  g_autoptr (GPtrArray) effects = read_effects (moot_desk_campaign (desk), ready);

  for (guint i = 0; i < effects->len; i++)
    moot_append (box, card_new (desk, ready, i, moot_command_verb (effects->pdata[i])));
  if (effects->len == 0)
    moot_append (
        box,
        moot_paragraph_new (
            _ ("Add what happens to the force. Without an effect, the argument only becomes part of the story."),
            "dim-label"));
}

GtkWidget *
moot_effect_cards_new (MootDesk *desk, const char *ready)
{
  GtkWidget *column = moot_column_new (8, NULL);

  moot_append (column, moot_heading_new (_ ("If It Succeeds"), add_button_new (desk, ready)));
  moot_append (column, moot_keyed_box_new (desk, list_verbs, fill_cards, ready));
  return column;
}
