/* The report's middle: each turn's marches, arguments, battles and map. */
#include <glib/gi18n.h>

#include "campaign/effect-words.h"
#include "campaign/odds.h"
#include "campaign/queries.h"
#include "campaign/words.h"
#include "render/battle/field.h"
#include "render/battle/looks.h"
#include "render/battle/outcome-words.h"
#include "render/paper/parts.h"
#include "rules/registry.h"

#define FIELD_WIDTH 560.0

static void
describe_kind (GString *text, const MootCampaign *campaign, const MootArgument *argument)
{
  const MootArgument *answered = moot_find (MootArgument, campaign, argument->answers);
  const MootArgument *project = moot_find (MootArgument, campaign, argument->project);

  if (argument->secret)
    moot_list_add (text, " · ", "%s", _ ("Secret"));
  if (argument->kind != MOOT_ARGUMENT_PLAIN)
    moot_list_add (text, " · ", "%s", moot_argument_kind_label (argument->kind));
  if (answered != NULL)
    moot_list_add (text, ", ", _ ("in answer to %s"),
                   moot_campaign_title (campaign, MOOT_TABLE_PLAYER, answered->player));
  if (argument->contest != NULL && argument->kind != MOOT_ARGUMENT_FINAL)
    moot_list_add (text, " · ", "%s",
                   argument->contest_kind == MOOT_CONTEST_CONFLICT ? _ ("Conflict")
                                                                   : _ ("Dice-off"));
  if (project != NULL && project->steps > 0)
    moot_list_add (text, " · ",
                   ngettext ("Project of %d step", "Project of %d steps", project->steps),
                   project->steps);
}

static void
describe_dice (GString *text, const MootCampaign *campaign, const MootArgument *argument)
{
  const MootRung *rung = moot_find (MootRung, campaign, argument->rung);
  g_autofree char *needs = moot_argument_needs (argument);

  if (argument->ruling)
    {
      moot_list_add (text, " · ", "%s", _ ("The GM’s ruling"));
      return;
    }
  if (argument->method == MOOT_METHOD_PROS_CONS)
    moot_list_add (text, " · ", _ ("%d for and %d against"), argument->pros, argument->cons);
  else if (argument->method == MOOT_METHOD_VOTE || rung != NULL)
    moot_list_add (text, " · ", "%s",
                   argument->method == MOOT_METHOD_VOTE ? _ ("By vote") : moot_rung_label (rung));
  moot_list_add (text, ", ",
                 argument->verdict == MOOT_VERDICT_OPEN ? _ ("needs %s") : _ ("needed %s"), needs);
  if (argument->rolls != NULL)
    {
      g_autoptr (GString) rolls = g_string_new (argument->rolls);

      g_string_replace (rolls, " ", ", ", 0);
      moot_list_add (text, ", ",
                     argument->rerolled ? _ ("rolled %s with a fail chit") : _ ("rolled %s"),
                     rolls->str);
    }
}

static char *
describe_effect (const MootEffect *effect, const char *words, gboolean of_project)
{
  switch (effect->state)
    {
    case MOOT_EFFECT_WAITING:
      return g_strdup_printf (_ ("%s (not yet)"), words);
    case MOOT_EFFECT_CANCELLED:
      return g_strdup_printf (_ ("%s (later cancelled)"), words);
    case MOOT_EFFECT_FAILED:
      return g_strdup_printf (_ ("%s (could not be done)"), words);
    default:
      return g_strdup_printf (of_project ? _ ("%s (once the project was complete)") : "%s", words);
    }
}

static void
add_consequences (MootBlock *speech, const MootCampaign *campaign, const MootArgument *argument)
{
  g_autoptr (GPtrArray) effects = moot_argument_effects (campaign, argument->row.id);
  const gboolean stands =
      argument->verdict == MOOT_VERDICT_SUCCEEDED || argument->verdict == MOOT_VERDICT_OPEN;

  if (argument->trigger != NULL)
    g_ptr_array_add (speech->lines, g_strdup_printf (_ ("Comes into play: %s"), argument->trigger));
  for (guint i = 0; stands && i < effects->len; i++)
    {
      g_autofree char *words = moot_effect_describe (campaign, effects->pdata[i]);

      if (words != NULL)
        g_ptr_array_add (speech->lines,
                         describe_effect (effects->pdata[i], words, argument->steps > 1));
    }
}

