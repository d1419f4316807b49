/* The computer in a player's seat. The vale is  west - ford - mill - east - moor,  with  ford -
 * hill - east.  Ann's Lances and Bob's Levy are at west, and Cy's Guard at mill. */
#include "../support/game.h"
#include "../support/home.h"
#include "autoplay/autoplay.h"
#include "autoplay/solo.h"

#define REDS "hand-over side=red to=computer\n"
#define BLUES "hand-over side=blue to=computer\n"
/* Every seat has had its say, so only battles and marches are left. */
#define ALL_ARGUE                                                                                  \
  "argue player=ann text=a ruling=veto\nargue player=bob text=b ruling=veto\n"                     \
  "argue player=cy text=c ruling=veto\n"

static TestGame *
vale (const char *script)
{
  TestGame *t = test_game_new (NULL, 1);
  g_autofree char *lines = g_strchomp (g_strdup (script));

  test_do (t, lines);
  return t;
}

/* Returns: (transfer full): without the mark that every one must have; "" if there is none */
static char *
next_command (TestGame *t, MootSoloScope scope)
{
  g_autoptr (MootSolo) solo = moot_solo_new ();

  g_assert_true (moot_solo_look (solo, t->game, scope, NULL));

  g_autoptr (MootCommand) command = moot_solo_decide (solo);

  if (command == NULL)
    return g_strdup ("");
  g_assert_true (moot_command_get_flag (command, "computer", FALSE));
  moot_command_set (command, "computer", NULL);
  return moot_command_print (command);
}

#define expect_next(t, scope, expected)                                                            \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *found = next_command ((t), MOOT_SOLO_##scope);                                \
    g_assert_cmpstr (found, ==, (expected));                                                       \
  }                                                                                                \
  G_STMT_END

static void
play_seats (TestGame *t)
{
  g_autoptr (GError) error = NULL;

  moot_autoplay_seats (t->game, &error);
  g_assert_no_error (error);
}

#define SEATS "SELECT id FROM player WHERE person = 'computer' ORDER BY position"
#define MARCHES "SELECT id, destination FROM force WHERE destination NOT NULL ORDER BY position"

static void
test_seats_are_kept_in_the_file_and_can_be_undone (void)
{
  g_autoptr (TestGame) t = vale (REDS "hand-over players=ann to=human");

  test_game_reopen (t);
  test_expect (t, SEATS, "bob");
  g_assert_true (moot_game_undo (t->game, NULL));
  test_expect (t, SEATS, "ann bob");
  test_refused (t, "hand-over side=red to=computer", "has a person");
  test_refused (t, "hand-over players=cy to=human", "none of those seats");
  test_refused (t, "hand-over players=cy side=blue to=computer", "either");
  test_refused (t, "hand-over players=cyy to=computer", "“cy”");
  test_refused (t, "end-turn computer=perhaps", "perhaps");
}

static void
test_an_army_goes_to_the_general_with_its_seat (void)
{
  const char *armies =
      "SELECT attacker_computer IS 'general', defender_computer IS 'general' FROM battle";
  g_autoptr (TestGame) t = vale (BLUES "move force=guard area=ford\nmove force=lances area=ford\n"
                                       "battle attacker=lances defender=guard\nfight");

  test_expect (t, armies, "0,1");
  test_do (t, "hand-over players=ann to=computer\nhand-over players=cy to=human");
  test_expect (t, armies, "1,0");
}

static void
test_it_argues_in_its_turn_and_rolls_only_its_own (void)
{
  g_autoptr (TestGame) t =
      vale ("hand-over players=bob to=computer\n"
            "add table=template id=drill text=Drill effects=\"change-rating attacks=1\"");

  expect_next (t, IN_TURN, "");
  expect_next (t, FINISH, "argue player=bob template=drill force=levy");
  test_do (t, "argue player=ann text=a");
  expect_next (t, IN_TURN, "argue player=bob template=drill force=levy");
  test_do (t, "argue player=bob template=drill force=levy");
  expect_next (t, IN_TURN, "roll argument=argument-2");
  test_do (t, "edit table=campaign hear_everyone=yes\nroll");
  expect_next (t, IN_TURN, "");
  test_do (t, "argue player=cy text=c");
  expect_next (t, IN_TURN, "roll argument=argument-2");
  test_do (t, "argue player=cy text=No rival=argument-2");
  expect_next (t, IN_TURN, "");
}

static void
test_it_picks_the_template_that_helps_most (void)
{
  g_autoptr (TestGame) t = vale (
      BLUES
      "add table=template id=folly text=Folly rung=very-strong effects=\"change-rating attacks=-1\"\n"
      "add table=template id=gift text=Gift hostile=yes effects=\"add-stands type=knight count=9\"\n"
      "add table=template id=theirs text=Theirs side=red effects=\"add-stands type=knight count=9\"\n"
      "add table=template id=unfit text=Unfit effects=\"add-stands type=pike count=9\\nremove-stands type=elephant\"\n"
      "add table=template id=dream text=Dream rung=very-weak effects=\"add-stands type=pike count=2\"\n"
      "add table=template id=levy text=Levy rung=strong effects=\"add-stands type=pike\"");

  expect_next (t, FINISH, "argue player=cy template=levy force=guard");
  test_do (
      t,
      "add table=template id=plague text=Plague rung=average hostile=yes effects=\"remove-stands type=knight count=2\"");
  expect_next (t, FINISH, "argue player=cy template=plague force=lances");
  test_do (t, "argue player=cy template=plague force=lances ruling=veto\nend-turn");
  expect_next (t, FINISH, "argue player=cy template=levy force=guard");
}

