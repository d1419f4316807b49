/* One army list: its spellings, its choices, and what is said of it. */
#include "../support/home.h"
#include "army-text.h"
#include "content/army/notation.h"

static MootArmyList *
read_list (const char *text)
{
  MootArmyList *list = moot_army_list_new ("", 1);

  moot_army_list_read (list, text, 1);
  moot_army_list_finish (list);
  return list;
}

#define assert_army(list, expected)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *found = army_text (list);                                                     \
    g_assert_cmpstr (found, ==, (expected));                                                       \
  }                                                                                                \
  G_STMT_END

typedef struct
{
  const char *text, *army;
  const char *warning; /* part of one, or NULL if there must be none */
} Case;

static void
check (const Case *cases, gsize count)
{
  for (gsize i = 0; i < count; i++)
    {
      g_autoptr (MootArmyList) list = read_list (cases[i].text);
      g_autofree char *warnings = army_warnings (list);

      g_test_message ("%s", cases[i].text);
      assert_army (list, cases[i].army);
      if (cases[i].warning == NULL)
        g_assert_cmpstr (warnings, ==, "");
      else
        assert_holds (warnings, cases[i].warning);
    }
}

static void
test_one_army_in_every_spelling (void)
{
  static const char *const spellings[] = {
    "1x3Kn (Gen), 3x4Bw, 2x2LH.",
    "1 X KN (GEN); 3 × 4bw; 2*lh",
    "1xKn Gen 3xBw 2xLH",
    "1xKn(Gen)3xLb2xLH",
    "1x Knight General (Sir Hugh)\n3x Bow\n2x Light Horse",
    "3Kn (Gen), 3 Bw, 2 2LH",
    "General: 1xKn + 3 x 3/4Bw & 2 x 2 LH",
    "General (Knight), 3 archers (Lb), 2 horse-archers",
    "a knight general, three units of longbowmen and a pair of light cavalry",
    "one knight, including the general, 3 crossbows, two stands of light horsemen",
    "Knights x1 (C-in-C), Bows x 3, Light horse: 2",
    "Knights (general), Bowmen (3), Light horse - 2",
    "- 1 men-at-arms (general)\n* Archers ×3\n• 2 light horse",
    "1. Knight (G)\n2. 3 bows\n3) 2xLH",
    "1xKnorCv(Gen),3xBworPs,2xLH o Cv",
    "1x3Kn (if Hugh) or (from 1204) Cv (Gen), 3xBw or\nPs, 2xLH\nor Cv",
    "1xKn (Gen), either 3 bows, or 3 spears, 2 light horse and/or cavalry",
    "1xKn/4Bd (Gen), [3xBw, 2xLH] or [5xSp]",
    "1xKn (Gen), Bw or Sp x3, 2x(LH or Cv)",
    "1xKn (Gen), 3xBw (or Sp if in hills), 0xEl, 2xLH",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    check (&(Case){ spellings[i], "1 knight*, 3 bow, 2 light-cavalry" }, 1);
}

static void
test_each_code_is_one_stand_of_its_type (void)
{
  static const char *const types[][2] = {
    { "knight", "Kn 3Kn 4Kn 6Kn cataphracts" },
    { "cavalry", "Cv 3Cv 6Cv horsemen" },
    { "light-cavalry", "LH 2LH light-cavalry" },
    { "elephant", "El elephants" },
    { "blade", "Bd 3Bd 4Bd 6Bd swordsmen legionaries" },
    { "spear", "Sp 3Sp 4Sp 8Sp spearmen" },
    { "pike", "3Pk 4Pk pikemen" },
    { "warband", "3Wb 4Wb 3/4Wb warbands" },
    { "bow", "3Bw 4Lb 8Cb crossbowmen" },
    { "auxilia", "3Ax 4Ax Aux auxiliaries" },
    { "psiloi", "Ps 2Ps slingers" },
    { "artillery", "Art catapults" },
    { "gunpowder", "gunpowder cannon" },
    { "knight", "!HCh !SCh" },
    { "cavalry", "!LCh !Cm !chariots" },
    { "light-cavalry", "!LCm" },
    { "blade", "!CP !Lit !CWg" },
    { "spear", "!5Hd !7Hd" },
    { "bow", "!WWg !Mtd-4Lb !3Mtd-Bw" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    {
      g_auto (GStrv) codes = g_strsplit (types[i][1], " ", -1);
      g_autofree char *army = g_strconcat ("1 ", types[i][0], NULL);

      /* Those with a mark are stand-ins, of which the user is told. */
      for (GStrv code = codes; *code != NULL; code++)
        check (**code == '!' ? &(Case){ *code + 1, army, *code + 1 } : &(Case){ *code, army }, 1);
    }
}

static void
test_what_is_assumed_is_told (void)
{
  static const Case cases[] = {
    { "10LH", "10 light-cavalry", "“10LH” is taken as 10 stands" },
    { "2-4 knights", "2 knight", "“2-4” is a range" },
    { "1xSp\n3 Welsh bows", "1 spear, 3 bow", "Line 2: “Welsh” is not a known word" },
    { "2 spear cavalry", "2 spear", "could be Spears or Cavalry" },
    { "2xSp or Tank", "2 spear", "“Tank” is not understood" },
    { "2xSp or", "2 spear", "no troops after it" },
    { "2xSp (2xBw)", "2 spear", "adds no stands" },
    { "1 general, 2xSp", "2 spear", "what troops the general has" },
    { "2xSp, 1 camp", "2 spear", "“1 camp” is not a stand" },
    { "1xKn (Gen), 1xCv (Gen)", "1 knight*, 1 cavalry", "more than one general" },
    { "2x3Kn//4Bd", "2 knight", "cannot dismount" },
    { "2xSp or 7Hd", "2 spear", NULL },
    { "2 archers (Ps)", "2 psiloi", NULL },
    { "2 psiloi (archers)", "2 psiloi", NULL },
    { "3 knights, one of them the general", "1 knight*, 2 knight", NULL },
  };

  check (cases, G_N_ELEMENTS (cases));
}

static void
test_a_fault_names_its_line_and_cause (void)
{
  g_autofree char *nested = g_strnfill (MOOT_ARMY_MOST_DEPTH + 1, '(');
  g_autofree char *deep = g_strconcat (nested, "1xKn", NULL);
  g_autofree char *lengthy = g_strnfill (MOOT_ARMY_MOST_BYTES + 1, '(');
  const char *const faults[][2] = {
    { "1xKn\n3xTank", "Line 2: Unknown troop “Tank”" },
    { "3 knigths", "Did you mean “knight”?" },
    { "9x3A/4Ax", "Unknown troop “3A”" },
    { "1xKn, 3x", "“3x” is a count with no troops" },
    { "2,5 knights", "a whole number from 0 to 999, not “2,5”" },
    { "1xKn (Gen\n2xSp", "Line 1: A bracket is opened and never closed" },
    { "1xKn\n2xSp)", "Line 2: A bracket is closed that was never opened" },
    { "or 2xSp", "no troops before it" },
    { "0xSp", "There are no troops here" },
    { "1000xKn", "the limit for one list is 999" },
    { "99999999999999999999xKn", "the limit for one list is 999" },
    { "999x(999x(999x(999xKn)))", "the limit for one list is 999" },
    { deep, "nested too deeply: the limit is 8" },
    { lengthy, "too long: the limit is 10000" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (MootArmyList) list = read_list (faults[i][0]);
      g_autoptr (GArray) stands = moot_army_list_stands (list);

      g_assert_nonnull (list->fault);
      assert_holds (list->fault, faults[i][1]);
      g_assert_cmpuint (stands->len, ==, 0);
    }
}

static void
test_only_twelve_stands_pass_without_a_warning (void)
{
  g_autoptr (MootArmyList) twelve = read_list ("12xSp");
  g_autoptr (MootArmyList) thirteen = read_list ("13xSp");
  g_autoptr (MootArmyList) figures = read_list ("4Sp, 8Bw");
  g_autoptr (GPtrArray) none = moot_army_list_warnings (twelve);
  g_autoptr (GPtrArray) one = moot_army_list_warnings (thirteen);
  g_autoptr (GPtrArray) two = moot_army_list_warnings (figures);

  g_assert_cmpuint (none->len, ==, 0);
  assert_holds (one->pdata[0], "comes to 13 stands");
  assert_holds (two->pdata[0], "comes to 2 stands");
  assert_holds (two->pdata[1], "“4Sp” is one stand");
}

static void
test_any_mix_keeps_its_size (void)
{
  g_autoptr (MootArmyList) list = read_list ("3x 4Sp or 3Sp or 2Ps or Cv (Gen), 1-2 El");
  MootContingent *mix = list->contingents->pdata[0], *range = list->contingents->pdata[1];

  g_assert_cmpuint (mix->troops->len, ==, 3);
  moot_contingent_take (mix, mix->troops->pdata[2], 1);
  moot_contingent_take (mix, mix->troops->pdata[0], 1);
  assert_army (list, "1 spear*, 1 psiloi, 1 cavalry, 1 elephant");
  moot_contingent_take (mix, mix->troops->pdata[1], 9);
  moot_contingent_take (range, range->troops->pdata[0], 9);
  assert_army (list, "1 psiloi*, 2 psiloi, 2 elephant");
  moot_contingent_take (range, range->troops->pdata[0], 0);
  assert_army (list, "1 psiloi*, 2 psiloi, 1 elephant");
}

static void
test_all_or_nothing_swaps_whole_groups (void)
{
  static const char *const cases[][3] = {
    { "3x 4Sp or 3x 2Ps", "3 spear", "3 psiloi" },
    { "2xSp or (1xCv + 1xEl), 1xPs", "2 spear, 1 psiloi", "1 cavalry, 1 elephant, 1 psiloi" },
    { "2xSp or 1xCv + 1xEl + 1xPs", "2 spear, 1 psiloi", "1 cavalry, 1 elephant, 1 psiloi" },
    { "1xCv + 1xEl or 2xSp", "1 cavalry, 1 elephant", "2 spear" },
    { "(1xCv, 1xEl) or Sp", "1 cavalry, 1 elephant", "2 spear" },
    { "1xCv or 1xKn (Gen)", "1 cavalry*", "1 knight*" },
    { "(1xKn or Cv + 2xLH) or (1xBd (Gen) + 2xCb) 1xPs", "1 knight, 2 light-cavalry, 1 psiloi",
      "1 blade*, 2 bow, 1 psiloi" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MootArmyList) list = read_list (cases[i][0]);
      MootContingent *either = list->contingents->pdata[0];

      assert_army (list, cases[i][1]);
      g_assert_cmpuint (either->options->len, ==, 2);
      either->chosen = 1;
      assert_army (list, cases[i][2]);
    }
}

static void
test_the_user_says_whether_art_is_gunpowder (void)
{
  g_autoptr (MootArmyList) list = read_list ("1xArt, 1 catapult, 1 cannon");
  g_autoptr (MootArmyList) without = read_list ("1 catapult, 1xPs or Art");

  g_assert_true (moot_army_list_asks_gunpowder (list));
  g_assert_false (moot_army_list_asks_gunpowder (without));
  assert_army (list, "2 artillery, 1 gunpowder");
  list->gunpowder = TRUE;
  assert_army (list, "1 gunpowder, 1 artillery, 1 gunpowder");
}

static void
test_a_printed_army_reads_back (void)
{
  g_autoptr (MootArmyList) list =
      read_list ("Kn, 2xKn (Gen), 2xCv, LH, El, Bd, Sp, Pk, Wb, Bw, Ax, Ps, Art, gunpowder");
  g_autoptr (GArray) stands = moot_army_list_stands (list);
  g_autofree char *printed = moot_army_print (stands), *expected = army_text (list);

  check (&(Case){ printed, expected }, 1);
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
#define ADD(name) g_test_add_func ("/army-notation/" #name, test_##name)
  ADD (one_army_in_every_spelling);
  ADD (each_code_is_one_stand_of_its_type);
  ADD (what_is_assumed_is_told);
  ADD (a_fault_names_its_line_and_cause);
  ADD (only_twelve_stands_pass_without_a_warning);
  ADD (any_mix_keeps_its_size);
  ADD (all_or_nothing_swaps_whole_groups);
  ADD (the_user_says_whether_art_is_gunpowder);
  ADD (a_printed_army_reads_back);
  return g_test_run ();
}
