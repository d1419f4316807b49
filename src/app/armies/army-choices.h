/* A row for each "or" of an army list, in which it is settled with pictures of the stands.
 *
 * Signals:
 *   changed (): the list's choices are different. */
#pragma once

#include <adwaita.h>

#include "content/army/list.h"
#include "render/battle/style.h"

#define MOOT_TYPE_ARMY_CHOICES (moot_army_choices_get_type ())
G_DECLARE_FINAL_TYPE (MootArmyChoices, moot_army_choices, MOOT, ARMY_CHOICES, GtkBox)

/* Shows and changes @list (nullable), which must live until another is set.
 * Returns: whether it has anything to choose */
gboolean moot_army_choices_set_list (MootArmyChoices *self, MootArmyList *list,
                                     const MootArmyLook *look);
/* Shows a change that something else has made to the list. */
void moot_army_choices_refresh (MootArmyChoices *self);
