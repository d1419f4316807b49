/* Wally Simon's worked examples and our rulings, through the real engine with scripted dice. */
#include "../support/armies.h"
#include "../support/game.h"
#include "../support/home.h"
#include "../support/script.h"
#include "rules/dark-ages/parts.h"

#define INCH MOOT_UNIT

/* The pieces of every field here. Each side's two units have a commander each. */
enum
{
  SORGS_HORSE,
  SORGS_ARCHERS,
  KNULLS_FOOT,
  KNULLS_HORSE,
  N_UNITS
};

typedef struct
{
  MootRules *rules;
  MootDark *game;
  MootEvents *events;
} Field;

static void
field_clear (Field *field)
{
  g_free (field->game);
  g_ptr_array_unref (field->events);
  moot_rules_free (field->rules);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Field, field_clear)

static void
put (Field *field, int id, int x, int y)
{
  field->game->battle.board.pieces[id].box.centre = (MootPoint){ x * INCH, y * INCH };
}

static int
commander_of (const Field *field, int id)
{
  return field->game->units[id].commander;
}

static void
play (Field *field, MootDarkOrderKind kind, int id, int target, const MootDice *dice)
{
  const MootPieceSet nobody = { 0 };
  const MootOrder order = { id >= 0 ? moot_piece_set_of (id) : nobody, kind, target };

  test_play_scripted (&field->game->battle, order, dice, field->events);
}

/* Sorg's heavy cavalry is a short charge from Knull's medium infantry. The rest are far away. */
static Field
field_new (const int *ratings)
{
  g_autoptr (MootBriefing) briefing = moot_briefing_new ();
  Field field = { test_rules_load ("dark-ages"), NULL, moot_events_new () };
  static const int places[N_UNITS][2] = { { 50, 36 }, { 4, 54 }, { 50, 30 }, { 100, 6 } };

  test_army_add (&briefing->armies[MOOT_ATTACKER], 1, "knight");
  test_army_add (&briefing->armies[MOOT_ATTACKER], 1, "bow");
  test_army_add (&briefing->armies[MOOT_DEFENDER], 1, "spear");
  test_army_add (&briefing->armies[MOOT_DEFENDER], 1, "knight");
  if (ratings != NULL)
    memcpy (briefing->armies[MOOT_DEFENDER].ratings, ratings, sizeof briefing->armies[0].ratings);
  field.game = (MootDark *) test_battle_new (field.rules, briefing);
  for (int id = 0; id < N_UNITS; id++)
    {
      put (&field, id, places[id][0], places[id][1]);
      put (&field, commander_of (&field, id), places[id][0],
           places[id][1] + (id < KNULLS_FOOT ? 4 : -4));
    }
  play (&field, MOOT_DARK_BEGIN, -1, 0, TEST_NO_DICE);
  return field;
}

static void
charge (Field *field)
{
  play (field, MOOT_DARK_CHARGE, SORGS_HORSE, KNULLS_FOOT, TEST_NO_DICE);
  play (field, MOOT_DARK_NEXT, -1, 0, TEST_NO_DICE);
}

/* Knull's horse, that many inches from where the charger ends, and 13 from its commander. */
static void
charge_with_help_at (Field *field, int inches)
{
  put (field, KNULLS_HORSE, 54 + inches, 32);
  put (field, commander_of (field, KNULLS_HORSE), 54 + inches, 17);
  charge (field);
}

static void
test_da1_interdiction_passes_on_47_and_fails_on_48 (void)
{
  for (int face = 47; face <= 48; face++)
    {
      g_auto (Field) field = field_new (NULL);

      charge_with_help_at (&field, 10);
      g_assert_cmpint (field.game->play.phase, ==, MOOT_DARK_INTERDICTING);
      g_assert_cmpint (moot_dark_interdiction_tally (field.game, KNULLS_HORSE, SORGS_HORSE).total,
                       ==, 47);
      play (&field, MOOT_DARK_INTERDICT, KNULLS_HORSE, SORGS_HORSE, TEST_DICE (face));
      g_assert_cmpint (field.game->play.n_melees, ==, 1);
      g_assert_cmpint (field.game->melees[0].enemy, ==, face == 47 ? KNULLS_HORSE : KNULLS_FOOT);
      g_assert_cmpint (moot_dark_is_engaged (field.game, KNULLS_FOOT), ==, face == 48);
    }
}

