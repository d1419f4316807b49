#include "content/army/notation.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "content/army/term.h"
#include "content/plain-text.h"

/* Terms that "or" joins, while they are being read. */
typedef struct
{
  GPtrArray *options;  /* each a GPtrArray of MootContingent */
  MootContingent *mix; /* (nullable): the last, which a troop with no count of its own joins */
  gboolean counted, times, general;
} Choice;

static void read_choice (MootArmyParser *parser, GPtrArray *contingents, guint joined);

static void
fail_size (MootArmyList *list, int line)
{
  moot_army_list_fail (list, line, _ ("There are too many stands: the limit for one list is %d"),
                       MOOT_ARMY_MOST_STANDS);
}

/* The most that @contingents could field, whatever is chosen. */
static int
largest_size (const GPtrArray *contingents)
{
  int size = 0;

  for (guint i = 0; i < contingents->len; i++)
    {
      const MootContingent *contingent = contingents->pdata[i];
      int most = contingent->most;

      for (guint j = 0; contingent->options != NULL && j < contingent->options->len; j++)
        {
          const int option = largest_size (contingent->options->pdata[j]);

          most = MAX (most, option);
        }
      size += most;
    }
  return size;
}

static void
multiply (GPtrArray *contingents, int least, int most)
{
  for (guint i = 0; i < contingents->len; i++)
    {
      MootContingent *contingent = contingents->pdata[i];

      contingent->least *= least;
      contingent->most *= most;
      if (contingent->troops != NULL)
        ((MootTroop *) contingent->troops->pdata[0])->taken *= least;
      for (guint j = 0; contingent->options != NULL && j < contingent->options->len; j++)
        multiply (contingent->options->pdata[j], least, most);
    }
}

static void
add_troop (MootContingent *mix, const MootArmyToken *token, const MootArmyTerm *term,
           gboolean dismounted)
{
  MootTroop *troop = g_new0 (MootTroop, 1);
  const char *type = token->word->type;
  const gboolean rides = strstr (type, "cavalry") != NULL || g_str_equal (type, "knight");

  troop->type = type;
  troop->written = moot_army_quote (token, token);
  troop->remark = term->remark->len > 0 ? g_strdup (term->remark->str) : NULL;
  troop->nearest = token->word->nearest || (token->mounted && !rides);
  troop->or_gunpowder = token->word->or_gunpowder;
  troop->dismounted = dismounted;
  moot_contingent_add_troop (mix, troop);
}

static void
add_troops (MootArmyParser *parser, Choice *choice, const MootArmyTerm *term, gboolean dismounted)
{
  /* "Sp or Ps x3" counts both. */
  const gboolean counts_all = term->count_follows && !choice->counted && choice->mix != NULL;

  if (counts_all)
    multiply (choice->options->pdata[choice->options->len - 1], term->least, term->most);
  else if (term->counted || choice->mix == NULL)
    {
      GPtrArray *option = moot_contingents_new ();
      const int like_first = term->counted || choice->options->len == 0
                                 ? 1
                                 : moot_contingents_size (choice->options->pdata[0]);

      choice->mix = moot_contingent_new_mix (term->least * like_first, term->most * like_first);
      g_ptr_array_add (option, choice->mix);
      g_ptr_array_add (choice->options, option);
    }
  add_troop (choice->mix, term->troop, term, dismounted);
  if (term->other != NULL)
    {
      g_autofree char *words =
          moot_army_quote (MIN (term->troop, term->other), MAX (term->troop, term->other));

      add_troop (choice->mix, term->other, term, FALSE);
      moot_army_list_note (parser->list, term->troop->line,
                           /* Translators: some words of an army list, and two stand types */
                           _ ("“%s” could be %s or %s, and is taken as a choice between them"),
                           words, moot_stand_type_label (term->troop->word->type),
                           moot_stand_type_label (term->other->word->type));
    }
}

/* Deals with a term that names no troops, and comes after @before (nullable). */
static void
explain_empty_term (MootArmyParser *parser, const MootArmyTerm *term, MootContingent *before,
                    gboolean after_or)
{
  const int line = term->first->line;
  g_autofree char *text = moot_army_quote (term->first, MAX (parser->at - 1, term->first));

  if (term->general && before != NULL && term->unknown->len == 0
      && (term->including || !term->counted))
    before->general = TRUE;
  else if (term->general && (term->unknown->len == 0 || !term->counted))
    moot_army_list_note (parser->list, line,
                         _ ("“%s” is left out, as it does not say what troops the general has. "
                            "Write it like “1 knight (general)”"),
                         text);
  else if (term->no_stand)
    moot_army_list_note (parser->list, line, _ ("“%s” is not a stand, and is left out"), text);
  else if (term->unknown->len > 0 && after_or)
    moot_army_list_note (parser->list, line,
                         _ ("The choice “%s” is not understood, and is left out"), text);
  else if (term->unknown->len > 0)
    {
      g_autofree char *complaint = moot_army_word_complain (term->unknown->str);

      moot_army_list_fail (parser->list, line, "%s", complaint);
    }
  else if (term->counted && parser->at->kind == MOOT_WORD_COMMA
           && g_ascii_isdigit (*parser->at->end) && *parser->at->start != '\n')
    {
      g_autofree char *fraction = moot_army_quote (term->first, parser->at + 1);

      moot_army_list_fail (parser->list, line,
                           _ ("A count must be a whole number from 0 to %d, not “%s”"),
                           MOOT_ARMY_MOST_STANDS, fraction);
    }
  else if (term->counted)
    moot_army_list_fail (parser->list, line, _ ("“%s” is a count with no troops"), text);
  else if (after_or)
    moot_army_list_note (parser->list, line, _ ("An “or” has no troops after it"));
}

