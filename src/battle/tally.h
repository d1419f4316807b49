/* A roll's modifiers by name, so that every roll can be explained:
 * "4, +1 supported, −1 disordered". The same tally gives a preview its odds. */
#pragma once

#include "base/event.h"

#define MOOT_MAX_MODIFIERS 12

typedef struct
{
  int total; /* of the modifiers */
  int n_modifiers;
  struct
  {
    const char *name; /* static, and marked for translation; no commas */
    int amount;
  } modifiers[MOOT_MAX_MODIFIERS];
} MootTally;

/* Start from `MootTally tally = { 0 };`. An @amount of 0 is left out. */
void moot_tally_add (MootTally *tally, const char *name, int amount);

/* Returns: (transfer full): "+1 supported, −1 disordered", or "no modifiers" */
char *moot_tally_describe (const MootTally *tally);

/* Records @face and its @tally (nullable) in @event (nullable) under @key. */
void moot_event_set_roll (MootEvent *event, const char *key, int face, const MootTally *tally);

/* Returns: (transfer full): that roll in words: "4, +1 supported = 5", or just "4" */
char *moot_event_describe_roll (const MootEvent *event, const char *key);

/* Returns: (transfer full): only its modifiers, for a bucket of dice that shares them; may be empty
 */
char *moot_event_describe_modifiers (const MootEvent *event, const char *key);

/* Records a percentage test in @event (nullable): its d100 as face=, and the @tally of its chance.
 */
void moot_event_set_chance (MootEvent *event, int face, const MootTally *tally);
/* Returns: (transfer full): "70 basic, −13 inches = 57%" */
char *moot_event_describe_chance (const MootEvent *event);

/* @ways in @all as a whole percentage, which is 0 or 100 only if it is certain. */
int moot_percent (gint64 ways, gint64 all);
