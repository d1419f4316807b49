#include "rules/ancient-warrior/ancient-warrior.h"

#include <glib/gi18n.h>

#include "rules/ancient-warrior/check.h"
#include "rules/ancient-warrior/deploy.h"
#include "rules/ancient-warrior/gesture.h"
#include "rules/ancient-warrior/play.h"
#include "rules/ancient-warrior/show.h"
#include "rules/ancient-warrior/tactics.h"
#include "rules/ancient-warrior/words.h"

/* The schema allows no more of a rating, or of hits. */
#define MOST 9

static const char *const deed_names[] = { "none",      "balked",  "rallied",    "shot",
                                          "charged",   "pursued", "evaded",     "pushed",
                                          "retreated", "crossed", "stepped-up", NULL };

static const MootOrderKind orders[] = {
  [MOOT_ANCIENT_PLACE] = { "place", MOOT_TAKES_PIECES | MOOT_TAKES_POINT | MOOT_TAKES_ANGLE },
  [MOOT_ANCIENT_BEGIN] = { "begin" },
  [MOOT_ANCIENT_ADVANCE] = { "advance", MOOT_TAKES_PIECES | MOOT_TAKES_POINT },
  [MOOT_ANCIENT_WHEEL] = { "wheel", MOOT_TAKES_PIECES | MOOT_TAKES_POINT | MOOT_TAKES_ANGLE },
  [MOOT_ANCIENT_CHARGE] = { "charge", MOOT_TAKES_PIECES | MOOT_TAKES_TARGET },
  [MOOT_ANCIENT_RALLY] = { "rally", MOOT_TAKES_PIECES },
  [MOOT_ANCIENT_SHOOT] = { "shoot", MOOT_TAKES_PIECES | MOOT_TAKES_TARGET },
  [MOOT_ANCIENT_FIGHT] = { "fight", MOOT_TAKES_PIECES | MOOT_TAKES_TARGET },
  [MOOT_ANCIENT_HOLD] = { "hold", MOOT_TAKES_PIECES },
  [MOOT_ANCIENT_END_TURN] = { "end-turn" },
  [MOOT_ANCIENT_CONCEDE] = { "concede", 0, moot_role_names },
  { NULL },
};

static const MootField play_fields[] = {
  MOOT_FIELD_ENUM ("first", MootAncientPlay, first, moot_role_names),
  MOOT_FIELD_ENUM ("active", MootAncientPlay, active, moot_role_names),
  MOOT_FIELD_ENUM ("ending", MootAncientPlay, ending, moot_ending_names),
  { NULL },
};

static const MootField army_fields[] = {
  MOOT_FIELD_INT ("general", MootAncientArmy, rating, -MOST, MOST),
  MOOT_FIELD_INT ("breakpoint", MootAncientArmy, breakpoint, 0, MOST *MOOT_MAX_PIECES),
  MOOT_FIELD_FLAG ("ambushed", MootAncientArmy, ambushed),
  MOOT_FIELD_FLAG ("beaten", MootAncientArmy, beaten),
  { NULL },
};

static const MootField unit_fields[] = {
  MOOT_FIELD_ENUM ("fortitude", MootAncientUnit, fortitude, moot_ancient_fortitude_names),
  MOOT_FIELD_FLAG ("disordered", MootAncientUnit, disordered),
  MOOT_FIELD_INT ("depletion", MootAncientUnit, depletion, 0, MOST),
  MOOT_FIELD_ENUM ("deed", MootAncientUnit, deed, deed_names),
  MOOT_FIELD_FLAG ("ordered", MootAncientUnit, ordered),
  MOOT_FIELD_FLAG ("fought", MootAncientUnit, fought),
  MOOT_FIELD_FLAG ("alerted", MootAncientUnit, alerted),
  MOOT_FIELD_FLAG ("fired-on", MootAncientUnit, fired_on),
  { NULL },
};

static const MootFieldGroup fields[] = {
  { "play", G_STRUCT_OFFSET (MootAncient, play), sizeof (MootAncientPlay), 1, play_fields },
  { "army", G_STRUCT_OFFSET (MootAncient, armies), sizeof (MootAncientArmy), MOOT_N_ROLES,
    army_fields },
  { "unit", G_STRUCT_OFFSET (MootAncient, units), sizeof (MootAncientUnit), MOOT_MAX_PIECES,
    unit_fields },
  { NULL },
};

static void
complete_outcome (const MootBattle *battle, MootOutcome *outcome)
{
  outcome->winner = moot_ancient_winner (moot_ancient_of (battle));
  outcome->ending = moot_ancient_of (battle)->play.ending;
}

const MootRuleSet moot_ancient_warrior = {
  .id = "ancient-warrior",
  .name = N_ ("Ancient Warrior Battles"),
  .author = "Shaun Travers",
  .most_stands = 60,
  .state_size = sizeof (MootAncient),
  .fields = fields,
  .orders = orders,
  .generalship = &moot_ancient_generalship,
  .load = moot_ancient_load,
  .free_tables = g_free,
  .reference = moot_ancient_reference,
  .setup = moot_ancient_setup,
  .read_rating = moot_ancient_read_rating,
  .prompt = moot_ancient_prompt,
  .check = moot_ancient_check,
  .apply = moot_ancient_apply,
  .preview = moot_ancient_preview,
  .scene = moot_ancient_scene,
  .select = moot_ancient_select,
  .actions = moot_ancient_actions,
  .gesture = moot_ancient_gesture,
  .candidates = moot_ancient_candidates,
  .evaluate = moot_ancient_evaluate,
  .outcome = complete_outcome,
  .describe = moot_ancient_describe,
};
