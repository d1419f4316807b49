/* Where forces are, where they are going, and who can see them. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "campaign/queries.h"
#include "campaign/steps.h"

gboolean
moot_area_has_enemy (const MootCampaign *campaign, const char *area, const char *side)
{
  MOOT_FOR_EACH (MootForce, force, campaign)
    if (!force->gone && !force->hidden && g_str_equal (force->area, area)
        && !g_str_equal (force->side, side))
      return TRUE;
  return FALSE;
}

void
moot_force_halt (MootAct *act, const char *force)
{
  MootForce *halted = moot_edit (MootForce, act->campaign, force);

  moot_set_text (&halted->destination, NULL);
  halted->forced_march = FALSE;
}

void
moot_force_place (MootAct *act, const char *force, const char *area)
{
  MootForce *moved = moot_edit (MootForce, act->campaign, force);

  if (g_str_equal (moved->area, area))
    return;
  moot_set_text (&moved->came_from, moved->area);
  moot_set_text (&moved->area, area);
  if (g_strcmp0 (moved->destination, moved->area) == 0)
    moot_force_halt (act, force);
  MOOT_FOR_EACH (MootForce, other, act->campaign)
    if (!moved->hidden && g_str_equal (other->area, moved->area)
        && !g_str_equal (other->side, moved->side))
      moot_set_text (&moot_edit (MootForce, act->campaign, other->row.id)->came_from, NULL);
}

void
moot_force_unhide (MootAct *act, const char *force)
{
  if (!moot_find (MootForce, act->campaign, force)->hidden)
    return;

  MootForce *seen = moot_edit (MootForce, act->campaign, force);
  MootEvent *event = moot_act_announce (act, "unhide", NULL);

  seen->hidden = FALSE;
  moot_act_name (act, event, "force", MOOT_TABLE_FORCE, force);
  moot_act_name (act, event, "area", MOOT_TABLE_AREA, seen->area);
}

static void
announce_march (MootAct *act, const char *kind, const char *id, const char *destination)
{
  const MootForce *force = moot_find (MootForce, act->campaign, id);
  MootEvent *event = moot_act_announce (act, kind, NULL);

  moot_act_name (act, event, "force", MOOT_TABLE_FORCE, id);
  moot_act_name (act, event, "area", MOOT_TABLE_AREA, force->area);
  moot_act_name (act, event, "destination", MOOT_TABLE_AREA, destination);
  if (g_str_equal (force->area, destination))
    moot_command_set_flag (event, "arrived", TRUE);
}

/* A forced march goes no farther than the first enemy. Hidden forces slip past, and stop nobody. */
static void
advance (MootAct *act, const MootForce *force)
{
  g_autofree char *destination = g_strdup (force->destination);
  g_autoptr (GPtrArray) path = moot_area_path (act->campaign, force->area, destination);
  const guint pace = force->forced_march ? 2 : 1;
  guint steps = 0;

  if (path == NULL || path->len == 0)
    {
      moot_force_halt (act, force->row.id);
      announce_march (act, path == NULL ? "march-blocked" : "marched", force->row.id, destination);
      return;
    }
  while (steps < MIN (pace, path->len))
    {
      const char *area = ((const MootRow *) path->pdata[steps++])->id;

      moot_force_place (act, force->row.id, area);
      if (!force->hidden && moot_area_has_enemy (act->campaign, area, force->side))
        break;
    }
  announce_march (act, "marched", force->row.id, destination);
  if (steps > 1)
    {
      g_autoptr (MootCommand) terms =
          moot_command_new ("terms", "duration", "1", "cause", _ ("Forced march"), NULL);

      moot_force_change_rating (act, force->row.id, MOOT_RATING_MOVEMENT, -1, terms);
    }
}

/* A force that an enemy has just marched up to is held there, or the two would swap places. */
static gboolean
is_caught (const MootAct *act, const MootCampaign *before, const MootForce *force)
{
  MOOT_FOR_EACH (MootForce, other, act->campaign)
    if (!force->hidden && !other->hidden && g_str_equal (other->area, force->area)
        && !g_str_equal (other->side, force->side)
        && !g_str_equal (moot_find (MootForce, before, other->row.id)->area, other->area))
      return TRUE;
  return FALSE;
}

