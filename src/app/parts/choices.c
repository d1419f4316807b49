#include "app/parts/choices.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "campaign/events.h"
#include "render/emblem.h"
#include "rules/registry.h"

static const struct
{
  const char *spelling, *label;
} enum_labels[] = {
  { "road", N_ ("Road") },
  { "pass", N_ ("Mountain pass") },
  { "crossing", N_ ("River crossing") },
  { "sea", N_ ("Sea") },
  { "ladder", N_ ("The ladder") },
  { "pros-cons", N_ ("Pros and cons") },
  { "vote", N_ ("A vote") },
  { "until-cancelled", N_ ("Until cancelled") },
  { "next-battle", N_ ("Next battle") },
  { "battle", N_ ("Battle") },
  { "skirmish", N_ ("Skirmish") },
  { "ambush", N_ ("Ambush") },
  { "works", N_ ("Works") },
  { "rough", N_ ("Rough ground") },
  { "turns", N_ ("Until its last turn") },
  { "1", N_ ("This turn") },
  { "2", N_ ("Two turns") },
  { "3", N_ ("Three turns") },
  /* Translators: this and the next eleven are emblems on a shield. */
  { "eagle", N_ ("Eagle") },
  { "horse-tail", N_ ("Horse tail") },
  { "cross", N_ ("Cross") },
  { "crescent", N_ ("Crescent") },
  { "rose", N_ ("Rose") },
  { "sun", N_ ("Sun") },
  { "lion", N_ ("Lion") },
  { "star", N_ ("Star") },
  { "tower", N_ ("Tower") },
  { "crown", N_ ("Crown") },
  { "laurel", N_ ("Laurel") },
  { "elephant", N_ ("Elephant") },
};

static void
add (MootChoices *choices, const char *value, const char *label)
{
  g_ptr_array_add (choices->values, g_strdup (value));
  g_ptr_array_add (choices->labels, g_strdup (label));
}

/* Adds a value that has no translated name, spelt as words. */
static void
add_spelling (MootChoices *choices, const char *spelling)
{
  g_autofree char *label = g_strdelimit (g_strdup (spelling), "-", ' ');

  label[0] = g_ascii_toupper (label[0]);
  add (choices, spelling, label);
}

static const char *
enum_label (const char *const *names, int index)
{
  if (names == moot_land_names)
    return moot_land_label (index);
  if (names == moot_rating_names)
    return moot_rating_label (index);
  for (guint i = 0; i < G_N_ELEMENTS (enum_labels); i++)
    if (g_str_equal (enum_labels[i].spelling, names[index]))
      return _ (enum_labels[i].label);
  return NULL;
}

static void
add_names (MootChoices *choices, const char *const *names)
{
  for (int i = 0; names[i] != NULL; i++)
    if (enum_label (names, i) != NULL)
      add (choices, names[i], enum_label (names, i));
    else
      add_spelling (choices, names[i]);
}

static int
compare_titles (gconstpointer a, gconstpointer b, gpointer table)
{
  return g_utf8_collate (moot_row_title (GPOINTER_TO_INT (table), *(const MootRow *const *) a),
                         moot_row_title (GPOINTER_TO_INT (table), *(const MootRow *const *) b));
}

static gboolean
is_in_play (MootTableId table, const MootRow *row)
{
  if (table == MOOT_TABLE_STATUS)
    return !((const MootStatus *) row)->term.ended;
  return table != MOOT_TABLE_FORCE || !((const MootForce *) row)->gone;
}

static void
add_rows (MootChoices *choices, const MootCampaign *campaign, const MootColumn *column,
          const char *current)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();

  for (const MootRow *row = NULL; (row = moot_campaign_next (campaign, column->table, row));)
    if (is_in_play (column->table, row) || g_strcmp0 (row->id, current) == 0)
      g_ptr_array_add (rows, (gpointer) row);
  if (column->table == MOOT_TABLE_AREA || column->table == MOOT_TABLE_TOWN)
    g_ptr_array_sort_with_data (rows, compare_titles, GINT_TO_POINTER (column->table));

  if (!(column->flags & MOOT_COLUMN_REQUIRED))
    add (choices, "", _ ("None"));
  for (guint i = 0; i < rows->len; i++)
    {
      g_autofree char *label = moot_row_describe (campaign, column->table, rows->pdata[i]);

      add (choices, ((const MootRow *) rows->pdata[i])->id, label);
    }
}

static void
add_stand_types (MootChoices *choices, MootDesk *desk, const MootColumn *column)
{
  const MootRules *rules = moot_game_rules (moot_desk_game (desk), MOOT_CAMPAIGN_RULES, NULL);

  if (!(column->flags & MOOT_COLUMN_REQUIRED))
    add (choices, "", _ ("Any"));
  for (guint i = 0; rules != NULL && i < rules->types->len; i++)
    {
      const MootPieceType *type = &g_array_index (rules->types, MootPieceType, i);

      add (choices, type->id, type->label);
    }
}

gboolean
moot_column_has_choices (const MootColumn *column)
{
  return column->type == MOOT_COLUMN_ENUM || column->type == MOOT_COLUMN_REF
         || g_str_equal (column->name, "type") || g_str_equal (column->name, "emblem");
}

static MootChoices *
empty_choices_new (void)
{
  MootChoices *choices = g_new (MootChoices, 1);

  choices->values = g_ptr_array_new_null_terminated (8, g_free, TRUE);
  choices->labels = g_ptr_array_new_null_terminated (8, g_free, TRUE);
  return choices;
}

MootChoices *
moot_choices_new_games (void)
{
  MootChoices *choices = empty_choices_new ();

  for (const MootRuleSet *const *set = moot_rule_sets (); *set != NULL; set++)
    {
      /* Translators: a battle game and its author. */
      g_autofree char *label =
          g_strdup_printf (_ ("%s, by %s"), _ ((*set)->name), _ ((*set)->author));

      add (choices, (*set)->id, label);
    }
  return choices;
}

MootChoices *
moot_choices_new (MootDesk *desk, const MootColumn *column, const char *current)
{
  MootChoices *choices = empty_choices_new ();

  if (column->type == MOOT_COLUMN_ENUM)
    add_names (choices, column->names);
  else if (column->type == MOOT_COLUMN_REF)
    add_rows (choices, moot_desk_campaign (desk), column, current);
  else if (g_str_equal (column->name, "emblem"))
    add_names (choices, moot_emblem_names);
  else
    add_stand_types (choices, desk, column);

  if (!moot_text_is_blank (current)
      && !g_ptr_array_find_with_equal_func (choices->values, current, g_str_equal, NULL))
    add_spelling (choices, current);
  return choices;
}

void
moot_choices_free (MootChoices *choices)
{
  g_ptr_array_unref (choices->values);
  g_ptr_array_unref (choices->labels);
  g_free (choices);
}

gboolean
moot_choices_equal (const MootChoices *a, const MootChoices *b)
{
  return g_strv_equal ((const char *const *) a->values->pdata,
                       (const char *const *) b->values->pdata)
         && g_strv_equal ((const char *const *) a->labels->pdata,
                          (const char *const *) b->labels->pdata);
}
