/* Quick Resolve, beside a menu of the computer players that could do it instead of the captain. */
#pragma once

#include <adwaita.h>

#define MOOT_TYPE_RESOLVE_BUTTON (moot_resolve_button_get_type ())
G_DECLARE_FINAL_TYPE (MootResolveButton, moot_resolve_button, MOOT, RESOLVE_BUTTON, GtkBox)
