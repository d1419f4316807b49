/* libxml2's complaints, put into words for someone who writes XML by hand. */
#pragma once

#include <glib.h>
#include <libxml/tree.h>

/* Returns: (transfer full): why a document is not well formed */
char *moot_xml_explain_syntax (const xmlError *problem);

/* Returns: (transfer full): why a document does not fit the XSD @schema, whose names and
 * documentation supply the hints */
char *moot_xml_explain_invalid (const xmlError *problem, xmlDoc *schema);
