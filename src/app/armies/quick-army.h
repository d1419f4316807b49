/* One army of a quick battle: its name, its stands and its three numbers.
 *
 * Signals:
 *   changed (): any of those is different. */
#pragma once

#include <adwaita.h>

#include "content/army/list.h"

#define MOOT_TYPE_QUICK_ARMY (moot_quick_army_get_type ())
G_DECLARE_FINAL_TYPE (MootQuickArmy, moot_quick_army, MOOT, QUICK_ARMY, AdwBin)

/* It starts as the army of @list, with the usual numbers. */
void moot_quick_army_set_up (MootQuickArmy *self, MootRole role, const MootArmyList *list);

/* Both are borrowed until it next changes. The name is never blank. */
MootArmy moot_quick_army_get (MootQuickArmy *self);
const char *moot_quick_army_name (MootQuickArmy *self);
