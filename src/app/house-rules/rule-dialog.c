#include "app/house-rules/rule-dialog.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/compat.h"
#include "app/parts/widgets.h"
#include "base/text.h"
#include "game/house-rules.h"
#include "rules/registry.h"

#define DIALOG_WIDTH 900
#define DIALOG_HEIGHT 640

#define MOOT_TYPE_RULE_DIALOG (moot_rule_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MootRuleDialog, moot_rule_dialog, MOOT, RULE_DIALOG, AdwBin)

/* A check button that puts @word in the list that the row's attribute @key holds. */
typedef struct
{
  GtkCheckButton *button;
  const char *key;  /* interned */
  const char *word; /* interned */
} Tick;

struct _MootRuleDialog
{
  AdwBin parent_instance;
  GtkFlowBox *attackers, *defenders, *conditions;
  GtkDropDown *result;
  GtkSpinButton *overlaps, *supporting, *place;
  GtkEntry *text;
  GtkWidget *terms, *remove;

  MootDesk *desk;
  const MootRules *rules;
  int number;
  MootNode *row; /* as it was */
  GArray *ticks; /* of Tick */
};

G_DEFINE_FINAL_TYPE (MootRuleDialog, moot_rule_dialog, ADW_TYPE_BIN)

/* Returns: (transfer full): the ticked words, or their labels, whose attribute starts with @key */
static char *
list_ticked (const MootRuleDialog *self, const char *key, gboolean labels)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < self->ticks->len; i++)
    {
      const Tick *tick = &g_array_index (self->ticks, Tick, i);

      if (gtk_check_button_get_active (tick->button)
          && (labels ? g_str_has_prefix (tick->key, key) : g_str_equal (tick->key, key)))
        g_string_append_printf (list, "%s%s",
                                list->len == 0 ? ""
                                : labels       ? ", "
                                               : ",",
                                labels ? gtk_check_button_get_label (tick->button) : tick->word);
    }
  return g_string_free (list, FALSE);
}

static const MootLookupWord *
chosen_result (const MootRuleDialog *self)
{
  return &self->rules->set->lookup->results[gtk_drop_down_get_selected (self->result)];
}

/* A row needs words, so the ticks supply some until the GM types their own. */
static void
suggest_words (MootRuleDialog *self)
{
  g_autofree char *attackers = list_ticked (self, "attacker", TRUE);
  g_autofree char *defenders = list_ticked (self, "defender", TRUE);
  g_autofree char *conditions = list_ticked (self, "when", TRUE);
  g_autoptr (GString) words = g_string_new (NULL);

  /* Translators: a new row of the combat table: the attackers, the defenders, and the result. */
  g_string_printf (words, _ ("%s against %s: %s"), *attackers != '\0' ? attackers : _ ("Any stand"),
                   *defenders != '\0' ? defenders : _ ("Any stand"),
                   _ (chosen_result (self)->label));
  if (*conditions != '\0')
    g_string_append_printf (words, " (%s)", conditions);
  gtk_entry_set_placeholder_text (self->text, words->str);
}

static MootCommand *
command_new (const MootRuleDialog *self)
{
  MootCommand *command = moot_command_new ("house-rule", NULL);

  if (self->number > 0)
    moot_command_set_int (command, "row", self->number);
  return command;
}

static void
on_done (const MootStep *step, GObject *owner)
{
  g_autoptr (MootDesk) desk = g_object_ref (MOOT_RULE_DIALOG (owner)->desk);

  moot_dialog_close (GTK_WIDGET (owner));
  moot_desk_tell (desk, step);
}

static void
set_count (MootCommand *command, const char *key, GtkSpinButton *count)
{
  gtk_spin_button_update (count);
  moot_command_set_int (command, key, gtk_spin_button_get_value_as_int (count));
  if (gtk_spin_button_get_value_as_int (count) == 0)
    moot_command_set (command, key, "");
}

