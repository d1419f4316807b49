#include "content/army/tokens.h"

#define DIGITS "0123456789"
#define LONGEST_PHRASE 5 /* words */
#define LONGEST_RUN 32   /* letters that are tried as words with no spaces between */
#define LARGEST_NUMBER 1000000
/* A larger number in a line of text is more likely a year than a count. */
#define LARGEST_LIKELY_COUNT 99

typedef struct
{
  GArray *tokens;
  int line;
} Lexer;

static gboolean
is_among (const char *at, const char *letters)
{
  return *at != '\0' && g_utf8_strchr (letters, -1, g_utf8_get_char (at)) != NULL;
}

static gboolean
is_letter (const char *at)
{
  return g_unichar_isalpha (g_utf8_get_char (at)) || g_unichar_ismark (g_utf8_get_char (at));
}

static const char *
skip_letters (const char *at)
{
  while (is_letter (at))
    at = g_utf8_next_char (at);
  return at;
}

const char *
moot_army_skip_bullet (const char *line)
{
  const char *at = line + strspn (line, " \t");
  const gsize label = g_ascii_islower (*at) ? 1 : strspn (at, DIGITS);

  if (label > 0 && label <= 3 && is_among (at + label, ".)") && is_among (at + label + 1, " \t"))
    at += label + 1;
  while (is_among (at, " \t-*>•◦▪●○■‣·–—"))
    at = g_utf8_next_char (at);
  return at;
}

static MootArmyToken *
token_back (const Lexer *lexer, guint back)
{
  static MootArmyToken none = { MOOT_WORD_END };

  return back <= lexer->tokens->len
             ? &g_array_index (lexer->tokens, MootArmyToken, lexer->tokens->len - back)
             : &none;
}

static void
add (Lexer *lexer, MootWordKind kind, const char *start, const char *end)
{
  const MootArmyToken token = { kind, start, end, lexer->line };

  g_array_append_val (lexer->tokens, token);
}

static gboolean
is_digit (const MootArmyToken *token)
{
  return token->kind == MOOT_WORD_NUMBER && token->end == token->start + 1;
}

/* Makes the last @count tokens part of @troop. */
static void
absorb (Lexer *lexer, MootArmyToken *troop, guint count)
{
  troop->start = token_back (lexer, count)->start;
  g_array_set_size (lexer->tokens, lexer->tokens->len - count);
}

static void
absorb_mount (Lexer *lexer, MootArmyToken *troop)
{
  const guint back = token_back (lexer, 1)->kind == MOOT_WORD_DASH ? 2 : 1;

  if (token_back (lexer, back)->kind != MOOT_WORD_MOUNTED)
    return;
  troop->mounted = TRUE;
  absorb (lexer, troop, back);
}

/* "Mtd-4Lb", "3Mtd-Bw" and "3/4Wb" are each one troop. */
static void
absorb_prefixes (Lexer *lexer, MootArmyToken *troop)
{
  absorb_mount (lexer, troop);
  if (!moot_army_token_is_code (troop) || token_back (lexer, 1)->kind != MOOT_WORD_NUMBER)
    return;

  const MootArmyToken *figures = token_back (lexer, 1), *slash = token_back (lexer, 2);
  const gboolean either = is_digit (figures) && slash->kind == MOOT_WORD_OR && *slash->start == '/'
                          && is_digit (token_back (lexer, 3));

  if (!either && (figures->end != troop->start || figures->number == 0))
    return;
  troop->number = figures->number;
  absorb (lexer, troop, either ? 3 : 1);
  absorb_mount (lexer, troop);
}

static void
add_word (Lexer *lexer, const MootArmyWord *word, const char *start, const char *end)
{
  MootArmyToken token = { word->kind, start, end, lexer->line, word->number, word };

  if (word->kind == MOOT_WORD_TROOP)
    absorb_prefixes (lexer, &token);
  else if (word->kind >= MOOT_WORD_NAME_HEADING && word->kind <= MOOT_WORD_ASIDE)
    token.kind = MOOT_WORD_UNKNOWN;
  g_array_append_val (lexer->tokens, token);
}

