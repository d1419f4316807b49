/* An element of a data file, with its place in that file. The content layer makes these from XML,
 * so that rule sets can read their tables with no parser and no file. */
#pragma once

#include "base/command.h"

typedef struct
{
  MootCommand *element; /* its name as the verb, and its attributes as the arguments */
  char *text;           /* its own text, without the space around it; never NULL */
  GPtrArray *children;  /* of MootNode */
  const char *file;     /* interned */
  int line;
} MootNode;

/* Returns: (transfer full) */
MootNode *moot_node_new (const char *name, const char *file, int line);
void moot_node_free (MootNode *node);

gboolean moot_node_is (const MootNode *node, const char *name);
/* Returns: (transfer none) (nullable): the first child called @name */
const MootNode *moot_node_child (const MootNode *node, const char *name);
/* Returns: (transfer container): every child called @name; none if @node is NULL */
GPtrArray *moot_node_children (const MootNode *node, const char *name);

/* Puts "file:line: " before the message in @error. Returns: FALSE */
gboolean moot_node_blame (const MootNode *node, GError **error);

/* Sets MOOT_ERROR_BAD_INPUT, naming the node's file and line. Returns: FALSE */
gboolean moot_node_fail (const MootNode *node, GError **error, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootNode, moot_node_free)
