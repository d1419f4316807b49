/* What the program remembers between runs. schemas/org.warmoot.Warmoot.gschema.xml has the keys. */
#pragma once

#include <gio/gio.h>

/* Returns: (transfer full) */
GSettings *moot_settings_new (void);

/* Returns: (transfer full): the paths of the campaigns last played, the latest first */
GStrv moot_recent_campaigns (void);
void moot_remember_campaign (const char *path);
void moot_forget_campaign (const char *path);
