#include "game/game-private.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "campaign/backdrop.h"
#include "campaign/integrity.h"
#include "content/image.h"
#include "content/rule-tables.h"
#include "game/resolution-private.h"

G_DEFINE_FINAL_TYPE (MootGame, moot_game, G_TYPE_OBJECT)

static guint changed_signal;

static void
moot_game_finalize (GObject *object)
{
  MootGame *self = MOOT_GAME (object);

  g_free (self->path);
  moot_store_free (self->store);
  moot_campaign_free (self->campaign);
  g_hash_table_unref (self->battles);
  g_hash_table_unref (self->rules);
  moot_proof_clear (&self->proof);
  g_clear_error (&self->damage);
  moot_roll_free (self->wanted_roll);
  G_OBJECT_CLASS (moot_game_parent_class)->finalize (object);
}

static void
moot_game_class_init (MootGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = moot_game_finalize;
  changed_signal = g_signal_new ("changed", MOOT_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
moot_game_init (MootGame *self)
{
  self->mark.revision = -1;
  self->rules =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) moot_rules_free);
  self->battles =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) moot_battle_free);
}

/* Takes @campaign. */
static void
adopt (MootGame *self, MootCampaign *campaign, MootJournalMark mark)
{
  moot_campaign_free (self->campaign);
  self->campaign = campaign;
  self->mark = mark;
}

gboolean
moot_game_catch_up (MootGame *self, gboolean *reread, GError **error)
{
  MootJournalMark mark = { 0 };
  MootCampaign *campaign = NULL;

  *reread = FALSE;
  if (!moot_store_read_mark (self->store, &mark, error))
    return FALSE;
  if (self->campaign != NULL && mark.revision == self->mark.revision)
    return TRUE;
  if ((campaign = moot_store_read_campaign (self->store, error)) == NULL)
    return FALSE;
  adopt (self, campaign, mark);
  g_hash_table_remove_all (self->battles);
  *reread = TRUE;
  return TRUE;
}

/* Opens a transaction, and rereads the file if another program has written to it. */
static gboolean
begin (MootGame *self, MootStoreAccess access, gboolean *reread, GError **error)
{
  return moot_store_begin (self->store, access, error)
         && (moot_game_catch_up (self, reread, error) || moot_store_end (self->store, FALSE, NULL));
}

gboolean
moot_game_refresh (MootGame *self, GError **error)
{
  gboolean reread = FALSE;

  if (!begin (self, MOOT_STORE_READ, &reread, error))
    return FALSE;
  moot_store_end (self->store, FALSE, NULL);
  if (reread)
    g_signal_emit (self, changed_signal, 0, NULL);
  return TRUE;
}

/* Takes @store (nullable, after an error). */
static MootGame *
game_new (const char *path, MootStore *store)
{
  if (store == NULL)
    return NULL;

  MootGame *self = g_object_new (MOOT_TYPE_GAME, NULL);

  self->path = g_canonicalize_filename (path, NULL);
  self->store = store;
  return self;
}

MootGame *
moot_game_connect (const char *path, GError **error)
{
  return game_new (path, moot_store_open (path, error));
}

MootGame *
moot_game_snapshot (MootGame *self, GError **error)
{
  return game_new (self->path, moot_store_snapshot (self->store, error));
}

MootGame *
moot_game_open (const char *path, GError **error)
{
  g_autoptr (MootGame) self = moot_game_connect (path, error);

  if (self == NULL || !moot_game_upgrade (self, error) || !moot_game_refresh (self, error))
    return NULL;
  return g_steal_pointer (&self);
}

gboolean
moot_game_check_backdrop (const MootCampaign *campaign, GError **error)
{
  MootBackdrop *backdrop = moot_campaign_backdrop (campaign);
  MootImageInfo info;
  g_autoptr (GdkPixbuf) pixels =
      backdrop != NULL ? moot_image_decode (moot_backdrop_file (backdrop), &info, error) : NULL;

  return backdrop == NULL || pixels != NULL;
}

MootGame *
moot_game_create (const char *path, const MootCampaign *scenario, int seed, GError **error)
{
  g_autoptr (MootCampaign) campaign = moot_campaign_copy (scenario);

  moot_campaign_edit_info (campaign)->seed = seed & G_MAXINT;
  if (!moot_campaign_check (campaign, error) || !moot_game_check_backdrop (campaign, error)
      || !moot_backups_set_aside (path, error) || !moot_store_create (path, campaign, NULL, error))
    return NULL;
  return moot_game_open (path, error);
}

const char *
moot_game_path (MootGame *self)
{
  return self->path;
}

static void
adopt_play (MootGame *self, MootPlay *play)
{
  const int turn = moot_campaign_info (self->campaign)->turn;
  const int number = play->step->number;
  g_autoptr (GError) error = NULL;

  /* A copy, so that the rows which the draft retired are let go with it. */
  adopt (self, moot_campaign_copy (play->act.campaign),
         (MootJournalMark){ number, number, self->mark.revision + 1 });
  if (play->battle != NULL)
    g_hash_table_insert (self->battles, g_strdup (play->step->subject),
                         g_steal_pointer (&play->battle));
  if (moot_campaign_info (self->campaign)->turn > turn && !moot_game_back_up (self, &error))
    g_ptr_array_add (play->step->warnings,
                     g_strdup_printf (_ ("This turn has no backup: %s"), error->message));
}

