/* The verbs that change the map, on a blank sheet and in the middle of a campaign. */
#include "../support/game.h"
#include "../support/home.h"
#include "campaign/map-borders.h"
#include "content/scenario/scenario.h"
#include "game/script.h"

#define ARGUE "argue player=ann text=Why "

static TestGame *
blank (void)
{
  g_autoptr (MootCampaign) campaign = moot_scenario_new ("Blank", NULL);
  TestGame *test = test_game_new_empty ();

  test->game = moot_game_create (test->path, campaign, 1, NULL);
  return test;
}

static void
assert_says (TestGame *test, const char *line, const char *subject, const char *words)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MootStep) step = moot_game_do_line (test->game, line, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (step->subject, ==, subject);
  g_assert_cmpstr (step->lines->pdata[0], ==, words);
}

static void
assert_ground (TestGame *test, const char *area, guint parts, double size)
{
  g_autoptr (MootView) view = moot_game_view (test->game, MOOT_PUBLIC);
  g_autoptr (MootBorders) borders = moot_borders_new (moot_view_campaign (view));
  const MootOutline *outline = moot_borders_find (borders, area)->outline;

  g_assert_cmpuint (outline->len, ==, parts);
  g_assert_cmpfloat_with_epsilon (moot_outline_area (outline), size, size / 200);
}

static void
test_new_things_get_free_names (void)
{
  g_autoptr (TestGame) t = blank ();

  assert_says (t, "place-town x=100 y=100", "town-1", "Town 1 is founded");
  assert_says (t, "place-area x=800 y=100", "area-1", "Area 1 is added to the map");
  test_do (t, "place-area x=800 y=600 name=\" Area 2 \" terrain=hills");
  assert_says (t, "place-area x=100 y=600", "area-3", "Area 3 is added to the map");
  assert_says (t, "place-town x=790 y=590 name=Łódź", "lodz", "Łódź is founded in Area 2");
  test_expect (t, "SELECT name, area, cards FROM town", "Town 1,town-1,2 Łódź,area-2,2");
  test_refused (t, "place-area x=1001 y=5", "off the map");
  test_refused (t, "place-area x=800 y=100", "Area 1 is already on that very spot");
  test_refused (t, "place-area y=5", "needs x=");
  test_refused (t, "place-area shape=\"0,0 5,5 9,9\"", "encloses none");
  test_refused (t, "place-area shape=\"0,0 five 9,9\"", "“five” is not a point");
  test_refused (t, "draw-scenery kind=region shape=\"0,0 9,9\"", "needs a name");
  assert_says (t, "draw-scenery kind=river shape=\"-50,9 90,9\"", "river-1",
               "A river is added to the map");
  test_expect (t, "SELECT shape, size FROM feature", "0,9 90,9,2");
}

static void
test_a_town_belongs_to_the_area_under_it (void)
{
  g_autoptr (TestGame) t = blank ();

  test_do (
      t,
      "place-town x=100 y=100 name=A\nplace-town x=900 y=600 name=B\nplace-area x=850 y=600 name=C");
  test_expect (t, "SELECT area FROM town", "a c");
  test_do (t, "shift area=a x=200 y=100\nshift town=b x=210 y=150");
  test_expect (t, "SELECT area, x FROM town", "a,200 a,210");
  test_do (t, "outline area=c shape=\"150,130 400,130 400,300 150,300\"");
  test_expect (t, "SELECT area FROM town", "a c");
  test_expect (t, "SELECT x BETWEEN 150 AND 400, y BETWEEN 130 AND 300 FROM area WHERE id = 'c'",
               "1,1");
  test_refused (t, "shift area=c x=900 y=600", "must stay inside its outline");
  test_refused (t, "shift area=c town=a x=1 y=1", "either one area or one town");
  test_do (t, "outline area=c");
  test_expect (t, "SELECT count (shape) FROM area", "0");
}

static void
test_a_new_outline_takes_what_it_overlaps (void)
{
  g_autoptr (TestGame) t = blank ();

  test_do (t, "place-area name=A shape=\"0,0 200,0 200,200 0,200\"\n"
              "place-area name=B shape=\"150,0 400,0 400,200 150,200\"\n"
              "place-area name=Isle shape=\"600,300 700,300 700,400 600,400\"\n"
              "place-area name=Sea terrain=sea shape=\"500,200 900,200 900,600 500,600\"");
  assert_ground (t, "a", 1, 150 * 200);
  assert_ground (t, "b", 1, 250 * 200);
  assert_ground (t, "isle", 1, 100 * 100);
  assert_ground (t, "sea", 2, 400 * 400 - 100 * 100);
  test_do (t, "remove-areas areas=sea");
  test_expect (t, "SELECT kind, instr (shape, ';') > 0 FROM feature", "sea,1");
}

