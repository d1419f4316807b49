#include "app/battle/views.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/battle/army-badges.h"
#include "app/battle/replay.h"
#include "app/battle/roster.h"
#include "app/parts/widgets.h"
#include "campaign/queries.h"
#include "game/history.h"
#include "render/battle/outcome-words.h"

#define SHIELD_SIZE 72
#define N_VICTORS 3

struct _MootResultView
{
  MootBattleView parent_instance;
  GtkStack *stack;
  MootReplay *replay;
  MootRoster *roster;
  AdwBin *shield;
  GtkLabel *title, *headline, *details;
  GtkWidget *back, *instruction, *winner_box, *aftermath, *retreat_box, *accept, *again;
  GtkToggleButton *edit;
  GtkCheckButton *victors[N_VICTORS]; /* by MootVictor */
  GtkBox *consequences;
  GtkDropDown *retreat;

  GPtrArray
      *retreats;    /* the id of each area in the drop-down; NULL, first, lets the rules choose */
  gboolean showing; /* the controls are being set from the campaign */
};

G_DEFINE_FINAL_TYPE (MootResultView, moot_result_view, MOOT_TYPE_BATTLE_VIEW)

static const char *
chosen_retreat (MootResultView *self)
{
  const guint chosen = gtk_drop_down_get_selected (self->retreat);

  return chosen < self->retreats->len ? self->retreats->pdata[chosen] : NULL;
}

static MootCommand *
accept_command (MootResultView *self)
{
  return moot_battle_view_command (self, "accept-result", "retreat", chosen_retreat (self), NULL);
}

static void
add_consequences (MootResultView *self, const GPtrArray *lines, const char *classes)
{
  for (guint i = 0; i < lines->len; i++)
    gtk_box_append (self->consequences, moot_paragraph_new (lines->pdata[i], classes));
}

static void
show_consequences (MootResultView *self)
{
  if (self->showing)
    return;

  g_autoptr (GError) error = NULL;
  g_autoptr (MootCommand) command = accept_command (self);
  g_autoptr (MootStep) step =
      moot_game_rehearse (moot_desk_game (moot_battle_view_facts (self)->desk), command, &error);

  moot_remove_children (GTK_WIDGET (self->consequences));
  gtk_widget_set_sensitive (self->accept, step != NULL);
  if (step == NULL)
    {
      gtk_box_append (self->consequences, moot_paragraph_new (error->message, "error"));
      return;
    }
  add_consequences (self, step->lines, NULL);
  add_consequences (self, step->warnings, "warning");
}

static void
show_retreats (MootResultView *self, const MootBattleFacts *facts)
{
  g_autoptr (GPtrArray) areas = moot_area_neighbours (facts->campaign, facts->clash->area);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  g_autofree char *chosen = g_strdup (chosen_retreat (self));
  guint selected = 0;

  g_ptr_array_set_size (self->retreats, 0);
  g_ptr_array_add (self->retreats, NULL);
  gtk_string_list_append (names, _ ("The Safest Way"));
  for (guint i = 0; i < areas->len; i++)
    {
      const MootArea *area = areas->pdata[i];

      if (g_strcmp0 (area->row.id, chosen) == 0)
        selected = self->retreats->len;
      g_ptr_array_add (self->retreats, g_strdup (area->row.id));
      gtk_string_list_append (names, area->name);
    }
  gtk_drop_down_set_model (self->retreat, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->retreat, selected);
  gtk_widget_set_visible (self->retreat_box, areas->len > 0);
}

