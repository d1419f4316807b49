#include "app/odds/shelf.h"

#define SHELF_KEY "moot-odds-shelf"
#define MOST_KEPT 16

typedef struct
{
  char *key;
  MootOdds *odds;
} Kept;

static void
kept_clear (gpointer data)
{
  Kept *kept = data;

  g_free (kept->key);
  moot_odds_free (kept->odds);
}

/* Returns: (transfer none): of Kept, the latest last */
static GArray *
shelf_of (MootDesk *desk)
{
  GArray *shelf = g_object_get_data (G_OBJECT (desk), SHELF_KEY);

  if (shelf == NULL)
    {
      shelf = g_array_new (FALSE, FALSE, sizeof (Kept));
      g_array_set_clear_func (shelf, kept_clear);
      g_object_set_data_full (G_OBJECT (desk), SHELF_KEY, shelf, (GDestroyNotify) g_array_unref);
    }
  return shelf;
}

void
moot_odds_shelve (MootDesk *desk, const char *key, MootOdds *odds)
{
  GArray *shelf = shelf_of (desk);
  const Kept kept = { g_strdup (key), odds };

  moot_odds_pause (odds);
  g_array_append_val (shelf, kept);
  if (shelf->len > MOST_KEPT)
    g_array_remove_index (shelf, 0);
}

static int
count_games (MootOdds *odds)
{
  MootOddsFigures figures;

  moot_odds_read (odds, &figures, NULL);
  return figures.greedy.tally.games + figures.captain.tally.games;
}

/* Two panels may have shown one battle at once. The one that went further is taken. */
MootOdds *
moot_odds_unshelve (MootDesk *desk, const char *key)
{
  GArray *shelf = shelf_of (desk);
  MootOdds *best = NULL;

  for (guint i = shelf->len; i-- > 0;)
    {
      Kept *kept = &g_array_index (shelf, Kept, i);

      if (!g_str_equal (kept->key, key))
        continue;
      if (best == NULL || count_games (kept->odds) > count_games (best))
        {
          moot_odds_free (best);
          best = g_steal_pointer (&kept->odds);
        }
      g_array_remove_index (shelf, i);
    }
  return best;
}
