#include "scenario-text.h"

#include "../support/home.h"
#include "base/error.h"

static const char small[] =
    /*  1 */
    "<?xml version='1.0' encoding='UTF-8'?>\n"
    /*  2 */ "<scenario name='Kraków'>\n"
    /*  3 */ "<turn>Spring</turn><turn>Summer</turn>\n"
    /*  4 */ "<side id='reds' name='Reds' colour='#aa0000' emblem='rose'>\n"
    /*  5 */ "<player id='anna' name='Anna'>\n"
    /*  6 */ "<goal points='2' town='mill'>Hold the mill</goal>\n"
    /*  7 */ "<force id='guard' name='Guard' area='north' attacks='4'>\n"
    /*  8 */ "<stands type='knight' count='2' general='yes'/>\n"
    /*  9 */ "<stands type='bow'/>\n"
    /* 10 */ "</force></player></side>\n"
    /* 11 */ "<side id='blues' name='Blues' colour='#0000aa'>\n"
    /* 12 */ "<force id='horde' name='Horde' area='south'><stands type='cavalry'/></force></side>\n"
    /* 13 */ "<town id='mill' name='Mill' area='south' owner='blues'/>\n"
    /* 14 */ "<template id='drill' rating='strong'><text>{force} drills</text>\n"
    /* 15 */ "<change-rating movement='+1' duration='2'/><halt/></template>\n"
    /* 16 */ "<map width='100' height='80'>\n"
    /* 17 */ "<area id='north' name='North' terrain='forest'>0,0 100,0 100,40 0,40</area>\n"
    /* 18 */ "<area id='south' name='South' x='30' y='60'/>\n"
    /* 19 */ "<route from='north' to='south' kind='pass'/>\n"
    /* 20 */ "<river name='Ouse'>0,40 100,45</river>\n"
    /* 21 */ "</map>\n"
    /* 22 */ "</scenario>\n";

char *
scenario_text (const char *old, const char *new)
{
  GString *text = g_string_new (small);

  g_assert_cmpuint (g_string_replace (text, old, new, 1), ==, 1);
  return g_string_free (text, FALSE);
}

static void
clear_up (gpointer data)
{
  home_clear ();
}

char *
write_data_file (const char *name, const char *contents, gssize size)
{
  char *path = g_build_filename (g_get_user_data_dir (), name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, contents, size, NULL));
  g_test_queue_destroy (clear_up, NULL);
  return path;
}

MootCampaign *
load_changed (const char *old, const char *new, GError **error)
{
  g_autofree char *text = scenario_text (old, new);
  g_autofree char *path = write_data_file ("small.xml", text, -1);

  return moot_scenario_load (path, error);
}

void
assert_blames (const GError *error, const char *file, int line, const char *cause)
{
  g_autofree char *pattern = g_strdup_printf ("*%s:%d: *%s*", file, line, cause);

  g_assert_error (error, MOOT_ERROR, MOOT_ERROR_BAD_INPUT);
  if (!g_pattern_match_simple (pattern, error->message))
    g_test_fail_printf ("“%s” does not match “%s”", error->message, pattern);
}
