#include "campaign/seats.h"

#include <glib/gi18n.h>

#include "ai/player.h"
#include "base/error.h"
#include "base/text.h"
#include "campaign/queries.h"

#define COMPUTER "computer"

static const char *const holders[] = { "human", COMPUTER, NULL };

gboolean
moot_player_is_computer (const MootPlayer *player)
{
  return !player->gone && g_strcmp0 (player->person, COMPUTER) == 0;
}

const char *
moot_player_person (const MootPlayer *player)
{
  /* Translators: shown in place of the name of the person who plays a character. */
  return g_strcmp0 (player->person, COMPUTER) == 0 ? _ ("Computer") : player->person;
}

static gboolean
has_seat (const MootCampaign *campaign, const char *side, gboolean computer)
{
  MOOT_FOR_EACH (MootPlayer, player, campaign)
    if (!player->gone && (side == NULL || g_str_equal (side, player->side))
        && moot_player_is_computer (player) == computer)
      return TRUE;
  return FALSE;
}

gboolean
moot_side_has_computer (const MootCampaign *campaign, const char *side)
{
  return has_seat (campaign, side, TRUE);
}

gboolean
moot_side_is_computer (const MootCampaign *campaign, const char *side)
{
  return has_seat (campaign, side, TRUE) && !has_seat (campaign, side, FALSE);
}

gboolean
moot_force_is_computer (const MootCampaign *campaign, const MootForce *force)
{
  const MootPlayer *player = moot_find (MootPlayer, campaign, force->player);

  if (player == NULL || player->gone || !g_str_equal (player->side, force->side))
    return moot_side_is_computer (campaign, force->side);
  return moot_player_is_computer (player);
}

static gboolean
commands_army (const MootCampaign *campaign, const char *battle, MootRole role)
{
  const MootClashForce *commander = moot_clash_commander (campaign, battle, role);

  return commander != NULL
         && moot_force_is_computer (campaign, moot_find (MootForce, campaign, commander->force));
}

static void
seat_general (MootCampaign *campaign, const char *battle, MootRole role)
{
  moot_set_text (&moot_edit (MootClash, campaign, battle)->computer[role],
                 commands_army (campaign, battle, role) ? moot_ai_names[MOOT_AI_GENERAL] : NULL);
}

void
moot_clash_seat_generals (MootCampaign *campaign, const char *battle)
{
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    seat_general (campaign, battle, role);
}

/* An army that is still to fight goes with its commander's seat. */
static void
reseat_armies (MootCampaign *campaign, const MootCampaign *before)
{
  MOOT_FOR_EACH (MootClash, clash, before)
    for (MootRole role = 0; role < MOOT_N_ROLES && clash->state < MOOT_CLASH_SETTLED; role++)
      if (commands_army (before, clash->row.id, role)
          != commands_army (campaign, clash->row.id, role))
        seat_general (campaign, clash->row.id, role);
}

static gboolean
hand_over (MootAct *act, const MootCommand *command, GError **error)
{
  g_autoptr (MootCampaign) before = moot_campaign_copy (act->campaign);
  g_auto (GStrv) named = moot_command_get_list (command, "players");
  const char *side = moot_command_get (command, "side");
  const gboolean computer = g_str_equal (moot_command_get (command, "to"), COMPUTER);
  gboolean changed = FALSE;

  if ((named[0] == NULL) == (side == NULL))
    return moot_bad_input (error, _ ("Hand over either some players or one side"));
  MOOT_FOR_EACH (MootPlayer, player, before)
    if (!player->gone && moot_player_is_computer (player) != computer
        && (g_strcmp0 (side, player->side) == 0
            || g_strv_contains ((const char *const *) named, player->row.id)))
      {
        moot_set_text (&moot_edit (MootPlayer, act->campaign, player->row.id)->person,
                       computer ? COMPUTER : NULL);
        moot_act_name (act, moot_act_announce (act, computer ? "seat-given" : "seat-taken", NULL),
                       "player", MOOT_TABLE_PLAYER, player->row.id);
        changed = TRUE;
      }
  reseat_armies (act->campaign, before);
  return changed
         || moot_refuse (error, "%s",
                         computer ? _ ("None of those seats has a person in it")
                                  : _ ("The computer has none of those seats"));
}

/* clang-format off */
const MootVerb moot_seat_verbs[] = {
  { "hand-over", N_ ("Give players’ seats to the computer, or take them back"), 0, hand_over,
    MOOT_PARAMS (MOOT_REFS ("players", NULL, MOOT_OPTIONAL, PLAYER),
                 MOOT_REF ("side", NULL, MOOT_OPTIONAL, SIDE),
                 MOOT_ENUM ("to", NULL, MOOT_NEEDED, holders)) },
  { NULL },
};
/* clang-format on */