static void
on_accept (MootRuleDialog *self)
{
  static const char *const lists[] = { "attacker", "attacker-class", "defender", "defender-class",
                                       "when" };
  MootCommand *command = command_new (self);
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->text));

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      g_autofree char *words = list_ticked (self, lists[i], FALSE);

      moot_command_set (command, lists[i], words);
    }
  set_count (command, "overlaps", self->overlaps);
  set_count (command, "supporting", self->supporting);
  set_count (command, "to", self->place);
  moot_command_set (command, "result", chosen_result (self)->id);
  /* A usual row's own words are kept, so that it stays translated in every language. */
  if (moot_text_is_blank (text))
    moot_command_set (command, "text", gtk_entry_get_placeholder_text (self->text));
  else if (self->number == 0 || !g_str_equal (text, _ (self->row->text)))
    moot_command_set (command, "text", text);
  moot_desk_run (self->desk, command, NULL, on_done, self);
}

static void
on_remove (MootRuleDialog *self)
{
  MootCommand *command = command_new (self);

  moot_command_set_flag (command, "remove", TRUE);
  moot_desk_run (self->desk, command, NULL, on_done, self);
}

/* Returns: (transfer full) */
static GStrv
words_of (const MootNode *node, const char *key)
{
  const char *list = moot_command_get (node->element, key);

  return g_strsplit_set (list != NULL ? list : "", " \t\r\n", -1);
}

static void
add_tick (MootRuleDialog *self, GtkFlowBox *box, const char *key, const char *word,
          const char *label)
{
  const Tick tick = { GTK_CHECK_BUTTON (gtk_check_button_new_with_label (label)),
                      g_intern_string (key), g_intern_string (word) };
  g_auto (GStrv) ticked = words_of (self->row, key);

  gtk_check_button_set_active (tick.button, g_strv_contains ((const char *const *) ticked, word));
  g_signal_connect_object (tick.button, "toggled", G_CALLBACK (suggest_words), self,
                           G_CONNECT_SWAPPED);
  moot_flow_box_add (box, GTK_WIDGET (tick.button));
  g_array_append_val (self->ticks, tick);
}

static const char *
class_label (const MootRuleDialog *self, const char *class)
{
  for (const MootLookupWord *word = self->rules->set->lookup->classes; word->id != NULL; word++)
    if (g_str_equal (word->id, class))
      return _ (word->label);
  return class;
}

