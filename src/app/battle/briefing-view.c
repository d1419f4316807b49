#include "app/battle/views.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/battle/army-badges.h"
#include "app/battle/rules-chooser.h"
#include "app/odds/panel.h"
#include "app/parts/widgets.h"
#include "campaign/queries.h"
#include "content/rule-tables.h"

#define SHIELD_SIZE 56
#define STAND_SIZE 56

struct _MootBriefingView
{
  MootBattleView parent_instance;
  GtkLabel *title, *subtitle, *misfit;
  AdwBin *game, *odds;
  GtkWidget *back, *fight, *enter_result, *call_off;
  GtkBox *armies[MOOT_N_ROLES];
  GtkCheckButton *computers[MOOT_N_ROLES];
};

G_DEFINE_FINAL_TYPE (MootBriefingView, moot_briefing_view, MOOT_TYPE_BATTLE_VIEW)

static GtkWidget *
head_new (const MootBattleFacts *facts, MootRole role)
{
  g_autoptr (GPtrArray) forces = moot_clash_forces (facts->campaign, facts->clash->row.id, role);
  g_autoptr (GString) about =
      g_string_new (role == MOOT_ATTACKER ? _ ("Attacking") : _ ("Defending"));
  GtkWidget *head = moot_row_new (12, NULL);
  GtkWidget *names = moot_column_new (0, NULL);

  for (guint i = 0; i < forces->len; i++)
    {
      const MootClashForce *part = forces->pdata[i];
      const MootForce *force = moot_find (MootForce, facts->campaign, part->force);

      if (i > 0)
        g_string_append_printf (about, _ (" · with %s"), part->name);
      else if (force != NULL && force->leader != NULL)
        g_string_append_printf (about, _ (" · led by %s"), force->leader);
    }
  moot_append (head, moot_army_shield_new (&facts->armies[role], SHIELD_SIZE));
  moot_append (head, names);
  moot_append (names, moot_label_new (facts->armies[role].name, "title-2"));
  moot_append (names, moot_paragraph_new (about->str, "dim-label"));
  gtk_widget_set_valign (names, GTK_ALIGN_CENTER);
  return head;
}

static GtkWidget *
ratings_new (const MootClashForce *force)
{
  GtkWidget *row = moot_row_new (9, NULL);

  gtk_box_set_homogeneous (GTK_BOX (row), TRUE);
  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    {
      GtkWidget *tile = moot_append (row, moot_column_new (0, "rating-tile"));
      g_autofree char *name = g_strdup_printf ("%s: %s %d", force->name, moot_rating_label (rating),
                                               force->ratings[rating]);

      moot_append (tile, moot_printf_label_new ("title-1", "%d", force->ratings[rating]));
      moot_append (tile, moot_printf_label_new ("caption", "%s", moot_rating_label (rating)));
      moot_set_accessible_name (tile, name);
    }
  return row;
}

static void
add_note (GtkBox *box, const char *lead, const char *classes, const char *text)
{
  GtkWidget *row = moot_append (box, moot_row_new (9, NULL));

  gtk_widget_set_valign (moot_append (row, moot_printf_label_new (classes, "%s", lead)),
                         GTK_ALIGN_START);
  moot_append (row, moot_expand (moot_paragraph_new (text, NULL)));
}

/* Players stand round this page, so a secret gives its effect and not its cause. */
static void
add_notes (GtkBox *box, const MootCampaign *campaign, const MootClashForce *force)
{
  MOOT_FOR_EACH (MootRatingChange, change, campaign)
    if (g_str_equal (change->force, force->force) && !change->term.ended)
      {
        g_autofree char *lead =
            g_strdup_printf ("%+d %s", change->amount, moot_rating_label (change->rating));

        add_note (box, lead, change->amount > 0 ? "heading success" : "heading error",
                  change->term.secret ? _ ("A secret")
                                      : moot_rating_change_cause (campaign, change));
      }
  MOOT_FOR_EACH (MootStatus, status, campaign)
    if (status->ground != MOOT_GROUND_NONE && !status->term.ended
        && (g_strcmp0 (status->force, force->force) == 0
            || g_strcmp0 (status->side, force->side) == 0))
      add_note (box, _ ("Ground"), "heading",
                status->ground == MOOT_GROUND_WORKS ? _ ("Dug in behind works")
                                                    : _ ("Has chosen rough ground"));
}

