#include "render/battle/looks.h"

#include <glib/gi18n.h>

#include "campaign/queries.h"

MootArmyLook
moot_side_look (const MootSide *side)
{
  if (side == NULL)
    return (MootArmyLook){ "", NULL, moot_colour_parse (NULL) };
  return (MootArmyLook){ g_intern_string (side->name), g_intern_string (side->emblem),
                         moot_colour_parse (side->colour) };
}

MootArmyLook
moot_army_look (const MootCampaign *campaign, const char *name, const char *side)
{
  MootArmyLook look = moot_side_look (moot_find (MootSide, campaign, side));

  look.name = g_intern_string (name != NULL ? name : "");
  return look;
}

static gboolean
is_same_colour (MootColour a, MootColour b)
{
  return a.red == b.red && a.green == b.green && a.blue == b.blue;
}

void
moot_army_looks (const MootCampaign *campaign, const char *battle,
                 MootArmyLook armies[MOOT_N_ROLES])
{
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      const MootClashForce *force = moot_clash_commander (campaign, battle, role);
      const char *unknown = role == MOOT_ATTACKER ? _ ("Attacker") : _ ("Defender");

      armies[role] = force != NULL ? moot_army_look (campaign, force->name, force->side)
                                   : moot_army_look (campaign, unknown, NULL);
    }
  moot_army_looks_tell_apart (armies);
}

void
moot_army_looks_tell_apart (MootArmyLook armies[MOOT_N_ROLES])
{
  if (is_same_colour (armies[MOOT_ATTACKER].colour, armies[MOOT_DEFENDER].colour))
    {
      armies[MOOT_ATTACKER].colour = moot_colour_shade (armies[MOOT_ATTACKER].colour, -0.65);
      armies[MOOT_ATTACKER].emblem = NULL;
    }
}
