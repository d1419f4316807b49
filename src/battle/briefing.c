#include "battle/briefing.h"

#include <glib/gi18n.h>

const char *const moot_role_names[] = { "attacker", "defender", NULL };
const char *const moot_rating_names[] = { "movement", "attacks", "break-point", NULL };
const char *const moot_land_names[] = { "plain", "forest", "hills", "mountains", "marsh",
                                        "river", "coast",  "sea",   NULL };
const char *const moot_fate_names[] = { "stood", "fled", "destroyed", NULL };
const char *const moot_ending_names[] = { "none",     "broken",     "wiped-out", "conceded",
                                          "withdrew", "turn-limit", NULL };

MootBriefing *
moot_briefing_new (void)
{
  MootBriefing *briefing = g_new0 (MootBriefing, 1);

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      briefing->armies[role].stands = g_array_new (FALSE, TRUE, sizeof (MootBriefedStand));
      for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
        briefing->armies[role].ratings[rating] = moot_rating_usual (rating);
    }
  return briefing;
}

void
moot_briefing_free (MootBriefing *briefing)
{
  for (MootRole role = 0; briefing != NULL && role < MOOT_N_ROLES; role++)
    g_array_unref (briefing->armies[role].stands);
  g_free (briefing);
}

void
moot_army_add (MootArmy *army, const char *type, gboolean general)
{
  const MootBriefedStand stand = { g_intern_string (type), general };

  g_array_append_val (army->stands, stand);
}

MootOutcome *
moot_outcome_new (void)
{
  MootOutcome *outcome = g_new0 (MootOutcome, 1);

  outcome->winner = MOOT_NOBODY;
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    outcome->stands[role] = g_array_new (FALSE, TRUE, sizeof (MootStandOutcome));
  return outcome;
}

void
moot_outcome_free (MootOutcome *outcome)
{
  for (MootRole role = 0; outcome != NULL && role < MOOT_N_ROLES; role++)
    g_array_unref (outcome->stands[role]);
  g_free (outcome);
}

int
moot_rating_usual (MootRating rating)
{
  return rating == MOOT_RATING_ATTACKS ? 2 : 3;
}

const char *
moot_rating_label (MootRating rating)
{
  static const char *const labels[] = { N_ ("Movement"), N_ ("Killing attacks"),
                                        N_ ("Break point") };

  return _ (labels[rating]);
}

const char *
moot_land_label (MootLand land)
{
  static const char *const labels[] = { N_ ("Plain"),     N_ ("Forest"), N_ ("Hills"),
                                        N_ ("Mountains"), N_ ("Marsh"),  N_ ("River valley"),
                                        N_ ("Coast"),     N_ ("Sea") };

  return _ (labels[land]);
}

const char *
moot_stand_type_label (const char *type)
{
  static const char *const labels[][2] = {
    { "knight", N_ ("Knights") },
    { "cavalry", N_ ("Cavalry") },
    { "light-cavalry", N_ ("Light cavalry") },
    { "elephant", N_ ("Elephants") },
    { "blade", N_ ("Blades") },
    { "spear", N_ ("Spears") },
    { "pike", N_ ("Pikes") },
    { "warband", N_ ("Warband") },
    { "bow", N_ ("Bows") },
    { "auxilia", N_ ("Auxilia") },
    { "psiloi", N_ ("Psiloi") },
    { "artillery", N_ ("Artillery") },
    { "gunpowder", N_ ("Guns") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++)
    if (g_str_equal (labels[i][0], type))
      return _ (labels[i][1]);
  return type;
}