static void
test_da2_heavy_cavalry_beats_medium_infantry_18_to_11 (void)
{
  g_auto (Field) field = field_new (NULL);
  const MootDarkUnit *units = field.game->units;

  charge (&field);
  play (&field, MOOT_DARK_MELEE, SORGS_HORSE, KNULLS_FOOT, TEST_DICE (8, 4, 1));
  test_assert_told (
      &field.game->battle, field.events,
      "Heavy cavalry beat Medium infantry: 8, +5 attack, −1 enemy’s defence, +4 stands, +2 commander = 18, "
      "against 4, +3 attack, −4 enemy’s defence, +6 stands, +2 commander = 11");
  g_assert_cmpint (units[KNULLS_FOOT].morale, ==, 48);
  g_assert_cmpint (units[KNULLS_FOOT].strength, ==, 52);
  g_assert_cmpint (units[SORGS_HORSE].morale, ==, 55);
  g_assert_cmpint (units[SORGS_HORSE].strength, ==, 59);
  g_assert_cmpint (units[commander_of (&field, SORGS_HORSE)].strength, ==, 18);
  g_assert_cmpint (units[commander_of (&field, KNULLS_FOOT)].strength, ==, 16);
}

static void
test_da3_morale_is_85_less_the_distance (void)
{
  for (int inches = 0; inches <= 20; inches += 5)
    {
      g_auto (Field) field = field_new (NULL);

      put (&field, commander_of (&field, KNULLS_FOOT), 50, 28 - inches);
      for (int face = 85 - inches; face <= 86 - inches; face++)
        {
          g_auto (MootChance) chance = { .dice = TEST_DICE (face) };

          moot_dark_test_morale (field.game, KNULLS_FOOT, &chance, NULL);
          g_assert_cmpint (moot_dark_piece (field.game, KNULLS_FOOT)->box.centre.y == 30 * INCH, ==,
                           face == 85 - inches);
        }
    }
}

static void
test_da4_defeats_wear_a_commander_away (void)
{
  g_auto (Field) field = field_new (NULL);
  const MootDarkUnit *knull = &field.game->units[commander_of (&field, KNULLS_FOOT)];

  charge (&field);
  for (int defeat = 1; defeat <= 12; defeat++)
    {
      g_auto (MootChance) chance = { .dice = TEST_DICE (2, 1, 1) };

      moot_dark_fight (field.game, SORGS_HORSE, KNULLS_FOOT, &chance, NULL);
      g_assert_cmpint (knull->strength, ==, MAX (20 - 4 * defeat, 0));
      g_assert_cmpint (knull->morale, ==, 30 - 2 * MAX (defeat - 5, 0));
    }
}

static void
test_da5_interdiction_reaches_25_inches (void)
{
  g_auto (Field) near = field_new (NULL);
  g_auto (Field) far = field_new (NULL);

  charge_with_help_at (&near, 25);
  play (&near, MOOT_DARK_INTERDICT, KNULLS_HORSE, SORGS_HORSE, TEST_DICE (32));
  g_assert_true (moot_dark_is_engaged (near.game, KNULLS_HORSE));
  charge_with_help_at (&far, 26);
  g_assert_cmpint (far.game->play.phase, ==, MOOT_DARK_FIGHTING);
  far.game->play.phase = MOOT_DARK_INTERDICTING;
  test_assert_order_refused (
      &far.game->battle,
      (MootOrder){ moot_piece_set_of (KNULLS_HORSE), MOOT_DARK_INTERDICT, SORGS_HORSE },
      "25 inches");
}

static void
test_a_column_is_faster_and_fights_with_one_stand (void)
{
  g_auto (Field) field = field_new (NULL);
  const MootOrder form = { moot_piece_set_of (SORGS_HORSE), MOOT_DARK_FORM,
                           .option = MOOT_DARK_COLUMN };

  test_battle_play (&field.game->battle, &form, NULL);
  g_assert_cmpint (moot_dark_pace (field.game, SORGS_HORSE).allowance, ==, 9 * INCH);
  g_assert_cmpint (moot_dark_melee_tally (field.game, SORGS_HORSE, KNULLS_FOOT).total, ==, 8);
}

static void
test_the_other_side_shoots_and_a_loss_brings_a_morale_test (void)
{
  g_auto (Field) field = field_new (NULL);

  put (&field, SORGS_ARCHERS, 30, 30);
  play (&field, MOOT_DARK_NEXT, -1, 0, TEST_NO_DICE);
  play (&field, MOOT_DARK_NEXT, -1, 0, TEST_NO_DICE);
  g_assert_cmpint (moot_battle_prompt (&field.game->battle).role, ==, MOOT_ATTACKER);
  test_assert_order_refused (
      &field.game->battle,
      (MootOrder){ moot_piece_set_of (SORGS_ARCHERS), MOOT_DARK_SHOOT, KNULLS_HORSE },
      "out of range");
  play (&field, MOOT_DARK_SHOOT, SORGS_ARCHERS, KNULLS_FOOT, TEST_DICE (10, 100));
  test_assert_told (
      &field.game->battle, field.events,
      "Archers shot at Medium infantry: 10, +2 attack, −1 enemy’s defence, +4 stands, −2 long range = 13");
  test_assert_told (
      &field.game->battle, field.events,
      "Medium infantry tested morale, on 52 morale level, +30 commander, −2 inches to its commander = 80%. Rolled 100: falls back");
  g_assert_cmpint (moot_dark_piece (field.game, KNULLS_FOOT)->box.centre.y, ==, 20 * INCH);
}

