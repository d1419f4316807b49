#include "app/campaign/keeping-dialogs.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/parts/live.h"
#include "app/parts/widgets.h"
#include "app/parts/words.h"
#include "app/window.h"
#include "game/keeping.h"

static void
save_copy (const char *path, GObject *owner)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *news = g_strdup_printf (_ ("Saved a copy as “%s”"), name);
  gboolean saved = moot_game_save_copy (moot_desk_game (MOOT_DESK (owner)), path, TRUE, &error);

  moot_desk_toast (MOOT_DESK (owner), saved ? news : error->message, FALSE);
}

void
moot_save_copy_dialog_present (GtkWidget *parent, MootDesk *desk)
{
  moot_choose_file_to_save (parent, _ ("Save a Copy"), _ ("Campaigns"), "warmoot",
                            moot_campaign_info (moot_desk_campaign (desk))->name, save_copy, desk);
}

static void
restore (GtkWidget *button, MootDesk *desk, const char *path)
{
  GtkWindow *dialog = GTK_WINDOW (gtk_widget_get_root (button));

  moot_window_open_copy (MOOT_WINDOW (gtk_window_get_transient_for (dialog)), path);
}

static GtkWidget *
backup_row_new (MootDesk *desk, const MootBackup *backup)
{
  g_autofree char *title = g_strdup_printf (_ ("Start of turn %d"), backup->turn);
  g_autofree char *made = moot_time_describe (backup->made);
  g_autofree char *name = g_strdup_printf (_ ("Restore turn %d"), backup->turn);
  GtkWidget *row = moot_action_row_new (title, made);
  GtkWidget *button = moot_button_new (_ ("Restore"), NULL);

  moot_set_accessible_name (button, name);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             moot_button_calls (button, desk, restore, backup->path));
  return row;
}

void
moot_backups_dialog_present (GtkWidget *parent, MootDesk *desk)
{
  g_autoptr (GPtrArray) backups = moot_game_backups (moot_desk_game (desk));
  GtkWidget *content;

  if (backups->len == 0)
    content = g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "document-open-recent-symbolic",
                            "title", _ ("No Backups Yet"), "description",
                            _ ("One is made each time that you end a turn"), NULL);
  else
    {
      GtkWidget *body = moot_column_new (12, "dialog-body");
      GtkWidget *list = moot_boxed_list_new ();

      moot_append (
          body,
          moot_paragraph_new (
              _ ("A backup opens as a new campaign. This one stays as it is, on the start page."),
              "dim-label"));
      moot_append (body, list);
      for (guint i = 0; i < backups->len; i++)
        moot_append (list, backup_row_new (desk, backups->pdata[i]));
      content = moot_scrolled_new (body, 480);
    }
  moot_dialog_present (parent, _ ("Restore a Backup"), content, 460, 440);
}
