/* Passes what is done to the map to the tool that is in hand. */
#include "app/map-tools/workshop-private.h"
#include "base/text.h"

static void
follow (MootMapWorkshop *self, const MootMapTouch *touch)
{
  self->stroke.pointer = touch->spot;
  self->stroke.pixel = touch->pixel;
  moot_set_text (&self->stroke.target, touch->area);
}

/* The last toast goes, for it lies over a part of the map. */
static void
begin_touch (MootMapWorkshop *self, const MootMapTouch *touch)
{
  moot_desk_dismiss_toast (self->desk);
  moot_naming_finish (self);
  follow (self, touch);
}

static void
hand_click (gpointer data, const MootMapTouch *touch)
{
  MootMapWorkshop *self = data;

  begin_touch (self, touch);
  self->tool->click (self, touch);
  moot_workshop_show_stroke (self);
}

static gboolean
hand_grab (gpointer data, const MootMapTouch *touch)
{
  MootMapWorkshop *self = data;

  begin_touch (self, touch);
  if (self->tool->grab == NULL || !self->tool->grab (self, touch))
    return FALSE;
  self->stroke.start = touch->spot;
  self->stroke.begun = self->stroke.dragging = TRUE;
  return TRUE;
}

static void
hand_move (gpointer data, const MootMapTouch *touch)
{
  MootMapWorkshop *self = data;

  if (!self->stroke.begun)
    return;
  if (self->tool->move != NULL)
    self->tool->move (self, touch);
  follow (self, touch);
  moot_workshop_show_stroke (self);
}

static void
hand_drop (gpointer data, const MootMapTouch *touch)
{
  MootMapWorkshop *self = data;
  const gboolean dragging = self->stroke.dragging;

  self->stroke.dragging = FALSE;
  if (touch == NULL || !dragging)
    moot_workshop_end_stroke (self);
  else if (self->tool->drop != NULL)
    self->tool->drop (self, touch);
  moot_workshop_show_stroke (self);
}

static gboolean
hand_confirm (gpointer data)
{
  MootMapWorkshop *self = data;

  return self->tool->confirm != NULL && !self->stroke.dragging && self->tool->confirm (self);
}

static void
hand_nudge (gpointer data, MootSpot by)
{
  moot_selection_shift (data, by);
}

static void
hand_glaze (gpointer data, const MootMapPencil *pencil)
{
  MootMapWorkshop *self = data;

  if (self->tool->glaze != NULL)
    self->tool->glaze (self, pencil);
  moot_selection_glaze (self, pencil);
}

static void
hand_sketch (gpointer data, const MootMapPencil *pencil)
{
  MootMapWorkshop *self = data;

  if (self->stroke.begun && self->tool->sketch != NULL)
    self->tool->sketch (self, pencil);
  moot_naming_sketch (self, pencil);
}

const MootMapHand moot_workshop_hand = { hand_click,   hand_grab,  hand_move,  hand_drop,
                                         hand_confirm, hand_nudge, hand_glaze, hand_sketch };
