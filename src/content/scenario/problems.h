/* What is wrong with a scenario that is being made. */
#pragma once

#include "campaign/campaign.h"

typedef enum
{
  MOOT_PROBLEM_GRAVE,    /* no campaign can start from it */
  MOOT_PROBLEM_DOUBTFUL, /* it can be played, but probably not as was meant */
} MootGravity;

typedef struct
{
  MootGravity gravity;
  MootTableId table; /* where to mend it */
  char *id;          /* (nullable): the row at fault; NULL if it is the table as a whole */
  char *text;        /* a translated sentence */
} MootProblem;

/* Returns: (transfer full): MootProblem elements, the grave ones first. Unreachable areas are named
 * up to a few, and then counted. */
GPtrArray *moot_scenario_problems (const MootCampaign *campaign);
