#include "rules/order-cards/order-cards.h"

#include <glib/gi18n.h>

#include "rules/order-cards/check.h"
#include "rules/order-cards/gesture.h"
#include "rules/order-cards/play.h"
#include "rules/order-cards/setup.h"
#include "rules/order-cards/show.h"
#include "rules/order-cards/tactics.h"
#include "rules/order-cards/words.h"

#define LAST_PIECE (MOOT_MAX_PIECES - 1)
#define MOST 999
#define FARTHEST (1024 * MOOT_UNIT)

static const char *const phase_names[] = { "deploying",      "shifting-unit",
                                           "picking-ground", "shifting-ground",
                                           "plain-card",     "change-card",
                                           "over",           NULL };
static const char *const aim_names[] = { "nearest", "unit", "place", NULL };
static const char *const pace_names[] = { "move", "run", NULL };
static const char *const feature_names[] = { "1", "2", "3", "4", "5", "6", NULL };

static const MootOrderKind orders[] = {
  [MOOT_OC_DO_PLACE] = { "place", MOOT_TAKES_PIECES | MOOT_TAKES_POINT | MOOT_TAKES_ANGLE },
  [MOOT_OC_DO_BEGIN] = { "begin" },
  [MOOT_OC_DO_SHIFT] = { "shift", MOOT_TAKES_PIECES | MOOT_TAKES_POINT },
  [MOOT_OC_DO_PICK_GROUND] = { "pick-ground", 0, feature_names },
  [MOOT_OC_DO_SHIFT_GROUND] = { "shift-ground", MOOT_TAKES_POINT },
  [MOOT_OC_DO_CARRY_ON] = { "carry-on" },
  [MOOT_OC_DO_ACT] = { "act", MOOT_TAKES_PIECES },
  [MOOT_OC_DO_STEER] = { "steer", MOOT_TAKES_PIECES | MOOT_TAKES_POINT },
  [MOOT_OC_DO_ATTACK] = { "attack", MOOT_TAKES_PIECES | MOOT_TAKES_TARGET },
  [MOOT_OC_DO_CHANGE] = { "change", MOOT_TAKES_PIECES | MOOT_TAKES_TARGET, moot_oc_standing_names },
  [MOOT_OC_DO_MARCH] = { "march", MOOT_TAKES_PIECES | MOOT_TAKES_POINT, pace_names },
  [MOOT_OC_DO_RIDE] = { "ride", MOOT_TAKES_PIECES | MOOT_TAKES_POINT },
  [MOOT_OC_DO_JOIN] = { "join", MOOT_TAKES_PIECES },
  [MOOT_OC_DO_DETACH] = { "detach", MOOT_TAKES_PIECES },
  [MOOT_OC_DO_SWITCH_PLAIN] = { "switch-plain", 0, moot_role_names },
  [MOOT_OC_DO_CONCEDE] = { "concede", 0, moot_role_names },
  { NULL },
};

static const MootField play_fields[] = {
  MOOT_FIELD_ENUM ("phase", MootOcPlay, phase, phase_names),
  MOOT_FIELD_ENUM ("active", MootOcPlay, active, moot_role_names),
  MOOT_FIELD_ENUM ("fated", MootOcPlay, fated, moot_role_names),
  MOOT_FIELD_INT ("features", MootOcPlay, features, 0, MOOT_OC_SECTORS),
  MOOT_FIELD_INT ("feature", MootOcPlay, feature, 0, MOOT_OC_SECTORS - 1),
  MOOT_FIELD_FLAG ("rain", MootOcPlay, rain),
  MOOT_FIELD_INT ("mist", MootOcPlay, mist, 0, MOST),
  MOOT_FIELD_ENUM ("ending", MootOcPlay, ending, moot_ending_names),
  { NULL },
};

