/* The printed sheet. */
#include <glib/gi18n.h>

#include "rules/ancient-warrior/show.h"
#include "rules/ancient-warrior/words.h"

static MootGrid *
list_types (const MootRules *rules)
{
  const MootAncientTables *tables = rules->tables;
  MootGrid *grid = moot_grid_new ("tnnnt", _ ("Type"), _ ("Move"), _ ("Range"), _ ("Value"), "");

  for (guint i = 0; i < rules->types->len; i++)
    {
      const MootPieceType *shown = &g_array_index (rules->types, MootPieceType, i);
      const MootAncientType *type = &tables->types[i];

      if (shown->from == NULL)
        continue;
      moot_grid_add (grid, shown->label);
      moot_grid_add_int (grid, type->move / MOOT_UNIT);
      moot_grid_take (grid,
                      type->range > 0 ? g_strdup_printf ("%d", type->range / MOOT_UNIT) : NULL);
      moot_grid_add_int (grid, type->value);
      moot_grid_take (grid, moot_ancient_word_type (type, type->fortitude));
    }
  return grid;
}

static void
add_tests (const MootAncientTables *tables, MootReference *sheet)
{
  static const char *const names[MOOT_ANCIENT_N_TESTS] = {
    N_ ("Advance:"),
    N_ ("Wheel or turn:*"),
    N_ ("Charge:"),
    N_ ("Rally:"),
    N_ ("Pursuit:"),
    N_ ("Pursuit, impetuous:"),
    N_ ("Proximity:*"),
    N_ ("Fired on:*"),
    N_ ("Fired on, skirmish order:*"),
    N_ ("Fired on, charging:*"),
    N_ ("Charged:*"),
    N_ ("Charged, skirmish order:*"),
  };

  for (int kind = 0; kind < MOOT_ANCIENT_N_TESTS; kind++)
    {
      const MootAncientTable *table = &tables->tests[kind];
      g_autoptr (GString) text = g_string_new (NULL);

      for (int row = table->n_rows - 1; row >= 0; row--)
        {
          g_autofree char *result = moot_ancient_word_effects (kind, table->rows[row].effects);

          if (row > 0)
            g_string_append_printf (text, "%d+ %s; ", table->rows[row].from, result);
          else
            g_string_append_printf (text, _ ("otherwise %s."), result);
        }
      moot_reference_add_rule (sheet, _ (names[kind]), "%s", text->str);
    }
}

static MootGrid *
list_modifiers (const MootAncientTables *tables)
{
  static const char *const uses[MOOT_ANCIENT_N_MODIFIERS] = {
    N_ ("Every roll"),
    N_ ("All but pursuit"),
    N_ ("All but pursuit"),
    N_ ("Charge orders, reactions, melee"),
    N_ ("Charge orders, reactions, melee"),
    N_ ("Orders*"),
    N_ ("Fired on; melee with light armour"),
    N_ ("Fired on in rough or works*"),
    N_ ("Melee with loose order"),
    N_ ("Melee to its front, in good order"),
    N_ ("Melee with foot"),
    N_ ("Melee with foot, but not a phalanx*"),
    N_ ("Melee with the unit chased"),
    N_ ("Melee*"),
    N_ ("Melee*"),
    N_ ("Melee; stops charge bonuses*"),
    N_ ("Melee*"),
  };
  MootGrid *grid = moot_grid_new ("ntt", "", _ ("Modifier"), _ ("Counts for"));

  for (int i = 0; i < MOOT_ANCIENT_N_MODIFIERS; i++)
    {
      moot_grid_take (grid, g_strdup_printf ("%+d", tables->modifiers[i]));
      moot_grid_add (grid, _ (moot_ancient_modifier_name (i)));
      moot_grid_add (grid, _ (uses[i]));
    }
  return grid;
}

static void
add_melee (const MootAncientTables *tables, MootReference *sheet)
{
  moot_reference_add_heading (sheet, _ ("Melee: a die each, in every player turn"));
  moot_reference_add_rule (
      sheet, _ ("Close:"),
      _ ("both are disordered. A loser is pushed back %d cm, unless a second enemy holds the winner."),
      tables->pushback / MOOT_UNIT);
  moot_reference_add_rule (
      sheet, _ ("Beaten:"),
      _ ("by %d, the loser retreats half a move, disordered and depleted; by %d it routs. A unit in echelon steps up, or else the winner tests to pursue half a move."),
      tables->retreat_margin, tables->rout_margin);
  moot_reference_add_rule (
      sheet, _ ("Through friends:"),
      _ ("skirmishers are depleted by close order. Other troops are both disordered, or depleted if they already were."));
  moot_reference_add_rule (
      sheet, _ ("Terms:*"),
      _ ("support is a friend along a side or the rear. An evade is a whole move back. Rough ground halves moves, except for light foot, and cancels close order, phalanx and mounted charge."));
  moot_reference_add_rule (
      sheet, _ ("The end:"),
      _ ("a second depletion destroys a unit, and a first one foot skirmishers. An army breaks on losing half its value. After %d turns it is a draw.*"),
      tables->turns);
  moot_reference_add_rule (sheet, "*",
                           _ ("Warmoot’s ruling, where the published rules are silent."));
}

void
moot_ancient_reference (const MootRules *rules, MootReference *reference)
{
  const MootAncientTables *tables = rules->tables;

  moot_reference_add_heading (reference, _ ("Orders and tests: one die"));
  moot_reference_add_rule (
      reference, _ ("A turn:"),
      _ ("each group rolls its order and finishes all that follows before the next begins. Add the general’s rating within %d cm. Missile troops test for a move that ends within %d cm.*"),
      tables->command / MOOT_UNIT, tables->proximity / MOOT_UNIT);
  add_tests (tables, reference);
  moot_reference_add_rule (
      reference, _ ("Who can:"),
      _ ("only troops without missiles charge their shooters, and only the impetuous count as charging."));
  moot_reference_add_table (reference, list_modifiers (tables));
  add_melee (tables, reference);
  moot_reference_add_heading (reference, _ ("Troops, in centimetres*"));
  moot_reference_add_table (reference, list_types (rules));
}
