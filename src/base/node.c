#include "base/node.h"

#include "base/error.h"

MootNode *
moot_node_new (const char *name, const char *file, int line)
{
  MootNode *node = g_new0 (MootNode, 1);

  node->element = moot_command_new (name, NULL);
  node->text = g_strdup ("");
  node->children = g_ptr_array_new_with_free_func ((GDestroyNotify) moot_node_free);
  node->file = g_intern_string (file);
  node->line = line;
  return node;
}

void
moot_node_free (MootNode *node)
{
  if (node == NULL)
    return;
  moot_command_free (node->element);
  g_free (node->text);
  g_ptr_array_unref (node->children);
  g_free (node);
}

gboolean
moot_node_is (const MootNode *node, const char *name)
{
  return g_str_equal (moot_command_verb (node->element), name);
}

const MootNode *
moot_node_child (const MootNode *node, const char *name)
{
  g_autoptr (GPtrArray) found = moot_node_children (node, name);

  return found->len > 0 ? found->pdata[0] : NULL;
}

GPtrArray *
moot_node_children (const MootNode *node, const char *name)
{
  GPtrArray *found = g_ptr_array_new ();

  for (guint i = 0; node != NULL && i < node->children->len; i++)
    if (moot_node_is (node->children->pdata[i], name))
      g_ptr_array_add (found, node->children->pdata[i]);
  return found;
}

gboolean
moot_node_blame (const MootNode *node, GError **error)
{
  g_prefix_error (error, "%s:%d: ", node->file, node->line);
  return FALSE;
}

gboolean
moot_node_fail (const MootNode *node, GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (MOOT_ERROR, MOOT_ERROR_BAD_INPUT, format, args));
  va_end (args);
  return moot_node_blame (node, error);
}
