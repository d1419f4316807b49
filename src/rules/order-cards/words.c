#include "rules/order-cards/words.h"

#include <glib/gi18n.h>

#include "battle/tally.h"
#include "battle/words.h"

#define PICK(labels, index) _ ((labels)[CLAMP ((int) (index), 0, (int) G_N_ELEMENTS (labels) - 1)])

const char *
moot_oc_standing_label (MootOcStanding order)
{
  static const char *const labels[] = {
    NC_ ("unit’s order", "Stand"),       NC_ ("unit’s order", "Fire"),
    NC_ ("unit’s order", "Move & Fire"), NC_ ("unit’s order", "Receive"),
    NC_ ("unit’s order", "Move"),        NC_ ("unit’s order", "Run"),
    NC_ ("unit’s order", "Charge"),      NC_ ("unit’s order", "Rally"),
    NC_ ("unit’s order", "Withdraw"),    NC_ ("unit’s order", "Flee"),
    NC_ ("unit’s order", "Falter")
  };

  return g_dpgettext2 (NULL, "unit’s order",
                       labels[CLAMP ((int) order, 0, (int) G_N_ELEMENTS (labels) - 1)]);
}

const char *
moot_oc_quality_label (int quality)
{
  static const char *const labels[] = { N_ ("rabble"), N_ ("raw"), N_ ("trained"), N_ ("veteran"),
                                        N_ ("elite") };

  return PICK (labels, quality + 2);
}

const char *
moot_oc_fate_label (MootOcFate fate)
{
  static const char *const labels[] = { N_ ("Nothing happens"),
                                        N_ ("A unit steals a march"),
                                        N_ ("A unit is led astray"),
                                        N_ ("A unit is late"),
                                        N_ ("The ground is well scouted"),
                                        N_ ("Mist"),
                                        N_ ("Rain") };

  return PICK (labels, fate);
}

const char *
moot_oc_role_label (MootRole role)
{
  return role == MOOT_ATTACKER ? _ ("attacker") : _ ("defender");
}

const char *
moot_oc_sector_label (int sector)
{
  static const char *const labels[] = { N_ ("top left"),      N_ ("top centre"),
                                        N_ ("top right"),     N_ ("bottom left"),
                                        N_ ("bottom centre"), N_ ("bottom right") };

  return PICK (labels, sector);
}

const char *
moot_oc_ground_label (int kind)
{
  static const char *const labels[] = { N_ ("Open ground"), N_ ("Rough"),   N_ ("Wood"),
                                        N_ ("Marsh"),       N_ ("Works"),   N_ ("Water"),
                                        N_ ("Cliff"),       N_ ("Wall"),    N_ ("Hill"),
                                        N_ ("Fields"),      N_ ("Village"), N_ ("Stream") };

  return PICK (labels, kind + 1);
}

char *
moot_oc_say (const MootOc *game, const char *pattern, int unit, int other)
{
  g_autoptr (GString) words = g_string_new (pattern);

  g_string_replace (words, "{order}", moot_oc_standing_label (game->units[unit].order), 0);
  return moot_battle_say (&game->battle, words->str, unit, other);
}

char *
moot_oc_feature_name (const MootOc *game, int feature)
{
  return g_strdup_printf ("%s %d", moot_oc_ground_label (game->battle.board.terrain[feature].kind),
                          feature + 1);
}

char *
moot_oc_explain_order (const MootOcTables *tables, MootOcStanding order)
{
  static const char *const effects[] = {
    N_ ("Holds its ground, and shoots at short range"),
    N_ ("Holds its ground, and shoots at any range"),
    N_ ("Makes a half move, and shoots less well"),
    N_ ("Holds its ground, and does not shoot"),
    N_ ("Makes a full move toward its target"),
    N_ ("Makes a double move toward its target"),
    N_ ("Makes double moves until it is in contact"),
    N_ ("Mends up to two stands, but never its last damage"),
    N_ ("Runs back to cover or to its own lines"),
    N_ ("Runs off the table"),
    N_ ("Neither moves nor shoots"),
  };
  const int melee = tables->orders[order].melee;

  if (melee == 0)
    return g_strdup (PICK (effects, order));
  /* Translators: the second %s is a plus or minus sign. */
  return g_strdup_printf (_ ("%s; %s%d in melee"), PICK (effects, order), melee < 0 ? "−" : "+",
                          ABS (melee));
}

char *
moot_oc_read_rating (const MootRules *rules, MootRating rating, int points)
{
  const MootOcTables *tables = rules->tables;
  const MootOcCommander commander = moot_oc_commander (tables, points);
  const int worth = ABS (points) * tables->per_point[rating];
  const char *sign = points < 0 ? "−" : "+";

  if (rating == MOOT_RATING_BREAK_POINT && ABS (points) < tables->endurance)
    return g_strdup_printf (_ ("Morale rolls %s%d"), sign, worth);
  if (rating == MOOT_RATING_BREAK_POINT)
    return g_strdup_printf (_ ("Morale rolls %s%d, and units to break the army %s%d"), sign, worth,
                            sign, ABS (points) / tables->endurance);
  if (rating == MOOT_RATING_ATTACKS)
    return g_strdup_printf (ngettext ("Quality %s1 for %d unit", "Quality %s1 for %d units", worth),
                            sign, worth);
  if (commander == MOOT_OC_AVERAGE)
    return g_strdup_printf (_ ("Change cards %s%d"), sign, worth);
  return g_strdup_printf (commander == MOOT_OC_GOOD ? _ ("A good commander, and change cards %s%d")
                                                    : _ ("A poor commander, and change cards %s%d"),
                          sign, worth);
}

