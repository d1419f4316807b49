/* The printed sheet. */
#include <glib/gi18n.h>

#include "rules/ritter/state.h"
#include "rules/ritter/tables.h"

static double
lengths (int distance)
{
  return (double) distance / MOOT_RITTER_LENGTH;
}

static MootGrid *
list_types (const MootRules *rules)
{
  const MootRitterTables *tables = rules->tables;
  MootGrid *grid = moot_grid_new ("tnnnt", _ ("Type"), _ ("Move"), _ ("Rout"), _ ("Range"), "");

  for (guint i = 0; i < rules->types->len; i++)
    {
      const MootRitterType *type = &tables->types[i];
      GString *notes = g_string_new (type->must_pursue ? _ ("Must pursue") : NULL);

      if (type->retire > type->move)
        {
          g_string_append (notes, notes->len > 0 ? ". " : "");
          g_string_append_printf (notes, _ ("Retires %g"), lengths (type->retire));
        }
      moot_grid_add (grid, g_array_index (rules->types, MootPieceType, i).label);
      moot_grid_take (grid, g_strdup_printf ("%g", lengths (type->move)));
      moot_grid_take (grid, g_strdup_printf ("%g", lengths (type->rout)));
      moot_grid_take (grid, type->range > 0 ? g_strdup_printf ("%g", lengths (type->range)) : NULL);
      moot_grid_take (grid, g_string_free (notes, FALSE));
    }
  return grid;
}

static MootGrid *
list_rows (const MootRitterTables *tables)
{
  static const char *const results[] = { N_ ("Kill"), N_ ("Held"), N_ ("Draw") };
  MootGrid *grid =
      moot_grid_new ("ntt", _ ("Row"), _ ("The first that fits decides"), _ ("Result"));

  for (int i = 0; i < tables->n_rows; i++)
    {
      const MootRitterRow *row = &tables->rows[i];

      if (row->off)
        continue;
      moot_grid_add_int (grid, i + 1);
      moot_grid_take (
          grid, g_strconcat (row->words, row->facts & MOOT_RITTER_CLOSE ? "\u00a0†" : "", NULL));
      moot_grid_add (grid, _ (results[row->result]));
    }
  return grid;
}

static void
add_turn (const MootRitterTables *tables, MootReference *sheet)
{
  moot_reference_add_heading (sheet, _ ("A turn"));
  moot_reference_add_rule (
      sheet, _ ("Order."),
      _ ("The armies start %g stand lengths apart and take turns, the attacker "
         "first. Spend your Movement, then make your Killing attacks one by "
         "one. There are no dice, and nobody strikes back."),
      lengths (tables->apart));
  moot_reference_add_rule (sheet, _ ("Move, 1 point."),
                           _ ("Stands that touch and face one way are a group. It goes forward, "
                              "back, up to %d° aslant, or wheels, at its slowest stand’s pace. A "
                              "lone stand pivots freely. A stand moves once a turn, and never "
                              "through another.*"),
                           tables->oblique);
  moot_reference_add_rule (sheet, _ ("Rally, 1 point."),
                           _ ("Face a routed stand any way. It does not move this turn."));
  moot_reference_add_rule (sheet, _ ("Reform, 1 point."),
                           _ ("Close up stands that are no more than %g apart and face within %d° "
                              "of each other.*"),
                           lengths (tables->reform), tables->reform_angle);
}

static void
add_aftermath (const MootRitterTables *tables, MootReference *sheet)
{
  moot_reference_add_heading (sheet, _ ("After a kill"));
  moot_reference_add_rule (
      sheet, _ ("Rout or die."),
      _ ("The loser chooses. A router runs its rout move straight away, and is "
         "destroyed if any stand, impassable ground or the table’s edge* is in "
         "its path. It then does nothing until it rallies.*"));
  moot_reference_add_rule (sheet, _ ("Pursuit."),
                           _ ("After close combat* the winner may step into the gap, or follow a "
                              "router for up to a move."));
  moot_reference_add_rule (sheet, _ ("The end."),
                           _ ("An army is beaten when as many of its stands are destroyed as its "
                              "Break point. After %d turns each, whoever has lost fewer wins.*"),
                           tables->turns);
}

static void
add_terms (const MootRitterTables *tables, MootReference *sheet)
{
  moot_reference_add_heading (sheet, _ ("Reading a fight*"));
  moot_reference_add_rule (sheet, _ ("† Close combat only:"),
                           _ ("the attacker’s front lies along an edge of the defender for %g of a "
                              "length or more."),
                           lengths (tables->contact));
  moot_reference_add_rule (sheet, _ ("Shot:"),
                           _ ("in range, within %d° of the front, with nothing between."),
                           tables->arc);
  moot_reference_add_rule (sheet, _ ("Flank:"),
                           _ ("a side or rear edge, or a shot from behind the line of the "
                              "defender’s front."));
  moot_reference_add_rule (sheet, _ ("Overlap:"),
                           _ ("an unrouted friend, with no other enemy to its front, touches the "
                              "defender’s side or front corner. One on one means that neither "
                              "stand is overlapped."));
  moot_reference_add_rule (sheet, _ ("Support:"),
                           _ ("other bows that could hit the same stand. It costs no attack."));
  moot_reference_add_rule (sheet, "*",
                           _ ("Warmoot’s ruling, where the published rules are silent."));
}

void
moot_ritter_reference (const MootRules *rules, MootReference *reference)
{
  add_turn (rules->tables, reference);
  moot_reference_add_heading (reference, _ ("Stands"));
  moot_reference_add_table (reference, list_types (rules));
  add_aftermath (rules->tables, reference);
  moot_reference_add_heading (reference, _ ("Who kills whom"));
  moot_reference_add_table (reference, list_rows (rules->tables));
  add_terms (rules->tables, reference);
}