static void
show_verdict (MootResultView *self, const MootBattleFacts *facts)
{
  const MootClash *clash = facts->clash;
  const gboolean settled = clash->state >= MOOT_CLASH_SETTLED;
  const MootRole winner = settled ? moot_clash_winner (clash) : MOOT_NOBODY;
  g_autofree char *headline = moot_outcome_headline (facts->campaign, clash);
  g_autofree char *details = moot_outcome_details (facts->campaign, clash);

  adw_bin_set_child (self->shield, winner != MOOT_NOBODY
                                       ? moot_army_shield_new (&facts->armies[winner], SHIELD_SIZE)
                                       : NULL);
  gtk_label_set_text (self->headline, settled ? headline : _ ("Who Won?"));
  gtk_label_set_text (self->details,
                      settled ? details
                              : _ ("Choose the winner, and click the stands that were lost."));
  gtk_check_button_set_label (self->victors[MOOT_VICTOR_ATTACKER],
                              facts->armies[MOOT_ATTACKER].name);
  gtk_check_button_set_label (self->victors[MOOT_VICTOR_DEFENDER],
                              facts->armies[MOOT_DEFENDER].name);
  for (MootVictor victor = 0; victor < N_VICTORS; victor++)
    gtk_check_button_set_active (self->victors[victor], settled && victor == clash->victor);
}

/* The replay, unless there is none or the GM is editing. */
static void
show_side (MootResultView *self)
{
  const gboolean roster = gtk_toggle_button_get_active (self->edit);
  const gboolean open = moot_battle_view_facts (self)->clash->state != MOOT_CLASH_ACCEPTED;

  gtk_stack_set_visible_child_name (self->stack, roster ? "roster" : "replay");
  gtk_widget_set_visible (self->winner_box, roster && open);
  gtk_widget_set_visible (self->instruction, open);
}

static void
refresh (MootBattleView *view, const MootBattleFacts *facts, const MootStep *step)
{
  MootResultView *self = MOOT_RESULT_VIEW (view);
  const MootClash *clash = facts->clash;
  const gboolean to_accept = clash->state == MOOT_CLASH_SETTLED && !facts->quick;
  g_autoptr (GPtrArray) frames =
      clash->moves > 0 && clash->state >= MOOT_CLASH_SETTLED
          ? moot_game_replay (moot_desk_game (facts->desk), clash->row.id, NULL)
          : NULL;
  const gboolean recorded = frames != NULL && frames->len > 0;

  self->showing = TRUE;
  moot_battle_view_show_title (self, self->title, self->back);
  show_verdict (self, facts);
  show_retreats (self, facts);
  moot_roster_show (self->roster, facts);
  if (recorded)
    moot_replay_show (self->replay, g_steal_pointer (&frames), facts->armies);
  else
    gtk_toggle_button_set_active (self->edit, TRUE);
  show_side (self);
  if (recorded && step != NULL && g_str_equal (moot_command_verb (step->command), "order"))
    moot_replay_play_finale (self->replay);
  gtk_button_set_label (GTK_BUTTON (self->edit), clash->state == MOOT_CLASH_ACCEPTED
                                                     ? _ ("Show _Losses")
                                                     : _ ("_Edit Result"));
  gtk_widget_set_visible (GTK_WIDGET (self->edit), recorded && !facts->quick);
  gtk_widget_set_visible (self->aftermath, to_accept);
  gtk_widget_set_visible (self->accept, clash->state != MOOT_CLASH_ACCEPTED && !facts->quick);
  gtk_widget_set_sensitive (self->accept, to_accept);
  gtk_widget_set_visible (self->again, facts->quick);
  gtk_widget_set_visible (self->back, !facts->quick || clash->state < MOOT_CLASH_SETTLED);
  self->showing = FALSE;
  if (to_accept)
    show_consequences (self);
}

static void
send_result (MootResultView *self)
{
  MootVictor victor = N_VICTORS - 1;

  while (victor > MOOT_VICTOR_NOBODY && !gtk_check_button_get_active (self->victors[victor]))
    victor--;

  MootCommand *command =
      moot_battle_view_command (self, "result", "winner", moot_victor_names[victor], NULL);

  moot_roster_fill_command (self->roster, moot_battle_view_facts (self), command);
  moot_battle_view_run (self, command);
}

static void
on_victor (MootResultView *self, GtkCheckButton *button)
{
  if (!self->showing && gtk_check_button_get_active (button))
    send_result (self);
}

static void
on_accepted (const MootStep *step, GObject *desk)
{
  moot_desk_show_map (MOOT_DESK (desk));
  if (step->lines->len > 0)
    moot_desk_toast (MOOT_DESK (desk), step->lines->pdata[0], TRUE);
}

