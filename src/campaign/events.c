#include "campaign/events.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "campaign/act.h"
#include "campaign/effect-words.h"
#include "campaign/odds.h"
#include "campaign/queries.h"

/* The first wording of the right kind whose key the event has is the one used. */
typedef struct
{
  const char *kind;
  const char *key;
  const char *pattern;
} Wording;

/* Translators: leave the words in {braces} as they are; they are replaced by names and numbers. */
static const Wording wordings[] = {
  { "card-drawn", NULL, N_ ("{town} is drawn, and is now worth {cards}") },
  { "turn-began", "name", N_ ("Turn {turn} begins: {name}") },
  { "turn-began", NULL, N_ ("Turn {turn} begins") },
  { "turn-ended", NULL, N_ ("Turn {turn} ends. {scores}") },
  { "practice-began", NULL, N_ ("A practice turn begins") },
  { "practice-dropped", NULL, N_ ("The practice turn is thrown away") },
  { "finished", "side", N_ ("The campaign is over, and goes to {side}. {scores}") },
  { "finished", NULL, N_ ("The campaign is over, and drawn. {scores}") },
  { "marched", "arrived", N_ ("{force}: the march ends at {area}") },
  { "marched", NULL, N_ ("{force}: on the march to {destination}, now at {area}") },
  { "march-blocked", NULL, N_ ("{force}: no open route to {destination}, so the march stops") },
  { "town-taken", NULL, N_ ("{town} falls to {side}") },
  { "siege-lifted", NULL, N_ ("The siege of {town} is lifted") },
  { "change-ended", NULL, N_ ("{force}: {amount} {rating} has ended") },
  { "status-ended", NULL, N_ ("“{status}” has ended") },
  { "reminder", NULL, N_ ("Reminder: {text}") },
  { "secret-waits", "trigger", N_ ("{player}’s secret “{text}” waits for: {trigger}") },
  { "secret-waits", NULL, N_ ("{player}’s secret “{text}” is not yet revealed") },
  { "seat-given", NULL, N_ ("The computer now plays {player}") },
  { "seat-taken", NULL, N_ ("The computer no longer plays {player}") },
  { "warning", NULL, N_ ("Warning: {text}") },

  { "argued", "text", N_ ("{player} argues: “{text}”") },
  { "argued", NULL, N_ ("{player} makes a secret argument") },
  { "rated", NULL, N_ ("“{text}” now needs {needs}") },
  { "settled", "passed", N_ ("“{text}” is passed by the GM") },
  { "settled", "vetoed", N_ ("“{text}” is ruled out by the GM") },
  { "settled", "succeeded", N_ ("“{text}” succeeds (needed {needs}, rolled {rolls})") },
  { "settled", "rolls", N_ ("“{text}” fails (needed {needs}, rolled {rolls})") },
  { "settled", NULL, N_ ("“{text}” fails: a rival came first") },
  { "overturned", NULL, N_ ("“{text}” is overturned") },
  { "chit-spent", NULL, N_ ("{player} spends a fail chit") },
  { "project", NULL, N_ ("“{text}”: {done} of {steps} successes") },
  { "attached", NULL, N_ ("If “{text}” comes true: {effect}") },
  { "cancelled", NULL, N_ ("Cancelled: {effect}") },
  { "revealed", NULL, N_ ("{player}’s secret is out: “{text}”") },
  { "goal-revealed", NULL, N_ ("{player}’s goal: “{goal}”") },

  { "rating-changed", NULL, N_ ("{force}: {amount} {rating}, {lasts}") },
  { "change-rating", "force", N_ ("{force}: {changes}, {lasts}") },
  { "change-rating", NULL, N_ ("Every force of {side}: {changes}, {lasts}") },
  { "add-stands", NULL, N_ ("{force}: +{count} {type}") },
  { "set-stands", NULL, N_ ("{force}: now has {stands}") },
  { "remove-stands", "stands", N_ ("{force}: loses {stands}") },
  { "remove-stands", "type", N_ ("{force}: −{count} {type}") },
  { "remove-stands", NULL, N_ ("{force}: stands −{count}") },
  { "move", NULL, N_ ("{force}: to {area}") },
  { "march", "forced", N_ ("{force}: forced march on {area}") },
  { "march", NULL, N_ ("{force}: march on {area}") },
  { "halt", NULL, N_ ("{force}: halted") },
  { "hide", NULL, N_ ("{force}: out of sight") },
  { "unhide", "area", N_ ("{force}: seen at {area}") },
  { "unhide", NULL, N_ ("{force}: back in sight") },
  /* Translators: keep the words in braces. {type} is a type of stand, such as "Knights". */
  { "raise", NULL, N_ ("{name}: raised at {area} for {side}, with {count} {type}") },
  { "split", NULL, N_ ("{name}: split off from {force}") },
  { "merge", NULL, N_ ("{force}: merged into {into}") },
  { "disband", NULL, N_ ("{force}: disbanded") },
  { "force-gone", NULL, N_ ("{force}: no stands are left") },
  { "change-side", "force", N_ ("{force}: over to {side}") },
  { "change-side", NULL, N_ ("{player} goes over to {side}") },
  { "change-leader", NULL, N_ ("{force}: now led by {leader}") },
  { "set-status", "force", N_ ("{force}: {label}, {lasts}") },
  { "set-status", "side", N_ ("{side}: {label}, {lasts}") },
  { "set-status", "town", N_ ("{town}: {label}, {lasts}") },
  { "set-status", "area", N_ ("{area}: {label}, {lasts}") },
  { "set-status", "route", N_ ("{route}: {label}, {lasts}") },
  { "set-status", NULL, N_ ("Everywhere: {label}, {lasts}") },
  { "clear-status", NULL, N_ ("No more “{status}”") },
  { "fortify", NULL, N_ ("{town}: fortification {layers}") },
  { "besiege", NULL, N_ ("{town}: besieged by {side}") },
  { "take-town", NULL, N_ ("{town}: taken by {side}") },
  { "burn", NULL, N_ ("{town}: burnt") },
  { "close-route", NULL, N_ ("{route}: closed") },
  { "open-route", NULL, N_ ("{route}: open") },
  { "battle", "ambush", N_ ("Ambush: {attacker} against {defender}") },
  { "battle", "skirmish", N_ ("Skirmish: {attacker} against {defender}") },
  { "battle", NULL, N_ ("Battle: {attacker} against {defender}") },
  { "prepare", "works", N_ ("{side}: works in the next battle") },
  { "prepare", NULL, N_ ("{side}: rough ground in the next battle") },
  { "award", "side", N_ ("{side}: score {points}") },
  { "award", NULL, N_ ("{player}: score {points}") },
  { "remind", NULL, N_ ("Reminder for turn {turn}: {text}") },
  { "fact", NULL, N_ ("Fact: {text}") },

  { "battle-began", NULL, N_ ("{battle}: the armies deploy") },
  { "battle-called-off", NULL, N_ ("{battle}: called off") },
  { "battle-settled", "winner", N_ ("{battle}: won by {winner}") },
  { "battle-settled", NULL, N_ ("{battle}: drawn") },
  { "result-accepted", "winner", N_ ("{battle}: accepted as a victory for {winner}") },
  { "result-accepted", NULL, N_ ("{battle}: accepted as a draw") },
  { "losses", "stands", N_ ("{force}: lost {stands}, leaving {left}") },
  { "losses", NULL, N_ ("{force}: no stands lost") },
  { "retreated", NULL, N_ ("{force}: retreat to {area}") },

  { "edited", NULL, N_ ("The GM changes {row}: {columns}") },
  { "added", NULL, N_ ("The GM adds {row}") },
  { "removed", NULL, N_ ("The GM removes {row}") },
  { "house-rule", "usual", N_ ("The house rules are dropped") },
  { "house-rule", "remove", N_ ("House rule: “{words}” is removed") },
  { "house-rule", "off", N_ ("House rule: “{words}” is not in use") },
  { "house-rule", NULL, N_ ("House rule: row {row} is “{words}”") },
  { "battle-edited", NULL, N_ ("{battle}: the GM changes the field") },

  { "area-placed", NULL, N_ ("{name} is added to the map") },
  { "town-placed", "area", N_ ("{name} is founded in {area}") },
  { "town-placed", NULL, N_ ("{name} is founded") },
  { "town-passed", NULL, N_ ("{town} now lies in {area}") },
  { "shifted", NULL, N_ ("{name} is moved") },
  { "terrain-set", "number", N_ ("Areas given another terrain: {number}") },
  { "terrain-set", NULL, N_ ("{name} is given another terrain") },
  { "outlined", NULL, N_ ("{name} has a new border") },
  { "ground-yielded", NULL, N_ ("{area} gives up some ground") },
  { "outline-dropped", NULL, N_ ("{name} now finds its own border") },
  { "joined", "pass", N_ ("A pass joins {from} and {to}") },
  { "joined", "crossing", N_ ("A river crossing joins {from} and {to}") },
  { "joined", "sea", N_ ("A sea route joins {from} and {to}") },
  { "joined", NULL, N_ ("A road joins {from} and {to}") },
  { "neighbours-joined", NULL, N_ ("Neighbours are joined. New routes: {number}") },
  { "scenery-drawn", "name", N_ ("{name} is added to the map") },
  { "scenery-drawn", "sea", N_ ("A sea is added to the map") },
  { "scenery-drawn", "lake", N_ ("A lake is added to the map") },
  { "scenery-drawn", "river", N_ ("A river is added to the map") },
  { "scenery-drawn", "mountains", N_ ("Mountains are added to the map") },
  { "scenery-drawn", "hills", N_ ("Hills are added to the map") },
  { "scenery-drawn", "forest", N_ ("A forest is added to the map") },
  { "scenery-drawn", NULL, N_ ("A marsh is added to the map") },
  { "areas-removed", "number", N_ ("Areas removed: {number}") },
  { "areas-removed", NULL, N_ ("{name} is removed from the map") },
  { "areas-merged", NULL, N_ ("Merged into {name}: {areas}") },
  { "map-thinned", NULL, N_ ("Small areas are merged, leaving {number} of {before}") },
  { "cropped", "removed", N_ ("The map is cropped. Areas kept: {number}, removed: {removed}") },
  { "cropped", NULL, N_ ("The map is cropped") },
  { "towns-kept", NULL, N_ ("Towns kept: {number}, removed: {removed}") },
  { "picture-set", NULL, N_ ("A picture is laid under the map") },
  { "picture-removed", NULL, N_ ("The map’s picture is removed") },
};

