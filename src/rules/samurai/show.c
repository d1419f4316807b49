/* The scene, and previews. */
#include <glib/gi18n.h>

#include "battle/deployment.h"
#include "battle/words.h"
#include "rules/samurai/parts.h"

#define TRACK_LENGTH 12
#define PERCENT_FACES 100

static void
show_chart (const MootSamurai *game, MootScene *scene, int id)
{
  MootTrack *chart = moot_scene_add_track (scene, id, _ ("Wounds"));

  chart->at_piece = game->men[id].crossed != 0;
  chart->n_rows = MOOT_SAMURAI_ROWS;
  for (int r = 0; r < MOOT_SAMURAI_ROWS; r++)
    {
      const MootSamuraiRow *levels = &moot_samurai_tables (game)->rows[r];
      MootTrackRow *row = &chart->rows[r];

      memset (row->cells, ' ', r + 1);
      row->crossed = game->men[id].crossed >> (r * (r + 1) / 2) & ((1 << (r + 1)) - 1);
      g_snprintf (row->left, sizeof row->left, "%d+", levels->least[game->play.chart]);
      g_snprintf (row->right, sizeof row->right, "%d%%", levels->morale);
    }
}

static void
show_bow (const MootSamurai *game, MootScene *scene, int id)
{
  const int cycle = moot_samurai_tables (game)->reload + 1;
  const int length = TRACK_LENGTH / cycle * cycle;
  MootTrack *track = moot_scene_add_track (scene, id, _ ("Fire and load"));

  track->n_rows = 1;
  track->rows[0].crossed = (1 << game->men[id].marks % length) - 1;
  for (int i = 0; i < length; i++)
    track->rows[0].cells[i] = i % cycle == 0 ? 'F' : 'L';
  if (moot_samurai_loading (game, id) == 0)
    moot_scene_add_marker (scene, MOOT_MARKER_WORD, id, _ ("Loaded"))->tone = MOOT_TONE_GOOD;
}

static void
show_man (const MootSamurai *game, MootScene *scene, int id)
{
  MootScenePiece *shown = &g_array_index (scene->pieces, MootScenePiece, id);
  const MootSamuraiMan *man = &game->men[id];
  const gboolean acting =
      game->play.phase == MOOT_SAMURAI_ACTING && shown->role == game->play.active;

  shown->routed = man->cowed && game->battle.board.turn > 0;
  shown->spent = acting && !moot_samurai_check_actor (game, id, NULL);
  show_chart (game, scene, id);
  if (moot_samurai_type (game, id)->range > 0)
    show_bow (game, scene, id);
  if (!acting || shown->spent)
    return;

  const MootOrder order = moot_samurai_obvious (game, id);
  const MootStrike strike = { id, order.target, TRUE, .order = order };

  moot_scene_add_gauge (scene, id, _ ("Actions"), man->actions, game->play.card);
  if (order.kind == MOOT_SAMURAI_SHOOT)
    g_array_append_val (scene->strikes, strike);
}

static void
show_cards (const MootSamurai *game, MootScene *scene)
{
  const MootSamuraiPlay *play = &game->play;
  const int left = MOOT_N_ROLES * MOOT_SAMURAI_CARDS
                   - __builtin_popcount (game->bands[MOOT_ATTACKER].drawn)
                   - __builtin_popcount (game->bands[MOOT_DEFENDER].drawn);
  g_autofree char *actions = g_strdup_printf ("%d", play->card);
  g_autofree char *hit = g_strdup_printf ("%d", play->hit_card);
  g_autofree char *deck = g_strdup_printf (_ ("%d left in the deck"), left);
  g_autofree char *worth =
      g_strdup_printf (_ ("Adds %d"), play->hit_card * moot_samurai_tables (game)->per_pip);

  if (play->card > 0)
    moot_scene_add_card (scene, play->active, actions, _ ("Actions"), deck);
  if (play->hit_card > 0)
    moot_scene_add_card (scene, MOOT_NOBODY, hit, _ ("Last hit card"), worth);
}

void
moot_samurai_scene (const MootBattle *battle, MootRole viewer, MootScene *scene)
{
  static const char *const advice[] = {
    [MOOT_SAMURAI_DEPLOYING] = N_ ("Drag men to adjust the line."),
    [MOOT_SAMURAI_ACTING] = N_ (
        "Drag a man to move him. Click an enemy to shoot or charge. Blows are struck as the card ends."),
    [MOOT_SAMURAI_CHARGED_ARCHER] = N_ ("{other} charges {stand}, who has an arrow ready."),
    [MOOT_SAMURAI_OUTNUMBERED] = N_ ("{stand} is hard pressed, and may call on a friend."),
    [MOOT_SAMURAI_OVER] = N_ ("The battle is over."),
  };
  const MootSamurai *game = moot_samurai_of (battle);
  const MootSamuraiPlay *play = &game->play;

  scene->heading = play->phase == MOOT_SAMURAI_DEPLOYING
                       ? g_strdup (_ ("Deployment"))
                       : g_strdup_printf (_ ("Card %d of %d"), battle->board.turn,
                                          moot_samurai_tables (game)->most_cards);
  scene->advice = moot_battle_say (battle, _ (advice[play->phase]), play->victim, play->charger);
  if (play->phase == MOOT_SAMURAI_CHARGED_ARCHER || play->phase == MOOT_SAMURAI_OUTNUMBERED)
    scene->subject = play->victim;
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      const MootBox zone = moot_board_zone (&battle->board, role, moot_samurai_tables (game)->zone);
      int limit = 0;
      const int lost = moot_samurai_men_lost (game, role, &limit);

      moot_scene_add_counter (scene, role, MOOT_COUNTER_LOSSES, _ ("Dead or gone"),
                              MIN (lost, limit), limit);
      if (play->phase == MOOT_SAMURAI_DEPLOYING)
        g_array_append_val (scene->zones, zone);
    }
  for (int id = 0; id < battle->board.n_pieces; id++)
    if (battle->board.pieces[id].status == MOOT_PIECE_ON_FIELD)
      show_man (game, scene, id);
  show_cards (game, scene);
}