static const MootArmyWord *
look_up (const char *start, const char *end)
{
  g_autofree char *key = moot_army_word_key (start, end - start);

  return moot_army_word_find (key);
}

/* Adds the longest phrase that starts at @start. Returns: (nullable): its end */
static const char *
read_phrase (Lexer *lexer, const char *start)
{
  const MootArmyWord *found = NULL;
  const char *found_end = NULL, *at = start;

  for (int words = 1; words <= LONGEST_PHRASE && is_letter (at); words++)
    {
      const char *end = skip_letters (at);
      const MootArmyWord *word = look_up (start, end);

      /* "A x" is not the code Ax, nor "3 x bows" crossbows. */
      if (word != NULL
          && (words == 1 || (word->figures == NULL && found_end != start + 1)
              || word->kind == MOOT_WORD_GENERAL))
        {
          found = word;
          found_end = end;
        }
      at = end + strspn (end, " -");
    }
  /* Nor is "3xBows". */
  if (found == NULL
      || (g_ascii_tolower (*start) == 'x' && found_end > start + 1
          && token_back (lexer, 1)->kind == MOOT_WORD_NUMBER))
    return NULL;
  /* The A of "3A" is a slip, and not the article. */
  if (found->kind == MOOT_WORD_FILLER && found_end == start + 1
      && token_back (lexer, 1)->end == start)
    return NULL;
  add_word (lexer, found, start, found_end);
  return found_end;
}

static gboolean
joins_troops (const MootArmyWord *word, gsize length)
{
  return word->kind == MOOT_WORD_TIMES || word->kind == MOOT_WORD_GENERAL
         || word->kind == MOOT_WORD_MOUNTED || (word->kind == MOOT_WORD_OR && length == 2);
}

/* How many letters from @start are the first word of a run such as "CvorLH", in which troops and
 * the words that join them take turns; 0 if the letters up to @end are no such run. */
static gsize
measure_first_word (const char *start, const char *end, gboolean after_troop)
{
  for (gsize length = end - start; length > 0; length--)
    {
      const MootArmyWord *word = look_up (start, start + length);
      const gboolean troop = word != NULL && word->kind == MOOT_WORD_TROOP;

      if (word != NULL && (troop ? !after_troop : joins_troops (word, length))
          && (start + length == end || measure_first_word (start + length, end, troop) > 0))
        return length;
    }
  return 0;
}

/* Returns: the end of what was read */
static const char *
read_letters (Lexer *lexer, const char *start)
{
  const char *end = read_phrase (lexer, start);
  MootArmyToken *last = token_back (lexer, 1);

  if (end != NULL)
    return end;
  end = skip_letters (start);
  if (g_ascii_tolower (*start) == 'x' && last->kind == MOOT_WORD_NUMBER)
    {
      add (lexer, MOOT_WORD_TIMES, start, start + 1);
      return start + 1;
    }

  const gboolean short_ascii =
      end - start <= LONGEST_RUN && g_utf8_strlen (start, end - start) == end - start;
  const gsize length = short_ascii ? measure_first_word (start, end, FALSE) : 0;

  if (length > 0)
    {
      add_word (lexer, look_up (start, start + length), start, start + length);
      return start + length;
    }
  /* "704BC" and "1st" are words. */
  if (last->kind == MOOT_WORD_NUMBER && last->end == start)
    *last = (MootArmyToken){ MOOT_WORD_UNKNOWN, last->start, end, last->line };
  else
    add (lexer, MOOT_WORD_UNKNOWN, start, end);
  return end;
}

static const char *
read_number (Lexer *lexer, const char *start)
{
  const char *end = start;
  int number = 0;

  for (; g_unichar_isdigit (g_utf8_get_char (end)); end = g_utf8_next_char (end))
    number = MIN (number, LARGEST_NUMBER) * 10 + g_unichar_digit_value (g_utf8_get_char (end));
  add (lexer, MOOT_WORD_NUMBER, start, end);
  token_back (lexer, 1)->number = number;
  return end;
}

