/* What the files of MootBattleCanvas share. */
#pragma once

#include <adwaita.h>

#include "app/battle/battle-canvas.h"
#include "app/battle/sprites.h"

/* Where a piece's present journey began. */
typedef struct
{
  MootBox from;
  gboolean shown;  /* it was in view then */
  gboolean struck; /* it has just been routed or destroyed */
} MootJourney;

struct _MootBattleCanvas
{
  GtkWidget parent_instance;
  MootScene *scene;
  MootFieldStyle style;
  MootBattleMarks marks;
  MootSprites *sprites;
  GskRenderNode *traces, *tokens, *cards; /* (nullable): see moot_canvas_forget_nodes() */

  GtkRequisition size;     /* as last allocated */
  int strip;               /* the height kept for cards above the field, once any has been seen */
  gboolean following;      /* the view goes where the troops are, until somebody moves it */
  double zoom;             /* 1 fits the whole field */
  graphene_point_t middle; /* the point of the field in the middle of the widget */
  graphene_point_t origin; /* where the field's top left corner is in the widget */
  graphene_point_t pointer, pan_start;
  double pinch_start;

  AdwAnimation *animation;
  double progress; /* of every journey, from 0 to 1 */
  MootJourney tracks[MOOT_MAX_PIECES];

  GPtrArray *piece_spots, *strike_spots, *handle_spots,
      *card_spots; /* child widgets, in the scene's order */
};

/* canvas-paint.c */
void moot_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);
/* Drops the layers that are kept until the scene, the style or the size changes. */
void moot_canvas_forget_nodes (MootBattleCanvas *self);
/* Where @piece is at this moment of its journey. */
MootBox moot_canvas_box_now (const MootBattleCanvas *self, const MootScenePiece *piece);

/* canvas-viewport.c */
void moot_canvas_add_viewport_controls (MootBattleCanvas *self);
/* Works out the scale and the origin from the zoom, the middle and the widget's size. */
void moot_canvas_place_field (MootBattleCanvas *self);

/* Frames the troops if the view is following them. Unless @eager, it moves only to keep them in. */
void moot_canvas_follow (MootBattleCanvas *self, gboolean eager);

/* canvas-spots.c */
void moot_canvas_name_spots (MootBattleCanvas *self);
void moot_canvas_allocate_spots (MootBattleCanvas *self);
/* Returns: (transfer full): "Mongols: Light cavalry 3, routed" */
char *moot_canvas_describe_piece (const MootBattleCanvas *self, const MootScenePiece *piece);