static void
test_it_storms_walls_that_no_army_guards (void)
{
  g_autoptr (TestGame) t = vale (REDS "edit table=force id=lances area=east");

  expect_next (
      t, IN_TURN,
      "argue player=ann text=\"We storm the walls of Easton\" effects=\"besiege town=east side=red\"");
  test_do (t, "edit table=player id=ann gone=yes");
  expect_next (
      t, IN_TURN,
      "argue player=bob text=\"We storm the walls of Easton\" effects=\"besiege town=east side=red\"");
  test_do (t, "move force=guard area=east");

  g_autofree char *guarded = next_command (t, MOOT_SOLO_IN_TURN);

  g_assert_true (g_str_has_prefix (guarded, "argue player=bob"));
  g_assert_null (strstr (guarded, "besiege"));
}

static void
test_it_marches_on_the_richer_town (void)
{
  static const char *const towns[] = { "mill", "hill" };

  for (gsize i = 0; i < G_N_ELEMENTS (towns); i++)
    {
      g_autofree char *script = g_strdup_printf (
          "hand-over players=ann to=computer\nedit table=force id=guard area=isle\n"
          "draw-objectives towns=%s,%s\n" ALL_ARGUE,
          towns[i], towns[i]);
      g_autofree char *expected = g_strdup_printf ("lances,%s", towns[i]);
      g_autoptr (TestGame) t = vale (script);

      play_seats (t);
      test_expect (t, MARCHES, expected);
    }
}

static void
test_it_guards_a_rich_town_only_while_an_enemy_is_near (void)
{
  g_autoptr (TestGame) t = vale (BLUES "draw-objectives towns=hill,hill,hill,hill\n"
                                       "edit table=force id=guard area=east\n"
                                       "edit table=force id=levy area=isle\n" ALL_ARGUE);

  expect_next (t, FINISH, "march force=guard area=hill");
  test_do (t, "edit table=force id=lances area=isle");
  expect_next (t, FINISH, "march force=guard area=ford");
}

static void
test_a_force_that_an_argument_halts_loses_a_turn (void)
{
  g_autoptr (TestGame) t =
      vale ("hand-over players=ann to=computer\nmarch force=lances area=hill\n"
            "argue player=cy text=Mud ruling=pass effects=\"halt force=lances\"");

  play_seats (t);
  test_expect (t, MARCHES, "");
  test_do (t, "end-turn");
  play_seats (t);
  test_expect (t, "SELECT id FROM force WHERE destination NOT NULL", "lances");
}

#define BATTLES "SELECT force, role FROM battle_force ORDER BY position"
#define MEET_IN_THE_OPEN                                                                           \
  "edit table=force id=guard area=isle\nedit table=force id=lances area=isle\n" ALL_ARGUE

static void
test_it_gives_battle_only_when_the_odds_suit_it (void)
{
  g_autoptr (TestGame) weak =
      vale (BLUES MEET_IN_THE_OPEN "edit table=force id=guard break_point=1\n"
                                   "edit table=force id=lances break_point=6");
  g_autoptr (TestGame) strong =
      vale (BLUES MEET_IN_THE_OPEN "edit table=force id=guard break_point=6\n"
                                   "edit table=force id=lances break_point=1");

  expect_next (strong, IN_TURN, "");
  play_seats (weak);
  play_seats (strong);
  test_expect (weak, BATTLES, "");
  test_expect (strong, BATTLES, "guard,attacker lances,defender");
  test_expect (strong, "SELECT state FROM battle", "pending");
}

static void
test_it_leaves_a_persons_force_out_of_its_battles (void)
{
  g_autoptr (TestGame) t = vale ("hand-over players=ann to=computer\n" MEET_IN_THE_OPEN
                                 "edit table=force id=levy area=isle\n"
                                 "edit table=force id=lances break_point=6\n"
                                 "edit table=force id=guard break_point=1");

  expect_next (t, FINISH, "battle attacker=lances defender=guard");
  test_do (t, "hand-over players=bob to=computer");
  expect_next (t, FINISH, "battle attacker=lances,levy defender=guard");
}

static void
test_it_settles_a_battle_that_has_no_person_in_it (void)
{
  g_autoptr (TestGame) t =
      vale (REDS BLUES MEET_IN_THE_OPEN "battle attacker=lances defender=guard");

  expect_next (t, FINISH, "quick-resolve battle=battle-1");
  test_do (t, "quick-resolve player=greedy");
  expect_next (t, FINISH, "accept-result battle=battle-1");
}

