#include "armies.h"

#include "battle/space.h"
#include "content/rule-tables.h"

#define DICE_SEED 7
#define TYPES_AN_ARMY 4
#define MOST_ORDERS 100000
/* A sweep ends on whole coordinates, which may be a little past the tolerance. */
#define MOST_OVERLAP (MOOT_GRAZE + 2)

static const char *const stand_types[] = { "knight",   "cavalry", "light-cavalry", "elephant",
                                           "blade",    "spear",   "pike",          "warband",
                                           "bow",      "auxilia", "psiloi",        "artillery",
                                           "gunpowder" };

MootRules *
test_rules_load (const char *rule_set)
{
  g_autoptr (GError) error = NULL;
  MootRules *rules = moot_rule_tables_load (rule_set, &error);

  g_assert_no_error (error);
  return rules;
}

void
test_army_add (MootArmy *army, int count, const char *type)
{
  for (int i = 0; i < count; i++)
    moot_army_add (army, type, FALSE);
}

static void
fill_army (MootArmy *army, GRand *rand, int size)
{
  const char *types[TYPES_AN_ARMY];
  const gboolean led = g_rand_boolean (rand);

  for (int i = 0; i < TYPES_AN_ARMY; i++)
    types[i] = stand_types[g_rand_int_range (rand, 0, G_N_ELEMENTS (stand_types))];
  for (int i = 0; i < size; i++)
    moot_army_add (army, types[g_rand_int_range (rand, 0, TYPES_AN_ARMY)], led && i == 0);
  army->works = g_rand_int_range (rand, 0, 6) == 0;
  army->rough = g_rand_int_range (rand, 0, 6) == 0;
  army->ambushed = g_rand_int_range (rand, 0, 8) == 0;
}

MootBriefing *
test_briefing_random (guint32 seed, int least, int most)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  MootBriefing *briefing = moot_briefing_new ();

  briefing->layout = seed;
  briefing->land = seed % (MOOT_LAND_SEA + 1);
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    fill_army (&briefing->armies[role], rand, g_rand_int_range (rand, least, most + 1));
  return briefing;
}

MootBattle *
test_battle_new (const MootRules *rules, const MootBriefing *briefing)
{
  g_auto (MootChance) chance = { .seed = DICE_SEED };
  g_autoptr (GError) error = NULL;
  MootBattle *battle = moot_battle_new (rules, briefing, &chance, NULL, &error);

  g_assert_no_error (error);
  return battle;
}

void
test_battle_play (MootBattle *battle, const MootOrder *order, MootEvents *events)
{
  g_auto (MootChance) chance = { .seed = DICE_SEED };
  g_autoptr (GError) error = NULL;
  const gboolean played = moot_battle_play (battle, order, &chance, events, &error);

  g_assert_no_error (error);
  g_assert_true (played);
}

MootOutcome *
test_battle_finish (MootBattle *battle, MootAi attacker, MootAi defender, guint64 seed)
{
  for (int n = 0; !moot_battle_prompt (battle).over; n++)
    {
      const MootAi ai = moot_battle_prompt (battle).role == MOOT_ATTACKER ? attacker : defender;
      const MootOrder order = moot_ai_choose (ai, battle, moot_seed_mix (seed, n), NULL);

      g_assert_cmpint (n, <, MOST_ORDERS);
      test_battle_play (battle, &order, NULL);
    }
  return moot_battle_outcome (battle);
}

void
test_assert_no_overlaps (const MootBoard *board)
{
  const MootBox field = { { board->width / 2, board->depth / 2 }, 0, board->width, board->depth };

  for (int id = 0; id < board->n_pieces; id++)
    {
      const MootBox *box = &board->pieces[id].box;

      if (board->pieces[id].status != MOOT_PIECE_ON_FIELD)
        continue;
      g_assert_cmpint (moot_point_length (moot_box_shift_into (box, &field)), <=, 2 * MOST_OVERLAP);
      for (int other = 0; other < id; other++)
        if (board->pieces[other].status == MOOT_PIECE_ON_FIELD)
          g_assert_cmpint (moot_boxes_gap (box, &board->pieces[other].box), >=, -MOST_OVERLAP);
      for (int i = 0; i < board->n_terrain; i++)
        if (moot_terrain_going (board->terrain[i].kind) == MOOT_GOING_IMPASSABLE)
          g_assert_cmpint (moot_boxes_gap (box, &board->terrain[i].box), >=, -MOST_OVERLAP);
    }
}
