#include "rules/order-cards/activate.h"

#include <glib/gi18n.h>

#include "rules/order-cards/bucket.h"
#include "rules/order-cards/leader.h"
#include "rules/order-cards/plan.h"

static gboolean
is_on_field (const MootOc *game, int unit)
{
  return moot_oc_piece (game, unit)->status == MOOT_PIECE_ON_FIELD;
}

static void
impose (const MootOcRun *run, int unit, MootOcStanding order, const char *why)
{
  moot_oc_set_order (run->game, unit, order);
  moot_oc_tell (run, why, unit);
}

static void
make_move (const MootOcRun *run, int unit, const MootOcPlan *plan)
{
  MootPiece *piece = &run->game->battle.board.pieces[unit];

  piece->box = plan->box;
  if (plan->deed == MOOT_OC_HALT)
    impose (run, unit, MOOT_OC_STAND, "halted");
  if (plan->deed == MOOT_OC_LEAVE)
    {
      piece->status = MOOT_PIECE_LEFT;
      moot_oc_tell (run, "left", unit);
    }
  moot_oc_rescue_leaders (run, unit);
}

/* The roll that both changes an order and tests morale. @event: (out) (nullable): its record */
static gboolean
passes (const MootOcRun *run, int unit, gboolean morale, int needs, MootEvent **event)
{
  const MootOc *game = run->game;
  const MootOcArmy *army = &game->armies[moot_oc_piece (game, unit)->role];

  moot_oc_need_quality (run, unit);

  MootTally tally = moot_oc_order_tally (game, unit);
  const int face =
      moot_oc_roll (run, MOOT_OC_DIE,
                    morale ? N_ ("Morale of {stand}") : N_ ("Change of orders for {stand}"), unit);

  if (morale)
    moot_tally_add (&tally, N_ ("Break point"),
                    army->points[MOOT_RATING_BREAK_POINT]
                        * moot_oc_tables (game)->per_point[MOOT_RATING_BREAK_POINT]);

  const gboolean passed = face + tally.total >= needs;
  const char *const kinds[2][2] = { { "faltered", "changed" }, { "shaken", "steady" } };

  *event = moot_oc_tell (run, kinds[morale][passed], unit);
  moot_event_set_roll (*event, "roll", face, &tally);
  moot_oc_note (*event, "needs", needs);
  return passed;
}

/* Returns: whether it holds */
static gboolean
test_morale (const MootOcRun *run, int unit)
{
  MootOc *game = run->game;
  MootEvent *event = NULL;

  if (game->units[unit].order == MOOT_OC_FLEE
      || passes (run, unit, TRUE, moot_oc_tables (game)->morale_needs, &event))
    return TRUE;
  moot_oc_set_order (game, unit, moot_oc_is_sound (game, unit) ? MOOT_OC_WITHDRAW : MOOT_OC_FLEE);
  moot_oc_note_word (event, "order", moot_oc_standing_names[game->units[unit].order]);

  const MootOcPlan recoil = moot_oc_plan_recoil (game, unit);

  make_move (run, unit, &recoil);
  return FALSE;
}

/* What one side of a shooting or a melee has suffered. */
typedef struct
{
  int unit, by;
  int had; /* stands, before the attack */
  int hits;
  gboolean in_melee;
} Harm;

static void
risk_leader (const MootOcRun *run, int unit)
{
  const int dies = moot_oc_tables (run->game)->leader_dies;
  const int face = moot_oc_roll (run, MOOT_OC_DIE, N_ ("Risk to the leader with {stand}"), unit);

  moot_oc_note (moot_oc_tell (run, face <= dies ? "leader-struck" : "leader-safe", unit), "face",
                face);
  if (face <= dies)
    moot_oc_kill_leader (run, unit);
}

/* Returns: whether the unit still holds its ground */
static gboolean
suffer (const MootOcRun *run, const Harm *harm)
{
  MootOc *game = run->game;
  MootPiece *piece = &game->battle.board.pieces[harm->unit];
  const int left = moot_oc_stands_left (game, harm->unit);

  if (left == 0)
    {
      piece->status = MOOT_PIECE_DESTROYED;
      game->battle.board.pieces[harm->by].kills++;
      moot_oc_tell (run, "destroyed", harm->unit);
      if (piece->general)
        moot_oc_kill_leader (run, harm->unit);
      return FALSE;
    }
  if (left < harm->had)
    moot_oc_note (moot_oc_tell (run, "lost-stands", harm->unit), "count", harm->had - left);
  if (harm->in_melee && harm->hits > 0 && piece->general)
    risk_leader (run, harm->unit);
  return is_on_field (game, harm->unit) && (left == harm->had || test_morale (run, harm->unit));
}

