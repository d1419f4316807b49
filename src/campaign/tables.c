#include "campaign/tables.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"

int
moot_table_find (const char *name, GError **error)
{
  g_autofree char *spelling = g_strdelimit (g_strdup (name), "-", '_');
  const char *names[MOOT_N_TABLES + 1] = { NULL };

  for (MootTableId table = 0; table < MOOT_N_TABLES; table++)
    names[table] = moot_table (table)->name;
  return moot_names_parse (names, spelling, _ ("table"), error);
}

const MootColumn *
moot_table_column (MootTableId table, const char *name, GError **error)
{
  const MootColumn *columns = moot_table (table)->columns;
  g_autofree char *spelling = g_strdelimit (g_strdup (name), "-", '_');
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (32, NULL, TRUE);

  for (const MootColumn *column = columns; column->name != NULL; column++)
    g_ptr_array_add (names, (gpointer) column->name);

  const int index =
      moot_names_parse ((const char *const *) names->pdata, spelling, _ ("column"), error);

  return index >= 0 ? &columns[index] : NULL;
}

gboolean
moot_column_is_text (const MootColumn *column)
{
  return column->type == MOOT_COLUMN_TEXT || column->type == MOOT_COLUMN_REF;
}

char *
moot_row_get (const MootRow *row, const MootColumn *column)
{
  if (moot_column_is_text (column))
    return g_strdup (G_STRUCT_MEMBER (char *, row, column->offset));

  const int number = G_STRUCT_MEMBER (int, row, column->offset);

  if (column->type == MOOT_COLUMN_INT)
    return g_strdup_printf ("%d", number);
  if (column->type == MOOT_COLUMN_FLAG)
    return g_strdup (number ? "yes" : "no");
  return g_strdup (column->names[number]);
}

gboolean
moot_row_set (MootRow *row, const MootColumn *column, const char *value, GError **error)
{
  if (moot_column_is_text (column))
    {
      char **text = &G_STRUCT_MEMBER (char *, row, column->offset);
      char *valid = moot_text_is_blank (value) ? NULL : g_utf8_make_valid (value, -1);

      g_free (*text);
      *text = valid;
      return TRUE;
    }

  int *number = &G_STRUCT_MEMBER (int, row, column->offset);
  const char *spelling = value != NULL ? value : "";

  if (column->type == MOOT_COLUMN_INT)
    return moot_parse_int (spelling, column->min, column->max, column->name, number, error);
  if (column->type == MOOT_COLUMN_FLAG)
    return moot_parse_flag (spelling, column->name, number, error);

  const int index = moot_names_parse (column->names, spelling, column->name, error);

  if (index >= 0)
    *number = index;
  return index >= 0;
}

gboolean
moot_row_same (const MootRow *a, const MootRow *b, const MootColumn *column)
{
  if (moot_column_is_text (column))
    return g_strcmp0 (G_STRUCT_MEMBER (char *, a, column->offset),
                      G_STRUCT_MEMBER (char *, b, column->offset))
           == 0;
  return G_STRUCT_MEMBER (int, a, column->offset) == G_STRUCT_MEMBER (int, b, column->offset);
}

void
moot_row_copy_value (MootRow *row, const MootRow *from, const MootColumn *column)
{
  if (moot_column_is_text (column))
    moot_set_text (&G_STRUCT_MEMBER (char *, row, column->offset),
                   G_STRUCT_MEMBER (char *, from, column->offset));
  else
    G_STRUCT_MEMBER (int, row, column->offset) = G_STRUCT_MEMBER (int, from, column->offset);
}

const char *
moot_rung_label (const MootRung *rung)
{
  static const char *const ids[] = {
    "very-strong", "strong", "average", "weak", "very-weak", NULL
  };
  static const char *const labels[] = { N_ ("Very strong"), N_ ("Strong"), N_ ("Average"),
                                        N_ ("Weak"), N_ ("Very weak") };
  const int usual = moot_names_find (ids, rung->row.id);

  if (rung->name != NULL)
    return rung->name;
  return usual >= 0 ? _ (labels[usual]) : rung->row.id;
}

const char *
moot_row_title (MootTableId table, const MootRow *row)
{
  static const char *const titles[] = { "name", "label", "text", "cause", NULL };

  if (table == MOOT_TABLE_RUNG)
    return moot_rung_label ((const MootRung *) row);
  if (table == MOOT_TABLE_STAND && ((const MootStand *) row)->type != NULL)
    return moot_stand_type_label (((const MootStand *) row)->type);
  for (const MootColumn *column = moot_table (table)->columns; column->name != NULL; column++)
    if (g_strv_contains (titles, column->name)
        && G_STRUCT_MEMBER (char *, row, column->offset) != NULL)
      return G_STRUCT_MEMBER (char *, row, column->offset);
  return _ (moot_table (table)->label);
}
