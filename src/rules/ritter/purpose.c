/* Why the general gives an order, for a hint. */
#include <glib/gi18n.h>

#include "rules/ritter/fight.h"
#include "rules/ritter/general.h"
#include "rules/ritter/play.h"
#include "rules/ritter/threats.h"
#include "rules/ritter/words.h"

/* A sentence in which {stand} is the one that is given the order. */
typedef struct
{
  const char *pattern; /* (nullable) */
  int stand, other;
} Reason;

static Reason
explain_attack (const MootRitter *game, int attacker, int defender)
{
  MootRitterFight fight = MOOT_RITTER_NO_FIGHT;

  moot_ritter_read_fight (game, attacker, defender, &fight);
  return (Reason){ moot_ritter_is_deadly (game, &fight)
                       ? _ ("Attack {other} with {stand}: they have no room to rout, and will die.")
                       : _ ("Attack {other} with {stand}, and drive them back in rout."),
                   attacker, defender };
}

static gboolean
has_fallen (const MootRitter *game, const MootRitter *planned, int stand)
{
  const MootPiece *now = moot_ritter_piece (game, stand);
  const MootPiece *then = moot_ritter_piece (planned, stand);

  return then->status != now->status || !moot_box_equal (&then->box, &now->box);
}

static const char *
word_kill (const MootRitter *after, const MootRitter *planned, const MootRitterFight *fight)
{
  if (moot_ritter_piece (planned, fight->defender)->status != MOOT_PIECE_DESTROYED)
    return _ ("From there {stand} can rout {other} this turn.");
  return moot_ritter_is_deadly (after, fight)
             ? _ ("From there {stand} can destroy {other} this turn.")
             : _ ("From there {stand} can attack {other}, whose escape will then be cut off.");
}

/* The part that @moved play, from where they stand in @after, in the kills of the plan. */
static Reason
explain_blow (const MootRitter *after, const MootRitter *planned, const MootPieceSet *moved)
{
  const MootPieceSet enemies = moot_ritter_enemies (after, after->play.active);
  MootRitterFight fight = MOOT_RITTER_NO_FIGHT;
  MootRitterThreats threats;

  while (moot_ritter_next_fight (after, moved, &enemies, &fight))
    if (fight.result == MOOT_RITTER_KILL && has_fallen (after, planned, fight.defender))
      return (Reason){ word_kill (after, planned, &fight), fight.attacker, fight.defender };
  moot_ritter_find_threats (after, after->play.active, &threats);
  for (int i = 0; i < threats.count; i++)
    {
      const MootRitterThreat *threat = &threats.all[i];
      MootRitter struck = *after;

      if (moot_ritter_piece (planned, threat->victim)->status != MOOT_PIECE_DESTROYED)
        continue;
      struck.battle.board.pieces[threat->striker].box = threat->pose;

      const MootObstacle bar = moot_ritter_rout (&struck, threat->striker, threat->victim).obstacle;

      if (bar.kind == MOOT_OBSTACLE_PIECE && moot_piece_set_has (moved, bar.index))
        return (
            Reason){ _ ("There {stand} will block the rout of {other}, who can then be destroyed."),
                     bar.index, threat->victim };
    }
  return (Reason){ NULL };
}

/* Returns: (nullable): one of @threats that would destroy @victim */
static const MootRitterThreat *
find_peril (const MootRitterThreats *threats, int victim)
{
  for (int i = 0; i < threats->count; i++)
    if (threats->all[i].deadly && threats->all[i].victim == victim)
      return &threats->all[i];
  return NULL;
}

static Reason
explain_escape (const MootRitter *game, const MootRitter *after)
{
  const MootRole enemy = moot_role_enemy (game->play.active);
  MootRitterThreats before;
  MootRitterThreats left;

  moot_ritter_find_threats (game, enemy, &before);
  moot_ritter_find_threats (after, enemy, &left);
  for (int i = 0; i < before.count; i++)
    if (before.all[i].deadly && find_peril (&left, before.all[i].victim) == NULL)
      return (Reason){ _ ("This saves {stand}, whom {other} could destroy next turn."),
                       before.all[i].victim, before.all[i].striker };
  return (Reason){ NULL };
}

