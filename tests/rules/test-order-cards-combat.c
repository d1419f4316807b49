/* Shooting, melee, morale and the death of a leader. */
#include "../support/home.h"
#include "order-cards-field.h"

static void
test_a_damaged_stand_throws_one_die (void)
{
  g_autoptr (OcField) f = oc_field_new ("bow", "pike", 8);

  oc_hurt (f, OURS, "0100");
  oc_act (f, MOOT_OC_FIRE, "5555555");
  oc_assert_holds (f->said->str, "Archers at Billmen, Longbow at 6+: 5, 5, 5, 5, 5, 5, 5. No hits");
}

static void
test_a_second_hit_removes_a_stand (void)
{
  g_autoptr (OcField) f = oc_field_new ("bow", "pike", 8);

  oc_hurt (f, THEIRS, "0100");
  oc_act (f, MOOT_OC_FIRE, "66111111 6 72 4");
  oc_assert_hits (f, THEIRS, "0200");
  oc_assert_holds (f->said->str, "to penetrate at 7+: 6, 7✓. 1 hit");
  oc_assert_holds (f->said->str, "morale needs 3+: 4, −1 damage = 3, and it holds");
}

static void
test_only_the_bows_of_a_mixed_unit_shoot (void)
{
  g_autoptr (OcField) f = oc_field_new ("spear", "pike", 20);

  oc_act (f, MOOT_OC_FIRE, "7777");
  oc_assert_holds (f->said->str, "Longbow at 8+: 7, 7, 7, 7. No hits");
}

static void
test_each_hit_meets_the_armour_of_a_random_stand (void)
{
  g_autoptr (OcField) f = oc_field_new ("bow", "spear", 8);

  oc_act (f, MOOT_OC_FIRE, "66111111 15 35");
  oc_assert_hits (f, THEIRS, "0010");
}

static void
test_stand_shoots_only_at_short_range (void)
{
  g_autoptr (OcField) f = oc_field_new ("bow", "pike", 9);

  oc_refused (f, moot_oc_order (MOOT_OC_DO_ATTACK, OURS, THEIRS, 0), "out of range on Stand");
  oc_act (f, MOOT_OC_STAND, "");
  oc_act (f, MOOT_OC_RECEIVE, "");
  f->game->play.mist = 1;
  oc_act (f, MOOT_OC_FIRE, "");
}

static void
test_a_natural_ten_hits_whatever_the_modifiers (void)
{
  g_autoptr (OcField) f = oc_field_new ("bow", "pike", 18);

  oc_add_ground (f, MOOT_TERRAIN_WOOD, THEIRS);
  f->game->play.rain = TRUE;
  oc_act (f, MOOT_OC_MOVE_AND_FIRE, "09999999 1");
  oc_assert_holds (f->said->str, "8+ (−2 on the move, −1 cover, −2 rain): 10✓, 9, ");
}

static void
test_rain_stops_handguns (void)
{
  g_autoptr (OcField) f = oc_field_new ("psiloi", "pike", 4);

  oc_act (f, MOOT_OC_FIRE, "1111");
  f->game->play.rain = TRUE;
  oc_act (f, MOOT_OC_FIRE, "");
  f->units[OURS].acted = FALSE;
  oc_refused (f, moot_oc_order (MOOT_OC_DO_ATTACK, OURS, THEIRS, 0), "powder is wet");
}

static void
test_nobody_shoots_into_a_melee (void)
{
  g_autoptr (OcField) f = oc_field_new ("bow", "pike", 8);
  MootPiece *pieces = f->board->pieces;

  pieces[OUR_RESERVE].box.centre =
      moot_point_add (pieces[THEIRS].box.centre, (MootPoint){ 4 * INCH, 0 });
  oc_refused (f, moot_oc_order (MOOT_OC_DO_ATTACK, OURS, THEIRS, 0), "into a melee");
  oc_act (f, MOOT_OC_FIRE, "");
}

