/* A battle's result: recording it, editing it, and the one step that writes it into the campaign.
 */
#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "campaign/clashes.h"
#include "campaign/queries.h"
#include "campaign/steps.h"

static void
mark_settled (MootAct *act, const char *battle)
{
  moot_edit (MootClash, act->campaign, battle)->state = MOOT_CLASH_SETTLED;
  moot_clash_announce (act, "battle-settled", battle);
}

void
moot_clash_settle (MootAct *act, const char *battle, const MootOutcome *outcome)
{
  MootClash *clash = moot_edit (MootClash, act->campaign, battle);

  clash->victor = outcome->winner == MOOT_NOBODY     ? MOOT_VICTOR_NOBODY
                  : outcome->winner == MOOT_ATTACKER ? MOOT_VICTOR_ATTACKER
                                                     : MOOT_VICTOR_DEFENDER;
  clash->ending = outcome->ending;
  clash->turns = outcome->turns;
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      g_autoptr (GPtrArray) stands = moot_clash_stands (act->campaign, battle, role);

      for (guint i = 0; i < MIN (stands->len, outcome->stands[role]->len); i++)
        {
          const MootStandOutcome *result =
              &g_array_index (outcome->stands[role], MootStandOutcome, i);
          MootClashStand *stand =
              moot_edit (MootClashStand, act->campaign, ((const MootRow *) stands->pdata[i])->id);

          stand->fate = result->fate;
          stand->kills = result->kills;
        }
    }
  mark_settled (act, battle);
}

/* Gives @fate to exactly the stands that the command lists under its name. */
static gboolean
set_listed_fates (MootAct *act, const MootCommand *command, MootFate fate, GError **error)
{
  const char *key = moot_fate_names[fate];
  g_auto (GStrv) listed = moot_command_get_list (command, key);
  g_autoptr (GPtrArray) present = g_ptr_array_new_null_terminated (16, NULL, TRUE);

  if (moot_command_get (command, key) == NULL)
    return TRUE;
  MOOT_FOR_EACH (MootClashStand, stand, act->campaign)
    if (g_str_equal (stand->battle, act->subject))
      {
        const gboolean is_listed = g_strv_contains ((const char *const *) listed, stand->stand);

        g_ptr_array_add (present, stand->stand);
        if (is_listed || stand->fate == fate)
          moot_edit (MootClashStand, act->campaign, stand->row.id)->fate =
              is_listed ? fate : MOOT_FATE_STOOD;
      }
  for (int i = 0; listed[i] != NULL; i++)
    if (moot_names_parse ((const char *const *) present->pdata, listed[i],
                          _ ("stand in this battle"), error)
        < 0)
      return FALSE;
  return TRUE;
}

/* With only a count to go on, the last stands fall first and the general last of all. */
static gboolean
set_counted_losses (MootAct *act, const MootCommand *command, MootRole role, GError **error)
{
  g_autofree char *key = g_strconcat (moot_role_names[role], "-losses", NULL);
  g_autoptr (GPtrArray) stands = moot_clash_stands (act->campaign, act->subject, role);
  int left = moot_command_get_int (command, key, -1);

  if (left < 0)
    return TRUE;
  if (left > (int) stands->len)
    return moot_refuse (error,
                        ngettext ("That army cannot lose %d stand: it has %u",
                                  "That army cannot lose %d stands: it has %u", left),
                        left, stands->len);
  for (int generals = 0; generals <= 1; generals++)
    for (guint i = stands->len; i-- > 0;)
      {
        const MootClashStand *stand = stands->pdata[i];

        if (stand->general == generals)
          moot_edit (MootClashStand, act->campaign, stand->row.id)->fate =
              left-- > 0 ? MOOT_FATE_DESTROYED : MOOT_FATE_STOOD;
      }
  return TRUE;
}

