#include "battle/tally.h"

#include <glib/gi18n.h>

#include "base/geometry.h"

void
moot_tally_add (MootTally *tally, const char *name, int amount)
{
  if (amount == 0)
    return;
  g_return_if_fail (tally->n_modifiers < MOOT_MAX_MODIFIERS);
  tally->modifiers[tally->n_modifiers].name = name;
  tally->modifiers[tally->n_modifiers++].amount = amount;
  tally->total += amount;
}

static void
append_modifier (GString *words, const char *name, int amount)
{
  g_string_append_printf (words, "%s%s%d %s", words->len > 0 ? ", " : "", amount < 0 ? "−" : "+",
                          ABS (amount), *name != '\0' ? _ (name) : "");
}

char *
moot_tally_describe (const MootTally *tally)
{
  GString *words = g_string_new (tally->n_modifiers == 0 ? _ ("no modifiers") : NULL);

  for (int i = 0; i < tally->n_modifiers; i++)
    append_modifier (words, tally->modifiers[i].name, tally->modifiers[i].amount);
  return g_string_free (words, FALSE);
}

/* It is stored untranslated, as "4,+1 supported,-1 disordered". */
void
moot_event_set_roll (MootEvent *event, const char *key, int face, const MootTally *tally)
{
  if (event == NULL)
    return;

  g_autoptr (GString) text = g_string_new (NULL);

  g_string_append_printf (text, "%d", face);
  for (int i = 0; tally != NULL && i < tally->n_modifiers; i++)
    g_string_append_printf (text, ",%+d %s", tally->modifiers[i].amount, tally->modifiers[i].name);
  moot_command_set (event, key, text->str);
}

char *
moot_event_describe_roll (const MootEvent *event, const char *key)
{
  g_auto (GStrv) parts = moot_command_get_list (event, key);
  GString *words = g_string_new (NULL);
  int total = 0;

  for (int i = 0; parts[i] != NULL; i++)
    {
      char *name = NULL;
      const gint64 stored = g_ascii_strtoll (parts[i], &name, 10);
      const int amount = (int) CLAMP (stored, G_MININT16, G_MAXINT16);

      total += amount;
      if (i == 0)
        g_string_append_printf (words, "%d", amount);
      else
        append_modifier (words, g_strchug (name), amount);
      if (i > 0 && parts[i + 1] == NULL)
        g_string_append_printf (words, " = %s%d", total < 0 ? "−" : "", ABS (total));
    }
  return g_string_free (words, FALSE);
}

char *
moot_event_describe_modifiers (const MootEvent *event, const char *key)
{
  g_auto (GStrv) parts = moot_command_get_list (event, key);
  GString *words = g_string_new (NULL);

  for (guint i = 1; i < g_strv_length (parts); i++)
    {
      char *name = NULL;
      const gint64 stored = g_ascii_strtoll (parts[i], &name, 10);

      append_modifier (words, g_strchug (name), (int) CLAMP (stored, G_MININT16, G_MAXINT16));
    }
  return g_string_free (words, FALSE);
}

/* It is stored as a roll of nothing, with the parts of the chance as its modifiers. */
void
moot_event_set_chance (MootEvent *event, int face, const MootTally *tally)
{
  if (event != NULL)
    moot_command_set_int (event, "face", face);
  moot_event_set_roll (event, "chance", 0, tally);
}

char *
moot_event_describe_chance (const MootEvent *event)
{
  static const char nothing[] = "0, +";
  g_autofree char *sum = moot_event_describe_roll (event, "chance");

  return g_strconcat (sum + (g_str_has_prefix (sum, nothing) ? strlen (nothing) : 0), "%", NULL);
}

int
moot_percent (gint64 ways, gint64 all)
{
  if (ways <= 0 || ways >= all)
    return ways <= 0 ? 0 : 100;

  const int percent = (int) moot_divide (100 * ways, all);

  return CLAMP (percent, 1, 99);
}