/* Every stand type, and then every class that the types are in. */
static void
add_stands (MootRuleDialog *self, GtkFlowBox *box, MootRole role, const MootNode *root)
{
  const GPtrArray *types = moot_node_child (root, "types")->children;
  g_autofree char *class_key = g_strconcat (moot_role_names[role], "-class", NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (GStrv) ticked = words_of (self->row, class_key);

  for (guint i = 0; i < self->rules->types->len; i++)
    {
      const MootPieceType *type = &g_array_index (self->rules->types, MootPieceType, i);

      add_tick (self, box, moot_role_names[role], type->id, type->label);
    }
  for (guint i = 0; i < types->len; i++)
    {
      g_auto (GStrv) classes = words_of (types->pdata[i], "class");

      for (GStrv class = classes; *class != NULL; class ++)
        {
          const char *label = class_label (self, *class);
          /* A class that is only one type's own name would list that type twice. */
          const gboolean twin =
              label == *class && moot_rules_find_type (self->rules, *class, NULL) >= 0
              && !g_strv_contains ((const char *const *) ticked, *class);

          if (**class != '\0' && !twin && g_hash_table_add (seen, g_strdup (*class)))
            add_tick (self, box, class_key, *class, label);
        }
    }
}

static void
add_results (MootRuleDialog *self)
{
  const MootLookupWord *results = self->rules->set->lookup->results;
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  gtk_drop_down_set_model (self->result, G_LIST_MODEL (labels));
  for (guint i = 0; results[i].id != NULL; i++)
    {
      gtk_string_list_append (labels, _ (results[i].label));
      if (g_strcmp0 (results[i].id, moot_command_get (self->row->element, "result")) == 0)
        gtk_drop_down_set_selected (self->result, i);
    }
  g_signal_connect_object (self->result, "notify::selected", G_CALLBACK (suggest_words), self,
                           G_CONNECT_SWAPPED);
}

static void
fill (MootRuleDialog *self, const MootNode *root)
{
  GPtrArray *rows = moot_house_rules_rows (root);
  const int last = (int) rows->len + (self->number == 0);

  self->row = self->number > 0 ? g_ptr_array_steal_index (rows, self->number - 1)
                               : moot_node_new ("row", NULL, 0);
  add_stands (self, self->attackers, MOOT_ATTACKER, root);
  add_stands (self, self->defenders, MOOT_DEFENDER, root);
  for (const MootLookupWord *word = self->rules->set->lookup->conditions; word->id != NULL; word++)
    add_tick (self, self->conditions, "when", word->id, _ (word->label));
  add_results (self);
  gtk_spin_button_set_value (self->overlaps,
                             moot_command_get_int (self->row->element, "overlaps", 0));
  gtk_spin_button_set_value (self->supporting,
                             moot_command_get_int (self->row->element, "supporting", 0));
  gtk_spin_button_set_range (self->place, 1, MAX (last - 1, self->number));
  gtk_spin_button_set_value (self->place, self->number);
  gtk_editable_set_text (GTK_EDITABLE (self->text), self->number > 0 ? _ (self->row->text) : "");
  gtk_widget_set_sensitive (self->terms, self->number < last);
  gtk_widget_set_sensitive (GTK_WIDGET (self->place), self->number < last);
  gtk_widget_set_visible (self->remove, self->number > 0 && self->number < last);
  suggest_words (self);
}

static void
dispose (GObject *object)
{
  G_OBJECT_CLASS (moot_rule_dialog_parent_class)->dispose (object);
  g_clear_object (&MOOT_RULE_DIALOG (object)->desk);
}

static void
finalize (GObject *object)
{
  moot_node_free (MOOT_RULE_DIALOG (object)->row);
  g_array_unref (MOOT_RULE_DIALOG (object)->ticks);
  G_OBJECT_CLASS (moot_rule_dialog_parent_class)->finalize (object);
}

static void
moot_rule_dialog_class_init (MootRuleDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  G_OBJECT_CLASS (klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("house-rule.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootRuleDialog, attackers);
  gtk_widget_class_bind_template_child (widget_class, MootRuleDialog, defenders);
  gtk_widget_class_bind_template_child (widget_class, MootRuleDialog, conditions);
  gtk_widget_class_bind_template_child (widget_class, MootRuleDialog, result);
  gtk_widget_class_bind_template_child (widget_class, MootRuleDialog, overlaps);
  gtk_widget_class_bind_template_child (widget_class, MootRuleDialog, supporting);
  gtk_widget_class_bind_template_child (widget_class, MootRuleDialog, place);
  gtk_widget_class_bind_template_child (widget_class, MootRuleDialog, text);
  gtk_widget_class_bind_template_child (widget_class, MootRuleDialog, terms);
  gtk_widget_class_bind_template_child (widget_class, MootRuleDialog, remove);
  gtk_widget_class_bind_template_callback (widget_class, on_accept);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

static void
moot_rule_dialog_init (MootRuleDialog *self)
{
  self->ticks = g_array_new (FALSE, FALSE, sizeof (Tick));
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
moot_rule_dialog_present (GtkWidget *parent, MootDesk *desk, int number)
{
  g_autoptr (MootNode) root = moot_house_rules_read (moot_desk_campaign (desk), NULL);
  const MootRules *rules = moot_game_rules (moot_desk_game (desk), MOOT_CAMPAIGN_RULES, NULL);

  if (root == NULL || rules == NULL || number > (int) moot_house_rules_rows (root)->len)
    return;

  MootRuleDialog *self = g_object_new (MOOT_TYPE_RULE_DIALOG, NULL);
  g_autofree char *title =
      number > 0 ? g_strdup_printf (_ ("Row %d"), number) : g_strdup (_ ("New Row"));

  self->desk = g_object_ref (desk);
  self->rules = rules;
  self->number = number;
  fill (self, root);
  moot_dialog_present (parent, title, GTK_WIDGET (self), DIALOG_WIDTH, DIALOG_HEIGHT);
}