static gboolean
result (MootAct *act, const MootCommand *command, GError **error)
{
  const MootClash *picked = moot_clash_pick (act, command, ~MOOT_CLASH_IS (ACCEPTED), error);
  const MootVictor victor = moot_command_get_enum (command, "winner", moot_victor_names, 0);

  if (picked == NULL)
    return FALSE;
  if (picked->state == MOOT_CLASH_PENDING)
    moot_clash_begin (act, act->subject, MOOT_SETTLED_ON_TABLE);

  MootClash *clash = moot_edit (MootClash, act->campaign, act->subject);

  if (clash->victor != victor)
    clash->ending = MOOT_ENDING_NONE;
  clash->victor = victor;
  mark_settled (act, act->subject);
  return set_counted_losses (act, command, MOOT_ATTACKER, error)
         && set_counted_losses (act, command, MOOT_DEFENDER, error)
         && set_listed_fates (act, command, MOOT_FATE_FLED, error)
         && set_listed_fates (act, command, MOOT_FATE_DESTROYED, error);
}

/* A stand that has since gone to another force is lost from that one. */
static void
take_losses (MootAct *act, const MootClashForce *part)
{
  g_autoptr (GString) types = g_string_new (NULL);
  g_autoptr (GPtrArray) losers = g_ptr_array_new ();

  MOOT_FOR_EACH (MootClashStand, fallen, act->campaign)
    {
      const MootStand *stand = moot_find (MootStand, act->campaign, fallen->stand);

      if (stand == NULL || fallen->fate != MOOT_FATE_DESTROYED
          || !g_str_equal (fallen->battle, part->battle)
          || !g_str_equal (fallen->force, part->force))
        continue;
      g_string_append_printf (types, types->len > 0 ? ",%s" : "%s", stand->type);
      g_ptr_array_add (losers, stand->force);
      moot_campaign_drop (act->campaign, MOOT_TABLE_STAND, stand->row.id);
    }

  g_autoptr (GPtrArray) left = moot_force_stands (act->campaign, part->force);
  MootEvent *event = moot_act_announce (act, "losses", "stand-types", types->str, NULL);

  moot_command_set_int (event, "left", (int) left->len);
  moot_act_name (act, event, "force", MOOT_TABLE_FORCE, part->force);
  for (guint i = 0; i < losers->len; i++)
    moot_force_retire_if_empty (act, losers->pdata[i]);
}

/* Back the way it came is best, then a town of its own; worst is toward the enemy's rear. */
static int
retreat_merit (const MootCampaign *campaign, const MootForce *force, const char *area)
{
  const MootTown *town = moot_area_town (campaign, area);
  int merit = g_strcmp0 (force->came_from, area) == 0 ? 4 : 0;

  if (town != NULL && town->owner != NULL)
    merit += g_str_equal (town->owner, force->side) ? 2 : -1;
  MOOT_FOR_EACH (MootForce, other, campaign)
    if (!other->hidden && !g_str_equal (other->side, force->side)
        && g_str_equal (other->area, force->area) && g_strcmp0 (other->came_from, area) == 0)
      return merit - 3;
  return merit;
}

static const char *
choose_retreat (const MootCampaign *campaign, const MootForce *force)
{
  g_autoptr (GPtrArray) neighbours = moot_area_neighbours (campaign, force->area);
  const char *best = NULL;

  for (guint i = 0; i < neighbours->len; i++)
    {
      const MootArea *area = neighbours->pdata[i];

      if (area->terrain != MOOT_LAND_SEA
          && !moot_area_has_enemy (campaign, area->row.id, force->side)
          && (best == NULL
              || retreat_merit (campaign, force, area->row.id)
                     > retreat_merit (campaign, force, best)))
        best = area->row.id;
    }
  return best;
}

static void
retreat (MootAct *act, const MootClash *clash, const char *id, const char *chosen)
{
  const MootForce *force = moot_find (MootForce, act->campaign, id);
  const char *area = chosen != NULL ? chosen : choose_retreat (act->campaign, force);

  if (force->gone || !g_str_equal (force->area, clash->area))
    return;
  moot_force_halt (act, id);
  if (area == NULL)
    moot_act_warn (act, _ ("“%s” has nowhere to retreat to, and stays until the GM decides"),
                   force->name);
  if (area == NULL || g_str_equal (area, clash->area))
    return;

  g_autoptr (GPtrArray) path = moot_area_path (act->campaign, clash->area, area);

  if (path == NULL || path->len > 1 || moot_area_has_enemy (act->campaign, area, force->side))
    moot_act_overrule (act, _ ("%s is not a neighbouring area that is free of the enemy"),
                       moot_campaign_title (act->campaign, MOOT_TABLE_AREA, area));
  moot_force_place (act, id, area);

  MootEvent *event = moot_act_announce (act, "retreated", NULL);

  moot_act_name (act, event, "force", MOOT_TABLE_FORCE, id);
  moot_act_name (act, event, "area", MOOT_TABLE_AREA, area);
}

