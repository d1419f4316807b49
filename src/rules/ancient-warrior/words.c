#include "rules/ancient-warrior/words.h"

#include <glib/gi18n.h>

#include "battle/words.h"

const char *
moot_ancient_modifier_name (MootAncientModifier modifier)
{
  static const char *const names[MOOT_ANCIENT_N_MODIFIERS] = {
    N_ ("supported"),     N_ ("high fortitude"),  N_ ("low fortitude"),    N_ ("disordered"),
    N_ ("depleted"),      N_ ("no general near"), N_ ("heavy armour"),     N_ ("cover"),
    N_ ("close order"),   N_ ("phalanx"),         N_ ("impetuous charge"), N_ ("mounted charge"),
    N_ ("pursuing"),      N_ ("skirmishers"),     N_ ("uphill"),           N_ ("works"),
    N_ ("flank or rear"),
  };

  return names[modifier];
}

static const struct
{
  const char *name;
  const char *nothing; /* a row with no effect */
  const char *onward;  /* (nullable): a row that lets the unit go, or charge */
} tests[MOOT_ANCIENT_N_TESTS] = {
  { N_ ("order to advance"), NC_ ("result of a test", "fails"), N_ ("advances") },
  { N_ ("order to wheel"), NC_ ("result of a test", "fails"), N_ ("wheels") },
  { N_ ("order to charge"), NC_ ("result of a test", "fails"), N_ ("charges") },
  { N_ ("order to rally"), NC_ ("result of a test", "fails"), N_ ("rallies") },
  { N_ ("pursuit test"), NC_ ("result of a test", "stays put"), N_ ("pursues") },
  { N_ ("impetuous pursuit test"), NC_ ("result of a test", "stays put"), N_ ("pursues") },
  { N_ ("proximity test"), NC_ ("result of a test", "holds fire") },
  { N_ ("fired-on test"), NC_ ("result of a test", "unharmed"), N_ ("charges the shooters") },
  { N_ ("fired-on test"), NC_ ("result of a test", "unharmed"), N_ ("charges the shooters") },
  { N_ ("fired-on test while charging"), NC_ ("result of a test", "unharmed") },
  { N_ ("charged test"), NC_ ("result of a test", "stands"), N_ ("counts as charging") },
  { N_ ("charged test"), NC_ ("result of a test", "stands"), N_ ("counts as charging") },
};

const char *
moot_ancient_test_name (MootAncientTestKind kind)
{
  return tests[kind].name;
}

char *
moot_ancient_word_effects (MootAncientTestKind kind, guint effects)
{
  const char *const words[] = { tests[kind].onward, N_ ("shoots"),   N_ ("disordered"),
                                N_ ("depleted"),    N_ ("retreats"), N_ ("evades"),
                                tests[kind].onward };
  GString *text = g_string_new (NULL);

  for (gsize bit = 0; bit < G_N_ELEMENTS (words); bit++)
    if ((effects & (1U << bit)) && words[bit] != NULL)
      g_string_append_printf (text, text->len > 0 ? _ (" and %s") : "%s", _ (words[bit]));
  if (text->len == 0)
    g_string_append (text, g_dpgettext2 (NULL, "result of a test", tests[kind].nothing));
  return g_string_free (text, FALSE);
}

/* {stand} and {other} are the event's `piece` and `target`. Units have plural names as often as
 * not, so the sentences keep to verbs that suit both. */
