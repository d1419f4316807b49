/* Showing the draft: to the GM in the panel, and its public part to the table. */
#include <glib/gi18n.h>

#include "app/argue/hearing.h"
#include "app/argue/panel-private.h"
#include "app/argue/pieces.h"
#include "app/parts/widgets.h"
#include "app/parts/words.h"
#include "campaign/effect-words.h"
#include "campaign/odds.h"
#include "campaign/queries.h"

static void
publish (MootArgumentPanel *self)
{
  const MootArgument rating = moot_panel_rating (self);
  g_autofree char *needs = moot_argument_needs (&rating);
  MootHeard heard = { 0 };

  if (self->draft.picked || moot_panel_has_text (self) || !moot_panel_has_heard_all (self))
    heard.player = self->draft.player;
  if (self->draft.aired && !gtk_toggle_button_get_active (self->secret))
    heard.text = gtk_editable_get_text (self->text);
  if (heard.text != NULL && moot_rater_is_rated (self->rater))
    {
      heard.needs = needs;
      heard.chance = moot_argument_chance (&rating);
    }
  moot_hearing_publish (moot_hearing_of (self->desk), heard);
}

/* Contests */

/* NULL for the draft. */
static const MootArgument *
party_at (MootArgumentPanel *self, guint index)
{
  return moot_find (MootArgument, moot_panel_campaign (self), self->parties->pdata[index]);
}

static double
party_chance (MootArgumentPanel *self, const char *id)
{
  const MootArgument draft = moot_panel_rating (self);
  const MootArgument *party = moot_find (MootArgument, moot_panel_campaign (self), id);

  return moot_argument_chance (party != NULL ? party : &draft);
}

static int
compare_parties (gconstpointer a, gconstpointer b, gpointer self)
{
  const char *first = *(const char *const *) a, *second = *(const char *const *) b;
  const double lead = party_chance (self, first) - party_chance (self, second);

  if (lead != 0)
    return lead > 0 ? -1 : 1;
  return g_str_equal (first, MOOT_DRAFT_PARTY) - g_str_equal (second, MOOT_DRAFT_PARTY);
}

static void
add_party_button (GtkWidget *row, const char *icon, const char *name, const char *action,
                  const char *id)
{
  moot_button_activates (moot_append (row, moot_icon_button_new (icon, name)), action, id);
}

/* @win is negative if the contest cannot be won. */
static void
add_party_row (MootArgumentPanel *self, guint index, double win)
{
  const MootCampaign *campaign = moot_panel_campaign (self);
  const MootArgument draft = moot_panel_rating (self);
  const MootArgument *party = party_at (self, index);
  const char *id = self->parties->pdata[index];
  const char *player = party != NULL ? party->player : self->draft.player;
  const char *name = moot_campaign_title (campaign, MOOT_TABLE_PLAYER, player);
  g_autofree char *needs = moot_argument_needs (party != NULL ? party : &draft);
  g_autofree char *chance = win >= 0 ? moot_chance_describe (win) : g_strdup ("–");
  /* Translators: a player and their chance, such as 40%. */
  g_autofree char *spoken = g_strdup_printf (_ ("%s wins %s"), name, chance);
  g_autofree char *higher = g_strdup_printf (_ ("Rank %s Higher"), name);
  g_autofree char *out = g_strdup_printf (_ ("Take %s Out"), name);
  GtkWidget *row = moot_append (self->party_rows, moot_row_new (6, "party"));
  GtkWidget *odds = moot_printf_label_new ("heading numeric", "%s", chance);

  gtk_widget_set_tooltip_text (row, party != NULL ? party->text : NULL);
  moot_append (row, moot_player_shield_new (campaign, player, 18));
  moot_append (row, moot_expand (moot_label_new (name, party != NULL ? NULL : "heading")));
  moot_append (row, moot_printf_label_new ("dim-label numeric", "%s", needs));
  g_object_set (moot_append (row, odds), "width-chars", 6, "xalign", 1.0, NULL);
  moot_set_accessible_name (odds, spoken);
  if (self->contest == MOOT_CONTEST_CONFLICT)
    add_party_button (row, "go-up-symbolic", higher, "panel.rank", id);
  if (!self->final)
    add_party_button (row, "window-close-symbolic", out, "panel.drop", id);
}

