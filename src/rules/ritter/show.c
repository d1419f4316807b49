#include "rules/ritter/show.h"

#include <glib/gi18n.h>

#include "rules/ritter/check.h"
#include "rules/ritter/deploy.h"
#include "rules/ritter/fight.h"
#include "rules/ritter/formation.h"
#include "rules/ritter/gesture.h"
#include "rules/ritter/play.h"
#include "rules/ritter/steer.h"
#include "rules/ritter/words.h"

/* The scene */

static void
list_strikes (const MootRitter *game, MootRole role, GArray *strikes)
{
  const MootPieceSet attackers = moot_ritter_attackers (game, role);
  const MootPieceSet enemies = moot_ritter_enemies (game, role);
  MootRitterFight fight = MOOT_RITTER_NO_FIGHT;

  while (moot_ritter_next_fight (game, &attackers, &enemies, &fight))
    if (fight.result == MOOT_RITTER_KILL)
      {
        const MootStrike strike = { fight.attacker, fight.defender, fight.shot,
                                    moot_ritter_is_deadly (game, &fight),
                                    moot_ritter_attack_order (&fight) };

        g_array_append_val (strikes, strike);
      }
}

static void
add_counters (const MootRitter *game, MootRole role, MootScene *scene)
{
  const MootRitterPlay *play = &game->play;
  const int *ratings = game->armies[role].ratings;
  const gboolean spending = role == play->active && play->phase != MOOT_RITTER_DEPLOYING
                            && play->phase != MOOT_RITTER_OVER;
  const int left[] = { play->moves, play->attacks };

  for (MootRating rating = 0; rating < MOOT_RATING_BREAK_POINT; rating++)
    moot_scene_add_counter (scene, role, MOOT_COUNTER_BUDGET, moot_rating_label (rating),
                            spending ? left[rating] : ratings[rating], ratings[rating]);
  moot_scene_add_counter (scene, role, MOOT_COUNTER_LOSSES,
                          moot_rating_label (MOOT_RATING_BREAK_POINT),
                          moot_board_count (&game->battle.board, role, MOOT_PIECE_DESTROYED),
                          ratings[MOOT_RATING_BREAK_POINT]);
}

/* Returns: (transfer full) (nullable) */
static char *
note_stand (const MootRitter *game, int id)
{
  const MootPiece *piece = moot_ritter_piece (game, id);
  const MootRitterStand *stand = &game->stands[id];
  const MootBoard *board = &game->battle.board;
  const struct
  {
    gboolean applies;
    const char *words;
  } notes[] = {
    { piece->routed, _ ("Routed") },
    { piece->general && !stand->has_routed, _ ("General") },
    { piece->general && stand->has_routed, _ ("General who has routed") },
    { moot_board_has_going (board, piece->box.centre, MOOT_GOING_WORKS), _ ("In works") },
    { moot_board_has_going (board, piece->box.centre, MOOT_GOING_ROUGH), _ ("In rough ground") },
    { moot_ritter_type (game, id)->must_pursue, _ ("Must pursue") },
    { stand->moved, _ ("Has moved") },
    { stand->attacked, _ ("Has attacked") },
  };
  GString *note = g_string_new (NULL);

  for (gsize i = 0; piece->status == MOOT_PIECE_ON_FIELD && i < G_N_ELEMENTS (notes); i++)
    if (notes[i].applies)
      g_string_append_printf (note, note->len > 0 ? " · %s" : "%s", notes[i].words);
  return g_string_free (note, note->len == 0);
}

static const char *
advise_ending (const MootRitter *game)
{
  static const char *const endings[] = {
    [MOOT_ENDING_NONE] = N_ ("The battle is over"),
    [MOOT_ENDING_BROKEN] = N_ ("The beaten army reached its break point."),
    [MOOT_ENDING_WIPED_OUT] = N_ ("The beaten army has no stands left."),
    [MOOT_ENDING_CONCEDED] = N_ ("The beaten army conceded."),
    [MOOT_ENDING_WITHDREW] = N_ ("The beaten army marched off the field."),
    [MOOT_ENDING_TURN_LIMIT] = N_ ("Night fell, and the army with fewer losses holds the field."),
  };

  if (moot_ritter_winner (game) == MOOT_NOBODY)
    return _ ("Night fell with the losses level, so the attack has failed.");
  return _ (endings[game->play.ending]);
}

