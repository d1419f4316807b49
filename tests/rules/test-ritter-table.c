/* The combat table: read from positions on the field, looked up by a referee, and house-ruled. */
#include "../support/home.h"
#include "content/rule-tables.h"
#include "ritter-field.h"
#include "rules/ritter/tables.h"

/* The first attacker meets the first defender front to front, or shoots at it from two lengths. */
#define A(type) "A " type " 10 8 0; "
#define SHOOTER(type) "A " type " 10 10 0; "
#define GENERAL(type) "A " type " 10 8 0 general; "
#define ON_FLANK(type) "A " type " 9 7 90; "
#define LEFT "A spear 9 8 0; "
#define RIGHT "A spear 11 8 0; "
#define TWO_BOWS "A bow 9 10 0; A bow 11 10 0; "
#define D(type) "D " type " 10 7 180"
#define ROUTED " routed"
#define SECOND_RANK "; D pike 10 6 180"
#define WORKS "; works 10 7 3 1.5"
#define ROUGH "; rough 10 7 3 1.5"

typedef struct
{
  int row;
  MootRitterResult result;
  const char *decides;
  int earlier; /* the row that overrides it in the second position, which fits both */
  const char *overridden;
} RowCase;

static const RowCase row_cases[] = {
  { 1, MOOT_RITTER_KILL, A ("spear") D ("spear") ROUTED },
  { 2, MOOT_RITTER_KILL, ON_FLANK ("spear") D ("spear"), 1, ON_FLANK ("spear") D ("spear") ROUTED },
  { 3, MOOT_RITTER_KILL, SHOOTER ("gunpowder") D ("spear"), 2, "A gunpowder 7 7 90; " D ("spear") },
  { 4, MOOT_RITTER_HELD, A ("knight") D ("spear") WORKS, 3,
    SHOOTER ("gunpowder") D ("spear") WORKS },
  { 5, MOOT_RITTER_KILL, SHOOTER ("bow") TWO_BOWS D ("spear"), 4,
    SHOOTER ("bow") TWO_BOWS D ("spear") WORKS },
  { 6, MOOT_RITTER_KILL, A ("blade") D ("pike") SECOND_RANK, 4, A ("blade") D ("pike") WORKS },
  { 7, MOOT_RITTER_KILL, A ("warband") D ("blade"), 4, A ("warband") D ("blade") WORKS },
  { 8, MOOT_RITTER_KILL, SHOOTER ("bow") D ("knight"), 4, SHOOTER ("bow") D ("bow") WORKS },
  { 9, MOOT_RITTER_HELD, A ("spear") D ("pike") SECOND_RANK, 8,
    SHOOTER ("bow") D ("pike") SECOND_RANK },
  { 10, MOOT_RITTER_KILL, A ("spear") LEFT RIGHT D ("blade"), 9,
    A ("spear") LEFT RIGHT D ("pike") SECOND_RANK },
  { 11, MOOT_RITTER_KILL, A ("cavalry") LEFT D ("spear"), 9,
    A ("cavalry") LEFT D ("pike") SECOND_RANK },
  { 12, MOOT_RITTER_KILL, A ("knight") D ("light-cavalry"), 2,
    ON_FLANK ("knight") D ("light-cavalry") },
  { 13, MOOT_RITTER_KILL, A ("elephant") D ("warband"), 9, A ("elephant") D ("pike") SECOND_RANK },
  { 14, MOOT_RITTER_KILL, A ("knight") D ("artillery"), 9, A ("knight") D ("pike") SECOND_RANK },
  { 15, MOOT_RITTER_KILL, A ("pike") D ("knight"), 10, A ("pike") LEFT RIGHT D ("knight") },
  { 16, MOOT_RITTER_KILL, A ("psiloi") D ("elephant"), 10, A ("psiloi") LEFT RIGHT D ("elephant") },
  { 17, MOOT_RITTER_KILL, A ("cavalry") D ("auxilia"), 4, A ("cavalry") D ("auxilia") WORKS },
  { 18, MOOT_RITTER_KILL, A ("psiloi") D ("knight") ROUGH, 10,
    A ("psiloi") LEFT RIGHT D ("knight") ROUGH },
  { 19, MOOT_RITTER_KILL, A ("auxilia") D ("psiloi"), 4, A ("auxilia") D ("psiloi") WORKS },
  { 20, MOOT_RITTER_KILL, SHOOTER ("artillery") D ("elephant"), 1,
    SHOOTER ("artillery") D ("elephant") ROUTED },
  { 21, MOOT_RITTER_KILL, GENERAL ("spear") D ("blade"), 9,
    GENERAL ("spear") D ("pike") SECOND_RANK },
  { 22, MOOT_RITTER_DRAW, A ("spear") D ("spear"), 21, GENERAL ("spear") D ("spear") },
};

