#include "rules/ritter/ritter.h"

#include <glib/gi18n.h>

#include "rules/ritter/check.h"
#include "rules/ritter/deploy.h"
#include "rules/ritter/gesture.h"
#include "rules/ritter/play.h"
#include "rules/ritter/show.h"
#include "rules/ritter/tactics.h"
#include "rules/ritter/words.h"

#define MOST MOOT_RITTER_MOST_RATING

static const char *const phase_names[] = { "deploying",      "moving", "attacking", "rout-or-die",
                                           "pursue-or-hold", "over",   NULL };
static const char *const formation_names[] = { "line",    "horse-left",   "horse-right",
                                               "reserve", "chequerboard", NULL };
static const char *const flank_names[] = { "left", "right", NULL };

static const MootOrderKind orders[] = {
  [MOOT_RITTER_PLACE] = { "place", MOOT_TAKES_PIECES | MOOT_TAKES_POINT | MOOT_TAKES_ANGLE },
  [MOOT_RITTER_FORM_UP] = { "form-up", MOOT_TAKES_PIECES, formation_names },
  [MOOT_RITTER_BEGIN] = { "begin" },
  [MOOT_RITTER_MOVE] = { "move", MOOT_TAKES_PIECES | MOOT_TAKES_POINT | MOOT_TAKES_ANGLE },
  [MOOT_RITTER_WHEEL] = { "wheel", MOOT_TAKES_PIECES | MOOT_TAKES_ANGLE, flank_names },
  [MOOT_RITTER_RALLY] = { "rally", MOOT_TAKES_PIECES | MOOT_TAKES_ANGLE },
  [MOOT_RITTER_REFORM] = { "reform", MOOT_TAKES_PIECES | MOOT_TAKES_TARGET },
  [MOOT_RITTER_MARCH_OFF] = { "march-off", MOOT_TAKES_PIECES },
  [MOOT_RITTER_ATTACK] = { "attack", MOOT_TAKES_PIECES | MOOT_TAKES_TARGET },
  [MOOT_RITTER_ROUT] = { "rout" },
  [MOOT_RITTER_DIE] = { "die" },
  [MOOT_RITTER_PURSUE] = { "pursue" },
  [MOOT_RITTER_FOLLOW] = { "follow", MOOT_TAKES_POINT },
  [MOOT_RITTER_HOLD] = { "hold" },
  [MOOT_RITTER_END_TURN] = { "end-turn" },
  [MOOT_RITTER_CONCEDE] = { "concede", 0, moot_role_names },
  [MOOT_RITTER_SWITCH_ROUT] = { "switch-rout", 0, moot_role_names },
  [MOOT_RITTER_SWITCH_PURSUIT] = { "switch-pursuit" },
  { NULL },
};

static const MootField play_fields[] = {
  MOOT_FIELD_ENUM ("phase", MootRitterPlay, phase, phase_names),
  MOOT_FIELD_ENUM ("first", MootRitterPlay, first, moot_role_names),
  MOOT_FIELD_ENUM ("active", MootRitterPlay, active, moot_role_names),
  MOOT_FIELD_INT ("moves", MootRitterPlay, moves, 0, MOST),
  MOOT_FIELD_INT ("attacks", MootRitterPlay, attacks, 0, MOST),
  MOOT_FIELD_INT ("striker", MootRitterPlay, striker, 0, MOOT_MAX_PIECES - 1),
  MOOT_FIELD_INT ("victim", MootRitterPlay, victim, 0, MOOT_MAX_PIECES - 1),
  MOOT_FIELD_FLAG ("pursuit", MootRitterPlay, to_pursuit),
  MOOT_FIELD_ENUM ("ending", MootRitterPlay, ending, moot_ending_names),
  { NULL },
};

static const MootField army_fields[] = {
  MOOT_FIELD_INT ("movement", MootRitterArmy, ratings[MOOT_RATING_MOVEMENT], 0, MOST),
  MOOT_FIELD_INT ("attacks", MootRitterArmy, ratings[MOOT_RATING_ATTACKS], 0, MOST),
  MOOT_FIELD_INT ("break-point", MootRitterArmy, ratings[MOOT_RATING_BREAK_POINT], 0, MOST),
  MOOT_FIELD_FLAG ("asks", MootRitterArmy, asks),
  MOOT_FIELD_FLAG ("ambushed", MootRitterArmy, ambushed),
  MOOT_FIELD_FLAG ("beaten", MootRitterArmy, beaten),
  { NULL },
};

static const MootField stand_fields[] = {
  MOOT_FIELD_FLAG ("moved", MootRitterStand, moved),
  MOOT_FIELD_FLAG ("detached", MootRitterStand, detached),
  MOOT_FIELD_FLAG ("attacked", MootRitterStand, attacked),
  MOOT_FIELD_FLAG ("has-routed", MootRitterStand, has_routed),
  { NULL },
};

static const MootFieldGroup fields[] = {
  { "play", G_STRUCT_OFFSET (MootRitter, play), sizeof (MootRitterPlay), 1, play_fields },
  { "army", G_STRUCT_OFFSET (MootRitter, armies), sizeof (MootRitterArmy), MOOT_N_ROLES,
    army_fields },
  { "stand", G_STRUCT_OFFSET (MootRitter, stands), sizeof (MootRitterStand), MOOT_MAX_PIECES,
    stand_fields },
  { NULL },
};

static void
complete_outcome (const MootBattle *battle, MootOutcome *outcome)
{
  outcome->winner = moot_ritter_winner (moot_ritter_of (battle));
  outcome->ending = moot_ritter_of (battle)->play.ending;
}

const MootRuleSet moot_ritter = {
  .id = "ritter",
  .name = N_ ("Ritter"),
  .author = "Chris Engle",
  .most_stands = 120,
  .state_size = sizeof (MootRitter),
  .fields = fields,
  .orders = orders,
  .lookup = &moot_ritter_lookup,
  .generalship = &moot_ritter_generalship,
  .load = moot_ritter_load,
  .free_tables = g_free,
  .reference = moot_ritter_reference,
  .setup = moot_ritter_setup,
  .prompt = moot_ritter_prompt,
  .check = moot_ritter_check,
  .apply = moot_ritter_apply,
  .preview = moot_ritter_preview,
  .scene = moot_ritter_scene,
  .select = moot_ritter_select,
  .actions = moot_ritter_actions,
  .gesture = moot_ritter_gesture,
  .candidates = moot_ritter_candidates,
  .evaluate = moot_ritter_evaluate,
  .outcome = complete_outcome,
  .describe = moot_ritter_describe,
};
