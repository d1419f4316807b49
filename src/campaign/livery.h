/* The names, colours and emblems that new sides are given. Any two of the colours differ clearly,
 * to colour-blind players too. */
#pragma once

#include "campaign/campaign.h"

#define MOOT_N_LIVERIES 12

typedef struct
{
  const char *name; /* marked for translation */
  const char *colour, *emblem;
} MootLivery;

extern const MootLivery moot_liveries[MOOT_N_LIVERIES];

/* Adds a side in the first livery whose colour differs from those of the others, and names it for
 * that. Returns: (transfer none) */
MootSide *moot_add_liveried_side (MootCampaign *campaign);
