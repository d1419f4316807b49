#include "campaign/campaign.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "campaign/backdrop.h"

#define INFO_ID "campaign"

/* The rows of one table, shared between copies until one of them writes. */
typedef struct
{
  gatomicrefcount refs;
  MootTableId table;
  GPtrArray *by_position; /* holds the references */
  GPtrArray *by_id;
} Rows;

struct MootCampaign
{
  Rows *tables[MOOT_N_TABLES];
  /* Rows that were replaced or removed, kept so that pointers to them stay valid. */
  GPtrArray *retired[MOOT_N_TABLES];
  GPtrArray *backdrops; /* (nullable): shared between copies, so never changed */
};

static MootRow *
row_new (MootTableId table, const char *id, int position)
{
  MootRow *row = g_malloc0 (moot_table (table)->row_size);

  row->id = g_strdup (id);
  row->position = position;
  row->refs = 1;
  return row;
}

static void
release_rows (MootTableId table, GPtrArray *rows)
{
  for (guint i = 0; i < rows->len; i++)
    {
      MootRow *row = rows->pdata[i];

      if (!g_atomic_int_dec_and_test (&row->refs))
        continue;
      for (const MootColumn *column = moot_table (table)->columns; column->name != NULL; column++)
        if (moot_column_is_text (column))
          g_free (G_STRUCT_MEMBER (char *, row, column->offset));
      g_free (row->id);
      g_free (row);
    }
  g_ptr_array_unref (rows);
}

/* Takes both arrays. */
static Rows *
rows_new (MootTableId table, GPtrArray *by_position, GPtrArray *by_id)
{
  Rows *rows = g_new0 (Rows, 1);

  *rows = (Rows){ .table = table, .by_position = by_position, .by_id = by_id };
  g_atomic_ref_count_init (&rows->refs);
  return rows;
}

static void
rows_unref (Rows *rows)
{
  if (!g_atomic_ref_count_dec (&rows->refs))
    return;
  release_rows (rows->table, rows->by_position);
  g_ptr_array_unref (rows->by_id);
  g_free (rows);
}

/* The index of the first row that is not before @id, or if that is NULL, @position. */
static guint
lower_bound (const GPtrArray *sorted, const char *id, int position)
{
  guint low = 0;
  guint high = sorted->len;

  while (low < high)
    {
      const guint middle = low + (high - low) / 2;
      const MootRow *row = sorted->pdata[middle];

      if (id != NULL ? strcmp (row->id, id) < 0 : row->position < position)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

static Rows *
writable_rows (MootCampaign *campaign, MootTableId table)
{
  Rows *shared = campaign->tables[table];

  if (g_atomic_ref_count_compare (&shared->refs, 1))
    return shared;
  for (guint i = 0; i < shared->by_position->len; i++)
    g_atomic_int_inc (&((MootRow *) shared->by_position->pdata[i])->refs);
  campaign->tables[table] = rows_new (table, g_ptr_array_copy (shared->by_position, NULL, NULL),
                                      g_ptr_array_copy (shared->by_id, NULL, NULL));
  rows_unref (shared);
  return campaign->tables[table];
}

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
    campaign->tables[table] = rows_new (table, g_ptr_array_new (), g_ptr_array_new ());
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
    {
      copy->tables[table] = campaign->tables[table];
      g_atomic_ref_count_inc (&copy->tables[table]->refs);
    }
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
      rows_unref (campaign->tables[table]);
      if (campaign->retired[table] != NULL)
        release_rows (table, campaign->retired[table]);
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
  Rows *old = campaign->tables[table];

  if (old == other->tables[table])
    return;
  for (guint i = 0; i < old->by_position->len; i++)
    {
      MootRow *row = old->by_position->pdata[i];

      g_atomic_int_inc (&row->refs);
      retire (campaign, table, row);
    }
  rows_unref (old);
  campaign->tables[table] = other->tables[table];
  g_atomic_ref_count_inc (&campaign->tables[table]->refs);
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

  return moot_campaign_at (campaign, table,
                           guess < rows->len && rows->pdata[guess] == row
                               ? guess + 1
                               : lower_bound (rows, NULL, row->position + 1));
}

const MootRow *
moot_campaign_find (const MootCampaign *campaign, MootTableId table, const char *id)
{
  const GPtrArray *rows = campaign->tables[table]->by_id;
  const guint index = id != NULL ? lower_bound (rows, id, 0) : rows->len;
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

  Rows *rows = writable_rows (campaign, table);
  const guint index = lower_bound (rows->by_id, id, 0);
  MootRow *shared = rows->by_id->pdata[index];

  if (g_atomic_int_get (&shared->refs) == 1)
    return shared;

  MootRow *row = row_new (table, id, shared->position);

  for (const MootColumn *column = moot_table (table)->columns; column->name != NULL; column++)
    moot_row_copy_value (row, shared, column);
  rows->by_id->pdata[index] = row;
  rows->by_position->pdata[lower_bound (rows->by_position, NULL, row->position)] = row;
  retire (campaign, table, shared);
  return row;
}

MootRow *
moot_campaign_insert (MootCampaign *campaign, MootTableId table, const char *id, int position)
{
  const guint place = lower_bound (campaign->tables[table]->by_position, NULL, position);
  const MootRow *there = moot_campaign_at (campaign, table, place);

  if (moot_campaign_find (campaign, table, id) != NULL
      || (there != NULL && there->position == position))
    return NULL;

  Rows *rows = writable_rows (campaign, table);
  MootRow *row = row_new (table, id, position);

  g_ptr_array_insert (rows->by_position, (int) place, row);
  g_ptr_array_insert (rows->by_id, (int) lower_bound (rows->by_id, id, 0), row);
  return row;
}

MootRow *
moot_campaign_add (MootCampaign *campaign, MootTableId table, const char *id)
{
  const MootRow *last =
      moot_campaign_at (campaign, table, moot_campaign_count (campaign, table) - 1);

  return moot_campaign_insert (campaign, table, id, last != NULL ? last->position + 1 : 1);
}

MootRow *
moot_campaign_add_numbered (MootCampaign *campaign, MootTableId table, const char *stem)
{
  g_autofree char *prefix = g_strconcat (stem, "-", NULL);
  g_autofree char *beyond = g_strconcat (stem, "-:", NULL); /* a colon sorts after the digits */
  const GPtrArray *rows = campaign->tables[table]->by_id;
  guint number = lower_bound (rows, beyond, 0) - lower_bound (rows, prefix, 0);
  MootRow *row = NULL;

  while (row == NULL)
    {
      g_autofree char *id = g_strdup_printf ("%s%u", prefix, ++number);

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
  if (moot_campaign_find (campaign, table, id) == NULL)
    return;

  Rows *rows = writable_rows (campaign, table);
  MootRow *row = g_ptr_array_steal_index (rows->by_id, lower_bound (rows->by_id, id, 0));

  g_ptr_array_steal_index (rows->by_position, lower_bound (rows->by_position, NULL, row->position));
  retire (campaign, table, row);
}
