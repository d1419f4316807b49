/* A campaign's state: its tables of rows.
 *
 * Copies share their rows until one is changed, so a copy is cheap and the original is safe. A row
 * that was read stays valid for as long as its campaign, but it does not show changes made after it
 * was read: look it up again. */
#pragma once

#include "campaign/tables.h"

typedef struct MootCampaign MootCampaign;

/* Returns: (transfer full): no rows at all, not even the MootInfo */
MootCampaign *moot_campaign_new_empty (void);
/* Returns: (transfer full): at turn 1, with the usual numbers and ladder, and nothing else */
MootCampaign *moot_campaign_new (void);
/* Returns: (transfer full) */
MootCampaign *moot_campaign_copy (const MootCampaign *campaign);
void moot_campaign_free (MootCampaign *campaign);

/* Makes @campaign the same as @other. */
void moot_campaign_assign (MootCampaign *campaign, const MootCampaign *other);
/* Makes one table of @campaign the same as @other's. */
void moot_campaign_assign_table (MootCampaign *campaign, const MootCampaign *other,
                                 MootTableId table);

const MootInfo *moot_campaign_info (const MootCampaign *campaign);
MootInfo *moot_campaign_edit_info (MootCampaign *campaign);

/* Typed access. moot_find() and moot_edit() give NULL for an unknown or NULL id; moot_add() gives a
 * zeroed row, or NULL if the id is taken. */
#define moot_find(Type, campaign, id)                                                              \
  ((const Type *) moot_campaign_find ((campaign), MOOT_TABLE_OF (Type), (id)))
#define moot_edit(Type, campaign, id)                                                              \
  ((Type *) moot_campaign_edit ((campaign), MOOT_TABLE_OF (Type), (id)))
#define moot_add(Type, campaign, id)                                                               \
  ((Type *) moot_campaign_add ((campaign), MOOT_TABLE_OF (Type), (id)))
#define moot_add_numbered(Type, campaign, stem)                                                    \
  ((Type *) moot_campaign_add_numbered ((campaign), MOOT_TABLE_OF (Type), (stem)))

/* Runs its body with `const Type *name` set to each row in order. The body may change the table. */
#define MOOT_FOR_EACH(Type, name, campaign)                                                        \
  for (const Type *name =                                                                          \
           (const Type *) moot_campaign_next ((campaign), MOOT_TABLE_OF (Type), NULL);             \
       name != NULL;                                                                               \
       name = (const Type *) moot_campaign_next ((campaign), MOOT_TABLE_OF (Type), &name->row))

guint moot_campaign_count (const MootCampaign *campaign, MootTableId table);
const MootRow *moot_campaign_at (const MootCampaign *campaign, MootTableId table, guint index);
/* The row that follows @row, or the first if @row is NULL. */
const MootRow *moot_campaign_next (const MootCampaign *campaign, MootTableId table,
                                   const MootRow *row);
const MootRow *moot_campaign_find (const MootCampaign *campaign, MootTableId table, const char *id);
/* Like moot_campaign_find(), but an unknown @id is an error that offers the nearest one. */
const MootRow *moot_campaign_require (const MootCampaign *campaign, MootTableId table,
                                      const char *id, GError **error);
/* The rows that moot_campaign_add_numbered() made from @stem, in order, found without a scan.
 * Returns: (transfer container) (element-type MootRow) */
GPtrArray *moot_campaign_list_numbered (const MootCampaign *campaign, MootTableId table,
                                        const char *stem);
/* What people call the row @id, or "" if there is none. */
const char *moot_campaign_title (const MootCampaign *campaign, MootTableId table, const char *id);

/* The row that these return may be written to until the campaign is next copied. */
MootRow *moot_campaign_edit (MootCampaign *campaign, MootTableId table, const char *id);
MootRow *moot_campaign_add (MootCampaign *campaign, MootTableId table, const char *id);
/* Adds a row with a free id such as "@stem-3". */
MootRow *moot_campaign_add_numbered (MootCampaign *campaign, MootTableId table, const char *stem);
/* Adds a row whose id is made from @name, and numbered if that is taken. */
MootRow *moot_campaign_add_named (MootCampaign *campaign, MootTableId table, const char *name);
/* Puts a row back at @position. Returns: (nullable): NULL if the id or the position is taken */
MootRow *moot_campaign_insert (MootCampaign *campaign, MootTableId table, const char *id,
                               int position);

/* Removes one row, whatever refers to it. */
void moot_campaign_drop (MootCampaign *campaign, MootTableId table, const char *id);

/* Whether a table is untouched since one campaign was copied from the other. */
gboolean moot_campaign_shares (const MootCampaign *a, const MootCampaign *b, MootTableId table);
/* For how many rows, from the first, the two have the very same row. */
guint moot_campaign_count_shared (const MootCampaign *a, const MootCampaign *b, MootTableId table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootCampaign, moot_campaign_free)
