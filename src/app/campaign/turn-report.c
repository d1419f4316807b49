#include "app/campaign/turn-report.h"

#include <glib/gi18n.h>

#include "app/campaign/map-card.h"
#include "app/parts/pictures.h"
#include "app/parts/widgets.h"
#include "campaign/events.h"
#include "campaign/queries.h"

/* About what fits across the card, whose height is worked out before its width is known. */
#define LINE_CHARS 32

static const char *const reminders[] = { "reminder", "secret-waits", NULL };
static const char *const towns[] = { "town-taken", "siege-lifted", NULL };
static const char *const marches[] = { "marched", "march-blocked", "rating-changed", NULL };
static const char *const endings[] = { "change-ended", "status-ended", NULL };

static const struct
{
  const char *heading;
  const char *const *kinds;
} sections[] = {
  { N_ ("For the GM"), reminders },
  { N_ ("Towns"), towns },
  { N_ ("Marches"), marches },
  /* Translators: the heading of the changes and statuses that have expired. */
  { N_ ("Run Out"), endings },
};

static gboolean
has_event (const MootStep *step, const char *const *kinds)
{
  for (guint i = 0; step != NULL && i < step->events->len; i++)
    if (g_strv_contains (kinds, moot_command_verb (step->events->pdata[i])))
      return TRUE;
  return FALSE;
}

gboolean
moot_step_begins_turn (const MootStep *step)
{
  return has_event (step, (const char *const[]){ "turn-began", NULL });
}

gboolean
moot_step_reminds (const MootStep *step)
{
  return has_event (step, reminders);
}

static void
append_events (GtkWidget *body, MootDesk *desk, const MootStep *step, const char *const *kinds)
{
  for (guint i = 0; i < step->events->len; i++)
    if (g_strv_contains (kinds, moot_command_verb (step->events->pdata[i])))
      {
        g_autofree char *words = moot_event_words (step->events->pdata[i], moot_desk_view (desk));

        g_object_set (
            moot_append (body, moot_paragraph_new (words, kinds == reminders ? "reminder" : NULL)),
            "max-width-chars", LINE_CHARS, NULL);
      }
}

GtkWidget *
moot_turn_report_new (MootDesk *desk, const MootStep *step)
{
  const MootCampaign *campaign = moot_desk_campaign (desk);
  const MootInfo *info = moot_campaign_info (campaign);
  g_autofree char *title = g_strdup_printf (
      info->turn == info->turns ? _ ("Turn %d, the Last, Begins") : _ ("Turn %d Begins"),
      info->turn);
  GtkWidget *body = moot_column_new (4, NULL);
  gboolean quiet = TRUE;

  MOOT_FOR_EACH (MootSide, side, campaign)
    {
      GtkWidget *row = moot_append (body, moot_row_new (10, NULL));

      moot_append (row, moot_shield_new (side, 26));
      moot_append (row, moot_expand (moot_label_new (side->name, NULL)));
      moot_append (row, moot_printf_label_new ("title-4 numeric", "%d",
                                               moot_side_score (campaign, side->row.id)));
    }
  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    if (has_event (step, sections[i].kinds))
      {
        moot_append (body, moot_heading_new (_ (sections[i].heading), NULL));
        append_events (body, desk, step, sections[i].kinds);
        quiet = FALSE;
      }
  if (quiet)
    moot_append (body, moot_label_new (_ ("Nobody marched, and no town fell."), "dim-label"));
  return moot_map_card_new (
      _ ("Turn Report"),
      moot_map_card_title_new (NULL, title, moot_turn_name (campaign, info->turn)), body);
}