static const struct
{
  const char *kind;
  const char *line;
} lines[] = {
  { "turn", N_ ("Turn {turn}") },
  { "test", N_ ("{group}, {test}: {roll}: {result}") },
  { "surplus", N_ ("{stand}, {test}: a surplus target, so no roll: {result}") },
  { "melee", N_ ("{stand} ({roll}) against {other} ({other-roll}): {result}") },
  /* Translators: {stand} and {other} are names, singular or plural, such as "Spearmen 2". */
  { "shot", N_ ("{stand} shot at {other}") },
  { "charged", N_ ("{stand} charged {other}") },
  { "compelled", N_ ("{stand} charged {other} without waiting for an order") },
  { "caught", N_ ("{stand} caught {other}") },
  { "ran-into", N_ ("{stand} pursued into {other}") },
  { "pushed", N_ ("{other} pushed {stand} back, and followed up") },
  { "held", N_ ("{other} could not push {stand} back, so neither moved") },
  { "retreated", N_ ("{stand} retreated, disordered and depleted") },
  { "cornered", N_ ("{stand} had no way to evade, and stood") },
  { "trapped", N_ ("{stand} had no way to retreat, and routed") },
  { "routed", N_ ("{stand} routed") },
  { "destroyed", N_ ("{stand} could take no more depletion: destroyed") },
  { "left", N_ ("{stand} fled off the table") },
  { "slipped-through", N_ ("{stand} passed through {other}, with no harm to either") },
  { "squeezed-through", N_ ("{stand} passed through the close ranks of {other}: depleted") },
  { "burst-through",
    N_ ("{stand} passed through {other}: each is disordered, or depleted if it already was") },
  { "stepped-up", N_ ("{stand} stepped up from the echelon, to fight next turn") },
  { "general-lost", N_ ("The general was lost with {stand}") },
  { "broken", N_ ("The army has reached its breakpoint, and is beaten") },
  { "wiped-out", N_ ("The army has no units left, and is beaten") },
  { "conceded", N_ ("The army has conceded") },
  { "nightfall", N_ ("Night has fallen with neither army broken: a draw") },
};

static void
set_words (MootEvent *event, const char *key, char *words)
{
  moot_command_set (event, key, words);
  g_free (words);
}

static void
word_test (const MootBattle *battle, const MootEvent *event, MootEvent *worded)
{
  const int kind = moot_command_get_enum (event, "test", moot_ancient_test_names, 0);
  const int others = moot_command_get_int (event, "count", 1) - 1;
  g_autofree char *name =
      moot_battle_piece_name (battle, moot_command_get_int (event, "piece", MOOT_NO_PIECE));

  moot_command_set (worded, "test", _ (tests[kind].name));
  set_words (worded, "result",
             moot_ancient_word_effects (kind, moot_command_get_int (event, "effects", 0)));
  set_words (worded, "group",
             others > 0 ? g_strdup_printf (ngettext ("%s and %d other", "%s and %d others", others),
                                           name, others)
                        : g_strdup (name));
}

/* Returns: (transfer full) */
static char *
word_margin (const MootAncientTables *tables, int margin)
{
  if (margin == 0)
    return g_strdup (_ ("a tie, both disordered"));
  if (ABS (margin) < tables->retreat_margin)
    return g_strdup_printf (margin > 0 ? _ ("won by %d, both disordered")
                                       : _ ("lost by %d, both disordered"),
                            ABS (margin));
  return g_strdup_printf (margin > 0 ? _ ("won by %d") : _ ("lost by %d"), ABS (margin));
}

char *
moot_ancient_describe (const MootBattle *battle, const MootEvent *event)
{
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    if (g_str_equal (lines[i].kind, moot_command_verb (event)))
      {
        g_autoptr (MootEvent) worded = moot_command_copy (event);

        if (moot_command_get (event, "test") != NULL)
          word_test (battle, event, worded);
        else
          set_words (
              worded, "result",
              word_margin (battle->rules->tables, moot_command_get_int (event, "margin", 0)));
        return moot_battle_tell (battle, worded, _ (lines[i].line));
      }
  return NULL;
}

char *
moot_ancient_word_type (const MootAncientType *type, MootAncientFortitude fortitude)
{
  static const char *const formations[] = { N_ ("Close order"), N_ ("Loose order"),
                                            N_ ("Skirmish order") };
  const char *const traits[] = {
    type->armour == MOOT_ANCIENT_HEAVY_ARMOUR ? _ ("heavy armour") : NULL,
    type->armour == MOOT_ANCIENT_MEDIUM_ARMOUR ? _ ("medium armour") : NULL,
    fortitude == MOOT_ANCIENT_HIGH ? _ ("high fortitude") : NULL,
    fortitude == MOOT_ANCIENT_LOW ? _ ("low fortitude") : NULL,
    type->phalanx ? _ ("phalanx") : NULL,
    type->impetuous ? _ ("impetuous") : NULL,
    type->must_charge ? _ ("must charge heavy troops") : NULL,
  };
  GString *text = g_string_new (_ (formations[type->formation]));

  for (gsize i = 0; i < G_N_ELEMENTS (traits); i++)
    if (traits[i] != NULL)
      g_string_append_printf (text, ", %s", traits[i]);
  return g_string_free (text, FALSE);
}
