/* Effects on towns, routes, statuses and the score. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "campaign/events.h"
#include "campaign/steps.h"

#define MOST_LAYERS 9

/* Keeps an event about a lasting thing from those who cannot see the thing itself. */
static void
keep_to_those_who_know (const MootAct *act, MootEvent *event, const MootTerm *term,
                        const char *force)
{
  moot_act_name (act, event, "force", MOOT_TABLE_FORCE, force);
  if (term->secret)
    moot_command_set (event, MOOT_EVENT_ANNOUNCED, NULL);
}

void
moot_lasting_end (MootAct *act, MootTableId table, const char *id)
{
  MootRow *row = moot_campaign_edit (act->campaign, table, id);
  MootTerm *term = moot_row_term (table, row);

  term->ended = TRUE;
  if (table == MOOT_TABLE_RATING_CHANGE)
    {
      const MootRatingChange *change = (const MootRatingChange *) row;
      MootEvent *event = moot_act_announce (act, "change-ended", "rating",
                                            moot_rating_names[change->rating], NULL);

      moot_command_set_int (event, "amount", change->amount);
      keep_to_those_who_know (act, event, term, change->force);
    }
  else if (table == MOOT_TABLE_STATUS)
    {
      const MootStatus *status = (const MootStatus *) row;

      keep_to_those_who_know (
          act, moot_act_announce (act, "status-ended", "status", status->label, NULL), term,
          status->force);
    }
}

static gboolean
set_status (MootAct *act, const MootCommand *command, GError **error)
{
  static const char *const subjects[] = { "side", "force", "town", "area", "route" };
  MootStatus *status = (MootStatus *) moot_act_add_lasting (act, MOOT_TABLE_STATUS, command);
  int n_subjects = 0;

  status->label = g_strdup (moot_command_get (command, "label"));
  for (gsize i = 0; i < G_N_ELEMENTS (subjects); i++)
    if (moot_command_get (command, subjects[i]) != NULL)
      {
        moot_row_set (&status->row, moot_table_column (MOOT_TABLE_STATUS, subjects[i], NULL),
                      moot_command_get (command, subjects[i]), NULL);
        n_subjects++;
      }
  moot_act_announce_command (act, command);
  return n_subjects <= 1
         || moot_bad_input (error, _ ("A status is on one thing, or on the whole map"));
}

static gboolean
clear_status (MootAct *act, const MootCommand *command, GError **error)
{
  const MootStatus *status =
      moot_find (MootStatus, act->campaign, moot_command_get (command, "status"));

  if (status->term.ended)
    return moot_refuse (error, _ ("“%s” has already ended"), status->label);
  moot_lasting_end (act, MOOT_TABLE_STATUS, status->row.id);
  return TRUE;
}

static const char *const prepared_grounds[] = { "works", "rough", NULL };

static gboolean
prepare (MootAct *act, const MootCommand *command, GError **error)
{
  MootStatus *status = (MootStatus *) moot_act_add_lasting (act, MOOT_TABLE_STATUS, command);

  status->ground = moot_command_get_enum (command, "ground", moot_ground_names, MOOT_GROUND_WORKS);
  status->label = g_strdup (status->ground == MOOT_GROUND_WORKS ? _ ("Works") : _ ("Rough ground"));
  status->side = g_strdup (moot_command_get (command, "side"));
  status->term.duration = MOOT_DURATION_NEXT_BATTLE;
  moot_act_announce_command (act, command);
  return TRUE;
}

static void
hand_over (MootTown *town, const char *side)
{
  moot_set_text (&town->owner, side);
  moot_set_text (&town->besieger, NULL);
  town->breaches = 0;
}

void
moot_town_take (MootAct *act, const char *town, const char *side)
{
  MootEvent *event = moot_act_announce (act, "town-taken", NULL);

  hand_over (moot_edit (MootTown, act->campaign, town), side);
  moot_act_name (act, event, "town", MOOT_TABLE_TOWN, town);
  moot_act_name (act, event, "side", MOOT_TABLE_SIDE, side);
}

