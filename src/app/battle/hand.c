#include "app/battle/hand-private.h"

#include <glib/gi18n.h>

#include "base/text.h"

G_DEFINE_FINAL_TYPE (MootHand, moot_hand, G_TYPE_OBJECT)

const MootScene *
moot_hand_scene (MootHand *self)
{
  return moot_battle_canvas_scene (self->canvas);
}

void
moot_hand_show (MootHand *self)
{
  const gboolean busy = self->dragging || self->placing || !self->playing;
  MootBattleMarks marks = {
    .selection = self->selection,
    .names_pieces = TRUE,
    .strikes = !busy,
    .threats = self->threats && !self->dragging,
    .lit_strike = self->strike,
    .handles = busy ? NULL : self->actions->handles,
    .ghosts = self->preview != NULL ? self->preview->ghosts : NULL,
    .paths = self->preview != NULL ? self->preview->paths : NULL,
    .lasso = self->lasso,
  };

  if (self->strike >= 0)
    {
      const MootStrike *strike =
          &g_array_index (moot_hand_scene (self)->strikes, MootStrike, self->strike);

      moot_piece_set_add (&marks.pointed, strike->piece);
      moot_piece_set_add (&marks.pointed, strike->target);
    }
  else if (self->pointed != MOOT_NO_PIECE && !self->dragging)
    moot_piece_set_add (&marks.pointed, self->pointed);
  g_clear_pointer (&self->about, g_free);
  if (self->pointed != MOOT_NO_PIECE && !self->dragging)
    self->about = moot_battle_canvas_describe (self->canvas, self->pointed);
  moot_hand_mark_suggestion (self, &marks);
  moot_battle_canvas_set_marks (self->canvas, &marks);
  g_signal_emit_by_name (self, "remark-changed");
}

static void
forget_order (MootHand *self)
{
  g_clear_pointer (&self->preview, moot_preview_free);
  g_clear_pointer (&self->aside, g_free);
  self->strike = -1;
}

/* A path already shows where its piece would end, and a ghost there would muddy it. */
static void
drop_ghosts_on_paths (MootPreview *preview)
{
  for (guint i = preview->ghosts->len; i-- > 0;)
    for (guint path = 0; path < preview->paths->len; path++)
      if (moot_box_equal (&g_array_index (preview->ghosts, MootGhost, i).box,
                          &g_array_index (preview->paths, MootPath, path).to))
        {
          g_array_remove_index (preview->ghosts, i);
          break;
        }
}

MootPreview *
moot_hand_preview (MootHand *self, const MootOrder *order)
{
  MootPreview *preview = moot_battle_preview (self->battle, order, NULL);

  if (preview != NULL)
    drop_ghosts_on_paths (preview);
  return preview;
}

static void
take_order (MootHand *self, const MootOrder *order)
{
  self->order = *order;
  self->preview = moot_hand_preview (self, order);
  g_clear_pointer (&self->refusal, g_free);
}

void
moot_hand_consider (MootHand *self, const MootOrder *order)
{
  forget_order (self);
  if (order != NULL)
    take_order (self, order);
  moot_hand_show (self);
}

static void
take_placement (MootHand *self, const MootGesture *gesture)
{
  const MootBoard *board = &self->battle->board;
  MootGhost ghost = { gesture->piece, board->pieces[gesture->piece].box };
  MootPoint *centre = &ghost.box.centre;

  centre->x = CLAMP (centre->x + gesture->to.x - gesture->from.x, 0, board->width);
  centre->y = CLAMP (centre->y + gesture->to.y - gesture->from.y, 0, board->depth);
  self->preview = moot_preview_new ();
  g_array_append_val (self->preview->ghosts, ghost);
}

void
moot_hand_try (MootHand *self, const MootGesture *gesture, gboolean explain)
{
  g_autoptr (GError) error = NULL;
  MootOrder order = { 0 };

  forget_order (self);
  if (self->placing)
    {
      if (gesture->kind == MOOT_GESTURE_DRAG)
        take_placement (self, gesture);
    }
  else if (self->playing
           && self->battle->rules->set->gesture (self->battle, gesture, &order, &error))
    take_order (self, &order);
  else if (explain)
    moot_set_text (&self->refusal,
                   error != NULL ? error->message : _ ("This is the computer’s decision"));
  else if (error != NULL)
    self->aside = g_strdup (error->message);
  moot_hand_show (self);
}

