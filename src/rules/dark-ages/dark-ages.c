#include "rules/dark-ages/dark-ages.h"

#include <glib/gi18n.h>

#include "rules/dark-ages/parts.h"

#define LAST_PIECE (MOOT_MAX_PIECES - 1)

static const char *const phase_names[] = { "deploying", "moving", "shooting", "interdicting",
                                           "fighting",  "over",   NULL };
static const char *const formation_names[] = { "line", "column", NULL };

static const MootOrderKind orders[] = {
  [MOOT_DARK_PLACE] = { "place", MOOT_TAKES_PIECES | MOOT_TAKES_POINT | MOOT_TAKES_ANGLE },
  [MOOT_DARK_BEGIN] = { "begin" },
  [MOOT_DARK_MOVE] = { "move", MOOT_TAKES_PIECES | MOOT_TAKES_POINT },
  [MOOT_DARK_CHARGE] = { "charge", MOOT_TAKES_PIECES | MOOT_TAKES_TARGET },
  [MOOT_DARK_HOLD] = { "hold", MOOT_TAKES_PIECES },
  [MOOT_DARK_FORM] = { "form", MOOT_TAKES_PIECES, formation_names },
  [MOOT_DARK_SHOOT] = { "shoot", MOOT_TAKES_PIECES | MOOT_TAKES_TARGET },
  [MOOT_DARK_INTERDICT] = { "interdict", MOOT_TAKES_PIECES | MOOT_TAKES_TARGET },
  [MOOT_DARK_MELEE] = { "melee", MOOT_TAKES_PIECES | MOOT_TAKES_TARGET },
  [MOOT_DARK_NEXT] = { "next" },
  [MOOT_DARK_CONCEDE] = { "concede", 0, moot_role_names },
  { NULL },
};

static const MootField play_fields[] = {
  MOOT_FIELD_ENUM ("phase", MootDarkPlay, phase, phase_names),
  MOOT_FIELD_ENUM ("first", MootDarkPlay, first, moot_role_names),
  MOOT_FIELD_ENUM ("active", MootDarkPlay, active, moot_role_names),
  MOOT_FIELD_INT ("melees", MootDarkPlay, n_melees, 0, MOOT_DARK_MOST_MELEES),
  MOOT_FIELD_ENUM ("ending", MootDarkPlay, ending, moot_ending_names),
  MOOT_FIELD_FLAG ("attacker-beaten", MootDarkPlay, beaten[MOOT_ATTACKER]),
  MOOT_FIELD_FLAG ("defender-beaten", MootDarkPlay, beaten[MOOT_DEFENDER]),
  { NULL },
};

static const MootField army_fields[] = {
  MOOT_FIELD_INT ("movement", MootDarkArmy, points[MOOT_RATING_MOVEMENT], -99, 99),
  MOOT_FIELD_INT ("attacks", MootDarkArmy, points[MOOT_RATING_ATTACKS], -99, 99),
  MOOT_FIELD_INT ("break-point", MootDarkArmy, points[MOOT_RATING_BREAK_POINT], -99, 99),
  { NULL },
};

static const MootField unit_fields[] = {
  MOOT_FIELD_INT ("morale", MootDarkUnit, morale, 0, MOOT_DARK_MOST_VALUE),
  MOOT_FIELD_INT ("strength", MootDarkUnit, strength, 0, MOOT_DARK_MOST_VALUE),
  MOOT_FIELD_INT ("commander", MootDarkUnit, commander, 0, LAST_PIECE),
  MOOT_FIELD_ENUM ("formation", MootDarkUnit, formation, formation_names),
  MOOT_FIELD_INT ("used", MootDarkUnit, used, 0, MOOT_DARK_WHOLE_MOVE),
  MOOT_FIELD_FLAG ("acted", MootDarkUnit, acted),
  MOOT_FIELD_FLAG ("charged", MootDarkUnit, charged),
  MOOT_FIELD_INT ("rescuer", MootDarkUnit, rescuer, 0, MOOT_MAX_PIECES),
  MOOT_FIELD_FLAG ("shaken", MootDarkUnit, shaken),
  { NULL },
};

static const MootField melee_fields[] = {
  MOOT_FIELD_INT ("unit", MootDarkMelee, unit, 0, LAST_PIECE),
  MOOT_FIELD_INT ("enemy", MootDarkMelee, enemy, 0, LAST_PIECE),
  { NULL },
};

static const MootFieldGroup fields[] = {
  { "play", G_STRUCT_OFFSET (MootDark, play), sizeof (MootDarkPlay), 1, play_fields },
  { "army", G_STRUCT_OFFSET (MootDark, armies), sizeof (MootDarkArmy), MOOT_N_ROLES, army_fields },
  { "unit", G_STRUCT_OFFSET (MootDark, units), sizeof (MootDarkUnit), MOOT_MAX_PIECES,
    unit_fields },
  { "melee", G_STRUCT_OFFSET (MootDark, melees), sizeof (MootDarkMelee), MOOT_DARK_MOST_MELEES,
    melee_fields },
  { NULL },
};

const MootRuleSet moot_dark_ages = {
  .id = "dark-ages",
  .name = N_ ("Dark Ages"),
  .author = "Wally Simon",
  .most_stands = MOOT_DARK_MOST_UNITS,
  .state_size = sizeof (MootDark),
  .fields = fields,
  .orders = orders,
  .generalship = &moot_dark_generalship,
  .load = moot_dark_load,
  .free_tables = g_free,
  .reference = moot_dark_reference,
  .setup = moot_dark_setup,
  .read_rating = moot_dark_read_rating,
  .prompt = moot_dark_prompt,
  .check = moot_dark_check,
  .apply = moot_dark_apply,
  .preview = moot_dark_preview,
  .scene = moot_dark_scene,
  .select = moot_dark_select,
  .actions = moot_dark_actions,
  .gesture = moot_dark_gesture,
  .candidates = moot_dark_candidates,
  .evaluate = moot_dark_evaluate,
  .outcome = moot_dark_outcome,
  .describe = moot_dark_describe,
};
