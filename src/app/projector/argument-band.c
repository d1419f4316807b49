#include <glib/gi18n.h>

#include "app/argue/pieces.h"
#include "app/argue/verdict.h"
#include "app/desk/dice-prompt.h"
#include "app/parts/widgets.h"
#include "app/projector/panels.h"
#include "campaign/effect-words.h"
#include "campaign/odds.h"
#include "campaign/queries.h"
#include "campaign/words.h"

#define SHIELD_HEIGHT 104
#define MOST_LINES 5
#define DIE_SIDES 6

/* Begins a band with the speaker's arms, name and words. Returns: the column of words */
static GtkWidget *
append_speech (GtkWidget *band, const MootCampaign *campaign, const char *speaker, const char *kind,
               const char *text)
{
  const MootPlayer *player = moot_find (MootPlayer, campaign, speaker);
  g_autofree char *name = player != NULL ? moot_player_describe (player) : NULL;
  g_autofree char *title = g_strjoin ("  ·  ", name, kind, NULL);
  g_autofree char *quoted = text != NULL ? g_strdup_printf (_ ("“%s”"), text) : NULL;
  GtkWidget *words = moot_expand (moot_column_new (2, NULL));
  GtkWidget *speech = quoted != NULL
                          ? moot_paragraph_new (quoted, "speech")
                          : moot_paragraph_new (_ ("A secret argument is made"), "speech secret");

  moot_append (band, moot_player_shield_new (campaign, speaker, SHIELD_HEIGHT));
  gtk_widget_set_valign (moot_append (band, words), GTK_ALIGN_CENTER);
  moot_append (words, moot_label_new (title, "speaker"));
  g_object_set (moot_append (words, speech), "lines", MOST_LINES, "ellipsize", PANGO_ELLIPSIZE_END,
                NULL);
  return words;
}

static GtkWidget *
append_fate (GtkWidget *band, const char *classes)
{
  GtkWidget *fate = moot_append (band, moot_column_new (2, classes));

  gtk_widget_set_valign (fate, GTK_ALIGN_CENTER);
  return fate;
}

static void
append_target (GtkWidget *band, const char *needs, double chance)
{
  GtkWidget *fate = append_fate (band, "fate");
  g_autofree char *odds = moot_chance_describe (chance);
  const gsize length = strcspn (needs, " ");
  g_autofree char *number = g_strndup (needs, length);

  moot_append (fate, moot_caption_new (_ ("Needs"), "aside"));
  moot_append (fate, moot_printf_label_new ("target", "%s", number));
  if (needs[length] != '\0')
    moot_append (fate, moot_printf_label_new ("aside", "%s", needs + length + 1));
  moot_append (fate, moot_printf_label_new ("aside", "%s", odds));
}

GtkWidget *
moot_heard_band_new (const MootCampaign *campaign, const MootHeard *heard)
{
  GtkWidget *band = moot_row_new (20, NULL);

  append_speech (band, campaign, heard->player, NULL, heard->text);
  if (heard->needs != NULL)
    append_target (band, heard->needs, heard->chance);
  return band;
}

/* The last throw, which is the one that decided. */
static GtkWidget *
dice_new (const MootArgument *argument)
{
  const char *space = strrchr (argument->rolls, ' ');
  g_auto (GStrv) faces = g_strsplit (space != NULL ? space + 1 : argument->rolls, "+", -1);
  GtkWidget *dice = moot_row_new (10, "dice");

  gtk_widget_set_halign (dice, GTK_ALIGN_CENTER);
  for (char **face = faces; *face != NULL; face++)
    moot_append (dice, moot_argument_throw (argument).sides == DIE_SIDES
                           ? moot_die_new ((int) g_ascii_strtoll (*face, NULL, 10))
                           : moot_printf_label_new ("die-face percentile", "%s", *face));
  return dice;
}

