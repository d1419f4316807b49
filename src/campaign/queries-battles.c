/* Questions about battles. */
#include "campaign/queries.h"

#include <glib/gi18n.h>

static gboolean
is_free_to_fight (const MootCampaign *campaign, const MootForce *force)
{
  if (force->gone)
    return FALSE;
  MOOT_FOR_EACH (MootClashForce, part, campaign)
    if (g_str_equal (part->force, force->row.id))
      {
        const MootClash *clash = moot_find (MootClash, campaign, part->battle);

        if (clash->state != MOOT_CLASH_ACCEPTED
            || clash->turn == moot_campaign_info (campaign)->turn)
          return FALSE;
      }
  return TRUE;
}

/* Whoever came in last attacks; if that is not known, whoever does not hold the town. */
static gboolean
is_the_intruder (const MootCampaign *campaign, const MootForce *force, const MootForce *enemy)
{
  const MootTown *town = moot_area_town (campaign, force->area);

  if ((force->came_from != NULL) != (enemy->came_from != NULL))
    return force->came_from != NULL;
  return town == NULL || g_strcmp0 (town->owner, force->side) != 0;
}

GArray *
moot_battle_offers (const MootCampaign *campaign)
{
  GArray *offers = g_array_new (FALSE, TRUE, sizeof (MootOffer));
  g_autoptr (GHashTable) offered = g_hash_table_new (g_str_hash, g_str_equal);

  MOOT_FOR_EACH (MootForce, first, campaign)
    MOOT_FOR_EACH (MootForce, second, campaign)
      if (g_str_equal (first->area, second->area) && !g_str_equal (first->side, second->side)
          && !g_hash_table_contains (offered, first->area) && is_free_to_fight (campaign, first)
          && is_free_to_fight (campaign, second))
        {
          const MootOffer offer = is_the_intruder (campaign, first, second)
                                      ? (MootOffer){ first, second }
                                      : (MootOffer){ second, first };

          g_array_append_val (offers, offer);
          g_hash_table_add (offered, first->area);
        }
  return offers;
}

GPtrArray *
moot_offer_allies (const MootCampaign *campaign, const MootForce *force)
{
  GPtrArray *allies = g_ptr_array_new ();

  MOOT_FOR_EACH (MootForce, other, campaign)
    if (!g_str_equal (other->row.id, force->row.id) && g_str_equal (other->area, force->area)
        && g_str_equal (other->side, force->side) && is_free_to_fight (campaign, other))
      g_ptr_array_add (allies, (gpointer) other);
  return allies;
}

GPtrArray *
moot_clash_forces (const MootCampaign *campaign, const char *battle, MootRole role)
{
  GPtrArray *forces = g_ptr_array_new ();

  MOOT_FOR_EACH (MootClashForce, part, campaign)
    if (part->role == role && g_strcmp0 (part->battle, battle) == 0)
      g_ptr_array_add (forces, (gpointer) part);
  return forces;
}

const MootClashForce *
moot_clash_commander (const MootCampaign *campaign, const char *battle, MootRole role)
{
  g_autoptr (GPtrArray) forces = moot_clash_forces (campaign, battle, role);

  return forces->len > 0 ? forces->pdata[0] : NULL;
}

GPtrArray *
moot_clash_stands (const MootCampaign *campaign, const char *battle, MootRole role)
{
  GPtrArray *stands = g_ptr_array_new ();

  MOOT_FOR_EACH (MootClashStand, stand, campaign)
    if (stand->role == role && g_strcmp0 (stand->battle, battle) == 0)
      g_ptr_array_add (stands, (gpointer) stand);
  return stands;
}

int
moot_clash_losses (const MootCampaign *campaign, const char *battle, const char *force)
{
  int losses = 0;

  MOOT_FOR_EACH (MootClashStand, stand, campaign)
    if (stand->fate == MOOT_FATE_DESTROYED && g_strcmp0 (stand->battle, battle) == 0
        && g_strcmp0 (stand->force, force) == 0)
      losses++;
  return losses;
}

MootRole
moot_clash_winner (const MootClash *clash)
{
  if (clash->victor == MOOT_VICTOR_NOBODY)
    return MOOT_NOBODY;
  return clash->victor == MOOT_VICTOR_ATTACKER ? MOOT_ATTACKER : MOOT_DEFENDER;
}

char *
moot_clash_title (const MootCampaign *campaign, const MootClash *clash)
{
  const MootTown *town = moot_area_town (campaign, clash->area);
  const char *place =
      town != NULL ? town->name : moot_campaign_title (campaign, MOOT_TABLE_AREA, clash->area);

  if (clash->kind == MOOT_CLASH_BATTLE)
    return g_strdup_printf (_ ("Battle of %s"), place);
  return g_strdup_printf (
      clash->kind == MOOT_CLASH_AMBUSH ? _ ("Ambush at %s") : _ ("Skirmish at %s"), place);
}

const MootClash *
moot_force_clash (const MootCampaign *campaign, const char *force)
{
  MOOT_FOR_EACH (MootClashForce, part, campaign)
    if (g_strcmp0 (part->force, force) == 0)
      {
        const MootClash *clash = moot_find (MootClash, campaign, part->battle);

        if (clash->state != MOOT_CLASH_ACCEPTED)
          return clash;
      }
  return NULL;
}
