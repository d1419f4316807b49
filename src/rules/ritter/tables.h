/* Ritter's numbers, stand types and combat table, as read from XML. */
#pragma once

#include "battle/rule-set.h"

#define MOOT_RITTER_MAX_TYPES 64

typedef enum
{
  MOOT_RITTER_KILL,
  MOOT_RITTER_HELD,
  MOOT_RITTER_DRAW,
} MootRitterResult;

/* What may be true of a fight. */
typedef enum
{
  MOOT_RITTER_CLOSE = 1 << 0,
  MOOT_RITTER_SHOT = 1 << 1,
  MOOT_RITTER_FLANK = 1 << 2,
  MOOT_RITTER_ROUTED = 1 << 3,
  MOOT_RITTER_WORKS = 1 << 4,
  MOOT_RITTER_ROUGH = 1 << 5,
  MOOT_RITTER_OPEN = 1 << 6,
  MOOT_RITTER_DOUBLE_RANK = 1 << 7,
  MOOT_RITTER_OVERLAPPED = 1 << 8,
  MOOT_RITTER_ONE_ON_ONE = 1 << 9,
  MOOT_RITTER_GENERAL = 1 << 10,
} MootRitterFact;

/* NULL-terminated, in the order of each enum. */
extern const char *const moot_ritter_result_names[];
extern const char *const moot_ritter_fact_names[];

/* All that the table asks about a fight. */
typedef struct
{
  int attacker, defender; /* types */
  guint facts;            /* of MootRitterFact; close, open and one-on-one follow from the rest */
  int overlaps, supporting;
} MootRitterCase;

typedef struct
{
  guint64 attackers, defenders; /* a bit for each type that fits */
  guint facts;                  /* all of these must hold */
  int overlaps, supporting;     /* at least */
  MootRitterResult result;
  gboolean off;      /* it keeps its number, but never fits */
  const char *words; /* interned, translated */
} MootRitterRow;

typedef struct
{
  int move, retire, rout, range;
  gboolean must_pursue;
  gboolean deploys_deep;
  guint64 prey; /* a bit for each type that it kills from the front, unaided and in the open */
} MootRitterType;

typedef struct
{
  int touch, snap, contact, reform, apart;   /* distances */
  int oblique, arc, reform_angle, square_up; /* degrees */
  int turns;
  MootRitterType types[MOOT_RITTER_MAX_TYPES];
  int n_rows;
  MootRitterRow rows[];
} MootRitterTables;

gboolean moot_ritter_load (MootRules *rules, const MootNode *root, GError **error);

/* The index of the first row that fits. There always is one. */
int moot_ritter_find_row (const MootRitterTables *tables, const MootRitterCase *fight);

/* Returns: (transfer full): "Row 9: Pikes in double rank hold their front" */
char *moot_ritter_cite_row (const MootRitterTables *tables, int row);

/* The referee's table. */
extern const MootLookup moot_ritter_lookup;

/* The printed sheet. */
void moot_ritter_reference (const MootRules *rules, MootReference *reference);
