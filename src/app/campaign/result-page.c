#include "app/campaign/result-page.h"

#include <glib/gi18n.h>

#include "app/campaign/goals.h"
#include "app/parts/live.h"
#include "app/parts/pictures.h"
#include "app/parts/widgets.h"
#include "app/parts/words.h"
#include "campaign/queries.h"

#define PAGE_WIDTH 1180

static GtkWidget *
centred (GtkWidget *label)
{
  g_object_set (label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  return label;
}

static void
append_verdict (GtkWidget *box, const MootCampaign *seen)
{
  const MootSide *winner = moot_leading_side (seen);
  g_autofree char *verdict = winner != NULL ? g_strdup_printf (_ ("Victory: %s"), winner->name)
                                            : g_strdup (_ ("The Campaign Is Drawn"));
  GtkWidget *shields = moot_append (box, moot_row_new (12, NULL));

  gtk_widget_set_halign (shields, GTK_ALIGN_CENTER);
  MOOT_FOR_EACH (MootSide, side, seen)
    if (winner == NULL || side == winner)
      moot_append (shields, moot_shield_new (side, winner != NULL ? 132 : 84));
  moot_append (box, centred (moot_paragraph_new (verdict, "storied huge")));
  moot_append (
      box, centred (moot_paragraph_new (moot_campaign_info (seen)->name, "dim-label result-name")));
}

static void
append_points (GtkWidget *card, const char *cause, int points)
{
  GtkWidget *row = moot_append (card, moot_row_new (8, NULL));

  moot_append (row, moot_expand (moot_label_new (cause, NULL)));
  moot_append (row, moot_printf_label_new ("numeric", "%d", points));
}

static GtkWidget *
side_card_new (const MootCampaign *seen, const MootSide *side)
{
  GtkWidget *card = moot_column_new (4, "card card-body");
  GtkWidget *top = moot_append (card, moot_row_new (8, NULL));

  moot_append (top, moot_shield_new (side, 32));
  moot_append (top, moot_expand (moot_label_new (side->name, "storied")));
  moot_append (
      top, moot_printf_label_new ("title-1 numeric", "%d", moot_side_score (seen, side->row.id)));
  MOOT_FOR_EACH (MootTown, town, seen)
    if (g_strcmp0 (town->owner, side->row.id) == 0)
      append_points (card, town->name, town->cards);
  MOOT_FOR_EACH (MootAward, award, seen)
    if (g_strcmp0 (award->side, side->row.id) == 0)
      append_points (card, award->cause != NULL ? award->cause : _ ("Awarded by the GM"),
                     award->points);
  if (gtk_widget_get_next_sibling (top) == NULL)
    moot_append (card, moot_label_new (_ ("Holds no town"), "dim-label"));
  return card;
}

/* The first goal of @player, or of anyone if NULL, that is still secret. */
static const MootGoal *
secret_goal (MootDesk *desk, const char *player)
{
  if (desk == NULL)
    return NULL;
  MOOT_FOR_EACH (MootGoal, goal, moot_desk_campaign (desk))
    if (!goal->revealed && (player == NULL || g_str_equal (goal->player, player)))
      return goal;
  return NULL;
}

static void
reveal_next (GtkWidget *button, MootDesk *desk, const char *player)
{
  const MootGoal *goal = secret_goal (desk, player);

  if (goal != NULL)
    moot_desk_run (desk, moot_command_new ("reveal", "goal", goal->row.id, NULL), NULL, NULL, NULL);
}

static void
reveal_all (GtkWidget *button, MootDesk *desk, const char *id)
{
  moot_desk_run (desk, moot_command_new ("reveal", "goals", "yes", NULL), NULL, NULL, NULL);
}

static void
append_goals (GtkWidget *card, MootDesk *desk, const MootCampaign *seen, const MootPlayer *player)
{
  MOOT_FOR_EACH (MootGoal, goal, seen)
    if (g_str_equal (goal->player, player->row.id))
      {
        const char *style = moot_goal_is_met (seen, goal) ? NULL : "dim-label";
        GtkWidget *row = moot_append (card, moot_row_new (6, "goal-line"));

        moot_append (row, moot_goal_check_new (desk, goal));
        moot_append (row, moot_expand (moot_paragraph_new (goal->text, style)));
        moot_append (row, moot_printf_label_new (style, "%+d", goal->points));
      }
  MOOT_FOR_EACH (MootAward, award, seen)
    if (g_strcmp0 (award->player, player->row.id) == 0)
      append_points (moot_append (card, moot_column_new (0, "goal-line")),
                     award->cause != NULL ? award->cause : _ ("Awarded by the GM"), award->points);
}

static GtkWidget *
player_card_new (MootDesk *desk, const MootCampaign *seen, const MootPlayer *player, int place)
{
  g_autofree char *name = moot_player_describe (player);
  GtkWidget *card =
      moot_column_new (2, place == 1 ? "card player-result first" : "card player-result");
  GtkWidget *top = moot_append (card, moot_row_new (10, NULL));

  gtk_widget_set_valign (
      moot_append (top, moot_printf_label_new ("place title-4 numeric", "%d", place)),
      GTK_ALIGN_CENTER);
  moot_append (top, moot_shield_new (moot_find (MootSide, seen, player->side), 30));
  moot_append (top, moot_expand (moot_label_new (name, "storied")));
  if (secret_goal (desk, player->row.id) != NULL)
    {
      g_autofree char *reveal = g_strdup_printf (_ ("Reveal a goal of %s"), player->name);
      GtkWidget *button = moot_button_new (_ ("Reveal a Goal"), "flat");

      moot_set_accessible_name (button, reveal);
      moot_append (top, moot_button_calls (button, desk, reveal_next, player->row.id));
    }
  moot_append (top,
               moot_printf_label_new ("title-2 numeric", "%d", moot_player_score (seen, player)));
  if (desk != NULL)
    append_goals (card, desk, seen, player);
  return card;
}

static int
compare_scores (gconstpointer a, gconstpointer b, gpointer seen)
{
  return moot_player_score (seen, *(const MootPlayer *const *) b)
         - moot_player_score (seen, *(const MootPlayer *const *) a);
}

static void
append_ranking (GtkWidget *box, MootDesk *desk, const MootCampaign *seen)
{
  g_autoptr (GPtrArray) players = g_ptr_array_new ();
  GtkWidget *reveal = NULL;
  int place = 1;

  if (secret_goal (desk, NULL) != NULL)
    reveal = moot_button_calls (moot_button_new (_ ("_Reveal All Goals"), "suggested-action"), desk,
                                reveal_all, NULL);
  moot_append (box, moot_heading_new (reveal != NULL ? _ ("The Players, Before Their Secret Goals")
                                                     : _ ("The Players"),
                                      reveal));
  MOOT_FOR_EACH (MootPlayer, player, seen)
    g_ptr_array_add (players, (gpointer) player);
  g_ptr_array_sort_with_data (players, compare_scores, (gpointer) seen);
  for (guint i = 0; i < players->len; i++)
    {
      if (i > 0
          && compare_scores (&players->pdata[i - 1], &players->pdata[i], (gpointer) seen) != 0)
        place = (int) i + 1;
      moot_append (box, player_card_new (desk, seen, players->pdata[i], place));
    }
}

/* Without a @desk it has no controls, and leaves out the goals to be read from afar. */
static GtkWidget *
result_new (MootDesk *desk, const MootCampaign *seen)
{
  GtkWidget *halves = moot_row_new (36, "result");
  GtkWidget *left = moot_append (halves, moot_column_new (8, NULL));

  gtk_box_set_homogeneous (GTK_BOX (halves), TRUE);
  append_verdict (left, seen);
  MOOT_FOR_EACH (MootSide, side, seen)
    moot_append (left, side_card_new (seen, side));
  append_ranking (moot_append (halves, moot_column_new (8, NULL)), desk, seen);
  return halves;
}

GtkWidget *
moot_result_new (const MootCampaign *seen)
{
  return result_new (NULL, seen);
}

static void
fill (GtkBox *box, MootDesk *desk, const char *id)
{
  g_autoptr (MootView) view = moot_game_view (moot_desk_game (desk), MOOT_PUBLIC);

  moot_append (box, result_new (desk, moot_view_campaign (view)));
}

GtkWidget *
moot_result_page_new (MootDesk *desk)
{
  return moot_scrolled_new (moot_live_box_new (desk, fill, NULL, 0), PAGE_WIDTH);
}