void
moot_event_keep_to_side (MootEvent *event, const char *side)
{
  const char *kept_to = moot_command_get (event, MOOT_EVENT_ONLY_SIDE);

  if (kept_to != NULL && !g_str_equal (kept_to, side))
    moot_command_set (event, MOOT_EVENT_ANNOUNCED, NULL);
  moot_command_set (event, MOOT_EVENT_ONLY_SIDE, side);
}

char *
moot_row_describe (const MootCampaign *campaign, MootTableId table, const MootRow *row)
{
  if (table == MOOT_TABLE_CLASH)
    return moot_clash_title (campaign, (const MootClash *) row);
  if (table != MOOT_TABLE_ROUTE)
    return g_strdup (moot_row_title (table, row));
  return g_strdup_printf (
      "%s – %s", moot_campaign_title (campaign, MOOT_TABLE_AREA, ((const MootRoute *) row)->from),
      moot_campaign_title (campaign, MOOT_TABLE_AREA, ((const MootRoute *) row)->to));
}

static void
take (MootEvent *words, const char *key, char *value)
{
  moot_command_set (words, key, value);
  g_free (value);
}

static char *
signed_number (int number)
{
  return g_strdup_printf (number < 0 ? "−%d" : "+%d", ABS (number));
}

static char *
list_rating_changes (const MootEvent *event)
{
  GString *list = g_string_new (NULL);

  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    {
      const int amount = moot_command_get_int (event, moot_rating_names[rating], 0);
      g_autofree char *number = signed_number (amount);

      if (amount != 0)
        g_string_append_printf (list, "%s%s %s", list->len > 0 ? ", " : "", number,
                                moot_rating_label (rating));
    }
  return g_string_free (list, FALSE);
}