static const char *
read_punctuation (Lexer *lexer, const char *at)
{
  static const struct
  {
    const char *letters;
    MootWordKind kind;
  } marks[] = {
    { ",;.|\n", MOOT_WORD_COMMA }, { "+&", MOOT_WORD_AND },   { "×✕✖*", MOOT_WORD_TIMES },
    { "/", MOOT_WORD_OR },         { "([{", MOOT_WORD_OPEN }, { ")]}", MOOT_WORD_CLOSE },
    { "-:=–—‑−", MOOT_WORD_DASH },
  };
  const gboolean doubled = g_str_has_prefix (at, "//");
  const char *end = doubled ? at + 2 : g_utf8_next_char (at);
  const MootWordKind last = token_back (lexer, 1)->kind;

  /* The point of "incl." and "Mtd." ends nothing. */
  if (*at == '.' && (last == MOOT_WORD_INCLUDING || last == MOOT_WORD_MOUNTED))
    return end;
  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    if (is_among (at, marks[i].letters))
      add (lexer, doubled ? MOOT_WORD_DISMOUNTING : marks[i].kind, at, end);
  lexer->line += *at == '\n';
  return *at == '\n' ? moot_army_skip_bullet (end) : end;
}

GArray *
moot_army_tokens (const char *text, int line)
{
  Lexer lexer = { g_array_new (FALSE, FALSE, sizeof (MootArmyToken)), line };
  const char *at = moot_army_skip_bullet (text);

  while (*at != '\0')
    if (g_unichar_isdigit (g_utf8_get_char (at)))
      at = read_number (&lexer, at);
    else if (is_letter (at))
      at = read_letters (&lexer, at);
    else
      at = read_punctuation (&lexer, at);
  add (&lexer, MOOT_WORD_END, at, at);
  return lexer.tokens;
}

/* Whether the number at @token counts something, unlike those in "Legion 10" and "II/3 Greeks". */
static gboolean
is_count (const MootArmyToken *token, const MootArmyToken *first)
{
  const MootArmyToken *next = token + 1;

  if (next->kind == MOOT_WORD_TIMES || (token > first && token[-1].kind == MOOT_WORD_TIMES))
    return TRUE;
  while (next->kind == MOOT_WORD_FILLER)
    next++;
  if (token == first && next->kind == MOOT_WORD_TROOP)
    return TRUE;
  if (token->number > LARGEST_LIKELY_COUNT)
    return FALSE;
  if (token == first)
    return next->kind == MOOT_WORD_UNKNOWN || next->kind == MOOT_WORD_GENERAL
           || next->kind == MOOT_WORD_NO_STAND;
  return token[-1].kind != MOOT_WORD_OR
         && (next->kind == MOOT_WORD_TROOP
             || (next->kind == MOOT_WORD_END
                 && (token[-1].kind == MOOT_WORD_TROOP || *token[-1].start == ':')));
}

MootArmyGlance
moot_army_glance (const char *text)
{
  g_autoptr (GArray) tokens = moot_army_tokens (text, 1);
  const MootArmyToken *first = &g_array_index (tokens, MootArmyToken, 0);
  MootArmyGlance glance = { 0 };
  gboolean parted = FALSE;
  int depth = 0;

  for (const MootArmyToken *token = first; token->kind != MOOT_WORD_END; token++)
    {
      depth += (token->kind == MOOT_WORD_OPEN) - (token->kind == MOOT_WORD_CLOSE);
      parted |=
          glance.troops > 0 && (token->kind == MOOT_WORD_COMMA || token->kind == MOOT_WORD_AND);
      glance.several |= parted && token->kind == MOOT_WORD_TROOP;
      glance.troops += token->kind == MOOT_WORD_TROOP;
      glance.general |= token->kind == MOOT_WORD_GENERAL;
      glance.strange |= token->kind == MOOT_WORD_UNKNOWN && depth <= 0;
      glance.counted |= token->kind == MOOT_WORD_NUMBER && is_count (token, first);
    }
  return glance;
}
