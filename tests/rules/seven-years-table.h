/* A bare table for Seven Years War by Areas, laid out stand by stand and played with given dice. */
#pragma once

#include "../support/armies.h"
#include "rules/seven-years/areas.h"

typedef struct
{
  MootRules *rules;
  MootSyw *game;
  MootEvents *events; /* of the last order */
} Table;

/* Returns: (transfer full): the attacker's move in bound 1, with 30 elan and one stand a side, far
 * apart in the corners of the first column */
Table *table_new (void);
/* Returns: (transfer full): @briefing, deployed with @dice, such as "1 2 1 2", or NULL for seeded
 */
Table *table_deploy (const MootBriefing *briefing, const char *dice);
void table_free (Table *table);

/* Adds @count stands of @type to one area. Returns: the first */
int table_add (Table *table, MootRole role, int count, const char *type, int column, int row);
void table_cover (Table *table, int column, int row, MootSywGround ground);
MootSywHeap *table_heap (Table *table, MootRole role, int column, int row);

/* Plays an order, such as "kind=fire pieces=2 target=3", which must use exactly @dice. */
void table_play (Table *table, const char *dice, const char *format, ...) G_GNUC_PRINTF (3, 4);
/* Asserts that an order is refused with a reason that holds @words. */
void table_refused (Table *table, const char *words, const char *format, ...) G_GNUC_PRINTF (3, 4);
/* Asserts that one of the last order's events reads as @line. */
void table_said (const Table *table, const char *line);

gboolean table_is_at (const Table *table, int stand, int column, int row);
gboolean table_is_lost (const Table *table, int stand);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Table, table_free)
