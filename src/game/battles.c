/* The commands that play a battle by its rule set, and record each move. */
#include "game/game-private.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "battle/fields.h"
#include "campaign/clashes.h"
#include "content/rule-tables.h"
#include "game/history.h"
#include "game/resolution-private.h"
#include "rules/registry.h"

static const MootClash *
clash_of (const MootPlay *play)
{
  return moot_find (MootClash, play->act.campaign, play->act.subject);
}

/* A battle has dice of its own, so that what is argued meanwhile does not change them. */
static MootChance
lend_chance (MootPlay *play)
{
  MootChance chance = *play->act.chance;

  chance.seed = moot_clash_seed (play->act.campaign, clash_of (play));
  return chance;
}

static void
return_chance (MootPlay *play, const MootChance *chance)
{
  play->act.chance->dice_used = chance->dice_used;
  play->act.chance->wanted = chance->wanted;
}

/* Records what has become of the field since @before, and takes @events. */
static void
record_move (MootPlay *play, const MootBattle *before, const MootCommand *command,
             MootEvents *events)
{
  MootClash *clash = moot_edit (MootClash, play->act.campaign, play->act.subject);
  const MootMoveRecord move = { g_strdup (clash->row.id), clash->moves++,
                                moot_command_print (command), moot_events_print (events),
                                moot_battle_diff (before, play->battle) };
  g_autoptr (MootOutcome) outcome = moot_battle_outcome (play->battle);

  g_ptr_array_add (play->moves, g_memdup2 (&move, sizeof move));
  g_ptr_array_extend_and_steal (play->step->battle_events, events);
  if (outcome != NULL)
    moot_clash_settle (&play->act, clash->row.id, outcome);
  else
    clash->state = MOOT_CLASH_FIGHTING;
}

/* The campaign keeps the tables that a game was first played with. */
static const MootRules *
take_up_rules (MootPlay *play, const char *rule_set, GError **error)
{
  if (moot_find (MootRuleTable, play->act.campaign, rule_set) == NULL)
    {
      char *xml = moot_rule_tables_read (rule_set, error);

      if (xml == NULL)
        return NULL;
      moot_add (MootRuleTable, play->act.campaign, rule_set)->xml = xml;
    }
  return moot_game_rules (play->game, rule_set, error);
}

gboolean
moot_game_can_fight (MootGame *self, const char *battle, const char *rule_set, GError **error)
{
  const MootClash *clash =
      (const MootClash *) moot_campaign_require (self->campaign, MOOT_TABLE_CLASH, battle, error);
  const MootRules *rules = clash != NULL ? moot_game_rules (self, rule_set, error) : NULL;
  g_autoptr (MootBriefing) briefing =
      rules != NULL ? moot_clash_briefing (self->campaign, clash) : NULL;
  g_auto (MootChance) chance = { 0 };
  g_autoptr (MootBattle) trial =
      rules != NULL ? moot_battle_new (rules, briefing, &chance, NULL, error) : NULL;

  return trial != NULL;
}

static gboolean
check_fit (const MootPlay *play, GError **error)
{
  const MootClash *clash = clash_of (play);
  g_autoptr (GString) others = g_string_new (NULL);
  g_autoptr (GError) misfit = NULL;

  if (moot_game_can_fight (play->game, clash->row.id, clash->rules, &misfit))
    return TRUE;
  for (const MootRuleSet *const *set = moot_rule_sets (); *set != NULL; set++)
    if (moot_game_can_fight (play->game, clash->row.id, (*set)->id, NULL))
      g_string_append_printf (others, others->len > 0 ? ", %s" : "%s", _ ((*set)->name));
  if (others->len == 0)
    return moot_refuse (error,
                        _ ("%s. No other game fits either: split the army, or type in a result"),
                        misfit->message);
  return moot_refuse (error, _ ("%s. Choose another game for this battle: %s"), misfit->message,
                      others->str);
}

