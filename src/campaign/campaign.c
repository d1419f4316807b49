#include "campaign/campaign.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "campaign/backdrop.h"
#include "campaign/row-list.h"

#define INFO_ID "campaign"

struct MootCampaign
{
  MootRowList *tables[MOOT_N_TABLES];
  /* Rows that were replaced or removed, kept so that pointers to them stay valid. */
  GPtrArray *retired[MOOT_N_TABLES];
  GPtrArray *backdrops; /* (nullable): shared between copies, so never changed */
};

/* Takes over a reference to @row. */
static void
retire (MootCampaign *campaign, MootTableId table, MootRow *row)
{
  if (campaign->retired[table] == NULL)
    campaign->retired[table] = g_ptr_array_new ();
  g_ptr_array_add (campaign->retired[table], row);
}

MootCampaign *
moot_campaign_new_empty (void)
{
  MootCampaign *campaign = g_new0 (MootCampaign, 1);

  for (MootTableId table = 0; table < MOOT_N_TABLES; table++)
    campaign->tables[table] = moot_row_list_new (table);
  return campaign;
}

MootCampaign *
moot_campaign_new (void)
{
  static const char *const ladder[] = { "very-strong", "strong", "average", "weak", "very-weak" };
  MootCampaign *campaign = moot_campaign_new_empty ();
  MootInfo *info = moot_add (MootInfo, campaign, INFO_ID);

  info->name = g_strdup (_ ("Campaign"));
  info->rules = g_strdup ("ritter");
  info->turn = 1;
  info->turns = 8;
  info->minutes = 240;
  info->cards_each = 2;
  info->card_draws = 4;
  info->cards_added = 2;
  info->map_width = 1000;
  info->map_height = 700;
  for (gsize i = 0; i < G_N_ELEMENTS (ladder); i++)
    moot_add (MootRung, campaign, ladder[i])->target = (int) i + 2;
  return campaign;
}

MootCampaign *
moot_campaign_copy (const MootCampaign *campaign)
{
  MootCampaign *copy = g_new0 (MootCampaign, 1);

  for (MootTableId table = 0; table < MOOT_N_TABLES; table++)
    copy->tables[table] = moot_row_list_ref (campaign->tables[table]);
  if (campaign->backdrops != NULL)
    copy->backdrops = g_ptr_array_ref (campaign->backdrops);
  return copy;
}

void
moot_campaign_free (MootCampaign *campaign)
{
  if (campaign == NULL)
    return;
  for (MootTableId table = 0; table < MOOT_N_TABLES; table++)
    {
      g_autoptr (GPtrArray) retired = campaign->retired[table];

      moot_row_list_unref (campaign->tables[table]);
      for (guint i = 0; retired != NULL && i < retired->len; i++)
        moot_row_unref (table, retired->pdata[i]);
    }
  g_clear_pointer (&campaign->backdrops, g_ptr_array_unref);
  g_free (campaign);
}

MootBackdrop *
moot_campaign_find_backdrop (const MootCampaign *campaign, const char *id)
{
  for (guint i = 0; campaign->backdrops != NULL && i < campaign->backdrops->len; i++)
    if (g_strcmp0 (moot_backdrop_id (campaign->backdrops->pdata[i]), id) == 0)
      return campaign->backdrops->pdata[i];
  return NULL;
}

void
moot_campaign_hold_backdrop (MootCampaign *campaign, MootBackdrop *backdrop)
{
  if (backdrop == NULL
      || moot_campaign_find_backdrop (campaign, moot_backdrop_id (backdrop)) != NULL)
    return;

  g_autoptr (GPtrArray) shared = campaign->backdrops;

  campaign->backdrops = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; shared != NULL && i < shared->len; i++)
    g_ptr_array_add (campaign->backdrops, g_object_ref (shared->pdata[i]));
  g_ptr_array_add (campaign->backdrops, g_object_ref (backdrop));
}

void
moot_campaign_assign_table (MootCampaign *campaign, const MootCampaign *other, MootTableId table)
{
  MootRowList *old = campaign->tables[table];

  if (old == other->tables[table])
    return;
  for (guint i = 0; i < old->by_position->len; i++)
    retire (campaign, table, moot_row_ref (old->by_position->pdata[i]));
  moot_row_list_unref (old);
  campaign->tables[table] = moot_row_list_ref (other->tables[table]);
}

void
moot_campaign_assign (MootCampaign *campaign, const MootCampaign *other)
{
  for (MootTableId table = 0; table < MOOT_N_TABLES; table++)
    moot_campaign_assign_table (campaign, other, table);
  moot_campaign_hold_backdrop (campaign, moot_campaign_backdrop (other));
}

gboolean
moot_campaign_shares (const MootCampaign *a, const MootCampaign *b, MootTableId table)
{
  return a->tables[table] == b->tables[table];
}

guint
moot_campaign_count_shared (const MootCampaign *a, const MootCampaign *b, MootTableId table)
{
  const GPtrArray *first = a->tables[table]->by_position;
  const GPtrArray *second = b->tables[table]->by_position;
  guint count = 0;

  while (count < MIN (first->len, second->len) && first->pdata[count] == second->pdata[count])
    count++;
  return count;
}

const MootInfo *
moot_campaign_info (const MootCampaign *campaign)
{
  return moot_find (MootInfo, campaign, INFO_ID);
}

MootInfo *
moot_campaign_edit_info (MootCampaign *campaign)
{
  return moot_edit (MootInfo, campaign, INFO_ID);
}

guint
moot_campaign_count (const MootCampaign *campaign, MootTableId table)
{
  return campaign->tables[table]->by_position->len;
}

