/* What the files of map verbs share. Private to the campaign layer. */
#pragma once

#include "campaign/map-borders.h"
#include "campaign/verbs.h"

/* clang-format off */
#define MOOT_COORDINATE(name, label, need) MOOT_INT (name, label, need, -MOOT_MOST_COORDINATE, MOOT_MOST_COORDINATE)
/* clang-format on */

extern const MootVerb moot_map_placing_verbs[];
extern const MootVerb moot_map_route_verbs[];
extern const MootVerb moot_map_removal_verbs[];
extern const MootVerb moot_map_merging_verbs[];
extern const MootVerb moot_map_thinning_verbs[];
extern const MootVerb moot_map_crop_verbs[];
extern const MootVerb moot_terrain_verbs[];

/* map-placing.c */

/* Logs a change to the map as the GM's ruling, and makes the row @id (nullable) of @table the
 * step's subject and the event's {name}. Returns: (transfer none) */
MootEvent *moot_map_note (MootAct *act, const char *kind, MootTableId table, const char *id);
/* Gives @area the shape @outline, or none if that has no parts, and keeps its point inside. */
void moot_area_set_outline (MootArea *area, const MootOutline *outline);

/* map-routes.c */

/* Returns: (transfer full): text that is the same for every route between the two areas */
char *moot_route_key (const char *one, const char *other);

/* map-references.c */

/* Makes all that names a key of @heirs, in @table, name its value instead. Both are ids. */
void moot_map_redirect (MootCampaign *campaign, MootTableId table, GHashTable *heirs);
/* After rows of @before have been removed, drops the effects and ready arguments that needed them,
 * and warns of all that has gone with them. */
void moot_map_settle_losses (MootAct *act, const MootCampaign *before);
/* Returns: (transfer full): the first few of @names, and how many more there are */
char *moot_map_list_names (const GPtrArray *names);
/* Returns: (transfer full): that list of the @count rows of @table that counted in @before, and are
 * gone */
char *moot_map_list_lost (const MootAct *act, const MootCampaign *before, MootTableId table,
                          guint *count);
/* Whether anybody has yet argued, fought or ended a turn. */
gboolean moot_campaign_has_begun (const MootCampaign *campaign);

/* map-removal.c */

/* Removes the MootArea rows in the set @areas with their towns and routes, or says why not. */
gboolean moot_map_remove_areas (MootAct *act, const MootBorders *borders, GHashTable *areas,
                                GError **error);
/* Warns of the towns in @before that are no more. */
void moot_map_warn_of_towns (MootAct *act, const MootCampaign *before);

/* map-merging.c */

/* Each of @groups is an array of MootArea rows, of which the first takes in the rest. */
void moot_map_merge (MootAct *act, const MootBorders *borders, const GPtrArray *groups);
