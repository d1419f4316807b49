#include "app/records/past-battle.h"

#include <glib/gi18n.h>

#include "app/battle/replay.h"
#include "app/parts/widgets.h"
#include "app/projector/spotlight.h"
#include "campaign/queries.h"
#include "game/history.h"
#include "render/battle/looks.h"
#include "render/battle/outcome-words.h"

static GtkWidget *
field_new (MootDesk *desk, const MootClash *clash)
{
  g_autoptr (GError) error = NULL;
  GPtrArray *frames = moot_game_replay (moot_desk_game (desk), clash->row.id, &error);

  if (frames == NULL)
    {
      g_autofree char *details = moot_outcome_details (moot_desk_campaign (desk), clash);

      return moot_status_new ("moot-swords-symbolic", _ ("No Moves to Replay"),
                              clash->moves == 0 ? details : error->message);
    }

  GtkWidget *replay = g_object_new (MOOT_TYPE_REPLAY, NULL);
  MootArmyLook armies[MOOT_N_ROLES];

  moot_army_looks (moot_desk_campaign (desk), clash->row.id, armies);
  moot_replay_show (MOOT_REPLAY (replay), frames, armies);
  moot_replay_rewind (MOOT_REPLAY (replay));
  return replay;
}

GtkWidget *
moot_past_battle_new (MootDesk *desk, const char *battle, const char *back)
{
  const MootCampaign *campaign = moot_desk_campaign (desk);
  const MootClash *clash = moot_find (MootClash, campaign, battle);
  GtkWidget *page = moot_column_new (0, NULL);
  GtkWidget *top = moot_append (page, moot_row_new (10, "past-battle-title"));
  GtkWidget *button = moot_append (top, moot_icon_button_new ("go-previous-symbolic", _ ("Back")));

  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), back);
  if (clash == NULL)
    return page;

  g_autofree char *title = moot_clash_title (campaign, clash);
  g_autofree char *headline = moot_outcome_headline (campaign, clash);

  moot_append (top, moot_expand (moot_label_new (title, "storied")));
  moot_append (top, moot_label_new (headline, "heading"));
  gtk_widget_set_vexpand (moot_append (page, field_new (desk, clash)), TRUE);
  moot_spotlight_battle (page, battle);
  return page;
}