/* Makes the attack, and checks that the defender suffers what the row says. Returns: the row */
static int
fight_out (const char *position)
{
  g_autoptr (Field) field = field_new (position);
  const int target = moot_board_count (&field->battle->board, MOOT_ATTACKER, MOOT_PIECE_ON_FIELD);
  const MootPiece before = *field_piece (field, target);
  g_autofree char *order = g_strdup_printf ("attack pieces=0 target=%d", target);

  play (field, order);

  const int row = moot_command_get_int (field->events->pdata[1], "row", 0);
  const gboolean unharmed = memcmp (&before, field_piece (field, target), sizeof before) == 0;

  g_assert_cmpint (unharmed, ==, row_cases[row - 1].result != MOOT_RITTER_KILL);
  return row;
}

static void
check_row (gconstpointer data)
{
  const RowCase *row = data;

  g_assert_cmpint (fight_out (row->decides), ==, row->row);
  if (row->overridden != NULL)
    g_assert_cmpint (fight_out (row->overridden), ==, row->earlier);
}

static void
test_overlaps_need_a_free_unrouted_friend_in_touch (void)
{
  g_assert_cmpint (fight_out (A ("cavalry") "A spear 9 7 0; " D ("spear")), ==, 11);
  g_assert_cmpint (fight_out (A ("cavalry") "A spear 9 8.1 0; " D ("spear")), ==, 22);
  g_assert_cmpint (fight_out (A ("cavalry") "A spear 9 6 0; " D ("spear")), ==, 22);
  g_assert_cmpint (fight_out (A ("cavalry") "A spear 9 8 0 routed; " D ("spear")), ==, 22);
  g_assert_cmpint (fight_out (A ("cavalry") LEFT D ("spear") "; D spear 9 7 180"), ==, 22);
  g_assert_cmpint (fight_out (A ("spear") LEFT "A spear 9 7 0; " D ("spear")), ==, 22);
}

static void
test_an_overlapped_knight_is_not_one_on_one (void)
{
  g_assert_cmpint (fight_out (A ("knight") D ("spear")), ==, 14);
  g_assert_cmpint (fight_out (A ("knight") D ("spear") "; D spear 11 7 180"), ==, 22);
}

static void
test_a_second_rank_must_be_steady_pikes_directly_behind (void)
{
  g_assert_cmpint (fight_out (A ("spear") D ("pike") SECOND_RANK ROUTED), ==, 22);
  g_assert_cmpint (fight_out (A ("spear") D ("pike") "; D spear 10 6 180"), ==, 22);
  g_assert_cmpint (fight_out (A ("spear") D ("pike") "; D pike 10 6 90"), ==, 22);
  g_assert_cmpint (fight_out (A ("spear") D ("pike") "; D pike 10.5 6 180"), ==, 22);
  g_assert_cmpint (fight_out (A ("spear") D ("pike") "; D pike 10 5.9 180"), ==, 22);
}

static void
test_close_rows_never_apply_to_a_shot (void)
{
  g_assert_cmpint (fight_out ("A bow 10 10 0 general; " D ("spear")), ==, 22);
  g_assert_cmpint (fight_out (SHOOTER ("bow") "A spear 9 7 0; A spear 11 7 0; " D ("spear")), ==,
                   22);
}