static gboolean
deploy (MootPlay *play, MootSettled settled, GError **error)
{
  if (!check_fit (play, error))
    return FALSE;

  const MootRules *rules = take_up_rules (play, clash_of (play)->rules, error);

  if (rules == NULL)
    return FALSE;
  moot_clash_begin (&play->act, play->act.subject, settled);
  moot_clash_announce (&play->act, "battle-began", play->act.subject);

  g_autoptr (MootBriefing) briefing = moot_clash_briefing (play->act.campaign, clash_of (play));
  g_autoptr (MootBattle) empty = moot_battle_new_empty (rules);
  g_autoptr (MootEvents) events = moot_events_new ();
  g_autoptr (MootCommand) command = moot_command_new ("deploy", NULL);
  MootChance chance = lend_chance (play);

  play->battle = moot_battle_new (rules, briefing, &chance, events, error);
  return_chance (play, &chance);
  if (play->battle != NULL)
    record_move (play, empty, command, g_steal_pointer (&events));
  return play->battle != NULL;
}

static gboolean
resume (MootPlay *play, GError **error)
{
  const MootBattle *battle = moot_game_battle (play->game, play->act.subject, error);

  play->battle = battle != NULL ? moot_battle_copy (battle) : NULL;
  return battle != NULL;
}

static gboolean
give_order (MootPlay *play, const MootOrder *order, GError **error)
{
  g_autoptr (MootBattle) before = moot_battle_copy (play->battle);
  g_autoptr (MootEvents) events = moot_events_new ();
  g_autoptr (MootCommand) command = moot_order_to_command (before->rules->set->orders, order);
  MootChance chance = lend_chance (play);
  const gboolean played = moot_battle_play (play->battle, order, &chance, events, error);

  return_chance (play, &chance);
  if (played)
    record_move (play, before, command, g_steal_pointer (&events));
  return played;
}

static gboolean
set_seats (MootAct *act, const MootCommand *command, GError **error)
{
  MootClash *clash = moot_edit (MootClash, act->campaign, act->subject);

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      const char *who = moot_command_get (command, moot_role_names[role]);
      const gboolean human = g_strcmp0 (who, "human") == 0;

      if (who != NULL && !human
          && moot_names_parse (moot_ai_names, who, _ ("computer player"), error) < 0)
        return FALSE;
      if (who != NULL)
        moot_set_text (&clash->computer[role], human ? NULL : who);
    }
  return TRUE;
}

static gboolean
fight (MootAct *act, const MootCommand *command, GError **error)
{
  return moot_clash_pick (act, command, MOOT_CLASH_IS (PENDING), error) != NULL
         && set_seats (act, command, error)
         && deploy ((MootPlay *) act, MOOT_SETTLED_ON_CANVAS, error);
}

static gboolean
seat (MootAct *act, const MootCommand *command, GError **error)
{
  return moot_clash_pick (act, command, MOOT_CLASH_IS (PENDING) | MOOT_CLASH_IS (FIGHTING), error)
             != NULL
         && set_seats (act, command, error);
}

static gboolean
order (MootAct *act, const MootCommand *command, GError **error)
{
  MootPlay *play = (MootPlay *) act;
  MootOrder given = { 0 };

  if (moot_clash_pick (act, command, MOOT_CLASH_IS (FIGHTING), error) == NULL
      || !resume (play, error)
      || !moot_order_from_command (play->battle->rules->set->orders, command, &given, error)
      || !give_order (play, &given, error))
    return FALSE;
  for (guint i = 0; i < play->step->battle_events->len; i++)
    {
      char *line =
          play->battle->rules->set->describe (play->battle, play->step->battle_events->pdata[i]);

      if (line != NULL)
        g_ptr_array_add (play->step->lines, line);
    }
  return TRUE;
}

/* Returns: (transfer full) (nullable) */
static MootResolution *
begin_resolution (MootPlay *play, const MootCommand *command, GError **error)
{
  const MootClash *clash = moot_clash_pick (
      &play->act, command, MOOT_CLASH_IS (PENDING) | MOOT_CLASH_IS (FIGHTING), error);
  const gboolean fresh = clash != NULL && clash->state == MOOT_CLASH_PENDING;

  if (clash == NULL
      || !(fresh ? deploy (play, MOOT_SETTLED_BY_COMPUTER, error) : resume (play, error)))
    return NULL;

  MootResolutionTerms terms = {
    .ai = moot_command_get_enum (command, "player", moot_ai_names, MOOT_AI_CAPTAIN),
    .dice = moot_clash_seed (play->act.campaign, clash_of (play)),
    .moves = clash_of (play)->moves,
  };

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    terms.deploys[role] =
        fresh || moot_game_awaits_deployment (play->game, play->act.subject, role);
  return moot_resolution_new (play->battle, &terms);
}

