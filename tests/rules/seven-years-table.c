#include "seven-years-table.h"

#include "base/error.h"

#define MOST_DICE 32

static MootDice
read_dice (const char *text, int faces[MOST_DICE])
{
  g_auto (GStrv) words = g_strsplit (text != NULL ? text : "", " ", MOST_DICE);
  MootDice dice = { faces, g_strv_length (words) };

  for (guint i = 0; i < dice.n_faces; i++)
    faces[i] = (int) g_ascii_strtoll (words[i], NULL, 10);
  return dice;
}

Table *
table_deploy (const MootBriefing *briefing, const char *dice)
{
  int faces[MOST_DICE];
  const MootDice script = read_dice (dice, faces);
  g_auto (MootChance) chance = { .dice = dice != NULL ? &script : NULL };
  g_autoptr (GError) error = NULL;
  Table *table = g_new0 (Table, 1);

  table->rules = test_rules_load ("seven-years");
  table->events = moot_events_new ();
  table->game =
      (MootSyw *) moot_battle_new (table->rules, briefing, &chance, table->events, &error);
  g_assert_no_error (error);
  return table;
}

Table *
table_new (void)
{
  g_autoptr (MootBriefing) briefing = moot_briefing_new ();

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    test_army_add (&briefing->armies[role], 20, "spear");

  Table *table = table_deploy (briefing, "1 2 1 2");

  table_play (table, "", "kind=begin");
  table->game->battle.board.n_pieces = 0;
  table_add (table, MOOT_ATTACKER, 1, "musketeer", 0, MOOT_SYW_ROWS - 1);
  table_add (table, MOOT_DEFENDER, 1, "musketeer", 0, 0);
  return table;
}

void
table_free (Table *table)
{
  moot_battle_free (&table->game->battle);
  moot_rules_free (table->rules);
  g_ptr_array_unref (table->events);
  g_free (table);
}

int
table_add (Table *table, MootRole role, int count, const char *type, int column, int row)
{
  MootBoard *board = &table->game->battle.board;
  MootSywAct act;

  moot_syw_start_act (&act, table->game, NULL, NULL);
  for (int i = 0; i < count; i++)
    {
      board->pieces[board->n_pieces] =
          (MootPiece){ role, moot_rules_find_type (table->rules, type, NULL) };
      moot_syw_put (&act, board->n_pieces++, moot_syw_area ((MootPoint){ column, row }));
    }
  return board->n_pieces - count;
}

void
table_cover (Table *table, int column, int row, MootSywGround ground)
{
  table->game->areas[moot_syw_area ((MootPoint){ column, row })].ground = ground;
}

MootSywHeap *
table_heap (Table *table, MootRole role, int column, int row)
{
  return &table->game->heaps[moot_syw_area ((MootPoint){ column, row })][role];
}

G_GNUC_PRINTF (2, 0)
static MootOrder
read_order (const Table *table, const char *format, va_list arguments)
{
  g_autofree char *words = g_strdup_vprintf (format, arguments);
  g_autofree char *text = g_strconcat ("order ", words, NULL);
  g_autoptr (MootCommand) command = moot_command_parse (text, NULL);
  MootOrder order;

  g_assert_true (moot_order_from_command (table->rules->set->orders, command, &order, NULL));
  return order;
}

void
table_play (Table *table, const char *dice, const char *format, ...)
{
  int faces[MOST_DICE];
  const MootDice script = read_dice (dice, faces);
  g_auto (MootChance) chance = { .dice = &script };
  g_autoptr (GError) error = NULL;
  va_list arguments;

  va_start (arguments, format);
  const MootOrder order = read_order (table, format, arguments);
  va_end (arguments);

  g_ptr_array_set_size (table->events, 0);
  moot_battle_play (&table->game->battle, &order, &chance, table->events, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (chance.dice_used, ==, script.n_faces);
}

void
table_refused (Table *table, const char *words, const char *format, ...)
{
  g_autoptr (GError) error = NULL;
  va_list arguments;

  va_start (arguments, format);
  const MootOrder order = read_order (table, format, arguments);
  va_end (arguments);

  g_assert_false (moot_battle_check (&table->game->battle, &order, &error));
  g_assert_error (error, MOOT_ERROR, MOOT_ERROR_REFUSED);
  if (strstr (error->message, words) == NULL)
    g_error ("“%s” does not say “%s”", error->message, words);
}

void
table_said (const Table *table, const char *line)
{
  g_autoptr (GString) said = g_string_new (NULL);

  for (guint i = 0; i < table->events->len; i++)
    {
      g_autofree char *words =
          table->rules->set->describe (&table->game->battle, table->events->pdata[i]);

      if (g_strcmp0 (words, line) == 0)
        return;
      g_string_append_printf (said, "\n%s", words);
    }
  g_error ("“%s” is not among:%s", line, said->str);
}

gboolean
table_is_at (const Table *table, int stand, int column, int row)
{
  return !table_is_lost (table, stand)
         && moot_syw_area_of (table->game, stand) == moot_syw_area ((MootPoint){ column, row });
}

gboolean
table_is_lost (const Table *table, int stand)
{
  return moot_syw_piece (table->game, stand)->status == MOOT_PIECE_DESTROYED;
}
