/* The desk's file: following other programs' changes to it, and going on when it fails. */
#include "app/desk/desk-private.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/recovery.h"
#include "base/error.h"
#include "game/keeping.h"
#include "game/portal.h"

/* How long another program is given to finish writing before its changes are read. */
#define SETTLE_MS 150
/* Opening reads only today's tables. The rest is checked once the window has been drawn. */
#define CHECK_DELAY_MS 1000

/* Going on in another file */

static const char *
campaign_name (MootDesk *self)
{
  return moot_campaign_info (moot_desk_campaign (self))->name;
}

static gboolean
move_to (MootDesk *self, const char *path, GError **error)
{
  g_autoptr (MootGame) game =
      (moot_portal_lends (path) ? moot_portal_open : moot_game_open) (path, error);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *news = g_strdup_printf (_ ("Now saving to “%s”"), name);

  if (game == NULL)
    return FALSE;
  moot_desk_take_game (self, game);
  moot_desk_toast (self, news, FALSE);
  return TRUE;
}

static void choose_place_for_copy (GObject *owner);

static void
copy_to_or_ask (const char *path, GObject *owner)
{
  MootDesk *self = MOOT_DESK (owner);
  g_autoptr (GError) error = NULL;

  if (moot_game_save_copy (self->game, path, TRUE, &error) && move_to (self, path, &error))
    return;
  if (g_error_matches (error, MOOT_ERROR, MOOT_ERROR_NOT_A_CAMPAIGN))
    moot_desk_report_file (self, error);
  else
    moot_alert_offer (moot_desk_front (self), _ ("Could Not Make a Copy"), error->message,
                      _ ("Choose _Another Place…"), choose_place_for_copy, self);
}

static void
choose_place_for_copy (GObject *owner)
{
  MootDesk *self = MOOT_DESK (owner);

  moot_choose_file_to_save (moot_desk_front (self), _ ("Go On in a Copy"), _ ("Campaigns"),
                            "warmoot", campaign_name (self), copy_to_or_ask, self);
}

static void
go_on_in_copy (GObject *owner)
{
  g_autofree char *path = moot_game_suggest_path (campaign_name (MOOT_DESK (owner)), NULL);

  if (path != NULL)
    copy_to_or_ask (path, owner);
  else
    choose_place_for_copy (owner);
}

static gboolean
rescue (GObject *owner, GError **error)
{
  MootDesk *self = MOOT_DESK (owner);
  g_autofree char *path = moot_game_suggest_path (campaign_name (self), error);

  return path != NULL && moot_game_rescue (self->game, path, error) && move_to (self, path, error);
}

static void
offer_copy (MootDesk *self, const char *heading, const GError *error)
{
  g_autofree char *body = g_strdup_printf (
      _ ("%s\n\nEverything up to now is safe, and you can go on in a copy."), error->message);

  moot_alert_offer (moot_desk_front (self), heading, body, _ ("_Go On in a Copy"), go_on_in_copy,
                    self);
}

void
moot_desk_report_file (MootDesk *self, const GError *error)
{
  if (self->overlay == NULL || (self->recovery != NULL && gtk_widget_get_visible (self->recovery)))
    return;
  self->told_of_loss = !moot_game_check_place (self->game, NULL);
  if (g_error_matches (error, MOOT_ERROR, MOOT_ERROR_STORAGE))
    offer_copy (self, _ ("Could Not Save This Step"), error);
  else
    g_set_weak_pointer (&self->recovery, moot_recovery_offer_in_play (moot_desk_front (self),
                                                                      moot_game_path (self->game),
                                                                      error, rescue, self));
}

/* Watching */

/* The game is then only in this program's hands, and would be lost by quitting. */
static void
notice_loss (MootDesk *self)
{
  g_autoptr (GError) error = NULL;
  const gboolean told = self->told_of_loss;

  self->told_of_loss = !moot_game_check_place (self->game, &error);
  if (self->told_of_loss && !told && self->overlay != NULL
      && g_str_has_suffix (moot_game_path (self->game), MOOT_GAME_SUFFIX))
    offer_copy (self, _ ("The Campaign’s File Has Gone"), error);
}

static gboolean
refresh (gpointer data)
{
  MootDesk *self = data;
  g_autoptr (GError) error = NULL;

  self->refresh_source = 0;
  if (moot_game_refresh (self->game, &error))
    notice_loss (self);
  else if (g_error_matches (error, MOOT_ERROR, MOOT_ERROR_NOT_A_CAMPAIGN))
    moot_desk_report_file (self, error);
  /* A file that is locked now is heard from again when its writer commits. */
  else if (!g_error_matches (error, MOOT_ERROR, MOOT_ERROR_STORAGE))
    moot_desk_toast (self, error->message, FALSE);
  return G_SOURCE_REMOVE;
}

static void
on_file_changed (MootDesk *self)
{
  g_clear_handle_id (&self->refresh_source, g_source_remove);
  self->refresh_source = g_timeout_add (SETTLE_MS, refresh, self);
}

static void
on_checked (GObject *game, GAsyncResult *result, gpointer desk)
{
  g_autoptr (GError) error = NULL;

  /* A check that has outlived its desk ends as cancelled, whatever it found. */
  if (!moot_game_check_finish (MOOT_GAME (game), result, &error)
      && g_error_matches (error, MOOT_ERROR, MOOT_ERROR_NOT_A_CAMPAIGN))
    moot_desk_report_file (desk, error);
  g_application_release (g_application_get_default ());
}

static gboolean
check (gpointer data)
{
  MootDesk *self = data;

  self->check_source = 0;
  self->checking = g_cancellable_new ();
  /* The program must not end under the thread. */
  g_application_hold (g_application_get_default ());
  moot_game_check_async (self->game, self->checking, on_checked, self);
  return G_SOURCE_REMOVE;
}

void
moot_desk_stop_watching (MootDesk *self)
{
  g_clear_handle_id (&self->refresh_source, g_source_remove);
  g_clear_handle_id (&self->check_source, g_source_remove);
  g_cancellable_cancel (self->checking);
  g_clear_object (&self->checking);
  g_clear_object (&self->monitor);
}

void
moot_desk_watch_file (MootDesk *self)
{
  g_autofree char *path = moot_game_follow_link (moot_game_path (self->game));
  g_autoptr (GFile) file = g_file_new_for_path (path);

  moot_desk_stop_watching (self);
  self->told_of_loss = FALSE;
  self->check_source = g_timeout_add_full (G_PRIORITY_LOW, CHECK_DELAY_MS, check, self, NULL);
  /* Without a monitor, another program's changes are still found by the next command. */
  self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (on_file_changed), self,
                             G_CONNECT_SWAPPED);
}
