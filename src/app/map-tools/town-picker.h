/* A searchable list in which some of a map's towns are ticked. Its button activates
 * "workshop.keep-towns", and Escape in its empty entry "workshop.focus-map".
 *
 * Signals:
 *   changed (): other towns are ticked.
 *   sought (const char *town): one was ticked in the list, and should be shown on the map. */
#pragma once

#include <adwaita.h>

#include "campaign/view.h"

#define MOOT_TYPE_TOWN_PICKER (moot_town_picker_get_type ())
G_DECLARE_FINAL_TYPE (MootTownPicker, moot_town_picker, MOOT, TOWN_PICKER, GtkBox)

MootTownPicker *moot_town_picker_new (void);
/* Lists the towns of @view. Those that were ticked stay so. */
void moot_town_picker_follow (MootTownPicker *self, MootView *view);
/* Gives the keyboard to its search entry. */
void moot_town_picker_search (MootTownPicker *self);

gboolean moot_town_picker_has (MootTownPicker *self, const char *town);
void moot_town_picker_set (MootTownPicker *self, const char *town, gboolean picked);
/* Returns: (transfer container): the ids of the ticked towns */
GPtrArray *moot_town_picker_list (MootTownPicker *self);
