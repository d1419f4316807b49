/* Effects that make, join, end and hand over forces. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "campaign/queries.h"
#include "campaign/steps.h"

static MootForce *
add_force (MootAct *act, const MootCommand *command, const char *side, const char *area)
{
  const char *name = moot_command_get (command, "name");
  const char *id = moot_command_get (command, "id");
  MootForce *force = (MootForce *) moot_campaign_add_named (act->campaign, MOOT_TABLE_FORCE,
                                                            id != NULL ? id : name);

  force->name = g_strdup (name);
  force->side = g_strdup (side);
  force->area = g_strdup (area);
  force->player = g_strdup (moot_command_get (command, "player"));
  force->leader = g_strdup (moot_command_get (command, "leader"));
  if (act->subject == NULL)
    act->subject = g_strdup (force->row.id);
  return force;
}

static gboolean
raise_force (MootAct *act, const MootCommand *command, GError **error)
{
  MootForce *force = add_force (act, command, moot_command_get (command, "side"),
                                moot_command_get (command, "area"));

  force->hidden = moot_command_get_flag (command, "hidden", FALSE);
  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    force->base[rating] = moot_rating_usual (rating);
  moot_force_add_stands (act, force->row.id, moot_command_get (command, "type"),
                         moot_command_get_int (command, "count", 1), FALSE);
  moot_act_name (act, moot_act_announce_command (act, command), "force", MOOT_TABLE_FORCE,
                 force->row.id);
  return TRUE;
}

/* The detachment has shared its parent's drill and its hunger, so it keeps the same changes. */
static void
copy_rating_changes (MootCampaign *campaign, const char *from, const char *to)
{
  const MootTableId table = MOOT_TABLE_RATING_CHANGE;

  MOOT_FOR_EACH (MootRatingChange, change, campaign)
    if (!change->term.ended && g_str_equal (change->force, from))
      {
        g_autofree char *stem = g_strconcat (change->row.id, "-split", NULL);
        MootRatingChange *copy = moot_add_numbered (MootRatingChange, campaign, stem);

        for (const MootColumn *column = moot_table (table)->columns; column->name != NULL; column++)
          moot_row_copy_value (&copy->row, &change->row, column);
        moot_set_text (&copy->force, to);
        moot_set_text (&copy->term.battle, NULL);
      }
}

static gboolean
split (MootAct *act, const MootCommand *command, GError **error)
{
  const MootForce *parent =
      moot_find (MootForce, act->campaign, moot_command_get (command, "force"));
  g_autoptr (GPtrArray) all = moot_force_stands (act->campaign, parent->row.id);
  g_autoptr (GPtrArray) picked =
      moot_force_pick_stands (act, command, MAX ((int) all->len / 2, 1), error);

  if (picked == NULL)
    return FALSE;
  if (picked->len == all->len)
    return moot_refuse (error, _ ("“%s” must keep at least one stand"), parent->name);

  MootForce *force = add_force (act, command, parent->side, parent->area);

  force->hidden = parent->hidden;
  memcpy (force->base, parent->base, sizeof force->base);
  if (force->player == NULL)
    force->player = g_strdup (parent->player);
  for (guint i = 0; i < picked->len; i++)
    moot_set_text (
        &moot_edit (MootStand, act->campaign, ((const MootRow *) picked->pdata[i])->id)->force,
        force->row.id);
  copy_rating_changes (act->campaign, parent->row.id, force->row.id);
  moot_act_announce_command (act, command);
  return TRUE;
}

static void
end_force (MootAct *act, const char *force)
{
  moot_force_halt (act, force);
  moot_edit (MootForce, act->campaign, force)->gone = TRUE;
}

static gboolean
merge (MootAct *act, const MootCommand *command, GError **error)
{
  const MootForce *force =
      moot_find (MootForce, act->campaign, moot_command_get (command, "force"));
  const MootForce *into = moot_find (MootForce, act->campaign, moot_command_get (command, "into"));

  if (force == into)
    return moot_refuse (error, _ ("A force cannot merge with itself"));
  if (!g_str_equal (force->area, into->area) || !g_str_equal (force->side, into->side))
    moot_act_overrule (act, _ ("“%s” and “%s” are not allies in one area"), force->name,
                       into->name);
  MOOT_FOR_EACH (MootStand, stand, act->campaign)
    if (g_str_equal (stand->force, force->row.id))
      {
        MootStand *moved = moot_edit (MootStand, act->campaign, stand->row.id);

        moot_set_text (&moved->force, into->row.id);
        moved->general = FALSE;
      }
  end_force (act, force->row.id);
  moot_act_announce_command (act, command);
  return TRUE;
}

static gboolean
disband (MootAct *act, const MootCommand *command, GError **error)
{
  const char *force = moot_command_get (command, "force");

  MOOT_FOR_EACH (MootStand, stand, act->campaign)
    if (g_str_equal (stand->force, force))
      moot_campaign_drop (act->campaign, MOOT_TABLE_STAND, stand->row.id);
  end_force (act, force);
  moot_act_announce_command (act, command);
  return TRUE;
}

