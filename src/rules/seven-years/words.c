#include "rules/seven-years/words.h"

#include <glib/gi18n.h>

#include "battle/words.h"

int
moot_syw_roll (MootSywAct *act, int sides, const char *pattern, int stand, int other)
{
  /* Naming stands is slow, and nobody reads the computer's trials. */
  if (act->chance->dice == NULL && act->chance->rolls == NULL)
    return moot_chance_roll (act->chance, sides, "%s", pattern);

  g_autofree char *why = moot_battle_say (&act->game->battle, _ (pattern), stand, other);

  if (stand == MOOT_NO_PIECE)
    return moot_chance_roll (act->chance, sides, "%s", why);
  return moot_chance_roll (act->chance, sides,
                           moot_syw_piece (act->game, stand)->role == MOOT_ATTACKER
                               ? _ ("Attacker: %s")
                               : _ ("Defender: %s"),
                           why);
}

const char *
moot_syw_ground_label (MootSywGround ground)
{
  static const char *const labels[] = { N_ ("Open ground"), N_ ("Wood"),         N_ ("Hill"),
                                        N_ ("Marsh"),       N_ ("Rough ground"), N_ ("Town"),
                                        N_ ("Works"),       N_ ("Water"),        N_ ("Cliffs") };

  return _ (labels[ground]);
}

const char *
moot_syw_result_label (MootSywResult result)
{
  static const char *const labels[] = { N_ ("the attackers are destroyed"),
                                        N_ ("the attackers are beaten off"),
                                        N_ ("the defenders fall back"),
                                        N_ ("one defender is lost, and any other falls back"),
                                        N_ ("the defenders are destroyed") };

  return _ (labels[MIN (result, MOOT_SYW_OVERRUN)]);
}

static const char *
beaten_pattern (const MootEvent *event)
{
  switch (moot_command_get_int (event, "ending", 0))
    {
    case MOOT_ENDING_CONCEDED:
      return _ ("The army concedes");
    case MOOT_ENDING_WIPED_OUT:
      return _ ("The army has no stands left");
    default:
      return _ ("The army’s elan is spent");
    }
}

static const char *
counted_pattern (const MootEvent *event, const char *kind, gulong n)
{
  if (g_str_equal (kind, "moved"))
    return ngettext ("{count} stand moves", "{count} stands move", n);
  if (g_str_equal (kind, "unlimbered"))
    return ngettext ("{stand} deploys, and rolls {roll}: {count} gun",
                     "{stand} deploys, and rolls {roll}: {count} guns", n);
  if (g_str_equal (kind, "shot"))
    return n == 0 ? _ ("{stand} at {other}: {roll}: no effect")
                  : ngettext ("{stand} at {other}: {roll}: {count} marker",
                              "{stand} at {other}: {roll}: {count} markers", n);
  if (g_str_equal (kind, "volley"))
    return ngettext ("The volley places {count} casualty marker",
                     "The volley places {count} casualty markers", n);
  if (g_str_equal (kind, "valued") && moot_command_get_int (event, "piece", 0) == MOOT_NO_PIECE)
    return _ ("Markers left behind roll {roll}: {count} × {worth} = {points} points");
  if (g_str_equal (kind, "valued"))
    return _ ("Markers with {stand} roll {roll}: {count} × {worth} = {points} points");
  if (g_str_equal (kind, "toll"))
    return n == 0
               ? _ ("Casualty points carried forward: {carried}")
               : ngettext ("{points} casualty points cost {count} stand. Elan falls to {elan}",
                           "{points} casualty points cost {count} stands. Elan falls to {elan}", n);
  return g_str_equal (kind, "beaten") ? beaten_pattern (event) : NULL;
}

static const char *
find_pattern (const MootEvent *event)
{
  static const char *const patterns[][2] = {
    { "objective", N_ ("{town} is drawn, and now has {cards} of the {deck} cards") },
    { "bound", N_ ("Bound {count}") },
    { "limbered", N_ ("{stand} limbers up") },
    { "taken", N_ ("{town} is taken, worth {cards}") },
    { "assault", N_ ("Assault by {stand} on {other}: {roll}: {result}") },
    { "trapped", N_ ("{stand}: destroyed, with nowhere to fall back") },
    { "towns", N_ ("Town points held: {count}") },
  };
  const char *kind = moot_command_verb (event);

  for (gsize i = 0; i < G_N_ELEMENTS (patterns); i++)
    if (g_str_equal (kind, patterns[i][0]))
      return _ (patterns[i][1]);
  return counted_pattern (event, kind, (guint) moot_command_get_int (event, "count", 0));
}

char *
moot_syw_describe (const MootBattle *battle, const MootEvent *event)
{
  const char *pattern = find_pattern (event);
  const guint town = moot_command_get_int (event, "town", 0);
  g_autoptr (MootEvent) words = moot_command_copy (event);

  moot_command_set (words, "town",
                    moot_syw_tables (moot_syw_of (battle))->town_names[town % MOOT_SYW_N_TOWNS]);
  moot_command_set (words, "result",
                    moot_syw_result_label (moot_command_get_int (event, "result", 0)));
  return pattern != NULL ? moot_battle_tell (battle, words, pattern) : NULL;
}

char *
moot_syw_read_rating (const MootRules *rules, MootRating rating, int points)
{
  const MootSywTables *tables = rules->tables;
  const int stands = ABS (points) * tables->rating_stands;
  const char *sign = points < 0 ? "−" : "+";

  if (rating == MOOT_RATING_ATTACKS)
    return g_strdup_printf (_ ("Fire and melee totals %s%d"), sign,
                            ABS (points) * tables->rating_total);
  if (rating == MOOT_RATING_BREAK_POINT)
    return g_strdup_printf (_ ("Elan %s%d%%"), sign,
                            (int) moot_divide (100 * ABS (points), tables->rating_elan_part));
  return g_strdup_printf (points < 0
                              ? ngettext ("%d stand a bound must stand still",
                                          "%d stands a bound must stand still", stands)
                              : ngettext ("%d stand a bound may move one area more",
                                          "%d stands a bound may move one area more", stands),
                          stands);
}
