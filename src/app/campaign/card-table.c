#include "app/campaign/card-table.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/parts/live.h"
#include "app/parts/pictures.h"
#include "app/parts/widgets.h"
#include "app/solo/seat-buttons.h"
#include "campaign/queries.h"

#define DEAL_MS 1100
#define TURN_OVER_MS 450
#define CARD_WIDTH 100
#define CARD_HEIGHT 136

struct _MootCardTable
{
  AdwBin parent_instance;
  MootDesk *desk;
  GtkLabel *title, *situation, *advice;
  GtkStack *steps;
  GtkFlowBox *towns;
  AdwBin *seats;
  GtkWidget *table, *unfold, *story, *cards, *deal, *begin;
  gboolean real_deck;
  guint dealing; /* the source that deals the next card */
};

G_DEFINE_FINAL_TYPE (MootCardTable, moot_card_table, ADW_TYPE_BIN)

static guint finished_signal;

static GtkWidget *
card_face_new (const MootCampaign *campaign, const MootTown *town)
{
  g_autofree char *name = g_strdup_printf (_ ("Card for %s"), town->name);
  GtkWidget *card = moot_column_new (4, "objective-card face");
  GtkWidget *shield = moot_shield_new (moot_find (MootSide, campaign, town->owner), 46);

  moot_append (card,
               moot_printf_label_new ("worth", "+%d", moot_campaign_info (campaign)->cards_added));
  gtk_widget_set_vexpand (moot_append (card, shield), TRUE);
  g_object_set (moot_append (card, moot_label_new (town->name, "town")), "xalign", 0.5,
                "max-width-chars", 1, NULL);
  moot_set_accessible_name (card, name);
  return card;
}

/* A card that lies face down, or face up if it has a @town, and may be seen to @turn_over. */
static GtkWidget *
card_new (const MootCampaign *campaign, const MootTown *town, gboolean turn_over)
{
  GtkStack *card = g_object_new (GTK_TYPE_STACK, "transition-duration", TURN_OVER_MS,
                                 "width-request", CARD_WIDTH, "height-request", CARD_HEIGHT, NULL);
  GtkWidget *back =
      g_object_new (GTK_TYPE_IMAGE, "icon-name", "moot-crown-symbolic", "pixel-size", 36, NULL);

  moot_add_classes (back, "objective-card back");
  gtk_stack_add_child (card, back);
  if (town != NULL)
    gtk_stack_add_named (card, card_face_new (campaign, town), "face");
  if (town != NULL && !turn_over)
    gtk_stack_set_visible_child_name (card, "face");
  return GTK_WIDGET (card);
}

void
moot_lay_out_cards (GtkWidget *box, const MootCampaign *campaign, gboolean turn_last)
{
  guint drawn = moot_campaign_count (campaign, MOOT_TABLE_CARD_DRAW);

  moot_remove_children (box);
  for (guint i = 0; i < drawn; i++)
    {
      const MootCardDraw *draw =
          (const MootCardDraw *) moot_campaign_at (campaign, MOOT_TABLE_CARD_DRAW, i);
      gboolean turn_over = turn_last && i + 1 == drawn;
      GtkWidget *card = moot_append (
          box, card_new (campaign, moot_find (MootTown, campaign, draw->town), turn_over));

      if (turn_over)
        gtk_stack_set_visible_child_full (GTK_STACK (card), "face",
                                          GTK_STACK_TRANSITION_TYPE_ROTATE_LEFT);
    }
  for (int i = 0; i < moot_cards_to_draw (campaign); i++)
    moot_append (box, card_new (campaign, NULL, FALSE));
}

static void
draw_town (GtkWidget *button, MootDesk *desk, const char *town)
{
  moot_desk_run (desk, moot_command_new ("draw-objectives", "towns", town, NULL), NULL, NULL, NULL);
}

static void
offer_towns (MootCardTable *self)
{
  moot_remove_children (GTK_WIDGET (self->towns));
  MOOT_FOR_EACH (MootTown, town, moot_desk_campaign (self->desk))
    {
      g_autofree char *name = g_strdup_printf (_ ("Drew %s"), town->name);

      moot_flow_box_add (
          self->towns,
          moot_button_calls (moot_child_button_new (gtk_label_new (town->name), name, NULL),
                             self->desk, draw_town, town->row.id));
    }
}

/* Returns: (transfer full) */
static char *
advise (MootCardTable *self, const MootCampaign *campaign)
{
  const MootInfo *info = moot_campaign_info (campaign);
  guint drawn = moot_campaign_count (campaign, MOOT_TABLE_CARD_DRAW);
  const MootCardDraw *last =
      drawn > 0
          ? (const MootCardDraw *) moot_campaign_at (campaign, MOOT_TABLE_CARD_DRAW, drawn - 1)
          : NULL;
  const MootTown *town = moot_find (MootTown, campaign, last != NULL ? last->town : NULL);

  if (moot_cards_to_draw (campaign) == 0)
    return g_strdup (
        _ ("The cards are dealt. Each town scores its cards for the side that holds it."));
  if (self->real_deck)
    return g_strdup_printf (
        _ ("Draw a card and name it here. Put it back with %d more for that town, and shuffle."),
        info->cards_added);
  if (town != NULL)
    return g_strdup_printf (_ ("%s is now worth %d."), town->name, town->cards);
  return g_strdup_printf (
      _ ("Each card drawn makes its town worth %d more, and likelier to be drawn again."),
      info->cards_added);
}

