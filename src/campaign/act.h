/* One command at work on a draft of the campaign. If the command fails the draft is thrown away, so
 * a verb may refuse at any point. */
#pragma once

#include "base/chance.h"
#include "base/event.h"
#include "campaign/campaign.h"

typedef struct
{
  MootCampaign *campaign;
  MootChance *chance;
  MootEvents *events;
  GPtrArray *warnings; /* of char * */
  gboolean ruling;     /* the GM has overruled a rule */
  char *subject;       /* the id of the row that the command made */

  /* What the campaign cannot know for itself. */
  const char *const *stand_types;
  const char *const *rule_sets;
  const MootCampaign *before_practice; /* (nullable): as it was before turn zero */

  /* While an argument's effect runs: that argument, and whether it is secret. */
  const char *argument;
  gboolean secret;
} MootAct;

/* Adds an event that everyone may know of, from key and value strings in turn. While a secret
 * argument's effect runs, only those in on it do. Returns: (transfer none) */
MootEvent *moot_act_announce (MootAct *act, const char *kind, ...) G_GNUC_NULL_TERMINATED;

/* Adds an event for the umpire alone. Returns: (transfer none) */
MootEvent *moot_act_note (MootAct *act, const char *kind, ...) G_GNUC_NULL_TERMINATED;

/* Names a row in @event: its id as "@key-id", and what it is called today as "@key". Naming a
 * hidden force keeps the event to that force's side. */
void moot_act_name (const MootAct *act, MootEvent *event, const char *key, MootTableId table,
                    const char *id);

/* Tells the GM something that they may not expect. */
void moot_act_warn (MootAct *act, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Warns that a rule is being overruled, and marks the step as a ruling. An argument's effect needs
 * no ruling, because a success is a fact, so while one runs this does nothing. */
void moot_act_overrule (MootAct *act, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Adds a row that lasts for the command's duration=, numbered so that a secret one leaves no gap in
 * the ids that others see. Returns: (transfer none) */
MootRow *moot_act_add_lasting (MootAct *act, MootTableId table, const MootCommand *command);

/* The MootTerm in a row of @table, or NULL if its rows have none. */
MootTerm *moot_row_term (MootTableId table, const MootRow *row);

/* Reads "until-cancelled", "next-battle" or a number of turns, which is otherwise 0. */
gboolean moot_duration_parse (const char *text, MootDuration *duration, int *turns, GError **error);
