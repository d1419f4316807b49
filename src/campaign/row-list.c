#include "campaign/row-list.h"

#define ROWS_PER_PAGE 32

/* Holds the references to a run of positions. */
typedef struct
{
  gatomicrefcount refs;
  MootTableId table;
  MootRow *rows[ROWS_PER_PAGE]; /* NULL where a position is free */
} Page;

static MootRow *
row_new (MootTableId table, const char *id, int position)
{
  MootRow *row = g_malloc0 (moot_table (table)->row_size);

  row->id = g_strdup (id);
  row->position = position;
  g_atomic_ref_count_init (&row->refs);
  return row;
}

MootRow *
moot_row_ref (MootRow *row)
{
  g_atomic_ref_count_inc (&row->refs);
  return row;
}

void
moot_row_unref (MootTableId table, MootRow *row)
{
  if (!g_atomic_ref_count_dec (&row->refs))
    return;
  for (const MootColumn *column = moot_table (table)->columns; column->name != NULL; column++)
    if (moot_column_is_text (column))
      g_free (G_STRUCT_MEMBER (char *, row, column->offset));
  g_free (row->id);
  g_free (row);
}

/* A page with the rows of @model (nullable). */
static Page *
page_new (MootTableId table, const Page *model)
{
  Page *page = g_new0 (Page, 1);

  g_atomic_ref_count_init (&page->refs);
  page->table = table;
  for (guint i = 0; model != NULL && i < ROWS_PER_PAGE; i++)
    if (model->rows[i] != NULL)
      page->rows[i] = moot_row_ref (model->rows[i]);
  return page;
}

static void
page_unref (gpointer data)
{
  Page *page = data;

  if (!g_atomic_ref_count_dec (&page->refs))
    return;
  for (guint i = 0; i < ROWS_PER_PAGE; i++)
    if (page->rows[i] != NULL)
      moot_row_unref (page->table, page->rows[i]);
  g_free (page);
}

/* Takes both arrays. */
static MootRowList *
list_new (MootTableId table, GPtrArray *by_position, GPtrArray *by_id)
{
  MootRowList *list = g_new0 (MootRowList, 1);

  *list = (MootRowList){ .table = table,
                         .by_position = by_position,
                         .by_id = by_id,
                         .pages = g_hash_table_new_full (NULL, NULL, NULL, page_unref) };
  g_atomic_ref_count_init (&list->refs);
  return list;
}

MootRowList *
moot_row_list_new (MootTableId table)
{
  return list_new (table, g_ptr_array_new (), g_ptr_array_new ());
}

MootRowList *
moot_row_list_ref (MootRowList *list)
{
  g_atomic_ref_count_inc (&list->refs);
  return list;
}

void
moot_row_list_unref (MootRowList *list)
{
  if (!g_atomic_ref_count_dec (&list->refs))
    return;
  g_ptr_array_unref (list->by_position);
  g_ptr_array_unref (list->by_id);
  g_hash_table_unref (list->pages);
  g_free (list);
}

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

guint
moot_row_list_seek_id (const MootRowList *list, const char *id)
{
  return lower_bound (list->by_id, id, 0);
}

guint
moot_row_list_seek_position (const MootRowList *list, int position)
{
  return lower_bound (list->by_position, NULL, position);
}

static void
share_page (gpointer number, gpointer page, gpointer pages)
{
  g_atomic_ref_count_inc (&((Page *) page)->refs);
  g_hash_table_insert (pages, number, page);
}

static MootRowList *
writable_list (MootRowList **list)
{
  MootRowList *shared = *list;

  if (g_atomic_ref_count_compare (&shared->refs, 1))
    return shared;
  *list = list_new (shared->table, g_ptr_array_copy (shared->by_position, NULL, NULL),
                    g_ptr_array_copy (shared->by_id, NULL, NULL));
  g_hash_table_foreach (shared->pages, share_page, (*list)->pages);
  moot_row_list_unref (shared);
  return *list;
}

/* Where the reference to the row at @position is kept, on a page that only @list has. */
static MootRow **
writable_slot (MootRowList *list, int position)
{
  gpointer number = GUINT_TO_POINTER ((guint) position / ROWS_PER_PAGE);
  Page *page = g_hash_table_lookup (list->pages, number);

  if (page == NULL || !g_atomic_ref_count_compare (&page->refs, 1))
    {
      page = page_new (list->table, page);
      g_hash_table_insert (list->pages, number, page);
    }
  return &page->rows[(guint) position % ROWS_PER_PAGE];
}

MootRow *
moot_row_list_insert (MootRowList **list, const char *id, int position)
{
  MootRowList *own = writable_list (list);
  MootRow *row = row_new (own->table, id, position);

  g_ptr_array_insert (own->by_position, (int) moot_row_list_seek_position (own, position), row);
  g_ptr_array_insert (own->by_id, (int) moot_row_list_seek_id (own, id), row);
  *writable_slot (own, position) = row;
  return row;
}

MootRow *
moot_row_list_edit (MootRowList **list, const char *id, MootRow **replaced)
{
  MootRowList *own = writable_list (list);
  const guint index = moot_row_list_seek_id (own, id);
  MootRow *shared = own->by_id->pdata[index];
  MootRow **slot = writable_slot (own, shared->position);

  *replaced = NULL;
  if (g_atomic_ref_count_compare (&shared->refs, 1))
    return shared;

  MootRow *row = row_new (own->table, id, shared->position);

  for (const MootColumn *column = moot_table (own->table)->columns; column->name != NULL; column++)
    moot_row_copy_value (row, shared, column);
  own->by_id->pdata[index] = row;
  own->by_position->pdata[moot_row_list_seek_position (own, row->position)] = row;
  *slot = row;
  *replaced = shared;
  return row;
}

MootRow *
moot_row_list_steal (MootRowList **list, const char *id)
{
  MootRowList *own = writable_list (list);
  MootRow *row = g_ptr_array_steal_index (own->by_id, moot_row_list_seek_id (own, id));

  g_ptr_array_steal_index (own->by_position, moot_row_list_seek_position (own, row->position));
  *writable_slot (own, row->position) = NULL;
  return row;
}
