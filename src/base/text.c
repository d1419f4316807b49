#include "base/text.h"

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "base/error.h"

/* Beyond this many, a list of the known words is no help. */
#define MOST_NAMES_LISTED 14

static gboolean
holds_a_catalogue (const char *folder)
{
  for (const char *const *language = g_get_language_names (); *language != NULL; language++)
    {
      g_autofree char *path =
          g_build_filename (folder, *language, "LC_MESSAGES", GETTEXT_PACKAGE ".mo", NULL);

      if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
        return TRUE;
    }
  return FALSE;
}

/* In a build folder the programs are in src/NAME, and the catalogues in po. An installation that
 * has been moved has them beside its bin. Returns: (transfer full) */
static char *
find_catalogues (void)
{
  static const char *const places[] = { "../../po", "../share/locale" };
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *home = program != NULL ? g_path_get_dirname (program) : NULL;

  for (gsize i = 0; home != NULL && i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *folder = g_canonicalize_filename (places[i], home);

      if (holds_a_catalogue (folder))
        return g_steal_pointer (&folder);
    }
  return g_strdup (MOOT_LOCALE_DIR);
}

void
moot_init_locale (void)
{
  setlocale (LC_ALL, "");

  g_autofree char *catalogues = find_catalogues ();

  bindtextdomain (GETTEXT_PACKAGE, catalogues);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

void
moot_set_text (char **field, const char *text)
{
  char *copy = g_strdup (text);

  g_free (*field);
  *field = copy;
}

gboolean
moot_text_is_blank (const char *text)
{
  for (const char *c = text; c != NULL && *c != '\0'; c++)
    if (!g_ascii_isspace (*c))
      return FALSE;
  return TRUE;
}

int
moot_names_find (const char *const *names, const char *name)
{
  for (int i = 0; name != NULL && names[i] != NULL; i++)
    if (g_str_equal (names[i], name))
      return i;
  return -1;
}

static gsize
edit_distance (const char *a, const char *b)
{
  const gsize length = strlen (b);
  g_autofree gsize *row = g_new0 (gsize, length + 1);

  for (gsize j = 0; j <= length; j++)
    row[j] = j;
  for (gsize i = 0; a[i] != '\0'; i++)
    {
      gsize diagonal = row[0]++;

      for (gsize j = 1; j <= length; j++)
        {
          const gsize replace = diagonal + (a[i] != b[j - 1] ? 1 : 0);
          const gsize add_or_drop = MIN (row[j], row[j - 1]) + 1;

          diagonal = row[j];
          row[j] = MIN (replace, add_or_drop);
        }
    }
  return row[length];
}

static const char *
nearest_name (const char *const *names, const char *name)
{
  g_autofree char *wanted = moot_text_to_id (name);
  const gsize length = strlen (wanted);
  gsize best_distance = MAX (length / 3, 1) + 2;
  const char *best = NULL;

  for (int i = 0; length > 0 && names[i] != NULL; i++)
    {
      const gboolean is_part = length >= 3 && strstr (names[i], wanted) != NULL;
      const gsize edits = edit_distance (wanted, names[i]);
      const gsize distance = is_part ? MIN (edits, 2) : edits;

      if (distance < best_distance && distance < length)
        {
          best = names[i];
          best_distance = distance;
        }
    }
  return best;
}

int
moot_names_parse (const char *const *names, const char *name, const char *what, GError **error)
{
  const int index = moot_names_find (names, name);

  if (index >= 0 || error == NULL)
    return index;

  const char *nearest = nearest_name (names, name);
  const guint count = g_strv_length ((GStrv) names);
  g_autofree char *known = g_strjoinv (", ", (GStrv) names);

  if (nearest != NULL)
    /* Translators: the first %s is a kind of word, such as "force" or "rating" */
    g_set_error (error, MOOT_ERROR, MOOT_ERROR_BAD_INPUT, _ ("Unknown %s “%s”. Did you mean “%s”?"),
                 what, name, nearest);
  else if (count > 0 && count <= MOST_NAMES_LISTED)
    g_set_error (error, MOOT_ERROR, MOOT_ERROR_BAD_INPUT, _ ("Unknown %s “%s”. Choose from: %s"),
                 what, name, known);
  else
    g_set_error (error, MOOT_ERROR, MOOT_ERROR_BAD_INPUT, _ ("Unknown %s “%s”"), what, name);
  return -1;
}

gboolean
moot_parse_int (const char *text, int min, int max, const char *what, int *number, GError **error)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  gint64 value = 0;

  if (!g_ascii_string_to_signed (trimmed, 10, min, max, &value, NULL))
    return moot_bad_input (error, _ ("%s must be a whole number from %d to %d, not “%s”"), what,
                           min, max, text);
  *number = (int) value;
  return TRUE;
}

gboolean
moot_parse_flag (const char *text, const char *what, gboolean *flag, GError **error)
{
  static const char *const spellings[] = { "no", "yes", "false", "true", "0", "1", NULL };
  g_autofree char *lower = g_strstrip (g_ascii_strdown (text, -1));
  const int index = moot_names_find (spellings, lower);

  if (index < 0)
    return moot_bad_input (error, _ ("%s must be yes or no, not “%s”"), what, text);
  *flag = index % 2;
  return TRUE;
}

char *
moot_text_to_id (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *ascii = g_str_to_ascii (valid, "C");
  GString *id = g_string_new (NULL);

  for (const char *c = ascii; *c != '\0'; c++)
    if (g_ascii_isalnum (*c))
      {
        if (id->len > 0 && !g_ascii_isalnum (c[-1]))
          g_string_append_c (id, '-');
        g_string_append_c (id, g_ascii_tolower (*c));
      }
  return g_string_free (id, FALSE);
}

char *
moot_text_fold (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *lower = g_utf8_casefold (valid, -1);
  g_autofree char *apart = g_utf8_normalize (lower, -1, G_NORMALIZE_NFKD);
  GString *folded = g_string_new (NULL);

  for (const char *c = apart; *c != '\0'; c = g_utf8_next_char (c))
    if ((guchar) *c < 0x80)
      g_string_append_c (folded, *c);
    else if (!g_unichar_ismark (g_utf8_get_char (c)))
      {
        /* Letters such as ł and ø have no accent to take off. */
        g_autofree char *letter = g_utf8_substring (c, 0, 1);
        g_autofree char *ascii = g_str_to_ascii (letter, "C");

        g_string_append (folded, strchr (ascii, '?') == NULL ? ascii : letter);
      }
  return g_string_free (folded, FALSE);
}