static void
test_bows_keep_their_rows_in_close_combat (void)
{
  g_assert_cmpint (fight_out (A ("bow") D ("knight")), ==, 8);
  g_assert_cmpint (fight_out (A ("bow") "A bow 9 8 0; A bow 11 8 0; " D ("spear")), ==, 5);
}

static void
test_supporting_bows_must_be_able_to_shoot (void)
{
  g_assert_cmpint (fight_out (SHOOTER ("bow") "A bow 9 10 0; A bow 11 10 180; " D ("spear")), ==,
                   22);
  g_assert_cmpint (fight_out (SHOOTER ("bow") "A bow 9 10 0; A bow 11 10 0 routed; " D ("spear")),
                   ==, 22);
}

static void
test_a_flank_shot_is_from_wholly_behind_the_front (void)
{
  g_assert_cmpint (fight_out ("A bow 7.5 7 90; " D ("spear")), ==, 2);
  g_assert_cmpint (fight_out ("A bow 7.5 7.2 90; " D ("spear")), ==, 22);
}

static void
test_rough_under_either_stand_counts (void)
{
  g_assert_cmpint (fight_out (A ("cavalry") D ("psiloi") "; wood 10 8.5 3 1.5"), ==, 22);
  g_assert_cmpint (fight_out (A ("psiloi") D ("cavalry") "; marsh 10 8.5 3 1.5"), ==, 18);
}

/* Returns: (transfer full): "9 held", or the error */
static char *
look_up (const MootRules *rules, const char *keys)
{
  g_autofree char *text = g_strconcat ("attack ", keys, NULL);
  g_autoptr (MootCommand) question = moot_command_parse (text, NULL);
  g_autoptr (GError) error = NULL;
  MootLookupAnswer answer;

  if (!rules->set->lookup->answer (rules, question, &answer, &error))
    return g_strdup (error->message);
  return g_strdup_printf ("%d %s", answer.row, answer.result);
}

static void
test_the_referee_looks_up_any_fight (void)
{
  static const char *const answers[][2] = {
    { "attacker=knight defender=pike overlaps=1 double-rank=yes", "9 held" },
    { "attacker=knight defender=pike flank=yes double-rank=yes", "2 kill" },
    { "attacker=knight defender=pike double-rank=no", "14 kill" },
    { "attacker=knight defender=pike overlapped=yes", "22 draw" },
    { "attacker=spear defender=pike routed=yes", "1 kill" },
    { "attacker=knight defender=bow works=yes", "4 held" },
    { "attacker=bow defender=spear shot=yes supporting-bows=2", "5 kill" },
    { "attacker=bow defender=spear shot=yes general=yes", "22 draw" },
    { "attacker=bow defender=spear general=yes", "21 kill" },
    { "attacker=auxilia defender=knight rough=yes", "18 kill" },
    { "attacker=knigt defender=pike", "*knigt*knight*" },
    { "attacker=knight", "*defender=*" },
    { "attacker=knight defender=pike flnk=yes", "*flnk*flank*" },
    { "attacker=knight defender=pike overlaps=3", "*overlaps*" },
    { "attacker=knight defender=pike works=maybe", "*works*" },
  };
  g_autoptr (MootRules) rules = test_rules_load ("ritter");
  g_auto (GStrv) rows = rules->set->lookup->rows (rules);

  g_assert_cmpuint (g_strv_length (rows), ==, 22);
  for (gsize i = 0; i < G_N_ELEMENTS (answers); i++)
    {
      g_autofree char *answer = look_up (rules, answers[i][0]);

      assert_matches (answer, answers[i][1]);
    }
}

/* Returns: (transfer full) (nullable): the bundled tables with @old replaced by @new */
static MootRules *
house_rule (const char *old, const char *new, GError **error)
{
  g_autofree char *bundled = moot_rule_tables_read ("ritter", NULL);
  g_autoptr (GString) xml = g_string_new (bundled);

  g_assert_cmpuint (g_string_replace (xml, old, new, 1), ==, 1);
  return moot_rule_tables_parse ("ritter", xml->str, "ours.xml", error);
}

