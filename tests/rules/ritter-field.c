#include "ritter-field.h"

#include <math.h>

#include "base/error.h"
#include "base/text.h"
#include "battle/fields.h"
#include "battle/landscape.h"

MootPoint
field_point (double x, double y)
{
  return (MootPoint){ (int) lround (x * MOOT_UNIT), (int) lround (y * MOOT_UNIT) };
}

static MootPoint
read_point (char **words)
{
  return field_point (g_ascii_strtod (words[0], NULL), g_ascii_strtod (words[1], NULL));
}

static gboolean
is_stand (char **words)
{
  return g_str_equal (words[0], "A") || g_str_equal (words[0], "D");
}

static void
arrange (MootBoard *board, char **items)
{
  for (int i = 0, id = 0; items[i] != NULL; i++)
    {
      g_auto (GStrv) words = g_strsplit (items[i], " ", -1);

      if (is_stand (words))
        {
          MootPiece *piece = &board->pieces[id++];

          g_assert_cmpint (piece->role, ==, *words[0] == 'A' ? MOOT_ATTACKER : MOOT_DEFENDER);
          piece->box.centre = read_point (words + 2);
          piece->box.facing = (int) g_ascii_strtoll (words[4], NULL, 10);
          piece->routed = g_strv_contains ((const char *const *) words, "routed");
        }
      else
        {
          const MootPoint size = read_point (words + 3);

          moot_board_add_terrain (board, moot_names_find (moot_terrain_names, words[0]),
                                  &(MootBox){ read_point (words + 1), 0, size.x, size.y });
        }
    }
}

Field *
field_new (const char *text)
{
  g_autoptr (MootBriefing) briefing = moot_briefing_new ();
  g_auto (GStrv) items = g_strsplit (text, "; ", -1);
  Field *field = g_new0 (Field, 1);

  for (int i = 0; items[i] != NULL; i++)
    {
      g_auto (GStrv) words = g_strsplit (items[i], " ", -1);

      if (is_stand (words))
        moot_army_add (&briefing->armies[*words[0] == 'A' ? MOOT_ATTACKER : MOOT_DEFENDER],
                       words[1], g_strv_contains ((const char *const *) words, "general"));
    }
  field->rules = test_rules_load ("ritter");
  field->battle = test_battle_new (field->rules, briefing);
  field->events = moot_events_new ();
  arrange (&field->battle->board, items);
  test_assert_no_overlaps (&field->battle->board);
  play (field, "begin");
  return field;
}

void
field_free (Field *field)
{
  g_ptr_array_unref (field->events);
  moot_battle_free (field->battle);
  moot_rules_free (field->rules);
  g_free (field);
}

const MootPiece *
field_piece (const Field *field, int id)
{
  return &field->battle->board.pieces[id];
}

void
field_set (Field *field, const char *name, const char *value)
{
  g_assert_true (moot_battle_set_field (field->battle, name, value, NULL));
}

static double
read_length (const MootCommand *command, const char *key)
{
  const char *text = moot_command_get (command, key);

  return text != NULL ? g_ascii_strtod (text, NULL) : 0;
}

MootOrder
field_order (const Field *field, const char *text)
{
  g_autofree char *line = g_strconcat ("order kind=", text, NULL);
  g_autoptr (MootCommand) command = moot_command_parse (line, NULL);
  const MootPoint point = field_point (read_length (command, "x"), read_length (command, "y"));
  g_autoptr (GError) error = NULL;
  MootOrder order;

  moot_command_set_int (command, "x", point.x);
  moot_command_set_int (command, "y", point.y);
  moot_command_set_int (command, "angle", moot_command_get_int (command, "angle", 0));
  moot_order_from_command (field->rules->set->orders, command, &order, &error);
  g_assert_no_error (error);
  return order;
}

void
play (Field *field, const char *orders)
{
  g_auto (GStrv) lines = g_strsplit (orders, "; ", -1);

  for (int i = 0; lines[i] != NULL; i++)
    {
      const MootOrder order = field_order (field, lines[i]);

      g_test_message ("%s", lines[i]);
      test_battle_play (field->battle, &order, field->events);
    }
}

static char *
field_commentary (const Field *field)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < field->events->len; i++)
    {
      g_autofree char *line = field->rules->set->describe (field->battle, field->events->pdata[i]);

      g_assert_nonnull (line);
      g_string_append_printf (text, "%s\n", line);
    }
  return g_string_free (text, FALSE);
}

void
assert_matches (const char *text, const char *pattern)
{
  if (text == NULL || !g_pattern_match_simple (pattern, text))
    g_assert_cmpstr (text, ==, pattern);
}

void
assert_said (const Field *field, const char *pattern)
{
  g_autofree char *commentary = field_commentary (field);

  assert_matches (commentary, pattern);
}

void
assert_refused (const Field *field, const char *order, const char *pattern)
{
  const MootOrder parsed = field_order (field, order);
  g_autoptr (GError) error = NULL;

  g_test_message ("%s", order);
  g_assert_false (moot_battle_check (field->battle, &parsed, &error));
  g_assert_error (error, MOOT_ERROR, MOOT_ERROR_REFUSED);
  assert_matches (error->message, pattern);
}