static char *
duration_words (const char *text)
{
  MootTerm term = { 0 };
  int turns = 0;

  moot_duration_parse (text, &term.duration, &turns, NULL);
  if (term.duration != MOOT_DURATION_TURNS)
    return moot_term_describe (&term);
  return turns == 1 ? g_strdup (_ ("this turn"))
                    : g_strdup_printf (ngettext ("%d turn", "%d turns", turns), turns);
}

/* "knight,bow,bow" reads "1 Knights, 2 Bows". */
static char *
list_stands (const MootEvent *event)
{
  g_auto (GStrv) types = moot_command_get_list (event, "stand-types");
  GString *list = g_string_new (NULL);

  for (int i = 0; types[i] != NULL; i++)
    {
      int count = 0;

      for (int j = 0; types[j] != NULL; j++)
        count += g_str_equal (types[i], types[j]) ? 1 : 0;
      if (moot_names_find ((const char *const *) types, types[i]) == i)
        g_string_append_printf (list, "%s%d %s", i > 0 ? ", " : "", count,
                                moot_stand_type_label (types[i]));
    }
  return g_string_free (list, list->len == 0);
}

/* Turns stored spellings into the reader's words. */
static void
translate_arguments (MootEvent *words)
{
  static const char *const signed_keys[] = { "amount", "points", "layers" };
  static const char *const choice_keys[] = { "kind", "ground", "verdict" };
  const int rating = moot_command_get_enum (words, "rating", moot_rating_names, -1);
  const char *type = moot_command_get (words, "type");

  for (gsize i = 0; i < G_N_ELEMENTS (signed_keys); i++)
    take (words, signed_keys[i], signed_number (moot_command_get_int (words, signed_keys[i], 1)));
  for (gsize i = 0; i < G_N_ELEMENTS (choice_keys); i++)
    if (moot_command_get (words, choice_keys[i]) != NULL)
      moot_command_set_flag (words, moot_command_get (words, choice_keys[i]), TRUE);
  if (rating >= 0)
    moot_command_set (words, "rating", moot_rating_label (rating));
  if (type != NULL)
    moot_command_set (words, "type", moot_stand_type_label (type));
  moot_command_set_int (words, "count", moot_command_get_int (words, "count", 1));
  take (words, "changes", list_rating_changes (words));
  take (words, "lasts", duration_words (moot_command_get (words, "duration")));
  take (words, "stands", list_stands (words));
}

