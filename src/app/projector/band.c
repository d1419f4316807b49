#include <glib/gi18n.h>

#include "app/campaign/card-table.h"
#include "app/parts/widgets.h"
#include "app/projector/panels.h"
#include "campaign/queries.h"
#include "campaign/words.h"

/* More lines than this go in two columns, and more than twice as many are only counted. */
#define NEWS_ROWS 4

GtkWidget *
moot_caption_new (const char *text, const char *classes)
{
  GtkWidget *label = moot_paragraph_new (text, classes);

  g_object_set (label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  return label;
}

static GtkWidget *
middle_column_new (void)
{
  GtkWidget *column = moot_expand (moot_column_new (4, NULL));

  gtk_widget_set_valign (column, GTK_ALIGN_CENTER);
  return column;
}

static gboolean
is_dealing (const MootShow *show)
{
  const MootInfo *info = moot_campaign_info (show->campaign);

  return info->turn <= 1 && !info->finished && info->card_draws > 0 && !show->turn_begins
         && moot_campaign_count (show->campaign, MOOT_TABLE_TOWN) > 0
         && moot_campaign_count (show->campaign, MOOT_TABLE_ARGUMENT) == 0;
}

static GtkWidget *
cards_band_new (const MootShow *show, gboolean fresh)
{
  const MootInfo *info = moot_campaign_info (show->campaign);
  const gboolean begun = moot_campaign_count (show->campaign, MOOT_TABLE_CARD_DRAW) > 0;
  GtkWidget *band = moot_row_new (24, NULL);
  GtkWidget *words = moot_append (band, middle_column_new ());
  GtkWidget *cards = moot_append (band, moot_row_new (6, "cards"));

  moot_append (words, moot_paragraph_new (info->name, "headline"));
  moot_append (words, moot_paragraph_new (begun && show->news->len > 0
                                              ? show->news->pdata[show->news->len - 1]
                                              : info->summary,
                                          "news"));
  gtk_widget_set_valign (cards, GTK_ALIGN_CENTER);
  moot_lay_out_cards (cards, show->campaign, fresh);
  return band;
}

static GtkWidget *
news_new (const GPtrArray *news)
{
  GtkWidget *columns = moot_row_new (24, NULL);
  GtkWidget *column = NULL;
  const guint count = MIN (news->len, 2 * NEWS_ROWS);
  const guint rows = count > NEWS_ROWS ? (count + 1) / 2 : NEWS_ROWS;

  gtk_box_set_homogeneous (GTK_BOX (columns), TRUE);
  for (guint i = 0; i < count; i++)
    {
      if (i % rows == 0)
        column = moot_append (columns, moot_expand (moot_column_new (0, NULL)));

      const guint more = i + 1 == count ? news->len - i : 1;
      g_autofree char *rest = g_strdup_printf (ngettext ("and %u more", "and %u more", more), more);
      GtkWidget *line = moot_append (column, moot_caption_new (more > 1 ? rest : news->pdata[i],
                                                               count > 1 ? "news" : "speech"));

      g_object_set (line, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    }
  return columns;
}

static GtkWidget *
news_band_new (const MootShow *show)
{
  GtkWidget *band = middle_column_new ();
  g_autofree char *progress = moot_progress_describe (show->campaign);

  if (show->turn_begins || show->news->len == 0)
    moot_append (band, moot_caption_new (progress, "headline"));
  moot_append (band, news_new (show->news));
  return band;
}

static GtkWidget *
past_band_new (const MootShow *show)
{
  g_autofree char *title = g_strdup_printf (_ ("Looking back: %s"), show->past);
  GtkWidget *band = middle_column_new ();

  moot_append (band, moot_caption_new (title, show->news->len > 0 ? "speaker" : "headline"));
  moot_append (band, news_new (show->news));
  return band;
}

static GtkWidget *
content_new (const MootShow *show, const MootHeard *heard, gboolean fresh)
{
  if (show->clash != NULL)
    return moot_battle_band_new (show);
  if (show->past != NULL)
    return past_band_new (show);
  if (heard->text != NULL)
    return moot_heard_band_new (show->campaign, heard);
  if (show->argument != NULL)
    return moot_argument_band_new (show->campaign, show->argument);
  return is_dealing (show) ? cards_band_new (show, fresh) : news_band_new (show);
}

GtkWidget *
moot_band_new (const MootShow *show, const MootHeard *heard, gboolean fresh)
{
  GtkWidget *band = moot_row_new (0, fresh ? "band fresh" : "band");

  moot_append (band, moot_expand (content_new (show, heard, fresh)));
  return band;
}