/* {stand} is the scene's subject. */
static const char *
advise (const MootRitter *game, gboolean can_strike)
{
  const MootRitterPlay *play = &game->play;

  switch (play->phase)
    {
    case MOOT_RITTER_DEPLOYING:
      return _ ("Drag stands to adjust either army, or select one for a formation. Then begin.");
    case MOOT_RITTER_ROUT_OR_DIE:
      return _ ("{stand} lost the fight. Rout, or stand and die?");
    case MOOT_RITTER_PURSUE_OR_HOLD:
      return _ ("{stand} may pursue, or hold the line.");
    case MOOT_RITTER_OVER:
      return advise_ending (game);
    default:
      break;
    }
  if (!moot_ritter_can_move_any (game))
    return _ ("Click a marked enemy to attack it, or end the turn.");
  if (play->moves == 0 && !can_strike)
    return _ ("Move the stand that has turned, or end the turn.");
  if (game->armies[play->active].beaten)
    return _ ("The army is beaten. Drag stands off your own edge to save them.");
  return can_strike ? _ ("Make your moves first, then click a marked enemy to attack it.")
                    : _ ("Drag a group to move it, or a handle to wheel it.");
}

static char *
write_heading (const MootRitter *game)
{
  const int turn = game->battle.board.turn;
  const int turns = moot_ritter_tables (game)->turns;

  if (turn == 0)
    return g_strdup (_ ("Deployment"));
  if (game->play.ending != MOOT_ENDING_NONE && game->play.phase != MOOT_RITTER_OVER)
    return g_strdup_printf (_ ("Pursuit, turn %d of %d"), turn, turns);
  return g_strdup_printf (_ ("Turn %d of %d"), turn, turns);
}

void
moot_ritter_scene (const MootBattle *battle, MootRole viewer, MootScene *scene)
{
  const MootRitter *game = moot_ritter_of (battle);
  const MootRitterPlay *play = &game->play;

  for (guint i = 0; i < scene->pieces->len; i++)
    {
      MootScenePiece *piece = &g_array_index (scene->pieces, MootScenePiece, i);

      piece->note = note_stand (game, piece->id);
      piece->spent = game->stands[piece->id].moved && play->phase != MOOT_RITTER_OVER;
    }
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      const MootBox zone = moot_ritter_zone (game, role);

      add_counters (game, role, scene);
      if (play->phase == MOOT_RITTER_DEPLOYING && !game->armies[role].ambushed)
        g_array_append_val (scene->zones, zone);
    }
  if (moot_ritter_check_moment (game, MOOT_RITTER_ATTACK, NULL))
    {
      list_strikes (game, play->active, scene->strikes);
      list_strikes (game, moot_role_enemy (play->active), scene->threats);
    }
  else if (play->phase == MOOT_RITTER_ROUT_OR_DIE)
    scene->subject = play->victim;
  else if (play->phase == MOOT_RITTER_PURSUE_OR_HOLD)
    scene->subject = play->striker;
  scene->heading = write_heading (game);
  scene->advice =
      moot_ritter_say (game, advise (game, scene->strikes->len > 0), scene->subject, MOOT_NO_PIECE);
}

/* The buttons */

/* Returns: (nullable): NULL if @order is not legal now */
static MootAction *
offer (const MootRitter *game, MootActions *actions, MootActionKind kind, const char *label,
       const MootOrder *order)
{
  if (!moot_ritter_allows (game, order))
    return NULL;

  MootAction *action = moot_actions_add (actions, kind, label, order);

  action->role = moot_ritter_prompt (&game->battle).role;
  return action;
}

/* One group gathers in its neighbours, and a looser selection closes up on its own middle. */
static void
offer_reform (const MootRitter *game, const MootPieceSet *selection, MootActions *actions)
{
  const MootBoard *board = &game->battle.board;
  const int anchor =
      moot_board_nearest_of (board, selection, moot_board_bounds (board, selection).centre);
  const MootPieceSet group =
      moot_board_group (board, anchor, selection, moot_ritter_tables (game)->touch);
  const MootPieceSet movers = moot_ritter_movers (game, game->play.active);
  const gboolean loose = moot_piece_set_count (&group) < moot_piece_set_count (selection);
  MootOrder order;

  if (moot_ritter_steer_reform (game, anchor, loose ? selection : &movers, &order))
    offer (game, actions, MOOT_ACTION_SELECTION, _ ("Reform"), &order);
}