static gboolean
is_alike (gconstpointer a, gconstpointer b)
{
  const MootClashStand *first = a, *second = b;

  return g_str_equal (first->type, second->type) && !first->general == !second->general;
}

static GtkWidget *
stands_new (const MootBattleFacts *facts, MootRole role)
{
  g_autoptr (GPtrArray) stands = moot_clash_stands (facts->campaign, facts->clash->row.id, role);
  GtkWidget *flow = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                  "homogeneous", TRUE, "min-children-per-line", 2,
                                  "max-children-per-line", 2, "can-focus", FALSE, NULL);

  while (stands->len > 0)
    {
      const MootClashStand *stand = stands->pdata[0];
      const char *label = moot_stand_type_label (stand->type);
      GtkWidget *row = moot_row_new (6, NULL);
      int count = 0;

      for (guint i = 0; g_ptr_array_find_with_equal_func (stands, stand, is_alike, &i); count++)
        g_ptr_array_remove_index (stands, i);

      g_autofree char *text = stand->general ? g_strdup_printf (_ ("%s, general"), label)
                                             : g_strdup_printf ("%d × %s", count, label);

      moot_append (
          row, moot_army_stand_new (&facts->armies[role], stand->type, stand->general, STAND_SIZE));
      moot_append (row, moot_expand (moot_label_new (text, NULL)));
      moot_flow_box_add (GTK_FLOW_BOX (flow), row);
    }
  return flow;
}

static void
show_ground (MootBriefingView *self, const MootBattleFacts *facts)
{
  const MootArea *area = moot_find (MootArea, facts->campaign, facts->clash->area);
  const MootTown *town = moot_area_town (facts->campaign, facts->clash->area);
  g_autoptr (GString) text =
      g_string_new (moot_land_label (area != NULL ? area->terrain : MOOT_LAND_PLAIN));

  if (town != NULL && town->fortification > 0)
    g_string_append_printf (text, _ (" · %s is fortified"), town->name);
  gtk_label_set_text (self->subtitle, text->str);
}

static void
show_odds (MootBriefingView *self, const MootBattleFacts *facts)
{
  if (adw_bin_get_child (self->odds) == NULL)
    adw_bin_set_child (self->odds, GTK_WIDGET (moot_odds_panel_new (facts->desk, TRUE)));
  moot_odds_panel_show (MOOT_ODDS_PANEL (adw_bin_get_child (self->odds)),
                        moot_matchup_new_for_battle (facts->campaign, facts->clash));
}

static void
show_game (MootBriefingView *self, const MootBattleFacts *facts)
{
  g_autoptr (GError) error = NULL;
  const gboolean fits = moot_game_can_fight (moot_desk_game (facts->desk), facts->clash->row.id,
                                             facts->clash->rules, &error);

  if (adw_bin_get_child (self->game) == NULL)
    adw_bin_set_child (self->game, moot_rules_chooser_new (facts->desk, facts->clash->row.id));
  gtk_widget_set_sensitive (self->fight, fits);

  gtk_widget_set_visible (GTK_WIDGET (self->misfit), !fits);
  gtk_widget_set_visible (GTK_WIDGET (self->odds), fits);
  if (fits)
    show_odds (self, facts);
  else
    {
      g_autofree char *text =
          g_strdup_printf (_ ("%s. Choose another game, or enter a result."), error->message);

      gtk_label_set_text (self->misfit, text);
    }
}

