#include "game/history.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "battle/fields.h"
#include "campaign/events.h"
#include "campaign/integrity.h"
#include "campaign/queries.h"
#include "game/game-private.h"

static void
log_line_free (gpointer data)
{
  MootLogLine *line = data;

  g_free (line->kind);
  g_free (line->text);
  g_free (line->argument);
  g_free (line->battle);
  g_free (line);
}

static const MootEvent *
find_event (const MootEvents *events, const char *kind)
{
  for (guint i = 0; i < events->len; i++)
    if (g_str_equal (moot_command_verb (events->pdata[i]), kind))
      return events->pdata[i];
  return NULL;
}

static void
log_step (GPtrArray *log, const MootStepRecord *step, const MootEvents *events,
          const MootView *view)
{
  int turn = step->turn;

  /* What was thrown away did not happen. */
  if (find_event (events, "practice-dropped") != NULL)
    while (log->len > 0 && ((const MootLogLine *) log->pdata[log->len - 1])->turn == 0)
      g_ptr_array_remove_index (log, log->len - 1);
  for (guint i = 0; i < events->len; i++)
    {
      const MootEvent *event = events->pdata[i];
      const char *kind = moot_command_verb (event);

      if (g_str_equal (kind, "turn-began") || g_str_equal (kind, "practice-began"))
        turn = moot_command_get_int (event, "turn", 0);

      MootLogLine line = { turn, NULL, moot_event_words (event, view), step->ruling && i == 0 };

      /* A warning comes before the deed that it warns of, and the deed is the ruling. */
      if (i > 0 && g_str_equal (moot_command_verb (events->pdata[i - 1]), "warning"))
        line.ruling = step->ruling;
      if (line.text == NULL)
        continue;
      line.ruling &= !g_str_equal (kind, "warning");
      line.kind = g_strdup (kind);
      line.step = step->number;
      line.argument = g_strdup (moot_command_get (event, "argument-id"));
      line.battle = g_strdup (moot_command_get (event, "battle-id"));
      g_ptr_array_add (log, g_memdup2 (&line, sizeof line));
    }
}

GPtrArray *
moot_game_log (MootGame *self, MootViewer viewer, GError **error)
{
  g_autoptr (GPtrArray) log = g_ptr_array_new_with_free_func (log_line_free);
  g_autoptr (GPtrArray) steps = moot_store_read_steps (self->store, 1, self->mark.head, error);
  g_autoptr (MootView) view = moot_game_view (self, viewer);

  for (guint i = 0; steps != NULL && i < steps->len; i++)
    {
      const MootStepRecord *step = steps->pdata[i];
      g_autoptr (MootEvents) events = moot_events_parse (step->events, error);

      if (events == NULL)
        return NULL;
      log_step (log, step, events, view);
    }
  return steps != NULL ? g_steal_pointer (&log) : NULL;
}

static void
frame_free (gpointer data)
{
  MootFrame *frame = data;

  moot_battle_free (frame->battle);
  g_clear_pointer (&frame->events, g_ptr_array_unref);
  g_free (frame);
}

/* Builds a field from its recorded moves, adding a MootFrame for each to @frames (nullable). */
static MootBattle *
rebuild_battle (MootGame *self, const char *id, GPtrArray *frames, GError **error)
{
  const MootClash *clash =
      (const MootClash *) moot_campaign_require (self->campaign, MOOT_TABLE_CLASH, id, error);
  const MootRules *rules = clash != NULL ? moot_game_rules (self, clash->rules, error) : NULL;
  g_autoptr (GPtrArray) moves =
      rules != NULL ? moot_store_read_moves (self->store, id, self->mark.head, error) : NULL;

  if (moves == NULL)
    return NULL;
  if (clash->moves == 0 || clash->moves != (int) moves->len)
    {
      g_autofree char *title = moot_clash_title (self->campaign, clash);

      g_set_error (error, MOOT_ERROR, MOOT_ERROR_REFUSED,
                   clash->moves == 0 ? _ ("%s: it has not been played on the canvas")
                                     : _ ("%s: some of its moves are missing from the file"),
                   title);
      return NULL;
    }

  g_autoptr (MootBattle) battle = moot_battle_new_empty (rules);

  for (guint i = 0; i < moves->len; i++)
    {
      const MootMoveRecord *move = moves->pdata[i];

      if (!moot_battle_patch (battle, move->changes, error))
        return NULL;
      if (frames == NULL)
        continue;

      const MootFrame frame = { moot_battle_copy (battle),
                                moot_events_parse (move->events, error) };

      g_ptr_array_add (frames, g_memdup2 (&frame, sizeof frame));
      if (frame.events == NULL)
        return NULL;
    }
  return g_steal_pointer (&battle);
}

const MootBattle *
moot_game_battle (MootGame *self, const char *battle, GError **error)
{
  const MootClash *clash = moot_find (MootClash, self->campaign, battle);
  MootBattle *field =
      clash != NULL && clash->moves > 0 ? g_hash_table_lookup (self->battles, battle) : NULL;

  if (field == NULL && (field = rebuild_battle (self, battle, NULL, error)) != NULL)
    g_hash_table_insert (self->battles, g_strdup (battle), field);
  return field;
}