/* Returns: FALSE if the event is about something that @campaign does not show */
static gboolean
look_up_arguments (MootEvent *words, const MootCampaign *campaign)
{
  const char *argument_id = moot_command_get (words, "argument-id");
  const char *effect_id = moot_command_get (words, "effect-id");
  const MootArgument *argument = moot_find (MootArgument, campaign, argument_id);
  const MootEffect *effect = moot_find (MootEffect, campaign, effect_id);

  if ((argument_id != NULL && argument == NULL) || (effect_id != NULL && effect == NULL))
    return FALSE;
  if (effect != NULL)
    take (words, "effect", moot_effect_describe (campaign, effect));
  if (argument == NULL)
    return TRUE;
  moot_command_set (words, "player",
                    moot_campaign_title (campaign, MOOT_TABLE_PLAYER, argument->player));
  moot_command_set (words, "text", argument->text);
  moot_command_set (words, "trigger", argument->trigger);
  take (words, "needs", moot_argument_needs (argument));
  return argument->text != NULL || g_str_equal (moot_command_verb (words), "argued");
}

char *
moot_event_describe (const MootEvent *event, const MootCampaign *campaign)
{
  g_autoptr (MootEvent) words = moot_command_copy (event);

  translate_arguments (words);
  if (!look_up_arguments (words, campaign))
    return NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (wordings); i++)
    if (g_str_equal (wordings[i].kind, moot_command_verb (event))
        && (wordings[i].key == NULL || moot_command_get (words, wordings[i].key) != NULL))
      return moot_event_fill (words, _ (wordings[i].pattern));
  return NULL;
}

static gboolean
may_know (const MootEvent *event, const MootView *view)
{
  const char *side = moot_command_get (event, MOOT_EVENT_ONLY_SIDE);
  const char *insiders = moot_command_get (event, MOOT_EVENT_ONLY_INSIDERS);
  const MootArgument *secret = moot_find (MootArgument, moot_view_campaign (view), insiders);

  if (moot_view_viewer (view).kind == MOOT_VIEWER_UMPIRE)
    return TRUE;
  return moot_command_get_flag (event, MOOT_EVENT_ANNOUNCED, FALSE)
         && (side == NULL || g_strcmp0 (side, moot_view_side (view)) == 0)
         && (insiders == NULL || (secret != NULL && secret->text != NULL));
}

char *
moot_event_words (const MootEvent *event, const MootView *view)
{
  return may_know (event, view) ? moot_event_describe (event, moot_view_campaign (view)) : NULL;
}