static void
test_melee_locks_units_and_commanders_cannot_be_attacked (void)
{
  g_auto (Field) field = field_new (NULL);

  test_assert_order_refused (&field.game->battle,
                             (MootOrder){ moot_piece_set_of (SORGS_HORSE), MOOT_DARK_CHARGE,
                                          commander_of (&field, KNULLS_FOOT) },
                             "cannot be attacked");
  test_assert_order_refused (
      &field.game->battle,
      (MootOrder){ moot_piece_set_of (SORGS_ARCHERS), MOOT_DARK_CHARGE, KNULLS_FOOT },
      "cannot reach");
  charge (&field);
  play (&field, MOOT_DARK_NEXT, -1, 0, TEST_DICE (1, 4));
  test_assert_order_refused (
      &field.game->battle,
      (MootOrder){ moot_piece_set_of (KNULLS_FOOT), MOOT_DARK_MOVE, .point = { 0, -INCH } },
      "locked in melee");
}

static void
test_a_side_withdraws_when_a_commander_loses_heart (void)
{
  g_auto (Field) field = field_new (NULL);

  charge (&field);
  play (&field, MOOT_DARK_NEXT, -1, 0, TEST_DICE (1, 4));
  field.game->units[commander_of (&field, KNULLS_FOOT)] = (MootDarkUnit){ .morale = 2 };
  field.game->units[KNULLS_FOOT].strength = 40;
  play (&field, MOOT_DARK_NEXT, -1, 0, TEST_NO_DICE);
  play (&field, MOOT_DARK_NEXT, -1, 0, TEST_DICE (1, 5, 1));

  g_autoptr (MootOutcome) outcome = moot_battle_outcome (&field.game->battle);

  g_assert_cmpint (outcome->winner, ==, MOOT_ATTACKER);
  g_assert_cmpint (g_array_index (outcome->stands[MOOT_DEFENDER], MootStandOutcome, 0).fate, ==,
                   MOOT_FATE_DESTROYED);
  g_assert_cmpint (g_array_index (outcome->stands[MOOT_DEFENDER], MootStandOutcome, 1).fate, ==,
                   MOOT_FATE_STOOD);
}

static void
test_the_campaigns_numbers_change_the_army (void)
{
  g_auto (Field) field = field_new ((const int[]){ 4, 4, 2 });

  g_assert_cmpint (moot_dark_pace (field.game, KNULLS_FOOT).allowance, ==, 11 * INCH);
  g_assert_cmpint (field.game->units[commander_of (&field, KNULLS_FOOT)].strength, ==, 32);
  g_assert_cmpint (field.game->units[KNULLS_FOOT].morale, ==, 50);
  charge_with_help_at (&field, 10);
  g_assert_cmpint (moot_dark_interdiction_tally (field.game, KNULLS_HORSE, SORGS_HORSE).total, ==,
                   57);
}

static void
test_a_result_is_carried_back_to_the_campaign (void)
{
  g_autoptr (TestGame) t = test_game_new (NULL, 1);

  test_do (
      t,
      "edit table=force id=lances area=mill attacks=9\nbattle attacker=lances defender=guard rules=dark-ages\n"
      "quick-resolve player=greedy\naccept-result");
  test_expect (
      t,
      "SELECT count (*) > 0, sum (stand IN (SELECT id FROM stand)) FROM battle_stand WHERE fate = 'destroyed'",
      "1,0");
  test_expect (t, "SELECT count (*) FROM force WHERE area = 'mill'", "1");
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  TEST_ADD ("dark-ages", da1_interdiction_passes_on_47_and_fails_on_48);
  TEST_ADD ("dark-ages", da2_heavy_cavalry_beats_medium_infantry_18_to_11);
  TEST_ADD ("dark-ages", da3_morale_is_85_less_the_distance);
  TEST_ADD ("dark-ages", da4_defeats_wear_a_commander_away);
  TEST_ADD ("dark-ages", da5_interdiction_reaches_25_inches);
  TEST_ADD ("dark-ages", a_column_is_faster_and_fights_with_one_stand);
  TEST_ADD ("dark-ages", the_other_side_shoots_and_a_loss_brings_a_morale_test);
  TEST_ADD ("dark-ages", melee_locks_units_and_commanders_cannot_be_attacked);
  TEST_ADD ("dark-ages", a_side_withdraws_when_a_commander_loses_heart);
  TEST_ADD ("dark-ages", the_campaigns_numbers_change_the_army);
  TEST_ADD ("dark-ages", a_result_is_carried_back_to_the_campaign);
  return g_test_run ();
}
