/* The referee's table: looks up one fight for a GM who is using real figures. */
#pragma once

#include <gtk/gtk.h>

#include "battle/battle.h"

/* @rules must have a lookup, and must outlive the dialog, which is destroyed with @parent. */
void moot_referee_dialog_present (GtkWindow *parent, const MootRules *rules);
