/* The one XML reader. It never reaches the network, loads a DTD or expands an entity. */
#pragma once

#include "base/node.h"

/* Parses @bytes and validates them against the bundled @schema, such as "scenario.xsd". An error
 * names @file, the line and the cause.
 * Returns: (transfer full) (nullable): the root element */
MootNode *moot_xml_parse (GBytes *bytes, const char *file, const char *schema, GError **error);
