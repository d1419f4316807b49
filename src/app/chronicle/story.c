#include "app/chronicle/story.h"

#include <glib/gi18n.h>

#include "app/argue/argument-card.h"
#include "app/argue/pieces.h"
#include "app/argue/verdict.h"
#include "app/parts/live.h"
#include "app/parts/widgets.h"
#include "base/text.h"
#include "campaign/effect-words.h"
#include "campaign/odds.h"
#include "campaign/queries.h"
#include "game/history.h"
#include "render/battle/outcome-words.h"

#define SHIELD_HEIGHT 20

/* A story is a box of chapters and then a note that nothing matches. A chapter is a heading and
 * then its entries, each of which holds the "words" that a search looks in. */
typedef struct
{
  GtkBox *story;
  MootDesk *desk;
  const MootCampaign *campaign; /* as the viewer sees it */
  gboolean umpire;
  GtkWidget *chapter;
  int carded_step; /* a card already tells the rest of this step */
} Teller;

static void
add_entry (const Teller *teller, GtkWidget *entry, const char *words)
{
  g_object_set_data_full (G_OBJECT (moot_append (teller->chapter, entry)), "words",
                          moot_text_fold (words), g_free);
}

static void
begin_chapter (Teller *teller, int turn)
{
  const char *date = moot_turn_name (teller->campaign, turn);
  g_autofree char *title =
      turn == 0 ? g_strdup (_ ("Practice turn")) : g_strdup_printf (_ ("Turn %d"), turn);
  g_autofree char *name = g_strdup_printf (_ ("Show the map of turn %d"), turn);
  GtkWidget *button = moot_icon_button_new ("moot-map-symbolic", name);
  GtkWidget *heading = moot_row_new (10, "chronicle-turn");

  teller->chapter = moot_append (teller->story, moot_column_new (6, NULL));
  if (turn == 0)
    gtk_box_reorder_child_after (teller->story, teller->chapter, NULL);
  g_object_set_data (G_OBJECT (teller->chapter), "turn-after", GINT_TO_POINTER (turn + 1));
  moot_append (teller->chapter, heading);
  moot_append (heading, moot_printf_label_new ("storied large", "%s", title));
  moot_append (heading, moot_expand (moot_label_new (date, "storied dim-label")));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "chronicle.show-turn");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", turn);
  moot_append (heading, button);
}

/* Returns: (transfer full): its effects, one a line; with @applied, only those that happened */
static char *
list_effects (const MootCampaign *campaign, const MootArgument *argument, gboolean applied)
{
  g_autoptr (GPtrArray) effects = moot_argument_effects (campaign, argument->row.id);
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < effects->len; i++)
    {
      const MootEffect *effect = effects->pdata[i];
      g_autofree char *text = moot_effect_describe (campaign, effect);

      if (text != NULL && (!applied || effect->state == MOOT_EFFECT_APPLIED))
        g_string_append_printf (list, "%s%s", list->len > 0 ? "\n" : "", text);
    }
  return g_string_free (list, FALSE);
}

/* An argument for someone other than the GM, whose own card would show every secret. */
static GtkWidget *
plain_card_new (const MootCampaign *campaign, const MootArgument *argument)
{
  const MootPlayer *player = moot_find (MootPlayer, campaign, argument->player);
  g_autofree char *effects = list_effects (campaign, argument, TRUE);
  g_autofree char *needs = moot_argument_needs (argument);
  GtkWidget *card = moot_column_new (2, "card chronicle-card");
  GtkWidget *top = moot_append (card, moot_row_new (6, NULL));

  moot_append (top, moot_player_shield_new (campaign, argument->player, SHIELD_HEIGHT));
  moot_append (top, moot_expand (moot_label_new (player->name, "heading")));
  if (argument->rolls != NULL)
    moot_append (top, moot_printf_label_new ("caption dim-label", _ ("needed %s, rolled %s"), needs,
                                             argument->rolls));
  moot_append (top, moot_verdict_mark_new (argument));
  moot_append (top, gtk_label_new (moot_verdict_word (argument)));
  if (argument->text != NULL)
    moot_append (card, moot_paragraph_new (argument->text, "speech"));
  if (*effects != '\0')
    moot_append (card, moot_paragraph_new (effects, "dim-label"));
  return card;
}

