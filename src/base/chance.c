#include "base/chance.h"

#include <glib/gi18n.h>

#include "base/error.h"

/* SplitMix64 (Steele, Lea and Flood, 2014). GRand cannot jump to its nth draw. */
static guint64
scramble (guint64 value)
{
  value = (value ^ (value >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  value = (value ^ (value >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return value ^ (value >> 31);
}

guint64
moot_seed_mix (guint64 seed, guint64 salt)
{
  const guint64 golden = G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  return scramble (scramble (seed + golden) + (salt + 1) * golden);
}

GPtrArray *
moot_rolls_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) moot_roll_free);
}

static MootRoll *
roll_new (int sides, int face, const char *why, const char *const *cards)
{
  MootRoll *roll = g_new0 (MootRoll, 1);

  *roll = (MootRoll){ sides, face, g_strdup (why), g_strdupv ((GStrv) cards) };
  return roll;
}

void
moot_roll_free (MootRoll *roll)
{
  if (roll == NULL)
    return;
  g_free (roll->why);
  g_strfreev (roll->cards);
  g_free (roll);
}

void
moot_chance_clear (MootChance *chance)
{
  g_clear_pointer (&chance->wanted, moot_roll_free);
}

static int
seeded_face (MootChance *chance, int sides, const int *counts)
{
  guint64 total = counts != NULL ? 0 : sides;

  for (int i = 0; counts != NULL && i < sides; i++)
    total += MAX (counts[i], 0);

  gint64 pick = (gint64) (moot_seed_mix (chance->seed, chance->draws++) % MAX (total, 1));

  if (counts == NULL)
    return (int) pick + 1;
  for (int i = 0; i < sides; i++)
    if ((pick -= MAX (counts[i], 0)) < 0)
      return i + 1;
  g_return_val_if_reached (1);
}

/* Returns: the next typed face, or 0 if there is none to use */
static int
typed_face (MootChance *chance, int sides, const int *counts, const char *const *cards,
            const char *why)
{
  if (chance->dice == NULL || chance->wanted != NULL)
    return 0;
  if (chance->dice_used < chance->dice->n_faces)
    {
      const int face = chance->dice->faces[chance->dice_used];

      if (face >= 1 && face <= sides && (counts == NULL || counts[face - 1] > 0))
        {
          chance->dice_used++;
          return face;
        }
    }
  chance->wanted = roll_new (sides, 0, why, cards);
  return 0;
}

static int
next_face (MootChance *chance, int sides, const int *counts, const char *const *cards,
           const char *why)
{
  int face = typed_face (chance, sides, counts, cards, why);

  if (face == 0)
    face = seeded_face (chance, sides, counts);
  if (chance->rolls != NULL)
    g_ptr_array_add (chance->rolls, roll_new (sides, face, why, cards));
  return face;
}

int
moot_chance_roll (MootChance *chance, int sides, const char *why, ...)
{
  g_autofree char *text = NULL;

  if (chance->rolls != NULL || chance->dice != NULL)
    {
      va_list args;

      va_start (args, why);
      text = g_strdup_vprintf (why, args);
      va_end (args);
    }
  return next_face (chance, sides, NULL, NULL, text);
}

int
moot_chance_draw (MootChance *chance, const int *counts, const char *const *cards, const char *why)
{
  return next_face (chance, (int) g_strv_length ((GStrv) cards), counts, cards, why) - 1;
}

gboolean
moot_chance_check (const MootChance *chance, GError **error)
{
  const MootRoll *wanted = chance->wanted;

  if (wanted == NULL)
    return TRUE;
  if (chance->dice_used < chance->dice->n_faces)
    return moot_bad_input (error,
                           wanted->cards != NULL ? _ ("%s: of cards 1 to %d, the deck has no %d")
                                                 : _ ("%s: a d%d cannot show %d"),
                           wanted->why, wanted->sides, chance->dice->faces[chance->dice_used]);
  return moot_fail (error, MOOT_ERROR_NEEDS_ROLL,
                    wanted->cards != NULL ? _ ("%s: needs another card, from 1 to %d")
                                          : _ ("%s: needs another roll of a d%d"),
                    wanted->why, wanted->sides);
}