static void
show_contest (MootArgumentPanel *self)
{
  const guint n_parties = self->parties->len;
  const gboolean draft_counts = moot_panel_has_text (self) || (n_parties == 2 && !self->final);
  g_autofree double *chances = g_new0 (double, n_parties);
  g_autofree double *wins = g_new0 (double, n_parties);
  g_autoptr (GError) error = NULL;
  guint n = 0;

  moot_remove_children (self->party_rows);
  gtk_widget_set_visible (self->contest_box, n_parties > 1);
  if (n_parties == 1)
    return;
  gtk_widget_set_visible (self->contest_header, !self->final);
  gtk_toggle_button_set_active (self->dice_off, self->contest == MOOT_CONTEST_DICE_OFF);
  gtk_toggle_button_set_active (self->conflict, self->contest == MOOT_CONTEST_CONFLICT);
  if (self->contest == MOOT_CONTEST_CONFLICT && !self->ranked)
    g_ptr_array_sort_with_data (self->parties, compare_parties, self);

  for (guint i = 0; i < n_parties; i++)
    if (draft_counts || party_at (self, i) != NULL)
      chances[n++] = party_chance (self, self->parties->pdata[i]);
  if (n == 1)
    wins[0] = chances[0];
  else
    moot_contest_chances (self->contest, chances, n, wins, &error);
  n = 0;
  for (guint i = 0; i < n_parties; i++)
    if (draft_counts || party_at (self, i) != NULL)
      add_party_row (self, i, error == NULL ? wins[n++] : -1);
  if (error != NULL)
    moot_append (self->party_rows, moot_paragraph_new (error->message, "caption warning"));
}

/* The roll */

static const char *
go_label (MootArgumentPanel *self, MootGo step)
{
  if (step == MOOT_GO_CONTEST
      || (step == MOOT_GO_NOWHERE && !self->final && self->parties->len > 1))
    return self->contest == MOOT_CONTEST_CONFLICT ? _ ("Roll in Turn") : _ ("Dice Off");
  if (step == MOOT_GO_HOLD
      || (step == MOOT_GO_NOWHERE
          && (self->final || moot_campaign_info (moot_panel_campaign (self))->hear_everyone)))
    /* Translators: keep the argument, and roll for it later. */
    return _ ("Hold");
  return _ ("Roll");
}

/* Returns: (transfer full) */
static char *
describe_odds (MootArgumentPanel *self, MootGo step)
{
  const MootCampaign *campaign = moot_panel_campaign (self);
  const MootArgument rating = moot_panel_rating (self);
  const MootArgument *open = moot_open_argument (campaign);
  g_autofree char *odds = NULL;

  if (step == MOOT_GO_CONTEST && !moot_panel_has_text (self))
    return g_strdup ("");
  if (step != MOOT_GO_ROLL_OPEN)
    return moot_rater_is_rated (self->rater) ? moot_odds_describe (&rating)
                                             : g_strdup (_ ("No votes yet"));
  odds = moot_odds_describe (open);
  return g_strdup_printf ("%s\n%s", moot_campaign_title (campaign, MOOT_TABLE_PLAYER, open->player),
                          odds);
}

