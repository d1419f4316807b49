/* Pictures of a field's ground and stands, drawn once and kept, so that a frame only copies pixels.
 * Places are in the widget's units, with the field's top left corner at the origin. */
#pragma once

#include <gtk/gtk.h>

#include "render/battle/style.h"

typedef struct MootSprites MootSprites;

/* Returns: (transfer full) */
MootSprites *moot_sprites_new (GtkWidget *widget);
void moot_sprites_free (MootSprites *self);

/* Forgets whatever would look different with these. Call it before appending anything. */
void moot_sprites_prepare (MootSprites *self, const MootFieldStyle *style, const MootScene *scene,
                           int scale_factor);

/* Appends as much of the ground as shows in @visible. */
void moot_sprites_append_ground (MootSprites *self, GtkSnapshot *snapshot, const MootScene *scene,
                                 const graphene_rect_t *visible);
void moot_sprites_append_stand (MootSprites *self, GtkSnapshot *snapshot,
                                const MootScenePiece *piece, double opacity);
