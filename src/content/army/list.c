#include "content/army/list.h"

#include <glib/gi18n.h>

#define MOST_NOTES 50

void
moot_troop_free (MootTroop *troop)
{
  g_free (troop->written);
  g_free (troop->remark);
  g_free (troop);
}

static void
free_contingent (gpointer data)
{
  MootContingent *contingent = data;

  g_clear_pointer (&contingent->troops, g_ptr_array_unref);
  g_clear_pointer (&contingent->options, g_ptr_array_unref);
  g_free (contingent);
}

GPtrArray *
moot_contingents_new (void)
{
  return g_ptr_array_new_with_free_func (free_contingent);
}

MootContingent *
moot_contingent_new_mix (int least, int most)
{
  MootContingent *mix = g_new0 (MootContingent, 1);

  mix->troops = g_ptr_array_new_with_free_func ((GDestroyNotify) moot_troop_free);
  mix->least = least;
  mix->most = most;
  return mix;
}

MootContingent *
moot_contingent_new_either (GPtrArray *options)
{
  MootContingent *either = g_new0 (MootContingent, 1);

  either->options = options;
  return either;
}

void
moot_contingent_add_troop (MootContingent *mix, MootTroop *troop)
{
  for (guint i = 0; i < mix->troops->len; i++)
    {
      const MootTroop *other = mix->troops->pdata[i];

      if (other->type == troop->type && other->nearest == troop->nearest
          && other->or_gunpowder == troop->or_gunpowder)
        {
          moot_troop_free (troop);
          return;
        }
    }
  troop->taken = mix->troops->len == 0 ? mix->least : 0;
  g_ptr_array_add (mix->troops, troop);
}

int
moot_contingent_size (const MootContingent *contingent)
{
  int size = 0;

  if (contingent->options != NULL)
    return moot_contingents_size (contingent->options->pdata[contingent->chosen]);
  for (guint i = 0; i < contingent->troops->len; i++)
    size += ((const MootTroop *) contingent->troops->pdata[i])->taken;
  return size;
}

int
moot_contingents_size (const GPtrArray *contingents)
{
  int size = 0;

  for (guint i = 0; i < contingents->len; i++)
    size += moot_contingent_size (contingents->pdata[i]);
  return size;
}

void
moot_contingent_take (MootContingent *mix, MootTroop *troop, int count)
{
  troop->taken = CLAMP (count, mix->troops->len > 1 ? 0 : mix->least, mix->most);
  for (guint i = 0; i < mix->troops->len; i++)
    {
      MootTroop *other = mix->troops->pdata[i];
      const int size = moot_contingent_size (mix);

      if (other != troop)
        other->taken = MAX (0, other->taken + CLAMP (size, mix->least, mix->most) - size);
    }
}

MootArmyList *
moot_army_list_new (const char *name, int line)
{
  MootArmyList *list = g_new0 (MootArmyList, 1);

  list->name = g_strdup (name);
  for (char *c = list->name; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c))
      *c = ' ';
  list->line = line;
  list->text = g_string_new (NULL);
  list->contingents = moot_contingents_new ();
  list->notes = g_ptr_array_new_with_free_func (g_free);
  return list;
}

void
moot_army_list_free (MootArmyList *list)
{
  g_free (list->name);
  g_string_free (list->text, TRUE);
  g_ptr_array_unref (list->contingents);
  g_ptr_array_unref (list->notes);
  g_free (list->fault);
  g_free (list->figures);
  g_free (list);
}

/* Takes @sentence. */
static void
add_once (GPtrArray *sentences, char *sentence)
{
  if (g_ptr_array_find_with_equal_func (sentences, sentence, g_str_equal, NULL))
    g_free (sentence);
  else
    g_ptr_array_add (sentences, sentence);
}

G_GNUC_PRINTF (2, 0)
static char *
about_line (int line, const char *format, va_list arguments)
{
  g_autofree char *sentence = g_strdup_vprintf (format, arguments);

  /* Translators: a line of an army list, and a sentence about it */
  return g_strdup_printf (_ ("Line %d: %s"), line, sentence);
}

void
moot_army_list_note (MootArmyList *list, int line, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (list->notes->len < MOST_NOTES)
    add_once (list->notes, about_line (line, format, arguments));
  else if (list->notes->len == MOST_NOTES)
    g_ptr_array_add (list->notes, g_strdup (_ ("There are too many warnings to show them all")));
  va_end (arguments);
}

void
moot_army_list_fail (MootArmyList *list, int line, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (list->fault == NULL)
    list->fault = about_line (line, format, arguments);
  va_end (arguments);
}

const char *
moot_army_list_type (const MootArmyList *list, const MootTroop *troop)
{
  return troop->or_gunpowder && list->gunpowder ? g_intern_static_string ("gunpowder")
                                                : troop->type;
}

