/* Running one command on a draft, and turning the draft into a step of the journal. */
#include "game/game-private.h"

#include "campaign/clashes.h"
#include "campaign/events.h"
#include "campaign/integrity.h"
#include "rules/registry.h"

const MootVerb *
moot_play_verbs (void)
{
  static GArray *verbs;

  if (g_once_init_enter (&verbs))
    {
      const MootVerb *const lists[] = { moot_battle_verbs, moot_picture_verbs };
      GArray *all = g_array_new (TRUE, TRUE, sizeof (MootVerb));

      for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
        for (const MootVerb *verb = lists[i]; verb->name != NULL; verb++)
          g_array_append_vals (all, verb, 1);
      g_once_init_leave (&verbs, all);
    }
  return &g_array_index (verbs, MootVerb, 0);
}

static MootStep *
step_new (int number, const MootCommand *command)
{
  MootStep *step = g_new0 (MootStep, 1);

  step->number = number;
  step->command = moot_command_copy (command);
  step->events = moot_events_new ();
  step->lines = g_ptr_array_new_with_free_func (g_free);
  step->warnings = g_ptr_array_new_with_free_func (g_free);
  step->rolls = moot_rolls_new ();
  step->battle_events = moot_events_new ();
  return step;
}

void
moot_step_free (MootStep *step)
{
  if (step == NULL)
    return;
  moot_command_free (step->command);
  g_ptr_array_unref (step->events);
  g_ptr_array_unref (step->lines);
  g_ptr_array_unref (step->warnings);
  g_ptr_array_unref (step->rolls);
  g_ptr_array_unref (step->battle_events);
  g_free (step->subject);
  g_free (step);
}

void
moot_play_clear (MootPlay *play)
{
  moot_campaign_free (play->act.campaign);
  g_free (play->act.subject);
  moot_step_free (play->step);
  moot_battle_free (play->battle);
  g_clear_pointer (&play->moves, g_ptr_array_unref);
}

/* Returns: (transfer container) (nullable) */
static const char **
list_stand_types (MootGame *game, GError **error)
{
  const MootRules *rules = moot_game_rules (game, MOOT_CAMPAIGN_RULES, error);
  const char **ids = rules != NULL ? g_new0 (const char *, rules->types->len + 1) : NULL;

  for (guint i = 0; rules != NULL && i < rules->types->len; i++)
    ids[i] = g_array_index (rules->types, MootPieceType, i).id;
  return ids;
}

/* Returns: (transfer container) */
static const char **
list_rule_sets (void)
{
  GPtrArray *ids = g_ptr_array_new ();

  for (const MootRuleSet *const *set = moot_rule_sets (); *set != NULL; set++)
    g_ptr_array_add (ids, (gpointer) (*set)->id);
  g_ptr_array_add (ids, NULL);
  return (const char **) g_ptr_array_free (ids, FALSE);
}

/* Returns: (transfer full) (nullable): NULL unless the practice turn is on */
static MootCampaign *
rewind_practice (MootGame *game)
{
  g_autoptr (MootCampaign) past = moot_campaign_copy (game->campaign);
  int number = game->mark.head;

  while (number > 0 && moot_campaign_info (past)->turn == 0)
    if (!moot_game_apply_step (game, number--, MOOT_BACKWARD, past, NULL)
        || moot_campaign_info (past) == NULL)
      return NULL;
  return number < game->mark.head ? g_steal_pointer (&past) : NULL;
}

static void
put_into_words (MootPlay *play)
{
  MootStep *step = play->step;

  for (guint i = 0; i < step->events->len; i++)
    {
      const MootEvent *event = step->events->pdata[i];
      char *line = g_str_equal (moot_command_verb (event), "warning")
                       ? NULL
                       : moot_event_describe (event, play->act.campaign);

      if (line != NULL)
        g_ptr_array_add (step->lines, line);
    }
  step->subject = g_strdup (play->act.subject);
}

gboolean
moot_play_run (MootPlay *play, MootGame *game, const MootCommand *command, const MootDice *dice,
               GError **error)
{
  const MootInfo *info = moot_campaign_info (game->campaign);
  g_autofree const char **stand_types = list_stand_types (game, error);
  g_autofree const char **rule_sets = list_rule_sets ();
  g_autoptr (MootCampaign) before_practice =
      moot_command_get_flag (command, "keep", TRUE) ? NULL : rewind_practice (game);
  g_auto (MootChance) chance = { .seed = info->seed, .draws = info->draws, .dice = dice };
  g_autoptr (GError) refusal = NULL;

  if (stand_types == NULL)
    return FALSE;
  play->game = game;
  play->step = step_new (game->mark.head + 1, command);
  play->moves = moot_move_records_new ();
  chance.rolls = play->step->rolls;
  play->act = (MootAct){ .campaign = moot_campaign_copy (game->campaign),
                         .chance = &chance,
                         .events = play->step->events,
                         .warnings = play->step->warnings,
                         .stand_types = stand_types,
                         .rule_sets = rule_sets,
                         .before_practice = before_practice };
  moot_act_run (&play->act, command, moot_play_verbs (), &refusal);
  play->act.chance = NULL;

  /* Whatever followed a missing die was played with a stand-in, a refusal included. */
  const gboolean had_dice = moot_chance_check (&chance, error);

  g_clear_pointer (&game->wanted_roll, moot_roll_free);
  game->wanted_roll = g_steal_pointer (&chance.wanted);
  game->dice_taken = chance.dice_used;
  if (had_dice && refusal != NULL)
    g_propagate_error (error, g_steal_pointer (&refusal));
  else if (had_dice)
    {
      moot_clashes_refresh (&play->act);
      moot_campaign_clear_blanks (play->act.campaign, game->campaign);
      moot_campaign_edit_info (play->act.campaign)->draws = chance.draws;
      put_into_words (play);
      return TRUE;
    }
  return FALSE;
}

/* Nothing is written that could not be read back. */
static gboolean
check_changed_rows (const MootCampaign *campaign, const MootChanges *changes, GError **error)
{
  for (guint i = 0; i < changes->len; i++)
    {
      const MootChange *change = changes->pdata[i];
      const MootRow *row = moot_campaign_find (campaign, change->table, change->id);

      if (row != NULL && !moot_campaign_check_row (campaign, change->table, row, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
moot_play_record (const MootPlay *play, GError **error)
{
  const MootStep *step = play->step;
  g_autoptr (MootChanges) changes = moot_changes_between (play->game->campaign, play->act.campaign);
  g_autofree char *command = moot_command_print (step->command);
  g_autofree char *events = moot_events_print (step->events);
  g_autoptr (GString) rolls = g_string_new (NULL);

  for (guint i = 0; i < step->rolls->len; i++)
    {
      const MootRoll *roll = step->rolls->pdata[i];

      g_string_append_printf (rolls, "%s%s%d=%d", i > 0 ? " " : "",
                              roll->cards != NULL ? "deck" : "d", roll->sides, roll->face);
    }

  const MootStepRecord record = { .number = step->number,
                                  .turn = moot_campaign_info (play->game->campaign)->turn,
                                  .command = command,
                                  .rolls = rolls->str,
                                  .events = events,
                                  .ruling = play->act.ruling };
  MootBackdrop *backdrop = moot_campaign_backdrop (play->act.campaign);

  return check_changed_rows (play->act.campaign, changes, error)
         && moot_store_append (play->game->store, &record, changes, play->moves, error)
         && (backdrop == moot_campaign_backdrop (play->game->campaign)
             || moot_store_write_backdrop (play->game->store, backdrop, error));
}