static void
append_verdict (GtkWidget *band, const MootArgument *argument, const char *needs)
{
  GtkWidget *fate = append_fate (band, "fate");
  GtkWidget *verdict = moot_caption_new (moot_verdict_word (argument), "verdict-word");

  if (argument->rolls != NULL && !argument->ruling)
    {
      moot_append (fate, moot_printf_label_new ("aside", _ ("Needed %s"), needs));
      moot_append (fate, dice_new (argument));
    }
  else if (argument->ruling)
    moot_append (fate, moot_caption_new (_ ("The GM rules"), "aside"));
  gtk_label_set_wrap (GTK_LABEL (verdict), FALSE);
  gtk_widget_add_css_class (moot_append (fate, verdict),
                            argument->verdict == MOOT_VERDICT_SUCCEEDED ? "won" : "lost");
}

static void
append_item (GString *list, const char *item)
{
  if (item != NULL)
    g_string_append_printf (list, "%s%s", list->len > 0 ? "  ·  " : "", item);
}

static void
append_rivals (GtkWidget *words, const MootCampaign *campaign, const MootArgument *argument)
{
  g_autoptr (GPtrArray) rivals = moot_argument_rivals (campaign, argument);
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *line = NULL;

  for (guint i = 0; i < rivals->len; i++)
    {
      const MootArgument *rival = rivals->pdata[i];

      if (rival != argument)
        append_item (names, moot_campaign_title (campaign, MOOT_TABLE_PLAYER, rival->player));
    }
  if (names->len == 0)
    return;
  line = g_strdup_printf (argument->contest_kind == MOOT_CONTEST_CONFLICT
                              ? _ ("In conflict with %s")
                              : _ ("In a dice-off with %s"),
                          names->str);
  moot_append (words, moot_paragraph_new (line, "aside"));
}

static void
append_effects (GtkWidget *words, const MootCampaign *campaign, const MootArgument *argument)
{
  g_autoptr (GPtrArray) effects = moot_argument_effects (campaign, argument->row.id);
  g_autoptr (GString) list = g_string_new (NULL);
  const MootArgument *project = moot_find (MootArgument, campaign, argument->project);
  const gboolean open = argument->verdict == MOOT_VERDICT_OPEN;

  if (project != NULL)
    g_string_printf (list, ngettext ("%d of %d success", "%d of %d successes", project->steps),
                     moot_project_progress (campaign, argument->project), project->steps);
  for (guint i = 0; i < effects->len; i++)
    {
      const MootEffect *effect = effects->pdata[i];
      g_autofree char *text = moot_effect_describe (campaign, effect);

      if (effect->state == (open ? MOOT_EFFECT_WAITING : MOOT_EFFECT_APPLIED))
        append_item (list, text);
    }
  if (list->len > 0)
    moot_append (words, moot_paragraph_new (list->str, open ? "effects aside" : "effects"));
}

GtkWidget *
moot_argument_band_new (const MootCampaign *campaign, const MootArgument *argument)
{
  GtkWidget *band = moot_row_new (20, NULL);
  GtkWidget *words = append_speech (band, campaign, argument->player,
                                    moot_argument_kind_label (argument->kind), argument->text);

  if (argument->text == NULL)
    {
      moot_append (append_fate (band, "fate"),
                   g_object_new (GTK_TYPE_IMAGE, "icon-name", moot_verdict_icon (argument),
                                 "pixel-size", SHIELD_HEIGHT * 2 / 3, NULL));
      return band;
    }

  g_autofree char *needs = moot_argument_needs (argument);

  if (argument->result != NULL)
    moot_append (words, moot_paragraph_new (argument->result, "news"));
  append_rivals (words, campaign, argument);
  append_effects (words, campaign, argument);
  if (argument->verdict == MOOT_VERDICT_OPEN)
    append_target (band, needs, moot_argument_chance (argument));
  else
    append_verdict (band, argument, needs);
  return band;
}
