/* A player's hand on a canvas. It turns clicks, drags and keys into orders by asking the rule set
 * what they mean, and shows what each would do before it is given.
 *
 * Signals:
 *   order (const MootOrder *order): the player has given a legal order.
 *   place (const MootGhost *ghost): the GM has put a piece there, whatever the rules say.
 *   piece-menu (const MootScenePiece *piece): the GM wants to edit that piece.
 *   actions-changed (): there is a new moot_hand_actions().
 *   remark-changed (): there is a new moot_hand_remark(). */
#pragma once

#include "app/battle/battle-canvas.h"
#include "battle/battle.h"

#define MOOT_TYPE_HAND (moot_hand_get_type ())
G_DECLARE_FINAL_TYPE (MootHand, moot_hand, MOOT, HAND, GObject)

/* What the order in hand would do, or why there is none. */
typedef struct
{
  const char *text;  /* (nullable): NULL when there is nothing to say */
  const char *reply; /* (nullable): a second line: the enemy's answer, or what is pointed at */
  MootTone tone;
} MootRemark;

/* Returns: (transfer full) */
MootHand *moot_hand_new (MootBattleCanvas *canvas);

/* Takes a copy of @battle, which the canvas must already be showing. Unless @playing, the decision
 * is the computer's, and the hand gives no orders. */
void moot_hand_set_battle (MootHand *self, const MootBattle *battle, gboolean playing);
void moot_hand_show_threats (MootHand *self, gboolean threats);
/* While this is on, a drag puts one piece anywhere. */
void moot_hand_place_freely (MootHand *self, gboolean freely);

/* Shows what @order would do, or with NULL stops showing it. */
void moot_hand_consider (MootHand *self, const MootOrder *order);

/* Shows @order whenever the player has none in hand, until the battle changes or this is called
 * with NULL. If the hand is playing, Enter gives it. */
void moot_hand_suggest (MootHand *self, const MootOrder *order);

/* Those for the present selection. Returns: (transfer none): valid until "actions-changed" */
const MootActions *moot_hand_actions (MootHand *self);
/* The piece that is pointed at, or else the first that is selected, or MOOT_NO_PIECE. */
int moot_hand_piece (MootHand *self);
/* Its text is valid until "remark-changed". */
MootRemark moot_hand_remark (MootHand *self);
