/* The army that a list makes: its stands, one of which can be made the general, and its warnings.
 */
#pragma once

#include <adwaita.h>

#include "battle/rule-set.h"
#include "content/army/list.h"
#include "render/battle/style.h"

#define MOOT_TYPE_ARMY_MUSTER (moot_army_muster_get_type ())
G_DECLARE_FINAL_TYPE (MootArmyMuster, moot_army_muster, MOOT, ARMY_MUSTER, AdwBin)

void moot_army_muster_set_up (MootArmyMuster *self, const MootArmyLook *look,
                              const MootRuleSet *game);
/* Forgets the chosen general, for another list. @problem (nullable) is why there is none. */
void moot_army_muster_reset (MootArmyMuster *self, const char *problem);
/* Shows @list (nullable) as its choices stand. Returns: whether the game can field it */
gboolean moot_army_muster_show (MootArmyMuster *self, const MootArmyList *list);
/* Returns: (transfer none): of MootBriefedStand */
GArray *moot_army_muster_stands (MootArmyMuster *self);