static void
shoot (const MootOcRun *run, int unit, int target)
{
  Harm harm = { target, unit, moot_oc_stands_left (run->game, target) };

  moot_oc_need_quality (run, unit);

  const MootOcAttack volley =
      moot_oc_volley (run->game, unit, &moot_oc_piece (run->game, unit)->box, target);

  harm.hits = moot_oc_throw (run, &volley);
  suffer (run, &harm);
}

static void
fight (const MootOcRun *run, int unit, int foe, gboolean charging)
{
  MootOc *game = run->game;
  Harm harms[] = { { foe, unit, moot_oc_stands_left (game, foe), 0, TRUE },
                   { unit, foe, moot_oc_stands_left (game, unit), 0, TRUE } };
  gboolean holds[2];

  moot_oc_need_quality (run, unit);
  moot_oc_need_quality (run, foe);

  /* Both count their dice before either throws. */
  const MootOcAttack attacks[] = { moot_oc_blows (game, unit, foe, charging),
                                   moot_oc_blows (game, foe, unit, FALSE) };

  for (int i = 0; i < 2; i++)
    harms[i].hits = moot_oc_throw (run, &attacks[i]);
  for (int i = 0; i < 2; i++)
    holds[i] = suffer (run, &harms[i]);
  for (int i = 0; i < 2; i++)
    {
      if (!holds[i] || game->units[harms[i].unit].order != MOOT_OC_CHARGE)
        continue;
      if (!holds[1 - i])
        impose (run, harms[i].unit, MOOT_OC_STAND, "charge-won");
      else if (harms[i].hits > harms[1 - i].hits)
        impose (run, harms[i].unit, MOOT_OC_FALTER, "charge-stopped");
    }
}

static void
mend (const MootOcRun *run, int unit)
{
  const int points =
      moot_oc_roll (run, 3,
                    N_ ("Rally of {stand}: a Fate die, 1 for minus, 2 for blank and 3 for plus"),
                    unit)
      - 1;
  const int mended = MIN (points, moot_oc_mendable (run->game, unit));
  MootEvent *event = moot_oc_tell (run, "rallied", unit);
  int *hits = run->game->units[unit].hits;

  for (int i = 0, done = 0; done < mended; i++)
    if (hits[i] == 1)
      {
        hits[i] = 0;
        done++;
      }
  moot_oc_note (event, "points", points);
  moot_oc_note (event, "count", mended);
}

/* Returns: whether the unit takes its new order */
static gboolean
try_change (const MootOcRun *run, int unit, MootOcStanding order)
{
  const int needs = moot_oc_tables (run->game)->orders[order].needs;
  MootEvent *event = needs == 0 ? moot_oc_tell (run, "ordered", unit) : NULL;
  const gboolean obeyed = needs == 0 || passes (run, unit, FALSE, needs, &event);

  moot_oc_note_word (event, "order", moot_oc_standing_names[order]);
  return obeyed;
}

void
moot_oc_activate (const MootOcRun *run, const MootOrder *order)
{
  MootOc *game = run->game;
  const int unit = moot_oc_subject (order);
  const gboolean changing = order->kind == MOOT_OC_DO_CHANGE || order->kind == MOOT_OC_DO_MARCH;

  game->units[unit].acted = TRUE;
  if (!changing || try_change (run, unit, moot_oc_order_asked (order)))
    moot_oc_instruct (game, order);
  else
    moot_oc_set_order (game, unit, MOOT_OC_FALTER);

  const MootOcPlan plan =
      moot_oc_plan (game, unit, order->kind == MOOT_OC_DO_STEER ? &order->point : NULL);
  const gboolean moves = !moot_box_equal (&plan.box, &moot_oc_piece (game, unit)->box);

  if (moves || (plan.deed == MOOT_OC_NOTHING && !changing))
    moot_oc_note_word (moot_oc_tell (run, moves ? "moved" : "waited", unit), "order",
                       moot_oc_standing_names[game->units[unit].order]);
  make_move (run, unit, &plan);
  if (plan.deed == MOOT_OC_SHOOT)
    shoot (run, unit, plan.foe);
  else if (plan.deed == MOOT_OC_FIGHT)
    fight (run, unit, plan.foe, plan.charging);
  else if (plan.deed == MOOT_OC_MEND)
    mend (run, unit);
}
