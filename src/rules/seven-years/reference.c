/* The printed sheet. */
#include <glib/gi18n.h>

#include "rules/seven-years/words.h"

static MootGrid *
list_types (const MootRules *rules)
{
  const MootSywTables *tables = rules->tables;
  MootGrid *grid = moot_grid_new ("tnnn", _ ("Stand"), _ ("Men"), _ ("Move"), _ ("Range"));

  for (guint i = 0; i < rules->types->len; i++)
    {
      const MootSywType *type = &tables->types[i];

      moot_grid_add (grid, g_array_index (rules->types, MootPieceType, i).label);
      moot_grid_add_int (grid, type->men);
      moot_grid_add_int (grid, type->move);
      moot_grid_take (grid, type->range > 0 ? g_strdup_printf ("%d", type->range) : NULL);
    }
  return grid;
}

static MootGrid *
list_grounds (const MootSywTables *tables)
{
  MootGrid *grid = moot_grid_new ("tnt", _ ("Area"), _ ("Defence"), "");

  for (MootSywGround ground = MOOT_SYW_WOOD; ground < MOOT_SYW_WATER; ground++)
    {
      moot_grid_add (grid, moot_syw_ground_label (ground));
      moot_grid_add_int (grid, tables->grounds[ground].defence);
      moot_grid_add (grid, tables->grounds[ground].blocks ? _ ("Blocks artillery") : NULL);
    }
  return grid;
}

/* Returns: (transfer full): the totals that read as one step */
static char *
describe_span (const MootSywScale *scale, int step)
{
  if (scale->n_steps == 1)
    return g_strdup (_ ("Any"));
  if (step == 0)
    return g_strdup_printf (_ ("%d or less"), scale->steps[1].from - 1);
  if (step == scale->n_steps - 1)
    return g_strdup_printf (_ ("%d or more"), scale->steps[step].from);
  return g_strdup_printf (_ ("%d to %d"), scale->steps[step].from, scale->steps[step + 1].from - 1);
}

static MootGrid *
list_scale (const MootSywScale *scale, const char *total, const char *value)
{
  MootGrid *grid = moot_grid_new ("tn", total, value);

  for (int i = 0; i < scale->n_steps; i++)
    {
      moot_grid_take (grid, describe_span (scale, i));
      moot_grid_add_int (grid, scale->steps[i].value);
    }
  return grid;
}

static MootGrid *
list_melee (const MootSywScale *scale)
{
  MootGrid *grid = moot_grid_new ("ttn", _ ("Total"), _ ("Result"), _ ("Markers"));

  for (int i = 0; i < scale->n_steps; i++)
    {
      const MootSywStep *step = &scale->steps[i];

      moot_grid_take (grid, describe_span (scale, i));
      moot_grid_add (grid, moot_syw_result_label (step->value));
      moot_grid_take (grid, g_strdup_printf ("%d / %d", step->markers[MOOT_ATTACKER],
                                             step->markers[MOOT_DEFENDER]));
    }
  return grid;
}

static void
add_combat (const MootSywTables *tables, MootReference *reference)
{
  moot_reference_add_heading (reference, _ ("Fire"));
  moot_reference_add_rule (reference, _ ("Total"),
                           _ ("d100 + %d a man + the target’s defence. Each gun fires as %d men."),
                           tables->man, tables->gun_men);
  moot_reference_add_table (reference, list_scale (&tables->fire, _ ("Total"), _ ("Markers")));
  moot_reference_add_heading (reference, _ ("Assault"));
  moot_reference_add_rule (
      reference, _ ("Total"),
      _ ("d100 + the attackers’ points − the defenders’ + the defence. A side has %d a man, and "
         "%d for each marker that the fire just given put on the other. Artillery cannot assault."),
      tables->man, tables->marker);
  moot_reference_add_table (reference, list_melee (&tables->melee));
  moot_reference_add_rule (reference, _ ("Afterwards"), "%s",
                           _ ("New markers are the attackers’ / the defenders’. Winners move in. A "
                              "stand with no room behind or beside it is destroyed."));
}

void
moot_syw_reference (const MootRules *rules, MootReference *reference)
{
  const MootSywTables *tables = rules->tables;

  moot_reference_add_heading (reference, _ ("A bound"));
  moot_reference_add_rule (reference, _ ("Each side in turn"), "%s",
                           _ ("Moves, is fired on, fires and assaults. Then markers are valued."));
  moot_reference_add_rule (reference, _ ("Areas"), "%s",
                           _ ("Each holds two stands of one side. Only shared edges count."));
  moot_reference_add_table (reference, list_types (rules));
  moot_reference_add_table (reference, list_grounds (tables));
  moot_reference_add_rule (reference, _ ("Artillery"), "%s",
                           _ ("Deploying or limbering takes its move. Dice each time it deploys."));
  moot_reference_add_table (reference, list_scale (&tables->guns, _ ("d6"), _ ("Guns")));
  add_combat (tables, reference);
  moot_reference_add_heading (reference, _ ("Casualties and victory"));
  moot_reference_add_table (
      reference, list_scale (&tables->worth, _ ("d6 for each area"), _ ("Points a marker")));
  moot_reference_add_rule (reference, _ ("Losses"),
                           _ ("Every %d points cost 1 elan, and a stand from the area with most "
                              "points. The rest carry forward."),
                           tables->loss);
  moot_reference_add_rule (reference, _ ("Victory"),
                           _ ("A side with no elan or no stands loses. If both do, or after %d "
                              "bounds, each town scores its cards for the side that last held it."),
                           tables->bounds);
  moot_reference_add_rule (
      reference, _ ("Warmoot’s rulings"), "%s",
      _ ("The types and their moves, the order of a bound, a gun’s fire, and part of each table. The manual marks each."));
}
