/* Engle's playtests of Ritter, between two generals: his Mongols attack his Poles, who are drawn up
 * in each of the ways that he tried. Prints the tables of docs/ritter.md. */
#include "../support/armies.h"
#include "rules/ritter/fight.h"
#include "rules/ritter/formation.h"

#define GAMES 200

typedef enum
{
  BLOW_FLANK,
  BLOW_ROUTED,
  BLOW_FRONT,
  BLOW_SHOT,
  N_BLOWS
} Blow;

typedef enum
{
  BAR_FRIEND,
  BAR_ENEMY,
  BAR_GROUND, /* or the edge of the field */
  N_BARS
} Bar;

typedef struct
{
  const MootRules *rules;
  MootRitterFormation formation;
  int wins[MOOT_N_ROLES], losses[MOOT_N_ROLES], turns; /* all atomic */
  int first_clash;                                     /* deaths in the turn of the first attack */
  int deaths[N_BLOWS][N_BARS];
} Trial;

static Blow
name_blow (const MootRitter *game, const MootRitterFight *fight)
{
  const guint facts = moot_ritter_tables (game)->rows[fight->row].facts;

  if ((facts & MOOT_RITTER_ROUTED) != 0)
    return BLOW_ROUTED;
  if (fight->shot)
    return BLOW_SHOT;
  return (facts & MOOT_RITTER_FLANK) != 0 ? BLOW_FLANK : BLOW_FRONT;
}

static Bar
name_bar (const MootRitter *game, const MootRitterFight *fight)
{
  const MootObstacle bar = moot_ritter_rout (game, fight->attacker, fight->defender).obstacle;

  if (bar.kind != MOOT_OBSTACLE_PIECE)
    return BAR_GROUND;
  return moot_ritter_piece (game, bar.index)->role == game->play.active ? BAR_ENEMY : BAR_FRIEND;
}

static void
count_attack (Trial *trial, const MootRitter *game, const MootOrder *order, gboolean first_clash)
{
  MootRitterFight fight = MOOT_RITTER_NO_FIGHT;

  moot_ritter_read_fight (game, moot_piece_set_next (&order->pieces, 0), order->target, &fight);
  if (!moot_ritter_is_deadly (game, &fight))
    return;
  g_atomic_int_inc (&trial->deaths[name_blow (game, &fight)][name_bar (game, &fight)]);
  g_atomic_int_inc (&trial->losses[moot_role_enemy (game->play.active)]);
  g_atomic_int_add (&trial->first_clash, first_clash ? 1 : 0);
}

static MootBattle *
deploy (const Trial *trial, guint64 seed)
{
  g_autoptr (MootBriefing) briefing = moot_briefing_new ();

  test_army_add (&briefing->armies[MOOT_ATTACKER], 10, "light-cavalry");
  test_army_add (&briefing->armies[MOOT_DEFENDER], 3, "bow");
  test_army_add (&briefing->armies[MOOT_DEFENDER], 4, "blade");
  test_army_add (&briefing->armies[MOOT_DEFENDER], 3, "knight");

  MootBattle *battle = test_battle_new (trial->rules, briefing);
  MootRitter *game = (MootRitter *) battle;
  /* Ritter has no dice, so the games differ in where the Mongols start, up to three lengths off. */
  const int sideways = (int) (seed % (6 * MOOT_RITTER_LENGTH)) - 3 * MOOT_RITTER_LENGTH;

  battle->board.n_terrain = 0;
  moot_ritter_form_up (game, MOOT_ATTACKER, MOOT_RITTER_LINE, sideways);
  moot_ritter_form_up (game, MOOT_DEFENDER, trial->formation, 0);
  return battle;
}

static void
play_game (gpointer number, gpointer data)
{
  Trial *trial = data;
  const guint64 seed = moot_seed_mix (1, GPOINTER_TO_INT (number));
  g_autoptr (MootBattle) battle = deploy (trial, seed);
  const MootRitter *game = moot_ritter_of (battle);
  int first_clash = 0;

  for (guint64 move = 0; !moot_battle_prompt (battle).over; move++)
    {
      const MootOrder order =
          moot_ai_choose (MOOT_AI_GENERAL, battle, moot_seed_mix (seed, move), NULL);
      const int now = battle->rules->set->generalship->clock (battle);

      if (order.kind == MOOT_RITTER_ATTACK)
        {
          first_clash = first_clash != 0 ? first_clash : now;
          count_attack (trial, game, &order, now == first_clash);
        }
      test_battle_play (battle, &order, NULL);
    }
  if (moot_ritter_winner (game) != MOOT_NOBODY)
    g_atomic_int_inc (&trial->wins[moot_ritter_winner (game)]);
  g_atomic_int_add (&trial->turns, battle->board.turn);
}

static void
run_trial (Trial *trial, const char *name)
{
  GThreadPool *pool =
      g_thread_pool_new (play_game, trial, (int) g_get_num_processors (), FALSE, NULL);

  for (int game = 1; game <= GAMES; game++)
    g_thread_pool_push (pool, GINT_TO_POINTER (game), NULL);
  g_thread_pool_free (pool, FALSE, TRUE);
  g_print ("| %s | %d | %d | %.1f | %.1f | %.1f |\n", name, trial->wins[MOOT_DEFENDER],
           trial->wins[MOOT_ATTACKER], (double) trial->losses[MOOT_DEFENDER] / GAMES,
           (double) trial->losses[MOOT_ATTACKER] / GAMES, (double) trial->turns / GAMES);
}

static void
print_deaths (const Trial *trials, int n_trials)
{
  static const char *const blows[] = { "Struck in the flank or rear", "Struck while routed",
                                       "Beaten from the front", "Shot" };
  int all = 0;
  int first_clash = 0;

  for (int i = 0; i < n_trials; i++)
    {
      all += trials[i].losses[MOOT_ATTACKER] + trials[i].losses[MOOT_DEFENDER];
      first_clash += trials[i].first_clash;
    }
  g_print ("\n| The blow | A friend in the way | An enemy in the way | Off the field |\n"
           "|---|---|---|---|\n");
  for (Blow blow = 0; blow < N_BLOWS; blow++)
    {
      g_print ("| %s |", blows[blow]);
      for (Bar bar = 0; bar < N_BARS; bar++)
        {
          int deaths = 0;

          for (int i = 0; i < n_trials; i++)
            deaths += trials[i].deaths[blow][bar];
          g_print (" %.0f%% |", 100.0 * deaths / MAX (all, 1));
        }
      g_print ("\n");
    }
  g_print ("\n%d deaths, of which %d came in the first clash\n", all, first_clash);
}

int
main (void)
{
  g_autoptr (MootRules) rules = test_rules_load ("ritter");
  Trial trials[] = { { rules, MOOT_RITTER_RESERVE }, { rules, MOOT_RITTER_CHEQUERBOARD } };

  g_print (
      "\n| The Poles stand in | Poles win | Mongols win | Poles lost | Mongols lost | Turns |\n"
      "|---|---|---|---|---|---|\n");
  run_trial (&trials[0], "A solid line, knights behind");
  run_trial (&trials[1], "A chequerboard");
  print_deaths (trials, G_N_ELEMENTS (trials));
  return 0;
}
