#include "rules/seven-years/seven-years.h"

#include <glib/gi18n.h>

#include "rules/seven-years/deploy.h"
#include "rules/seven-years/gesture.h"
#include "rules/seven-years/losses.h"
#include "rules/seven-years/play.h"
#include "rules/seven-years/show.h"
#include "rules/seven-years/tactics.h"
#include "rules/seven-years/words.h"

/* More than any count that play can reach. */
#define MOST 100000

static const char *const phase_names[] = { "deploying",  "moving", "enemy-firing", "firing",
                                           "assaulting", "losing", "over",         NULL };

static const MootOrderKind orders[] = {
  [MOOT_SYW_PLACE] = { "place", MOOT_TAKES_PIECES | MOOT_TAKES_POINT },
  [MOOT_SYW_BEGIN] = { "begin" },
  [MOOT_SYW_MOVE] = { "move", MOOT_TAKES_PIECES | MOOT_TAKES_POINT },
  [MOOT_SYW_ADVANCE] = { "advance" },
  [MOOT_SYW_UNLIMBER] = { "unlimber", MOOT_TAKES_PIECES },
  [MOOT_SYW_LIMBER] = { "limber", MOOT_TAKES_PIECES },
  [MOOT_SYW_FIRE] = { "fire", MOOT_TAKES_PIECES | MOOT_TAKES_TARGET },
  [MOOT_SYW_VOLLEY] = { "volley" },
  [MOOT_SYW_ASSAULT] = { "assault", MOOT_TAKES_PIECES | MOOT_TAKES_TARGET },
  [MOOT_SYW_STORM] = { "storm" },
  [MOOT_SYW_LOSE] = { "lose", MOOT_TAKES_PIECES },
  [MOOT_SYW_TAKE_LOSSES] = { "take-losses" },
  [MOOT_SYW_PASS] = { "pass" },
  [MOOT_SYW_CONCEDE] = { "concede", 0, moot_role_names },
  { NULL },
};

static const MootField play_fields[] = {
  MOOT_FIELD_ENUM ("phase", MootSywPlay, phase, phase_names),
  MOOT_FIELD_ENUM ("first", MootSywPlay, first, moot_role_names),
  MOOT_FIELD_ENUM ("active", MootSywPlay, active, moot_role_names),
  MOOT_FIELD_INT ("moved", MootSywPlay, moved, 0, MOST),
  MOOT_FIELD_INT ("hurried", MootSywPlay, hurried, 0, MOST),
  MOOT_FIELD_ENUM ("ending", MootSywPlay, ending, moot_ending_names),
  { NULL },
};

static const MootField army_fields[] = {
  MOOT_FIELD_INT ("movement", MootSywArmy, movement, -20, 20),
  MOOT_FIELD_INT ("attacks", MootSywArmy, attacks, -20, 20),
  MOOT_FIELD_INT ("elan", MootSywArmy, elan, 0, MOST),
  MOOT_FIELD_INT ("full-elan", MootSywArmy, full_elan, 0, MOST),
  MOOT_FIELD_INT ("carried", MootSywArmy, carried, 0, MOST),
  MOOT_FIELD_INT ("owed", MootSywArmy, owed, 0, MOST),
  MOOT_FIELD_INT ("depth", MootSywArmy, depth, 0, MOOT_SYW_ROWS / 2),
  MOOT_FIELD_FLAG ("ambushed", MootSywArmy, ambushed),
  MOOT_FIELD_FLAG ("beaten", MootSywArmy, beaten),
  { NULL },
};

static const MootField town_fields[] = {
  MOOT_FIELD_INT ("area", MootSywTown, area, 0, MOOT_SYW_N_AREAS - 1),
  MOOT_FIELD_INT ("cards", MootSywTown, cards, 0, MOST),
  MOOT_FIELD_ENUM ("holder", MootSywTown, holder, moot_role_names),
  { NULL },
};

static const MootField area_fields[] = {
  MOOT_FIELD_ENUM ("ground", MootSywArea, ground, moot_syw_ground_names),
  { NULL },
};

static const MootField heap_fields[] = {
  MOOT_FIELD_INT ("markers", MootSywHeap, markers, 0, MOST / 10),
  MOOT_FIELD_INT ("fresh", MootSywHeap, fresh, 0, MOST / 10),
  MOOT_FIELD_INT ("cause", MootSywHeap, cause, 0, MOOT_MAX_PIECES - 1),
  MOOT_FIELD_INT ("valued", MootSywHeap, valued, 0, MOST),
  MOOT_FIELD_INT ("unpaid", MootSywHeap, unpaid, -MOST, MOST),
  { NULL },
};

static const MootField stand_fields[] = {
  MOOT_FIELD_INT ("guns", MootSywStand, guns, 0, MOOT_MAX_PARTS),
  MOOT_FIELD_FLAG ("moved", MootSywStand, moved),
  MOOT_FIELD_FLAG ("fought", MootSywStand, fought),
  { NULL },
};

#define GROUP(name, member, type, fields)                                                          \
  {                                                                                                \
    name, G_STRUCT_OFFSET (MootSyw, member), sizeof (type),                                        \
        G_SIZEOF_MEMBER (MootSyw, member) / (sizeof (type)), fields                                \
  }

static const MootFieldGroup fields[] = {
  GROUP ("play", play, MootSywPlay, play_fields),
  GROUP ("army", armies, MootSywArmy, army_fields),
  GROUP ("town", towns, MootSywTown, town_fields),
  GROUP ("area", areas, MootSywArea, area_fields),
  GROUP ("heap", heaps, MootSywHeap, heap_fields),
  GROUP ("stand", stands, MootSywStand, stand_fields),
  { NULL },
};

const MootRuleSet moot_seven_years = {
  .id = "seven-years",
  .name = N_ ("Seven Years War by Areas"),
  .author = "Wally Simon",
  .most_stands = 48,
  .state_size = sizeof (MootSyw),
  .fields = fields,
  .orders = orders,
  .generalship = &moot_syw_generalship,
  .load = moot_syw_load,
  .free_tables = g_free,
  .reference = moot_syw_reference,
  .setup = moot_syw_setup,
  .read_rating = moot_syw_read_rating,
  .prompt = moot_syw_prompt,
  .check = moot_syw_check,
  .apply = moot_syw_apply,
  .preview = moot_syw_preview,
  .scene = moot_syw_scene,
  .select = moot_syw_select,
  .actions = moot_syw_actions,
  .gesture = moot_syw_gesture,
  .candidates = moot_syw_candidates,
  .evaluate = moot_syw_evaluate,
  .outcome = moot_syw_outcome,
  .describe = moot_syw_describe,
};
