#include "campaign/act.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "campaign/events.h"

static MootEvent *
add_event (MootAct *act, const char *kind, va_list pairs)
{
  MootEvent *event = moot_events_add (act->events, kind, NULL);

  moot_command_set_valist (event, pairs);
  return event;
}

MootEvent *
moot_act_announce (MootAct *act, const char *kind, ...)
{
  va_list pairs;

  va_start (pairs, kind);
  MootEvent *event = add_event (act, kind, pairs);
  va_end (pairs);
  moot_command_set_flag (event, MOOT_EVENT_ANNOUNCED, TRUE);
  if (act->secret)
    moot_command_set (event, MOOT_EVENT_ONLY_INSIDERS, act->argument);
  return event;
}

MootEvent *
moot_act_note (MootAct *act, const char *kind, ...)
{
  va_list pairs;

  va_start (pairs, kind);
  MootEvent *event = add_event (act, kind, pairs);
  va_end (pairs);
  return event;
}

void
moot_act_name (const MootAct *act, MootEvent *event, const char *key, MootTableId table,
               const char *id)
{
  const MootRow *row = moot_campaign_find (act->campaign, table, id);

  if (row == NULL)
    return;

  g_autofree char *id_key = g_strconcat (key, "-id", NULL);
  g_autofree char *title = moot_row_describe (act->campaign, table, row);

  moot_command_set (event, id_key, id);
  moot_command_set (event, key, title);
  if (table == MOOT_TABLE_FORCE && ((const MootForce *) row)->hidden)
    moot_event_keep_to_side (event, ((const MootForce *) row)->side);
}

static void G_GNUC_PRINTF (2, 0) add_warning (MootAct *act, const char *format, va_list args)
{
  char *text = g_strdup_vprintf (format, args);

  moot_act_note (act, "warning", "text", text, NULL);
  g_ptr_array_add (act->warnings, text);
}

void
moot_act_warn (MootAct *act, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  add_warning (act, format, args);
  va_end (args);
}

void
moot_act_overrule (MootAct *act, const char *format, ...)
{
  va_list args;

  if (act->argument != NULL)
    return;
  va_start (args, format);
  add_warning (act, format, args);
  va_end (args);
  act->ruling = TRUE;
}

MootTerm *
moot_row_term (MootTableId table, const MootRow *row)
{
  switch (table)
    {
    case MOOT_TABLE_RATING_CHANGE:
      return &((MootRatingChange *) row)->term;
    case MOOT_TABLE_STATUS:
      return &((MootStatus *) row)->term;
    case MOOT_TABLE_FACT:
      return &((MootFact *) row)->term;
    default:
      return NULL;
    }
}

gboolean
moot_duration_parse (const char *text, MootDuration *duration, int *turns, GError **error)
{
  const int named = text != NULL ? moot_names_find (moot_duration_names, text) : 0;

  *turns = 0;
  *duration = named >= 0 ? (MootDuration) named : MOOT_DURATION_TURNS;
  if (*duration != MOOT_DURATION_TURNS || moot_parse_int (text, 1, 999, "", turns, NULL))
    return TRUE;
  return moot_bad_input (
      error, _ ("A duration is until-cancelled, next-battle or a number of turns, not “%s”"), text);
}

MootRow *
moot_act_add_lasting (MootAct *act, MootTableId table, const MootCommand *command)
{
  const gboolean secret = act->secret || moot_command_get_flag (command, "secret", FALSE);
  const char *origin = act->argument != NULL ? act->argument : "ruling";
  g_autofree char *stem =
      g_strdup_printf ("%s%s-%s", secret ? "secret-" : "", origin,
                       table == MOOT_TABLE_RATING_CHANGE ? "change" : moot_table (table)->name);
  MootRow *row = moot_campaign_add_numbered (act->campaign, table, stem);
  MootTerm *term = moot_row_term (table, row);
  int turns = 0;

  moot_duration_parse (moot_command_get (command, "duration"), &term->duration, &turns, NULL);
  term->argument = g_strdup (act->argument);
  term->turn = moot_campaign_info (act->campaign)->turn;
  term->last_turn = turns > 0 ? term->turn + turns - 1 : 0;
  term->secret = secret;
  return row;
}