static void
tell_argument (const Teller *teller, const MootArgument *argument, const MootLogLine *line)
{
  g_autofree char *effects = list_effects (teller->campaign, argument, !teller->umpire);
  g_autoptr (GString) words = g_string_new (line->text);
  const char *const more[] = { argument->result,
                               argument->reasons,
                               argument->trigger,
                               effects,
                               moot_verdict_word (argument),
                               argument->secret ? _ ("Secret") : NULL,
                               argument->ruling ? _ ("Ruling") : NULL };

  for (gsize i = 0; i < G_N_ELEMENTS (more); i++)
    if (more[i] != NULL)
      g_string_append_printf (words, " %s", more[i]);
  add_entry (teller,
             teller->umpire ? moot_argument_card_new (teller->desk, argument, MOOT_CARD_ON_RECORD)
                            : plain_card_new (teller->campaign, argument),
             words->str);
}

static void
tell_battle (const Teller *teller, const MootClash *clash)
{
  g_autofree char *title = moot_clash_title (teller->campaign, clash);
  g_autofree char *headline = moot_outcome_headline (teller->campaign, clash);
  g_autofree char *details = moot_outcome_details (teller->campaign, clash);
  g_autofree char *all = g_strjoin (" ", title, headline, details, NULL);
  g_autofree char *name = g_strdup_printf (_ ("Replay %s"), title);
  GtkWidget *row = moot_row_new (12, NULL);
  GtkWidget *button = moot_child_button_new (row, name, "card chronicle-battle");
  GtkWidget *words = moot_expand (moot_column_new (0, NULL));

  moot_append (row, gtk_image_new_from_icon_name ("moot-swords-symbolic"));
  moot_append (moot_append (row, words), moot_paragraph_new (title, "storied"));
  moot_append (words, moot_paragraph_new (headline, "heading"));
  moot_append (words, moot_paragraph_new (details, "dim-label"));
  moot_append (row, gtk_image_new_from_icon_name (clash->moves > 0 ? "media-playback-start-symbolic"
                                                                   : "go-next-symbolic"));
  add_entry (teller, moot_button_activates (button, "chronicle.replay", clash->row.id), all);
}

static gboolean
is_among (const char *kind, const char *kinds)
{
  g_auto (GStrv) list = g_strsplit (kinds, " ", -1);

  return g_strv_contains ((const char *const *) list, kind);
}

