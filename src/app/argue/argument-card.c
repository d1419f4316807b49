#include "app/argue/argument-card.h"

#include <glib/gi18n.h>

#include "app/argue/card-actions.h"
#include "app/argue/pieces.h"
#include "app/argue/verdict.h"
#include "app/desk/dice-prompt.h"
#include "app/parts/widgets.h"
#include "campaign/effect-words.h"
#include "campaign/odds.h"
#include "campaign/queries.h"

static gboolean
is_open (const MootArgument *argument)
{
  return argument->verdict == MOOT_VERDICT_OPEN;
}

G_GNUC_PRINTF (2, 3)
static void
add_note (GtkWidget *body, const char *format, ...)
{
  g_autofree char *note = NULL;
  va_list arguments;

  va_start (arguments, format);
  note = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  moot_append (body, moot_paragraph_new (note, "caption dim-label"));
}

/* The chance that @argument wins the contest that it waits in, or -1. */
static double
chance_of_winning (const MootCampaign *campaign, const MootArgument *argument)
{
  g_autoptr (GPtrArray) rivals = moot_argument_rivals (campaign, argument);
  g_autofree double *chances = g_new (double, rivals->len);
  g_autofree double *wins = g_new (double, rivals->len);
  guint n_open = 0, own = 0;

  for (guint i = 0; i < rivals->len; i++)
    if (is_open (rivals->pdata[i]))
      {
        own = rivals->pdata[i] == argument ? n_open : own;
        chances[n_open++] = moot_argument_chance (rivals->pdata[i]);
      }
  return is_open (argument) && n_open > 1
                 && moot_contest_chances (argument->contest_kind, chances, n_open, wins, NULL)
             ? wins[own]
             : -1;
}

static void
add_contest (GtkWidget *body, const MootCampaign *campaign, const MootArgument *argument)
{
  g_autoptr (GPtrArray) rivals = moot_argument_rivals (campaign, argument);
  g_autoptr (GString) names = g_string_new (NULL);
  const double chance = chance_of_winning (campaign, argument);
  g_autofree char *percent = chance >= 0 ? moot_chance_describe (chance) : NULL;

  for (guint i = 0; argument->kind != MOOT_ARGUMENT_FINAL && i < rivals->len; i++)
    if (rivals->pdata[i] != argument)
      g_string_append_printf (
          names, "%s%s", names->len > 0 ? ", " : "",
          moot_campaign_title (campaign, MOOT_TABLE_PLAYER,
                               ((const MootArgument *) rivals->pdata[i])->player));
  if (names->len > 0)
    add_note (body,
              argument->contest_kind == MOOT_CONTEST_CONFLICT ? _ ("In conflict with %s")
                                                              : _ ("Dice-off against %s"),
              names->str);
  if (percent != NULL)
    /* Translators: %s is a chance, such as 40%. */
    add_note (body, _ ("%s to win"), percent);
}

static void
add_words (GtkWidget *body, const MootCampaign *campaign, const MootArgument *argument)
{
  const MootArgument *answered = moot_find (MootArgument, campaign, argument->answers);
  const MootArgument *project = moot_find (MootArgument, campaign, argument->project);
  g_auto (GStrv) reasons =
      g_strsplit (argument->reasons != NULL ? argument->reasons : "", "\n", -1);

  if (answered != NULL && argument->kind != MOOT_ARGUMENT_PLAIN)
    {
      /* Translators: %s is the argument that this one answers. */
      g_autofree char *quote = g_strdup_printf (_ ("To “%s”"), answered->text);

      moot_append (body, moot_label_new (quote, "caption dim-label"));
    }
  moot_append (body, moot_paragraph_new (argument->text, "argument-text"));
  if (argument->result != NULL)
    add_note (body, _ ("Result: %s"), argument->result);
  for (char **reason = reasons; *reason != NULL; reason++)
    add_note (body, "• %s", *reason);
  if (argument->secret && argument->trigger != NULL)
    add_note (body, _ ("Waits for: %s"), argument->trigger);
  add_contest (body, campaign, argument);
  if (project != NULL)
    moot_append (body, moot_progress_new (_ ("Big project"),
                                          moot_project_progress (campaign, project->row.id),
                                          project->steps));
}