static void
read_term (MootArmyParser *parser, Choice *choice, MootContingent *before, gboolean dismounted)
{
  const gboolean first = choice->options->len == 0;
  g_auto (MootArmyTerm) term = { 0 };

  moot_army_term_read (parser, &term, choice->times);
  if (term.troop == NULL && term.group == NULL)
    {
      explain_empty_term (parser, &term, before, !first);
      return;
    }
  if ((gint64) term.most * (term.group != NULL ? largest_size (term.group) : 1)
      > MOOT_ARMY_MOST_STANDS)
    fail_size (parser->list, term.first->line);
  if (parser->list->fault != NULL)
    return;
  if (term.unknown->len > 0)
    moot_army_list_note (parser->list, term.first->line,
                         _ ("“%s” is not a known word, and is taken as a remark"),
                         term.unknown->str);
  if (term.group != NULL)
    {
      multiply (term.group, term.least, term.most);
      g_ptr_array_add (choice->options, g_steal_pointer (&term.group));
      choice->mix = NULL;
    }
  else
    add_troops (parser, choice, &term, dismounted);
  if (first && !term.counted && !term.general && term.troop != NULL && term.troop->number > 0
      && parser->list->figures == NULL && parser->depth == 0)
    parser->list->figures = moot_army_quote (term.troop, term.troop);
  choice->counted |= term.counted;
  choice->times |= term.times && !term.count_follows;
  choice->general |= term.general;
}

static gboolean
is_or (const MootArmyToken *token)
{
  return token->kind == MOOT_WORD_OR || token->kind == MOOT_WORD_DISMOUNTING;
}

/* Reads an "or" in any of its forms: ", or", "and/or", "(or", or at either end of a line.
 * @open counts the brackets that this leaves to be closed. Returns: (nullable) */
static const MootArmyToken *
read_or (MootArmyParser *parser, int *open)
{
  const MootArmyToken *word = parser->at;

  for (; *open > 0 && word->kind == MOOT_WORD_CLOSE; (*open)--)
    parser->at = ++word;
  while (word->kind == MOOT_WORD_COMMA || word->kind == MOOT_WORD_AND)
    word++;
  if (word->kind == MOOT_WORD_OPEN && is_or (word + 1))
    {
      (*open)++;
      word++;
    }
  if (!is_or (word))
    return NULL;
  for (parser->at = word; is_or (parser->at) || parser->at->kind == MOOT_WORD_COMMA;)
    parser->at++;
  return word;
}

/* "2xSp or 1xCv + 1xEl" needs no brackets, because the sizes show what is meant. */
static void
complete_last_option (MootArmyParser *parser, Choice *choice)
{
  GPtrArray *last = choice->options->pdata[choice->options->len - 1];

  while (parser->at->kind == MOOT_WORD_AND && parser->at[1].kind == MOOT_WORD_NUMBER
         && parser->list->fault == NULL && parser->depth < MOOT_ARMY_MOST_DEPTH
         && moot_contingents_size (last) + parser->at[1].number
                <= moot_contingents_size (choice->options->pdata[0]))
    {
      parser->at++;
      parser->depth++;
      read_choice (parser, last, 0);
      parser->depth--;
      choice->mix = NULL;
    }
}

/* Nor does "1xCv + 1xEl or 2xSp". The last @joined of @contingents had "+" after them. */
static void
complete_first_option (Choice *choice, GPtrArray *contingents, guint joined)
{
  GPtrArray *first = choice->options->pdata[0];
  int lack = moot_contingents_size (choice->options->pdata[1]) - moot_contingents_size (first);
  guint count = 0;

  while (lack > 0 && count < joined)
    lack -= moot_contingent_size (contingents->pdata[contingents->len - ++count]);
  while (lack == 0 && count-- > 0)
    g_ptr_array_insert (first, 0, g_ptr_array_steal_index (contingents, contingents->len - 1));
}