/* Announces the command, and returns its town to be changed. */
static MootTown *
announce_town (MootAct *act, const MootCommand *command)
{
  moot_act_announce_command (act, command);
  return moot_edit (MootTown, act->campaign, moot_command_get (command, "town"));
}

static gboolean
take_town (MootAct *act, const MootCommand *command, GError **error)
{
  hand_over (announce_town (act, command), moot_command_get (command, "side"));
  return TRUE;
}

static gboolean
fortify (MootAct *act, const MootCommand *command, GError **error)
{
  MootTown *town = announce_town (act, command);
  const int layers = town->fortification + moot_command_get_int (command, "layers", 1);

  town->fortification = CLAMP (layers, 0, MOST_LAYERS);
  town->breaches = MIN (town->breaches, town->fortification);
  return TRUE;
}

static gboolean
besiege (MootAct *act, const MootCommand *command, GError **error)
{
  MootTown *town = announce_town (act, command);
  const char *side = moot_command_get (command, "side");

  if (g_strcmp0 (town->owner, side) == 0)
    return moot_refuse (error, _ ("%s is already held by %s"), town->name,
                        moot_campaign_title (act->campaign, MOOT_TABLE_SIDE, side));
  town->breaches = g_strcmp0 (town->besieger, side) == 0 ? town->breaches + 1 : 1;
  moot_set_text (&town->besieger, side);
  if (town->breaches >= town->fortification)
    moot_town_take (act, town->row.id, side);
  return TRUE;
}

static gboolean
burn (MootAct *act, const MootCommand *command, GError **error)
{
  MootTown *town = announce_town (act, command);

  town->burnt = TRUE;
  town->fortification = 0;
  hand_over (town, town->owner);
  return TRUE;
}

static gboolean
set_route (MootAct *act, const MootCommand *command, GError **error)
{
  moot_edit (MootRoute, act->campaign, moot_command_get (command, "route"))->closed =
      g_str_equal (moot_command_verb (command), "close-route");
  moot_act_announce_command (act, command);
  return TRUE;
}

static gboolean
award (MootAct *act, const MootCommand *command, GError **error)
{
  MootAward *row = moot_add_numbered (MootAward, act->campaign, "award");
  const char *cause = moot_command_get (command, "cause");

  row->side = g_strdup (moot_command_get (command, "side"));
  row->player = g_strdup (moot_command_get (command, "player"));
  row->points = moot_command_get_int (command, "points", 0);
  row->turn = moot_campaign_info (act->campaign)->turn;
  if (cause == NULL && act->argument != NULL)
    cause = moot_campaign_title (act->campaign, MOOT_TABLE_ARGUMENT, act->argument);
  row->cause = g_strdup (cause);
  moot_act_announce_command (act, command);
  return (row->side == NULL) != (row->player == NULL)
         || moot_bad_input (error, _ ("Points go to either one side or one player"));
}

static gboolean
remind (MootAct *act, const MootCommand *command, GError **error)
{
  MootReminder *reminder = moot_add_numbered (MootReminder, act->campaign, "reminder");

  reminder->text = g_strdup (moot_command_get (command, "text"));
  reminder->turn = moot_command_get_int (command, "turn", 0);
  if (reminder->turn <= moot_campaign_info (act->campaign)->turn)
    moot_act_warn (act, _ ("Turn %d has already begun, so the reminder comes with the next one"),
                   reminder->turn);
  moot_command_set (moot_act_announce_command (act, command), MOOT_EVENT_ANNOUNCED, NULL);
  return TRUE;
}

static gboolean
fact (MootAct *act, const MootCommand *command, GError **error)
{
  MootFact *row = (MootFact *) moot_act_add_lasting (act, MOOT_TABLE_FACT, command);

  row->text = g_strdup (moot_command_get (command, "text"));
  moot_act_announce_command (act, command);
  return TRUE;
}

