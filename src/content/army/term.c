#include "content/army/term.h"

#include <glib/gi18n.h>

#define LONGEST_QUOTE 60

void
moot_army_term_clear (MootArmyTerm *term)
{
  g_clear_pointer (&term->group, g_ptr_array_unref);
  g_string_free (term->remark, TRUE);
  g_string_free (term->unknown, TRUE);
}

char *
moot_army_quote (const MootArmyToken *first, const MootArmyToken *last)
{
  g_autofree char *text = g_strndup (first->start, MAX (last->end - first->start, 0));
  const gboolean cut = g_utf8_strlen (text, -1) > LONGEST_QUOTE;

  if (cut)
    *g_utf8_offset_to_pointer (text, LONGEST_QUOTE) = '\0';
  return g_strconcat (g_strstrip (g_strdelimit (text, "\n\t", ' ')), cut ? "…" : "", NULL);
}

static void
add_words (GString *words, const MootArmyToken *first, const MootArmyToken *last)
{
  g_autofree char *text = moot_army_quote (first, last);

  if (*text != '\0' && words->len < LONGEST_QUOTE)
    g_string_append_printf (words, "%s%s", words->len > 0 ? " " : "", text);
}

static gboolean
ends_term (const MootArmyToken *token)
{
  return token->kind == MOOT_WORD_COMMA || token->kind == MOOT_WORD_AND
         || token->kind == MOOT_WORD_OR || token->kind == MOOT_WORD_DISMOUNTING
         || token->kind == MOOT_WORD_CLOSE || token->kind == MOOT_WORD_END;
}

/* Returns: the first token from @token on that means something */
static const MootArmyToken *
skip_fillers (const MootArmyToken *token)
{
  while (token->kind == MOOT_WORD_FILLER || token->kind == MOOT_WORD_TIMES
         || token->kind == MOOT_WORD_DASH)
    token++;
  return token;
}

/* What a pair of brackets holds. */
typedef struct
{
  const MootArmyToken *close; /* MOOT_WORD_END if there is none */
  const MootArmyToken *code;  /* (nullable): the first */
  gboolean troops, general, unknown, numbers;
} Brackets;

static Brackets
look_inside (const MootArmyToken *open)
{
  Brackets inside = { open + 1 };

  for (int depth = 1; inside.close->kind != MOOT_WORD_END; inside.close++)
    {
      const MootWordKind kind = inside.close->kind;

      depth += (kind == MOOT_WORD_OPEN) - (kind == MOOT_WORD_CLOSE);
      if (depth == 0)
        break;
      if (inside.code == NULL && moot_army_token_is_code (inside.close))
        inside.code = inside.close;
      inside.troops |= kind == MOOT_WORD_TROOP;
      inside.general |= kind == MOOT_WORD_GENERAL;
      inside.unknown |= kind == MOOT_WORD_UNKNOWN;
      inside.numbers |= kind == MOOT_WORD_NUMBER;
    }
  return inside;
}

static gboolean
opens_group (const MootArmyToken *open)
{
  const MootWordKind first = skip_fillers (open + 1)->kind;

  return first != MOOT_WORD_CONDITION && first != MOOT_WORD_UNKNOWN && first != MOOT_WORD_INCLUDING
         && look_inside (open).troops;
}

static void
read_remark (MootArmyParser *parser, MootArmyTerm *term)
{
  const MootArmyToken *open = parser->at;
  const Brackets inside = look_inside (open);
  const gboolean closed = inside.close->kind == MOOT_WORD_CLOSE;
  const gboolean initial = inside.close == open + 2 && open[1].end == open[1].start + 1
                           && g_ascii_tolower (*open[1].start) == 'g';

  if (!closed)
    moot_army_list_fail (parser->list, open->line, _ ("A bracket is opened and never closed"));
  /* "(not if general)" is only a remark. */
  if (initial || (inside.general && (open[1].kind == MOOT_WORD_GENERAL || !inside.unknown)))
    term->general = TRUE;
  else if (inside.close > open + 1)
    add_words (term->remark, open + 1, inside.close - 1);
  parser->at = inside.close + closed;
}

