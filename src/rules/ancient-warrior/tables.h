/* The numbers of Ancient Warrior Battles, read from data/rules/ancient-warrior.xml. Distances are
 * in 1/1024ths of a centimetre. */
#pragma once

#include "battle/rule-set.h"

#define MOOT_ANCIENT_MOST_TYPES 64
#define MOOT_ANCIENT_MOST_ROWS 8
#define MOOT_ANCIENT_DIE 6

typedef enum
{
  MOOT_ANCIENT_CLOSE_ORDER,
  MOOT_ANCIENT_LOOSE_ORDER,
  MOOT_ANCIENT_SKIRMISH_ORDER,
} MootAncientFormation;

typedef enum
{
  MOOT_ANCIENT_LIGHT_ARMOUR,
  MOOT_ANCIENT_MEDIUM_ARMOUR,
  MOOT_ANCIENT_HEAVY_ARMOUR,
} MootAncientArmour;

typedef enum
{
  MOOT_ANCIENT_LOW,
  MOOT_ANCIENT_AVERAGE,
  MOOT_ANCIENT_HIGH,
} MootAncientFortitude;

typedef struct
{
  MootAncientFormation formation;
  MootAncientArmour armour;
  MootAncientFortitude fortitude;
  int move, range;
  int value; /* toward the breakpoint */
  int hits;  /* the depletion that destroys it */
  gboolean heavy, mounted, phalanx, impetuous;
  gboolean must_charge; /* a heavy enemy that is straight ahead */
  gboolean nimble;      /* rough ground does not slow it */
} MootAncientType;

/* Everything that is settled by one die. The orders come first. */
typedef enum
{
  MOOT_ANCIENT_TEST_ADVANCE,
  MOOT_ANCIENT_TEST_WHEEL,
  MOOT_ANCIENT_TEST_CHARGE,
  MOOT_ANCIENT_TEST_RALLY,
  MOOT_ANCIENT_TEST_PURSUIT,
  MOOT_ANCIENT_TEST_PURSUIT_IMPETUOUS,
  MOOT_ANCIENT_TEST_PROXIMITY,
  MOOT_ANCIENT_TEST_FIRED_ON,
  MOOT_ANCIENT_TEST_FIRED_ON_SKIRMISHING,
  MOOT_ANCIENT_TEST_FIRED_ON_CHARGING,
  MOOT_ANCIENT_TEST_CHARGED,
  MOOT_ANCIENT_TEST_CHARGED_SKIRMISHING,
  MOOT_ANCIENT_N_TESTS
} MootAncientTestKind;

/* What a row of a test does. A guint holds any number of them. */
typedef enum
{
  MOOT_ANCIENT_GOES = 1 << 0, /* it obeys, or pursues */
  MOOT_ANCIENT_SHOOTS = 1 << 1,
  MOOT_ANCIENT_DISORDERS = 1 << 2,
  MOOT_ANCIENT_DEPLETES = 1 << 3,
  MOOT_ANCIENT_RETREATS = 1 << 4,
  MOOT_ANCIENT_EVADES = 1 << 5,
  MOOT_ANCIENT_CHARGES = 1 << 6,
} MootAncientEffect;

typedef struct
{
  int n_rows;
  struct
  {
    int from; /* the least total; the first row takes all that the others do not */
    guint effects;
  } rows[MOOT_ANCIENT_MOST_ROWS];
} MootAncientTable;

typedef enum
{
  MOOT_ANCIENT_MOD_SUPPORTED,
  MOOT_ANCIENT_MOD_HIGH_FORTITUDE,
  MOOT_ANCIENT_MOD_LOW_FORTITUDE,
  MOOT_ANCIENT_MOD_DISORDERED,
  MOOT_ANCIENT_MOD_DEPLETED,
  MOOT_ANCIENT_MOD_NO_GENERAL,
  MOOT_ANCIENT_MOD_ARMOUR,
  MOOT_ANCIENT_MOD_COVER,
  MOOT_ANCIENT_MOD_CLOSE_ORDER,
  MOOT_ANCIENT_MOD_PHALANX,
  MOOT_ANCIENT_MOD_IMPETUOUS_CHARGE,
  MOOT_ANCIENT_MOD_MOUNTED_CHARGE,
  MOOT_ANCIENT_MOD_PURSUING,
  MOOT_ANCIENT_MOD_SKIRMISHERS,
  MOOT_ANCIENT_MOD_UPHILL,
  MOOT_ANCIENT_MOD_WORKS,
  MOOT_ANCIENT_MOD_FLANK,
  MOOT_ANCIENT_N_MODIFIERS
} MootAncientModifier;

typedef struct
{
  int table, zone;            /* the side of the field, and the depth of a deployment strip */
  int base_width, base_depth; /* of every unit */
  int command, proximity, pushback;
  int arc; /* degrees either side of straight ahead, for a shot or a lone charge */
  int turns;
  int retreat_margin, rout_margin;
  int least_rating, most_rating; /* of a general */
  int breakpoint_step;           /* for each point of the campaign's Break point */
  int modifiers[MOOT_ANCIENT_N_MODIFIERS];
  MootAncientTable tests[MOOT_ANCIENT_N_TESTS];
  MootAncientType types[MOOT_ANCIENT_MOST_TYPES];
} MootAncientTables;

/* Spellings in files and events, NULL-terminated. */
extern const char *const moot_ancient_fortitude_names[];
extern const char *const moot_ancient_test_names[];

gboolean moot_ancient_load (MootRules *rules, const MootNode *root, GError **error);

/* The effects of the row that @total falls in. */
guint moot_ancient_look_up (const MootAncientTable *table, int total);