/* For the army of the selected @stand, while it deploys. */
static void
offer_formations (const MootRitter *game, int stand, MootActions *actions)
{
  static const char *const labels[MOOT_RITTER_N_FORMATIONS] = {
    N_ ("Form a Line"),      N_ ("Horse on the Left"),   N_ ("Horse on the Right"),
    N_ ("Horse in Reserve"), N_ ("Form a Chequerboard"),
  };
  const MootRole role = moot_ritter_piece (game, stand)->role;
  MootOrder order = { moot_board_army (&game->battle.board, role), MOOT_RITTER_FORM_UP };

  for (; order.option < MOOT_RITTER_N_FORMATIONS; order.option++)
    if (moot_ritter_allows (game, &order))
      moot_actions_add (actions, MOOT_ACTION_CHOICE, _ (labels[order.option]), &order)->role = role;
}

static void
offer_for_selection (const MootRitter *game, const MootPieceSet *selection, MootActions *actions)
{
  MootHandle handles[2];
  MootOrder order;

  g_array_append_vals (actions->handles, handles, moot_ritter_handles (game, selection, handles));
  if (moot_ritter_steer_rally_to_enemy (game, moot_piece_set_next (selection, 0), &order))
    offer (game, actions, MOOT_ACTION_SELECTION, _ ("Rally"), &order);
  offer_reform (game, selection, actions);
  if (moot_ritter_piece (game, moot_piece_set_next (selection, 0))->status == MOOT_PIECE_ON_FIELD)
    offer_formations (game, moot_piece_set_next (selection, 0), actions);
  offer (game, actions, MOOT_ACTION_SELECTION, _ ("March Off"),
         &(MootOrder){ *selection, MOOT_RITTER_MARCH_OFF });
}

static void
add_switch (MootActions *actions, const char *label, const MootOrder *order, MootRole role,
            gboolean on)
{
  MootAction *action = moot_actions_add (actions, MOOT_ACTION_SWITCH, label, order);

  action->role = role;
  action->on = on;
}

void
moot_ritter_actions (const MootBattle *battle, const MootPieceSet *selection, MootActions *actions)
{
  static const struct
  {
    MootRitterOrderKind order;
    MootActionKind kind;
    const char *label;
  } plain[] = {
    { MOOT_RITTER_BEGIN, MOOT_ACTION_PROCEED, NC_ ("button", "Begin Battle") },
    { MOOT_RITTER_END_TURN, MOOT_ACTION_PROCEED, NC_ ("button", "End Turn") },
    { MOOT_RITTER_ROUT, MOOT_ACTION_ANSWER, NC_ ("button", "Rout") },
    { MOOT_RITTER_DIE, MOOT_ACTION_ANSWER, NC_ ("button", "Die") },
    { MOOT_RITTER_PURSUE, MOOT_ACTION_ANSWER, NC_ ("button", "Pursue") },
    { MOOT_RITTER_HOLD, MOOT_ACTION_ANSWER, NC_ ("button", "Hold") },
  };
  const MootRitter *game = moot_ritter_of (battle);

  for (gsize i = 0; i < G_N_ELEMENTS (plain); i++)
    offer (game, actions, plain[i].kind, g_dpgettext2 (NULL, "button", plain[i].label),
           &(MootOrder){ .kind = plain[i].order });
  if (moot_piece_set_count (selection) > 0
      && moot_piece_set_next (selection, battle->board.n_pieces) == MOOT_NO_PIECE)
    offer_for_selection (game, selection, actions);
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    add_switch (actions, _ ("Always Rout If Able"),
                &(MootOrder){ .kind = MOOT_RITTER_SWITCH_ROUT, .option = role }, role,
                !game->armies[role].asks);
  add_switch (actions, _ ("Fight On as a Pursuit"),
              &(MootOrder){ .kind = MOOT_RITTER_SWITCH_PURSUIT }, MOOT_NOBODY,
              game->play.to_pursuit);
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    moot_actions_add (actions, MOOT_ACTION_MENU, _ ("Concede"),
                      &(MootOrder){ .kind = MOOT_RITTER_CONCEDE, .option = role })
        ->role = role;
}

/* Previews */

static void
add_rout_path (const MootRitter *game, int attacker, int defender, MootPreview *preview)
{
  const MootRitterRout rout = moot_ritter_rout (game, attacker, defender);
  const MootPath path = { *moot_ritter_box (game, defender), rout.to,
                          rout.obstacle.kind != MOOT_OBSTACLE_NONE };

  g_array_append_val (preview->paths, path);
}

