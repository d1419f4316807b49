/* Effects on a force's three numbers and its stands. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "campaign/events.h"
#include "campaign/queries.h"
#include "campaign/steps.h"

#define MOST_STANDS 120

void
moot_force_change_rating (MootAct *act, const char *force, MootRating rating, int amount,
                          const MootCommand *terms)
{
  MootRatingChange *change =
      (MootRatingChange *) moot_act_add_lasting (act, MOOT_TABLE_RATING_CHANGE, terms);
  MootEvent *event = moot_act_announce (act, "rating-changed", "rating", moot_rating_names[rating],
                                        "duration", moot_command_get (terms, "duration"), NULL);

  change->force = g_strdup (force);
  change->rating = rating;
  change->amount = amount;
  change->cause = g_strdup (moot_command_get (terms, "cause"));
  moot_command_set_int (event, "amount", amount);
  moot_act_name (act, event, "force", MOOT_TABLE_FORCE, force);
  if (moot_command_get_flag (terms, "secret", FALSE))
    moot_command_set (event, MOOT_EVENT_ANNOUNCED, NULL);
}

static gboolean
change_rating (MootAct *act, const MootCommand *command, GError **error)
{
  const char *only = moot_command_get (command, "force");
  const char *side = moot_command_get (command, "side");
  gboolean changed = FALSE;

  if ((only == NULL) == (side == NULL))
    return moot_bad_input (error, _ ("A change of numbers is for either one force or one side"));
  MOOT_FOR_EACH (MootForce, force, act->campaign)
    for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
      {
        const int amount = moot_command_get_int (command, moot_rating_names[rating], 0);

        changed |= amount != 0;
        if (amount != 0 && !force->gone
            && (g_strcmp0 (only, force->row.id) == 0 || g_strcmp0 (side, force->side) == 0))
          moot_force_change_rating (act, force->row.id, rating, amount, command);
      }
  return changed
         || moot_bad_input (error, _ ("Say by how much Movement, Killing attacks or Break point "
                                      "changes"));
}

/* Numbers a new stand past every one that has fought, so that an id in the records means one stand.
 */
static MootStand *
add_stand (MootCampaign *campaign, const char *force)
{
  g_autoptr (GHashTable) fought = g_hash_table_new (g_str_hash, g_str_equal);
  MootStand *stand = NULL;

  MOOT_FOR_EACH (MootClashStand, veteran, campaign)
    g_hash_table_add (fought, veteran->stand);
  for (int number = 1; stand == NULL; number++)
    {
      g_autofree char *id = g_strdup_printf ("%s-%d", force, number);

      if (!g_hash_table_contains (fought, id))
        stand = moot_add (MootStand, campaign, id);
    }
  return stand;
}

void
moot_force_add_stands (MootAct *act, const char *force, const char *type, int count,
                       gboolean general)
{
  if (general)
    MOOT_FOR_EACH (MootStand, stand, act->campaign)
      if (stand->general && g_str_equal (stand->force, force))
        moot_edit (MootStand, act->campaign, stand->row.id)->general = FALSE;
  for (int i = 0; i < count; i++)
    {
      MootStand *stand = add_stand (act->campaign, force);

      stand->force = g_strdup (force);
      stand->type = g_strdup (type);
      stand->general = general && i == 0;
    }
}

static gboolean
add_stands (MootAct *act, const MootCommand *command, GError **error)
{
  moot_force_add_stands (act, moot_command_get (command, "force"),
                         moot_command_get (command, "type"),
                         moot_command_get_int (command, "count", 1),
                         moot_command_get_flag (command, "general", FALSE));
  moot_act_announce_command (act, command);
  return TRUE;
}

GPtrArray *
moot_force_pick_stands (const MootAct *act, const MootCommand *command, int usual_count,
                        GError **error)
{
  const MootForce *force =
      moot_find (MootForce, act->campaign, moot_command_get (command, "force"));
  const char *type = moot_command_get (command, "type");
  g_auto (GStrv) named = moot_command_get_list (command, "stands");
  g_autoptr (GPtrArray) stands = moot_force_stands (act->campaign, force->row.id);
  g_autoptr (GPtrArray) picked = g_ptr_array_new ();
  const guint count = named[0] != NULL
                          ? g_strv_length (named)
                          : (guint) moot_command_get_int (command, "count", usual_count);

  for (int generals = 0; generals <= 1; generals++)
    for (guint i = stands->len; i-- > 0 && picked->len < count;)
      {
        const MootStand *stand = stands->pdata[i];

        if (stand->general == generals && (type == NULL || g_str_equal (type, stand->type))
            && (named[0] == NULL || g_strv_contains ((const char *const *) named, stand->row.id)))
          g_ptr_array_add (picked, (gpointer) stand);
      }
  if (picked->len > 0 && (named[0] == NULL || picked->len == count))
    return g_steal_pointer (&picked);
  g_set_error (error, MOOT_ERROR, MOOT_ERROR_REFUSED, _ ("“%s” has no such stands"), force->name);
  return NULL;
}

void
moot_force_retire_if_empty (MootAct *act, const char *force)
{
  g_autoptr (GPtrArray) stands = moot_force_stands (act->campaign, force);

  if (stands->len > 0 || moot_find (MootForce, act->campaign, force)->gone)
    return;
  moot_force_halt (act, force);
  moot_edit (MootForce, act->campaign, force)->gone = TRUE;
  moot_act_name (act, moot_act_announce (act, "force-gone", NULL), "force", MOOT_TABLE_FORCE,
                 force);
}

