/* What the general weighs in this game, and how. */
#include "rules/seven-years/tactics.h"

const MootGeneralship moot_syw_generalship = {
  .judge = moot_syw_evaluate,
  .plan_length = 1,
  .finalists = 4,
  .horizon = 1,
  .positions = 100,
};
