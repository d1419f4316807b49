/* The difference between two campaigns, row by row. This is what the journal stores, so that undo
 * and history never need to run a rule again. */
#pragma once

#include <json-glib/json-glib.h>

#include "campaign/campaign.h"

/* The objects map columns to values as the file stores them. For a changed row they hold only the
 * columns that differ; for an added or removed one, all of them and "position". */
typedef struct
{
  MootTableId table;
  char *id;
  JsonObject *old; /* NULL if the row was added */
  JsonObject *new; /* NULL if it was removed */
} MootChange;

/* An array that owns its MootChange elements. Within a table, removals come first. */
typedef GPtrArray MootChanges;

typedef enum
{
  MOOT_FORWARD,
  MOOT_BACKWARD,
} MootDirection;

/* Returns: (transfer full) */
MootChanges *moot_changes_new (void);
/* Returns: (transfer full) */
MootChanges *moot_changes_between (const MootCampaign *before, const MootCampaign *after);

/* Adds a change from its stored form; @old or @new may be NULL. */
gboolean moot_changes_add (MootChanges *changes, const char *table, const char *id, const char *old,
                           const char *new, GError **error);

/* After a failure @campaign must be thrown away. */
gboolean moot_changes_apply (const MootChanges *changes, MootDirection direction,
                             MootCampaign *campaign, GError **error);

/* Returns: (transfer full): a JSON array of [table, id, old, new] */
char *moot_changes_print (const MootChanges *changes);
/* Returns: (transfer full) (nullable) */
MootChanges *moot_changes_parse (const char *text, GError **error);

/* Returns: (transfer full) (nullable): one of a change's objects as JSON, or NULL for NULL */
char *moot_values_print (JsonObject *values);
/* Sets the columns that @values names. */
gboolean moot_values_apply (JsonObject *values, MootTableId table, MootRow *row, GError **error);
/* Returns: (transfer full): a column's value as the file stores it */
JsonNode *moot_value_of (const MootRow *row, const MootColumn *column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootChanges, g_ptr_array_unref)