static void
test_orders_and_ground_modify_a_melee (void)
{
  g_autoptr (OcField) f = oc_field_new ("pike", "spear", 5);

  f->units[THEIRS].order = MOOT_OC_RECEIVE;
  oc_add_ground (f, MOOT_TERRAIN_HILL, THEIRS);
  oc_add_ground (f, MOOT_TERRAIN_WORKS, THEIRS);
  oc_act (f, MOOT_OC_RUN, "11 11 11 11 11 11 11 19  3333 4444");
  oc_assert_holds (f->said->str, "Bill at 6+/7+ (−2 running, −1 against works)");
  oc_assert_holds (f->said->str, "Bill at 7+ (+2 receiving, +1 uphill): 3, 3, 3, 3. No hits");
  oc_assert_holds (f->said->str, "Sidearm at 8+ (+2 receiving, +1 uphill): 4, 4, 4, 4. No hits");
}

static void
test_both_sides_of_a_melee_strike_at_once (void)
{
  g_autoptr (OcField) f = oc_field_new ("pike", "cavalry", 0);

  oc_hurt (f, THEIRS, "12");
  oc_act (f, MOOT_OC_FALTER, "8 73");
  oc_assert_holds (f->said->str, "(−1 faltering): 8✓. 1 hit");
  g_assert_cmpint (f->board->pieces[THEIRS].status, ==, MOOT_PIECE_DESTROYED);
  g_assert_cmpint (f->board->pieces[OURS].kills, ==, 1);
  oc_assert_hits (f, OURS, "0010");
}

static void
test_lances_count_only_as_they_charge_home (void)
{
  g_autoptr (OcField) f = oc_field_new ("cavalry", "cavalry", 19);

  oc_act (f, MOOT_OC_CHARGE, "4444 1111");
  oc_assert_holds (f->said->str, "Lance at 5+");
  oc_act (f, MOOT_OC_CHARGE, "7777 1111");
  oc_assert_holds (f->said->str, "Currours against Currours, Sidearm at 8+: 7");
  g_assert_cmpint (f->units[OURS].order, ==, MOOT_OC_CHARGE);
}

static void
test_a_charge_that_is_stopped_falters (void)
{
  g_autoptr (OcField) f = oc_field_new ("cavalry", "cavalry", 10);

  oc_act (f, MOOT_OC_CHARGE, "1111 71111");
  g_assert_cmpint (f->units[OURS].order, ==, MOOT_OC_FALTER);
}

static void
test_a_charge_that_drives_off_its_enemy_stands (void)
{
  g_autoptr (OcField) f = oc_field_new ("cavalry", "pike", 6);

  oc_act (f, MOOT_OC_CHARGE, "51 51 11  11111111  3");
  g_assert_cmpint (f->units[THEIRS].order, ==, MOOT_OC_WITHDRAW);
  g_assert_cmpint (oc_gap (f), ==, 6);
  g_assert_cmpint (f->units[OURS].order, ==, MOOT_OC_STAND);
}

static void
test_a_unit_at_half_strength_flees (void)
{
  g_autoptr (OcField) f = oc_field_new ("bow", "pike", 8);

  oc_hurt (f, THEIRS, "2100");
  oc_act (f, MOOT_OC_FIRE, "61111111 71 4");
  g_assert_cmpint (f->units[THEIRS].order, ==, MOOT_OC_FLEE);
  g_assert_true (f->board->pieces[THEIRS].routed);
}

static void
test_break_point_steadies_morale (void)
{
  g_autoptr (OcField) f = oc_field_new ("bow", "pike", 8);

  f->game->armies[MOOT_DEFENDER].points[MOOT_RATING_BREAK_POINT] = 2;
  oc_hurt (f, THEIRS, "1000");
  oc_act (f, MOOT_OC_FIRE, "61111111 71 2");
  oc_assert_holds (f->said->str, "2, −1 damage, +2 Break point = 3, and it holds");
}