/* The last throw, as dice. */
static GtkWidget *
dice_new (const MootArgument *argument)
{
  const char *space = strrchr (argument->rolls, ' ');
  const char *last = space != NULL ? space + 1 : argument->rolls;
  g_auto (GStrv) faces = g_strsplit (last, "+", -1);
  g_autofree char *name = g_strdup_printf (_ ("Rolled %s"), last);
  GtkWidget *dice = g_object_new (GTK_TYPE_BOX, "spacing", 4, "halign", GTK_ALIGN_CENTER,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  for (char **face = faces; *face != NULL; face++)
    moot_append (dice, argument->method == MOOT_METHOD_VOTE
                           ? moot_printf_label_new ("die-face percentile numeric", "%s", *face)
                           : moot_die_new ((int) g_ascii_strtoll (*face, NULL, 10)));
  moot_set_accessible_name (dice, name);
  return dice;
}

static GtkWidget *
outcome_new (const MootArgument *argument)
{
  GtkWidget *outcome = moot_column_new (3, "outcome");

  gtk_widget_set_valign (outcome, GTK_ALIGN_START);
  if (argument->rolls != NULL)
    moot_append (outcome, dice_new (argument));
  moot_append (outcome, moot_printf_label_new ("verdict caption-heading", "%s",
                                               moot_verdict_word (argument)));
  return outcome;
}

static void
add_throws (GtkWidget *body, const MootArgument *argument)
{
  g_autofree char *needs = moot_argument_needs (argument);
  g_autoptr (GString) rolls = g_string_new (argument->rolls);

  if (argument->rolls == NULL)
    return;
  if (g_string_replace (rolls, " ", ", ", 0) == 0)
    /* Translators: %s is a roll of the die, such as 3+. */
    add_note (body, _ ("Needed %s"), needs);
  else
    add_note (body,
              argument->rerolled ? _ ("Needed %s, rolled %s with a fail chit")
                                 : _ ("Needed %s, rolled %s"),
              needs, rolls->str);
}

static void
add_effects (GtkWidget *card, const MootCampaign *campaign, const MootArgument *argument)
{
  g_autoptr (GPtrArray) effects = moot_argument_effects (campaign, argument->row.id);
  const gboolean lost = !is_open (argument) && argument->verdict != MOOT_VERDICT_SUCCEEDED;

  for (guint i = 0; i < effects->len; i++)
    {
      const MootEffect *effect = effects->pdata[i];
      const gboolean applied = effect->state == MOOT_EFFECT_APPLIED;
      const gboolean waits = effect->state == MOOT_EFFECT_WAITING && !lost;
      const char *why = applied                                  ? _ ("This has happened")
                        : waits                                  ? _ ("This has not happened yet")
                        : effect->state == MOOT_EFFECT_CANCELLED ? _ ("This was cancelled")
                                                                 : _ ("This did not happen");
      g_autofree char *words = moot_effect_describe (campaign, effect);
      GtkWidget *chip = moot_chip_new (words,
                                       applied ? "applied"
                                       : waits ? NULL
                                               : "void",
                                       applied || waits ? "card.cancel" : NULL, effect->row.id);

      gtk_widget_set_tooltip_text (moot_append (card, chip), why);
      gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_first_child (chip)),
                                      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, why, -1);
    }
}

static GtkWidget *
header_new (const MootCampaign *campaign, const MootArgument *argument, MootCardPlace place)
{
  GtkWidget *header = moot_row_new (6, NULL);
  const char *kind = moot_argument_kind_label (argument->kind);
  GtkWidget *tags = moot_expand (moot_row_new (4, NULL));

  moot_append (header, moot_player_shield_new (campaign, argument->player, 20));
  moot_append (header,
               moot_label_new (moot_campaign_title (campaign, MOOT_TABLE_PLAYER, argument->player),
                               "caption-heading"));
  gtk_widget_set_valign (moot_append (header, tags), GTK_ALIGN_CENTER);
  if (kind != NULL)
    moot_append (tags, moot_label_new (kind, "tag"));
  if (argument->secret)
    moot_append (tags, moot_label_new (_ ("Secret"), "tag secret"));
  if (place == MOOT_CARD_IN_PANEL && argument->turn != moot_campaign_info (campaign)->turn)
    moot_append (tags, moot_printf_label_new ("tag", _ ("Turn %d"), argument->turn));
  return header;
}

GtkWidget *
moot_argument_card_new (MootDesk *desk, const MootArgument *argument, MootCardPlace place)
{
  const MootCampaign *campaign = moot_desk_campaign (desk);
  GtkWidget *card = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  3, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  GtkWidget *header = moot_append (card, header_new (campaign, argument, place));
  GtkWidget *middle = moot_append (card, moot_row_new (8, NULL));
  GtkWidget *body = moot_append (middle, moot_expand (moot_column_new (1, NULL)));
  g_autofree char *name = g_strdup_printf (_ ("Argument: %s"), argument->text);

  moot_add_classes (card, "card argument-card");
  moot_add_classes (card, moot_verdict_names[argument->verdict]);
  moot_set_accessible_name (card, name);
  add_words (body, campaign, argument);
  add_throws (body, argument);
  if (!is_open (argument))
    moot_append (middle, outcome_new (argument));
  add_effects (card, campaign, argument);
  moot_card_add_actions (card, header, desk, argument, place);
  return card;
}