/* The classic form's result and three reasons. */
static void
add_reasons (MootBlock *speech, const MootArgument *argument)
{
  g_autoptr (GString) reasons = g_string_new (argument->reasons);

  g_string_replace (reasons, "\n", " · ", 0);
  if (reasons->len > 0)
    g_ptr_array_add (speech->lines, g_strdup_printf (_ ("Reasons: %s"), reasons->str));
  if (argument->result != NULL)
    g_ptr_array_add (speech->lines, g_strdup_printf (_ ("Intended result: %s"), argument->result));
}

void
moot_add_argument (MootDocument *document, const MootCampaign *campaign, const MootCampaign *then,
                   const MootArgument *argument)
{
  static const char *const verdicts[] = {
    [MOOT_VERDICT_UNKNOWN] = N_ ("Secret"),        [MOOT_VERDICT_OPEN] = N_ ("Undecided"),
    [MOOT_VERDICT_SUCCEEDED] = N_ ("Succeeds"),    [MOOT_VERDICT_FAILED] = N_ ("Fails"),
    [MOOT_VERDICT_OVERTURNED] = N_ ("Overturned"),
  };
  const MootPlayer *player = moot_find (MootPlayer, then, argument->player);
  MootBlock *speech = moot_add_badged (document, MOOT_BLOCK_SPEECH, NULL, campaign,
                                       player != NULL ? player->side : NULL);

  speech->lead = g_strdup (moot_campaign_title (campaign, MOOT_TABLE_PLAYER, argument->player));
  speech->verdict = g_strdup (_ (verdicts[argument->verdict]));
  speech->tone = argument->verdict == MOOT_VERDICT_SUCCEEDED  ? MOOT_TONE_GOOD
                 : argument->verdict > MOOT_VERDICT_SUCCEEDED ? MOOT_TONE_BAD
                                                              : MOOT_TONE_NEUTRAL;
  if (argument->text == NULL)
    {
      speech->text = g_strdup (_ ("A word in the GM’s ear."));
      return;
    }

  GString *aside = g_string_new (NULL);

  describe_kind (aside, campaign, argument);
  describe_dice (aside, campaign, argument);
  speech->aside = g_string_free (aside, FALSE);
  speech->text = g_strdup_printf (_ ("“%s”"), argument->text);
  add_reasons (speech, argument);
  add_consequences (speech, campaign, argument);
}

static void
draw_field (cairo_t *cr, const MootPicture *picture)
{
  moot_draw_battle (cr, picture->subject, picture->detail, MOOT_THEME_LIGHT, picture->width,
                    picture->height);
}

static void
add_field (MootDocument *document, MootBlock *row, const MootFrame *frame,
           const MootArmyLook *armies, const char *caption)
{
  MootScene *scene = moot_document_keep (document, moot_battle_scene (frame->battle, MOOT_NOBODY),
                                         (GDestroyNotify) moot_scene_free);
  const double frame_width = 2.0 * moot_field_frame (scene);

  g_array_set_size (scene->zones, 0);
  moot_block_add_picture (
      row, (MootPicture){
               MOOT_PICTURE_PAINTING, draw_field, FIELD_WIDTH,
               (int) (FIELD_WIDTH * (scene->depth + frame_width) / (scene->width + frame_width)),
               scene, armies, g_strdup (caption),
               g_strdup_printf (_ ("The field: %s against %s"), armies[MOOT_ATTACKER].name,
                                armies[MOOT_DEFENDER].name) });
}

