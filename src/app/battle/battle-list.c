#include "app/battle/views.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/battle/army-badges.h"
#include "app/parts/widgets.h"
#include "campaign/queries.h"
#include "render/battle/looks.h"
#include "render/battle/outcome-words.h"

#define SHIELD_SIZE 32

struct _MootBattleList
{
  MootBattleView parent_instance;
  GtkWidget *empty, *waiting, *offered, *past, *join;
  GtkDropDown *choices[MOOT_N_ROLES], *kind;
  GPtrArray *forces; /* the id of each force in the drop-downs */
};

G_DEFINE_FINAL_TYPE (MootBattleList, moot_battle_list, MOOT_TYPE_BATTLE_VIEW)

static GtkWidget *
row_new (const char *title, const MootArmyLook armies[MOOT_N_ROLES], const char *state)
{
  g_autofree char *subtitle = g_strdup_printf (_ ("%s against %s · %s"), armies[MOOT_ATTACKER].name,
                                               armies[MOOT_DEFENDER].name, state);
  GtkWidget *row = moot_action_row_new (title, subtitle);
  GtkWidget *shields = moot_row_new (0, NULL);

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    moot_append (shields, moot_army_shield_new (&armies[role], SHIELD_SIZE));
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), shields);
  return row;
}

static void
add_clash (MootBattleList *self, const MootCampaign *campaign, const MootClash *clash)
{
  static const char *const states[] = { N_ ("Not begun"), N_ ("Being fought"),
                                        N_ ("Result to accept") };
  const gboolean past = clash->state == MOOT_CLASH_ACCEPTED;
  g_autofree char *title = moot_clash_title (campaign, clash);
  g_autofree char *headline = moot_outcome_headline (campaign, clash);
  g_autofree char *record = g_strdup_printf (_ ("Turn %d · %s"), clash->turn, headline);
  MootArmyLook armies[MOOT_N_ROLES];

  moot_army_looks (campaign, clash->row.id, armies);

  GtkWidget *row = row_new (title, armies, past ? record : _ (states[clash->state]));

  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             gtk_image_new_from_icon_name ("go-next-symbolic"));
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", clash->row.id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "battles.open");
  gtk_list_box_insert (GTK_LIST_BOX (past ? self->past : self->waiting), row, past ? 0 : -1);
}

static void
on_joined (const MootStep *step, GObject *desk)
{
  moot_desk_show_battle (MOOT_DESK (desk), step->subject);
}

static void
start_battle (MootBattleList *self, MootCommand *command)
{
  MootDesk *desk = moot_battle_view_facts (self)->desk;

  moot_desk_run (desk, command, NULL, on_joined, desk);
}

static void
on_offer (MootBattleList *self, GObject *button)
{
  start_battle (self, moot_command_copy (g_object_get_data (button, "command")));
}

static void
add_offer_button (MootBattleList *self, GtkWidget *row, const char *label, const char *attacker,
                  const char *defender)
{
  GtkWidget *button = moot_button_new (label, NULL);

  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  g_object_set_data_full (
      G_OBJECT (button), "command",
      moot_command_new ("battle", "attacker", attacker, "defender", defender, NULL),
      (GDestroyNotify) moot_command_free);
  g_signal_connect_object (button, "clicked", G_CALLBACK (on_offer), self, G_CONNECT_SWAPPED);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
}

/* Returns: (transfer full): the ids of @force and of the friends who could fight beside it */
static char *
with_allies (const MootCampaign *campaign, const MootForce *force)
{
  g_autoptr (GPtrArray) allies = moot_offer_allies (campaign, force);
  GString *ids = g_string_new (force->row.id);

  for (guint i = 0; i < allies->len; i++)
    g_string_append_printf (ids, ",%s", ((const MootForce *) allies->pdata[i])->row.id);
  return g_string_free (ids, FALSE);
}

static void
add_offer (MootBattleList *self, const MootCampaign *campaign, const MootOffer *offer)
{
  const MootArmyLook armies[MOOT_N_ROLES] = {
    moot_army_look (campaign, offer->attacker->name, offer->attacker->side),
    moot_army_look (campaign, offer->defender->name, offer->defender->side),
  };
  g_autofree char *attackers = with_allies (campaign, offer->attacker);
  g_autofree char *defenders = with_allies (campaign, offer->defender);
  GtkWidget *row = row_new (moot_campaign_title (campaign, MOOT_TABLE_AREA, offer->defender->area),
                            armies, _ ("Face to face"));

  if (strchr (attackers, ',') != NULL || strchr (defenders, ',') != NULL)
    add_offer_button (self, row, _ ("Give Battle with Allies"), attackers, defenders);
  add_offer_button (self, row, _ ("Give Battle"), offer->attacker->row.id, offer->defender->row.id);
  moot_append (self->offered, row);
}

