/* The program as the desktop sees it: its window, its settings and the files it is asked to open.
 */
#pragma once

#include <adwaita.h>

/* Where the templates, style sheets and icons of ui/ are bundled. */
#define MOOT_UI(file) "/org/warmoot/Warmoot/" file

#define MOOT_TYPE_APPLICATION (moot_application_get_type ())
G_DECLARE_FINAL_TYPE (MootApplication, moot_application, MOOT, APPLICATION, AdwApplication)

/* Returns: (transfer full) */
MootApplication *moot_application_new (void);

/* The seed for a new game: a fresh one each time, unless the program was started with --seed. */
int moot_application_seed (MootApplication *self);