/* Keys are between brackets. Returns: (transfer full): markup */
static char *
describe_keys (MootArgumentPanel *self, MootGo step)
{
  const MootMethod method = moot_panel_rating (self).method;
  const gboolean face = moot_panel_takes_face (self);
  /* Translators: keys are in brackets. The letters are the same in every language. */
  const char *rate = method == MOOT_METHOD_VOTE        ? _ ("[1 3 5 7 9] vote")
                     : method == MOOT_METHOD_PROS_CONS ? _ ("[+] pro · [−] con")
                     : face                            ? _ ("[Letter] rate")
                                                       : _ ("[2–6] rate");
  const char *go = face                   ? _ ("[1–6] the die")
                   : step == MOOT_GO_HOLD ? _ ("[Enter] hold")
                                          : _ ("[Enter] roll");
  g_autofree char *plain = NULL;
  GString *markup;

  if (gtk_widget_get_state_flags (GTK_WIDGET (self->rater)) & GTK_STATE_FLAG_FOCUSED)
    plain = g_strdup_printf (_ ("%s · %s · [P] pass · [V] veto · [Esc] back\n"
                                "[M K B] +1, [Shift] −1 · [F] effect · [C] counter"),
                             rate, go);
  else
    plain = g_strdup_printf (
        _ ("%s · [↑ ↓] player · [Ctrl+H] secret\n[Ctrl+E] effect · [Ctrl+L] effect on the last"),
        step == MOOT_GO_NOWHERE || moot_panel_has_text (self) ? _ ("[Enter] rate it") : go);
  markup = g_string_new (NULL);
  for (const char *c = plain; *c != '\0'; c++)
    if (strchr ("[]<&", *c) != NULL)
      g_string_append (markup, *c == '['   ? "<b>"
                               : *c == ']' ? "</b>"
                               : *c == '<' ? "&lt;"
                                           : "&amp;");
    else
      g_string_append_c (markup, *c);
  return g_string_free (markup, FALSE);
}

void
moot_panel_show_keys (MootArgumentPanel *self)
{
  g_autofree char *keys = describe_keys (self, moot_panel_next_step (self));

  gtk_label_set_markup (self->hint, keys);
}

void
moot_panel_show_rating (MootArgumentPanel *self)
{
  const MootGo step = moot_panel_next_step (self);
  const gboolean face = moot_panel_takes_face (self);
  g_autofree char *odds = describe_odds (self, step);

  gtk_label_set_text (self->odds, odds);
  moot_panel_show_keys (self);
  gtk_button_set_label (GTK_BUTTON (self->go), go_label (self, step));
  moot_set_accessible_name (self->go, go_label (self, step));
  gtk_widget_set_sensitive (self->go, step != MOOT_GO_NOWHERE);
  gtk_widget_set_visible (self->go, !face);
  gtk_widget_set_visible (self->faces, face);
  moot_rater_spare_digits (self->rater, face);
  show_contest (self);
  publish (self);
}

/* The speaker and the draft */

static char *
describe_standing (MootArgumentPanel *self, const MootPlayer *speaker)
{
  const MootCampaign *campaign = moot_panel_campaign (self);
  GString *text = g_string_new (NULL);
  int heard = 0, present = 0;

  MOOT_FOR_EACH (MootPlayer, player, campaign)
    {
      present += !player->gone;
      heard += !player->gone && moot_panel_has_heard (self, player->row.id);
    }
  if (self->draft.answers != NULL)
    /* Translators: this and the next three follow the name of the player who speaks. */
    g_string_append (text, _ ("answers"));
  else if (self->parties->len == 2 && !self->final)
    g_string_append (text, _ ("counters"));
  else if (moot_panel_has_heard (self, speaker->row.id))
    g_string_append (text, _ ("has argued"));
  else
    g_string_append_printf (text, _ ("%d of %d"), MIN (heard + 1, present), present);
  if (moot_campaign_info (campaign)->fail_chits && speaker->chits > 0)
    g_string_append_printf (text, ngettext (", %d chit", ", %d chits", speaker->chits),
                            speaker->chits);
  return g_string_free (text, FALSE);
}

