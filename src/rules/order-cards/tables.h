/* The numbers of Order Cards, as read from its XML. Distances are in 1/1024ths of an inch. */
#pragma once

#include "battle/battle.h"

#define MOOT_OC_DIE 10
#define MOOT_OC_MOST_KINDS 32
#define MOOT_OC_OPEN_GROUND (-1)

typedef enum
{
  MOOT_OC_STAND,
  MOOT_OC_FIRE,
  MOOT_OC_MOVE_AND_FIRE,
  MOOT_OC_RECEIVE,
  MOOT_OC_MOVE,
  MOOT_OC_RUN,
  MOOT_OC_CHARGE,
  MOOT_OC_RALLY,
  MOOT_OC_WITHDRAW,
  MOOT_OC_FLEE,
  MOOT_OC_FALTER,
  MOOT_OC_N_STANDING
} MootOcStanding;

typedef enum
{
  MOOT_OC_FATE_NONE,
  MOOT_OC_FATE_STOLEN_MARCH, /* it moves one of its units */
  MOOT_OC_FATE_MISLED,       /* the enemy does */
  MOOT_OC_FATE_LATE,
  MOOT_OC_FATE_GROUND, /* it shifts a piece of terrain */
  MOOT_OC_FATE_MIST,
  MOOT_OC_FATE_RAIN,
  MOOT_OC_N_FATES
} MootOcFate;

typedef enum
{
  MOOT_OC_AVERAGE,
  MOOT_OC_POOR,
  MOOT_OC_GOOD,
  MOOT_OC_N_COMMANDERS
} MootOcCommander;

typedef enum
{
  MOOT_OC_LIGHT,
  MOOT_OC_MEDIUM,
  MOOT_OC_HEAVY,
  MOOT_OC_N_ARMOURS
} MootOcArmour;

extern const char *const moot_oc_standing_names[];
extern const char *const moot_oc_fate_names[];
extern const char *const moot_oc_commander_names[];

typedef struct
{
  int needs; /* to change to it; 0 takes no roll */
  int pace;  /* in half moves */
  int melee;
} MootOcOrderRow;

typedef struct
{
  const char *label; /* interned, translated */
  int needs[MOOT_OC_N_ARMOURS];
  int short_range, long_range;
  gboolean powder;
} MootOcWeapon;

typedef struct
{
  const char *label, *symbol; /* interned */
  int move;
  MootOcArmour armour;
  const MootOcWeapon *melee;
  const MootOcWeapon *charge, *missile; /* (nullable) */
} MootOcStand;

typedef struct
{
  int n_stands;
  const MootOcStand *stands[MOOT_MAX_PARTS];
  MootOcStanding opening;
} MootOcType;

typedef struct
{
  int width, depth, zone, stand_width, stand_depth, turns;
  int stream_cost, arc, lines, leader_move;
  int command_range, command_bonus, morale_needs, leader_dies;
  int short_needs, long_needs, moving, cover;
  int uphill, works, led;
  int rain_bows, rain_move, rain_ends, mist_turns;
  int change_one_in[MOOT_OC_N_COMMANDERS], commander_points;
  int per_point[MOOT_N_RATINGS], endurance;
  MootOcOrderRow orders[MOOT_OC_N_STANDING];
  int n_weapons, n_stands;
  MootOcWeapon weapons[MOOT_OC_MOST_KINDS];
  MootOcStand stands[MOOT_OC_MOST_KINDS];
  MootOcType types[MOOT_OC_MOST_KINDS];
  int leader_type;
  int ground[MOOT_LAND_SEA + 1][MOOT_OC_DIE]; /* a MootTerrainKind, or MOOT_OC_OPEN_GROUND */
  int fates[MOOT_OC_DIE];
  int fate_shift;
} MootOcTables;

gboolean moot_oc_load (MootRules *rules, const MootNode *root, GError **error);

/* What @points of Movement above the usual make of an army's commander. */
MootOcCommander moot_oc_commander (const MootOcTables *tables, int points);
