/* Checking a file through. It is done on a snapshot, so that no other program is kept waiting, and
 * so that what was checked is exactly what is then copied. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "campaign/backdrop.h"
#include "game/game-private.h"
#include "game/history.h"
#include "game/keeping.h"
#include "rules/registry.h"

void
moot_proof_clear (MootProof *proof)
{
  g_clear_pointer (&proof->digest, g_free);
  g_clear_pointer (&proof->campaign, moot_campaign_free);
}

static gboolean
disagree (const MootChange *change, GError **error)
{
  return moot_bad_input (error, _ ("the journal and the table %s disagree about “%s”"),
                         moot_table (change->table)->name, change->id);
}

/* Whether undoing @change would give back what @campaign has now. */
static gboolean
starts_from (const MootChange *change, const MootCampaign *campaign)
{
  if (change->old == NULL)
    return TRUE;

  const MootRow *row = moot_campaign_find (campaign, change->table, change->id);
  const gboolean removes = change->new == NULL;
  guint n_known = 0;

  if (row == NULL)
    return FALSE;
  if (removes)
    {
      g_autoptr (JsonNode) position = json_node_init_int (json_node_alloc (), row->position);
      JsonNode *recorded = json_object_get_member (change->old, "position");

      if (recorded == NULL || !json_node_equal (recorded, position))
        return FALSE;
      n_known++;
    }
  for (const MootColumn *column = moot_table (change->table)->columns; column->name; column++)
    {
      JsonNode *old = json_object_get_member (change->old, column->name);
      g_autoptr (JsonNode) now = old != NULL ? moot_value_of (row, column) : NULL;

      if ((old != NULL) != (removes || json_object_has_member (change->new, column->name))
          || (old != NULL && !json_node_equal (old, now)))
        return FALSE;
      n_known += old != NULL;
    }
  return n_known == json_object_get_size (change->old);
}

static gboolean
replay_step (MootGame *self, const MootStepRecord *step, MootCampaign *campaign, GError **error)
{
  g_autoptr (MootEvents) events = moot_events_parse (step->events, error);
  g_autoptr (MootChanges) changes =
      events != NULL ? moot_store_read_changes (self->store, step->number, error) : NULL;

  if (changes == NULL)
    return FALSE;
  for (guint i = 0; i < changes->len; i++)
    if (!starts_from (changes->pdata[i], campaign))
      return disagree (changes->pdata[i], error);
  return moot_changes_apply (changes, MOOT_FORWARD, campaign, error);
}

static gboolean
replay (MootGame *self, int first, int last, MootCampaign *campaign, GCancellable *cancellable,
        GError **error)
{
  g_autoptr (GPtrArray) steps = moot_store_read_steps (self->store, first, last, error);

  if (steps == NULL)
    return FALSE;
  if ((int) steps->len != last - first + 1)
    return moot_bad_input (error, _ ("steps are missing from the journal"));
  for (guint i = 0; i < steps->len; i++)
    if (g_cancellable_set_error_if_cancelled (cancellable, error)
        || !replay_step (self, steps->pdata[i], campaign, error))
      return FALSE;
  return TRUE;
}