/* Goes through every card and throw. Returns: (transfer full) */
static char *
describe_odds (const MootSamurai *game, int id, int target, gboolean shot)
{
  const MootSamuraiTables *tables = moot_samurai_tables (game);
  const MootTally tally = moot_samurai_hit_tally (game, id, target, shot);
  const int ways = MOOT_SAMURAI_HIT_CARDS * PERCENT_FACES;
  g_autofree char *name = moot_battle_piece_name (&game->battle, id);
  g_autofree char *modifiers = moot_tally_describe (&tally);
  int hits = 0;
  int kills = 0;

  for (int way = 0; way < ways; way++)
    {
      const int card = tables->least_hit + way / PERCENT_FACES;
      const int row = moot_samurai_row_struck (game, card * tables->per_pip + way % PERCENT_FACES
                                                         + 1 + tally.total);

      hits += row >= 0 ? 1 : 0;
      kills +=
          row >= 0 && moot_samurai_cross (game->men[target].crossed, row) == MOOT_SAMURAI_ALL_BOXES
              ? 1
              : 0;
    }
  return g_strdup_printf (_ ("%s hits %d%% and kills %d%% (%s)"), name, moot_percent (hits, ways),
                          moot_percent (kills, ways), modifiers);
}

static void
preview_charge (const MootSamurai *game, int id, int target, MootPreview *preview)
{
  const MootPace pace = moot_samurai_pace (game, id);
  const gboolean shot_at = moot_samurai_type (game, target)->range > 0
                           && moot_samurai_loading (game, target) == 0
                           && !moot_samurai_is_engaged (game, target);
  g_autoptr (MootBattle) after = moot_battle_copy (&game->battle);
  MootTrip trip;

  moot_board_close_with (&game->battle.board, id, target, &pace, &trip);
  moot_samurai_travel ((MootSamurai *) after, id, &trip);

  const MootGhost ghost = { id, trip.box, shot_at };
  g_autofree char *reply = describe_odds (moot_samurai_of (after), target, id, shot_at);

  g_array_append_val (preview->ghosts, ghost);
  preview->verdict = describe_odds (moot_samurai_of (after), id, target, FALSE);
  preview->reply =
      shot_at ? g_strdup_printf (_ ("First an arrow: %s"), reply) : g_steal_pointer (&reply);
}

static void
preview_moves (const MootSamurai *game, const MootOrder *order, MootPreview *preview)
{
  g_autoptr (MootBattle) after = moot_battle_copy (&game->battle);

  if (order->kind == MOOT_SAMURAI_PLACE)
    moot_board_place (&after->board, order);
  else
    MOOT_FOR_EACH_PIECE (id, &order->pieces)
      {
        const MootTrip trip = moot_samurai_trip (moot_samurai_of (after), id, order->point);

        moot_samurai_travel ((MootSamurai *) after, id, &trip);
        g_free (preview->verdict);
        preview->verdict = g_strdup_printf (_ ("Actions left after this move: %d"),
                                            moot_samurai_of (after)->men[id].actions);
      }
  moot_preview_add_ghosts (preview, &game->battle.board, &after->board);
}

static void
preview_melee (const MootSamurai *game, MootPreview *preview)
{
  for (int id = 0; id < game->battle.board.n_pieces; id++)
    {
      const int foe = moot_samurai_foe (game, id);
      char **words = moot_samurai_piece (game, id)->role == game->play.active ? &preview->verdict
                                                                              : &preview->reply;

      if (foe == MOOT_NO_PIECE)
        continue;

      g_autofree char *odds = describe_odds (game, id, foe, FALSE);
      g_autofree char *earlier = *words;

      *words = earlier != NULL ? g_strconcat (earlier, "; ", odds, NULL) : g_steal_pointer (&odds);
    }
}

void
moot_samurai_preview (const MootBattle *battle, const MootOrder *order, MootPreview *preview)
{
  const MootSamurai *game = moot_samurai_of (battle);
  const int id = moot_piece_set_next (&order->pieces, 0);

  if (order->kind == MOOT_SAMURAI_PLACE || order->kind == MOOT_SAMURAI_MOVE)
    preview_moves (game, order, preview);
  else if (order->kind == MOOT_SAMURAI_CHARGE)
    preview_charge (game, id, order->target, preview);
  else if (order->kind == MOOT_SAMURAI_SHOOT)
    preview->verdict = describe_odds (game, id, order->target, TRUE);
  else if (order->kind == MOOT_SAMURAI_LOOSE)
    preview->verdict = describe_odds (game, game->play.victim, game->play.charger, TRUE);
  else if (order->kind == MOOT_SAMURAI_CALL)
    preview->verdict = g_strdup_printf (_ ("He comes on %d%%"),
                                        MIN (moot_samurai_morale (game, order->target).total, 100));
  else if (order->kind == MOOT_SAMURAI_PRESS_ON)
    preview->verdict = g_strdup (
        _ ("Archers load and shoot at the nearest enemy, and the others charge or close"));
  else if (order->kind == MOOT_SAMURAI_END_CARD)
    preview_melee (game, preview);
}