/* What numbers above or below the usual come to in the battle's own game. */
static void
add_readings (GtkBox *box, const MootBattleFacts *facts, const MootClashForce *force)
{
  const MootRules *own = moot_game_rules (moot_desk_game (facts->desk), facts->clash->rules, NULL);
  g_autoptr (MootRules) fresh =
      own == NULL ? moot_rule_tables_load (facts->clash->rules, NULL) : NULL;
  const MootRules *rules = own != NULL ? own : fresh;

  for (MootRating rating = 0;
       rules != NULL && rules->set->read_rating != NULL && rating < MOOT_N_RATINGS; rating++)
    {
      const int points = force->ratings[rating] - moot_rating_usual (rating);
      g_autofree char *lead =
          g_strdup_printf ("%s %d", moot_rating_label (rating), force->ratings[rating]);
      g_autofree char *reading =
          points != 0 ? rules->set->read_rating (rules, rating, points) : NULL;

      if (reading != NULL)
        add_note (box, lead, "heading", reading);
    }
}

static void
refresh (MootBattleView *view, const MootBattleFacts *facts, const MootStep *step)
{
  MootBriefingView *self = MOOT_BRIEFING_VIEW (view);

  moot_battle_view_show_title (self, self->title, self->back);
  show_ground (self, facts);
  show_game (self, facts);
  gtk_widget_set_visible (self->enter_result, !facts->quick);
  gtk_widget_set_visible (self->call_off, !facts->quick);
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      const MootClashForce *force =
          moot_clash_commander (facts->campaign, facts->clash->row.id, role);

      if (facts->clash->computer[role] != NULL)
        gtk_check_button_set_active (self->computers[role], TRUE);
      moot_remove_children (GTK_WIDGET (self->armies[role]));
      gtk_box_append (self->armies[role], head_new (facts, role));
      if (force != NULL)
        {
          gtk_box_append (self->armies[role], ratings_new (force));
          add_notes (self->armies[role], facts->campaign, force);
          add_readings (self->armies[role], facts, force);
        }
      gtk_box_append (self->armies[role], stands_new (facts, role));
    }
}

static void
on_fight (MootBriefingView *self)
{
  MootCommand *command = moot_battle_view_command (self, "fight", NULL);

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      const gboolean computer = gtk_check_button_get_active (self->computers[role]);

      /* A computer player that is already seated keeps its level. */
      if (!computer || moot_battle_view_facts (self)->clash->computer[role] == NULL)
        moot_command_set (command, moot_role_names[role], moot_seat_name (computer));
    }
  moot_battle_view_run (self, command);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MOOT_BRIEFING_VIEW (widget)->fight);
}

static void
moot_briefing_view_class_init (MootBriefingViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MOOT_BATTLE_VIEW_CLASS (klass)->refresh = refresh;
  moot_widget_class_set_first_focus (widget_class, grab_focus);
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("battle/briefing-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootBriefingView, title);
  gtk_widget_class_bind_template_child (widget_class, MootBriefingView, subtitle);
  gtk_widget_class_bind_template_child (widget_class, MootBriefingView, back);
  gtk_widget_class_bind_template_child (widget_class, MootBriefingView, fight);
  gtk_widget_class_bind_template_child (widget_class, MootBriefingView, enter_result);
  gtk_widget_class_bind_template_child (widget_class, MootBriefingView, call_off);
  gtk_widget_class_bind_template_child_full (
      widget_class, "attacker", FALSE, G_STRUCT_OFFSET (MootBriefingView, armies[MOOT_ATTACKER]));
  gtk_widget_class_bind_template_child_full (
      widget_class, "defender", FALSE, G_STRUCT_OFFSET (MootBriefingView, armies[MOOT_DEFENDER]));
  gtk_widget_class_bind_template_child_full (
      widget_class, "attacker_computer", FALSE,
      G_STRUCT_OFFSET (MootBriefingView, computers[MOOT_ATTACKER]));
  gtk_widget_class_bind_template_child_full (
      widget_class, "defender_computer", FALSE,
      G_STRUCT_OFFSET (MootBriefingView, computers[MOOT_DEFENDER]));
  gtk_widget_class_bind_template_child (widget_class, MootBriefingView, misfit);
  gtk_widget_class_bind_template_child (widget_class, MootBriefingView, game);
  gtk_widget_class_bind_template_child (widget_class, MootBriefingView, odds);
  gtk_widget_class_bind_template_callback (widget_class, on_fight);
}

static void
moot_briefing_view_init (MootBriefingView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