static void
test_types_and_rows_can_be_house_ruled (void)
{
  g_autoptr (MootRules) rules = house_rule (
      "</types>\n\n  <!-- The first row that fits decides. -->\n  <table>",
      "<type id='camel' name='Camels' symbol='cavalry' class='cavalry' move='1.5' rout='2'/></types>"
      "<table><row attacker='camel' defender-class='cavalry' result='kill'>Horses hate camels</row>",
      NULL);
  const int camel = moot_rules_find_type (rules, "camel", NULL);
  g_autofree char *own_row = look_up (rules, "attacker=camel defender=knight");
  g_autofree char *class_row = look_up (rules, "attacker=pike defender=camel");

  g_assert_cmpstr (own_row, ==, "1 kill");
  g_assert_cmpstr (class_row, ==, "16 kill");
  g_assert_cmpstr (g_array_index (rules->types, MootPieceType, camel).label, ==, "Camels");
  g_assert_cmpint (((MootRitterTables *) rules->tables)->types[camel].move, ==, MOOT_UNIT * 3 / 2);
}

static void
test_a_broken_table_names_its_line_and_cause (void)
{
  static const char *const breaks[][3] = {
    { "attacker=\"blade\"", "attacker=\"blad\"", "ours.xml:31:*blad*blade*" },
    { "when=\"flank\"", "when=\"flanks\"", "ours.xml:27:*flanks*flank*" },
    { "defender-class=\"light\"", "defender-class=\"lite\"", "ours.xml:42:*class*lite*" },
    { "id=\"spear\"", "id=\"blade\"", "ours.xml:14:*blade*twice*" },
    { "<row result=\"draw\"", "<row when=\"shot\" result=\"draw\"", "ours.xml:47:*last row*" },
    { "Blades kill pikes", "", "ours.xml:31:*words*" },
    { "range=\"2\"", "range=\"-2\"", "ours.xml:17:*range*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (breaks); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (MootRules) rules = house_rule (breaks[i][0], breaks[i][1], &error);

      g_assert_null (rules);
      assert_matches (error->message, breaks[i][2]);
    }
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (row_cases); i++)
    {
      g_autofree char *path =
          g_strdup_printf ("/table/row-%d-decides-unless-overridden", row_cases[i].row);

      g_test_add_data_func (path, &row_cases[i], check_row);
    }
  g_test_add_func ("/table/overlaps-need-a-free-unrouted-friend-in-touch",
                   test_overlaps_need_a_free_unrouted_friend_in_touch);
  g_test_add_func ("/table/an-overlapped-knight-is-not-one-on-one",
                   test_an_overlapped_knight_is_not_one_on_one);
  g_test_add_func ("/table/a-second-rank-must-be-steady-pikes-directly-behind",
                   test_a_second_rank_must_be_steady_pikes_directly_behind);
  g_test_add_func ("/table/close-rows-never-apply-to-a-shot",
                   test_close_rows_never_apply_to_a_shot);
  g_test_add_func ("/table/bows-keep-their-rows-in-close-combat",
                   test_bows_keep_their_rows_in_close_combat);
  g_test_add_func ("/table/supporting-bows-must-be-able-to-shoot",
                   test_supporting_bows_must_be_able_to_shoot);
  g_test_add_func ("/table/a-flank-shot-is-from-wholly-behind-the-front",
                   test_a_flank_shot_is_from_wholly_behind_the_front);
  g_test_add_func ("/table/rough-under-either-stand-counts", test_rough_under_either_stand_counts);
  g_test_add_func ("/table/the-referee-looks-up-any-fight", test_the_referee_looks_up_any_fight);
  g_test_add_func ("/table/types-and-rows-can-be-house-ruled",
                   test_types_and_rows_can_be_house_ruled);
  g_test_add_func ("/table/a-broken-table-names-its-line-and-cause",
                   test_a_broken_table_names_its_line_and_cause);
  return g_test_run ();
}