static void
test_routes_suit_the_ground (void)
{
  g_autoptr (TestGame) t = blank ();

  test_refused (t, "join-neighbours", "No two areas share a border");
  test_do (t, "place-area name=A x=50 y=350\nplace-area name=B x=200 y=350\n"
              "place-area name=C x=350 y=350\nplace-area name=D x=500 y=350\n"
              "place-area name=E x=650 y=350\nplace-area name=F x=900 y=350 terrain=sea\n"
              "draw-scenery kind=river shape=\"270,0 280,700\"\n"
              "draw-scenery kind=mountains shape=\"420,300 430,400\"\n"
              "draw-scenery kind=sea shape=\"540,0 610,0 610,700 540,700\"\n"
              "join-neighbours areas=a");
  test_expect (t, "SELECT id FROM route", "a-b");
  assert_says (t, "join from=c to=b", "c-b", "A river crossing joins C and B");
  assert_says (t, "join-neighbours", "e-f", "Neighbours are joined. New routes: 3");
  test_do (t, "join from=a to=f kind=pass");
  test_expect (t, "SELECT id, kind FROM route ORDER BY position",
               "a-b,road c-b,crossing c-d,pass d-e,sea e-f,sea a-f,pass");
  test_refused (t, "join from=b to=a", "already joins");
  test_refused (t, "join from=a to=a", "two different areas");
  test_refused (t, "join-neighbours", "all joined already");
}

static void
test_merging_unites_found_and_drawn_borders (void)
{
  g_autoptr (TestGame) t = blank ();

  test_do (
      t, "place-area name=A x=100 y=350 terrain=sea\nplace-area name=B x=900 y=350 terrain=hills\n"
         "place-area name=C shape=\"400,200 640,250 600,500 380,450\"");
  test_refused (t, "merge-areas areas=a", "at least two");
  assert_says (t, "merge-areas areas=a,b,c name=All", "a", "Merged into All: A, B, C");
  assert_ground (t, "a", 1, 1000 * 700);
  test_expect (t, "SELECT name, terrain, x FROM area", "All,hills,900");
}

static void
test_merging_carries_everything_over (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, "add table=template id=go text=Go effects=\"march area=mill\"\n"
              "set-status label=Flood route=ford-mill\nclose-route route=ford-mill\n"
              "set-status label=Plague area=mill secret=yes\nmarch force=levy area=mill\n" ARGUE
              "ruling=pass effects=\"move force=guard area=east\"\n"
              "argue player=bob text=Later effects=\"move force=lances area=mill\"\n"
              "merge-areas areas=hill,mill");
  test_expect (t, "SELECT id FROM route ORDER BY position",
               "west-ford mill-east ford-hill east-moor");
  test_expect (t, "SELECT route, area FROM status", "ford-hill,- -,hill");
  test_expect (t, "SELECT area FROM town WHERE id = 'mill'", "hill");
  test_expect (t, "SELECT destination FROM force WHERE id = 'levy'", "hill");
  test_expect (t, "SELECT effects FROM template", "march area=hill");
  test_do (t, "pass\ncancel argument=argument-1");
  test_expect (t, "SELECT area FROM force ORDER BY position", "hill west hill");
  test_do (t, "move force=lances area=ford");
  test_warned (t, "merge-areas areas=west,hill", "now in one area");
  test_expect (t, "SELECT count (destination) FROM force", "0");
}

static void
test_a_battle_keeps_its_place_in_the_records (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, "move force=lances area=ford\nmove force=guard area=ford\n"
              "battle attacker=lances defender=guard\nresult winner=attacker\naccept-result");
  test_refused (t, "remove-areas areas=ford", "Ford must stay, for the record of a battle");
  test_do (t, "merge-areas areas=west,ford");
  test_expect (t, "SELECT area FROM battle", "west");
}

static void
test_removal_says_what_else_goes (void)
{
  static const char *const losses[] = {
    "This town is removed too: Hill",    "status is removed too: Plague",
    "ready argument is removed too: Go", "1 objective card is to be drawn again",
    "the march on Hill is called off",   "can no longer happen: Hill: burnt",
    "“Climb” has lost its town",
  };
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, "add table=template text=Go effects=\"march area=hill\"\n"
              "add table=goal player=cy text=Climb town=hill\ndraw-objectives towns=hill\n"
              "set-status label=Plague area=hill\nmarch force=levy area=hill forced=yes\n" ARGUE
              "effects=\"burn town=hill\"");
  for (gsize i = 0; i < G_N_ELEMENTS (losses); i++)
    {
      g_assert_true (i == 0 || moot_game_undo (t->game, NULL));
      test_warned (t, "remove-areas areas=hill,isle", losses[i]);
    }
  test_expect (t, "SELECT state, (SELECT max (forced_march) FROM force) FROM effect", "failed,0");
}

static void
test_a_force_moves_before_play_and_is_never_lost_in_it (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, "hide force=guard");
  test_refused (t, "remove-areas areas=west,ford,mill,hill,east,moor,isle", "no area to stand in");
  test_warned (t, "remove-areas areas=mill", "has to move: Guard to Ford");

  g_autofree char *seen = test_dump (t, (MootViewer){ MOOT_VIEWER_SIDE, "red" });

  g_assert_null (strstr (seen, "force guard"));
  g_assert_null (strstr (seen, "Guard to Ford"));
  test_do (t, ARGUE "ruling=pass");
  test_refused (t, "crop areas=west", "The force “Guard” is in Ford");
  test_do (t, "disband force=guard");
  test_warned (t, "crop areas=west", "towns are removed too: Ford, Hill, Easton, Moor");
}

