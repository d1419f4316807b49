#include "campaign/integrity.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"

static gboolean
check_value (const MootCampaign *campaign, const MootRow *row, const MootColumn *column,
             GError **error)
{
  if (column->type == MOOT_COLUMN_INT)
    {
      const int number = G_STRUCT_MEMBER (int, row, column->offset);

      if (number < column->min || number > column->max)
        return moot_refuse (error, _ ("%s must be from %d to %d, not %d"),
                            column->label != NULL ? _ (column->label) : column->name, column->min,
                            column->max, number);
    }
  if (!moot_column_is_text (column))
    return TRUE;

  const char *text = G_STRUCT_MEMBER (char *, row, column->offset);

  if (text == NULL && (column->flags & MOOT_COLUMN_REQUIRED))
    return moot_refuse (error, _ ("%s cannot be blank"),
                        column->label != NULL ? _ (column->label) : column->name);
  return text == NULL || column->type != MOOT_COLUMN_REF
         || moot_campaign_require (campaign, column->table, text, error) != NULL;
}

gboolean
moot_campaign_check_row (const MootCampaign *campaign, MootTableId table, const MootRow *row,
                         GError **error)
{
  for (const MootColumn *column = moot_table (table)->columns; column->name != NULL; column++)
    if (!check_value (campaign, row, column, error))
      return FALSE;
  return TRUE;
}

gboolean
moot_campaign_check (const MootCampaign *campaign, GError **error)
{
  if (moot_campaign_info (campaign) == NULL)
    return moot_refuse (error, _ ("The campaign table is empty"));
  for (MootTableId table = 0; table < MOOT_N_TABLES; table++)
    for (guint i = 0; i < moot_campaign_count (campaign, table); i++)
      {
        const MootRow *row = moot_campaign_at (campaign, table, i);

        if (!moot_campaign_check_row (campaign, table, row, error))
          {
            g_prefix_error (error, "%s %s: ", moot_table (table)->name, row->id);
            return FALSE;
          }
      }
  return TRUE;
}

static void
clear_row_blanks (MootCampaign *campaign, MootTableId table, const MootRow *row)
{
  for (const MootColumn *column = moot_table (table)->columns; column->name != NULL; column++)
    {
      const char *text =
          moot_column_is_text (column) ? G_STRUCT_MEMBER (char *, row, column->offset) : NULL;

      if (text != NULL && moot_text_is_blank (text))
        moot_row_set (moot_campaign_edit (campaign, table, row->id), column, NULL, NULL);
    }
}

void
moot_campaign_clear_blanks (MootCampaign *campaign, const MootCampaign *before)
{
  for (MootTableId table = 0; table < MOOT_N_TABLES; table++)
    {
      if (moot_campaign_shares (before, campaign, table))
        continue;
      for (guint i = moot_campaign_count_shared (before, campaign, table);
           i < moot_campaign_count (campaign, table); i++)
        if (moot_campaign_at (campaign, table, i) != moot_campaign_at (before, table, i))
          clear_row_blanks (campaign, table, moot_campaign_at (campaign, table, i));
    }
}

/* Deals with every row of @table whose @column refers to @gone, which has just been removed. */
static gboolean
release_references (MootCampaign *campaign, MootTableId table, const MootColumn *column,
                    const MootRow *gone, GError **error)
{
  for (const MootRow *row = moot_campaign_next (campaign, table, NULL); row != NULL;
       row = moot_campaign_next (campaign, table, row))
    {
      if (g_strcmp0 (G_STRUCT_MEMBER (char *, row, column->offset), gone->id) != 0)
        continue;
      if (column->flags & MOOT_COLUMN_OWNER)
        {
          if (!moot_campaign_remove (campaign, table, row->id, error))
            return FALSE;
        }
      else if (column->flags & MOOT_COLUMN_REQUIRED)
        /* Translators: “Opole” cannot be removed, because the force “Silesians” depends on it */
        return moot_refuse (error, _ ("“%s” cannot be removed, because the %s “%s” depends on it"),
                            moot_row_title (column->table, gone), _ (moot_table (table)->label),
                            moot_row_title (table, row));
      else
        moot_row_set (moot_campaign_edit (campaign, table, row->id), column, NULL, NULL);
    }
  return TRUE;
}

gboolean
moot_campaign_remove (MootCampaign *campaign, MootTableId table, const char *id, GError **error)
{
  const MootRow *gone = moot_campaign_require (campaign, table, id, error);

  if (gone == NULL)
    return FALSE;
  moot_campaign_drop (campaign, table, id);
  for (MootTableId other = 0; other < MOOT_N_TABLES; other++)
    for (const MootColumn *column = moot_table (other)->columns; column->name != NULL; column++)
      if (column->type == MOOT_COLUMN_REF && column->table == table
          && !release_references (campaign, other, column, gone, error))
        return FALSE;
  return TRUE;
}
