#include "../support/home.h"
#include "base/error.h"
#include "base/event.h"
#include "base/text.h"

static void
test_any_text_survives_print_and_parse (void)
{
  static const char *const texts[] = { "",     "plain",  "two words",       "say \"no\"",
                                       "it's", "a\\b\\", "line\nbreak\t\r", "“curly”",
                                       "<b>&", "=1+1",   "Łęczyca 武田",    "a=b" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (MootCommand) command =
          moot_command_new ("argue", "text", texts[i], "after", "1", NULL);
      g_autofree char *line = moot_command_print (command);
      g_autoptr (MootCommand) read = moot_command_parse (line, NULL);

      g_assert_null (strchr (line, '\n'));
      g_assert_cmpstr (moot_command_get (read, "text"), ==, texts[i]);
      g_assert_cmpint (moot_command_get_int (read, "after", 0), ==, 1);
    }
}

static void
test_single_and_curled_quotes_open_a_value (void)
{
  g_autoptr (MootCommand) command = moot_command_parse ("  go a='x y'\tb=“p q” c=+2\r", NULL);

  g_assert_cmpstr (moot_command_get (command, "a"), ==, "x y");
  g_assert_cmpstr (moot_command_get (command, "b"), ==, "p q");
  g_assert_cmpint (moot_command_get_int (command, "c", 0), ==, 2);
}

static void
test_bad_text_names_its_fault (void)
{
  static const char *const cases[][2] = {
    { " ", "empty" },
    { "go text=\"open", "no closing" },
    { "go text=we drill", "“drill”" },
    { "go a=1 a=2", "twice" },
    { "go a=\xff", "UTF-8" },
    { "go =1", "name=value" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (moot_command_parse (cases[i][0], &error));
      g_assert_error (error, MOOT_ERROR, MOOT_ERROR_BAD_INPUT);
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

static void
test_an_unknown_word_offers_its_near_match (void)
{
  static const char *const names[] = { "very-strong", "strong", "average", NULL };
  static const char *const cases[][2] = { { "avrage", "mean “average”" },
                                          { "Very Strong", "mean “very-strong”" },
                                          { "xylophone", "Choose from: very-strong" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_cmpint (moot_names_parse (names, cases[i][0], "rating", &error), ==, -1);
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

static void
test_a_name_with_braces_is_not_filled_again (void)
{
  g_autoptr (MootEvent) event =
      moot_command_new ("move", "force", "{area} %s", "area", "Opole", NULL);
  g_autofree char *words = moot_event_fill (event, "{force} to {area} {");

  g_assert_cmpstr (words, ==, "{area} %s to Opole {");
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  g_test_add_func ("/command/any-text-survives-print-and-parse",
                   test_any_text_survives_print_and_parse);
  g_test_add_func ("/command/single-and-curled-quotes-open-a-value",
                   test_single_and_curled_quotes_open_a_value);
  g_test_add_func ("/command/bad-text-names-its-fault", test_bad_text_names_its_fault);
  g_test_add_func ("/command/an-unknown-word-offers-its-near-match",
                   test_an_unknown_word_offers_its_near_match);
  g_test_add_func ("/command/a-name-with-braces-is-not-filled-again",
                   test_a_name_with_braces_is_not_filled_again);
  return g_test_run ();
}
