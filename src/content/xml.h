/* The one XML reader. It never reaches the network, loads a DTD or expands an entity. */
#pragma once

#include "base/node.h"

/* Parses @bytes and validates them against the bundled @schema, such as "scenario.xsd". An error
 * names @file, the line and the cause.
 * Returns: (transfer full) (nullable): the root element */
MootNode *moot_xml_parse (GBytes *bytes, const char *file, const char *schema, GError **error);

/* Converts a document from whatever its byte order mark or its declaration says, line for line.
 * Returns: (transfer full) (nullable): the same document in UTF-8, and declared as such */
char *moot_xml_decode (GBytes *bytes, const char *file, GError **error);

/* Reads another program's file, which has no schema here, in any form that content/plain-text.h
 * takes or any encoding that it declares. Returns: (transfer full) (nullable): the root element */
MootNode *moot_xml_read_foreign (const char *path, gsize most_bytes, GError **error);