/* Reads "3", "3x", "2-4" or "2 or 3". */
static void
read_count (MootArmyParser *parser, MootArmyTerm *term)
{
  const MootArmyToken *first = parser->at++;
  const MootWordKind next = parser->at->kind;

  term->counted = TRUE;
  term->least = term->most = first->number;
  if ((next == MOOT_WORD_DASH || next == MOOT_WORD_TO || next == MOOT_WORD_OR)
      && parser->at[1].kind == MOOT_WORD_NUMBER && parser->at[1].number > first->number)
    {
      g_autofree char *range = moot_army_quote (first, parser->at + 1);

      term->most = parser->at[1].number;
      parser->at += 2;
      moot_army_list_note (parser->list, first->line,
                           _ ("“%s” is a range, which starts at its lowest"), range);
    }
  term->times = parser->at->kind == MOOT_WORD_TIMES;
  parser->at += term->times;
}

static gboolean
takes_figures (const MootArmyToken *troop, int figures)
{
  return moot_army_token_is_code (troop) && figures > 0 && figures < 10
         && strchr (troop->word->figures, '0' + figures) != NULL;
}

/* Returns: whether the term goes on */
static gboolean
read_leading_number (MootArmyParser *parser, MootArmyTerm *term, gboolean after_times)
{
  const MootArmyToken *number = parser->at;

  if ((term->counted || after_times) && takes_figures (number + 1, number->number))
    parser->at++;
  else if (term->counted)
    return FALSE;
  else
    {
      read_count (parser, term);
      /* A line may be wrapped anywhere. */
      parser->at += term->times && *parser->at->start == '\n';
    }
  return TRUE;
}

/* Reads up to and including the troop or the group. */
static void
read_head (MootArmyParser *parser, MootArmyTerm *term, gboolean after_times)
{
  while (!ends_term (parser->at) && term->troop == NULL && term->group == NULL)
    {
      const MootArmyToken *token = parser->at;

      if (token->kind == MOOT_WORD_OPEN && opens_group (token))
        term->group = moot_army_read_group (parser);
      else if (token->kind == MOOT_WORD_OPEN)
        read_remark (parser, term);
      else if (token->kind != MOOT_WORD_NUMBER)
        parser->at++;
      else if (!read_leading_number (parser, term, after_times))
        return;
      term->general |= token->kind == MOOT_WORD_GENERAL;
      term->including |= token->kind == MOOT_WORD_INCLUDING || token->kind == MOOT_WORD_CONDITION;
      term->no_stand |= token->kind == MOOT_WORD_NO_STAND;
      if (token->kind == MOOT_WORD_UNKNOWN)
        add_words (term->unknown, token, token);
      if (token->kind == MOOT_WORD_TROOP)
        term->troop = token;
    }
}

/* In "Knights 3 Bows 4" a number belongs to the troop before it, and in "Cv 3 Kn" to the next. */
static gboolean
counts_backwards (const MootArmyToken *number)
{
  const MootArmyToken *last = number;

  if (number[-1].kind == MOOT_WORD_TIMES)
    return TRUE;
  for (const MootArmyToken *token = number; !ends_term (token); token++)
    if (token->kind == MOOT_WORD_NUMBER || token->kind == MOOT_WORD_TROOP)
      last = token;
  return last->kind == MOOT_WORD_NUMBER;
}

static void
read_following_count (MootArmyParser *parser, MootArmyTerm *term)
{
  read_count (parser, term);
  term->count_follows = TRUE;
}

/* "if Littoral", "with bows", "including 1 general" */
static void
read_condition (MootArmyParser *parser, MootArmyTerm *term)
{
  const MootArmyToken *first = parser->at++;
  gboolean general = FALSE;

  for (; !ends_term (parser->at) && parser->at->kind != MOOT_WORD_OPEN; parser->at++)
    {
      const MootArmyToken *next = parser->at + 1;

      if (parser->at->kind == MOOT_WORD_NUMBER
          && (next->kind == MOOT_WORD_TIMES || skip_fillers (next)->kind == MOOT_WORD_TROOP))
        break;
      general |= parser->at->kind == MOOT_WORD_GENERAL;
    }
  term->general |= general;
  if (!general && parser->at > first + 1)
    add_words (term->remark, first, parser->at - 1);
}

