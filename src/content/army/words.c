#include "content/army/words.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "base/text.h"
#include "battle/levy.h"
#include "content/xml.h"

#define CODES "/org/warmoot/Warmoot/dba-codes.xml"
/* Anything is close to a word that is shorter than this. */
#define SHORTEST_MISSPELLING 5
#define LONGEST_MISSPELLING 30

static const char *const kind_names[] = {
  "or",      "dismounting", "and",    "to",       "times",        "general",        "including",
  "mounted", "condition",   "filler", "no-stand", "name-heading", "troops-heading", "count-heading",
  "aside",   NULL,
};
G_STATIC_ASSERT (G_N_ELEMENTS (kind_names) == MOOT_WORD_TROOP + 1);

typedef struct
{
  GHashTable *meanings; /* of MootArmyWord, by key */
  GPtrArray *troops;    /* of char *: the plain words for them, NULL-terminated */
} Vocabulary;

char *
moot_army_word_key (const char *text, gssize length)
{
  g_autofree char *part = length < 0 ? g_strdup (text) : g_strndup (text, length);
  char *key = g_str_is_ascii (part) ? g_steal_pointer (&part) : moot_text_fold (part), *to = key;

  for (const char *c = key; *c != '\0'; c++)
    if (g_ascii_isalpha (*c) || (guchar) *c >= 0x80)
      *to++ = g_ascii_tolower (*c);
  *to = '\0';
  return key;
}

/* The first meaning of a word stands. */
static void
define (Vocabulary *vocabulary, const char *text, const MootArmyWord *word)
{
  g_autofree char *key = moot_army_word_key (text, -1);

  if (*key == '\0' || g_hash_table_contains (vocabulary->meanings, key))
    return;
  g_hash_table_insert (vocabulary->meanings, g_steal_pointer (&key),
                       g_memdup2 (word, sizeof *word));
  if (word->kind == MOOT_WORD_TROOP && word->figures == NULL)
    g_ptr_array_add (vocabulary->troops, g_strstrip (g_strdup (text)));
}

static MootArmyWord
read_meaning (const MootNode *node)
{
  if (moot_node_is (node, "words"))
    return (MootArmyWord){ moot_names_find (kind_names, moot_command_get (node->element, "for")) };
  if (moot_node_is (node, "numbers"))
    return (MootArmyWord){ MOOT_WORD_NUMBER, moot_node_int (node, "from", 1) };
  return (MootArmyWord){ MOOT_WORD_TROOP,
                         .type = g_intern_string (moot_command_get (node->element, "type")),
                         .nearest = moot_node_flag (node, "nearest"),
                         .or_gunpowder = moot_node_flag (node, "or-gunpowder") };
}

static void
define_all (Vocabulary *vocabulary, const MootNode *node)
{
  const char *listed = moot_command_get (node->element, "codes");
  const char *figures = moot_command_get (node->element, "figures");
  g_auto (GStrv) codes = g_strsplit (listed != NULL ? listed : "", " ", -1);
  g_auto (GStrv) phrases = g_strsplit (node->text, ",", -1);
  MootArmyWord word = read_meaning (node);

  for (int i = 0; phrases[i] != NULL; i++)
    {
      define (vocabulary, phrases[i], &word);
      if (word.kind == MOOT_WORD_NUMBER)
        word.number += moot_node_int (node, "step", 1);
    }
  word.figures = g_intern_string (figures != NULL ? figures : "");
  for (int i = 0; codes[i] != NULL; i++)
    define (vocabulary, codes[i], &word);
}

static gpointer
load (gpointer unused)
{
  static Vocabulary vocabulary;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_resources_lookup_data (CODES, 0, &error);
  g_autoptr (MootNode) root =
      bytes != NULL ? moot_xml_parse (bytes, "dba-codes.xml", "dba-codes.xsd", &error) : NULL;

  if (root == NULL)
    g_error ("The program was built with unsound data: %s", error->message);

  g_autoptr (GPtrArray) troops = moot_node_children (root, "troop");

  vocabulary.meanings = g_hash_table_new (g_str_hash, g_str_equal);
  vocabulary.troops = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  for (guint i = 0; i < root->children->len; i++)
    define_all (&vocabulary, root->children->pdata[i]);
  /* What the window calls a type, in the user's language, can be typed too. */
  for (guint i = 0; i < troops->len; i++)
    {
      const MootArmyWord word = read_meaning (troops->pdata[i]);

      define (&vocabulary, moot_stand_type_label (word.type), &word);
    }
  return &vocabulary;
}

static const Vocabulary *
get_vocabulary (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, load, NULL);
}

const MootArmyWord *
moot_army_word_find (const char *key)
{
  static const char *const endings[][2] = {
    { "s", "" },   { "es", "" },   { "ies", "y" }, { "men", "" },
    { "man", "" }, { "smen", "" }, { "sman", "" },
  };
  GHashTable *meanings = get_vocabulary ()->meanings;
  const MootArmyWord *word = g_hash_table_lookup (meanings, key);

  for (gsize i = 0; word == NULL && i < G_N_ELEMENTS (endings); i++)
    if (g_str_has_suffix (key, endings[i][0]))
      {
        const int stem = (int) (strlen (key) - strlen (endings[i][0]));
        g_autofree char *singular = g_strdup_printf ("%.*s%s", stem, key, endings[i][1]);

        word = g_hash_table_lookup (meanings, singular);
        /* "Tos" and "Oman" are not plurals, though "Kns" is. */
        if (word != NULL && stem <= 2 && (word->kind != MOOT_WORD_TROOP || i > 0))
          word = NULL;
      }
  return word;
}

MootWordKind
moot_army_word_kind (const char *text)
{
  g_autofree char *key = moot_army_word_key (text, -1);
  const MootArmyWord *word = moot_army_word_find (key);

  return word != NULL ? word->kind : MOOT_WORD_UNKNOWN;
}

char *
moot_army_word_complain (const char *written)
{
  const gsize length = strlen (written);
  /* Translators: as in: Unknown troop “nights”. */
  const char *what = _ ("troop");
  g_autofree char *plain = g_strdup_printf (_ ("Unknown %s “%s”"), what, written);
  g_autoptr (GError) error = NULL;

  if (length >= SHORTEST_MISSPELLING && length <= LONGEST_MISSPELLING)
    moot_names_parse ((const char *const *) get_vocabulary ()->troops->pdata, written, what,
                      &error);
  if (error != NULL && !g_str_equal (error->message, plain))
    return g_strdup (error->message);
  return g_strdup_printf (_ ("Unknown troop “%s”. Use a DBA code such as Kn, Bd or Ps, or a word "
                             "such as “knights”"),
                          written);
}