/* Returns: (transfer full) */
static char *
word_fight (const MootRitter *game, const MootRitterFight *fight)
{
  const char *pattern = _ ("{stand} cannot kill {other}");

  if (fight->result == MOOT_RITTER_KILL)
    pattern = moot_ritter_is_deadly (game, fight)
                  ? _ ("{stand} would destroy {other}, who cannot rout")
                  : _ ("{stand} would rout {other}");

  g_autofree char *what = moot_ritter_say (game, pattern, fight->attacker, fight->defender);
  g_autofree char *row = moot_ritter_cite_row (moot_ritter_tables (game), fight->row);

  return g_strdup_printf ("%s. %s", what, row);
}

static void
preview_fight (const MootRitter *game, const MootRitterFight *fight, MootPreview *preview)
{
  preview->verdict = word_fight (game, fight);
  if (fight->result != MOOT_RITTER_KILL)
    return;
  preview->tone = MOOT_TONE_GOOD;
  add_rout_path (game, fight->attacker, fight->defender, preview);
}

static void
preview_reply (const MootRitter *after, const MootPieceSet *exposed, MootPreview *preview)
{
  const MootPieceSet enemies = moot_ritter_attackers (after, moot_role_enemy (after->play.active));
  MootRitterFight reply;

  if (after->play.phase == MOOT_RITTER_OVER
      || !moot_ritter_best_fight (after, &enemies, exposed, &reply))
    return;

  g_autofree char *words = word_fight (after, &reply);

  /* Translators: %s is a sentence such as "Bows 1 would rout Knights 2". */
  preview->reply = g_strdup_printf (_ ("In reply, %s"), words);
  if (reply.result == MOOT_RITTER_KILL && preview->tone == MOOT_TONE_NEUTRAL)
    preview->tone = MOOT_TONE_BAD;
}

/* The best attack that @acting could make from where an order has left them. */
static void
preview_prospect (const MootRitter *after, const MootPieceSet *acting, MootPreview *preview)
{
  const MootPieceSet ready = moot_ritter_attackers (after, after->play.active);
  const MootPieceSet attackers = moot_piece_set_both (&ready, acting);
  const MootPieceSet enemies = moot_ritter_enemies (after, after->play.active);
  MootRitterFight fight;

  if (moot_ritter_best_fight (after, &attackers, &enemies, &fight))
    preview_fight (after, &fight, preview);
}

static void
preview_attack (const MootRitter *game, const MootOrder *order, MootPreview *preview)
{
  MootRitterFight fight = MOOT_RITTER_NO_FIGHT;

  moot_ritter_read_fight (game, moot_piece_set_next (&order->pieces, 0), order->target, &fight);
  preview_fight (game, &fight, preview);
  if (moot_ritter_can_move_any (game))
    {
      g_autofree char *verdict = preview->verdict;

      preview->verdict = g_strdup_printf (_ ("%s. Attacking ends this turn’s movement"), verdict);
    }
}

void
moot_ritter_preview (const MootBattle *battle, const MootOrder *order, MootPreview *preview)
{
  const MootRitter *game = moot_ritter_of (battle);
  const MootRitterPlay *play = &game->play;
  const MootPieceSet acting =
      moot_piece_set_count (&order->pieces) > 0 || play->phase != MOOT_RITTER_PURSUE_OR_HOLD
          ? order->pieces
          : moot_piece_set_of (play->striker);
  MootRitter after = *game;

  moot_ritter_obey (&after, order, NULL);
  for (int id = 0; id < battle->board.n_pieces; id++)
    {
      const MootGhost ghost = { id, *moot_ritter_box (&after, id) };

      if (!moot_box_equal (&ghost.box, moot_ritter_box (game, id)))
        g_array_append_val (preview->ghosts, ghost);
    }
  if (order->kind == MOOT_RITTER_MARCH_OFF)
    preview->verdict =
        g_strdup (_ ("March off the field: these stands are saved, but cannot return"));
  else if (order->kind == MOOT_RITTER_ROUT)
    add_rout_path (game, play->striker, play->victim, preview);
  else if (order->kind != MOOT_RITTER_PLACE && order->kind != MOOT_RITTER_FORM_UP)
    {
      if (order->kind == MOOT_RITTER_ATTACK)
        preview_attack (game, order, preview);
      else
        preview_prospect (&after, &acting, preview);
      preview_reply (&after, &acting, preview);
    }
}
