/* The commentary, the briefing's words, and the printed sheet. */
#include <glib/gi18n.h>

#include "battle/words.h"
#include "rules/samurai/parts.h"

/* Translators: leave the words in {braces} as they are; they are replaced by names and numbers. */
static const MootWording wordings[] = {
  { "deployed", N_ ("The two bands face each other") },
  { "turn", N_ ("Card {turn}: {actions} for each man") },
  { "charged", N_ ("{stand} charged {other}") },
  { "shot", N_ ("{stand} shot {other}: {roll}: a hit, boxes left {boxes}") },
  { "missed", N_ ("{stand} shot at {other}: {roll}: a miss") },
  { "cut", N_ ("{stand} struck {other}: {roll}: a hit, boxes left {boxes}") },
  { "parried", N_ ("{stand} struck at {other}: {roll}: a miss") },
  { "stood", N_ ("{stand} tested morale, on {chance}. Rolled {face}: stands") },
  { "ran", N_ ("{stand} tested morale, on {chance}. Rolled {face}: runs") },
  { "answered", N_ ("{stand} was called, on {chance}. Rolled {face}: comes") },
  { "hung-back", N_ ("{stand} was called, on {chance}. Rolled {face}: hangs back") },
  { "soaked", N_ ("{stand} takes on {other}") },
  { "dead", N_ ("{stand} is dead") },
  { "gone", N_ ("{stand} has run from the field") },
  { "broken", N_ ("With over half its men dead or gone, the band gives up") },
  { "leaderless", N_ ("With its leader dead, the band gives up") },
  { "conceded", N_ ("The band concedes") },
  { NULL },
};

char *
moot_samurai_describe (const MootBattle *battle, const MootEvent *event)
{
  return moot_battle_tell_from (battle, event, wordings);
}

char *
moot_samurai_read_rating (const MootRules *rules, MootRating rating, int points)
{
  const MootSamuraiTables *tables = rules->tables;

  if (rating == MOOT_RATING_MOVEMENT)
    return g_strdup_printf (_ ("Actions %+d, shared among its three cards"), points);
  if (rating == MOOT_RATING_ATTACKS)
    return g_strdup_printf (_ ("Every hit total %+d"), tables->hit_step * points);
  return g_strdup_printf (_ ("Every morale test %+d%%"), tables->morale_step * points);
}

static void
add_tables (const MootRules *rules, MootReference *sheet)
{
  const MootSamuraiTables *tables = rules->tables;
  MootGrid *men =
      moot_grid_new ("tnnn", _ ("Grade"), _ ("Melee"), _ ("Inches an action"), _ ("Range"));
  MootGrid *chart = moot_grid_new ("nnnn", _ ("Boxes in the row"), _ ("Total from"),
                                   _ ("On the original chart"), _ ("Morale"));

  for (guint i = 0; i < rules->types->len; i++)
    {
      const MootSamuraiType *type = &tables->types[i];

      moot_grid_add (men, g_array_index (rules->types, MootPieceType, i).label);
      moot_grid_take (men, g_strdup_printf ("%+d", type->bonus));
      moot_grid_take (men, moot_distance_describe (type->step));
      moot_grid_take (men, type->range > 0 ? moot_distance_describe (type->range) : NULL);
    }
  for (int row = 0; row < MOOT_SAMURAI_ROWS; row++)
    {
      moot_grid_add_int (chart, row + 1);
      moot_grid_add_int (chart, tables->rows[row].least[MOOT_SAMURAI_REVISED]);
      moot_grid_add_int (chart, tables->rows[row].least[MOOT_SAMURAI_ORIGINAL]);
      moot_grid_add_int (chart, tables->rows[row].morale);
    }
  moot_reference_add_heading (sheet, _ ("The men"));
  moot_reference_add_table (sheet, men);
  moot_reference_add_heading (sheet, _ ("The wound chart"));
  moot_reference_add_table (sheet, chart);
}

void
moot_samurai_reference (const MootRules *rules, MootReference *sheet)
{
  const MootSamuraiTables *t = rules->tables;
  g_autofree char *earshot = moot_distance_describe (t->earshot);
  g_autofree char *flight = moot_distance_describe (t->flight);

  add_tables (rules, sheet);
  moot_reference_add_heading (sheet, _ ("Play"));
  moot_reference_add_rule (
      sheet, _ ("Cards"),
      _ ("A side’s card gives each of its men %d to %d actions. One moves or shoots, and %d reload. Rough ground counts double."),
      t->least_actions, t->least_actions + MOOT_SAMURAI_CARDS - 1, t->reload);
  moot_reference_add_rule (
      sheet, _ ("Hits"),
      _ ("A d100, + %d times a hit card of %d to %d; %d for cover. Cross the leftmost open box of that row, or the nearest above, and the triangle under it. A man with no boxes is dead."),
      t->per_pip, t->least_hit, t->least_hit + MOOT_SAMURAI_HIT_CARDS - 1, t->cover);
  moot_reference_add_rule (
      sheet, _ ("Melee"),
      _ ("As each card ends, every man in contact strikes once, all together, adding his grade and %d for each action that he has not used."),
      t->spare_action);
  moot_reference_add_rule (
      sheet, C_ ("heading", "Charges"),
      _ ("A loaded archer may shoot at a man who charges him. A man who faces two may call a friend within %s inches, who comes if he passes morale."),
      earshot);
  moot_reference_add_rule (
      sheet, _ ("Morale"),
      _ ("A man who is hit tests at the figure beside his lowest open row. If he fails he runs %s inches and loses his next card."),
      flight);
  moot_reference_add_rule (
      sheet, _ ("The end"),
      _ ("A side loses when its leader is dead, or over half its men are dead or gone. Both at once, or %d cards, is a draw."),
      t->most_cards);
  moot_reference_add_rule (
      sheet, _ ("Warmoot’s rulings"), "%s",
      _ ("Melee, rough ground, the mounted move, most of the wound chart, and the end. The manual marks each."));
}
