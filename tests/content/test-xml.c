#include "../support/home.h"
#include "content/xml.h"
#include "scenario-text.h"

#define DECLARATION "<?xml version='1.0' encoding='UTF-8'?>"

static MootNode *
parse (const char *text, gsize size, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, size);

  return moot_xml_parse (bytes, "file.xml", "scenario.xsd", error);
}

static void
assert_reads (const char *text, gsize size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MootNode) root = parse (text, size, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (moot_command_get (root->element, "name"), ==, "Kraków");
  g_assert_cmpuint (moot_command_n_keys (root->element), ==, 1);
  g_assert_cmpstr (moot_node_child (root, "turn")->text, ==, "Spring");
  g_assert_cmpint (moot_node_child (root, "town")->line, ==, 13);
}

static void
assert_refuses (const char *text, int line, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (parse (text, strlen (text), &error));
  assert_blames (error, "file.xml", line, cause);
}

static void
test_encodings (void)
{
  /* What the file begins with, and what it is really in. */
  static const char *const cases[][2] = {
    { "", "UTF-8" },
    { "\xef\xbb\xbf" DECLARATION, "UTF-8" },
    { "\xef\xbb\xbf" DECLARATION, "UTF-16LE" },
    { "\xef\xbb\xbf<?xml version='1.0' encoding='UTF-16'?>", "UTF-16BE" },
    { "<?xml version='1.0' encoding='UTF-16'?>", "UTF-16LE" },
    { "<?xml version='1.0' encoding='utf-16'?>", "UTF-8" },
    { "<?xml version='1.0' encoding='ISO-8859-1'?>", "ISO-8859-1" },
    { "<?xml version=\"1.0\" encoding=\"windows-1250\"?>", "CP1250" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = scenario_text (DECLARATION, cases[i][0]);
      gsize size = 0;
      g_autofree char *saved = g_convert (text, -1, cases[i][1], "UTF-8", NULL, &size, NULL);
      g_autoptr (GBytes) bytes = g_bytes_new (saved, size);
      g_autofree char *decoded = moot_xml_decode (bytes, "file.xml", NULL);

      assert_reads (saved, size);
      assert_reads (decoded, strlen (decoded));
    }
}

static void
test_wrong_encodings (void)
{
  g_autofree char *latin = scenario_text ("Spring", "Fr\xfchling");
  g_autofree char *unknown = scenario_text ("UTF-8", "runes");

  assert_refuses (latin, 3, "not UTF-8");
  assert_refuses (unknown, 1, "cannot be read as runes");
}

static void
test_line_endings (void)
{
  static const char *const endings[] = { "\r\n", "\r" };

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      g_autofree char *plain = scenario_text ("Spring", "\tSpring ");
      g_autoptr (GString) text = g_string_new (plain);

      g_string_replace (text, "\n", endings[i], 0);
      assert_reads (text->str, text->len);
    }
}

static void
test_other_spellings (void)
{
  static const char *const cases[][2] = {
    { "Spring", "<![CDATA[Spr]]><!-- note -->&#105;ng" },
    { "<scenario", "<scenario xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance'"
                   " xsi:noNamespaceSchemaLocation='absent.xsd'" },
    { "<?xml", " <?xml" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = scenario_text (cases[i][0], cases[i][1]);

      assert_reads (text, strlen (text));
    }
}

static void
test_far_lines (void)
{
  g_autofree char *gap = g_strnfill (70000, '\n');
  g_autofree char *far = g_strconcat (gap, "<town\n size='3'\n", NULL);
  g_autofree char *text = scenario_text ("<town", far);

  assert_refuses (text, 70013, "attribute “size”");
}

static void
test_entities (void)
{
  g_autofree char *secret = write_data_file ("secret.txt", "MARKER", -1);
  g_autofree char *general = g_strdup_printf ("<!ENTITY e SYSTEM 'file://%s'>", secret);
  g_autofree char *parameter = g_strdup_printf ("<!ENTITY %% e SYSTEM 'file://%s'> %%e;", secret);
  const char *const subsets[] = { "<!ENTITY e 'ha'><!ENTITY f '&e;&e;'>", general, parameter };

  for (gsize i = 0; i < G_N_ELEMENTS (subsets); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "<!DOCTYPE scenario [\n%s]><scenario name='S'><turn>&e;</turn></scenario>", subsets[i]);

      assert_refuses (text, 2, "Entities such as “e” are not allowed");
    }
}

static void
test_dtd_is_not_loaded (void)
{
  g_autofree char *dtd =
      write_data_file ("a.dtd", "<!ENTITY e 'ha'><!ATTLIST scenario turns CDATA '3'>", -1);
  g_autofree char *doctype = g_strdup_printf ("<!DOCTYPE scenario SYSTEM 'file://%s'>", dtd);
  g_autofree char *harmless = scenario_text (DECLARATION, doctype);
  g_autofree char *needy =
      g_strconcat (doctype, "<scenario name='S'>\n<turn>&e;</turn></scenario>", NULL);

  assert_reads (harmless, strlen (harmless));
  assert_refuses (needy, 2, "Entities such as &e; are not allowed");
}

static void
test_deep_nesting (void)
{
  g_autoptr (GString) text = g_string_new ("<scenario name='S'>");

  for (int i = 0; i < 100000; i++)
    g_string_append (text, "<side>");
  assert_refuses (text->str, 1, "depth");
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  g_test_add_func ("/xml/reads-the-encodings-that-editors-save", test_encodings);
  g_test_add_func ("/xml/names-a-wrong-encoding", test_wrong_encodings);
  g_test_add_func ("/xml/counts-any-line-ending", test_line_endings);
  g_test_add_func ("/xml/reads-other-spellings-alike", test_other_spellings);
  g_test_add_func ("/xml/names-the-opening-line-beyond-65535", test_far_lines);
  g_test_add_func ("/xml/refuses-entities", test_entities);
  g_test_add_func ("/xml/never-loads-a-dtd", test_dtd_is_not_loaded);
  g_test_add_func ("/xml/refuses-endless-nesting", test_deep_nesting);
  return g_test_run ();
}
