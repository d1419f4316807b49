/* What the general weighs in this game, and how. */
#include "rules/order-cards/tactics.h"

const MootGeneralship moot_oc_generalship = {
  .judge = moot_oc_evaluate,
  .plan_length = 1,
  .finalists = 4,
  .horizon = 1,
  .positions = 100,
};
