/* What the parts of the scenario reader share. Every error names the file and line of its node. */
#pragma once

#include "base/node.h"
#include "battle/rule-set.h"
#include "campaign/campaign.h"

typedef struct
{
  MootCampaign *campaign;
  MootRules *rules;    /* the campaign's stand types */
  gboolean unfinished; /* it is for the editor, and need not be playable yet */
} MootReader;

/* In prose it ends a line, where a plain line break only wraps. */
#define MOOT_LINE_SEPARATOR "\u2028"

/* The column that @attribute of a row's element fills. Returns: (transfer none) (nullable) */
const MootColumn *moot_attribute_column (MootTableId table, const char *attribute, GError **error);

/* Reads @node, which lies inside the element that made the row @parent (NULL at the top). */
typedef gboolean (*MootReadFunc) (MootReader *reader, const MootNode *node, const char *parent,
                                  GError **error);

/* Calls @read for each child of @node that is called @name, and stops at a failure. */
gboolean moot_reader_each (MootReader *reader, const MootNode *node, const char *name,
                           MootReadFunc read, const char *parent, GError **error);

/* Refuses a second child of @node called @name. */
gboolean moot_reader_at_most_one (const MootNode *node, const char *name, GError **error);

/* Adds a row under the node's id, or else under one numbered from its name.
 * Returns: (transfer none) (nullable) */
MootRow *moot_reader_add (MootReader *reader, const MootNode *node, MootTableId table,
                          GError **error);

/* Sets the columns that the node's attributes and prose name, and then checks the whole row. */
gboolean moot_reader_fill (MootReader *reader, const MootNode *node, MootTableId table,
                           MootRow *row, GError **error);

/* Returns: (transfer full) (nullable): the node's text with each paragraph on one line */
char *moot_reader_prose (const MootNode *node);

/* Refuses a type= that is none of the campaign's stand types. */
gboolean moot_reader_check_stand_type (const MootReader *reader, const MootNode *node,
                                       GError **error);

/* The sides alone, which the map refers to. */
gboolean moot_reader_read_sides (MootReader *reader, const MootNode *root, GError **error);
/* Their players, goals and forces, which refer to the map. */
gboolean moot_reader_read_members (MootReader *reader, const MootNode *root, GError **error);

/* The <picture> in @map, if it has one. It may change the size of the map. */
gboolean moot_reader_read_picture (MootReader *reader, const MootNode *map, GError **error);
/* The <map> and the towns on it. The sides must have been read. */
gboolean moot_reader_read_map (MootReader *reader, const MootNode *root, GError **error);

/* Gives the campaign its tables, and @reader its rules. @path is the scenario's own. */
gboolean moot_reader_read_tables (MootReader *reader, const MootNode *root, const char *path,
                                  GError **error);
