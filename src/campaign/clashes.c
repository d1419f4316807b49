/* Setting battles up. results.c brings them back into the campaign. */
#include "campaign/clashes.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "campaign/integrity.h"
#include "campaign/queries.h"
#include "campaign/seats.h"
#include "campaign/steps.h"

const MootClash *
moot_clash_pick (MootAct *act, const MootCommand *command, guint states, GError **error)
{
  static const char *const hindrances[] = {
    [MOOT_CLASH_PENDING] = N_ ("it has not begun"),
    [MOOT_CLASH_FIGHTING] = N_ ("it is still being fought"),
    [MOOT_CLASH_SETTLED] = N_ ("it is over, and its result waits to be accepted"),
    [MOOT_CLASH_ACCEPTED] = N_ ("its result has already been accepted"),
  };
  const char *named = moot_command_get (command, "battle");
  const MootClash *fitting = NULL;
  const MootClash *nearest = NULL;

  MOOT_FOR_EACH (MootClash, clash, act->campaign)
    if (named == NULL || g_str_equal (named, clash->row.id))
      *((states & (1U << clash->state)) != 0 ? &fitting : &nearest) = clash;
  if (fitting != NULL)
    moot_set_text (&act->subject, fitting->row.id);
  else if (nearest == NULL)
    g_set_error (error, MOOT_ERROR, MOOT_ERROR_REFUSED, _ ("No battle has been set up"));
  else
    {
      g_autofree char *title = moot_clash_title (act->campaign, nearest);

      g_set_error (error, MOOT_ERROR, MOOT_ERROR_REFUSED, "%s: %s", title,
                   _ (hindrances[nearest->state]));
    }
  return fitting;
}

void
moot_clash_announce (MootAct *act, const char *kind, const char *battle)
{
  const MootClash *clash = moot_find (MootClash, act->campaign, battle);
  const MootClashForce *winner =
      moot_clash_commander (act->campaign, battle, moot_clash_winner (clash));
  MootEvent *event = moot_act_announce (act, kind, "winner", winner ? winner->name : NULL, NULL);

  moot_act_name (act, event, "battle", MOOT_TABLE_CLASH, battle);
}

static void
muster_force (MootCampaign *campaign, const MootClashForce *part)
{
  const MootForce *force = moot_find (MootForce, campaign, part->force);
  MootClashForce *today = moot_edit (MootClashForce, campaign, part->row.id);

  moot_set_text (&today->name, force->name);
  moot_set_text (&today->side, force->side);
  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    today->ratings[rating] = moot_force_rating (campaign, force, rating);
}

/* Rewrites a pending battle's rows in place, so that an unchanged army records no change. */
static gboolean
muster_army (MootCampaign *campaign, const char *battle, MootRole role)
{
  g_autoptr (GPtrArray) forces = moot_clash_forces (campaign, battle, role);
  g_autoptr (GPtrArray) rows = moot_clash_stands (campaign, battle, role);
  g_autofree char *stem = g_strdup_printf ("%s-%s", battle, moot_role_names[role]);
  guint count = 0;

  for (guint f = 0; f < forces->len; f++)
    {
      const MootClashForce *part = forces->pdata[f];
      g_autoptr (GPtrArray) stands = moot_force_stands (campaign, part->force);
      const gboolean commands = count == 0;

      if (stands->len == 0)
        moot_campaign_drop (campaign, MOOT_TABLE_CLASH_FORCE, part->row.id);
      else
        muster_force (campaign, part);
      for (guint s = 0; s < stands->len; s++, count++)
        {
          const MootStand *stand = stands->pdata[s];
          MootClashStand *row =
              count < rows->len
                  ? moot_edit (MootClashStand, campaign, ((const MootRow *) rows->pdata[count])->id)
                  : moot_add_numbered (MootClashStand, campaign, stem);

          moot_set_text (&row->battle, battle);
          moot_set_text (&row->force, part->force);
          moot_set_text (&row->stand, stand->row.id);
          moot_set_text (&row->type, stand->type);
          row->general = stand->general && commands;
          row->role = role;
        }
    }
  for (guint i = count; i < rows->len; i++)
    moot_campaign_drop (campaign, MOOT_TABLE_CLASH_STAND, ((const MootRow *) rows->pdata[i])->id);
  return count > 0;
}

static void
drop_clash (MootAct *act, const char *battle)
{
  moot_clash_announce (act, "battle-called-off", battle);
  moot_campaign_remove (act->campaign, MOOT_TABLE_CLASH, battle, NULL);
}