/* clang-format off */
#define DISCREET_EFFECT (MOOT_VERB_EFFECT | MOOT_VERB_DISCREET)
#define TOWN_PARAM MOOT_REF ("town", N_ ("Town"), MOOT_NEEDED, TOWN)
#define SIDE_PARAM MOOT_REF ("side", N_ ("Side"), MOOT_NEEDED, SIDE)
#define ROUTE_PARAM MOOT_REF ("route", N_ ("Route"), MOOT_NEEDED, ROUTE)
#define SECRET_PARAM MOOT_PARAM (FLAG, "secret", N_ ("Secret"), MOOT_OPTIONAL)

const MootVerb moot_world_verbs[] = {
  { "set-status", N_ ("Set a status"), DISCREET_EFFECT, set_status,
    MOOT_PARAMS (MOOT_PARAM (TEXT, "label", N_ ("Status"), MOOT_NEEDED),
                 MOOT_REF ("force", N_ ("On a force"), MOOT_OPTIONAL, FORCE),
                 MOOT_REF ("side", N_ ("Or a side"), MOOT_OPTIONAL, SIDE),
                 MOOT_REF ("town", N_ ("Or a town"), MOOT_OPTIONAL, TOWN),
                 MOOT_REF ("area", N_ ("Or an area"), MOOT_OPTIONAL, AREA),
                 MOOT_REF ("route", N_ ("Or a route"), MOOT_OPTIONAL, ROUTE),
                 MOOT_PARAM (DURATION, "duration", N_ ("Lasts"), MOOT_OPTIONAL),
                 SECRET_PARAM) },
  { "clear-status", N_ ("Clear a status"), MOOT_VERB_EFFECT, clear_status,
    MOOT_PARAMS (MOOT_REF ("status", N_ ("Status"), MOOT_NEEDED, STATUS)) },
  { "fortify", N_ ("Fortify a town"), MOOT_VERB_EFFECT, fortify,
    MOOT_PARAMS (TOWN_PARAM, MOOT_INT ("layers", N_ ("Layers"), MOOT_OPTIONAL, -MOST_LAYERS, MOST_LAYERS)) },
  { "besiege", N_ ("Besiege a town"), MOOT_VERB_EFFECT, besiege, MOOT_PARAMS (TOWN_PARAM, SIDE_PARAM) },
  { "take-town", N_ ("Take a town"), MOOT_VERB_EFFECT, take_town, MOOT_PARAMS (TOWN_PARAM, SIDE_PARAM) },
  { "burn", N_ ("Burn a town"), MOOT_VERB_EFFECT, burn, MOOT_PARAMS (TOWN_PARAM) },
  { "close-route", N_ ("Close a route"), MOOT_VERB_EFFECT, set_route, MOOT_PARAMS (ROUTE_PARAM) },
  { "open-route", N_ ("Open a route"), MOOT_VERB_EFFECT, set_route, MOOT_PARAMS (ROUTE_PARAM) },
  { "prepare", N_ ("Prepare the ground"), DISCREET_EFFECT, prepare,
    MOOT_PARAMS (SIDE_PARAM, MOOT_ENUM ("ground", N_ ("Ground"), MOOT_NEEDED, prepared_grounds), SECRET_PARAM) },
  { "award", N_ ("Award points"), MOOT_VERB_EFFECT, award,
    MOOT_PARAMS (MOOT_REF ("side", N_ ("Side"), MOOT_OPTIONAL, SIDE),
                 MOOT_REF ("player", N_ ("Or player"), MOOT_OPTIONAL, PLAYER),
                 MOOT_INT ("points", N_ ("Points"), MOOT_NEEDED, -999, 999),
                 MOOT_PARAM (TEXT, "cause", NULL, MOOT_OPTIONAL)) },
  { "remind", N_ ("Set a reminder"), DISCREET_EFFECT, remind,
    MOOT_PARAMS (MOOT_PARAM (TEXT, "text", N_ ("Reminder"), MOOT_NEEDED),
                 MOOT_INT ("turn", N_ ("Turn"), MOOT_NEEDED, 1, 9999)) },
  { "fact", N_ ("Record a fact"), DISCREET_EFFECT, fact,
    MOOT_PARAMS (MOOT_PARAM (TEXT, "text", N_ ("Fact"), MOOT_NEEDED), SECRET_PARAM) },
  { NULL },
};
/* clang-format on */
