/* The JSON that a campaign file holds, which anything may have altered. */
#pragma once

#include <json-glib/json-glib.h>

/* @text is nullable.
 * Returns: (transfer full) (nullable): NULL unless @text is one object or array, and no more */
JsonNode *moot_stored_json_parse (const char *text);