void
moot_marches_advance (MootAct *act)
{
  g_autoptr (MootCampaign) before = moot_campaign_copy (act->campaign);

  MOOT_FOR_EACH (MootForce, force, before)
    if (!force->gone && force->destination != NULL && !is_caught (act, before, force)
        && moot_force_clash (act->campaign, force->row.id) == NULL)
      advance (act, force);
}

static gboolean
move (MootAct *act, const MootCommand *command, GError **error)
{
  const MootForce *force =
      moot_find (MootForce, act->campaign, moot_command_get (command, "force"));
  const MootArea *area = moot_find (MootArea, act->campaign, moot_command_get (command, "area"));
  g_autoptr (GPtrArray) path = moot_area_path (act->campaign, force->area, area->row.id);

  if (path == NULL || path->len > 1)
    moot_act_overrule (act, _ ("No open route joins %s to %s"),
                       moot_campaign_title (act->campaign, MOOT_TABLE_AREA, force->area),
                       area->name);
  if (moot_force_clash (act->campaign, force->row.id) != NULL)
    moot_act_overrule (act, _ ("“%s” has a battle waiting"), force->name);
  moot_force_place (act, force->row.id, area->row.id);
  moot_act_announce_command (act, command);
  return TRUE;
}

static gboolean
march (MootAct *act, const MootCommand *command, GError **error)
{
  MootForce *force = moot_edit (MootForce, act->campaign, moot_command_get (command, "force"));
  const MootArea *area = moot_find (MootArea, act->campaign, moot_command_get (command, "area"));
  g_autoptr (GPtrArray) path = moot_area_path (act->campaign, force->area, area->row.id);

  if (path == NULL)
    return moot_refuse (
        error, _ ("“%s” cannot march: no open route leads from %s to %s"), force->name,
        moot_campaign_title (act->campaign, MOOT_TABLE_AREA, force->area), area->name);
  if (path->len == 0)
    return moot_refuse (error, _ ("“%s” is already at %s"), force->name, area->name);
  moot_set_text (&force->destination, area->row.id);
  force->forced_march = moot_command_get_flag (command, "forced", FALSE);
  moot_act_announce_command (act, command);
  return TRUE;
}

static gboolean
halt (MootAct *act, const MootCommand *command, GError **error)
{
  moot_force_halt (act, moot_command_get (command, "force"));
  moot_act_announce_command (act, command);
  return TRUE;
}

static gboolean
hide (MootAct *act, const MootCommand *command, GError **error)
{
  moot_act_announce_command (act, command);
  moot_edit (MootForce, act->campaign, moot_command_get (command, "force"))->hidden = TRUE;
  return TRUE;
}

static gboolean
unhide (MootAct *act, const MootCommand *command, GError **error)
{
  moot_force_unhide (act, moot_command_get (command, "force"));
  return TRUE;
}

/* clang-format off */
#define FORCE_PARAM MOOT_REF ("force", N_ ("Force"), MOOT_NEEDED, FORCE)

const MootVerb moot_march_verbs[] = {
  { "move", N_ ("Move a force now"), MOOT_VERB_EFFECT, move,
    MOOT_PARAMS (FORCE_PARAM, MOOT_REF ("area", N_ ("To"), MOOT_NEEDED, AREA)) },
  { "march", N_ ("Start a march"), MOOT_VERB_EFFECT, march,
    MOOT_PARAMS (FORCE_PARAM, MOOT_REF ("area", N_ ("To"), MOOT_NEEDED, AREA),
                 MOOT_PARAM (FLAG, "forced", N_ ("Forced march"), MOOT_OPTIONAL)) },
  { "halt", N_ ("Halt a march"), MOOT_VERB_EFFECT, halt, MOOT_PARAMS (FORCE_PARAM) },
  { "hide", N_ ("Hide a force"), MOOT_VERB_EFFECT, hide, MOOT_PARAMS (FORCE_PARAM) },
  { "unhide", N_ ("Bring a force into sight"), MOOT_VERB_EFFECT, unhide, MOOT_PARAMS (FORCE_PARAM) },
  { NULL },
};
/* clang-format on */
