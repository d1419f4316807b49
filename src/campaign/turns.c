/* The objective card draw, the end of a turn, and the end of the campaign. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "campaign/queries.h"
#include "campaign/steps.h"

static const MootTown *
draw_card (MootAct *act)
{
  const guint n_towns = moot_campaign_count (act->campaign, MOOT_TABLE_TOWN);
  g_autofree int *counts = g_new0 (int, n_towns);
  g_autofree const char **names = g_new0 (const char *, n_towns + 1);
  guint index = 0;
  int deck = 0;

  MOOT_FOR_EACH (MootTown, town, act->campaign)
    {
      deck += town->cards;
      counts[index] = town->cards;
      names[index++] = town->name;
    }
  if (deck == 0)
    return NULL;
  index = moot_chance_draw (act->chance, counts, names, _ ("Objective card"));
  return (const MootTown *) moot_campaign_at (act->campaign, MOOT_TABLE_TOWN, index);
}

static gboolean
draw_objectives (MootAct *act, const MootCommand *command, GError **error)
{
  g_auto (GStrv) given = moot_command_get_list (command, "towns");
  const int due = moot_cards_to_draw (act->campaign);
  const int count = given[0] != NULL ? (int) g_strv_length (given)
                                     : moot_command_get_int (command, "count", MAX (due, 1));

  if (count > due)
    moot_act_overrule (act, _ ("That is more objective cards than the scenario draws"));
  for (int i = 0; i < count; i++)
    {
      const MootTown *drawn =
          given[0] != NULL ? moot_find (MootTown, act->campaign, given[i]) : draw_card (act);

      if (drawn == NULL)
        return moot_refuse (error, _ ("No town has a card in the objective deck"));

      MootTown *town = moot_edit (MootTown, act->campaign, drawn->row.id);
      MootEvent *event = moot_act_announce (act, "card-drawn", NULL);

      town->cards += moot_campaign_info (act->campaign)->cards_added;
      moot_add_numbered (MootCardDraw, act->campaign, "card")->town = g_strdup (town->row.id);
      moot_act_name (act, event, "town", MOOT_TABLE_TOWN, town->row.id);
      moot_command_set_int (event, "cards", town->cards);
    }
  return TRUE;
}

static MootEvent *
announce_scores (MootAct *act, const char *kind)
{
  g_autoptr (GString) scores = g_string_new (NULL);

  MOOT_FOR_EACH (MootSide, side, act->campaign)
    g_string_append_printf (scores, "%s%s %d", scores->len > 0 ? ", " : "", side->name,
                            moot_side_score (act->campaign, side->row.id));
  return moot_act_announce (act, kind, "scores", scores->str, NULL);
}

void
moot_campaign_finish (MootAct *act)
{
  const MootSide *winner = moot_leading_side (act->campaign);

  moot_campaign_edit_info (act->campaign)->finished = TRUE;
  moot_act_name (act, announce_scores (act, "finished"), "side", MOOT_TABLE_SIDE,
                 winner != NULL ? winner->row.id : NULL);
}

static void
warn_of_loose_ends (MootAct *act)
{
  const MootArgument *open = moot_open_argument (act->campaign);

  if (open != NULL && open->turn == moot_campaign_info (act->campaign)->turn)
    moot_act_overrule (act, _ ("%s’s argument has not been rolled, and stays open"),
                       moot_campaign_title (act->campaign, MOOT_TABLE_PLAYER, open->player));
  MOOT_FOR_EACH (MootClash, clash, act->campaign)
    if (clash->state != MOOT_CLASH_ACCEPTED)
      {
        g_autofree char *title = moot_clash_title (act->campaign, clash);

        moot_act_overrule (act, _ ("%s: no result has been accepted, and it still waits"), title);
      }
}

static void
run_down_durations (MootAct *act, MootTableId table)
{
  const int turn = moot_campaign_info (act->campaign)->turn;

  for (guint i = 0; i < moot_campaign_count (act->campaign, table); i++)
    {
      const MootRow *row = moot_campaign_at (act->campaign, table, i);
      const MootTerm *term = moot_row_term (table, row);

      if (!term->ended && term->duration == MOOT_DURATION_TURNS && term->last_turn <= turn)
        moot_lasting_end (act, table, row->id);
    }
}

/* An open town goes to a side that stands there alone. A hidden force neither takes nor holds. */
static void
occupy_towns (MootAct *act)
{
  MOOT_FOR_EACH (MootTown, town, act->campaign)
    MOOT_FOR_EACH (MootForce, force, act->campaign)
      if (town->fortification == 0 && !force->gone && !force->hidden
          && g_str_equal (force->area, town->area) && g_strcmp0 (town->owner, force->side) != 0
          && !moot_area_has_enemy (act->campaign, town->area, force->side))
        {
          moot_town_take (act, town->row.id, force->side);
          break;
        }
}

