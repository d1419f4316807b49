/* Whose move it is, and what kind. staff.h makes the choices. */
#include "autoplay/solo.h"

#include "autoplay/staff.h"
#include "campaign/queries.h"
#include "campaign/seats.h"
#include "rules/registry.h"

struct MootSolo
{
  GHashTable *judged; /* see moot_staff_give_battle() */
  MootGame *game;     /* held only because it owns the rules */
  const MootRules *rules;
  GPtrArray *stand_types;
  MootSoloScope scope;
  MootView *table;  /* the public view */
  GPtrArray *sides; /* the MootView of each side on which the computer has a seat */
};

MootSolo *
moot_solo_new (void)
{
  MootSolo *solo = g_new0 (MootSolo, 1);

  solo->judged = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  solo->stand_types = g_ptr_array_new ();
  solo->sides = g_ptr_array_new_with_free_func ((GDestroyNotify) moot_view_unref);
  return solo;
}

void
moot_solo_free (MootSolo *solo)
{
  g_hash_table_unref (solo->judged);
  g_ptr_array_unref (solo->stand_types);
  g_ptr_array_unref (solo->sides);
  g_clear_pointer (&solo->table, moot_view_unref);
  g_clear_object (&solo->game);
  g_free (solo);
}

gboolean
moot_solo_look (MootSolo *solo, MootGame *game, MootSoloScope scope, GError **error)
{
  g_autoptr (MootView) view = moot_game_view (game, MOOT_PUBLIC);
  const MootCampaign *table = moot_view_campaign (view);
  const MootRules *stands = moot_game_rules (game, MOOT_CAMPAIGN_RULES, error);
  const MootRules *rules =
      stands != NULL ? moot_game_rules (game, moot_campaign_info (table)->rules, error) : NULL;

  if (rules == NULL)
    return FALSE;
  /* Another game may have other house rules. */
  if (g_set_object (&solo->game, game))
    g_hash_table_remove_all (solo->judged);
  solo->rules = rules;
  solo->scope = scope;
  g_ptr_array_set_size (solo->stand_types, 0);
  for (guint i = 0; i < stands->types->len; i++)
    g_ptr_array_add (solo->stand_types,
                     (gpointer) g_array_index (stands->types, MootPieceType, i).id);
  g_ptr_array_add (solo->stand_types, NULL);
  g_ptr_array_set_size (solo->sides, 0);
  MOOT_FOR_EACH (MootSide, side, table)
    if (scope == MOOT_SOLO_EVERY_SEAT || moot_side_has_computer (table, side->row.id))
      g_ptr_array_add (solo->sides,
                       moot_game_view (game, (MootViewer){ MOOT_VIEWER_SIDE, side->row.id }));
  g_clear_pointer (&solo->table, moot_view_unref);
  solo->table = g_steal_pointer (&view);
  return TRUE;
}

/* Returns: (transfer full) */
static MootSurvey *
survey_of (const MootSolo *solo, guint side)
{
  return moot_survey_new (solo->sides->pdata[side], solo->scope == MOOT_SOLO_EVERY_SEAT,
                          (const char *const *) solo->stand_types->pdata);
}

static gboolean
has_seat (const MootSolo *solo, const MootPlayer *player)
{
  return solo->scope == MOOT_SOLO_EVERY_SEAT ? !player->gone : moot_player_is_computer (player);
}

/* Returns: (transfer full) (nullable) */
static MootCommand *
next_argument (const MootSolo *solo)
{
  const MootCampaign *table = moot_view_campaign (solo->table);
  gboolean due = TRUE;

  MOOT_FOR_EACH (MootPlayer, player, table)
    {
      const gboolean has_argued = moot_player_has_argued (table, player->row.id);

      for (guint i = 0; due && !has_argued && has_seat (solo, player) && i < solo->sides->len; i++)
        if (g_str_equal (moot_view_side (solo->sides->pdata[i]), player->side))
          {
            g_autoptr (MootSurvey) survey = survey_of (solo, i);

            return moot_staff_argue (survey, player);
          }
      if (!player->gone && solo->scope == MOOT_SOLO_IN_TURN)
        due = has_argued;
    }
  return NULL;
}

