/* What the general weighs in this game, and how. */
#include "rules/dark-ages/parts.h"

const MootGeneralship moot_dark_generalship = {
  .judge = moot_dark_evaluate,
  .plan_length = 1,
  .finalists = 4,
  .horizon = 1,
  .positions = 100,
};