void
moot_hand_drop (MootHand *self)
{
  self->grip = MOOT_GRIP_NONE;
  self->dragging = FALSE;
  self->wheel = 0;
  self->lasso.width = 0;
  moot_hand_consider (self, NULL);
}

void
moot_hand_commit (MootHand *self)
{
  g_autoptr (MootPreview) preview = g_steal_pointer (&self->preview);
  const MootOrder order = self->order;

  moot_hand_drop (self);
  if (preview != NULL && self->placing)
    g_signal_emit_by_name (self, "place", &g_array_index (preview->ghosts, MootGhost, 0));
  else if (preview != NULL)
    g_signal_emit_by_name (self, "order", &order);
}

MootPieceSet
moot_hand_group (MootHand *self, int piece)
{
  if (self->battle->board.pieces[piece].status != MOOT_PIECE_ON_FIELD)
    return (MootPieceSet){ 0 };
  if (self->placing)
    return moot_piece_set_of (piece);
  return self->playing ? self->battle->rules->set->select (self->battle, piece)
                       : (MootPieceSet){ 0 };
}

static gboolean
can_select (MootHand *self, int piece)
{
  const MootPieceSet group = moot_hand_group (self, piece);

  return moot_piece_set_count (&group) > 0;
}

void
moot_hand_select (MootHand *self, MootPieceSet selection)
{
  const MootPieceSet none = { 0 };

  self->selection = selection;
  moot_actions_free (self->actions);
  self->actions = moot_battle_actions (self->battle, self->placing ? &none : &selection);
  g_clear_pointer (&self->refusal, g_free);
  moot_hand_consider (self, NULL);
  g_signal_emit_by_name (self, "actions-changed");
}

void
moot_hand_toggle (MootHand *self, int piece)
{
  const MootPiece *pieces = self->battle->board.pieces;
  const int first = moot_piece_set_next (&self->selection, 0);
  MootPieceSet selection = self->selection;

  if (moot_piece_set_has (&selection, piece))
    moot_piece_set_remove (&selection, piece);
  else if (!can_select (self, piece))
    return;
  else if (self->placing || first == MOOT_NO_PIECE || pieces[first].role != pieces[piece].role)
    selection = moot_piece_set_of (piece);
  else
    moot_piece_set_add (&selection, piece);
  moot_hand_select (self, selection);
}

static gboolean
is_enemy (MootHand *self, int piece)
{
  const MootRole active = moot_hand_scene (self)->active;
  const MootPiece *pointed = &self->battle->board.pieces[piece];

  return active != MOOT_NOBODY && pointed->role != active && pointed->status == MOOT_PIECE_ON_FIELD;
}

void
moot_hand_click (MootHand *self, int piece)
{
  if (can_select (self, piece))
    {
      const gboolean narrow = moot_piece_set_has (&self->selection, piece)
                              && moot_piece_set_count (&self->selection) > 1;

      moot_hand_select (self, narrow ? moot_piece_set_of (piece) : moot_hand_group (self, piece));
    }
  else if (is_enemy (self, piece))
    {
      moot_hand_try (self, &(MootGesture){ MOOT_GESTURE_CLICK, self->selection, piece }, TRUE);
      moot_hand_commit (self);
    }
  else
    {
      /* Asking for a move is how to learn why it can have none. */
      const MootBox *box = &self->battle->board.pieces[piece].box;
      const MootPoint ahead = moot_box_to_field (box, (MootPoint){ 0, -box->depth });

      moot_hand_try (self,
                     &(MootGesture){ MOOT_GESTURE_DRAG, moot_piece_set_of (piece), piece, 0,
                                     box->centre, ahead },
                     TRUE);
      moot_hand_drop (self);
    }
}

void
moot_hand_point (MootHand *self, int piece, int strike)
{
  if (piece != MOOT_NO_PIECE && self->refusal != NULL && is_enemy (self, piece)
      && piece != self->gesture.piece)
    g_clear_pointer (&self->refusal, g_free);
  self->pointed = piece;
  forget_order (self);
  if (strike >= 0)
    {
      take_order (self, &g_array_index (moot_hand_scene (self)->strikes, MootStrike, strike).order);
      self->strike = strike;
    }
  if (strike < 0 && piece != MOOT_NO_PIECE && is_enemy (self, piece))
    moot_hand_try (self, &(MootGesture){ MOOT_GESTURE_CLICK, self->selection, piece }, FALSE);
  else
    moot_hand_show (self);
}

