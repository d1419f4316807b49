#include "content/scenario/reader.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "battle/battle.h"
#include "campaign/integrity.h"

/* An attribute is called after its column, but for these. */
static const struct
{
  const char *attribute, *column;
} renamed[] = {
  { "from", "from_area" },    { "to", "to_area" },      { "width", "map_width" },
  { "height", "map_height" }, { "each", "cards_each" }, { "draws", "card_draws" },
  { "added", "cards_added" }, { "rating", "rung" },     { "number", "turn" },
};

/* The attributes that fill no column. */
static const char *const unstored[] = { "id", "order", "removed", NULL };

/* The elements whose text fills their parent's column of the same name. */
static const char *const prose_elements[] = { "summary", "description", "credit", "brief", "text" };

gboolean
moot_reader_each (MootReader *reader, const MootNode *node, const char *name, MootReadFunc read,
                  const char *parent, GError **error)
{
  g_autoptr (GPtrArray) children = moot_node_children (node, name);

  for (guint i = 0; i < children->len; i++)
    if (!read (reader, children->pdata[i], parent, error))
      return FALSE;
  return TRUE;
}

gboolean
moot_reader_at_most_one (const MootNode *node, const char *name, GError **error)
{
  g_autoptr (GPtrArray) children = moot_node_children (node, name);

  return children->len <= 1
         || moot_node_fail (children->pdata[1], error, _ ("There is already a <%s> on line %d"),
                            name, ((const MootNode *) children->pdata[0])->line);
}

MootRow *
moot_reader_add (MootReader *reader, const MootNode *node, MootTableId table, GError **error)
{
  const char *id = moot_command_get (node->element, "id");
  const char *name = moot_command_verb (node->element);
  MootRow *row = id != NULL ? moot_campaign_add (reader->campaign, table, id)
                            : moot_campaign_add_numbered (reader->campaign, table, name);

  if (row == NULL)
    moot_node_fail (node, error, _ ("Another <%s> already has the id “%s”"), name, id);
  return row;
}

char *
moot_reader_prose (const MootNode *node)
{
  GString *prose = g_string_new (NULL);
  int spaces = 0, breaks = 0;

  for (const char *c = node->text; *c != '\0'; c++)
    if (g_ascii_isspace (*c))
      {
        spaces++;
        breaks += *c == '\n';
      }
    else
      {
        if (spaces > 0)
          g_string_append (prose, breaks > 1 ? "\n\n" : " ");
        g_string_append_c (prose, *c);
        spaces = breaks = 0;
      }
  g_string_replace (prose, MOOT_LINE_SEPARATOR, "\n", 0);
  return g_string_free (prose, prose->len == 0);
}

const MootColumn *
moot_attribute_column (MootTableId table, const char *attribute, GError **error)
{
  const char *name = attribute;

  for (gsize i = 0; i < G_N_ELEMENTS (renamed); i++)
    if (g_str_equal (attribute, renamed[i].attribute))
      name = renamed[i].column;
  return moot_table_column (table, name, error);
}

static gboolean
set_attribute (MootTableId table, MootRow *row, const char *attribute, const char *value,
               GError **error)
{
  const MootColumn *column = moot_attribute_column (table, attribute, error);

  if (column == NULL)
    return FALSE;

  /* An error should use the word that is in the file. */
  MootColumn as_written = *column;

  as_written.name = attribute;
  return moot_row_set (row, &as_written, value, error);
}

gboolean
moot_reader_fill (MootReader *reader, const MootNode *node, MootTableId table, MootRow *row,
                  GError **error)
{
  for (guint i = 0; i < moot_command_n_keys (node->element); i++)
    {
      const char *key = moot_command_key (node->element, i);

      if (!g_strv_contains (unstored, key)
          && !set_attribute (table, row, key, moot_command_get (node->element, key), error))
        return moot_node_blame (node, error);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (prose_elements); i++)
    {
      const MootNode *child = moot_node_child (node, prose_elements[i]);
      g_autofree char *prose = child != NULL ? moot_reader_prose (child) : NULL;

      if (!moot_reader_at_most_one (node, prose_elements[i], error))
        return FALSE;
      if (child != NULL && !set_attribute (table, row, prose_elements[i], prose, error))
        return moot_node_blame (child, error);
    }

  g_autoptr (GError) cause = NULL;

  return moot_campaign_check_row (reader->campaign, table, row, &cause)
         || moot_node_fail (node, error, "%s", cause->message);
}

gboolean
moot_reader_check_stand_type (const MootReader *reader, const MootNode *node, GError **error)
{
  const char *type = moot_command_get (node->element, "type");

  return type == NULL || moot_rules_find_type (reader->rules, type, error) >= 0
         || moot_node_blame (node, error);
}
