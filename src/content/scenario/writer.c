#include "content/scenario/writer.h"

#include "base/text.h"
#include "content/scenario/reader.h"

MootNode *
moot_writer_add (MootNode *parent, const char *name)
{
  MootNode *node = moot_node_new (name, NULL, 0);

  g_ptr_array_add (parent->children, node);
  return node;
}

static void
fill_one (MootNode *node, const MootRow *row, const MootColumn *column, const char *attribute)
{
  g_autofree char *value = moot_row_get (row, column);

  if (moot_column_is_text (column) || column->type == MOOT_COLUMN_INT
      || G_STRUCT_MEMBER (int, row, column->offset) != 0)
    moot_command_set (node->element, attribute, value);
}

void
moot_writer_fill (MootNode *node, MootTableId table, const MootRow *row, const char *attributes)
{
  g_auto (GStrv) names = g_strsplit (attributes, " ", -1);

  for (GStrv name = names; *name != NULL; name++)
    if (g_str_equal (*name, "id"))
      moot_command_set (node->element, "id", row->id);
    else
      fill_one (node, row, moot_attribute_column (table, *name, NULL), *name);
}

MootNode *
moot_writer_add_row (MootNode *parent, const char *name, MootTableId table, const MootRow *row,
                     const char *attributes)
{
  MootNode *node = moot_writer_add (parent, name);

  moot_writer_fill (node, table, row, attributes);
  return node;
}

void
moot_writer_set_prose (MootNode *node, const char *prose)
{
  g_auto (GStrv) lines = g_strsplit (prose != NULL ? prose : "", "\n", -1);
  GString *text = g_string_new (NULL);
  gboolean gap = FALSE;

  for (GStrv line = lines; *line != NULL; line++)
    {
      const gboolean blank = *g_strstrip (*line) == '\0';

      if (!blank && text->len > 0)
        g_string_append (text, gap ? "\n\n" : MOOT_LINE_SEPARATOR);
      g_string_append (text, *line);
      gap = blank;
    }
  g_free (node->text);
  node->text = g_string_free (text, FALSE);
}

void
moot_writer_add_prose (MootNode *parent, const char *name, const char *prose)
{
  if (!moot_text_is_blank (prose))
    moot_writer_set_prose (moot_writer_add (parent, name), prose);
}