static Reason
explain_threat (const MootRitter *after, const MootPieceSet *moved)
{
  MootRitterThreats threats;

  moot_ritter_find_threats (after, after->play.active, &threats);
  for (int i = 0; i < threats.count; i++)
    if (threats.all[i].deadly && moot_piece_set_has (moved, threats.all[i].striker))
      return (Reason){ _ ("From there {stand} will threaten to destroy {other} next turn."),
                       threats.all[i].striker, threats.all[i].victim };
  return (Reason){ NULL };
}

static Reason
explain_move (const MootRitter *game, const MootOrder *order, const MootRitter *planned)
{
  const int stand = moot_piece_set_next (&order->pieces, 0);
  const MootPoint from = moot_ritter_box (game, stand)->centre;
  const int enemy = moot_board_nearest_enemy (&game->battle.board, game->play.active, from);
  MootRitter after = *game;

  moot_ritter_obey (&after, order, NULL);

  const Reason reasons[] = { explain_blow (&after, planned, &order->pieces),
                             explain_escape (game, &after),
                             explain_threat (&after, &order->pieces) };

  for (gsize i = 0; i < G_N_ELEMENTS (reasons); i++)
    if (reasons[i].pattern != NULL)
      return reasons[i];
  if (order->kind == MOOT_RITTER_RALLY)
    return (Reason){ _ ("Rally {stand}: until then, any attack would kill them."), stand, enemy };
  if (order->kind == MOOT_RITTER_REFORM)
    return (Reason){ _ ("Close up, so that one point of Movement moves them all."), stand, enemy };
  if (enemy == MOOT_NO_PIECE)
    return (Reason){ NULL };

  const MootPoint at = moot_ritter_box (game, enemy)->centre;

  return (Reason){ moot_point_distance2 (moot_ritter_box (&after, stand)->centre, at)
                           <= moot_point_distance2 (from, at)
                       ? _ ("Bring up {stand} towards {other}.")
                       : _ ("Draw {stand} away from {other}, to a better place."),
                   stand, enemy };
}

static Reason
explain (const MootRitter *game, const MootOrder *order, const MootRitter *planned)
{
  const MootRitterPlay *play = &game->play;

  switch ((MootRitterOrderKind) order->kind)
    {
    case MOOT_RITTER_ATTACK:
      return explain_attack (game, moot_piece_set_next (&order->pieces, 0), order->target);
    case MOOT_RITTER_MOVE:
    case MOOT_RITTER_WHEEL:
    case MOOT_RITTER_RALLY:
    case MOOT_RITTER_REFORM:
      if (game->armies[play->active].beaten)
        return (Reason){ _ ("The battle is lost: save what stands you can.") };
      return explain_move (game, order, planned);
    case MOOT_RITTER_PURSUE:
      return (Reason){ _ ("Follow up with {stand}, and keep the enemy pressed."), play->striker };
    case MOOT_RITTER_HOLD:
      return (Reason){ _ ("Hold {stand} back: a pursuit would gain nothing."), play->striker };
    case MOOT_RITTER_END_TURN:
      return (Reason){ _ ("Stand fast: no move or attack would better the position.") };
    default:
      return (Reason){ NULL };
    }
}

char *
moot_ritter_purpose (const MootBattle *battle, const MootOrder *order, const MootBattle *planned)
{
  const MootRitter *game = moot_ritter_of (battle);
  const Reason reason = explain (game, order, moot_ritter_of (planned));

  return reason.pattern != NULL ? moot_ritter_say (game, reason.pattern, reason.stand, reason.other)
                                : NULL;
}