/* An argument that someone has countered is left for the GM to settle, and so is a secret.
 * Returns: (transfer full) (nullable) */
static MootCommand *
next_roll (const MootSolo *solo)
{
  const MootCampaign *table = moot_view_campaign (solo->table);
  const MootInfo *info = moot_campaign_info (table);
  const gboolean in_order = info->hear_everyone && solo->scope == MOOT_SOLO_IN_TURN;

  if (in_order && moot_next_player (table) != NULL)
    return NULL;
  MOOT_FOR_EACH (MootArgument, argument, table)
    if (argument->turn == info->turn && argument->verdict == MOOT_VERDICT_OPEN
        && argument->kind == MOOT_ARGUMENT_PLAIN && argument->contest == NULL
        && argument->trigger == NULL
        && has_seat (solo, moot_find (MootPlayer, table, argument->player))
        && (!in_order || argument == moot_open_argument (table)))
      return moot_command_new ("roll", "argument", argument->row.id, NULL);
  return NULL;
}

static gboolean
needs_a_person (const MootClash *clash)
{
  return clash->computer[MOOT_ATTACKER] == NULL || clash->computer[MOOT_DEFENDER] == NULL;
}

/* A battle with no person in it is fought and accepted out of hand, unless the GM has begun it on
 * the canvas or typed its result. Returns: (transfer full) (nullable) */
static MootCommand *
next_settlement (const MootSolo *solo)
{
  MOOT_FOR_EACH (MootClash, clash, moot_view_campaign (solo->table))
    if (needs_a_person (clash))
      continue;
    else if (clash->state == MOOT_CLASH_PENDING)
      return moot_command_new ("quick-resolve", "battle", clash->row.id, NULL);
    else if (clash->state == MOOT_CLASH_SETTLED && clash->settled == MOOT_SETTLED_BY_COMPUTER)
      return moot_command_new ("accept-result", "battle", clash->row.id, NULL);
  return NULL;
}

/* Every battle comes before any march, because its loser must think again.
 * Returns: (transfer full) (nullable) */
static MootCommand *
next_order (MootSolo *solo)
{
  g_autoptr (GPtrArray) surveys =
      g_ptr_array_new_with_free_func ((GDestroyNotify) moot_survey_free);
  MootCommand *command = next_settlement (solo);

  for (guint i = 0; i < solo->sides->len && command == NULL; i++)
    g_ptr_array_add (surveys, survey_of (solo, i));
  for (guint i = 0; i < surveys->len && command == NULL; i++)
    command = moot_staff_give_battle (surveys->pdata[i], solo->rules, solo->judged);
  for (guint i = 0; i < surveys->len && command == NULL; i++)
    command = moot_staff_march (surveys->pdata[i]);
  return command;
}

MootCommand *
moot_solo_decide (MootSolo *solo)
{
  g_return_val_if_fail (solo->table != NULL, NULL);

  const MootInfo *info = moot_campaign_info (moot_view_campaign (solo->table));

  if (info->finished || info->quick_battle)
    return NULL;

  MootCommand *command = info->hear_everyone ? next_argument (solo) : next_roll (solo);

  if (command == NULL)
    command = info->hear_everyone ? next_roll (solo) : next_argument (solo);
  if (command == NULL && solo->scope != MOOT_SOLO_IN_TURN)
    command = next_order (solo);
  if (command != NULL)
    moot_command_set_flag (command, "computer", TRUE);
  return command;
}

const char *
moot_solo_challenge (const MootStep *step, const MootCampaign *campaign)
{
  const MootClash *clash = g_str_equal (moot_command_verb (step->command), "battle")
                               ? moot_find (MootClash, campaign, step->subject)
                               : NULL;

  return clash != NULL && needs_a_person (clash) ? step->subject : NULL;
}
