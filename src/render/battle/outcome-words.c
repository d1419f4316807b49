#include "render/battle/outcome-words.h"

#include <glib/gi18n.h>

#include "campaign/queries.h"
#include "render/battle/looks.h"

char *
moot_outcome_headline (const MootCampaign *campaign, const MootClash *clash)
{
  const MootRole winner = moot_clash_winner (clash);
  MootArmyLook armies[MOOT_N_ROLES];

  moot_army_looks (campaign, clash->row.id, armies);
  if (winner == MOOT_NOBODY)
    return g_strdup (_ ("A Draw"));
  return g_strdup_printf (_ ("Victory for %s"), armies[winner].name);
}

char *
moot_outcome_ending (const MootClash *clash)
{
  static const char *const endings[] = {
    [MOOT_ENDING_BROKEN] = N_ ("An army broke"),
    [MOOT_ENDING_WIPED_OUT] = N_ ("Fought to the last stand"),
    [MOOT_ENDING_CONCEDED] = N_ ("Conceded"),
    [MOOT_ENDING_WITHDREW] = N_ ("An army marched off"),
    [MOOT_ENDING_TURN_LIMIT] = N_ ("Night fell"),
  };

  if (clash->ending != MOOT_ENDING_NONE)
    /* Translators: how a battle ended, and when. */
    return g_strdup_printf (_ ("%s in turn %d"), _ (endings[clash->ending]), clash->turns);
  return g_strdup (clash->moves == 0 ? _ ("Fought on a real table") : _ ("By the GM’s ruling"));
}

char *
moot_outcome_details (const MootCampaign *campaign, const MootClash *clash)
{
  g_autofree char *ending = moot_outcome_ending (clash);
  GString *text = g_string_new (ending);

  MOOT_FOR_EACH (MootClashForce, force, campaign)
    if (g_str_equal (force->battle, clash->row.id))
      {
        const int lost = moot_clash_losses (campaign, clash->row.id, force->force);

        g_string_append_c (text, '\n');
        g_string_append_printf (text, ngettext ("%s: %d stand lost", "%s: %d stands lost", lost),
                                force->name, lost);
      }
  return g_string_free (text, FALSE);
}