/* Battles that were over by the time of @proved are not looked at again. */
static gboolean
replay_battles (MootGame *self, const MootCampaign *proved, GCancellable *cancellable,
                GError **error)
{
  MOOT_FOR_EACH (MootClash, clash, self->campaign)
    {
      const MootClash *known = moot_find (MootClash, proved, clash->row.id);

      if (clash->moves == 0 || (known != NULL && known->state == MOOT_CLASH_ACCEPTED))
        continue;

      g_autoptr (GPtrArray) frames = moot_game_replay (self, clash->row.id, error);

      if (frames == NULL || g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
moot_game_has_spoilt_backdrop (MootGame *self)
{
  MootBackdrop *backdrop = moot_campaign_backdrop (self->campaign);
  g_autoptr (MootBackdrop) fresh =
      backdrop != NULL ? moot_backdrop_new (moot_backdrop_file (backdrop)) : NULL;

  return backdrop != NULL && !g_str_equal (moot_backdrop_id (fresh), moot_backdrop_id (backdrop));
}

/* Plays the journal from the step after @proof, through the head to the last that can be redone. */
static gboolean
replay_all (MootGame *self, const MootProof *proof, GCancellable *cancellable, GError **error)
{
  g_autoptr (MootCampaign) campaign = moot_campaign_copy (proof->campaign);

  if (!replay (self, proof->step + 1, self->mark.head, campaign, cancellable, error))
    return FALSE;

  g_autoptr (MootChanges) differences = moot_changes_between (campaign, self->campaign);

  if (differences->len > 0)
    return disagree (differences->pdata[0], error);
  if (moot_game_has_spoilt_backdrop (self))
    return moot_bad_input (error, _ ("the map’s picture is spoilt"));
  return replay (self, self->mark.head + 1, self->mark.last, campaign, cancellable, error)
         && replay_battles (self, proof->campaign, cancellable, error);
}

/* Takes @proof back to before the first step, unless the journal still begins as it says. */
static void
revise_proof (MootGame *self, MootProof *proof)
{
  g_autofree char *digest = proof->digest != NULL && proof->step <= self->mark.head
                                ? moot_store_digest_journal (self->store, proof->step, NULL)
                                : NULL;

  if (digest != NULL && g_str_equal (digest, proof->digest))
    return;
  moot_proof_clear (proof);
  *proof = (MootProof){ .step = -1, .campaign = moot_campaign_new_empty () };
}

/* Reads and checks a file that nobody else can be writing to, and brings @proof up to its head. */
static gboolean
examine (MootGame *self, MootProof *proof, GCancellable *cancellable, GError **error)
{
  GError *cause = NULL;
  gboolean reread = FALSE;

  if (!moot_game_catch_up (self, &reread, error) || !moot_store_verify (self->store, error))
    return FALSE;
  revise_proof (self, proof);
  if (!replay_all (self, proof, cancellable, &cause))
    {
      if (g_error_matches (cause, MOOT_ERROR, MOOT_ERROR_BAD_INPUT)
          || g_error_matches (cause, MOOT_ERROR, MOOT_ERROR_REFUSED))
        return moot_store_damaged (self->store, cause, error);
      g_propagate_error (error, cause);
      return FALSE;
    }
  moot_proof_clear (proof);
  proof->step = self->mark.head;
  proof->digest = moot_store_digest_journal (self->store, self->mark.head, NULL);
  /* Its rows alone, or the snapshot's pictures would be kept in memory too. */
  proof->campaign = moot_campaign_new_empty ();
  for (MootTableId table = 0; table < MOOT_N_TABLES; table++)
    moot_campaign_assign_table (proof->campaign, self->campaign, table);
  return TRUE;
}

static gboolean
judge_migration (gpointer game, GError **error)
{
  return examine (game, &MOOT_GAME (game)->proof, NULL, error);
}

gboolean
moot_game_migrate (MootGame *self, GError **error)
{
  const int format = moot_store_format (self->store);
  g_autoptr (GError) cause = NULL;

  if (format == moot_store_newest_format ()
      || moot_store_upgrade (self->store, judge_migration, self, &cause))
    return TRUE;
  g_set_error (
      error, cause->domain, cause->code,
      _ ("This campaign cannot be brought from format %d to %d, and is left as it was. %s"), format,
      moot_store_newest_format (), cause->message);
  return FALSE;
}

/* Notes and passes on @finding (transfer full) (nullable). Returns: whether there was none */
static gboolean
conclude (MootGame *self, GError *finding, GError **error)
{
  const gboolean damaged = g_error_matches (finding, MOOT_ERROR, MOOT_ERROR_NOT_A_CAMPAIGN);

  if (finding == NULL || damaged)
    g_clear_error (&self->damage);
  if (finding == NULL)
    return TRUE;
  if (damaged)
    self->damage = g_error_copy (finding);
  g_propagate_error (error, finding);
  return FALSE;
}

const GError *
moot_game_damage (MootGame *self)
{
  return self->damage;
}

MootGame *
moot_game_sound_snapshot (MootGame *self, GError **error)
{
  GError *finding = NULL;
  g_autoptr (MootGame) snapshot = moot_game_snapshot (self, &finding);

  if (snapshot != NULL && moot_game_migrate (snapshot, &finding))
    examine (snapshot, &self->proof, NULL, &finding);
  return conclude (self, finding, error) ? g_steal_pointer (&snapshot) : NULL;
}

gboolean
moot_game_check (MootGame *self, GError **error)
{
  GError *cause = NULL;

  if (!moot_game_refresh (self, error))
    return FALSE;
  if (!moot_game_check_backdrop (self->campaign, &cause))
    return moot_store_damaged (self->store, cause, error);

  g_autoptr (MootGame) sound = moot_game_sound_snapshot (self, error);

  return sound != NULL;
}

static void
check_in_thread (GTask *task, gpointer game, gpointer data, GCancellable *cancellable)
{
  MootGame *snapshot = data;
  GError *error = NULL;

  if (examine (snapshot, &snapshot->proof, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
moot_game_check_async (MootGame *self, GCancellable *cancellable, GAsyncReadyCallback callback,
                       gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, data);
  GError *error = NULL;
  MootGame *snapshot = moot_game_snapshot (self, &error);

  if (snapshot == NULL)
    {
      g_task_return_error (task, error);
      return;
    }
  /* libxml2 sets itself up when it is first used, and two threads must not do that at once. */
  moot_game_rules (self, MOOT_CAMPAIGN_RULES, NULL);
  g_task_set_task_data (task, snapshot, g_object_unref);
  g_task_run_in_thread (task, check_in_thread);
}

gboolean
moot_game_check_finish (MootGame *self, GAsyncResult *result, GError **error)
{
  GError *finding = NULL;

  /* The next backup need not play the journal through again. */
  if (g_task_propagate_boolean (G_TASK (result), &finding))
    {
      MootGame *snapshot = g_task_get_task_data (G_TASK (result));

      moot_proof_clear (&self->proof);
      self->proof = snapshot->proof;
      snapshot->proof = (MootProof){ 0 };
    }
  return conclude (self, finding, error);
}