static void
on_accept (MootResultView *self)
{
  MootDesk *desk = moot_battle_view_facts (self)->desk;

  moot_desk_run (desk, accept_command (self), NULL, on_accepted, desk);
}

static void
on_again (MootResultView *self)
{
  const MootBattleFacts *facts = moot_battle_view_facts (self);
  MootCommand *rematch = moot_command_new ("battle", "rules", facts->clash->rules, NULL);

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    moot_command_set (rematch, moot_role_names[role],
                      moot_clash_commander (facts->campaign, facts->clash->row.id, role)->force);
  moot_battle_view_run (self, moot_battle_view_command (self, "call-off", NULL));
  moot_battle_view_run (self, rematch);
}

/* Never Accept: the Enter that struck the last blow may still be held down. */
static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_widget_child_focus (GTK_WIDGET (MOOT_RESULT_VIEW (widget)->stack),
                                 GTK_DIR_TAB_FORWARD);
}

static void
finalize (GObject *object)
{
  g_ptr_array_unref (MOOT_RESULT_VIEW (object)->retreats);
  G_OBJECT_CLASS (moot_result_view_parent_class)->finalize (object);
}

static void
moot_result_view_class_init (MootResultViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  MOOT_BATTLE_VIEW_CLASS (klass)->refresh = refresh;
  moot_widget_class_set_first_focus (widget_class, grab_focus);
  g_type_ensure (MOOT_TYPE_REPLAY);
  g_type_ensure (MOOT_TYPE_ROSTER);
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("battle/result-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootResultView, stack);
  gtk_widget_class_bind_template_child (widget_class, MootResultView, replay);
  gtk_widget_class_bind_template_child (widget_class, MootResultView, roster);
  gtk_widget_class_bind_template_child (widget_class, MootResultView, shield);
  gtk_widget_class_bind_template_child (widget_class, MootResultView, title);
  gtk_widget_class_bind_template_child (widget_class, MootResultView, headline);
  gtk_widget_class_bind_template_child (widget_class, MootResultView, details);
  gtk_widget_class_bind_template_child (widget_class, MootResultView, back);
  gtk_widget_class_bind_template_child (widget_class, MootResultView, instruction);
  gtk_widget_class_bind_template_child (widget_class, MootResultView, winner_box);
  gtk_widget_class_bind_template_child (widget_class, MootResultView, aftermath);
  gtk_widget_class_bind_template_child (widget_class, MootResultView, retreat_box);
  gtk_widget_class_bind_template_child (widget_class, MootResultView, accept);
  gtk_widget_class_bind_template_child (widget_class, MootResultView, again);
  gtk_widget_class_bind_template_child (widget_class, MootResultView, edit);
  gtk_widget_class_bind_template_child (widget_class, MootResultView, consequences);
  gtk_widget_class_bind_template_child (widget_class, MootResultView, retreat);
  gtk_widget_class_bind_template_child_full (
      widget_class, "nobody_won", FALSE,
      G_STRUCT_OFFSET (MootResultView, victors[MOOT_VICTOR_NOBODY]));
  gtk_widget_class_bind_template_child_full (
      widget_class, "attacker_won", FALSE,
      G_STRUCT_OFFSET (MootResultView, victors[MOOT_VICTOR_ATTACKER]));
  gtk_widget_class_bind_template_child_full (
      widget_class, "defender_won", FALSE,
      G_STRUCT_OFFSET (MootResultView, victors[MOOT_VICTOR_DEFENDER]));
  gtk_widget_class_bind_template_callback (widget_class, send_result);
  gtk_widget_class_bind_template_callback (widget_class, show_consequences);
  gtk_widget_class_bind_template_callback (widget_class, show_side);
  gtk_widget_class_bind_template_callback (widget_class, on_victor);
  gtk_widget_class_bind_template_callback (widget_class, on_accept);
  gtk_widget_class_bind_template_callback (widget_class, on_again);
}

static void
moot_result_view_init (MootResultView *self)
{
  self->retreats = g_ptr_array_new_with_free_func (g_free);
  self->showing = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
}