static void
test_a_leaders_death_hurts_every_unit_and_play_goes_on (void)
{
  g_autoptr (OcField) f = oc_field_new ("pike", "pike", 0);

  oc_lead (f, THEIRS);
  oc_hurt (f, THEIR_RESERVE, "1111");
  oc_act (f, MOOT_OC_STAND, "61 1111111  11111111  2");
  oc_assert_holds (f->said->str, "(+1 standing, +1 led in person)");
  oc_assert_holds (f->said->str, "he is unhurt");
  oc_act (f, MOOT_OC_STAND, "62 1111111  1111111  1");
  g_assert_cmpint (f->board->pieces[THEIR_LEADER].status, ==, MOOT_PIECE_DESTROYED);
  oc_assert_hits (f, THEIRS, "1101");
  oc_assert_hits (f, THEIR_GUARD, "0001");
  oc_assert_hits (f, THEIR_RESERVE, "1112");
  oc_assert_hits (f, OURS, "0000");
  g_assert_false (moot_battle_prompt (&f->game->battle).over);
}

static void
test_a_leader_dies_with_his_unit (void)
{
  g_autoptr (OcField) f = oc_field_new ("bow", "pike", 8);

  oc_lead (f, THEIRS);
  oc_hurt (f, THEIRS, "2221");
  oc_act (f, MOOT_OC_FIRE, "61111111 7");
  oc_assert_holds (f->said->str, "The leader is dead");
}

static void
test_the_odds_are_those_of_the_dice (void)
{
  g_autoptr (OcField) f = oc_field_new ("bow", "pike", 8);
  const MootOrder shot = moot_oc_order (MOOT_OC_DO_ACT, OURS, 0, 0);
  g_autoptr (MootPreview) preview = moot_battle_preview (&f->game->battle, &shot, NULL);
  int harmed = 0;

  oc_assert_holds (preview->verdict, "1.6 hits, 83%");
  for (int seed = 0; seed < 2000; seed++)
    {
      g_autoptr (MootBattle) trial = moot_battle_copy (&f->game->battle);
      g_auto (MootChance) chance = { .seed = seed };

      g_assert_true (moot_battle_play (trial, &shot, &chance, NULL, NULL));
      harmed += moot_oc_damage_points (moot_oc_of (trial), THEIRS) > 0 ? 1 : 0;
    }
  g_assert_cmpint (ABS (harmed - 83 * 20), <, 60);
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  OC_TEST ("combat", a_damaged_stand_throws_one_die);
  OC_TEST ("combat", a_second_hit_removes_a_stand);
  OC_TEST ("combat", only_the_bows_of_a_mixed_unit_shoot);
  OC_TEST ("combat", each_hit_meets_the_armour_of_a_random_stand);
  OC_TEST ("combat", stand_shoots_only_at_short_range);
  OC_TEST ("combat", a_natural_ten_hits_whatever_the_modifiers);
  OC_TEST ("combat", rain_stops_handguns);
  OC_TEST ("combat", nobody_shoots_into_a_melee);
  OC_TEST ("combat", orders_and_ground_modify_a_melee);
  OC_TEST ("combat", both_sides_of_a_melee_strike_at_once);
  OC_TEST ("combat", lances_count_only_as_they_charge_home);
  OC_TEST ("combat", a_charge_that_is_stopped_falters);
  OC_TEST ("combat", a_charge_that_drives_off_its_enemy_stands);
  OC_TEST ("combat", a_unit_at_half_strength_flees);
  OC_TEST ("combat", break_point_steadies_morale);
  OC_TEST ("combat", a_leaders_death_hurts_every_unit_and_play_goes_on);
  OC_TEST ("combat", a_leader_dies_with_his_unit);
  OC_TEST ("combat", the_odds_are_those_of_the_dice);
  return g_test_run ();
}
