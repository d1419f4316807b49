/* The computer general in Dark Ages, from positions with one plainly better order. */
#include "../support/home.h"
#include "counsel.h"
#include "rules/dark-ages/parts.h"

/* The attacker has one unit, and the defender's two have a commander each. */
enum
{
  OURS,
  LEFT,
  RIGHT,
  N_UNITS
};

typedef struct
{
  const char *type;
  int x, y;
} Unit;

typedef struct
{
  MootRules *rules;
  MootDark *game;
} Field;

static void
field_clear (Field *field)
{
  g_free (field->game);
  moot_rules_free (field->rules);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Field, field_clear)

/* In the attacker's first move, with each commander behind his unit. */
static Field
field_new (Unit ours, Unit left, Unit right)
{
  const Unit units[N_UNITS] = { ours, left, right };
  g_autoptr (MootBriefing) briefing = moot_briefing_new ();
  Field field = { test_rules_load ("dark-ages") };

  for (int id = 0; id < N_UNITS; id++)
    test_army_add (&briefing->armies[id != OURS], 1, units[id].type);
  field.game = (MootDark *) test_battle_new (field.rules, briefing);

  MootBoard *board = &field.game->battle.board;

  board->n_terrain = 0;
  for (int id = 0; id < N_UNITS; id++)
    {
      const MootPoint place = { units[id].x * MOOT_UNIT, units[id].y * MOOT_UNIT };

      board->pieces[id].box.centre = place;
      board->pieces[field.game->units[id].commander].box.centre =
          (MootPoint){ place.x, place.y + (id == OURS ? 4 : -4) * MOOT_UNIT };
    }
  test_battle_play (&field.game->battle, &(MootOrder){ .kind = MOOT_DARK_BEGIN }, NULL);
  return field;
}

static void
test_cavalry_passes_heavy_foot_to_charge_archers (void)
{
  g_auto (Field) field =
      field_new ((Unit){ "cavalry", 50, 36 }, (Unit){ "blade", 48, 31 }, (Unit){ "bow", 62, 31 });
  const MootOrder order = counsel_ask (&field.game->battle, "favours Medium cavalry");

  g_assert_cmpint (order.kind, ==, MOOT_DARK_CHARGE);
  g_assert_cmpint (order.target, ==, RIGHT);
}

static void
test_it_presses_the_weaker_commander (void)
{
  for (int weak = LEFT; weak <= RIGHT; weak++)
    {
      g_auto (Field) field = field_new ((Unit){ "knight", 50, 36 }, (Unit){ "spear", 44, 30 },
                                        (Unit){ "spear", 56, 30 });
      MootDarkUnit *units = field.game->units;

      units[units[LEFT].commander].strength = units[units[RIGHT].commander].strength = 0;
      units[units[weak].commander].morale = 6;
      g_assert_cmpint (counsel_ask (&field.game->battle, "no combat value").target, ==, weak);
    }
}

static void
test_archers_fall_back_out_of_a_charge (void)
{
  g_auto (Field) field =
      field_new ((Unit){ "bow", 50, 36 }, (Unit){ "blade", 50, 28 }, (Unit){ "blade", 100, 8 });
  const MootOrder order = counsel_ask (&field.game->battle, "draws away");

  test_battle_play (&field.game->battle, &order, NULL);

  const int gap = moot_dark_inches (field.game, OURS, LEFT) * MOOT_UNIT;

  g_assert_cmpint (gap, >, moot_dark_type (field.game, LEFT)->move);
  g_assert_cmpint (gap, <=, moot_dark_type (field.game, OURS)->range);
}

static void
test_cavalry_rescues_archers (void)
{
  g_auto (Field) field =
      field_new ((Unit){ "spear", 50, 36 }, (Unit){ "bow", 50, 30 }, (Unit){ "knight", 62, 30 });
  const MootOrder charge = moot_dark_attack_order (field.game, OURS, LEFT);

  test_battle_play (&field.game->battle, &charge, NULL);
  test_battle_play (&field.game->battle, &(MootOrder){ .kind = MOOT_DARK_NEXT }, NULL);
  g_assert_cmpint (counsel_ask (&field.game->battle, "take over").kind, ==, MOOT_DARK_INTERDICT);
}

static void
test_every_option_is_legal (void)
{
  counsel_assert_legal ("dark-ages", 30);
}

static void
test_the_captain_beats_greedy (void)
{
  g_assert_cmpint (counsel_count_wins ("dark-ages", MOOT_AI_CAPTAIN, 30), >, 16);
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  g_test_add_func ("/dark-ages-general/cavalry-passes-heavy-foot-to-charge-archers",
                   test_cavalry_passes_heavy_foot_to_charge_archers);
  g_test_add_func ("/dark-ages-general/it-presses-the-weaker-commander",
                   test_it_presses_the_weaker_commander);
  g_test_add_func ("/dark-ages-general/archers-fall-back-out-of-a-charge",
                   test_archers_fall_back_out_of_a_charge);
  g_test_add_func ("/dark-ages-general/cavalry-rescues-archers", test_cavalry_rescues_archers);
  g_test_add_func ("/dark-ages-general/every-option-is-legal", test_every_option_is_legal);
  g_test_add_func ("/dark-ages-general/the-captain-beats-greedy", test_the_captain_beats_greedy);
  return g_test_run ();
}