const MootRow *
moot_campaign_at (const MootCampaign *campaign, MootTableId table, guint index)
{
  const GPtrArray *rows = campaign->tables[table]->by_position;

  return index < rows->len ? rows->pdata[index] : NULL;
}

const MootRow *
moot_campaign_next (const MootCampaign *campaign, MootTableId table, const MootRow *row)
{
  const GPtrArray *rows = campaign->tables[table]->by_position;

  if (row == NULL || rows->len == 0)
    return moot_campaign_at (campaign, table, 0);

  /* Where positions have no gaps, which is usual, the search can be spared. */
  const guint guess = row->position - ((const MootRow *) rows->pdata[0])->position;

  if (guess < rows->len && rows->pdata[guess] == row)
    return moot_campaign_at (campaign, table, guess + 1);
  return moot_campaign_at (
      campaign, table, moot_row_list_seek_position (campaign->tables[table], row->position + 1));
}

const MootRow *
moot_campaign_find (const MootCampaign *campaign, MootTableId table, const char *id)
{
  const GPtrArray *rows = campaign->tables[table]->by_id;
  const guint index = id != NULL ? moot_row_list_seek_id (campaign->tables[table], id) : rows->len;
  const MootRow *row = index < rows->len ? rows->pdata[index] : NULL;

  return row != NULL && g_strcmp0 (row->id, id) == 0 ? row : NULL;
}

const MootRow *
moot_campaign_require (const MootCampaign *campaign, MootTableId table, const char *id,
                       GError **error)
{
  const MootRow *row = moot_campaign_find (campaign, table, id);

  if (row != NULL || error == NULL)
    return row;

  const guint count = moot_campaign_count (campaign, table);
  g_autofree const char **ids = g_new0 (const char *, count + 1);

  for (guint i = 0; i < count; i++)
    ids[i] = moot_campaign_at (campaign, table, i)->id;
  moot_names_parse (ids, id != NULL ? id : "", _ (moot_table (table)->label), error);
  return NULL;
}

const char *
moot_campaign_title (const MootCampaign *campaign, MootTableId table, const char *id)
{
  const MootRow *row = moot_campaign_find (campaign, table, id);

  return row != NULL ? moot_row_title (table, row) : "";
}

MootRow *
moot_campaign_edit (MootCampaign *campaign, MootTableId table, const char *id)
{
  if (moot_campaign_find (campaign, table, id) == NULL)
    return NULL;

  MootRow *replaced = NULL;
  MootRow *row = moot_row_list_edit (&campaign->tables[table], id, &replaced);

  if (replaced != NULL)
    retire (campaign, table, replaced);
  return row;
}

MootRow *
moot_campaign_insert (MootCampaign *campaign, MootTableId table, const char *id, int position)
{
  const guint place = moot_row_list_seek_position (campaign->tables[table], position);
  const MootRow *there = moot_campaign_at (campaign, table, place);

  if (moot_campaign_find (campaign, table, id) != NULL
      || (there != NULL && there->position == position))
    return NULL;
  return moot_row_list_insert (&campaign->tables[table], id, position);
}

MootRow *
moot_campaign_add (MootCampaign *campaign, MootTableId table, const char *id)
{
  const MootRow *last =
      moot_campaign_at (campaign, table, moot_campaign_count (campaign, table) - 1);

  return moot_campaign_insert (campaign, table, id, last != NULL ? last->position + 1 : 1);
}

/* How many ids are @stem with a number. @first: (out): where they begin in by_id */
static guint
count_numbered (const MootRowList *rows, const char *stem, guint *first)
{
  g_autofree char *prefix = g_strconcat (stem, "-", NULL);
  g_autofree char *beyond = g_strconcat (stem, "-:", NULL); /* a colon sorts after the digits */

  *first = moot_row_list_seek_id (rows, prefix);
  return moot_row_list_seek_id (rows, beyond) - *first;
}

static int
compare_positions (gconstpointer a, gconstpointer b)
{
  const int first = (*(const MootRow *const *) a)->position;
  const int second = (*(const MootRow *const *) b)->position;

  return (first > second) - (first < second);
}

GPtrArray *
moot_campaign_list_numbered (const MootCampaign *campaign, MootTableId table, const char *stem)
{
  guint first = 0;
  const guint count = count_numbered (campaign->tables[table], stem, &first);
  GPtrArray *rows = g_ptr_array_sized_new (count);

  for (guint i = 0; i < count; i++)
    g_ptr_array_add (rows, campaign->tables[table]->by_id->pdata[first + i]);
  g_ptr_array_sort (rows, compare_positions);
  return rows;
}

MootRow *
moot_campaign_add_numbered (MootCampaign *campaign, MootTableId table, const char *stem)
{
  guint first = 0;
  guint number = count_numbered (campaign->tables[table], stem, &first);
  MootRow *row = NULL;

  while (row == NULL)
    {
      g_autofree char *id = g_strdup_printf ("%s-%u", stem, ++number);

      row = moot_campaign_add (campaign, table, id);
    }
  return row;
}

MootRow *
moot_campaign_add_named (MootCampaign *campaign, MootTableId table, const char *name)
{
  g_autofree char *id = moot_text_to_id (name != NULL ? name : "");
  MootRow *row = *id != '\0' ? moot_campaign_add (campaign, table, id) : NULL;

  if (row != NULL)
    return row;
  return moot_campaign_add_numbered (campaign, table, *id != '\0' ? id : moot_table (table)->name);
}

void
moot_campaign_drop (MootCampaign *campaign, MootTableId table, const char *id)
{
  if (moot_campaign_find (campaign, table, id) != NULL)
    retire (campaign, table, moot_row_list_steal (&campaign->tables[table], id));
}