/* Keeps the selection only while there is more to do with it, such as turning it. */
static void
start_afresh (MootHand *self)
{
  MootPieceSet kept = { 0 };

  if (self->battle == NULL)
    return;
  MOOT_FOR_EACH_PIECE (id, &self->selection)
    if (id < self->battle->board.n_pieces && can_select (self, id) && !self->placing)
      moot_piece_set_add (&kept, id);
  g_autoptr (MootActions) actions = moot_battle_actions (self->battle, &kept);

  moot_hand_drop (self);
  moot_hand_select (self, actions->handles->len > 0 ? kept : (MootPieceSet){ 0 });
}

void
moot_hand_set_battle (MootHand *self, const MootBattle *battle, gboolean playing)
{
  if (self->battle != NULL && self->battle->board.turn != battle->board.turn)
    self->selection = (MootPieceSet){ 0 };
  moot_battle_free (self->battle);
  self->battle = moot_battle_copy (battle);
  moot_hand_forget_suggestion (self);
  self->playing = playing;
  self->strike = -1;
  self->pointed = MOOT_NO_PIECE;
  start_afresh (self);
}

void
moot_hand_show_threats (MootHand *self, gboolean threats)
{
  self->threats = threats;
  moot_hand_show (self);
}

void
moot_hand_place_freely (MootHand *self, gboolean freely)
{
  self->placing = freely;
  start_afresh (self);
}

const MootActions *
moot_hand_actions (MootHand *self)
{
  return self->actions;
}

int
moot_hand_piece (MootHand *self)
{
  if (self->strike >= 0)
    return g_array_index (moot_hand_scene (self)->strikes, MootStrike, self->strike).target;
  return self->pointed != MOOT_NO_PIECE && !self->dragging
             ? self->pointed
             : moot_piece_set_next (&self->selection, 0);
}

MootRemark
moot_hand_remark (MootHand *self)
{
  const MootPreview *shown = moot_hand_shows_suggestion (self) && self->about == NULL
                                 ? self->suggestion.preview
                                 : self->preview;

  if (self->refusal != NULL)
    return (MootRemark){ self->refusal, NULL, MOOT_TONE_BAD };
  if (self->placing)
    return (MootRemark){ _ ("Drag any stand anywhere. The rules are not consulted.") };
  if (shown != NULL)
    return (MootRemark){ shown->verdict, shown->reply, shown->tone };
  return (MootRemark){ self->aside, self->about };
}

static void
finalize (GObject *object)
{
  MootHand *self = MOOT_HAND (object);

  g_clear_object (&self->canvas);
  moot_battle_free (self->battle);
  moot_actions_free (self->actions);
  moot_preview_free (self->preview);
  moot_hand_forget_suggestion (self);
  g_free (self->refusal);
  g_free (self->aside);
  g_free (self->about);
  G_OBJECT_CLASS (moot_hand_parent_class)->finalize (object);
}

static void
moot_hand_class_init (MootHandClass *klass)
{
  static const struct
  {
    const char *name;
    guint pointers;
  } signals[] = {
    { "order", 1 },           { "place", 1 },          { "piece-menu", 1 },
    { "actions-changed", 0 }, { "remark-changed", 0 },
  };

  G_OBJECT_CLASS (klass)->finalize = finalize;
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i].name, MOOT_TYPE_HAND, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                  G_TYPE_NONE, signals[i].pointers, G_TYPE_POINTER);
}

static void
moot_hand_init (MootHand *self)
{
  self->actions = moot_actions_new ();
  self->cursor = MOOT_NO_PIECE;
  self->pointed = MOOT_NO_PIECE;
  self->strike = -1;
}

MootHand *
moot_hand_new (MootBattleCanvas *canvas)
{
  MootHand *self = g_object_new (MOOT_TYPE_HAND, NULL);

  self->canvas = g_object_ref (canvas);
  moot_hand_follow_pointer (self);
  moot_hand_follow_keys (self);
  return self;
}
