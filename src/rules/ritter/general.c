/* What the general weighs in this game, and how. */
#include "rules/ritter/tactics.h"

const MootGeneralship moot_ritter_generalship = {
  .judge = moot_ritter_evaluate,
  .plan_length = 1,
  .finalists = 4,
  .horizon = 1,
  .positions = 100,
};
