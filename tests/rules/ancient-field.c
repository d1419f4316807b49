#include "ancient-field.h"

#include "battle/deployment.h"
#include "battle/landscape.h"
#include "battle/space.h"

#define ORIGIN_X 20
#define ORIGIN_Y 30

AncientField *
ancient_field_new (void)
{
  AncientField *field = g_new0 (AncientField, 1);

  field->rules = test_rules_load ("ancient-warrior");
  field->game = (MootAncient *) moot_battle_new_empty (field->rules);
  field->lines = g_ptr_array_new_with_free_func (g_free);
  field->game->battle.board.width = field->game->battle.board.depth = 60 * CM;
  field->game->battle.board.turn = 1;
  field->game->armies[MOOT_ATTACKER].breakpoint = field->game->armies[MOOT_DEFENDER].breakpoint = 4;
  return field;
}

void
ancient_field_free (AncientField *field)
{
  g_ptr_array_unref (field->lines);
  moot_battle_free (&field->game->battle);
  moot_rules_free (field->rules);
  g_free (field);
}

MootPoint
ancient_point (int x, int y)
{
  return (MootPoint){ (ORIGIN_X + x + 2) * CM, (ORIGIN_Y - y) * CM };
}

int
ancient_add (AncientField *field, MootRole role, const char *type, int x, int y)
{
  MootBoard *board = &field->game->battle.board;
  const int stand = moot_board_count (board, role, MOOT_PIECE_ON_FIELD);
  const int id = board->n_pieces++;

  board->pieces[id] = (MootPiece){
    .role = role,
    .type = moot_rules_find_type (field->rules, type, NULL),
    .stand = stand,
    .box = { ancient_point (x, role == MOOT_ATTACKER ? y - 1 : y + 1), moot_role_facing (role),
             4 * CM, 2 * CM },
    .general = stand == 0,
  };
  g_assert_cmpint (board->pieces[id].type, >=, 0);
  field->game->units[id].fortitude = moot_ancient_type (field->game, id)->fortitude;
  return id;
}

void
ancient_add_ground (AncientField *field, MootTerrainKind kind, int x, int y, int size)
{
  moot_board_add_terrain (&field->game->battle.board, kind,
                          &(MootBox){ ancient_point (x, y), 180, size * CM, size * CM });
}

int
ancient_front (const AncientField *field, int id)
{
  return ORIGIN_Y
         - (int) moot_divide (
             moot_box_corner (moot_ancient_box (field->game, id), MOOT_CORNER_FRONT_LEFT).y, CM);
}

MootOrder
ancient_order (const AncientField *field, MootAncientOrderKind kind, int first, int last,
               int target)
{
  MootOrder order = { .kind = kind, .target = target };

  for (int id = first; id <= last; id++)
    moot_piece_set_add (&order.pieces, id);
  if (kind == MOOT_ANCIENT_ADVANCE)
    order.point = moot_point_ahead (moot_ancient_box (field->game, first)->facing, 40 * CM);
  return order;
}

void
ancient_play (AncientField *field, MootOrder order, const char *dice)
{
  MootBattle *battle = &field->game->battle;
  int faces[64];
  MootDice script = { faces };
  g_auto (MootChance) chance = { .dice = &script };
  g_autoptr (MootEvents) events = moot_events_new ();
  g_autoptr (GError) error = NULL;

  for (const char *die = dice; *die != '\0'; die++)
    if (*die != ' ')
      faces[script.n_faces++] = g_ascii_digit_value (*die);
  moot_battle_play (battle, &order, &chance, events, &error);
  g_ptr_array_set_size (field->lines, 0);
  for (guint i = 0; i < events->len; i++)
    {
      g_ptr_array_add (field->lines, battle->rules->set->describe (battle, events->pdata[i]));
      g_test_message ("%s", (const char *) field->lines->pdata[i]);
    }
  g_assert_no_error (error);
  g_assert_cmpuint (chance.dice_used, ==, script.n_faces);
  test_assert_no_overlaps (&battle->board);
}

void
ancient_end_turn (AncientField *field, const char *dice)
{
  ancient_play (field, (MootOrder){ .kind = MOOT_ANCIENT_END_TURN }, dice);
}

void
ancient_refused (const AncientField *field, MootOrder order, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (moot_battle_check (&field->game->battle, &order, &error));
  if (strstr (error->message, words) == NULL)
    g_error ("“%s” does not say “%s”", error->message, words);
}

void
ancient_said (AncientField *field, const char *words)
{
  while (field->lines->len > 0)
    {
      g_autofree char *line = g_ptr_array_steal_index (field->lines, 0);

      if (strstr (line, words) != NULL)
        return;
    }
  g_error ("The commentary does not go on to say “%s”", words);
}

const char *
ancient_state (const AncientField *field, int id)
{
  const MootAncientUnit *unit = &field->game->units[id];

  if (!moot_ancient_stands (field->game, id))
    return field->game->battle.board.pieces[id].status == MOOT_PIECE_LEFT ? "fled" : "gone";
  if (unit->depletion > 0)
    return unit->disordered ? "disordered depleted" : "depleted";
  return unit->disordered ? "disordered" : "fresh";
}