static const struct
{
  const char *kind, *pattern;
} lines[] = {
  { "sector", N_ ("At the {where}, {face}: {terrain}") },
  { "fate", N_ ("Fate card, {face}: {fate}") },
  { "late", N_ ("{stand} will not arrive until turn 2") },
  { "arrived", N_ ("{stand}: on the field at last") },
  { "shifted", N_ ("Fate moves {stand}") },
  { "ground-shifted", N_ ("The ground is not where the maps had it") },
  { "turn", N_ ("Turn {turn}") },
  { "mist-lifted", N_ ("The mist lifts") },
  { "rain-fell", N_ ("Rain, {face} against {needs}+: it goes on") },
  { "rain-stopped", N_ ("Rain, {face} against {needs}+: it stops") },
  { "quality", N_ ("{stand}, quality on two Fate dice, {roll}: {grade}") },
  { "ordered", N_ ("{stand}: now on {order}") },
  { "changed", N_ ("{stand}, {order} needs {needs}+: {roll}, and it obeys") },
  { "faltered", N_ ("{stand}, {order} needs {needs}+: {roll}, and it falters") },
  { "moved", N_ ("{stand}: {gait}") },
  { "waited", N_ ("{stand}: waiting on {order}") },
  { "halted", N_ ("{stand}: halted, and now on Stand") },
  { "left", N_ ("{stand}: fled from the field") },
  { "volley", N_ ("{stand} at {other}, {arms} at {to-hit}+{modifiers}: {shots}; to penetrate at "
                  "{scores}: {dice}. {harm}") },
  { "missed", N_ ("{stand} at {other}, {arms} at {to-hit}+{modifiers}: {shots}. {harm}") },
  { "blows", N_ ("{stand} against {other}, {arms} at {scores}{modifiers}: {dice}. {harm}") },
  { "lost-stands", N_ ("{stand}: {stands} lost") },
  { "destroyed", N_ ("{stand}: destroyed") },
  { "steady", N_ ("{stand}, morale needs {needs}+: {roll}, and it holds") },
  { "shaken", N_ ("{stand}, morale needs {needs}+: {roll}, and it goes to {order}") },
  { "charge-won", N_ ("{stand}: the charge is won, and it goes to Stand") },
  { "charge-stopped", N_ ("{stand}: the charge is stopped, and it falters") },
  { "rallied", N_ ("{stand}, rallying on 1 and a Fate die = {points}: {stands} mended") },
  { "joined", N_ ("The leader joins {stand}") },
  { "detached", N_ ("The leader leaves {stand}") },
  { "rode", N_ ("The leader rides on") },
  { "leader-safe", N_ ("Risk to the leader, {face}: he is unhurt") },
  { "leader-struck", N_ ("Risk to the leader, {face}: he is struck down") },
  { "leader-killed", N_ ("The leader is dead! Every one of his units takes a hit") },
  { "beaten", N_ ("Too few units are sound: the army is beaten") },
  { "conceded", N_ ("The army concedes") },
  { "drawn", N_ ("The battle is drawn") },
};

static void
take (MootCommand *names, const char *key, char *text)
{
  moot_command_set (names, key, text);
  g_free (text);
}

static void
name_combat (const MootOcTables *tables, const MootEvent *event, MootCommand *names)
{
  const int weapon = moot_command_get_int (event, "weapon", 0);
  const int hits = moot_command_get_int (event, "hits", 0);
  const int count = moot_command_get_int (event, "count", 0);
  g_autofree char *modifiers = moot_event_describe_modifiers (event, "tally");

  moot_command_set (names, "arms", tables->weapons[CLAMP (weapon, 0, tables->n_weapons - 1)].label);
  take (names, "modifiers", g_strdup_printf (*modifiers != '\0' ? " (%s)" : "%s", modifiers));
  take (names, "harm",
        hits == 0 ? g_strdup (_ ("No hits"))
                  : g_strdup_printf (ngettext ("%d hit", "%d hits", hits), hits));
  take (names, "stands", g_strdup_printf (ngettext ("%d stand", "%d stands", count), count));
}

static const char *
gait_of (MootOcStanding order)
{
  static const char *const gaits[MOOT_OC_N_STANDING] = { [MOOT_OC_MOVE] = N_ ("advancing"),
                                                         [MOOT_OC_RUN] = N_ ("running forward"),
                                                         [MOOT_OC_CHARGE] = N_ ("charging"),
                                                         [MOOT_OC_WITHDRAW] = N_ ("falling back"),
                                                         [MOOT_OC_FLEE] = N_ ("fleeing") };

  return gaits[order] != NULL ? _ (gaits[order]) : _ ("skirmishing");
}

char *
moot_oc_describe (const MootBattle *battle, const MootEvent *event)
{
  g_autoptr (MootCommand) names = moot_command_copy (event);
  const char *kind = moot_command_verb (event);
  const MootOcStanding order = moot_command_get_enum (event, "order", moot_oc_standing_names, 0);

  if (g_str_equal (kind, "volley") && moot_command_get (event, "dice") == NULL)
    kind = "missed";
  name_combat (battle->rules->tables, event, names);
  moot_command_set (names, "order", moot_oc_standing_label (order));
  moot_command_set (names, "gait", gait_of (order));
  moot_command_set (
      names, "fate",
      moot_oc_fate_label (moot_command_get_enum (event, "card", moot_oc_fate_names, 0)));
  moot_command_set (names, "grade",
                    moot_oc_quality_label (moot_command_get_int (event, "quality", 0)));
  moot_command_set (names, "where",
                    moot_oc_sector_label (moot_command_get_int (event, "sector", 0)));
  moot_command_set (names, "terrain",
                    moot_oc_ground_label (moot_command_get_int (event, "ground", 0)));
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    if (g_str_equal (lines[i].kind, kind))
      return moot_battle_tell (battle, names, _ (lines[i].pattern));
  return NULL;
}
