#include "campaign/words.h"

#include <glib/gi18n.h>

#include "campaign/queries.h"
#include "campaign/seats.h"

char *
moot_progress_describe (const MootCampaign *campaign)
{
  const MootInfo *info = moot_campaign_info (campaign);
  const char *date = moot_turn_name (campaign, info->turn);

  if (info->quick_battle)
    return g_strdup (_ ("Quick battle"));
  if (info->finished)
    return g_strdup (_ ("The campaign is over"));
  if (info->turn == 0)
    return g_strdup (_ ("Practice turn"));
  if (date == NULL)
    return g_strdup_printf (_ ("Turn %d of %d"), info->turn, info->turns);
  return g_strdup_printf (_ ("Turn %d of %d, %s"), info->turn, info->turns, date);
}

char *
moot_player_describe (const MootPlayer *player)
{
  if (player->person == NULL)
    return g_strdup (player->name);
  /* Translators: a character, and the person who plays them. */
  return g_strdup_printf (_ ("%s (%s)"), player->name, moot_player_person (player));
}

const char *
moot_argument_kind_label (MootArgumentKind kind)
{
  static const char *const labels[] = {
    [MOOT_ARGUMENT_YES_AND] = N_ ("Yes, and"),
    [MOOT_ARGUMENT_YES_BUT] = N_ ("Yes, but"),
    [MOOT_ARGUMENT_NO_ACTUALLY] = N_ ("No, actually"),
    [MOOT_ARGUMENT_TROUBLE] = N_ ("Saving argument"),
    [MOOT_ARGUMENT_FINAL] = N_ ("Final argument"),
  };

  return kind != MOOT_ARGUMENT_PLAIN ? _ (labels[kind]) : NULL;
}