static MootStep *
do_in_transaction (MootGame *self, const MootCommand *command, const MootDice *dice, GError **error)
{
  g_auto (MootPlay) play = { 0 };
  gboolean reread = FALSE;

  g_clear_pointer (&self->wanted_roll, moot_roll_free);
  self->dice_taken = 0;
  if (!begin (self, MOOT_STORE_WRITE, &reread, error))
    return NULL;

  const gboolean written =
      moot_play_run (&play, self, command, dice, error) && moot_play_record (&play, error);

  if (!moot_store_end (self->store, written, error))
    {
      if (reread)
        g_signal_emit (self, changed_signal, 0, NULL);
      return NULL;
    }
  adopt_play (self, &play);
  g_signal_emit (self, changed_signal, 0, play.step);
  return g_steal_pointer (&play.step);
}

MootStep *
moot_game_do (MootGame *self, const MootCommand *command, const MootDice *dice, GError **error)
{
  /* Other programs would be locked out of the file for as long as the computer thought. */
  g_autoptr (MootResolution) thought = moot_game_think_ahead (self, command);

  if (thought == NULL)
    return do_in_transaction (self, command, dice, error);
  moot_game_lend_resolution (self, thought);

  MootStep *step = do_in_transaction (self, command, dice, error);

  moot_game_lend_resolution (self, NULL);
  return step;
}

MootStep *
moot_game_rehearse (MootGame *self, const MootCommand *command, GError **error)
{
  g_auto (MootPlay) play = { 0 };
  const MootDice none = { 0 };

  return moot_play_run (&play, self, command, &none, error) ? g_steal_pointer (&play.step) : NULL;
}

const MootRoll *
moot_game_wanted_roll (MootGame *self)
{
  return self->wanted_roll;
}

guint
moot_game_dice_taken (MootGame *self)
{
  return self->dice_taken;
}

int
moot_game_head (MootGame *self)
{
  return self->mark.head;
}

gboolean
moot_game_can_undo (MootGame *self)
{
  return self->mark.head > 0;
}

gboolean
moot_game_can_redo (MootGame *self)
{
  return self->mark.head < self->mark.last;
}

gboolean
moot_game_apply_step (MootGame *self, int number, MootDirection direction, MootCampaign *campaign,
                      GError **error)
{
  g_autoptr (MootChanges) changes = moot_store_read_changes (self->store, number, error);

  return changes != NULL && moot_changes_apply (changes, direction, campaign, error);
}

static gboolean
write_travel (MootGame *self, MootDirection direction, MootCampaign *draft, int head,
              GError **error)
{
  if (head < 0 || head > self->mark.last)
    return moot_refuse (error, "%s",
                        head < 0 ? _ ("There is nothing to undo") : _ ("There is nothing to redo"));

  g_autoptr (MootChanges) changes =
      moot_store_read_changes (self->store, MAX (head, self->mark.head), error);
  GError *cause = NULL;

  if (changes == NULL)
    return FALSE;
  if (!moot_changes_apply (changes, direction, draft, &cause)
      || !moot_campaign_check (draft, &cause))
    return moot_store_damaged (self->store, cause, error);
  return moot_store_travel (self->store, changes, direction, head, error);
}

static gboolean
travel (MootGame *self, MootDirection direction, GError **error)
{
  gboolean reread = FALSE;

  if (!begin (self, MOOT_STORE_WRITE, &reread, error))
    return FALSE;
  /* Otherwise the GM would undo a step that they have not seen. */
  if (reread)
    {
      moot_store_end (self->store, FALSE, NULL);
      g_signal_emit (self, changed_signal, 0, NULL);
      return moot_fail (error, MOOT_ERROR_CONFLICT,
                        _ ("Another program has just changed the campaign. Look again first"));
    }

  g_autoptr (MootCampaign) draft = moot_campaign_copy (self->campaign);
  const int head = self->mark.head + (direction == MOOT_FORWARD ? 1 : -1);

  if (!moot_store_end (self->store, write_travel (self, direction, draft, head, error), error))
    return FALSE;
  adopt (self, g_steal_pointer (&draft),
         (MootJournalMark){ head, self->mark.last, self->mark.revision + 1 });
  g_hash_table_remove_all (self->battles);
  g_signal_emit (self, changed_signal, 0, NULL);
  return TRUE;
}

gboolean
moot_game_undo (MootGame *self, GError **error)
{
  return travel (self, MOOT_BACKWARD, error);
}

gboolean
moot_game_redo (MootGame *self, GError **error)
{
  return travel (self, MOOT_FORWARD, error);
}

MootCommand *
moot_game_step_command (MootGame *self, int number)
{
  g_autoptr (GPtrArray) steps = moot_store_read_steps (self->store, number, number, NULL);

  if (steps == NULL || steps->len == 0)
    return NULL;
  return moot_command_parse (((const MootStepRecord *) steps->pdata[0])->command, NULL);
}

MootView *
moot_game_view (MootGame *self, MootViewer viewer)
{
  return moot_view_new (self->campaign, viewer);
}

const MootRules *
moot_game_rules (MootGame *self, const char *rule_set, GError **error)
{
  const MootRuleTable *own = moot_find (MootRuleTable, self->campaign, rule_set);
  const char *edition = own != NULL ? own->xml : rule_set;
  MootRules *rules = g_hash_table_lookup (self->rules, edition);

  if (rules != NULL)
    return rules;
  rules = own != NULL ? moot_rule_tables_parse (rule_set, own->xml, self->path, error)
                      : moot_rule_tables_load (rule_set, error);
  if (rules != NULL)
    g_hash_table_insert (self->rules, g_strdup (edition), rules);
  return rules;
}

GPtrArray *
moot_game_verbs (void)
{
  return moot_verbs_list (moot_play_verbs ());
}