static gboolean
add_diagrams (MootDocument *document, MootGame *game, const MootCampaign *campaign,
              const MootClash *clash, GError **error)
{
  g_autoptr (GPtrArray) frames = moot_game_replay (game, clash->row.id, error);
  guint deployed = 0;

  if (frames == NULL)
    return FALSE;

  MootArmyLook *armies = moot_document_keep (document, g_new0 (MootArmyLook, MOOT_N_ROLES), g_free);
  MootBlock *row = moot_document_add (document, MOOT_BLOCK_PICTURES, NULL);

  moot_army_looks (campaign, clash->row.id, armies);
  while (
      deployed + 1 < frames->len
      && moot_battle_prompt (((const MootFrame *) frames->pdata[deployed + 1])->battle).deploying)
    deployed++;
  add_field (document, row, frames->pdata[deployed], armies, _ ("The armies deploy"));
  if (deployed + 1 < frames->len)
    add_field (document, row, frames->pdata[frames->len - 1], armies,
               clash->state == MOOT_CLASH_FIGHTING ? _ ("The field now")
                                                   : _ ("The field at the end"));
  return TRUE;
}

static void
add_army_row (MootGrid *grid, const MootCampaign *campaign, const MootClashForce *part)
{
  GString *fallen = g_string_new (NULL);
  int fates[MOOT_FATE_DESTROYED + 1] = { 0 };

  MOOT_FOR_EACH (MootClashStand, stand, campaign)
    if (g_str_equal (stand->battle, part->battle) && g_str_equal (stand->force, part->force))
      {
        fates[stand->fate]++;
        if (stand->fate == MOOT_FATE_DESTROYED)
          moot_list_add (fallen, ", ", stand->general ? _ ("%s (the general)") : "%s",
                         moot_stand_type_label (stand->type));
      }
  moot_grid_add (grid, part->role == MOOT_ATTACKER ? _ ("Attacker") : _ ("Defender"));
  moot_grid_take (grid,
                  g_strdup_printf ("%s (%s)", part->name,
                                   moot_campaign_title (campaign, MOOT_TABLE_SIDE, part->side)));
  moot_grid_add_int (grid,
                     fates[MOOT_FATE_STOOD] + fates[MOOT_FATE_FLED] + fates[MOOT_FATE_DESTROYED]);
  moot_grid_add_int (grid, fates[MOOT_FATE_FLED]);
  moot_grid_add_int (grid, fates[MOOT_FATE_DESTROYED]);
  moot_grid_take (grid, g_string_free (fallen, FALSE));
}

static void
add_outcome (MootDocument *document, const MootCampaign *campaign, const MootClash *clash)
{
  g_autofree char *ending = moot_outcome_ending (clash);
  g_autofree char *headline = moot_outcome_headline (campaign, clash);
  MootBlock *block = moot_document_add (document, MOOT_BLOCK_PARAGRAPH, NULL);

  block->leads_on = TRUE;
  if (clash->state < MOOT_CLASH_SETTLED)
    {
      block->text = g_strdup (_ ("It is not yet decided."));
      return;
    }
  block->lead = g_strconcat (headline, ".", NULL);
  block->text = g_strdup_printf (
      clash->state == MOOT_CLASH_ACCEPTED ? "%s." : _ ("%s. The GM has yet to accept this result."),
      ending);
}

gboolean
moot_add_battle (MootDocument *document, MootGame *game, const MootCampaign *campaign,
                 const MootClash *clash, GError **error)
{
  const MootRuleSet *set = moot_rule_set_find (clash->rules, NULL);
  MootBlock *heading =
      moot_document_take (document, MOOT_BLOCK_HEADING, moot_clash_title (campaign, clash));
  MootGrid *grid = moot_grid_new ("ttnnnt", _ ("Role"), _ ("Force"), _ ("Stands"), _ ("Fled"),
                                  _ ("Lost"), _ ("The fallen"));

  if (set != NULL && clash->moves > 0)
    heading->aside = g_strdup (_ (set->name));
  add_outcome (document, campaign, clash);
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    MOOT_FOR_EACH (MootClashForce, part, campaign)
      if (part->role == role && g_str_equal (part->battle, clash->row.id))
        add_army_row (grid, campaign, part);
  moot_document_add_table (document, NULL, grid);
  return clash->moves == 0 || add_diagrams (document, game, campaign, clash, error);
}

/* Lines that the story tells in another way, or that are only bookkeeping. */
static gboolean
is_left_out (const MootLogLine *line)
{
  static const char *const kinds[] = {
    "card-drawn", "turn-began",   "turn-ended",   "practice-began", "practice-dropped",
    "finished",   "change-ended", "status-ended", "secret-waits",   "warning",
    "chit-spent", "attached",     "cancelled",    "goal-revealed",  "losses",
    "battle",     "edited",       "added",        "removed",        NULL,
  };

  return g_strv_contains (kinds, line->kind) || line->battle != NULL || line->argument != NULL;
}

