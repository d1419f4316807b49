/* An order that is not the player's own, shown until it is withdrawn: a hint, or the computer's. */
#include "app/battle/hand-private.h"

#include "render/battle/marks.h"

/* When more pieces than this move at once, arrows would bury their ghosts. */
#define MOST_ARROWS 24

/* Returns: where @piece would end */
static MootPoint
destination (const MootHand *self, int piece)
{
  const GArray *ghosts = self->suggestion.preview->ghosts;

  for (guint i = 0; i < ghosts->len; i++)
    if (g_array_index (ghosts, MootGhost, i).piece == piece)
      return g_array_index (ghosts, MootGhost, i).box.centre;
  return self->battle->board.pieces[piece].box.centre;
}

static void
add_arrow (MootHand *self, MootPoint from, MootPoint to)
{
  const MootArrow arrow = { from, to };

  g_array_append_val (self->suggestion.arrows, arrow);
}

static int
find_strike (MootHand *self, const MootOrder *order)
{
  const GArray *strikes = moot_hand_scene (self)->strikes;

  for (guint i = 0; i < strikes->len; i++)
    if (moot_order_equal (&g_array_index (strikes, MootStrike, i).order, order))
      return (int) i;
  return -1;
}

static void
trace (MootHand *self)
{
  MootSuggestion *suggestion = &self->suggestion;
  const MootOrder *order = &suggestion->order;
  const MootPiece *pieces = self->battle->board.pieces;
  const int first = moot_piece_set_next (&order->pieces, 0);
  const gboolean aimed = (self->battle->rules->set->orders[order->kind].takes & MOOT_TAKES_TARGET)
                         && !moot_piece_set_has (&order->pieces, order->target);

  suggestion->arrows = g_array_new (FALSE, FALSE, sizeof (MootArrow));
  suggestion->strike = find_strike (self, order);
  suggestion->target = aimed ? order->target : MOOT_NO_PIECE;
  for (guint i = 0; i < suggestion->preview->ghosts->len; i++)
    {
      const MootGhost *ghost = &g_array_index (suggestion->preview->ghosts, MootGhost, i);

      if (first == MOOT_NO_PIECE || moot_piece_set_has (&order->pieces, ghost->piece))
        add_arrow (self, pieces[ghost->piece].box.centre, ghost->box.centre);
    }
  if (suggestion->arrows->len > MOST_ARROWS)
    g_array_set_size (suggestion->arrows, 0);
  if (aimed && first != MOOT_NO_PIECE)
    add_arrow (self, destination (self, first), pieces[order->target].box.centre);
}

void
moot_hand_forget_suggestion (MootHand *self)
{
  g_clear_pointer (&self->suggestion.preview, moot_preview_free);
  g_clear_pointer (&self->suggestion.arrows, g_array_unref);
}

void
moot_hand_suggest (MootHand *self, const MootOrder *order)
{
  moot_hand_forget_suggestion (self);
  if (order != NULL && (self->suggestion.preview = moot_hand_preview (self, order)) != NULL)
    {
      self->suggestion.order = *order;
      trace (self);
    }
  /* It would be hidden behind whatever was in hand, but a drag is not to be snatched away. */
  if (order != NULL && self->grip == MOOT_GRIP_NONE)
    moot_hand_select (self, (MootPieceSet){ 0 });
  else
    moot_hand_show (self);
}

gboolean
moot_hand_shows_suggestion (const MootHand *self)
{
  return self->suggestion.preview != NULL && self->preview == NULL && !self->dragging
         && !self->placing;
}

void
moot_hand_mark_suggestion (const MootHand *self, MootBattleMarks *marks)
{
  const MootSuggestion *suggestion = &self->suggestion;

  /* The arrows stay, for a player who is following them by hand. */
  marks->arrows = suggestion->arrows;
  if (!moot_hand_shows_suggestion (self))
    return;
  marks->ghosts = suggestion->preview->ghosts;
  marks->paths = suggestion->preview->paths;
  marks->lit_strike = suggestion->strike;
  if (moot_piece_set_count (&marks->selection) == 0)
    marks->selection = suggestion->order.pieces;
  if (suggestion->target != MOOT_NO_PIECE)
    moot_piece_set_add (&marks->pointed, suggestion->target);
}