void
moot_clashes_refresh (MootAct *act)
{
  MOOT_FOR_EACH (MootClash, clash, act->campaign)
    if (clash->state == MOOT_CLASH_PENDING
        && !(muster_army (act->campaign, clash->row.id, MOOT_ATTACKER)
             && muster_army (act->campaign, clash->row.id, MOOT_DEFENDER)))
      drop_clash (act, clash->row.id);
}

/* Whether something that lies on @force or @side, or on neither, bears on the army of @role. */
static gboolean
bears_on (const MootCampaign *campaign, const char *battle, MootRole role, const char *force,
          const char *side)
{
  MOOT_FOR_EACH (MootClashForce, part, campaign)
    if (g_str_equal (part->battle, battle) && (role == MOOT_NOBODY || part->role == role)
        && (force == NULL || g_str_equal (force, part->force))
        && (side == NULL || g_str_equal (side, part->side)))
      return TRUE;
  return FALSE;
}

static gboolean
awaits_battle (const MootTerm *term)
{
  return !term->ended && term->duration == MOOT_DURATION_NEXT_BATTLE && term->battle == NULL;
}

static gboolean
lies_on_field (const MootCampaign *campaign, const MootStatus *status, const MootClash *clash)
{
  const MootTown *town = moot_find (MootTown, campaign, status->town);
  const char *area = town != NULL ? town->area : status->area;

  return area == NULL || g_str_equal (area, clash->area);
}

void
moot_clash_begin (MootAct *act, const char *battle, MootSettled settled)
{
  MootCampaign *campaign = act->campaign;
  MootClash *clash = moot_edit (MootClash, campaign, battle);

  clash->state = MOOT_CLASH_FIGHTING;
  clash->settled = settled;
  clash->turn = moot_campaign_info (campaign)->turn;
  MOOT_FOR_EACH (MootRatingChange, change, campaign)
    if (awaits_battle (&change->term)
        && bears_on (campaign, battle, MOOT_NOBODY, change->force, NULL))
      moot_edit (MootRatingChange, campaign, change->row.id)->term.battle = g_strdup (battle);
  MOOT_FOR_EACH (MootStatus, status, campaign)
    if (awaits_battle (&status->term) && lies_on_field (campaign, status, clash)
        && bears_on (campaign, battle, MOOT_NOBODY, status->force, status->side))
      moot_edit (MootStatus, campaign, status->row.id)->term.battle = g_strdup (battle);
}

guint64
moot_clash_seed (const MootCampaign *campaign, const MootClash *clash)
{
  return moot_seed_mix (~(guint64) moot_campaign_info (campaign)->seed, clash->row.position);
}

static void
brief_army (const MootCampaign *campaign, const MootClash *clash, MootRole role, MootArmy *army)
{
  const MootClashForce *commander = moot_clash_commander (campaign, clash->row.id, role);
  const MootTown *town = moot_area_town (campaign, clash->area);
  g_autoptr (GPtrArray) stands = moot_clash_stands (campaign, clash->row.id, role);

  if (commander == NULL)
    return;
  for (guint i = 0; i < stands->len; i++)
    {
      const MootClashStand *stand = stands->pdata[i];

      moot_army_add (army, stand->type, stand->general);
    }
  memcpy (army->ratings, commander->ratings, sizeof army->ratings);
  army->ambushed = role == MOOT_DEFENDER && clash->kind == MOOT_CLASH_AMBUSH;
  army->works = role == MOOT_DEFENDER && clash->kind == MOOT_CLASH_BATTLE && town != NULL
                && town->fortification > town->breaches
                && g_strcmp0 (town->owner, commander->side) == 0;
  MOOT_FOR_EACH (MootStatus, status, campaign)
    if (!status->term.ended && bears_on (campaign, clash->row.id, role, status->force, status->side)
        && (status->term.battle == NULL || g_str_equal (status->term.battle, clash->row.id)))
      {
        army->works |= status->ground == MOOT_GROUND_WORKS;
        army->rough |= status->ground == MOOT_GROUND_ROUGH;
      }
}

MootBriefing *
moot_clash_briefing (const MootCampaign *campaign, const MootClash *clash)
{
  MootBriefing *briefing = moot_briefing_new ();

  briefing->land = moot_find (MootArea, campaign, clash->area)->terrain;
  /* A quick battle is its author's own, so it gets the plain field that he played on. */
  if (!moot_campaign_info (campaign)->quick_battle)
    briefing->layout = moot_seed_mix (~moot_clash_seed (campaign, clash), 0) | 1;
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    brief_army (campaign, clash, role, &briefing->armies[role]);
  return briefing;
}

/* The battle is set up on a draft, so that it is briefed by the very code that briefs a real one.
 */