static const MootField army_fields[] = {
  MOOT_FIELD_INT ("movement", MootOcArmy, points[MOOT_RATING_MOVEMENT], -MOST, MOST),
  MOOT_FIELD_INT ("attacks", MootOcArmy, points[MOOT_RATING_ATTACKS], -MOST, MOST),
  MOOT_FIELD_INT ("break-point", MootOcArmy, points[MOOT_RATING_BREAK_POINT], -MOST, MOST),
  MOOT_FIELD_INT ("plain-cards", MootOcArmy, plain_cards, 0, MOST),
  MOOT_FIELD_INT ("change-cards", MootOcArmy, change_cards, 0, MOST),
  MOOT_FIELD_INT ("change-dealt", MootOcArmy, change_dealt, 0, MOST),
  MOOT_FIELD_ENUM ("fate", MootOcArmy, fate, moot_oc_fate_names),
  MOOT_FIELD_INT ("leader", MootOcArmy, leader, 0, LAST_PIECE),
  MOOT_FIELD_FLAG ("leader-moved", MootOcArmy, leader_moved),
  MOOT_FIELD_FLAG ("ambushed", MootOcArmy, ambushed),
  MOOT_FIELD_FLAG ("hurried", MootOcArmy, hurried),
  MOOT_FIELD_FLAG ("beaten", MootOcArmy, beaten),
  { NULL },
};

static const MootField unit_fields[] = {
  MOOT_FIELD_ENUM ("order", MootOcUnit, order, moot_oc_standing_names),
  MOOT_FIELD_ENUM ("aim", MootOcUnit, aim, aim_names),
  MOOT_FIELD_INT ("target", MootOcUnit, target, 0, LAST_PIECE),
  MOOT_FIELD_INT ("x", MootOcUnit, place.x, 0, FARTHEST),
  MOOT_FIELD_INT ("y", MootOcUnit, place.y, 0, FARTHEST),
  MOOT_FIELD_FLAG ("acted", MootOcUnit, acted),
  MOOT_FIELD_FLAG ("tested", MootOcUnit, tested),
  MOOT_FIELD_INT ("quality", MootOcUnit, quality, -MOST, MOST),
  MOOT_FIELD_INT ("hits-1", MootOcUnit, hits[0], 0, MOOT_OC_LOST),
  MOOT_FIELD_INT ("hits-2", MootOcUnit, hits[1], 0, MOOT_OC_LOST),
  MOOT_FIELD_INT ("hits-3", MootOcUnit, hits[2], 0, MOOT_OC_LOST),
  MOOT_FIELD_INT ("hits-4", MootOcUnit, hits[3], 0, MOOT_OC_LOST),
  { NULL },
};

static const MootFieldGroup fields[] = {
  { "play", G_STRUCT_OFFSET (MootOc, play), sizeof (MootOcPlay), 1, play_fields },
  { "army", G_STRUCT_OFFSET (MootOc, armies), sizeof (MootOcArmy), MOOT_N_ROLES, army_fields },
  { "unit", G_STRUCT_OFFSET (MootOc, units), sizeof (MootOcUnit), MOOT_MAX_PIECES, unit_fields },
  { NULL },
};

static void
complete_outcome (const MootBattle *battle, MootOutcome *outcome)
{
  outcome->winner = moot_oc_winner (moot_oc_of (battle));
  outcome->ending = moot_oc_of (battle)->play.ending;
}

const MootRuleSet moot_order_cards = {
  .id = "order-cards",
  .name = N_ ("Order Cards"),
  .author = N_ ("the Converj blog"),
  .most_stands = 48,
  .state_size = sizeof (MootOc),
  .fields = fields,
  .orders = orders,
  .generalship = &moot_oc_generalship,
  .load = moot_oc_load,
  .free_tables = g_free,
  .reference = moot_oc_reference,
  .setup = moot_oc_setup,
  .read_rating = moot_oc_read_rating,
  .prompt = moot_oc_prompt,
  .check = moot_oc_check,
  .apply = moot_oc_apply,
  .preview = moot_oc_preview,
  .scene = moot_oc_scene,
  .select = moot_oc_select,
  .actions = moot_oc_actions,
  .gesture = moot_oc_gesture,
  .candidates = moot_oc_candidates,
  .evaluate = moot_oc_evaluate,
  .outcome = complete_outcome,
  .describe = moot_oc_describe,
};