GPtrArray *
moot_game_replay (MootGame *self, const char *battle, GError **error)
{
  g_autoptr (GPtrArray) frames = g_ptr_array_new_with_free_func (frame_free);
  g_autoptr (MootBattle) last = rebuild_battle (self, battle, frames, error);

  return last != NULL ? g_steal_pointer (&frames) : NULL;
}

/* The pieces that the recorded order or edit @text is about. */
static MootPieceSet
pieces_named (const MootBattle *battle, const char *text)
{
  static const char prefix[] = "piece.";
  g_autoptr (MootCommand) command = moot_command_parse (text, NULL);
  MootOrder order = { 0 };

  if (command == NULL
      || moot_order_from_command (battle->rules->set->orders, command, &order, NULL))
    return order.pieces;

  g_auto (GStrv) fields = moot_command_get_list (command, "field");

  for (int i = 0; fields[i] != NULL; i++)
    if (g_str_has_prefix (fields[i], prefix))
      {
        const guint64 id = g_ascii_strtoull (fields[i] + strlen (prefix), NULL, 10);

        if (id < MOOT_MAX_PIECES)
          moot_piece_set_add (&order.pieces, (int) id);
      }
  return order.pieces;
}

gboolean
moot_game_awaits_deployment (MootGame *self, const char *battle, MootRole role)
{
  const MootBattle *now = moot_game_battle (self, battle, NULL);
  g_autoptr (GPtrArray) moves =
      now != NULL && moot_battle_prompt (now).deploying
          ? moot_store_read_moves (self->store, battle, self->mark.head, NULL)
          : NULL;

  for (guint i = 0; moves != NULL && i < moves->len; i++)
    {
      const MootPieceSet named =
          pieces_named (now, ((const MootMoveRecord *) moves->pdata[i])->command);

      MOOT_FOR_EACH_PIECE (id, &named)
        if (now->board.pieces[id].role == role)
          return FALSE;
    }
  return moves != NULL;
}

static void
moment_free (gpointer data)
{
  MootMoment *moment = data;

  g_free (moment->battle);
  moot_view_unref (moment->view);
  g_free (moment);
}

/* Walks from today back to the start. */
typedef struct
{
  MootViewer viewer;
  GPtrArray *moments;
  gboolean in_dropped_practice;
  GError **error;
} Walk;

static gboolean
prepend_moment (Walk *walk, MootMomentKind kind, const char *battle, const MootCampaign *campaign)
{
  if (!moot_campaign_check (campaign, walk->error))
    return FALSE;

  const MootMoment moment = { kind, moot_campaign_info (campaign)->turn, g_strdup (battle),
                              moot_view_new (campaign, walk->viewer) };

  g_ptr_array_insert (walk->moments, 0, g_memdup2 (&moment, sizeof moment));
  return TRUE;
}

static gboolean
note_moments (Walk *walk, const MootEvents *events, const MootCampaign *before,
              const MootCampaign *after)
{
  const MootEvent *accepted = find_event (events, "result-accepted");

  if (find_event (events, "practice-dropped") != NULL
      || find_event (events, "practice-began") != NULL)
    walk->in_dropped_practice = find_event (events, "practice-dropped") != NULL;
  if (walk->in_dropped_practice)
    return TRUE;
  if (accepted != NULL)
    return prepend_moment (walk, MOOT_MOMENT_BATTLE, moot_command_get (accepted, "battle-id"),
                           after);
  if (find_event (events, "turn-began") == NULL)
    return TRUE;

  g_autoptr (MootCampaign) close = moot_campaign_copy (before);

  moot_campaign_assign_table (close, after, MOOT_TABLE_TOWN);
  return prepend_moment (walk, MOOT_MOMENT_TURN_END, NULL, close);
}

/* Naming the players, practising and drawing the cards come before the start. */
static gboolean
is_preparation (const MootEvents *events)
{
  return find_event (events, "card-drawn") != NULL || find_event (events, "edited") != NULL
         || find_event (events, "practice-began") != NULL;
}

GPtrArray *
moot_game_moments (MootGame *self, MootViewer viewer, GError **error)
{
  g_autoptr (GPtrArray) moments = g_ptr_array_new_with_free_func (moment_free);
  g_autoptr (GPtrArray) steps = moot_store_read_steps (self->store, 1, self->mark.head, error);
  g_autoptr (MootCampaign) past = moot_campaign_copy (self->campaign);
  g_autoptr (MootCampaign) start = moot_campaign_copy (past);
  const gboolean over = moot_campaign_info (past)->finished;
  Walk walk = { viewer, moments, FALSE, error };

  if (steps == NULL
      || !prepend_moment (&walk, over ? MOOT_MOMENT_TURN_END : MOOT_MOMENT_NOW, NULL, past))
    return NULL;
  for (guint i = steps->len; i-- > 0;)
    {
      const MootStepRecord *step = steps->pdata[i];
      g_autoptr (MootEvents) events = moot_events_parse (step->events, error);
      g_autoptr (MootCampaign) after = moot_campaign_copy (past);

      if (events == NULL || !moot_game_apply_step (self, step->number, MOOT_BACKWARD, past, error)
          || !note_moments (&walk, events, past, after))
        return NULL;
      if (!is_preparation (events) && !walk.in_dropped_practice)
        {
          moot_campaign_free (start);
          start = moot_campaign_copy (past);
        }
    }
  return prepend_moment (&walk, MOOT_MOMENT_START, NULL, start) ? g_steal_pointer (&moments) : NULL;
}