static void
read_choice (MootArmyParser *parser, GPtrArray *contingents, guint joined)
{
  g_autoptr (GPtrArray) options =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  Choice choice = { options };
  const MootArmyToken *word = NULL;
  int open = 0;

  read_term (parser, &choice,
             contingents->len > 0 ? contingents->pdata[contingents->len - 1] : NULL, FALSE);
  while (parser->list->fault == NULL && (word = read_or (parser, &open)) != NULL)
    {
      if (options->len == 0)
        moot_army_list_fail (parser->list, word->line, _ ("An “or” has no troops before it"));
      else
        read_term (parser, &choice, NULL, word->kind == MOOT_WORD_DISMOUNTING);
      if (options->len > 1)
        complete_last_option (parser, &choice);
    }
  if (open > 0)
    moot_army_list_fail (parser->list, parser->at->line,
                         _ ("A bracket is opened and never closed"));
  if (options->len > 1)
    {
      complete_first_option (&choice, contingents, joined);
      g_ptr_array_add (contingents, moot_contingent_new_either (g_steal_pointer (&options)));
      ((MootContingent *) contingents->pdata[contingents->len - 1])->general = choice.general;
    }
  else if (options->len == 1)
    for (GPtrArray *only = options->pdata[0]; only->len > 0; choice.general = FALSE)
      {
        ((MootContingent *) only->pdata[0])->general |= choice.general;
        g_ptr_array_add (contingents, g_ptr_array_steal_index (only, 0));
      }
}

/* Reads up to a closing bracket or the end. */
static void
read_contingents (MootArmyParser *parser, GPtrArray *contingents)
{
  guint unjoined = contingents->len;

  while (parser->list->fault == NULL && parser->at->kind != MOOT_WORD_END
         && parser->at->kind != MOOT_WORD_CLOSE)
    if (parser->at->kind == MOOT_WORD_AND)
      parser->at++;
    else if (parser->at->kind == MOOT_WORD_COMMA)
      {
        unjoined = contingents->len;
        parser->at++;
      }
    else
      read_choice (parser, contingents, contingents->len - unjoined);
}

GPtrArray *
moot_army_read_group (MootArmyParser *parser)
{
  GPtrArray *contingents = moot_contingents_new ();
  const int line = parser->at++->line;

  if (++parser->depth > MOOT_ARMY_MOST_DEPTH)
    moot_army_list_fail (parser->list, line, _ ("Brackets are nested too deeply: the limit is %d"),
                         MOOT_ARMY_MOST_DEPTH);
  read_contingents (parser, contingents);
  parser->depth--;
  if (parser->at->kind == MOOT_WORD_CLOSE)
    parser->at++;
  else
    moot_army_list_fail (parser->list, line, _ ("A bracket is opened and never closed"));
  return contingents;
}

void
moot_army_list_read (MootArmyList *list, const char *text, int line)
{
  if (list->text->len + strlen (text) > MOOT_ARMY_MOST_BYTES)
    {
      moot_army_list_fail (list, line, _ ("This list is too long: the limit is %d characters"),
                           MOOT_ARMY_MOST_BYTES);
      return;
    }

  g_autoptr (GArray) tokens = moot_army_tokens (text, line);
  MootArmyParser parser = { &g_array_index (tokens, MootArmyToken, 0), list };

  g_string_append_printf (list->text, "%s%s", list->text->len > 0 ? "\n" : "", text);
  read_contingents (&parser, list->contingents);
  if (parser.at->kind == MOOT_WORD_CLOSE)
    moot_army_list_fail (list, parser.at->line, _ ("A bracket is closed that was never opened"));
  if (largest_size (list->contingents) > MOOT_ARMY_MOST_STANDS)
    fail_size (list, line);
}

void
moot_army_list_finish (MootArmyList *list)
{
  if (largest_size (list->contingents) == 0)
    moot_army_list_fail (list, list->line,
                         _ ("There are no troops here. Write them like “3xKn” or “3 knights”"));
}

gboolean
moot_army_parse (const char *text, MootArmy *army, GPtrArray *warnings, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *tidy = moot_plain_text_tidy (valid);
  g_autoptr (MootArmyList) list = moot_army_list_new ("", 1);

  moot_army_list_read (list, tidy, 1);
  moot_army_list_finish (list);
  if (list->fault != NULL)
    return moot_bad_input (error, "%s", list->fault);

  g_autoptr (GArray) stands = moot_army_list_stands (list);

  g_array_append_vals (army->stands, stands->data, stands->len);
  g_ptr_array_extend_and_steal (warnings, moot_army_list_troop_warnings (list));
  return TRUE;
}

char *
moot_army_print (const GArray *stands)
{
  const MootBriefedStand *all = (const MootBriefedStand *) stands->data;
  GString *text = g_string_new (NULL);

  for (guint first = 0, next = 0; first < stands->len; first = next)
    {
      for (next++; next < stands->len && !all[first].general && !all[next].general
                   && g_str_equal (all[next].type, all[first].type);)
        next++;
      g_string_append_printf (text, "%s%u × %s%s", first > 0 ? ", " : "", next - first,
                              moot_stand_type_label (all[first].type),
                              all[first].general ? " (Gen)" : "");
    }
  return g_string_free (text, FALSE);
}