MootBriefing *
moot_clash_suppose (const MootCampaign *campaign, const char *attacker, const char *defender,
                    const char *area)
{
  const char *const forces[MOOT_N_ROLES] = { attacker, defender };
  g_autoptr (MootCampaign) draft = moot_campaign_copy (campaign);
  MootClash *clash = moot_add_numbered (MootClash, draft, "supposed");

  clash->area = g_strdup (area != NULL ? area : moot_find (MootForce, draft, defender)->area);
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      MootClashForce *part = moot_add_numbered (MootClashForce, draft, "supposed");

      part->battle = g_strdup (clash->row.id);
      part->force = g_strdup (forces[role]);
      part->role = role;
      muster_army (draft, clash->row.id, role);
    }
  return moot_clash_briefing (draft, clash);
}

static gboolean
enlist (MootAct *act, const MootClash *clash, MootRole role, const char *id, GError **error)
{
  const MootForce *force = moot_find (MootForce, act->campaign, id);
  g_autoptr (GPtrArray) stands = moot_force_stands (act->campaign, id);
  g_autoptr (GPtrArray) path = moot_area_path (act->campaign, force->area, clash->area);
  g_autofree char *row_id = g_strdup_printf ("%s-%s", clash->row.id, id);
  const gboolean busy = moot_force_clash (act->campaign, id) != NULL;
  MootClashForce *part = moot_add (MootClashForce, act->campaign, row_id);

  if (part == NULL)
    return moot_refuse (error, _ ("“%s” cannot fight itself"), force->name);
  if (stands->len == 0)
    return moot_refuse (error, _ ("“%s” has no stands to fight with"), force->name);
  if (busy)
    moot_act_overrule (act, _ ("“%s” already has a battle waiting"), force->name);
  if (path == NULL || path->len > 0)
    moot_act_overrule (act, _ ("“%s” was not at %s, and is brought there"), force->name,
                       moot_campaign_title (act->campaign, MOOT_TABLE_AREA, clash->area));
  part->battle = g_strdup (clash->row.id);
  part->force = g_strdup (id);
  part->role = role;
  muster_force (act->campaign, part);
  moot_force_place (act, id, clash->area);
  moot_force_unhide (act, id);
  return TRUE;
}

static gboolean
set_up_battle (MootAct *act, const MootCommand *command, GError **error)
{
  g_auto (GStrv) attackers = moot_command_get_list (command, "attacker");
  g_auto (GStrv) defenders = moot_command_get_list (command, "defender");
  const GStrv armies[MOOT_N_ROLES] = { attackers, defenders };
  const MootForce *defender = moot_find (MootForce, act->campaign, defenders[0]);
  const MootInfo *info = moot_campaign_info (act->campaign);
  const char *rules = moot_command_get (command, "rules");
  MootClash *clash = moot_add_numbered (MootClash, act->campaign, "battle");

  clash->turn = info->turn;
  clash->area = g_strdup (defender->area);
  clash->rules = g_strdup (rules != NULL ? rules : info->rules);
  clash->kind = moot_command_get_enum (command, "kind", moot_clash_kind_names, MOOT_CLASH_BATTLE);
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    for (int i = 0; armies[role][i] != NULL; i++)
      if (!enlist (act, clash, role, armies[role][i], error))
        return FALSE;
  if (g_str_equal (moot_find (MootForce, act->campaign, attackers[0])->side, defender->side))
    moot_act_overrule (act, _ ("Those forces are on the same side"));
  moot_clash_seat_generals (act->campaign, clash->row.id);
  if (act->subject == NULL)
    act->subject = g_strdup (clash->row.id);
  moot_command_set (moot_act_announce_command (act, command), "battle-id", clash->row.id);
  return TRUE;
}

static gboolean
call_off (MootAct *act, const MootCommand *command, GError **error)
{
  if (moot_clash_pick (act, command, ~MOOT_CLASH_IS (ACCEPTED), error) == NULL)
    return FALSE;
  drop_clash (act, act->subject);
  return TRUE;
}

/* clang-format off */
const MootVerb moot_clash_verbs[] = {
  { "battle", N_ ("Start a battle"), MOOT_VERB_EFFECT, set_up_battle,
    MOOT_PARAMS (MOOT_REFS ("attacker", N_ ("Attacker"), MOOT_NEEDED, FORCE),
                 MOOT_REFS ("defender", N_ ("Defender"), MOOT_NEEDED, FORCE),
                 MOOT_ENUM ("kind", N_ ("Kind"), MOOT_OPTIONAL, moot_clash_kind_names),
                 MOOT_PARAM (RULE_SET, "rules", NULL, MOOT_OPTIONAL)) },
  { "call-off", N_ ("Call off a battle"), 0, call_off,
    MOOT_PARAMS (MOOT_REF ("battle", NULL, MOOT_OPTIONAL, CLASH)) },
  { NULL },
};
/* clang-format on */