/* Every command of the Poles' in turn 1, after the Mongols have done @deeds. Kadan has already
 * slipped out of sight, and Baidar is at the gates of Kraków. Returns: (transfer full) */
static char *
polish_turn (const char *deeds)
{
  g_autoptr (TestGame) t = test_game_new ("poland-1241", 5);

  test_do (t, "draw-objectives towns=krakow,opole,opole,legnica\nhand-over side=poles to=computer\n"
              "hide force=kadan\nedit table=force id=baidar area=krakow break_point=1\n"
              "edit table=force id=cracovians break_point=5\n"
              "argue player=orda text=Wait secret=yes ruling=pass");
  test_do (t, deeds);
  play_seats (t);
  /* It stops at a battle, and goes on when it is asked again. */
  play_seats (t);
  return test_sql (t,
                   "SELECT command FROM step WHERE command LIKE '%computer=yes' ORDER BY number");
}

static void
test_the_enemys_secrets_change_none_of_its_choices (void)
{
  /* Each deed in secret, and then for all to see. */
  static const char *const deeds[][2] = {
    { "edit table=force id=kadan area=raciborz\nadd-stands force=kadan type=knight count=20",
      "edit table=force id=kadan area=raciborz\nadd-stands force=kadan type=knight count=20\nunhide force=kadan" },
    { "raise name=Host side=mongols area=krakow type=knight count=20 hidden=yes",
      "raise name=Host side=mongols area=krakow type=knight count=20" },
    { "change-rating force=baidar attacks=4 break-point=8 secret=yes",
      "change-rating force=baidar attacks=4 break-point=8" },
    { "attach effect=\"change-rating force=cracovians break-point=-4 attacks=-1\"",
      "attach effect=\"change-rating force=cracovians break-point=-4 attacks=-1\"\nreveal argument=argument-1" },
  };
  g_autofree char *innocent = polish_turn ("fact text=Nothing");

  g_assert_nonnull (strstr (innocent, "template="));
  g_assert_nonnull (strstr (innocent, "battle attacker=cracovians defender=baidar"));
  g_assert_nonnull (strstr (innocent, "march force="));
  for (gsize i = 0; i < G_N_ELEMENTS (deeds); i++)
    {
      g_autofree char *secret = polish_turn (deeds[i][0]);
      g_autofree char *open = polish_turn (deeds[i][1]);

      g_assert_cmpstr (secret, ==, innocent);
      g_assert_cmpstr (open, !=, innocent);
    }
}

static void
test_autoplay_plays_every_seat_and_overrules_nothing (void)
{
  g_autoptr (TestGame) t = test_game_new ("poland-1241", 3);

  g_assert_true (moot_autoplay (t->game, MOOT_AI_GREEDY, NULL));
  test_expect (
      t, "SELECT count (*), count (DISTINCT player || turn), sum (verdict = 'open') FROM argument",
      "48,48,0");
  test_expect (t, "SELECT count (*) FROM step WHERE ruling", "0");
  test_expect (t, "SELECT count (*) FROM effect WHERE state = 'failed'", "0");
  test_expect (t, SEATS, "");
}

static void
test_a_campaign_with_no_templates_or_no_armies_is_played_out (void)
{
  g_autoptr (TestGame) plain = vale ("turn-zero");
  g_autoptr (TestGame) empty =
      vale ("disband force=lances\ndisband force=levy\ndisband force=guard");

  g_assert_true (moot_autoplay (plain->game, MOOT_AI_GREEDY, NULL));
  g_assert_true (moot_autoplay (empty->game, MOOT_AI_GREEDY, NULL));
  test_expect (plain, "SELECT finished, (SELECT count (*) FROM argument) FROM campaign", "1,15");
  test_expect (empty, "SELECT finished, (SELECT count (*) FROM argument) FROM campaign", "1,12");
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  TEST_ADD ("solo", seats_are_kept_in_the_file_and_can_be_undone);
  TEST_ADD ("solo", an_army_goes_to_the_general_with_its_seat);
  TEST_ADD ("solo", it_argues_in_its_turn_and_rolls_only_its_own);
  TEST_ADD ("solo", it_picks_the_template_that_helps_most);
  TEST_ADD ("solo", it_storms_walls_that_no_army_guards);
  TEST_ADD ("solo", it_marches_on_the_richer_town);
  TEST_ADD ("solo", it_guards_a_rich_town_only_while_an_enemy_is_near);
  TEST_ADD ("solo", a_force_that_an_argument_halts_loses_a_turn);
  TEST_ADD ("solo", it_gives_battle_only_when_the_odds_suit_it);
  TEST_ADD ("solo", it_leaves_a_persons_force_out_of_its_battles);
  TEST_ADD ("solo", it_settles_a_battle_that_has_no_person_in_it);
  TEST_ADD ("solo", the_enemys_secrets_change_none_of_its_choices);
  TEST_ADD ("solo", autoplay_plays_every_seat_and_overrules_nothing);
  TEST_ADD ("solo", a_campaign_with_no_templates_or_no_armies_is_played_out);
  return g_test_run ();
}
