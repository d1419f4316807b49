/* Elements back into XML. Characters that XML cannot hold become spaces. */
#pragma once

#include "base/node.h"

/* Returns: (transfer full): a whole UTF-8 document, indented */
char *moot_node_print (const MootNode *root);

/* Returns: (transfer full): the same with each element on the line that it was read from, so that
 * an error in a part of a file names the file's line */
char *moot_node_print_in_place (const MootNode *root);
