#include "app/battle/army-badges.h"
#include "app/battle/army-card.h"
#include "app/parts/widgets.h"
#include "app/projector/panels.h"
#include "campaign/queries.h"
#include "render/battle/looks.h"
#include "render/battle/outcome-words.h"

#define SHIELD_HEIGHT 44
#define STAND_SIZE 44
#define STANDS_ACROSS 6
#define MOST_LINES 3

/* An army that has no field: its stands, with the fallen faded. */
static GtkWidget *
roster_new (const MootShow *show, MootRole role, const MootArmyLook *army)
{
  g_autoptr (GPtrArray) stands = moot_clash_stands (show->campaign, show->clash->row.id, role);
  GtkWidget *card = moot_column_new (4, "army-card");
  GtkWidget *head = moot_append (card, moot_row_new (8, NULL));
  GtkGrid *grid = GTK_GRID (moot_append (card, gtk_grid_new ()));
  const int across = MAX (STANDS_ACROSS, ((int) stands->len + 2) / 3);

  moot_append (head, moot_army_shield_new (army, SHIELD_HEIGHT));
  moot_append (head, moot_label_new (army->name, "heading"));
  for (int i = 0; i < (int) stands->len; i++)
    {
      const MootClashStand *stand = stands->pdata[i];
      GtkWidget *picture = moot_army_stand_new (army, stand->type, stand->general,
                                                STAND_SIZE * STANDS_ACROSS / across);

      if (stand->fate == MOOT_FATE_DESTROYED)
        gtk_widget_add_css_class (picture, "fallen");
      gtk_grid_attach (grid, picture, i % across, i / across, 1, 1);
    }
  return card;
}

static GtkWidget *
army_new (const MootShow *show, MootRole role, const MootArmyLook *army)
{
  GtkWidget *card;

  if (show->scene == NULL || show->decided)
    card = roster_new (show, role, army);
  else
    {
      card = g_object_new (MOOT_TYPE_ARMY_CARD, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
      moot_army_card_show (MOOT_ARMY_CARD (card), show->scene, role, army);
    }
  gtk_widget_set_valign (card, GTK_ALIGN_CENTER);
  return card;
}

static GtkWidget *
story_new (const MootShow *show)
{
  GtkWidget *story = moot_column_new (0, NULL);
  g_autofree char *title = moot_clash_title (show->campaign, show->clash);

  gtk_widget_set_valign (story, GTK_ALIGN_CENTER);
  moot_append (story, moot_caption_new (title, show->decided || show->scene != NULL ? "speaker"
                                                                                    : "headline"));
  if (show->decided)
    {
      g_autofree char *headline = moot_outcome_headline (show->campaign, show->clash);

      moot_append (story, moot_caption_new (headline, "headline"));
    }
  else if (show->scene != NULL)
    {
      moot_append (story, moot_caption_new (show->scene->heading, "aside"));
      g_object_set (moot_append (story, moot_caption_new (show->commentary, "news")), "lines",
                    MOST_LINES, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    }
  return story;
}

GtkWidget *
moot_battle_band_new (const MootShow *show)
{
  GtkWidget *band = moot_row_new (14, NULL);
  MootArmyLook armies[MOOT_N_ROLES];

  moot_army_looks (show->campaign, show->clash->row.id, armies);
  gtk_box_set_homogeneous (GTK_BOX (band), TRUE);
  moot_append (band, army_new (show, MOOT_ATTACKER, &armies[MOOT_ATTACKER]));
  moot_append (band, story_new (show));
  moot_append (band, army_new (show, MOOT_DEFENDER, &armies[MOOT_DEFENDER]));
  return band;
}