static gboolean
quick_resolve (MootAct *act, const MootCommand *command, GError **error)
{
  MootPlay *play = (MootPlay *) act;

  /* Nobody wants to throw a whole battle's dice for the computer. */
  act->chance->dice = NULL;

  g_autoptr (MootResolution) resolution = begin_resolution (play, command, error);

  if (resolution == NULL)
    return FALSE;
  if (play->prepared != NULL)
    {
      *play->prepared = g_steal_pointer (&resolution);
      return TRUE;
    }

  const GArray *orders = moot_resolution_orders (resolution, play->game);

  for (guint i = 0; i < orders->len; i++)
    if (!give_order (play, &g_array_index (orders, MootOrder, i), error))
      return FALSE;
  return moot_battle_prompt (play->battle).over
         || moot_refuse (error, _ ("The computer could not bring this battle to an end"));
}

static gboolean
edit_battle (MootAct *act, const MootCommand *command, GError **error)
{
  MootPlay *play = (MootPlay *) act;
  g_auto (GStrv) fields = moot_command_get_list (command, "field");
  g_auto (GStrv) values = moot_command_get_list (command, "value");

  if (g_strv_length (fields) != g_strv_length (values))
    return moot_bad_input (error, _ ("Give one value for each field"));
  if (moot_clash_pick (act, command, MOOT_CLASH_IS (FIGHTING) | MOOT_CLASH_IS (SETTLED), error)
          == NULL
      || !resume (play, error))
    return FALSE;

  g_autoptr (MootBattle) before = moot_battle_copy (play->battle);

  for (int i = 0; fields[i] != NULL; i++)
    if (!moot_battle_set_field (play->battle, fields[i], values[i], error))
      return FALSE;
  moot_clash_announce (act, "battle-edited", act->subject);
  record_move (play, before, command, moot_events_new ());
  act->ruling = TRUE;
  return TRUE;
}

/* clang-format off */
#define BATTLE_PARAM MOOT_REF ("battle", NULL, MOOT_OPTIONAL, CLASH)
#define WORD(name) MOOT_PARAM (TEXT, name, NULL, MOOT_OPTIONAL)

const MootVerb moot_battle_verbs[] = {
  { "fight", N_ ("Deploy a battle on the canvas"), 0, fight,
    MOOT_PARAMS (BATTLE_PARAM, WORD ("attacker"), WORD ("defender")) },
  { "seat", N_ ("Give an army to the computer, or take it back"), 0, seat,
    MOOT_PARAMS (BATTLE_PARAM, WORD ("attacker"), WORD ("defender")) },
  { "order", N_ ("Give one order in a battle"), 0, order,
    MOOT_PARAMS (BATTLE_PARAM, MOOT_PARAM (TEXT, "kind", NULL, MOOT_NEEDED), WORD ("pieces"),
                 WORD ("target"), WORD ("x"), WORD ("y"), WORD ("angle"), WORD ("option"),
                 MOOT_PARAM (FLAG, "computer", NULL, MOOT_OPTIONAL)) },
  { "quick-resolve", N_ ("Let the computer play a battle out"), 0, quick_resolve,
    MOOT_PARAMS (BATTLE_PARAM, MOOT_ENUM ("player", NULL, MOOT_OPTIONAL, moot_ai_names)) },
  { "edit-battle", N_ ("Set fields of a battle"), 0, edit_battle,
    MOOT_PARAMS (BATTLE_PARAM, MOOT_PARAM (TEXT, "field", NULL, MOOT_NEEDED),
                 MOOT_PARAM (TEXT, "value", NULL, MOOT_NEEDED)) },
  { "house-rule", N_ ("Add, change, move or remove a row of Ritter’s table"), 0, moot_house_rule_run,
    MOOT_PARAMS (MOOT_INT ("row", NULL, MOOT_OPTIONAL, 1, 999), MOOT_INT ("to", NULL, MOOT_OPTIONAL, 1, 999),
                 WORD ("text"), WORD ("result"), WORD ("attacker"), WORD ("attacker-class"), WORD ("defender"),
                 WORD ("defender-class"), WORD ("when"), WORD ("overlaps"), WORD ("supporting"),
                 MOOT_PARAM (FLAG, "off", NULL, MOOT_OPTIONAL), MOOT_PARAM (FLAG, "remove", NULL, MOOT_OPTIONAL),
                 MOOT_PARAM (FLAG, "usual", NULL, MOOT_OPTIONAL)) },
  { NULL },
};
/* clang-format on */
