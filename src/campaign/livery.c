#include "campaign/livery.h"

#include <glib/gi18n.h>

#include "base/sight.h"

/* Translators: what sides are called until they are given names. */
const MootLivery moot_liveries[MOOT_N_LIVERIES] = {
  { N_ ("Reds"), "#b3282d", "lion" },     { N_ ("Blues"), "#2b5fa8", "eagle" },
  { N_ ("Greens"), "#31936b", "tower" },  { N_ ("Golds"), "#d39a06", "sun" },
  { N_ ("Purples"), "#511d6c", "crown" }, { N_ ("Blacks"), "#2b2b31", "cross" },
  { N_ ("Ambers"), "#da7538", "star" },   { N_ ("Teals"), "#3eb5c7", "crescent" },
  { N_ ("Pinks"), "#cf6da1", "rose" },    { N_ ("Browns"), "#573c07", "elephant" },
  { N_ ("Olives"), "#a0b06a", "laurel" }, { N_ ("Lilacs"), "#8889dd", "horse-tail" },
};

static const MootLivery *
unworn_livery (const MootCampaign *campaign)
{
  for (int i = 0; i < MOOT_N_LIVERIES; i++)
    {
      gboolean worn = FALSE;

      MOOT_FOR_EACH (MootSide, side, campaign)
        worn |= !moot_colours_differ (side->colour, moot_liveries[i].colour);
      if (!worn)
        return &moot_liveries[i];
    }
  return &moot_liveries[moot_campaign_count (campaign, MOOT_TABLE_SIDE) % MOOT_N_LIVERIES];
}

MootSide *
moot_add_liveried_side (MootCampaign *campaign)
{
  const MootLivery *livery = unworn_livery (campaign);
  MootSide *side = moot_add_numbered (MootSide, campaign, "side");

  side->name = g_strdup (_ (livery->name));
  side->colour = g_strdup (livery->colour);
  side->emblem = g_strdup (livery->emblem);
  return side;
}
