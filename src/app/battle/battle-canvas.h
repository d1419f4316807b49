/* Shows a scene, with its moves animated, and can be zoomed and panned. It gives no orders: see
 * app/battle/hand.h. Each piece, strike and handle is also a child widget with an accessible name.
 *
 * Signals:
 *   moved (): the field is now drawn at another place or size. */
#pragma once

#include <gtk/gtk.h>

#include "render/battle/style.h"

#define MOOT_TYPE_BATTLE_CANVAS (moot_battle_canvas_get_type ())
G_DECLARE_FINAL_TYPE (MootBattleCanvas, moot_battle_canvas, MOOT, BATTLE_CANVAS, GtkWidget)

/* What a player's hand adds to the picture. */
typedef struct
{
  MootPieceSet selection;
  MootPieceSet pointed;  /* under the pointer or the keyboard's cursor */
  gboolean names_pieces; /* the hand says what is pointed at, so no tooltip need cover it */
  gboolean strikes, threats;
  int lit_strike;  /* index into the scene's strikes, or -1 */
  GArray *handles; /* (nullable): of MootHandle */
  GArray *ghosts;  /* (nullable): of MootGhost */
  GArray *paths;   /* (nullable): of MootPath */
  GArray *arrows;  /* (nullable): of MootArrow */
  MootBox lasso;   /* a selection being dragged out, unless it has no width */
} MootBattleMarks;

/* Takes @scene. With @animate, pieces travel from wherever they are now shown. */
void moot_battle_canvas_show (MootBattleCanvas *self, MootScene *scene,
                              const MootArmyLook armies[MOOT_N_ROLES], gboolean animate);
/* Returns: (transfer none) (nullable): valid until another is shown */
const MootScene *moot_battle_canvas_scene (MootBattleCanvas *self);
const MootFieldStyle *moot_battle_canvas_style (MootBattleCanvas *self);

/* Copies @marks, and takes a reference to each of its arrays. */
void moot_battle_canvas_set_marks (MootBattleCanvas *self, const MootBattleMarks *marks);

/* Between the widget's coordinates and the field's. */
MootPoint moot_battle_canvas_to_field (MootBattleCanvas *self, double x, double y);
GdkRectangle moot_battle_canvas_bounds (MootBattleCanvas *self, const MootBox *box);

/* The piece at @point that is on the field, or with @fallen also one that fell there.
 * Returns: (transfer none) (nullable) */
const MootScenePiece *moot_battle_canvas_piece_at (MootBattleCanvas *self, MootPoint point,
                                                   gboolean fallen);

/* Returns: (transfer full) (nullable): the name and the condition of the piece whose id is @id */
char *moot_battle_canvas_describe (MootBattleCanvas *self, int id);

/* Whether part of the field may be out of sight. */
gboolean moot_battle_canvas_is_zoomed (MootBattleCanvas *self);
/* Multiplies the zoom by @factor; 0 shows the whole field. */
void moot_battle_canvas_zoom (MootBattleCanvas *self, double factor);
/* Pans, if it must, to bring @point into view. */
void moot_battle_canvas_reveal (MootBattleCanvas *self, MootPoint point);
/* Gives the keyboard focus to the widget of @piece, so that a screen reader names it. */
void moot_battle_canvas_focus_piece (MootBattleCanvas *self, int piece);
