#include "game/resolution-private.h"

#include "base/text.h"
#include "game/game-private.h"

/* Every game has a turn limit, so only a fault in a rule set could come near this. */
#define MOST_MOVES 100000

struct MootResolution
{
  MootBattle *start;
  MootResolutionTerms terms;
  GArray *orders; /* of MootOrder */
  int turn;       /* atomic: how far the thinking has come */
  gboolean whole;
};

MootResolution *
moot_resolution_new (const MootBattle *start, const MootResolutionTerms *terms)
{
  MootResolution *self = g_new0 (MootResolution, 1);

  self->start = moot_battle_copy (start);
  self->terms = *terms;
  self->orders = g_array_new (FALSE, FALSE, sizeof (MootOrder));
  self->turn = start->board.turn;
  return self;
}

void
moot_resolution_free (MootResolution *self)
{
  if (self == NULL)
    return;
  moot_battle_free (self->start);
  g_array_unref (self->orders);
  g_free (self);
}

/* An illegal order is kept too, so that the command can say what was wrong with it. */
static gboolean
give (MootResolution *self, MootBattle *battle, const MootOrder *order)
{
  g_auto (MootChance) chance = { .seed = self->terms.dice };
  const gboolean legal = moot_battle_play (battle, order, &chance, NULL, NULL);

  g_array_append_vals (self->orders, order, 1);
  g_atomic_int_set (&self->turn, battle->board.turn);
  return legal;
}

gboolean
moot_resolution_think (MootResolution *self, GCancellable *cancellable)
{
  const MootResolutionTerms *terms = &self->terms;
  const guint64 seed = moot_seed_mix (~terms->dice, 1);
  g_autoptr (MootBattle) battle = moot_battle_copy (self->start);
  gboolean legal = TRUE;
  MootOrder order;

  g_return_val_if_fail (self->orders->len == 0, FALSE);

  /* The attacker has seen the defender's array by the time that he draws up his own. */
  for (MootRole role = MOOT_DEFENDER; legal && role >= MOOT_ATTACKER; role--)
    if (terms->deploys[role] && moot_ai_deploy (terms->ai, battle, role, seed, cancellable, &order))
      legal = give (self, battle, &order);
  while (legal && !moot_battle_prompt (battle).over && self->orders->len < MOST_MOVES
         && !g_cancellable_is_cancelled (cancellable))
    {
      const guint64 move = (guint64) terms->moves + self->orders->len;

      order = moot_ai_choose (terms->ai, battle, moot_seed_mix (seed, move), cancellable);
      legal = give (self, battle, &order);
    }
  self->whole = !g_cancellable_is_cancelled (cancellable);
  return self->whole;
}

int
moot_resolution_turn (const MootResolution *self)
{
  return g_atomic_int_get (&self->turn);
}

gboolean
moot_resolution_starts_like (const MootResolution *self, const MootResolution *other)
{
  const MootResolutionTerms *a = &self->terms, *b = &other->terms;

  return a->ai == b->ai && a->dice == b->dice && a->moves == b->moves
         && memcmp (a->deploys, b->deploys, sizeof a->deploys) == 0
         && self->start->rules == other->start->rules
         && moot_battle_equal (self->start, other->start);
}

const GArray *
moot_resolution_orders (MootResolution *self, MootGame *game)
{
  if (game->lent != NULL && game->lent->whole && moot_resolution_starts_like (self, game->lent))
    return game->lent->orders;
  moot_resolution_think (self, NULL);
  return self->orders;
}

MootResolution *
moot_game_prepare_resolution (MootGame *self, const MootCommand *command, GError **error)
{
  g_autoptr (MootResolution) resolution = NULL;
  g_auto (MootPlay) play = { .prepared = &resolution };

  g_return_val_if_fail (g_str_equal (moot_command_verb (command), "quick-resolve"), NULL);
  return moot_play_run (&play, self, command, NULL, error) ? g_steal_pointer (&resolution) : NULL;
}

void
moot_game_lend_resolution (MootGame *self, const MootResolution *resolution)
{
  self->lent = resolution;
}

MootResolution *
moot_game_think_ahead (MootGame *self, const MootCommand *command)
{
  if (self->lent != NULL || !g_str_equal (moot_command_verb (command), "quick-resolve"))
    return NULL;

  const char *player = moot_command_get (command, "player");

  if (player != NULL && moot_names_find (moot_ai_names, player) < MOOT_AI_CAPTAIN)
    return NULL;

  MootResolution *resolution = moot_game_prepare_resolution (self, command, NULL);

  if (resolution != NULL)
    moot_resolution_think (resolution, NULL);
  return resolution;
}