static void
update (MootCardTable *self, gboolean just_drawn)
{
  const MootCampaign *campaign = moot_desk_campaign (self->desk);
  const MootInfo *info = moot_campaign_info (campaign);
  gboolean due =
      moot_cards_to_draw (campaign) > 0 && moot_campaign_count (campaign, MOOT_TABLE_TOWN) > 0;
  gboolean opening = moot_campaign_count (campaign, MOOT_TABLE_CARD_DRAW) == 0 && !self->real_deck;
  gboolean had_focus = moot_holds_focus (GTK_WIDGET (self));
  g_autofree char *advice = advise (self, campaign);

  gtk_widget_set_visible (GTK_WIDGET (self), !info->finished && (due || just_drawn));
  if (!due && !just_drawn)
    return;
  gtk_label_set_text (self->title, info->name);
  gtk_label_set_text (self->situation, info->description != NULL ? info->description : "");
  gtk_widget_set_visible (
      gtk_widget_get_ancestor (GTK_WIDGET (self->situation), GTK_TYPE_SCROLLED_WINDOW),
      info->description != NULL);
  gtk_label_set_text (self->advice, advice);
  gtk_widget_set_visible (self->story,
                          opening && moot_campaign_count (campaign, MOOT_TABLE_ARGUMENT) == 0);
  moot_lay_out_cards (self->cards, campaign, just_drawn);
  gtk_stack_set_visible_child_name (self->steps, !due              ? "dealt"
                                                 : self->real_deck ? "real"
                                                                   : "ready");
  if (had_focus && !due)
    gtk_widget_grab_focus (self->begin);
}

static void
on_changed (MootCardTable *self, const MootStep *step)
{
  if (step == NULL)
    g_clear_handle_id (&self->dealing, g_source_remove);
  update (self, step != NULL && g_str_equal (moot_command_verb (step->command), "draw-objectives"));
}

static void deal (MootCardTable *self);

static gboolean
on_next_due (gpointer data)
{
  MootCardTable *self = data;

  self->dealing = 0;
  if (moot_cards_to_draw (moot_desk_campaign (self->desk)) > 0)
    deal (self);
  return G_SOURCE_REMOVE;
}

static void
on_dealt (const MootStep *step, GObject *owner)
{
  gboolean animated = adw_get_enable_animations (GTK_WIDGET (owner));

  MOOT_CARD_TABLE (owner)->dealing = g_timeout_add (animated ? DEAL_MS : 0, on_next_due, owner);
}

/* Each card is a step of its own, so that every viewer sees the towns grow one by one. Another
 * click deals the next at once. */
static void
deal (MootCardTable *self)
{
  g_clear_handle_id (&self->dealing, g_source_remove);
  moot_desk_run (self->desk, moot_command_new ("draw-objectives", "count", "1", NULL), NULL,
                 on_dealt, self);
}

static void
toggle_real_deck (MootCardTable *self)
{
  g_clear_handle_id (&self->dealing, g_source_remove);
  self->real_deck = !self->real_deck;
  offer_towns (self);
  update (self, FALSE);
}

/* Folds the table down to a button, for a GM who wants to see the map first, or opens it again. */
static void
toggle_folded (MootCardTable *self)
{
  gboolean fold = gtk_widget_get_visible (self->table);

  g_clear_handle_id (&self->dealing, g_source_remove);
  gtk_widget_set_visible (self->table, !fold);
  gtk_widget_set_visible (self->unfold, fold);
  g_signal_emit (self, finished_signal, 0);
}

static void
begin (MootCardTable *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_signal_emit (self, finished_signal, 0);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  MootCardTable *self = MOOT_CARD_TABLE (widget);

  return gtk_widget_get_visible (self->table) && gtk_widget_grab_focus (self->deal);
}

static void
dispose (GObject *object)
{
  MootCardTable *self = MOOT_CARD_TABLE (object);

  g_clear_handle_id (&self->dealing, g_source_remove);
  G_OBJECT_CLASS (moot_card_table_parent_class)->dispose (object);
  g_clear_object (&self->desk);
}

static void
moot_card_table_class_init (MootCardTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  widget_class->grab_focus = grab_focus;
  finished_signal = g_signal_new ("finished", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("card-table.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootCardTable, title);
  gtk_widget_class_bind_template_child (widget_class, MootCardTable, situation);
  gtk_widget_class_bind_template_child (widget_class, MootCardTable, advice);
  gtk_widget_class_bind_template_child (widget_class, MootCardTable, steps);
  gtk_widget_class_bind_template_child (widget_class, MootCardTable, towns);
  gtk_widget_class_bind_template_child (widget_class, MootCardTable, seats);
  gtk_widget_class_bind_template_child (widget_class, MootCardTable, story);
  gtk_widget_class_bind_template_child (widget_class, MootCardTable, cards);
  gtk_widget_class_bind_template_child (widget_class, MootCardTable, deal);
  gtk_widget_class_bind_template_child (widget_class, MootCardTable, begin);
  gtk_widget_class_bind_template_child (widget_class, MootCardTable, table);
  gtk_widget_class_bind_template_child (widget_class, MootCardTable, unfold);
  gtk_widget_class_bind_template_callback (widget_class, toggle_folded);
  gtk_widget_class_bind_template_callback (widget_class, deal);
  gtk_widget_class_bind_template_callback (widget_class, toggle_real_deck);
  gtk_widget_class_bind_template_callback (widget_class, begin);
}

static void
moot_card_table_init (MootCardTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
moot_card_table_new (MootDesk *desk)
{
  MootCardTable *self = g_object_new (MOOT_TYPE_CARD_TABLE, NULL);

  self->desk = g_object_ref (desk);
  adw_bin_set_child (self->seats, moot_side_seats_new (desk));
  g_signal_connect_object (desk, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  update (self, FALSE);
  return GTK_WIDGET (self);
}
