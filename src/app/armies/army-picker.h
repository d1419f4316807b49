/* The dialog in which an army is typed, pasted or picked from a file, and its choices settled.
 *
 * Signals:
 *   picked (const GArray *stands, const char *name): the dialog has closed with this army, of
 *     MootBriefedStand. Its list's name may be empty. */
#pragma once

#include <adwaita.h>

#include "battle/rule-set.h"
#include "render/battle/style.h"

#define MOOT_TYPE_ARMY_PICKER (moot_army_picker_get_type ())
G_DECLARE_FINAL_TYPE (MootArmyPicker, moot_army_picker, MOOT, ARMY_PICKER, AdwBin)

/* Starts with @stands, and takes no more than @game can field.
 * Returns: (transfer none): the picker, which is destroyed when its dialog closes */
GtkWidget *moot_army_picker_present (GtkWidget *parent, const MootArmyLook *look,
                                     const GArray *stands, const MootRuleSet *game);