static const char *
chosen_force (const MootBattleList *self, MootRole role)
{
  const guint chosen = gtk_drop_down_get_selected (self->choices[role]);

  return chosen < self->forces->len ? self->forces->pdata[chosen] : NULL;
}

/* Keeps the GM's choices; at first, the first force attacks the last. */
static void
show_forces (MootBattleList *self, const MootCampaign *campaign)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  GPtrArray *ids = g_ptr_array_new_with_free_func (g_free);

  MOOT_FOR_EACH (MootForce, force, campaign)
    if (!force->gone && moot_force_clash (campaign, force->row.id) == NULL)
      {
        g_ptr_array_add (ids, g_strdup (force->row.id));
        gtk_string_list_append (names, force->name);
      }
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      const char *chosen = chosen_force (self, role);
      guint index = role == MOOT_ATTACKER ? 0 : ids->len - 1;

      if (chosen != NULL)
        g_ptr_array_find_with_equal_func (ids, chosen, g_str_equal, &index);
      gtk_drop_down_set_model (self->choices[role], G_LIST_MODEL (names));
      gtk_drop_down_set_selected (self->choices[role], index);
    }
  g_ptr_array_unref (self->forces);
  self->forces = ids;
  gtk_widget_set_visible (self->join, ids->len >= MOOT_N_ROLES);
}

static void
refresh (MootBattleView *view, const MootBattleFacts *facts, const MootStep *step)
{
  MootBattleList *self = MOOT_BATTLE_LIST (view);
  GtkWidget *const lists[] = { self->waiting, self->offered, self->past };
  g_autoptr (GArray) offers = moot_battle_offers (facts->campaign);
  gboolean any = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    moot_remove_children (lists[i]);
  MOOT_FOR_EACH (MootClash, clash, facts->campaign)
    add_clash (self, facts->campaign, clash);
  for (guint i = 0; i < offers->len; i++)
    add_offer (self, facts->campaign, &g_array_index (offers, MootOffer, i));
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      const gboolean filled = gtk_widget_get_first_child (lists[i]) != NULL;

      gtk_widget_set_visible (gtk_widget_get_parent (lists[i]), filled);
      any |= filled;
    }
  gtk_widget_set_visible (self->empty, !any);
  show_forces (self, facts->campaign);
}

static void
on_join (MootBattleList *self)
{
  start_battle (self, moot_command_new (
                          "battle", "attacker", chosen_force (self, MOOT_ATTACKER), "defender",
                          chosen_force (self, MOOT_DEFENDER), "kind",
                          moot_clash_kind_names[gtk_drop_down_get_selected (self->kind)], NULL));
}

static void
finalize (GObject *object)
{
  g_ptr_array_unref (MOOT_BATTLE_LIST (object)->forces);
  G_OBJECT_CLASS (moot_battle_list_parent_class)->finalize (object);
}

static void
moot_battle_list_class_init (MootBattleListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  MOOT_BATTLE_VIEW_CLASS (klass)->refresh = refresh;
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("battle/battle-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootBattleList, empty);
  gtk_widget_class_bind_template_child (widget_class, MootBattleList, waiting);
  gtk_widget_class_bind_template_child (widget_class, MootBattleList, offered);
  gtk_widget_class_bind_template_child (widget_class, MootBattleList, past);
  gtk_widget_class_bind_template_child (widget_class, MootBattleList, join);
  gtk_widget_class_bind_template_child (widget_class, MootBattleList, kind);
  gtk_widget_class_bind_template_child_full (
      widget_class, "attacker", FALSE, G_STRUCT_OFFSET (MootBattleList, choices[MOOT_ATTACKER]));
  gtk_widget_class_bind_template_child_full (
      widget_class, "defender", FALSE, G_STRUCT_OFFSET (MootBattleList, choices[MOOT_DEFENDER]));
  gtk_widget_class_bind_template_callback (widget_class, on_join);
}

static void
moot_battle_list_init (MootBattleList *self)
{
  self->forces = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    moot_drop_down_shorten (self->choices[role]);
}