static void
begin_turn (MootAct *act, int turn)
{
  moot_campaign_edit_info (act->campaign)->turn = turn;
  moot_command_set_int (
      moot_act_announce (act, "turn-began", "name", moot_turn_name (act->campaign, turn), NULL),
      "turn", turn);
  moot_marches_advance (act);
  MOOT_FOR_EACH (MootReminder, reminder, act->campaign)
    if (!reminder->done && reminder->turn <= turn)
      {
        moot_act_note (act, "reminder", "text", reminder->text, NULL);
        moot_edit (MootReminder, act->campaign, reminder->row.id)->done = TRUE;
      }
  MOOT_FOR_EACH (MootArgument, argument, act->campaign)
    if (argument->secret
        && (argument->verdict == MOOT_VERDICT_OPEN || argument->verdict == MOOT_VERDICT_SUCCEEDED))
      moot_act_note (act, "secret-waits", "argument-id", argument->row.id, NULL);
}

/* The map's size and picture must go back with its areas. */
static void
restore_sheet (MootInfo *info, const MootInfo *before)
{
  info->map_width = before->map_width;
  info->map_height = before->map_height;
  info->picture_place = before->picture_place;
  moot_set_text (&info->picture, before->picture);
}

/* The table's options, its ladder and who plays whom were not practice, so they are kept. */
static gboolean
drop_practice (MootAct *act, GError **error)
{
  if (act->before_practice == NULL)
    return moot_refuse (error, _ ("Only the practice turn can be thrown away"));

  g_autoptr (MootCampaign) practice = moot_campaign_copy (act->campaign);

  moot_campaign_assign (act->campaign, act->before_practice);
  moot_campaign_assign_table (act->campaign, practice, MOOT_TABLE_INFO);
  restore_sheet (moot_campaign_edit_info (act->campaign),
                 moot_campaign_info (act->before_practice));
  MOOT_FOR_EACH (MootRung, rung, practice)
    {
      MootRung *kept = moot_edit (MootRung, act->campaign, rung->row.id);

      kept = kept != NULL ? kept : moot_add (MootRung, act->campaign, rung->row.id);
      moot_set_text (&kept->name, rung->name);
      kept->target = rung->target;
    }
  MOOT_FOR_EACH (MootPlayer, player, practice)
    if (moot_find (MootPlayer, act->campaign, player->row.id) != NULL)
      moot_set_text (&moot_edit (MootPlayer, act->campaign, player->row.id)->person,
                     player->person);
  moot_campaign_edit_info (act->campaign)->turn = 1;
  moot_campaign_edit_info (act->campaign)->finished = FALSE;
  moot_act_announce (act, "practice-dropped", NULL);
  return TRUE;
}

static gboolean
end_turn (MootAct *act, const MootCommand *command, GError **error)
{
  const int turn = moot_campaign_info (act->campaign)->turn;
  const gboolean was_over = moot_campaign_info (act->campaign)->finished;

  if (!moot_command_get_flag (command, "keep", TRUE))
    return drop_practice (act, error);
  warn_of_loose_ends (act);
  run_down_durations (act, MOOT_TABLE_RATING_CHANGE);
  run_down_durations (act, MOOT_TABLE_STATUS);
  occupy_towns (act);
  moot_command_set_int (announce_scores (act, "turn-ended"), "turn", turn);
  if (was_over)
    {
      MootInfo *info = moot_campaign_edit_info (act->campaign);

      moot_act_overrule (act, _ ("The campaign was over, and now goes on for another turn"));
      info->finished = FALSE;
      info->turns = MAX (info->turns, turn + 1);
    }
  if (turn >= moot_campaign_info (act->campaign)->turns)
    moot_campaign_finish (act);
  else
    begin_turn (act, turn + 1);
  return TRUE;
}

static gboolean
turn_zero (MootAct *act, const MootCommand *command, GError **error)
{
  if (moot_campaign_info (act->campaign)->turn != 1
      || moot_campaign_count (act->campaign, MOOT_TABLE_ARGUMENT) > 0
      || moot_campaign_count (act->campaign, MOOT_TABLE_CLASH) > 0)
    return moot_refuse (error, _ ("A practice turn comes before the first argument and battle"));
  moot_campaign_edit_info (act->campaign)->turn = 0;
  moot_act_announce (act, "practice-began", NULL);
  return TRUE;
}

static gboolean
finish (MootAct *act, const MootCommand *command, GError **error)
{
  if (moot_campaign_info (act->campaign)->finished)
    return moot_refuse (error, _ ("The campaign is already over"));
  warn_of_loose_ends (act);
  moot_campaign_finish (act);
  return TRUE;
}

/* clang-format off */
const MootVerb moot_turn_verbs[] = {
  { "draw-objectives", N_ ("Draw the objective cards"), 0, draw_objectives,
    MOOT_PARAMS (MOOT_INT ("count", NULL, MOOT_OPTIONAL, 1, 99),
                 MOOT_REFS ("towns", NULL, MOOT_OPTIONAL, TOWN)) },
  { "end-turn", N_ ("End the turn"), 0, end_turn,
    MOOT_PARAMS (MOOT_PARAM (FLAG, "keep", NULL, MOOT_OPTIONAL)) },
  { "turn-zero", N_ ("Start a practice turn"), 0, turn_zero, MOOT_NO_PARAMS },
  { "finish", N_ ("End the campaign"), 0, finish, MOOT_NO_PARAMS },
  { NULL },
};
/* clang-format on */
