/* Lays out the projector at any size: a picture, a column beside it and a band below. The words are
 * designed for 1024 by 768, magnified to suit the screen, and made smaller if they would not fit.
 */
#pragma once

#include <gtk/gtk.h>

#define MOOT_STAGE_WIDTH 1024
#define MOOT_STAGE_HEIGHT 768

typedef enum
{
  MOOT_SLOT_PICTURE, /* it is not magnified, and must size itself */
  MOOT_SLOT_COLUMN,
  MOOT_SLOT_COVER, /* in place of those two */
  MOOT_SLOT_BAND,
  MOOT_N_SLOTS
} MootSlot;

#define MOOT_TYPE_STAGE (moot_stage_get_type ())
G_DECLARE_FINAL_TYPE (MootStage, moot_stage, MOOT, STAGE, GtkWidget)

/* Puts @child (nullable) in @slot, in place of the last. */
void moot_stage_set (MootStage *self, MootSlot slot, GtkWidget *child);
/* The picture's width over its height; the column takes what that leaves. With 0 there is no
 * column. */
void moot_stage_set_aspect (MootStage *self, double aspect);
