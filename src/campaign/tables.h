/* Each table of the campaign, described by its columns. Copying, saving, undo, views, the GM's free
 * edit and the inspector are all written once against these descriptions. */
#pragma once

#include "campaign/rows.h"

typedef enum
{
  MOOT_TABLE_INFO,
  MOOT_TABLE_DATE,
  MOOT_TABLE_SIDE,
  MOOT_TABLE_PLAYER,
  MOOT_TABLE_AREA,
  MOOT_TABLE_ROUTE,
  MOOT_TABLE_FEATURE,
  MOOT_TABLE_TOWN,
  MOOT_TABLE_GOAL,
  MOOT_TABLE_CARD_DRAW,
  MOOT_TABLE_FORCE,
  MOOT_TABLE_STAND,
  MOOT_TABLE_RUNG,
  MOOT_TABLE_ARGUMENT,
  MOOT_TABLE_EFFECT,
  MOOT_TABLE_RATING_CHANGE,
  MOOT_TABLE_STATUS,
  MOOT_TABLE_TEMPLATE,
  MOOT_TABLE_FACT,
  MOOT_TABLE_REMINDER,
  MOOT_TABLE_AWARD,
  MOOT_TABLE_CLASH,
  MOOT_TABLE_CLASH_FORCE,
  MOOT_TABLE_CLASH_STAND,
  MOOT_TABLE_RULE_TABLE,
  MOOT_N_TABLES
} MootTableId;

/* clang-format off */
#define MOOT_TABLE_OF(Type) _Generic ((Type *) NULL, \
    MootInfo *: MOOT_TABLE_INFO, \
    MootDate *: MOOT_TABLE_DATE, \
    MootSide *: MOOT_TABLE_SIDE, \
    MootPlayer *: MOOT_TABLE_PLAYER, \
    MootArea *: MOOT_TABLE_AREA, \
    MootRoute *: MOOT_TABLE_ROUTE, \
    MootFeature *: MOOT_TABLE_FEATURE, \
    MootTown *: MOOT_TABLE_TOWN, \
    MootGoal *: MOOT_TABLE_GOAL, \
    MootCardDraw *: MOOT_TABLE_CARD_DRAW, \
    MootForce *: MOOT_TABLE_FORCE, \
    MootStand *: MOOT_TABLE_STAND, \
    MootRung *: MOOT_TABLE_RUNG, \
    MootArgument *: MOOT_TABLE_ARGUMENT, \
    MootEffect *: MOOT_TABLE_EFFECT, \
    MootRatingChange *: MOOT_TABLE_RATING_CHANGE, \
    MootStatus *: MOOT_TABLE_STATUS, \
    MootTemplate *: MOOT_TABLE_TEMPLATE, \
    MootFact *: MOOT_TABLE_FACT, \
    MootReminder *: MOOT_TABLE_REMINDER, \
    MootAward *: MOOT_TABLE_AWARD, \
    MootClash *: MOOT_TABLE_CLASH, \
    MootClashForce *: MOOT_TABLE_CLASH_FORCE, \
    MootClashStand *: MOOT_TABLE_CLASH_STAND, \
    MootRuleTable *: MOOT_TABLE_RULE_TABLE)
/* clang-format on */

typedef enum
{
  MOOT_COLUMN_TEXT, /* char *, NULL when blank */
  MOOT_COLUMN_REF,  /* char *: the id of a row of @table, or NULL */
  MOOT_COLUMN_INT,  /* from @min to @max */
  MOOT_COLUMN_FLAG,
  MOOT_COLUMN_ENUM, /* one of @names */
} MootColumnType;

/* A column with neither of the first two flags is for the umpire alone. */
typedef enum
{
  MOOT_COLUMN_PUBLIC = 1 << 0,   /* whoever may know of the row sees it */
  MOOT_COLUMN_GUARDED = 1 << 1,  /* whoever is in on the row's secret sees it */
  MOOT_COLUMN_REQUIRED = 1 << 2, /* never blank */
  MOOT_COLUMN_OWNER = 1 << 3,    /* this row is removed with the row that it refers to */
  MOOT_COLUMN_PROSE = 1 << 4,    /* text of several lines */
  MOOT_COLUMN_FIXED = 1 << 5,    /* the program's bookkeeping, which the GM cannot edit */
} MootColumnFlags;

typedef struct
{
  const char *name;
  const char *label; /* (nullable): marked for translation; an inspector offers those with one */
  MootColumnType type;
  MootColumnFlags flags;
  gsize offset;
  MootTableId table;
  int min, max;
  const char *const *names;
} MootColumn;

typedef struct
{
  const char *name;  /* in SQL and in commands */
  const char *label; /* marked for translation: "force" */
  gsize row_size;
  const MootColumn *columns; /* ends with a NULL name; `id` and `position` are not listed */
} MootTable;

const MootTable *moot_table (MootTableId table);

/* Returns: the table called @name, or -1 and an error that offers the nearest */
int moot_table_find (const char *name, GError **error);
/* Hyphens in @name count as underscores. Returns: (transfer none) (nullable) */
const MootColumn *moot_table_column (MootTableId table, const char *name, GError **error);

/* Whether the column is a `char *`; otherwise it is int-sized. */
gboolean moot_column_is_text (const MootColumn *column);

/* Returns: (transfer full) (nullable): the value as commands spell it */
char *moot_row_get (const MootRow *row, const MootColumn *column);

/* Sets a value from its spelling; NULL or "" blanks text. References are not checked here. */
gboolean moot_row_set (MootRow *row, const MootColumn *column, const char *value, GError **error);

gboolean moot_row_same (const MootRow *a, const MootRow *b, const MootColumn *column);
void moot_row_copy_value (MootRow *row, const MootRow *from, const MootColumn *column);

/* "Very strong", translated, or the group's own name for it. */
const char *moot_rung_label (const MootRung *rung);

/* What people call the row: its name, label or text. Returns: (transfer none): never NULL */
const char *moot_row_title (MootTableId table, const MootRow *row);
