#include "app/battle/order-words.h"

#include <glib/gi18n.h>

/* Returns: (transfer full) (nullable): NULL if there are no @pieces */
static char *
name_pieces (const MootBattle *battle, const MootPieceSet *pieces)
{
  const int others = moot_piece_set_count (pieces) - 1;

  if (others < 0)
    return NULL;

  g_autofree char *first = moot_battle_piece_name (battle, moot_piece_set_next (pieces, 0));

  return others == 0 ? g_steal_pointer (&first)
                     : g_strdup_printf (ngettext ("%s and %d other", "%s and %d others", others),
                                        first, others);
}

/* Returns: (transfer full) (nullable): the label of the button that gives @order */
static char *
find_label (const MootBattle *battle, const MootOrder *order)
{
  g_autoptr (MootActions) actions = moot_battle_actions (battle, &order->pieces);

  for (guint i = 0; i < actions->actions->len; i++)
    {
      const MootAction *action = &g_array_index (actions->actions, MootAction, i);

      if (moot_order_equal (&action->order, order))
        return g_strdup (action->label);
    }
  return NULL;
}

static gboolean
is_whole_army (const MootBattle *battle, const MootPieceSet *pieces)
{
  const int count = moot_piece_set_count (pieces);

  return count > 1
         && count
                == moot_board_count (&battle->board,
                                     battle->board.pieces[moot_piece_set_next (pieces, 0)].role,
                                     MOOT_PIECE_ON_FIELD);
}

static gboolean
has_target (const MootBattle *battle, const MootOrder *order)
{
  return (battle->rules->set->orders[order->kind].takes & MOOT_TAKES_TARGET) != 0;
}

static gboolean
is_shot (const MootBattle *battle, const MootOrder *order)
{
  g_autoptr (MootScene) scene = moot_battle_scene (battle, moot_battle_prompt (battle).role);

  for (guint i = 0; i < scene->strikes->len; i++)
    if (moot_order_equal (&g_array_index (scene->strikes, MootStrike, i).order, order))
      return g_array_index (scene->strikes, MootStrike, i).ranged;
  return FALSE;
}

/* An order that has no button and no foe is known by what it does to @pieces. */
static char *
tell_movement (const MootBattle *battle, const MootOrder *order, const char *pieces)
{
  g_autoptr (MootPreview) preview = moot_battle_preview (battle, order, NULL);
  const gboolean only_turns = order->angle != 0 && order->point.x == 0 && order->point.y == 0;

  if (moot_battle_prompt (battle).deploying)
    return g_strdup_printf (_ ("Deploy %s as shown"), pieces);
  if (preview == NULL || preview->ghosts->len == 0)
    return g_strdup_printf (preview != NULL && preview->verdict == NULL
                                ? _ ("%s: stay put")
                                : _ ("%s: as told under the field"),
                            pieces);
  /* Translators: orders. %s is one or more stands. */
  return g_strdup_printf (only_turns ? _ ("Turn %s") : _ ("Move %s"), pieces);
}

char *
moot_order_in_words (const MootBattle *battle, const MootOrder *order)
{
  g_autofree char *pieces = name_pieces (battle, &order->pieces);
  g_autofree char *label = find_label (battle, order);
  g_autofree char *target = moot_battle_piece_name (battle, order->target);

  if (label != NULL && is_whole_army (battle, &order->pieces))
    /* Translators: %s is the button to press for it. */
    return g_strdup_printf (_ ("The whole army: %s"), label);
  if (label != NULL)
    /* Translators: one or more stands, and the button to press for them. */
    return pieces != NULL ? g_strdup_printf (_ ("%s: %s"), pieces, label)
                          : g_steal_pointer (&label);
  if (pieces == NULL)
    return has_target (battle, order) ? g_strdup_printf (_ ("Choose %s"), target)
                                      : g_strdup (_ ("The order shown on the field"));
  if (has_target (battle, order)
      && battle->board.pieces[order->target].role != moot_battle_prompt (battle).role)
    return g_strdup_printf (is_shot (battle, order) ? _ ("Shoot at their %s with %s")
                                                    : _ ("Attack their %s with %s"),
                            target, pieces);
  return tell_movement (battle, order, pieces);
}
