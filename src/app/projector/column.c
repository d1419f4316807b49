#include <glib/gi18n.h>

#include "app/argue/verdict.h"
#include "app/parts/pictures.h"
#include "app/parts/widgets.h"
#include "app/projector/panels.h"
#include "campaign/queries.h"

#define SIDE_SHIELD 44
#define PLAYER_SHIELD 22
#define MARK_SIZE 20
#define MOST_MARKS 3

static void
append_turn (GtkWidget *column, const MootCampaign *campaign)
{
  const MootInfo *info = moot_campaign_info (campaign);
  const char *date = moot_turn_name (campaign, info->turn);
  g_autofree char *turn = info->turn == 0
                              ? g_strdup (_ ("Practice turn"))
                              : g_strdup_printf (_ ("Turn %d of %d"), info->turn, info->turns);

  moot_append (column, moot_caption_new (turn, "turn"));
  if (date != NULL)
    moot_append (column, moot_caption_new (date, "date"));
}

static void
append_scores (GtkWidget *column, const MootCampaign *campaign)
{
  GtkWidget *scores = moot_append (column, moot_column_new (2, "scores"));

  MOOT_FOR_EACH (MootSide, side, campaign)
    {
      GtkWidget *row = moot_append (scores, moot_row_new (8, NULL));

      moot_append (row, moot_shield_new (side, SIDE_SHIELD));
      moot_append (row, moot_expand (moot_label_new (side->name, "side")));
      moot_append (row,
                   moot_printf_label_new ("score", "%d", moot_side_score (campaign, side->row.id)));
    }
}

/* The player's name, with a mark for how each of their arguments has gone this turn. */
static GtkWidget *
player_row_new (const MootCampaign *campaign, const MootPlayer *player, gboolean speaking)
{
  GtkWidget *row = moot_row_new (6, speaking ? "player speaking" : "player");
  int marks = 0;

  moot_append (row, moot_shield_new (moot_find (MootSide, campaign, player->side), PLAYER_SHIELD));
  moot_append (row, moot_expand (moot_label_new (player->name, NULL)));
  MOOT_FOR_EACH (MootArgument, argument, campaign)
    if (argument->turn == moot_campaign_info (campaign)->turn
        && g_str_equal (argument->player, player->row.id) && marks++ < MOST_MARKS)
      gtk_image_set_pixel_size (GTK_IMAGE (moot_append (row, moot_verdict_mark_new (argument))),
                                MARK_SIZE);
  return row;
}

GtkWidget *
moot_column_panel_new (const MootShow *show, const char *speaker)
{
  GtkWidget *column = moot_column_new (0, NULL);

  append_turn (column, show->campaign);
  append_scores (column, show->campaign);
  MOOT_FOR_EACH (MootPlayer, player, show->campaign)
    if (!player->gone)
      moot_append (column, player_row_new (show->campaign, player,
                                           show->past == NULL && show->clash == NULL
                                               && g_strcmp0 (speaker, player->row.id) == 0));
  return column;
}

GtkWidget *
moot_clock_panel_new (const MootClockReading *reading)
{
  GtkWidget *panel = moot_column_new (0, "time");
  g_autofree char *used = moot_clock_digits (reading->used);
  g_autofree char *left = moot_clock_describe_left (reading);

  moot_append (panel, moot_caption_new (used, "score"));
  moot_append (
      panel, moot_caption_new (reading->state == MOOT_CLOCK_PAUSED ? _ ("Paused") : left, "aside"));
  return panel;
}
