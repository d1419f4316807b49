/* Several army lists in one text or table, and quick battles between them. */
#include "../support/home.h"
#include "army-text.h"
#include "campaign/integrity.h"
#include "content/army/battle.h"
#include "content/army/book.h"
#include "rules/registry.h"

#define HILL "Hill Folk = 1 cavalry*, 11 warband\n"
#define VALE "Vale = 1 knight*, 4 bow, 7 spear\n"

/* Returns: (transfer full): a line for each army, and each warning under it; or the error */
static char *
describe_book (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) book = moot_army_book_read (text, "lists", &error);
  GString *found = g_string_new (error != NULL ? error->message : NULL);

  for (guint i = 0; book != NULL && i < book->len; i++)
    {
      const MootArmyList *list = book->pdata[i];
      g_autofree char *army = army_text (list), *warnings = army_warnings (list);

      g_string_append_printf (found, "%s = %s\n", list->name, army);
      if (*warnings != '\0' && list->fault == NULL)
        g_string_append_printf (found, "%s\n", warnings);
    }
  return g_string_free (found, FALSE);
}

static void
check (const char *text, const char *expected)
{
  g_autofree char *found = describe_book (text);

  g_test_message ("%s", text);
  g_assert_cmpstr (found, ==, expected);
}

static void
test_two_armies_in_every_layout (void)
{
  static const char *const layouts[] = {
    /* Running text. */
    "Hill Folk: 1xCv (Gen), 11xWb\nVale: 1xKn (Gen), 4xBw, 7xSp",
    "Hill Folk — 1 cavalry general, 11 warband\nVale 1xKn (Gen), 4xBw, 7xSp",
    "Our club\n\nHill Folk\nAggression: 3\n1xCv (Gen), 11xWb\n\nVale:\n1xKn (Gen),\n\n4xBw, 7xSp\n",
    "# Hill Folk\n- Cavalry (general)\n- Warband x11\nTotal: 12\n"
    "# Vale\nCavalry:\n1 knight general\nFoot: 4 bows\n7 spears",
    /* An army a row. */
    "army\taggression\tlist\nHill Folk\t2\t1xCv (Gen), 11xWb\nVale\t0\t1xKn (Gen), 4xBw, 7xSp",
    "Our club;;\n;;\nNAME;Terrain;Troops\nHill Folk;Hilly;1xCv (Gen), 11xWb\n;;\n"
    "NAME;Terrain;Troops\nVale;Arable;1xKn (Gen), 4xBw, 7xSp",
    "List,Allies,Army\n\"1xCv (Gen), 11xWb\",2xPs,Hill Folk\n\"1xKn (Gen)\n4xBw\n7xSp\",,Vale",
    "Army,List\nHill Folk,1xCv (Gen), 11xWb\nVale,1xKn (Gen), 4xBw, 7xSp",
    "Heer;Gelände;Liste\nHill Folk;Berge;1xCv (Gen), 11xWb\nVale;Ebene;1xKn (Gen), 4xBw, 7xSp",
    "| Army | List |\n|---|---|\n| Hill Folk | 1xCv (Gen), 11xWb |\n| Vale | 1xKn (Gen), 4xBw, 7xSp |",
    "Hill Folk\t2\tHilly\t1xCv (Gen), 11xWb\nVale\t1\tArable\t1xKn (Gen), 4xBw, 7xSp",
    "Hill Folk,1xCv (Gen),11xWb\nVale,1xKn (Gen),4xBw,7xSp",
    "Army,General,Entry 1,Entry 2\nHill Folk,Cv,11x4Wb,\nVale,3Kn or Cv,4xBw or Ps,7xSp",
    /* A column for each type, with the general counted in it or not. */
    "Army;General;Kn;Warband;Bows;4Sp;Total\nHill Folk;Cv;0;11,0;-;;12\nVale;Kn;1;0;4;7;12\n"
    "Total;;1;11;4;7;24",
    "Army|General|Wb|Bw|Sp\n-|-|-|-|-\nHill Folk|Cv|11|0|0\nVale|Kn|0|4|7",
    /* A troop a row. */
    "Army,Type,Count,General\nHill Folk,Cavalry,1,yes\nVale,Kn,１,x\nhill folk.,Warband,11,no\n"
    "Vale,4Bw,4,\nVale,Spears,7,",
    "Army;Stands;Troop\nHill Folk;1;Cv (Gen)\n;11;Wb\nVale;1;General (Kn)\n;4;Bw\n;7;Sp",
    "Hill Folk,Cv (Gen),1\nHill Folk,Wb,11\nVale,Kn (Gen),1\nVale,Bw,4\nVale,Sp,7",
    "Army,Type,Count,General\nHill Folk,Cv,1,yes\nHill Folk,Wb,11,\n"
    "Vale,\"Heavy\ncavalry\",1,yes\nVale,Bw,4,\nVale,Sp,7,",
    /* An army a column. */
    "Hill Folk\tVale\n1xCv (Gen)\t1xKn (Gen)\n11xWb\t4xBw\n\t7xSp",
    "Type,Hill Folk,Vale\nCv (Gen),1,0\nKn (Gen),,1\nWb,11,\nBw,,4\nSp,0,7",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    check (layouts[i], HILL VALE);
}

static void
test_names_are_not_taken_for_troops (void)
{
  check ("Samurai\n12xBd\n\nTeutonic Knights\n12xKn\n\n3 Kingdoms of Old\n12xSp\n\n"
         "II/9 Isles, Coasts or Capes 275-105BC: 6xAx, 6xPs",
         "Samurai = 12 blade\nTeutonic Knights = 12 knight\n3 Kingdoms of Old = 12 spear\n"
         "II/9 Isles, Coasts or Capes 275-105BC = 6 auxilia, 6 psiloi\n");
  check ("Army,List\nKnights,12xKn\nBows,12xBw", "Knights = 12 knight\nBows = 12 bow\n");
  check ("Elephant\n11xSp", " = 1 elephant, 11 spear\n");
}

static void
test_unnamed_armies_are_told_apart (void)
{
  check ("1xCv (Gen), 11xWb\n1xKn (Gen), 10xSp",
         " = 1 cavalry*, 11 warband\n = 1 knight*, 10 spear\n");
  check ("6xBd\n6xSp\n\n6xBw\n6xPs", " = 6 blade, 6 spear\n = 6 bow, 6 psiloi\n");
  check ("6xBd\n\n6xSp\n\n6xBw", " = 6 blade, 6 spear, 6 bow\n");
}

static void
test_a_bad_list_spoils_no_other (void)
{
  check ("Title\n\nArmy;Type;Count\nA;Bd;2,5\nB;Tnak;3\nC;Sp;12\nD;;4",
         "A = Line 4: A count must be a whole number from 0 to 999, not “2,5”\n"
         "B = Line 5: Unknown troop “Tnak”. Use a DBA code such as Kn, Bd or Ps, or a word such as "
         "“knights”\nC = 12 spear\nD = Line 7: “4” is a count with no troops\n");
  check (
      "Army,Kn,Bd\nA,NaN,8\nB,4,8",
      "A = Line 2: A count must be a whole number from 0 to 999, not “NaN”\nB = 4 knight, 8 blade\n");
  check ("First\n6xBd\n6 knigths\n\nSecond\n12xSp",
         "First = Line 3: Unknown troop “knigths”. Did you mean “knight”?\nSecond = 12 spear\n");
}

static void
test_what_is_left_out_is_told (void)
{
  check ("11xSp\nHobilars",
         " = 11 spear\nLine 2: “Hobilars” is not understood as troops, and is left out\n");
  check ("Army,Kn,Bd,Hobilars\nA,4,8,0\nB,3,8,1",
         "A = 4 knight, 8 blade\nB = 3 knight, 8 blade\n"
         "Line 3: “Hobilars” is not understood as troops, and is left out\n");
  check ("Army,Type,Count\nA,Bw,\nA,Sp,11",
         "A = 1 bow, 11 spear\nLine 2: “Bw” has no count, and is taken as one stand\n");
}

static char *
repeat (const char *line, int times)
{
  GString *text = g_string_new (NULL);

  while (times-- > 0)
    g_string_append (text, line);
  return g_string_free (text, FALSE);
}

static void
test_a_whole_file_is_refused_with_its_cause (void)
{
  g_autofree char *large = g_strnfill (MOOT_ARMY_BOOK_MOST_BYTES + 1, 'x');
  g_autofree char *refusal = describe_book (large);
  g_autofree char *many = repeat ("A: 1xKn\n", MOOT_ARMY_BOOK_MOST_LISTS + 1);
  g_autofree char *hosts = repeat ("A: 999xKn\n", 201);

  check (" \n\n", "lists holds no army list");
  check ("Army,List\nA,12xBd\nB,\"12xSp\n",
         "lists:3: A quotation mark opens a cell, and none closes it");
  g_assert_true (g_str_has_prefix (refusal, "lists is too large: the limit is 2.0"));
  check (many, "lists holds too many army lists: the limit is 10000");
  check (hosts, "lists holds too many stands: the limit is 200000");
}

static void
assert_options_match (const GPtrArray *contingents)
{
  for (guint i = 0; i < contingents->len; i++)
    {
      const MootContingent *contingent = contingents->pdata[i];

      for (guint j = 0; contingent->options != NULL && j < contingent->options->len; j++)
        g_assert_cmpint (moot_contingents_size (contingent->options->pdata[j]), ==,
                         moot_contingent_size (contingent));
    }
}

static void
test_our_own_armies_are_sound_and_fight_every_game (void)
{
  g_autoptr (GPtrArray) book = moot_army_book_bundled ();

  g_assert_cmpuint (book->len, ==, 10);
  for (guint i = 0; i < book->len; i++)
    {
      const MootArmyList *list = book->pdata[i];
      g_autoptr (GPtrArray) warnings = moot_army_list_warnings (list);
      g_autoptr (GArray) stands = moot_army_list_stands (list);
      const MootBriefing briefing = { { { stands, { 4, 2, 3 } }, { stands, { 3, 2, 5 } } },
                                      i % MOOT_LAND_SEA };

      g_assert_cmpstr (list->name, !=, "");
      g_assert_cmpuint (warnings->len, ==, 0);
      g_assert_true (g_array_index (stands, MootBriefedStand, 0).general);
      assert_options_match (list->contingents);
      for (const MootRuleSet *const *set = moot_rule_sets (); *set != NULL; set++)
        {
          g_autoptr (GError) error = NULL;
          g_autoptr (MootCampaign) battle =
              moot_army_battle_new (*set, &briefing, (const char *[]){ "Us", "Them" }, &error);

          g_assert_no_error (error);
          g_assert_true (moot_campaign_check (battle, NULL));
          g_assert_cmpstr (moot_campaign_info (battle)->rules, ==, (*set)->id);
          g_assert_cmpuint (moot_campaign_count (battle, MOOT_TABLE_STAND), ==, 24);
          g_assert_cmpint (moot_find (MootForce, battle, "defender")->base[MOOT_RATING_BREAK_POINT],
                           ==, 5);
        }
    }
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
#define ADD(name) g_test_add_func ("/army-book/" #name, test_##name)
  ADD (two_armies_in_every_layout);
  ADD (names_are_not_taken_for_troops);
  ADD (unnamed_armies_are_told_apart);
  ADD (a_bad_list_spoils_no_other);
  ADD (what_is_left_out_is_told);
  ADD (a_whole_file_is_refused_with_its_cause);
  ADD (our_own_armies_are_sound_and_fight_every_game);
  return g_test_run ();
}
