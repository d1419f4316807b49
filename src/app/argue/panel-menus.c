/* The panel's lists: the players, the scenario's ready arguments, and the options. */
#include <glib/gi18n.h>

#include "app/argue/panel-private.h"
#include "app/argue/pieces.h"
#include "app/parts/words.h"
#include "campaign/effect-words.h"
#include "campaign/queries.h"

static const char *const options[] = { "hear_everyone", "other_methods", "replies", "fail_chits",
                                       "three_reasons" };

static void
list_players (GtkWidget *list, gpointer owner)
{
  MootArgumentPanel *self = owner;
  const MootCampaign *campaign = moot_panel_campaign (self);

  MOOT_FOR_EACH (MootPlayer, player, campaign)
    if (!player->gone)
      {
        g_autofree char *name = moot_player_describe (player);

        moot_picker_add (list, moot_player_shield_new (campaign, player->row.id, 22), name,
                         moot_panel_has_heard (self, player->row.id) ? _ ("has argued") : NULL,
                         "panel.player", player->row.id);
      }
}

static void
list_ideas_about (GtkWidget *list, const MootCampaign *campaign, const char *side,
                  const MootForce *force)
{
  const gboolean hostile = g_strcmp0 (force->side, side) != 0;
  g_autofree char *heading =
      g_strdup_printf (hostile ? _ ("Against %s") : _ ("For %s"), force->name);
  gboolean first = TRUE;

  MOOT_FOR_EACH (MootTemplate, ready, campaign)
    if (ready->hostile == hostile && (ready->side == NULL || g_strcmp0 (ready->side, side) == 0))
      {
        const MootRung *rung = moot_find (MootRung, campaign, ready->rung);
        g_autofree char *text = moot_template_text (campaign, ready, force->row.id);
        g_autofree char *idea = g_strjoin (" ", ready->row.id, force->row.id, NULL);

        if (first)
          moot_picker_add_heading (list, heading);
        first = FALSE;
        moot_picker_add (list, NULL, text, rung != NULL ? moot_rung_label (rung) : NULL,
                         "panel.idea", idea);
      }
}

/* These are read out to the player, so they never name an enemy that is in hiding. */
static void
list_ideas (GtkWidget *list, gpointer owner)
{
  MootArgumentPanel *self = owner;
  const MootCampaign *campaign = moot_panel_campaign (self);
  const MootPlayer *player = moot_find (MootPlayer, campaign, self->draft.player);

  for (int hostile = 0; player != NULL && hostile <= 1; hostile++)
    MOOT_FOR_EACH (MootForce, force, campaign)
      if (!force->gone
          && (hostile ? g_strcmp0 (force->side, player->side) != 0 && !force->hidden
                      : g_strcmp0 (force->player, player->row.id) == 0))
        list_ideas_about (list, campaign, player->side, force);
  if (gtk_widget_get_first_child (list) == NULL)
    moot_picker_add_heading (list, _ ("The scenario has none for this player"));
}

void
moot_panel_use_idea (MootArgumentPanel *self, const char *idea)
{
  const MootCampaign *campaign = moot_panel_campaign (self);
  g_auto (GStrv) ids = g_strsplit (idea, " ", 2);
  const MootTemplate *ready = moot_find (MootTemplate, campaign, ids[0]);
  g_autofree char *text = ready != NULL ? moot_template_text (campaign, ready, ids[1]) : NULL;

  if (ready == NULL)
    return;
  gtk_editable_set_text (self->text, text);
  if (moot_panel_rating (self).method == MOOT_METHOD_LADDER)
    moot_rater_load (self->rater, &(MootArgument){ .rung = ready->rung });
  g_ptr_array_set_size (self->draft.effects, 0);
  moot_panel_add_effects (self, ready->effects, ids[1]);
}

static gboolean
is_on (MootArgumentPanel *self, const MootColumn *option)
{
  g_autofree char *value =
      moot_row_get (&moot_campaign_info (moot_panel_campaign (self))->row, option);

  return g_str_equal (value, "yes");
}

void
moot_panel_switch_option (MootArgumentPanel *self, const char *column)
{
  MootCommand *edit = moot_command_new ("edit", "table", moot_table (MOOT_TABLE_INFO)->name, NULL);

  moot_command_set_flag (edit, column,
                         !is_on (self, moot_table_column (MOOT_TABLE_INFO, column, NULL)));
  moot_desk_run (self->desk, edit, NULL, NULL, NULL);
}

static void
list_options (GtkWidget *list, gpointer owner)
{
  MootArgumentPanel *self = owner;

  moot_picker_add_heading (list, _ ("This Argument"));
  moot_picker_add (list, NULL, _ ("Hold It Without Rolling"), "H", "panel.hold", "");
  moot_picker_add (list, NULL, _ ("Big Project of Two Successes"), NULL, "panel.steps", "2");
  moot_picker_add (list, NULL, _ ("Big Project of Three Successes"), NULL, "panel.steps", "3");
  if (!self->final && !moot_campaign_info (moot_panel_campaign (self))->finished)
    moot_picker_add (list, NULL, _ ("Begin the Final Arguments"), NULL, "panel.final", "");
  moot_picker_add_heading (list, _ ("This Table Uses"));
  for (guint i = 0; i < G_N_ELEMENTS (options); i++)
    {
      const MootColumn *option = moot_table_column (MOOT_TABLE_INFO, options[i], NULL);
      GtkWidget *tick = gtk_image_new_from_icon_name (
          is_on (self, option) ? "checkbox-checked-symbolic" : "checkbox-symbolic");

      gtk_accessible_update_state (
          GTK_ACCESSIBLE (
              moot_picker_add (list, tick, _ (option->label), NULL, "panel.option", options[i])),
          GTK_ACCESSIBLE_STATE_PRESSED, is_on (self, option), -1);
    }
}

void
moot_panel_attach_menus (MootArgumentPanel *self)
{
  moot_picker_attach (self->players, list_players, self);
  moot_picker_attach (self->ideas, list_ideas, self);
  moot_picker_attach (self->options, list_options, self);
}
