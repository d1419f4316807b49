/* What the parts of the scenario writer share. They build elements, which are then printed. */
#pragma once

#include "base/node.h"
#include "campaign/campaign.h"

/* Returns: (transfer none): a new last child of @parent */
MootNode *moot_writer_add (MootNode *parent, const char *name);

/* Sets the @attributes, separated by spaces, from the columns of @row that they are read into.
 * Blank text, a flag that is off and the first value of an enum are left out, as the reader assumes
 * them. */
void moot_writer_fill (MootNode *node, MootTableId table, const MootRow *row,
                       const char *attributes);

/* The two together. Returns: (transfer none) */
MootNode *moot_writer_add_row (MootNode *parent, const char *name, MootTableId table,
                               const MootRow *row, const char *attributes);

/* Gives @node the text that moot_reader_prose() reads back as @prose. */
void moot_writer_set_prose (MootNode *node, const char *prose);
/* Adds an element that holds @prose, unless that is blank. */
void moot_writer_add_prose (MootNode *parent, const char *name, const char *prose);

/* A side may be called “Public”, but its id in a file may not be. This mends the attribute @key of
 * @node, which names a side if it is set. */
void moot_writer_name_side (MootNode *node, const MootCampaign *campaign, const char *key);

void moot_writer_add_sides (MootNode *root, const MootCampaign *campaign);
void moot_writer_add_picture (MootNode *map, const MootCampaign *campaign);
