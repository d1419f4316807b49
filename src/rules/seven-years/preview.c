/* Where a move would end, and the odds of fire and of an assault. */
#include <glib/gi18n.h>

#include "battle/deployment.h"
#include "rules/seven-years/assault.h"
#include "rules/seven-years/fire.h"
#include "rules/seven-years/march.h"
#include "rules/seven-years/play.h"
#include "rules/seven-years/show.h"

/* How many of @role's enemies could fire at it. */
static int
count_threats (const MootSyw *game, MootRole role)
{
  MootSywMap map;
  int threats = 0;

  moot_syw_survey (&map, game);
  for (int id = 0; id < game->battle.board.n_pieces; id++)
    if (moot_syw_serves (game, id, moot_role_enemy (role))
        && moot_syw_best_mark (&map, id, moot_syw_area_of (game, id)) != MOOT_SYW_NO_AREA)
      threats += moot_syw_shots (game, id);
  return threats;
}

static void
preview_move (const MootSyw *game, const MootOrder *order, MootPreview *preview)
{
  g_autoptr (MootBattle) battle = moot_syw_try (game, order);
  const MootSyw *after = moot_syw_of (battle);
  const int moved = after->play.moved - game->play.moved;
  const int hurried = after->play.hurried - game->play.hurried;
  const int threats = count_threats (after, game->play.active);
  const MootPieceSet unmoved = moot_syw_unmoved (after);

  moot_preview_add_ghosts (preview, &game->battle.board, &battle->board);
  /* The last move of a phase may run on into the bound's losses, which close up the ranks. */
  for (guint i = 0; i < preview->ghosts->len; i++)
    g_array_index (preview->ghosts, MootGhost, i).hoped = moot_piece_set_count (&unmoved) == 0;
  if (order->kind == MOOT_SYW_PLACE)
    return;
  preview->verdict =
      hurried > 0 ? g_strdup_printf (ngettext ("%d stand moves, %d by forced march",
                                               "%d stands move, %d by forced march", moved),
                                     moved, hurried)
                  : g_strdup_printf (ngettext ("%d stand moves", "%d stands move", moved), moved);
  if (threats > 0)
    preview->reply = g_strdup_printf (
        ngettext ("The enemy would have %d shot", "The enemy would have %d shots", threats),
        threats);
}

/* In hundredths. */
static int
expect_markers (const MootSyw *game, int stand, int area)
{
  const MootSywScale *scale = &moot_syw_tables (game)->fire;
  const int modifier = moot_syw_fire_tally (game, stand, area).total;
  int markers = 0;

  for (int face = 1; face <= 100; face++)
    markers += moot_syw_read_scale (scale, face + modifier)->value;
  return markers * moot_syw_shots (game, stand);
}

/* Returns: (transfer full) */
static char *
describe_shot (const MootSyw *game, int stand, int area)
{
  const MootSywScale *scale = &moot_syw_tables (game)->fire;
  const MootTally tally = moot_syw_fire_tally (game, stand, area);
  g_autofree char *name = moot_battle_piece_name (&game->battle, stand);
  g_autofree char *modifiers = moot_tally_describe (&tally);

  return g_strdup_printf (_ ("%s (%s): no marker %d%%, one %d%%, two %d%%"), name, modifiers,
                          moot_syw_scale_odds (scale, tally.total, 0, 0),
                          moot_syw_scale_odds (scale, tally.total, 1, 1),
                          moot_syw_scale_odds (scale, tally.total, 2, 2));
}

static void
preview_fire (const MootSywMap *map, const MootOrder *order, MootPreview *preview)
{
  const MootSyw *game = map->game;
  const gboolean aimed = order->kind == MOOT_SYW_FIRE;
  int shots = 0, markers = 0;

  for (int id = 0; id < game->battle.board.n_pieces; id++)
    {
      if (aimed ? !moot_piece_set_has (&order->pieces, id)
                : !moot_syw_can_fire (map, id, MOOT_SYW_NO_AREA))
        continue;

      const int area = aimed ? moot_syw_area_of (game, order->target)
                             : moot_syw_best_mark (map, id, moot_syw_area_of (game, id));

      if (aimed && shots == 0)
        preview->reply = describe_shot (game, id, area);
      shots += moot_syw_shots (game, id);
      markers += expect_markers (game, id, area);
    }

  const int tenths = (int) moot_divide (markers, 10);

  preview->tone = MOOT_TONE_GOOD;
  preview->verdict =
      g_strdup_printf (ngettext ("%d shot, for %d.%d casualty markers on average",
                                 "%d shots, for %d.%d casualty markers on average", shots),
                       shots, tenths / 10, tenths % 10);
}

static void
preview_assault (const MootSywMap *map, const MootOrder *order, MootPreview *preview)
{
  const MootSyw *game = map->game;
  const MootSywScale *scale = &moot_syw_tables (game)->melee;
  const MootTally tally =
      moot_syw_melee_tally (map, moot_syw_area_of (game, moot_piece_set_next (&order->pieces, 0)),
                            moot_syw_area_of (game, order->target));
  const int wins = moot_syw_scale_odds (scale, tally.total, MOOT_SYW_PUSHED, MOOT_SYW_OVERRUN);

  preview->tone = wins > 50 ? MOOT_TONE_GOOD : MOOT_TONE_BAD;
  preview->verdict = g_strdup_printf (
      _ ("%d%% to carry the area, %d%% to destroy all in it, %d%% to be destroyed"), wins,
      moot_syw_scale_odds (scale, tally.total, MOOT_SYW_OVERRUN, MOOT_SYW_OVERRUN),
      moot_syw_scale_odds (scale, tally.total, MOOT_SYW_ROUTED, MOOT_SYW_ROUTED));
  preview->reply = moot_tally_describe (&tally);
}

static void
preview_storm (const MootSywMap *map, MootPreview *preview)
{
  g_autoptr (GString) odds = g_string_new (NULL);

  for (int from = 0; from < MOOT_SYW_N_AREAS; from++)
    {
      const int area = moot_syw_good_assault (map, from);

      if (area != MOOT_SYW_NO_AREA)
        g_string_append_printf (odds, "%s%d%%", odds->len > 0 ? ", " : "",
                                moot_syw_scale_odds (&moot_syw_tables (map->game)->melee,
                                                     moot_syw_melee_tally (map, from, area).total,
                                                     MOOT_SYW_PUSHED, MOOT_SYW_OVERRUN));
    }
  preview->verdict = g_strdup_printf (_ ("To carry each area: %s"), odds->str);
}

void
moot_syw_preview (const MootBattle *battle, const MootOrder *order, MootPreview *preview)
{
  const MootSyw *game = moot_syw_of (battle);
  MootSywMap map;

  moot_syw_survey (&map, game);
  if (order->kind == MOOT_SYW_PLACE || order->kind == MOOT_SYW_MOVE
      || order->kind == MOOT_SYW_ADVANCE)
    preview_move (game, order, preview);
  else if (order->kind == MOOT_SYW_FIRE || order->kind == MOOT_SYW_VOLLEY)
    preview_fire (&map, order, preview);
  else if (order->kind == MOOT_SYW_ASSAULT)
    preview_assault (&map, order, preview);
  else if (order->kind == MOOT_SYW_STORM)
    preview_storm (&map, preview);
  else if (order->kind == MOOT_SYW_UNLIMBER)
    preview->verdict = g_strdup (_ ("Deploying takes the move, and a die says how many guns"));
  else if (order->kind == MOOT_SYW_LIMBER)
    preview->verdict = g_strdup (_ ("Limbering up takes the move"));
}