/* Whether the line at @index is an argument's effect, which is listed under that argument. */
static gboolean
is_an_effect (const GPtrArray *log, guint index)
{
  const MootLogLine *line = log->pdata[index];

  for (guint i = index; i-- > 0 && ((const MootLogLine *) log->pdata[i])->step == line->step;)
    if (((const MootLogLine *) log->pdata[i])->argument != NULL
        || g_str_equal (((const MootLogLine *) log->pdata[i])->kind, "attached"))
      return !g_str_equal (line->kind, "town-taken");
  return FALSE;
}

/* Adds what else happened in @turn: either as it began, or after that. */
static void
add_news (MootDocument *document, const GPtrArray *log, int turn, gboolean opening)
{
  int opening_step = -1;
  gboolean any = FALSE;

  for (guint i = 0; i < log->len; i++)
    {
      const MootLogLine *line = log->pdata[i];

      if (line->turn == turn && g_str_equal (line->kind, "turn-began"))
        opening_step = line->step;
      if (line->turn != turn || (line->step == opening_step) != opening
          || (!g_str_equal (line->kind, "revealed")
              && (is_left_out (line) || is_an_effect (log, i))))
        continue;
      if (!any && !opening)
        moot_document_add (document, MOOT_BLOCK_HEADING, _ ("Also this turn"));
      any = TRUE;
      moot_document_add (document, MOOT_BLOCK_ITEM, line->text);
    }
}

static char *
caption_turn (const MootCampaign *then, int turn)
{
  g_autoptr (GString) scores = g_string_new (NULL);

  MOOT_FOR_EACH (MootSide, side, then)
    moot_list_add (scores, ", ", "%s %d", side->name, moot_side_score (then, side->row.id));
  return g_strdup_printf (_ ("After turn %d: %s"), turn, scores->str);
}

static gboolean
add_turn (MootDocument *document, MootGame *game, const MootRecords *records, const GPtrArray *log,
          const MootMoment *close, GError **error)
{
  const MootCampaign *campaign = records->campaign;
  const MootCampaign *then = moot_view_campaign (close->view);
  const int turn = close->turn;

  moot_document_take (document, MOOT_BLOCK_CHAPTER,
                      turn == 0 ? g_strdup (_ ("Practice turn"))
                                : g_strdup_printf (_ ("Turn %d"), turn))
      ->aside = g_strdup (moot_turn_name (campaign, turn));

  const guint n_blocks = document->blocks->len;

  add_news (document, log, turn, TRUE);
  MOOT_FOR_EACH (MootArgument, argument, campaign)
    if (argument->turn == turn)
      moot_add_argument (document, campaign, then, argument);
  MOOT_FOR_EACH (MootClash, clash, campaign)
    if (clash->turn == turn && !moot_add_battle (document, game, campaign, clash, error))
      return FALSE;
  add_news (document, log, turn, FALSE);
  if (document->blocks->len == n_blocks)
    moot_document_add (document, MOOT_BLOCK_PARAGRAPH,
                       close->kind == MOOT_MOMENT_NOW ? _ ("Nothing has happened yet.")
                                                      : _ ("Nothing happened."));
  /* The last map is on the title page. */
  if (close->view != records->view)
    moot_add_map (document, close->view, MOOT_MAP_PARCHMENT, caption_turn (then, turn));
  return TRUE;
}

gboolean
moot_add_story (MootDocument *document, MootGame *game, const MootRecords *records, GError **error)
{
  g_autoptr (GPtrArray) log = moot_game_log (game, moot_view_viewer (records->view), error);

  for (guint i = 0; log != NULL && i < records->moments->len; i++)
    {
      const MootMoment *moment = records->moments->pdata[i];

      if ((moment->kind == MOOT_MOMENT_TURN_END || moment->kind == MOOT_MOMENT_NOW)
          && !add_turn (document, game, records, log, moment, error))
        return FALSE;
    }
  return log != NULL;
}
