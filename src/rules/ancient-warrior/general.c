/* What the general weighs in this game, and how. */
#include "rules/ancient-warrior/tactics.h"

const MootGeneralship moot_ancient_generalship = {
  .judge = moot_ancient_evaluate,
  .plan_length = 1,
  .finalists = 4,
  .horizon = 1,
  .positions = 100,
};