static const char *
icon_for (const char *kind)
{
  static const char *const icons[][2] = {
    { "moot-map-symbolic", "marched march march-blocked move halt retreated" },
    { "moot-crown-symbolic", "card-drawn town-taken take-town award turn-ended finished" },
    { "moot-swords-symbolic", "battle besiege siege-lifted battle-called-off battle-edited" },
    { "moot-banner-symbolic",
      "rating-changed change-ended add-stands remove-stands set-stands force-gone" },
    { "moot-book-symbolic", "fact" },
    { "document-edit-symbolic", "edited added removed cancelled" },
    { "dialog-warning-symbolic", "warning" },
    { "alarm-symbolic", "reminder remind" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (icons); i++)
    if (is_among (kind, icons[i][1]))
      return icons[i][0];
  return "pan-end-symbolic";
}

static void
tell_line (const Teller *teller, const MootLogLine *line)
{
  g_autofree char *words = g_strjoin (" ", line->text, line->ruling ? _ ("Ruling") : NULL, NULL);
  GtkWidget *row = moot_row_new (8, "chronicle-line");

  moot_add_classes (moot_append (row, gtk_image_new_from_icon_name (icon_for (line->kind))),
                    "dim-label");
  moot_append (
      row,
      moot_expand (moot_paragraph_new (
          line->text, is_among (line->kind, "town-taken turn-ended finished") ? "heading" : NULL)));
  if (line->ruling)
    gtk_widget_set_valign (
        moot_append (row, moot_printf_label_new ("ruling-mark", "%s", _ ("Ruling"))),
        GTK_ALIGN_CENTER);
  add_entry (teller, row, words);
}

static void
tell (Teller *teller, const MootLogLine *line)
{
  const MootArgument *argument = moot_find (MootArgument, teller->campaign, line->argument);
  const MootClash *clash = moot_find (MootClash, teller->campaign, line->battle);

  if (g_str_equal (line->kind, "practice-dropped"))
    return;
  if ((teller->chapter = moot_story_chapter (GTK_WIDGET (teller->story), line->turn)) == NULL)
    begin_chapter (teller, line->turn);
  /* An argument that comes true in a later turn is told again there, in lines. */
  if (argument != NULL && argument->turn == line->turn && !g_str_equal (line->kind, "revealed"))
    {
      teller->carded_step = line->step;
      if (g_str_equal (line->kind, "argued"))
        tell_argument (teller, argument, line);
    }
  else if (clash != NULL && g_str_equal (line->kind, "result-accepted"))
    tell_battle (teller, clash);
  else if (is_among (line->kind, "turn-began battle-began battle-settled losses secret-waits"))
    return;
  else if (line->step != teller->carded_step || line->ruling
           || is_among (line->kind, "town-taken force-gone finished warning"))
    tell_line (teller, line);
}

/* Returns: whether any entry is left */
static gboolean
filter_chapter (GtkWidget *chapter, const char *const *wanted)
{
  GtkWidget *entry = gtk_widget_get_first_child (chapter);
  gboolean any = FALSE;

  while ((entry = gtk_widget_get_next_sibling (entry)) != NULL)
    {
      const char *words = g_object_get_data (G_OBJECT (entry), "words");
      gboolean matches = TRUE;

      for (int i = 0; wanted[i] != NULL; i++)
        matches &= strstr (words, wanted[i]) != NULL;
      gtk_widget_set_visible (entry, matches);
      any |= matches;
    }
  return any;
}

static void
filter (GtkWidget *story)
{
  const char *query = g_object_get_data (G_OBJECT (story), "query");
  g_auto (GStrv) wanted = g_strsplit (query != NULL ? query : "", " ", -1);
  GtkWidget *note = gtk_widget_get_last_child (story);
  gboolean any = FALSE;

  for (GtkWidget *chapter = gtk_widget_get_first_child (story); chapter != note;
       chapter = gtk_widget_get_next_sibling (chapter))
    {
      gtk_widget_set_visible (chapter, filter_chapter (chapter, (const char *const *) wanted));
      any |= gtk_widget_get_visible (chapter);
    }
  gtk_widget_set_visible (note, !any);
}

static void
fill (GtkBox *story, MootDesk *desk, const char *name)
{
  g_autoptr (GError) error = NULL;
  MootViewer viewer = MOOT_PUBLIC;

  /* A side that has been removed leaves the public's telling. */
  moot_viewer_parse (moot_desk_campaign (desk), name, &viewer, NULL);

  g_autoptr (MootView) view = moot_game_view (moot_desk_game (desk), viewer);
  g_autoptr (GPtrArray) log = moot_game_log (moot_desk_game (desk), viewer, &error);
  Teller teller = { story, desk, moot_view_campaign (view), viewer.kind == MOOT_VIEWER_UMPIRE };
  GtkWidget *note;

  for (guint i = 0; log != NULL && i < log->len; i++)
    tell (&teller, log->pdata[i]);
  if (error != NULL)
    note =
        moot_status_new ("dialog-warning-symbolic", _ ("The Story Cannot Be Read"), error->message);
  else if (teller.chapter == NULL)
    note = moot_status_new ("moot-book-symbolic", _ ("Nothing Has Happened Yet"),
                            _ ("Draw the cards and hear the first argument on the Map page."));
  else
    note = moot_status_new ("edit-find-symbolic", _ ("Nothing Found"), _ ("Try fewer words."));
  moot_append (story, note);
  filter (GTK_WIDGET (story));
}

GtkWidget *
moot_story_new (MootDesk *desk, const char *viewer)
{
  GtkWidget *story = moot_live_box_new (desk, fill, viewer, 0);

  gtk_widget_add_css_class (story, "chronicle-story");
  return story;
}

void
moot_story_search (GtkWidget *story, const char *query)
{
  g_object_set_data_full (G_OBJECT (story), "query", moot_text_fold (query), g_free);
  filter (story);
}

GtkWidget *
moot_story_chapter (GtkWidget *story, int turn)
{
  for (GtkWidget *chapter = gtk_widget_get_first_child (story); chapter != NULL;
       chapter = gtk_widget_get_next_sibling (chapter))
    if (gtk_widget_get_visible (chapter)
        && GPOINTER_TO_INT (g_object_get_data (G_OBJECT (chapter), "turn-after")) == turn + 1)
      return chapter;
  return NULL;
}
