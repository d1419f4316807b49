#include "campaign/odds.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"

#define PROS_CONS_TARGET 7
/* One pip of a reply's modifier is worth one step of the vote's scale. Our ruling. */
#define VOTE_STEP 20

static int
compare_ints (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

static int
median_vote (const char *votes)
{
  g_auto (GStrv) parts = g_strsplit (votes != NULL ? votes : "", ",", -1);
  g_autoptr (GArray) sorted = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; parts[i] != NULL; i++)
    {
      int vote = 0;

      if (moot_parse_int (parts[i], 0, 100, "", &vote, NULL))
        g_array_append_val (sorted, vote);
    }
  if (sorted->len == 0)
    return 0;
  g_array_sort (sorted, compare_ints);
  return (g_array_index (sorted, int, (sorted->len - 1) / 2)
          + g_array_index (sorted, int, sorted->len / 2))
         / 2;
}

MootThrow
moot_argument_throw (const MootArgument *argument)
{
  const int bonus = (argument->kind == MOOT_ARGUMENT_YES_AND ? 1 : 0)
                    - (argument->kind == MOOT_ARGUMENT_NO_ACTUALLY ? 1 : 0);

  if (argument->method == MOOT_METHOD_VOTE)
    {
      const int percent = median_vote (argument->votes) + bonus * VOTE_STEP;

      return (MootThrow){ 1, 100, 1, CLAMP (percent, 0, 100) };
    }
  if (argument->method == MOOT_METHOD_PROS_CONS)
    {
      const int target = PROS_CONS_TARGET - argument->pros + argument->cons - bonus;

      /* A total of 2 is a double 1, which always fails. */
      return (MootThrow){ 2, 6, MAX (target, 3), 12 };
    }
  return (MootThrow){ 1, 6, MAX (argument->target - bonus, 1), 6 };
}

double
moot_argument_chance (const MootArgument *argument)
{
  const MootThrow throw = moot_argument_throw (argument);
  const int outcomes = throw.n_dice == 1 ? throw.sides : throw.sides * throw.sides;
  int successes = 0;

  for (int i = 0; i < outcomes; i++)
    {
      const int total = throw.n_dice + i % throw.sides + i / throw.sides;

      if (total >= throw.lowest && total <= throw.highest)
        successes++;
    }
  return (double) successes / outcomes;
}

char *
moot_argument_needs (const MootArgument *argument)
{
  const MootThrow throw = moot_argument_throw (argument);

  if (throw.lowest > throw.highest)
    return g_strdup (_ ("the impossible"));
  if (argument->method == MOOT_METHOD_VOTE)
    return g_strdup_printf (_ ("%d or under"), throw.highest);
  if (throw.n_dice == 2)
    return g_strdup_printf (_ ("%d+ on two dice"), throw.lowest);
  return g_strdup_printf (throw.lowest == throw.sides ? "%d" : "%d+", throw.lowest);
}

/* A party that fails goes on to the next; if all do, it starts again. */
static void
conflict_chances (const double *chances, guint n_parties, double *wins)
{
  double all_fail = 1;

  for (guint i = 0; i < n_parties; i++)
    {
      wins[i] = all_fail * chances[i];
      all_fail *= 1 - chances[i];
    }
  for (guint i = 0; i < n_parties; i++)
    wins[i] /= 1 - all_fail;
}

/* Each bit of a set is a party that is still in. reach[set] is the chance of ever being left with
 * just those; a round in which all or none succeed changes nothing, and so is divided out. */
static void
dice_off_chances (const double *chances, guint n_parties, double *wins)
{
  const guint everyone = (1U << n_parties) - 1;
  g_autofree double *reach = g_new0 (double, everyone + 1);
  g_autofree double *succeed = g_new0 (double, everyone + 1);
  g_autofree double *fail = g_new0 (double, everyone + 1);

  succeed[0] = fail[0] = 1;
  for (guint set = 1; set <= everyone; set++)
    {
      const double chance = chances[g_bit_nth_lsf (set, -1)];

      succeed[set] = succeed[set & (set - 1)] * chance;
      fail[set] = fail[set & (set - 1)] * (1 - chance);
    }
  reach[everyone] = 1;
  for (guint set = everyone; set > 0; set--)
    for (guint left = (set - 1) & set; left > 0 && reach[set] > 0; left = (left - 1) & set)
      reach[left] +=
          reach[set] * succeed[left] * fail[set & ~left] / (1 - succeed[set] - fail[set]);
  for (guint i = 0; i < n_parties; i++)
    wins[i] = reach[1U << i];
}

gboolean
moot_contest_chances (MootContestKind kind, const double *chances, guint n_parties, double *wins,
                      GError **error)
{
  /* The exact figure takes 3 to the power of the parties in steps. */
  const guint most_parties = 16;
  guint possible = 0;
  guint certain = 0;

  for (guint i = 0; i < n_parties; i++)
    {
      possible += chances[i] > 0 ? 1 : 0;
      certain += chances[i] >= 1 ? 1 : 0;
    }
  if (possible == 0)
    return moot_refuse (error,
                        _ ("Nobody can win this contest: every argument in it is impossible. "
                           "Rate one of them higher"));
  if (kind == MOOT_CONTEST_CONFLICT)
    {
      conflict_chances (chances, n_parties, wins);
      return TRUE;
    }
  if (certain > 1)
    return moot_refuse (error,
                        _ ("Nobody can win this dice-off: more than one argument in it cannot "
                           "fail. Rate them lower"));
  if (n_parties > most_parties)
    return moot_refuse (error, _ ("A dice-off takes %u arguments at most"), most_parties);
  dice_off_chances (chances, n_parties, wins);
  return TRUE;
}
