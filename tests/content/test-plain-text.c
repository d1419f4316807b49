/* Text and CSV as people save them. */
#include "../support/home.h"
#include "content/csv.h"
#include "content/plain-text.h"

/* Returns: (transfer full): the text, or the error */
static char *
decode (const char *data, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  char *text = moot_plain_text_decode (bytes, "f", &error);

  return text != NULL ? text : g_strdup (error->message);
}

#define assert_decodes(literal, expected)                                                          \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *found = decode (literal, sizeof (literal) - 1);                               \
    g_assert_cmpstr (found, ==, (expected));                                                       \
  }                                                                                                \
  G_STMT_END

static void
test_every_encoding_gives_the_same_text (void)
{
  static const char *const encodings[] = { "UTF-8",  "UTF-16LE", "UTF-16BE",
                                           "CP1252", "UTF-32LE", "UTF-32BE" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    for (int marked = i > 3; marked <= (i != 3); marked++)
      {
        g_autofree char *text =
            g_strconcat (marked ? "\ufeff" : "", "Héri’s\r\n3×\u00a0Kn\r\rend\n", NULL);
        gsize size = 0;
        g_autofree char *saved = g_convert (text, -1, encodings[i], "UTF-8", NULL, &size, NULL);
        g_autofree char *found = decode (saved, size);

        g_assert_cmpstr (found, ==, "Héri’s\n3× Kn\n\nend\n");
      }
  assert_decodes ("", "");
  assert_decodes ("\xc3\xa9\n\xe9\n\x1a", "é\né\n");
}

static void
test_what_is_not_text_is_refused (void)
{
  assert_decodes ("one\r\ntwo\1", "f:2: This is not a text file");
  assert_decodes ("one\n\x81", "f:2: This is not UTF-8, UTF-16 or Windows-1252. Save it as UTF-8");
  assert_decodes (
      "PK\3\4\24\0\6\0\10\0",
      "f is a workbook, a document or an archive. Save it as CSV or as plain text first");
  assert_decodes ("\xff\xfe"
                  "a\0b",
                  "f is not a text file, or is UTF-16LE text that was cut short");
}

/* @expected has a line for each row: its number, and its cells with bars between. */
static void
check_csv (const char *text, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MootCsv) csv = moot_csv_parse (text, "f", &error);
  g_autoptr (GString) found = g_string_new (error != NULL ? error->message : NULL);

  for (guint i = 0; csv != NULL && i < csv->rows->len; i++)
    {
      const MootCsvRow *row = csv->rows->pdata[i];
      g_autofree char *cells = g_strjoinv ("|", row->cells);

      g_string_append_printf (found, "%d:%s\n", row->line, cells);
    }
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_rows_keep_their_lines (void)
{
  g_autofree char *commas = g_strnfill (MOOT_CSV_MOST_COLUMNS, ',');
  g_autofree char *padded = g_strconcat ("a", commas, commas, NULL);
  g_autofree char *wide = g_strconcat (commas, "a", NULL);

  check_csv ("a,b,\n\n,,\n \"c,\"\"d\"\"\ne\" , f\ng", "1:a|b\n4:c,\"d\"\ne|f\n6:g\n");
  check_csv ("x;y\n1,5;2,5\n3,5;4", "1:x|y\n2:1,5|2,5\n3:3,5|4\n");
  check_csv ("Towns, 1200\na\tb, c\nd\te, f", "1:Towns, 1200\n2:a|b, c\n3:d|e, f\n");
  check_csv ("sep=;\na,b;c,d,e\nf,g,h,i", "2:a,b|c,d,e\n3:f,g,h,i\n");
  check_csv ("\"Iron\" Hal\t6\" wide", "1:\"Iron\" Hal|6\" wide\n");
  check_csv ("a,b\nc,\"d\ne", "f:2: A quotation mark opens a cell, and none closes it");
  check_csv (padded, "1:a\n");
  check_csv (wide, "f:1: There are too many columns: the limit is 1000");
}

static void
test_headings_and_numbers_are_read_as_written (void)
{
  static const struct
  {
    const char *cell;
    double number;
  } numbers[] = { { "-12,5", -12.5 },    { "−12.5", -12.5 },       { "1 234,5", 1234.5 },
                  { "1,234.5", 1234.5 }, { "1.234.567", 1234567 }, { "1e3", 1000 } };
  static const char *const others[] = { "", "-", "1,2,3", "1 2", "12x", "nan", "1e999", "0x10" };
  g_autoptr (MootCsv) csv = moot_csv_parse ("Id,TOWN_NAME,Größe", "f", NULL);
  double number = 0;

  g_assert_cmpint (
      moot_csv_find_column (csv->rows->pdata[0], (const char *[]){ "town name", "id", NULL }), ==,
      1);
  g_assert_cmpint (moot_csv_find_column (csv->rows->pdata[0], (const char *[]){ "town", NULL }), ==,
                   -1);
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      g_assert_true (moot_csv_number (numbers[i].cell, &number));
      g_assert_cmpfloat (number, ==, numbers[i].number);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    g_assert_false (moot_csv_number (others[i], &number));
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
#define ADD(name) g_test_add_func ("/plain-text/" #name, test_##name)
  ADD (every_encoding_gives_the_same_text);
  ADD (what_is_not_text_is_refused);
  ADD (rows_keep_their_lines);
  ADD (headings_and_numbers_are_read_as_written);
  return g_test_run ();
}
