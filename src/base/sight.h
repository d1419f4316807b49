/* Whether colours can be told apart, by colour-blind people too. */
#pragma once

#include <glib.h>

/* Whether two colours, each "#rrggbb", differ clearly to normal sight and to someone who lacks any
 * one kind of cone. A colour that cannot be read counts as black. */
gboolean moot_colours_differ (const char *a, const char *b);
