/* The numbers of Seven Years War by Areas, as data/rules/seven-years.xml gives them. */
#pragma once

#include "battle/battle.h"

#define MOOT_SYW_COLUMNS 18
#define MOOT_SYW_ROWS 10
#define MOOT_SYW_N_TOWNS 6
#define MOOT_SYW_MOST_TYPES 32
#define MOOT_SYW_MOST_STEPS 8

typedef enum
{
  MOOT_SYW_FOOT,
  MOOT_SYW_HORSE,
  MOOT_SYW_ARTILLERY,
  MOOT_SYW_N_ARMS
} MootSywArm;

typedef enum
{
  MOOT_SYW_OPEN,
  MOOT_SYW_WOOD,
  MOOT_SYW_HILL,
  MOOT_SYW_MARSH,
  MOOT_SYW_ROUGH,
  MOOT_SYW_TOWN,
  MOOT_SYW_WORKS,
  MOOT_SYW_WATER, /* this and the next are impassable */
  MOOT_SYW_CLIFF,
  MOOT_SYW_N_GROUNDS
} MootSywGround;

/* How a melee ends, from the attacker's worst to his best. */
typedef enum
{
  MOOT_SYW_ROUTED,
  MOOT_SYW_BEATEN,
  MOOT_SYW_PUSHED,
  MOOT_SYW_MAULED,
  MOOT_SYW_OVERRUN,
  MOOT_SYW_N_RESULTS
} MootSywResult;

extern const char *const moot_syw_ground_names[];

typedef struct
{
  MootSywArm arm;
  int men; /* artillery's are those that defend it */
  int move, range;
  int figures; /* how many are drawn on the stand */
} MootSywType;

typedef struct
{
  int from;
  int value;
  int markers[MOOT_N_ROLES]; /* in a melee: new ones on its attacker and its defender */
} MootSywStep;

/* What a total means. The first step takes everything below the second. */
typedef struct
{
  int n_steps;
  MootSywStep steps[MOOT_SYW_MOST_STEPS];
} MootSywScale;

typedef struct
{
  int bounds;
  int man, marker, gun_men; /* points for each man and each marker; the men that a gun fires as */
  int loss;                 /* the casualty points that cost a stand and one elan */
  int most_elan, elan_percent;
  int rating_stands, rating_total, rating_elan_part; /* a point in each campaign number */
  int cards, draws, added_cards;
  MootSywType types[MOOT_SYW_MOST_TYPES];
  struct
  {
    int defence;
    gboolean blocks; /* artillery cannot fire across it */
  } grounds[MOOT_SYW_N_GROUNDS];
  const char *town_names[MOOT_SYW_N_TOWNS + 1]; /* interned; ends with NULL */
  MootPoint town_sites[MOOT_SYW_N_TOWNS];       /* column and row, from 0 */
  MootSywScale fire, melee, guns, worth;
} MootSywTables;

gboolean moot_syw_load (MootRules *rules, const MootNode *root, GError **error);

const MootSywStep *moot_syw_read_scale (const MootSywScale *scale, int total);

/* The chance in 100 that a d100 plus @modifier reads as a value from @least to @most. */
int moot_syw_scale_odds (const MootSywScale *scale, int modifier, int least, int most);

/* The chance in 100 that it reads as the step with the index @step. */
static inline int
moot_syw_step_odds (const MootSywScale *scale, int step, int modifier)
{
  const int low = step > 0 ? MAX (scale->steps[step].from - modifier, 1) : 1;
  const int high =
      step + 1 < scale->n_steps ? MIN (scale->steps[step + 1].from - modifier, 101) : 101;

  return MAX (high - low, 0);
}
