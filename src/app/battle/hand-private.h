/* What the files of MootHand share. */
#pragma once

#include "app/battle/hand.h"

typedef enum
{
  MOOT_GRIP_NONE,
  MOOT_GRIP_GROUND, /* a drag selects, or pans a zoomed field */
  MOOT_GRIP_PIECES,
  MOOT_GRIP_HANDLE,
} MootGrip;

typedef struct
{
  MootPreview *preview; /* NULL when there is none */
  MootOrder order;
  GArray *arrows; /* (nullable): of MootArrow */
  int strike;     /* the scene's that gives the order, or -1 */
  int target;     /* or MOOT_NO_PIECE */
} MootSuggestion;

struct _MootHand
{
  GObject parent_instance;
  MootBattleCanvas *canvas;
  MootBattle *battle;
  gboolean playing, threats, placing;

  MootPieceSet selection;
  MootActions *actions;
  int pointed; /* the piece under the pointer or the keyboard's cursor */
  int strike;  /* the index of the scene's strike that is in hand, or -1 */

  /* The order in hand. */
  MootPreview *preview; /* NULL when there is none */
  MootOrder order;
  char *refusal; /* why the last thing that the player tried was not done */
  char *about;   /* the pointed piece, in words */
  char *aside;   /* why what is pointed at would not be */

  MootSuggestion suggestion;

  MootGrip grip;
  MootGesture gesture; /* the drag so far, by pointer or by keys */
  gboolean dragging;
  gboolean was_selected; /* the gripped piece, before the press */
  int pressed_strike;    /* the strike under the press, or -1 */
  graphene_point_t pointer;
  MootBox lasso;
  int cursor; /* the piece that the keyboard last went to */
  int wheel;  /* degrees turned so far by keys */
};

/* hand.c */
const MootScene *moot_hand_scene (MootHand *self);
/* The group that a click on @piece selects; empty if the hand can give it no order. */
MootPieceSet moot_hand_group (MootHand *self, int piece);
void moot_hand_select (MootHand *self, MootPieceSet selection);
/* Adds @piece to the selection, or takes it out. */
void moot_hand_toggle (MootHand *self, int piece);
/* What a plain click on @piece does: selects its group, narrows the selection to it, or attacks. */
void moot_hand_click (MootHand *self, int piece);
/* Takes in hand the order that @gesture asks for. If there is none it says why, with @explain. */
void moot_hand_try (MootHand *self, const MootGesture *gesture, gboolean explain);
/* Points at @piece and at the scene's @strike, either of which may be -1. */
void moot_hand_point (MootHand *self, int piece, int strike);
/* Gives the order in hand, if there is one. */
void moot_hand_commit (MootHand *self);
/* Lets go of any drag and any order in hand. */
void moot_hand_drop (MootHand *self);
/* Passes the hand's state to the canvas. */
void moot_hand_show (MootHand *self);

/* What the canvas is to show of @order. Returns: (transfer full) (nullable): NULL if it is illegal
 */
MootPreview *moot_hand_preview (MootHand *self, const MootOrder *order);

/* hand-suggestion.c */
/* Whether there is a suggestion, and nothing of the player's own in front of it. */
gboolean moot_hand_shows_suggestion (const MootHand *self);
void moot_hand_mark_suggestion (const MootHand *self, MootBattleMarks *marks);
void moot_hand_forget_suggestion (MootHand *self);

/* hand-pointer.c and hand-keys.c */
void moot_hand_follow_pointer (MootHand *self);
void moot_hand_follow_keys (MootHand *self);
