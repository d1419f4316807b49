#include "rules/ritter/words.h"

#include <glib/gi18n.h>

#include "base/error.h"

char *
moot_ritter_say (const MootRitter *game, const char *pattern, int stand, int other)
{
  g_autofree char *first = moot_battle_piece_name (&game->battle, stand);
  g_autofree char *second = moot_battle_piece_name (&game->battle, other);
  g_autoptr (MootCommand) names = moot_command_new ("names", "stand", first, "other", second, NULL);

  return moot_event_fill (names, pattern);
}

gboolean
moot_ritter_refuse (const MootRitter *game, int stand, const char *pattern, GError **error)
{
  g_autofree char *why =
      error != NULL ? moot_ritter_say (game, pattern, stand, MOOT_NO_PIECE) : NULL;

  return moot_refuse (error, "%s", why);
}

gboolean
moot_ritter_check_clear (const MootRitter *game, MootObstacle obstacle, GError **error)
{
  switch (obstacle.kind)
    {
    case MOOT_OBSTACLE_PIECE:
      return error != NULL
             && moot_ritter_refuse (game, obstacle.index, _ ("The way is blocked by {stand}"),
                                    error);
    case MOOT_OBSTACLE_GROUND:
      return moot_refuse (error, _ ("That ground is impassable"));
    case MOOT_OBSTACLE_EDGE:
      return moot_refuse (error, _ ("That is off the field"));
    default:
      return TRUE;
    }
}

gboolean
moot_ritter_check_on_field (const MootRitter *game, int stand, GError **error)
{
  return moot_ritter_piece (game, stand)->status == MOOT_PIECE_ON_FIELD
         || moot_ritter_refuse (game, stand, _ ("{stand}: that stand is no longer on the field"),
                                error);
}

gboolean
moot_ritter_check_own (const MootRitter *game, int stand, GError **error)
{
  return moot_ritter_check_on_field (game, stand, error)
         && (moot_ritter_piece (game, stand)->role == game->play.active
             || moot_ritter_refuse (game, stand,
                                    _ ("{stand} must wait: it is the other side’s turn"), error));
}

/* {stand} and {other} are the event's `piece` and `target`. Stands have plural names as often as
 * not, so the commentary keeps to verbs that suit both. */
static const struct
{
  const char *kind;
  const char *alone;
  const char *group; /* (nullable): for a `count` above one */
} lines[] = {
  { "deployed", N_ ("The armies are drawn up") },
  { "turn", N_ ("Turn {turn}") },
  { "advanced", N_ ("{stand} advanced"), N_ ("{count} stands advanced, with {stand}") },
  { "moved", N_ ("{stand} moved"), N_ ("{count} stands moved, with {stand}") },
  { "fell-back", N_ ("{stand} fell back"), N_ ("{count} stands fell back, with {stand}") },
  { "closed", N_ ("{stand} closed with {other}"), N_ ("{count} stands closed with {other}") },
  { "flanked", N_ ("{stand} took {other} in the flank"),
    N_ ("{count} stands took {other} in the flank") },
  { "pivoted", N_ ("{stand} turned") },
  { "wheeled", N_ ("{stand} wheeled"), N_ ("{count} stands wheeled, with {stand}") },
  { "rallied", N_ ("{stand} rallied") },
  { "reformed", N_ ("{count} stands reformed on {stand}") },
  { "marched-off", N_ ("{stand} marched off the field"),
    N_ ("{count} stands marched off the field, with {stand}") },
  { "attacked", N_ ("{stand} attacked {other}. {row}") },
  { "shot", N_ ("{stand} shot at {other}. {row}") },
  { "routed", N_ ("{stand} routed") },
  { "died", N_ ("{stand} stood and died") },
  { "crushed", N_ ("{stand} routed into {other} and died") },
  { "trapped", N_ ("{stand} died with impassable ground behind them") },
  { "driven-off", N_ ("{stand} routed off the field, never to return") },
  { "pursued", N_ ("{stand} pursued") },
  { "broken", N_ ("The army has reached its break point, and is beaten") },
  { "wiped-out", N_ ("The army has no stands left, and is beaten") },
  { "conceded", N_ ("The army has conceded") },
  { "withdrew", N_ ("The army has marched off, and given up the field") },
  { "turn-limit", N_ ("Night has fallen, and the army with more losses is beaten") },
  { "drawn", N_ ("Night has fallen with the losses level: a draw") },
  { "pursuit-began", N_ ("The beaten army runs for its edge, and the pursuit is on") },
  { "pursuit-ended", N_ ("The pursuit is over") },
};

char *
moot_ritter_describe (const MootBattle *battle, const MootEvent *event)
{
  const MootRitterTables *tables = battle->rules->tables;
  const int row = moot_command_get_int (event, "row", 0) - 1;
  const gboolean many = moot_command_get_int (event, "count", 1) > 1;

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    if (g_str_equal (lines[i].kind, moot_command_verb (event)))
      {
        g_autoptr (MootEvent) worded = moot_command_copy (event);
        g_autofree char *cited =
            row >= 0 && row < tables->n_rows ? moot_ritter_cite_row (tables, row) : g_strdup ("");
        g_autofree char *pattern =
            moot_ritter_say (moot_ritter_of (battle),
                             _ (many && lines[i].group != NULL ? lines[i].group : lines[i].alone),
                             moot_command_get_int (event, "piece", MOOT_NO_PIECE),
                             moot_command_get_int (event, "target", MOOT_NO_PIECE));

        moot_command_set (worded, "row", cited);
        return moot_event_fill (worded, pattern);
      }
  return NULL;
}