/* What a list fields as its choices stand. */
typedef struct
{
  GPtrArray *troops; /* of MootTroop, once for each stand */
  int general;       /* among those, or -1 */
  int generals;
  gboolean dismounts;
} Muster;

static void
muster_mix (const MootContingent *mix, Muster *muster)
{
  for (guint i = 0; i < mix->troops->len; i++)
    {
      MootTroop *troop = mix->troops->pdata[i];

      for (int stand = 0; stand < troop->taken; stand++)
        g_ptr_array_add (muster->troops, troop);
      muster->dismounts |=
          troop->dismounted && i > 0 && ((const MootTroop *) mix->troops->pdata[i - 1])->taken > 0;
    }
}

static void
muster_all (const GPtrArray *contingents, Muster *muster)
{
  for (guint i = 0; i < contingents->len; i++)
    {
      const MootContingent *contingent = contingents->pdata[i];
      const guint first = muster->troops->len;
      const int generals = muster->generals;

      if (contingent->options != NULL)
        muster_all (contingent->options->pdata[contingent->chosen], muster);
      else
        muster_mix (contingent, muster);
      if (contingent->general && muster->generals == generals && muster->troops->len > first
          && muster->generals++ == 0)
        muster->general = (int) first;
    }
}

/* Returns: (transfer container): the troops of @muster */
static GPtrArray *
muster_list (const MootArmyList *list, Muster *muster)
{
  *muster = (Muster){ g_ptr_array_new (), -1 };
  if (list->fault == NULL)
    muster_all (list->contingents, muster);
  return muster->troops;
}

GArray *
moot_army_list_stands (const MootArmyList *list)
{
  Muster muster;
  g_autoptr (GPtrArray) troops = muster_list (list, &muster);
  MootArmy army = { g_array_new (FALSE, FALSE, sizeof (MootBriefedStand)) };

  for (guint i = 0; i < troops->len; i++)
    moot_army_add (&army, moot_army_list_type (list, troops->pdata[i]), (int) i == muster.general);
  return army.stands;
}

gboolean
moot_army_list_asks_gunpowder (const MootArmyList *list)
{
  Muster muster;
  g_autoptr (GPtrArray) troops = muster_list (list, &muster);

  for (guint i = 0; i < troops->len; i++)
    if (((const MootTroop *) troops->pdata[i])->or_gunpowder)
      return TRUE;
  return FALSE;
}

GPtrArray *
moot_army_list_troop_warnings (const MootArmyList *list)
{
  Muster muster;
  g_autoptr (GPtrArray) troops = muster_list (list, &muster);
  GPtrArray *warnings = g_ptr_array_new_with_free_func (g_free);

  if (list->fault != NULL)
    g_ptr_array_add (warnings, g_strdup (list->fault));
  for (guint i = 0; list->fault == NULL && i < list->notes->len; i++)
    g_ptr_array_add (warnings, g_strdup (list->notes->pdata[i]));
  if (muster.generals > 1)
    g_ptr_array_add (warnings, g_strdup (_ ("The list has more than one general. The first leads "
                                            "the army, and the others are ordinary stands")));
  for (guint i = 0; i < troops->len; i++)
    {
      const MootTroop *troop = troops->pdata[i];

      if (troop->nearest)
        /* Translators: troops as the user wrote them, such as "HCh", and a stand type */
        add_once (warnings, g_strdup_printf (_ ("“%s” is played as %s, the nearest type"),
                                             troop->written, moot_stand_type_label (troop->type)));
    }
  if (muster.dismounts)
    g_ptr_array_add (warnings, g_strdup (_ ("Stands cannot dismount in a battle: they stay mounted "
                                            "unless they are fielded on foot")));
  return warnings;
}

GPtrArray *
moot_army_list_warnings (const MootArmyList *list)
{
  GPtrArray *warnings = moot_army_list_troop_warnings (list);
  const int size = moot_contingents_size (list->contingents);

  if (list->fault != NULL || size == MOOT_USUAL_ARMY_SIZE)
    return warnings;
  g_ptr_array_insert (
      warnings, 0,
      g_strdup_printf (ngettext ("This list comes to %d stand; a DBA army has %d",
                                 "This list comes to %d stands; a DBA army has %d", size),
                       size, MOOT_USUAL_ARMY_SIZE));
  if (list->figures != NULL && size < MOOT_USUAL_ARMY_SIZE)
    g_ptr_array_insert (
        warnings, 1,
        g_strdup_printf (_ ("“%s” is one stand: a digit before a code is the figures "
                            "on its base. Put an x after a count, as in “3xKn”"),
                         list->figures));
  return warnings;
}