static gboolean
remove_stands (MootAct *act, const MootCommand *command, GError **error)
{
  g_autoptr (GPtrArray) picked = moot_force_pick_stands (act, command, 1, error);

  if (picked == NULL)
    return FALSE;
  moot_command_set_int (moot_act_announce_command (act, command), "count", (int) picked->len);
  for (guint i = 0; i < picked->len; i++)
    moot_campaign_drop (act->campaign, MOOT_TABLE_STAND, ((const MootRow *) picked->pdata[i])->id);
  moot_force_retire_if_empty (act, moot_command_get (command, "force"));
  return TRUE;
}

static gboolean
has_fought (const MootCampaign *campaign, const MootStand *stand)
{
  MOOT_FOR_EACH (MootClashStand, veteran, campaign)
    if (g_str_equal (veteran->stand, stand->row.id))
      return TRUE;
  return FALSE;
}

/* Gives @stand the first place in @types that is free and suits it. A stand that has fought has a
 * record, so it never becomes another type. */
static void
place_stand (MootCampaign *campaign, const MootStand *stand, char *const *types, MootStand **places)
{
  const gboolean veteran = has_fought (campaign, stand);

  for (int i = 0; types[i] != NULL; i++)
    if (places[i] == NULL && (!veteran || g_str_equal (types[i], stand->type)))
      {
        places[i] = moot_edit (MootStand, campaign, stand->row.id);
        return;
      }
  moot_campaign_drop (campaign, MOOT_TABLE_STAND, stand->row.id);
}

static gboolean
set_stands (MootAct *act, const MootCommand *command, GError **error)
{
  const char *force = moot_command_get (command, "force");
  const int general = moot_command_get_int (command, "general", 0);
  g_auto (GStrv) types = moot_command_get_list (command, "stand-types");
  g_autoptr (GPtrArray) stands = moot_force_stands (act->campaign, force);
  const int count = (int) g_strv_length (types);
  MootStand *places[MOST_STANDS] = { NULL };

  if (count < 1 || count > MOST_STANDS)
    return moot_bad_input (error, _ ("A force can be given 1 to %d stands, not %d"), MOST_STANDS,
                           count);
  if (general > count)
    return moot_bad_input (error, _ ("The general must be one of stands 1 to %d"), count);
  for (int i = 0; i < count; i++)
    if (moot_names_parse (act->stand_types, types[i], _ ("stand type"), error) < 0)
      return FALSE;
  for (int veterans = TRUE; veterans >= FALSE; veterans--)
    for (guint i = 0; i < stands->len; i++)
      if (stands->pdata[i] != NULL && has_fought (act->campaign, stands->pdata[i]) == veterans)
        place_stand (act->campaign, g_steal_pointer (&stands->pdata[i]), types, places);
  for (int i = 0; i < count; i++)
    {
      MootStand *stand = places[i] != NULL ? places[i] : add_stand (act->campaign, force);

      moot_set_text (&stand->force, force);
      moot_set_text (&stand->type, types[i]);
      stand->general = i + 1 == general;
    }
  moot_act_announce_command (act, command);
  return TRUE;
}

/* clang-format off */
const MootVerb moot_strength_verbs[] = {
  { "change-rating", N_ ("Change the numbers"), MOOT_VERB_EFFECT | MOOT_VERB_DISCREET, change_rating,
    MOOT_PARAMS (MOOT_REF ("force", N_ ("Force"), MOOT_OPTIONAL, FORCE),
                 MOOT_REF ("side", N_ ("Or every force of"), MOOT_OPTIONAL, SIDE),
                 MOOT_INT ("movement", N_ ("Movement"), MOOT_OPTIONAL, -99, 99),
                 MOOT_INT ("attacks", N_ ("Killing attacks"), MOOT_OPTIONAL, -99, 99),
                 MOOT_INT ("break-point", N_ ("Break point"), MOOT_OPTIONAL, -99, 99),
                 MOOT_PARAM (DURATION, "duration", N_ ("Lasts"), MOOT_OPTIONAL),
                 MOOT_PARAM (TEXT, "cause", NULL, MOOT_OPTIONAL),
                 MOOT_PARAM (FLAG, "secret", NULL, MOOT_OPTIONAL)) },
  { "add-stands", N_ ("Add stands"), MOOT_VERB_EFFECT, add_stands,
    MOOT_PARAMS (MOOT_REF ("force", N_ ("Force"), MOOT_NEEDED, FORCE),
                 MOOT_PARAM (STAND_TYPE, "type", N_ ("Type"), MOOT_NEEDED),
                 MOOT_INT ("count", N_ ("Stands"), MOOT_OPTIONAL, 1, 120),
                 MOOT_PARAM (FLAG, "general", NULL, MOOT_OPTIONAL)) },
  { "remove-stands", N_ ("Remove stands"), MOOT_VERB_EFFECT, remove_stands,
    MOOT_PARAMS (MOOT_REF ("force", N_ ("Force"), MOOT_NEEDED, FORCE),
                 MOOT_PARAM (STAND_TYPE, "type", N_ ("Type"), MOOT_OPTIONAL),
                 MOOT_INT ("count", N_ ("Stands"), MOOT_OPTIONAL, 1, 120),
                 MOOT_REFS ("stands", NULL, MOOT_OPTIONAL, STAND)) },
  { "set-stands", N_ ("Set a force’s stands"), 0, set_stands,
    MOOT_PARAMS (MOOT_REF ("force", N_ ("Force"), MOOT_NEEDED, FORCE),
                 MOOT_PARAM (TEXT, "stand-types", NULL, MOOT_NEEDED),
                 MOOT_INT ("general", NULL, MOOT_OPTIONAL, 1, MOST_STANDS)) },
  { NULL },
};
/* clang-format on */
