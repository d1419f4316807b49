/* What the general weighs in this game, and how. */
#include "rules/samurai/parts.h"

const MootGeneralship moot_samurai_generalship = {
  .judge = moot_samurai_evaluate,
  .plan_length = 1,
  .finalists = 4,
  .horizon = 1,
  .positions = 100,
};
