/* The referee's table: the same rows, for a fight that is described instead of measured. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "battle/battle.h"
#include "rules/ritter/tables.h"

#define MOST_HELPERS 2

/* Each flag is spelled as the fact that it sets. */
static const MootLookupKey keys[] = {
  { "attacker", N_ ("Attacker"), MOOT_LOOKUP_TYPE, MOOT_ATTACKER },
  { "defender", N_ ("Defender"), MOOT_LOOKUP_TYPE, MOOT_DEFENDER },
  { "shot", N_ ("Shooting"), MOOT_LOOKUP_FLAG, MOOT_ATTACKER },
  { "general", N_ ("General who has never routed"), MOOT_LOOKUP_FLAG, MOOT_ATTACKER },
  { "overlaps", N_ ("Overlaps"), MOOT_LOOKUP_COUNT, MOOT_ATTACKER, MOST_HELPERS },
  { "supporting-bows", N_ ("Supporting bows"), MOOT_LOOKUP_COUNT, MOOT_ATTACKER, MOST_HELPERS },
  { "overlapped", N_ ("Overlapped by the enemy"), MOOT_LOOKUP_FLAG, MOOT_ATTACKER },
  { "flank", N_ ("Hit in the flank or rear"), MOOT_LOOKUP_FLAG, MOOT_DEFENDER },
  { "routed", N_ ("Routed"), MOOT_LOOKUP_FLAG, MOOT_DEFENDER },
  { "works", N_ ("In works"), MOOT_LOOKUP_FLAG, MOOT_DEFENDER },
  { "double-rank", N_ ("In double rank"), MOOT_LOOKUP_FLAG, MOOT_DEFENDER },
  { "rough", N_ ("Either stand is in rough ground"), MOOT_LOOKUP_FLAG, MOOT_NOBODY },
  { NULL },
};

static const MootLookupWord classes[] = {
  { "cavalry", N_ ("Any cavalry") },
  { "infantry", N_ ("Any infantry") },
  { "light", N_ ("Any light infantry") },
  { "artillery", N_ ("Any artillery") },
  { NULL },
};

static const MootLookupWord conditions[] = {
  { "close", N_ ("In close combat") },
  { "shot", N_ ("Shooting") },
  { "flank", N_ ("Hit in the flank or rear") },
  { "routed", N_ ("The defender is routed") },
  { "works", N_ ("The defender is in works") },
  { "double-rank", N_ ("The defender is in double rank") },
  { "rough", N_ ("Either stand is in rough ground") },
  { "open", N_ ("Both stands are in the open") },
  { "overlapped", N_ ("The attacker is overlapped") },
  { "one-on-one", N_ ("One on one") },
  { "general", N_ ("General who has never routed") },
  { NULL },
};

/* In the order of MootRitterResult. */
static const MootLookupWord results[] = {
  { "kill", N_ ("Kill") },
  { "held", N_ ("Held") },
  { "draw", N_ ("Draw") },
  { NULL },
};

static gboolean
check_keys (const MootCommand *question, GError **error)
{
  const char *names[G_N_ELEMENTS (keys)];

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    names[i] = keys[i].key;
  for (guint i = 0; i < moot_command_n_keys (question); i++)
    if (moot_names_parse (names, moot_command_key (question, i), _ ("key"), error) < 0)
      return FALSE;
  return TRUE;
}

static gboolean
read_key (const MootRules *rules, const MootLookupKey *key, const char *value,
          MootRitterCase *fight, GError **error)
{
  if (key->kind == MOOT_LOOKUP_TYPE)
    {
      int *type = key->about == MOOT_ATTACKER ? &fight->attacker : &fight->defender;

      if (value == NULL)
        return moot_bad_input (error, _ ("A fight needs %s= and a stand type"), key->key);
      *type = moot_rules_find_type (rules, value, error);
      return *type >= 0;
    }
  if (value == NULL)
    return TRUE;
  if (key->kind == MOOT_LOOKUP_COUNT)
    return moot_parse_int (
        value, 0, key->most, key->key,
        g_str_equal (key->key, "overlaps") ? &fight->overlaps : &fight->supporting, error);

  gboolean flag = FALSE;

  if (!moot_parse_flag (value, key->key, &flag, error))
    return FALSE;
  if (flag)
    fight->facts |= 1U << moot_names_find (moot_ritter_fact_names, key->key);
  return TRUE;
}

static gboolean
answer_question (const MootRules *rules, const MootCommand *question, MootLookupAnswer *answer,
                 GError **error)
{
  static const MootTone tones[] = { MOOT_TONE_GOOD, MOOT_TONE_BAD, MOOT_TONE_NEUTRAL };
  const MootRitterTables *tables = rules->tables;
  MootRitterCase fight = { 0 };

  if (!check_keys (question, error))
    return FALSE;
  for (const MootLookupKey *key = keys; key->key != NULL; key++)
    if (!read_key (rules, key, moot_command_get (question, key->key), &fight, error))
      return FALSE;

  const int row = moot_ritter_find_row (tables, &fight);
  const MootRitterResult result = tables->rows[row].result;

  *answer = (MootLookupAnswer){ row + 1, moot_ritter_result_names[result],
                                _ (results[result].label), tones[result] };
  return TRUE;
}

static GStrv
list_rows (const MootRules *rules)
{
  const MootRitterTables *tables = rules->tables;
  GStrv rows = g_new0 (char *, tables->n_rows + 1);

  for (int row = 0; row < tables->n_rows; row++)
    rows[row] = tables->rows[row].off
                    /* Translators: a row of the combat table that a house rule has switched off. */
                    ? g_strdup_printf (_ ("(Not in use) %s"), tables->rows[row].words)
                    : g_strdup (tables->rows[row].words);
  return rows;
}

/* Tries @fight's two types in every circumstance. */
static void
mark_deciders (const MootRitterTables *tables, MootRitterCase fight, gboolean *decides)
{
  const guint told = MOOT_RITTER_SHOT | MOOT_RITTER_FLANK | MOOT_RITTER_ROUTED | MOOT_RITTER_WORKS
                     | MOOT_RITTER_ROUGH | MOOT_RITTER_DOUBLE_RANK | MOOT_RITTER_OVERLAPPED
                     | MOOT_RITTER_GENERAL;
  const gboolean shoots = tables->types[fight.attacker].range > 0;

  for (fight.facts = 0; fight.facts <= told; fight.facts++)
    if ((fight.facts & ~told) == 0 && (shoots || !(fight.facts & MOOT_RITTER_SHOT)))
      for (fight.overlaps = 0; fight.overlaps <= MOST_HELPERS; fight.overlaps++)
        for (fight.supporting = 0; fight.supporting <= MOST_HELPERS; fight.supporting++)
          decides[moot_ritter_find_row (tables, &fight)] = TRUE;
}

static gboolean *
find_deciders (const MootRules *rules)
{
  const MootRitterTables *tables = rules->tables;
  gboolean *decides = g_new0 (gboolean, tables->n_rows);

  for (int attacker = 0; attacker < (int) rules->types->len; attacker++)
    for (int defender = 0; defender < (int) rules->types->len; defender++)
      mark_deciders (tables, (MootRitterCase){ attacker, defender }, decides);
  return decides;
}

const MootLookup moot_ritter_lookup = {
  keys, answer_question, list_rows, find_deciders, classes, conditions, results,
};