static void
show_speaker (MootArgumentPanel *self)
{
  const MootCampaign *campaign = moot_panel_campaign (self);
  const MootPlayer *player = moot_find (MootPlayer, campaign, self->draft.player);
  g_autofree char *name = player != NULL ? moot_player_describe (player) : g_strdup (_ ("Nobody"));
  g_autofree char *standing = player != NULL ? describe_standing (self, player) : g_strdup ("");
  g_autofree char *whole = g_strdup_printf (_ ("%s: %s"), name, standing);

  adw_bin_set_child (self->shield, moot_player_shield_new (campaign, self->draft.player, 30));
  gtk_label_set_text (self->speaker, name);
  gtk_label_set_text (self->standing, standing);
  moot_set_accessible_name (GTK_WIDGET (self->players), whole);
  moot_number_strip_set_player (self->strip, self->draft.player);
}

/* Returns: (transfer full) (nullable) */
static char *
describe_purpose (MootArgumentPanel *self)
{
  const MootCampaign *campaign = moot_panel_campaign (self);
  const MootDraft *draft = &self->draft;

  if (self->final)
    return g_strdup (_ ("Final arguments: one dice-off ends the campaign"));
  if (draft->answers != NULL)
    return g_strdup_printf (_ ("%s, to “%s”"), moot_argument_kind_label (draft->kind),
                            moot_campaign_title (campaign, MOOT_TABLE_ARGUMENT, draft->answers));
  if (draft->project != NULL)
    return g_strdup_printf (_ ("The next step of “%s”"),
                            moot_campaign_title (campaign, MOOT_TABLE_ARGUMENT, draft->project));
  if (draft->steps > 0)
    return g_strdup_printf (
        ngettext ("A big project of %d success", "A big project of %d successes", draft->steps),
        draft->steps);
  return NULL;
}

static gboolean
wants_classic_form (MootArgumentPanel *self)
{
  gboolean wanted = moot_campaign_info (moot_panel_campaign (self))->three_reasons
                    || *gtk_editable_get_text (self->result) != '\0';

  for (int i = 0; i < MOOT_N_REASONS; i++)
    wanted |= *gtk_editable_get_text (self->reasons[i]) != '\0';
  return wanted;
}

static void
show_effects (MootArgumentPanel *self)
{
  moot_remove_children (self->chips);
  gtk_widget_set_visible (self->chips, self->draft.effects->len > 0);
  for (guint i = 0; i < self->draft.effects->len; i++)
    {
      g_autofree char *index = g_strdup_printf ("%u", i);
      g_autofree char *words =
          moot_effect_command_describe (moot_panel_campaign (self), self->draft.effects->pdata[i]);

      moot_append (self->chips, moot_chip_new (words, NULL, "panel.remove-effect", index));
    }
}

void
moot_panel_show (MootArgumentPanel *self)
{
  const gboolean secret = gtk_toggle_button_get_active (self->secret);
  g_autofree char *purpose = describe_purpose (self);
  const char *prompt = self->final                   ? _ ("How does it all end?")
                       : secret                      ? _ ("What happens in secret?")
                       : self->draft.answers != NULL ? _ ("What is the answer?")
                       : self->parties->len > 1      ? _ ("What happens instead?")
                                                     : _ ("What happens next?");

  show_speaker (self);
  show_effects (self);
  gtk_label_set_text (self->purpose_label, purpose);
  gtk_widget_set_visible (self->purpose, purpose != NULL);
  /* Final arguments that are recorded can only be rolled or undone. */
  gtk_widget_set_visible (gtk_widget_get_last_child (self->purpose),
                          !self->final || self->parties->len == 1);
  gtk_widget_set_visible (self->counter, !self->final);
  gtk_widget_set_visible (self->classic, wants_classic_form (self));
  gtk_widget_set_visible (GTK_WIDGET (self->trigger), secret);
  gtk_widget_set_visible (GTK_WIDGET (self->ideas),
                          moot_campaign_count (moot_panel_campaign (self), MOOT_TABLE_TEMPLATE)
                              > 0);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->text), prompt);
  (secret ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self), "secret");
  moot_panel_show_rating (self);
}