static gboolean
change_side (MootAct *act, const MootCommand *command, GError **error)
{
  const char *only = moot_command_get (command, "force");
  const char *player = moot_command_get (command, "player");
  const char *side = moot_command_get (command, "side");

  if ((only == NULL) == (player == NULL))
    return moot_bad_input (error, _ ("Either one force or one player changes side"));
  if (player != NULL)
    moot_set_text (&moot_edit (MootPlayer, act->campaign, player)->side, side);
  MOOT_FOR_EACH (MootForce, force, act->campaign)
    {
      const MootPlayer *commander = moot_find (MootPlayer, act->campaign, force->player);

      if (force->gone
          || g_strcmp0 (only != NULL ? force->row.id : force->player, only != NULL ? only : player)
                 != 0)
        continue;

      MootForce *turncoat = moot_edit (MootForce, act->campaign, force->row.id);

      moot_set_text (&turncoat->side, side);
      if (commander != NULL && !g_str_equal (commander->side, side))
        moot_set_text (&turncoat->player, NULL);
    }
  moot_act_announce_command (act, command);
  return TRUE;
}

static gboolean
change_leader (MootAct *act, const MootCommand *command, GError **error)
{
  MootForce *force = moot_edit (MootForce, act->campaign, moot_command_get (command, "force"));

  moot_set_text (&force->leader, moot_command_get (command, "leader"));
  if (moot_command_get (command, "player") != NULL)
    moot_set_text (&force->player, moot_command_get (command, "player"));
  moot_act_announce_command (act, command);
  return TRUE;
}

/* clang-format off */
#define FORCE_PARAM MOOT_REF ("force", N_ ("Force"), MOOT_NEEDED, FORCE)
#define PLAYER_PARAM MOOT_REF ("player", N_ ("Player"), MOOT_OPTIONAL, PLAYER)

const MootVerb moot_force_verbs[] = {
  { "raise", N_ ("Raise a force"), MOOT_VERB_EFFECT, raise_force,
    MOOT_PARAMS (MOOT_PARAM (TEXT, "name", N_ ("Name"), MOOT_NEEDED),
                 MOOT_REF ("side", N_ ("Side"), MOOT_NEEDED, SIDE),
                 MOOT_REF ("area", N_ ("Area"), MOOT_NEEDED, AREA),
                 MOOT_PARAM (STAND_TYPE, "type", N_ ("Type"), MOOT_NEEDED),
                 MOOT_INT ("count", N_ ("Stands"), MOOT_OPTIONAL, 1, 120),
                 PLAYER_PARAM,
                 MOOT_PARAM (TEXT, "leader", NULL, MOOT_OPTIONAL),
                 MOOT_PARAM (TEXT, "id", NULL, MOOT_OPTIONAL),
                 MOOT_PARAM (FLAG, "hidden", N_ ("Hidden"), MOOT_OPTIONAL)) },
  { "split", N_ ("Split a force"), MOOT_VERB_EFFECT, split,
    MOOT_PARAMS (FORCE_PARAM,
                 MOOT_PARAM (TEXT, "name", N_ ("New force’s name"), MOOT_NEEDED),
                 MOOT_INT ("count", N_ ("Stands"), MOOT_OPTIONAL, 1, 120),
                 MOOT_PARAM (STAND_TYPE, "type", N_ ("Type"), MOOT_OPTIONAL),
                 MOOT_REFS ("stands", NULL, MOOT_OPTIONAL, STAND),
                 MOOT_PARAM (TEXT, "id", NULL, MOOT_OPTIONAL),
                 PLAYER_PARAM) },
  { "merge", N_ ("Merge two forces"), MOOT_VERB_EFFECT, merge,
    MOOT_PARAMS (FORCE_PARAM, MOOT_REF ("into", N_ ("Into"), MOOT_NEEDED, FORCE)) },
  { "disband", N_ ("Disband a force"), MOOT_VERB_EFFECT, disband, MOOT_PARAMS (FORCE_PARAM) },
  { "change-side", N_ ("Change sides"), MOOT_VERB_EFFECT, change_side,
    MOOT_PARAMS (MOOT_REF ("force", N_ ("Force"), MOOT_OPTIONAL, FORCE),
                 MOOT_REF ("player", N_ ("Or player"), MOOT_OPTIONAL, PLAYER),
                 MOOT_REF ("side", N_ ("New side"), MOOT_NEEDED, SIDE)) },
  { "change-leader", N_ ("Change a leader"), MOOT_VERB_EFFECT, change_leader,
    MOOT_PARAMS (FORCE_PARAM, MOOT_PARAM (TEXT, "leader", N_ ("Leader"), MOOT_NEEDED), PLAYER_PARAM) },
  { NULL },
};
/* clang-format on */