/* Brackets after a troop. Returns: whether the term goes on */
static gboolean
read_brackets (MootArmyParser *parser, MootArmyTerm *term)
{
  const MootArmyToken *open = parser->at, *first = skip_fillers (open + 1);
  const Brackets inside = look_inside (open);
  const gboolean closed = inside.close->kind == MOOT_WORD_CLOSE;

  /* "(or 4Bw)" is the caller's, as is a group with no comma before it. */
  if (inside.troops
      && (first->kind == MOOT_WORD_OR || first->kind == MOOT_WORD_DISMOUNTING
          || (first->kind == MOOT_WORD_NUMBER && closed && inside.close[1].kind == MOOT_WORD_OR)))
    return FALSE;
  if (closed && !term->counted && first->kind == MOOT_WORD_NUMBER
      && skip_fillers (first + 1) == inside.close)
    {
      parser->at = first;
      read_following_count (parser, term);
      parser->at = inside.close + 1;
    }
  /* In "2 archers (Ps)" the code decides. */
  else if (term->troop != NULL && !moot_army_token_is_code (term->troop) && inside.code == first
           && !inside.unknown && !inside.numbers)
    {
      term->troop = NULL;
      term->group = moot_army_read_group (parser);
    }
  else
    {
      g_autofree char *text = moot_army_quote (open, inside.close);

      if (inside.troops && first->kind == MOOT_WORD_NUMBER && !inside.general)
        moot_army_list_note (parser->list, open->line,
                             _ ("“%s” is taken as a remark, and adds no stands"), text);
      read_remark (parser, term);
    }
  return TRUE;
}

/* A troop straight after another. Returns: whether it belongs to the same term */
static gboolean
read_second_troop (MootArmyParser *parser, MootArmyTerm *term)
{
  const MootArmyToken *second = parser->at;

  if (term->troop == NULL || term->other != NULL || term->count_follows)
    return FALSE;

  const gboolean same = second->word->type == term->troop->word->type;
  const gboolean first_code = moot_army_token_is_code (term->troop);
  const gboolean second_code = moot_army_token_is_code (second);

  if ((first_code && second_code)
      || (!term->counted && (!same || second->word == term->troop->word)))
    return FALSE;
  if (first_code)
    add_words (term->remark, second, second);
  else if (!same)
    term->other = second_code ? term->troop : second;
  if (second_code)
    term->troop = second;
  parser->at++;
  return TRUE;
}

/* Reads one thing that follows the troop. Returns: whether the term goes on */
static gboolean
read_tail (MootArmyParser *parser, MootArmyTerm *term)
{
  const MootArmyToken *token = parser->at;

  switch (token->kind)
    {
    case MOOT_WORD_OPEN:
      return read_brackets (parser, term);
    case MOOT_WORD_TROOP:
      return read_second_troop (parser, term);
    case MOOT_WORD_NUMBER:
      if (term->counted || !counts_backwards (token))
        return FALSE;
      read_following_count (parser, term);
      return TRUE;
    case MOOT_WORD_CONDITION:
    case MOOT_WORD_INCLUDING:
      read_condition (parser, term);
      return TRUE;
    case MOOT_WORD_GENERAL:
      term->general = TRUE;
      break;
    case MOOT_WORD_UNKNOWN:
    case MOOT_WORD_NO_STAND:
      add_words (term->unknown, token, token);
      break;
    default:
      if (ends_term (token))
        return FALSE;
    }
  parser->at++;
  return TRUE;
}

/* With no other count, the digits of "3Kn" are figures, but those of "10LH" cannot be. */
static void
settle_digits (MootArmyParser *parser, MootArmyTerm *term)
{
  g_autofree char *written = moot_army_quote (term->troop, term->troop);

  if (takes_figures (term->troop, term->troop->number))
    return;
  term->counted = TRUE;
  term->least = term->most = term->troop->number;
  if (term->least > 1)
    moot_army_list_note (
        parser->list, term->troop->line,
        ngettext ("“%s” is taken as %d stand", "“%s” is taken as %d stands", term->least), written,
        term->least);
}

void
moot_army_term_read (MootArmyParser *parser, MootArmyTerm *term, gboolean after_times)
{
  term->first = parser->at;
  term->least = term->most = 1;
  term->remark = g_string_new (NULL);
  term->unknown = g_string_new (NULL);
  read_head (parser, term, after_times);
  while ((term->troop != NULL || term->group != NULL) && parser->list->fault == NULL
         && read_tail (parser, term))
    continue;
  if (term->troop != NULL && term->troop->number > 0 && !term->counted && !after_times)
    settle_digits (parser, term);
}