static void
claim_towns (MootAct *act, const MootClash *clash, const char *side)
{
  MOOT_FOR_EACH (MootTown, town, act->campaign)
    {
      if (!g_str_equal (town->area, clash->area))
        continue;
      if (g_strcmp0 (town->owner, side) != 0 && town->fortification == 0)
        moot_town_take (act, town->row.id, side);
      else if (town->besieger != NULL && !g_str_equal (town->besieger, side))
        {
          MootTown *relieved = moot_edit (MootTown, act->campaign, town->row.id);

          moot_set_text (&relieved->besieger, NULL);
          relieved->breaches = 0;
          moot_act_name (act, moot_act_announce (act, "siege-lifted", NULL), "town",
                         MOOT_TABLE_TOWN, town->row.id);
        }
    }
}

static void
use_up (MootAct *act, MootTableId table, const char *battle)
{
  for (guint i = 0; i < moot_campaign_count (act->campaign, table); i++)
    {
      const MootRow *row = moot_campaign_at (act->campaign, table, i);
      const MootTerm *term = moot_row_term (table, row);

      if (!term->ended && g_strcmp0 (term->battle, battle) == 0)
        moot_lasting_end (act, table, row->id);
    }
}

static gboolean
accept_result (MootAct *act, const MootCommand *command, GError **error)
{
  const MootClash *clash = moot_clash_pick (act, command, MOOT_CLASH_IS (SETTLED), error);

  if (clash == NULL)
    return FALSE;

  const char *battle = act->subject;
  const MootRole winner = moot_clash_winner (clash);
  const MootRole leaver = winner == MOOT_NOBODY ? MOOT_ATTACKER : moot_role_enemy (winner);
  const MootClashForce *victor = moot_clash_commander (act->campaign, battle, winner);
  const gboolean stay =
      clash->kind == MOOT_CLASH_SKIRMISH || moot_campaign_info (act->campaign)->quick_battle;
  const char *chosen = moot_command_get (command, "retreat");

  moot_edit (MootClash, act->campaign, battle)->state = MOOT_CLASH_ACCEPTED;
  moot_clash_announce (act, "result-accepted", battle);
  MOOT_FOR_EACH (MootClashForce, part, act->campaign)
    if (g_str_equal (part->battle, battle))
      take_losses (act, part);
  MOOT_FOR_EACH (MootClashForce, part, act->campaign)
    if (g_str_equal (part->battle, battle) && part->role == leaver && (!stay || chosen != NULL))
      retreat (act, clash, part->force, chosen);
  if (victor != NULL)
    claim_towns (act, clash, victor->side);
  use_up (act, MOOT_TABLE_RATING_CHANGE, battle);
  use_up (act, MOOT_TABLE_STATUS, battle);
  return TRUE;
}

/* clang-format off */
const MootVerb moot_result_verbs[] = {
  { "result", N_ ("Type in or edit a battle’s result"), 0, result,
    MOOT_PARAMS (MOOT_REF ("battle", NULL, MOOT_OPTIONAL, CLASH),
                 MOOT_ENUM ("winner", NULL, MOOT_NEEDED, moot_victor_names),
                 MOOT_PARAM (TEXT, "destroyed", NULL, MOOT_OPTIONAL),
                 MOOT_PARAM (TEXT, "fled", NULL, MOOT_OPTIONAL),
                 MOOT_INT ("attacker-losses", NULL, MOOT_OPTIONAL, 0, 9999),
                 MOOT_INT ("defender-losses", NULL, MOOT_OPTIONAL, 0, 9999)) },
  { "accept-result", N_ ("Write a result into the campaign"), 0, accept_result,
    MOOT_PARAMS (MOOT_REF ("battle", NULL, MOOT_OPTIONAL, CLASH),
                 MOOT_REF ("retreat", NULL, MOOT_OPTIONAL, AREA)) },
  { NULL },
};
/* clang-format on */
