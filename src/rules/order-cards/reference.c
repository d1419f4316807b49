/* The printed sheet. */
#include <glib/gi18n.h>

#include "rules/order-cards/words.h"

static char *
inches (int distance)
{
  const int tenths = (int) moot_divide ((gint64) distance * 10, MOOT_UNIT);

  return g_strdup_printf (tenths % 10 == 0 ? "%d" : "%d.%d", tenths / 10, tenths % 10);
}

static MootGrid *
list_orders (const MootOcTables *tables)
{
  MootGrid *grid = moot_grid_new ("tnt", _ ("Order"), _ ("Needs"), _ ("The unit"));

  for (MootOcStanding order = 0; order < MOOT_OC_N_STANDING; order++)
    {
      const int needs = tables->orders[order].needs;

      moot_grid_add (grid, moot_oc_standing_label (order));
      moot_grid_take (grid, needs > 0 ? g_strdup_printf ("%d+", needs) : NULL);
      moot_grid_take (grid, moot_oc_explain_order (tables, order));
    }
  return grid;
}

static MootGrid *
list_stands (const MootOcTables *tables)
{
  static const char *const armours[] = { NC_ ("armour", "Light"), NC_ ("armour", "Medium"),
                                         NC_ ("armour", "Heavy") };
  MootGrid *grid = moot_grid_new ("tntt", _ ("Stand"), _ ("Move"), _ ("Armour"), _ ("Weapons"));

  for (int i = 0; i < tables->n_stands; i++)
    {
      const MootOcStand *stand = &tables->stands[i];
      const MootOcWeapon *other = stand->missile != NULL ? stand->missile : stand->charge;

      moot_grid_add (grid, stand->label);
      moot_grid_take (grid, inches (stand->move));
      moot_grid_add (grid, g_dpgettext2 (NULL, "armour", armours[stand->armour]));
      moot_grid_take (grid,
                      g_strjoin (", ", stand->melee->label, other ? other->label : NULL, NULL));
    }
  return grid;
}

static MootGrid *
list_weapons (const MootOcTables *tables)
{
  MootGrid *grid =
      moot_grid_new ("tnnnnn", _ ("Weapon"), C_ ("armour", "Light"), C_ ("armour", "Medium"),
                     C_ ("armour", "Heavy"), _ ("Short"), _ ("Long"));

  for (int i = 0; i < tables->n_weapons; i++)
    {
      const MootOcWeapon *weapon = &tables->weapons[i];

      moot_grid_add (grid, weapon->label);
      for (MootOcArmour armour = 0; armour < MOOT_OC_N_ARMOURS; armour++)
        moot_grid_take (grid, g_strdup_printf ("%d+", weapon->needs[armour]));
      moot_grid_take (grid, weapon->long_range > 0 ? inches (weapon->short_range) : NULL);
      moot_grid_take (grid, weapon->long_range > 0 ? inches (weapon->long_range) : NULL);
    }
  return grid;
}

static MootGrid *
list_chances (const MootOcTables *tables)
{
  MootGrid *grid = moot_grid_new ("ntt", _ ("d10"), _ ("A sixth of a plain"), _ ("Fate card"));

  for (int face = 0; face < MOOT_OC_DIE; face++)
    {
      moot_grid_add_int (grid, face + 1);
      moot_grid_add (grid, moot_oc_ground_label (tables->ground[MOOT_LAND_PLAIN][face]));
      moot_grid_add (grid, moot_oc_fate_label (tables->fates[face]));
    }
  return grid;
}

static void
add_cards (const MootOcTables *tables, MootReference *sheet)
{
  g_autofree char *range = inches (tables->command_range);

  moot_reference_add_heading (sheet, _ ("Cards and orders"));
  moot_reference_add_rule (sheet, _ ("The deck."),
                           _ ("A card for each unit, one in %d of them a change card. Any card "
                              "activates a unit on its order, once a turn."),
                           tables->change_one_in[MOOT_OC_AVERAGE]);
  moot_reference_add_rule (sheet, _ ("A change."),
                           _ ("d10 + quality, %+d within %s inches of the leader, −1 for every two "
                              "hits taken.* It acts at once, or else falters."),
                           tables->command_bonus, range);
  moot_reference_add_rule (sheet, _ ("Quality."), _ ("Two Fate dice, when it is first needed."));
  moot_reference_add_table (sheet, list_orders (tables));
}

static void
add_combat (const MootOcTables *tables, MootReference *sheet)
{
  moot_reference_add_heading (sheet, _ ("Combat"));
  moot_reference_add_rule (
      sheet, _ ("Dice."), _ ("Two d10 a stand, or one if it is damaged. A second hit removes it."));
  moot_reference_add_rule (
      sheet, _ ("Shooting."),
      _ ("Hit on %d+ at short range and %d+ at long: add quality, %+d on the "
         "move, %+d for cover, %+d in rain.* Then penetrate. Rain stops guns."),
      tables->short_needs, tables->long_needs, tables->moving, tables->cover, tables->rain_bows);
  moot_reference_add_rule (
      sheet, _ ("Melee."),
      _ ("Both roll to penetrate: add quality, the order, %+d if led, %+d uphill, %+d "
         "against works.* A charge that takes more hits than it gives falters."),
      tables->led, tables->uphill, tables->works);
  moot_reference_add_table (sheet, list_weapons (tables));
  moot_reference_add_rule (sheet, _ ("Morale."),
                           _ ("On losing a stand, roll as for a change. Under %d it withdraws, or "
                              "flees if half its stands are gone.*"),
                           tables->morale_needs);
  moot_reference_add_rule (sheet, _ ("The leader."),
                           _ ("If his unit is hit in melee he dies on a d10 of %d or less.* Then "
                              "each of his units takes a hit."),
                           tables->leader_dies);
  moot_reference_add_rule (
      sheet, _ ("The end."),
      _ ("An army is beaten when two thirds of its units are fleeing or at half "
         "strength. It is a draw if the other has no leader, or after %d turns.*"),
      tables->turns);
}

void
moot_oc_reference (const MootRules *rules, MootReference *reference)
{
  add_cards (rules->tables, reference);
  moot_reference_add_heading (reference, _ ("Stands*"));
  moot_reference_add_table (reference, list_stands (rules->tables));
  add_combat (rules->tables, reference);
  moot_reference_add_heading (reference, _ ("Before the battle*"));
  moot_reference_add_table (reference, list_chances (rules->tables));
  moot_reference_add_rule (reference, "*",
                           _ ("Warmoot’s ruling, where the published rules are silent."));
}
