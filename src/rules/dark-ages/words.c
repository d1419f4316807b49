/* The commentary, the briefing's words, and the printed sheet. */
#include <glib/gi18n.h>

#include "battle/words.h"
#include "rules/dark-ages/parts.h"

/* Translators: leave the words in {braces} as they are; they are replaced by names and numbers. */
static const MootWording wordings[] = {
  { "deployed", N_ ("The armies are drawn up") },
  { "turn", N_ ("Bound {turn}") },
  { "charged", N_ ("{stand} charged {other}") },
  { "formed-column", N_ ("{stand} formed march column") },
  { "formed-line", N_ ("{stand} formed line") },
  { "shot", N_ ("{stand} shot at {other}: {roll}") },
  { "missed", N_ ("{stand} shot at {other}: {roll}: no harm") },
  { "interdicted",
    N_ ("{stand} tried to interdict {other}, on {chance}. Rolled {face}: takes over the fight") },
  { "too-late", N_ ("{stand} tried to interdict {other}, on {chance}. Rolled {face}: too late") },
  { "won", N_ ("{stand} beat {other}: {roll}, against {other-roll}") },
  { "lost", N_ ("{stand} lost to {other}: {roll}, against {other-roll}") },
  { "tied", N_ ("{stand} tied with {other}: {roll}, against {other-roll}") },
  { "weakened", N_ ("{stand}: −{strength} strength") },
  { "worn", N_ ("{stand}: −{strength} strength, −{morale} morale") },
  { "stood", N_ ("{stand} tested morale, on {chance}. Rolled {face}: stands") },
  { "fell-back", N_ ("{stand} tested morale, on {chance}. Rolled {face}: falls back") },
  { "out", N_ ("{stand}: worn out, and out of the battle") },
  { "fled", N_ ("{stand}: off the table, and out of the battle") },
  { "commander-spent", N_ ("{stand} has no combat value left, and helps no more") },
  { "commander-shaken", N_ ("{stand}: morale value down to {morale}") },
  { "broken", N_ ("With half its units out, the army withdraws") },
  { "lost-heart", N_ ("A commander has lost heart, and the army withdraws") },
  { "overrun", N_ ("{stand}: too weak to break off, and overrun") },
  { "conceded", N_ ("The army concedes") },
  { NULL },
};

char *
moot_dark_describe (const MootBattle *battle, const MootEvent *event)
{
  return moot_battle_tell_from (battle, event, wordings);
}

static double
inches (int distance)
{
  return (double) distance / MOOT_UNIT;
}

char *
moot_dark_read_rating (const MootRules *rules, MootRating rating, int points)
{
  const MootDarkTables *tables = rules->tables;

  if (rating == MOOT_RATING_MOVEMENT)
    return g_strdup_printf (_ ("Moves %+g inches; interdiction %+d%%"),
                            inches (tables->move_step * points),
                            tables->interdiction_step * points);
  if (rating == MOOT_RATING_ATTACKS)
    return g_strdup_printf (_ ("Each commander’s combat value %+d"), tables->combat_step * points);
  return g_strdup_printf (_ ("Every unit’s morale level %+d"), tables->morale_step * points);
}

static MootGrid *
list_types (const MootRules *rules)
{
  const MootDarkTables *tables = rules->tables;
  MootGrid *grid = moot_grid_new ("tnnnnn", _ ("Type"), _ ("Attack"), _ ("Defence"), _ ("Stands"),
                                  _ ("Move"), _ ("Range"));

  for (guint i = 0; i < rules->types->len; i++)
    {
      const MootDarkType *type = &tables->types[i];
      const int values[] = { type->attack, type->defence, type->stands };

      moot_grid_add (grid, g_array_index (rules->types, MootPieceType, i).label);
      for (gsize v = 0; v < G_N_ELEMENTS (values); v++)
        moot_grid_take (grid, type->commander ? NULL : g_strdup_printf ("%d", values[v]));
      moot_grid_take (grid, moot_distance_describe (type->move));
      moot_grid_take (grid, type->range > 0 ? moot_distance_describe (type->range) : NULL);
    }
  return grid;
}

void
moot_dark_reference (const MootRules *rules, MootReference *sheet)
{
  const MootDarkTables *t = rules->tables;

  moot_reference_add_heading (sheet, _ ("Troops"));
  moot_reference_add_table (sheet, list_types (rules));
  moot_reference_add_rule (
      sheet, _ ("Units"),
      _ ("Each starts with strength %d and morale level %d, and is out when either is gone."),
      t->strength, t->morale);
  moot_reference_add_rule (
      sheet, _ ("Commanders"),
      _ ("%d a side, each with combat value %d and morale value %d. What his combat value cannot pay comes off his morale value."),
      t->commanders, t->combat_value, t->morale_value);
  moot_reference_add_heading (sheet, _ ("Half a bound"));
  moot_reference_add_rule (
      sheet, _ ("1. A moves"),
      _ ("Rough ground counts double. A march column goes %d%% as far, cannot shoot, and fights with one stand. Changing formation takes half a move."),
      t->column_pace);
  moot_reference_add_rule (
      sheet, _ ("2. B shoots"),
      _ ("A d10 + attack + the target’s defence + %d a stand; %d beyond %g inches, %d for cover. Whatever is over %d comes off strength and morale."),
      t->per_stand, t->long_shot, inches (t->short_range), t->cover, t->threshold);
  moot_reference_add_rule (
      sheet, _ ("3. B interdicts"),
      _ ("Cavalry within %d inches of an enemy that has just charged takes over the fight on %d%%, less its inches to that enemy and to its own commander."),
      t->reach, t->interdiction);
  moot_reference_add_rule (
      sheet, _ ("4. Melee"),
      _ ("Each adds a d10 + attack + the enemy’s defence + %d a stand + %d from its commander, who pays for it; %d against works. Whatever is over %d comes off the enemy’s strength. The loser’s morale drops by the difference, and its commander pays %d more."),
      t->per_stand, t->aid, t->works, t->threshold, t->defeat_cost);
  moot_reference_add_heading (sheet, _ ("Morale and the end"));
  moot_reference_add_rule (
      sheet, _ ("Morale"),
      _ ("After losing a melee or losses to shooting: a d100 at or under morale level + the commander’s morale value − inches to him. A unit that fails falls back a full move, and its commander pays %d."),
      t->flight_cost);
  moot_reference_add_rule (
      sheet, _ ("The end"),
      _ ("After a bound, a side withdraws if half its units are out or a commander is down to morale value %d. If both must, the one with less of its morale left goes. Units in melee with strength under %d are overrun. After %d bounds it is a draw."),
      t->withdraws_at, t->overrun, t->bounds);
  moot_reference_add_rule (
      sheet, _ ("Warmoot’s rulings"), "%s",
      _ ("Stands, moves, march column, shooting, the cost of a failed test, and the end. The manual marks each."));
}