static void
test_cropping_cuts_and_fills_the_sheet (void)
{
  g_autoptr (TestGame) t = blank ();

  test_do (t, "place-area name=A x=50 y=50 shape=\"0,0 500,0 500,700 0,700\"\n"
              "place-area name=B shape=\"500,0 698,0 698,700 500,700\"\n"
              "place-area name=C shape=\"698,0 1000,0 1000,700 698,700\"\n"
              "place-town name=In x=400 y=300\nplace-town name=Out x=100 y=300\njoin-neighbours\n"
              "draw-scenery kind=river shape=\"0,200 1000,200\"\n"
              "draw-scenery kind=lake shape=\"0,0 90,0 90,90\"");
  test_refused (t, "crop x=995 y=0 width=400 height=400", "too little");
  test_refused (t, "crop x=0 y=0 width=400", "Crop either");
  test_refused (t, "crop areas=a x=0", "Crop either");
  test_warned (t, "crop x=300 y=100 width=400 height=300", "This town is removed too: Out");
  test_expect (t, "SELECT map_width, map_height FROM campaign", "400,300");
  test_expect (t, "SELECT id FROM area UNION ALL SELECT id FROM route", "a b a-b");
  test_expect (t, "SELECT x, y FROM town", "100,200");
  test_expect (t, "SELECT shape FROM feature", "0,100 400,100");
  test_expect (t, "SELECT x BETWEEN 50 AND 150, y BETWEEN 50 AND 250 FROM area WHERE id = 'a'",
               "1,1");
  assert_ground (t, "a", 1, 200 * 300);
  test_do (t, "crop x=50 y=150 width=100 height=60");
  test_expect (t, "SELECT map_width, map_height, x, y FROM campaign, town", "900,540,450,450");
}

static void
test_a_practice_turn_takes_its_crop_with_it (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, "turn-zero");
  test_warned (t, "crop x=0 y=0 width=450 height=400", "Moor");
  test_do (t, "end-turn keep=no");
  test_expect (t, "SELECT map_width, (SELECT count (*) FROM area) FROM campaign", "600,7");
}

static void
test_thinning_keeps_enemies_and_the_sea_apart (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (t, "edit table=area id=isle terrain=sea\nedit table=town id=east cards=6");
  test_refused (t, "thin-map count=7", "only 7 areas");
  assert_says (t, "thin-map count=5", NULL, "Small areas are merged, leaving 5 of 7");
  test_warned (t, "thin-map count=1", "Fewer areas would");
  test_expect (t, "SELECT count (*), sum (terrain = 'sea'), sum (id = 'east') FROM area", "3,1,1");
  test_expect (t, "SELECT count (DISTINCT area), (SELECT count (*) FROM town) FROM force", "2,6");
}

static void
test_only_the_chosen_towns_stay (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  assert_says (t, "keep-towns towns=mill,west", "mill", "Towns kept: 2, removed: 4");
  test_expect (t, "SELECT id FROM town ORDER BY position", "west mill");
  test_warned (t, "keep-towns towns=west", "“Hold the mill.” has lost its town");
}

static void
test_a_side_takes_its_people_only_before_play (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_warned (t, "remove table=player id=bob", "“Levy” stays with its side");
  test_warned (t, "remove table=side id=blue", "This force is removed too: Guard");
  test_expect (t, "SELECT id FROM player UNION ALL SELECT count (owner) FROM town", "ann 1");
  test_do (t, ARGUE "ruling=pass");
  test_refused (t, "remove table=side id=red", "depends on it");
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  TEST_ADD ("map-verbs", new_things_get_free_names);
  TEST_ADD ("map-verbs", a_town_belongs_to_the_area_under_it);
  TEST_ADD ("map-verbs", a_new_outline_takes_what_it_overlaps);
  TEST_ADD ("map-verbs", routes_suit_the_ground);
  TEST_ADD ("map-verbs", merging_unites_found_and_drawn_borders);
  TEST_ADD ("map-verbs", merging_carries_everything_over);
  TEST_ADD ("map-verbs", a_battle_keeps_its_place_in_the_records);
  TEST_ADD ("map-verbs", removal_says_what_else_goes);
  TEST_ADD ("map-verbs", a_force_moves_before_play_and_is_never_lost_in_it);
  TEST_ADD ("map-verbs", cropping_cuts_and_fills_the_sheet);
  TEST_ADD ("map-verbs", a_practice_turn_takes_its_crop_with_it);
  TEST_ADD ("map-verbs", thinning_keeps_enemies_and_the_sea_apart);
  TEST_ADD ("map-verbs", only_the_chosen_towns_stay);
  TEST_ADD ("map-verbs", a_side_takes_its_people_only_before_play);
  return g_test_run ();
}
