/* The argument being heard at a desk, before it is recorded: the part of the panel's draft that the
 * whole table may see. No secret ever reaches it.
 *
 * Signals:
 *   changed (): something else is being heard. */
#pragma once

#include "app/desk/desk.h"

typedef struct
{
  const char *player; /* (nullable): whose turn it is to speak */
  const char *text;   /* (nullable): NULL until the GM has gone on to rate it, and for a secret */
  const char *needs;  /* (nullable): "4+"; NULL whenever @text is, and until it is rated */
  double chance;      /* of one throw, from 0 to 1, if there is @needs */
} MootHeard;

#define MOOT_TYPE_HEARING (moot_hearing_get_type ())
G_DECLARE_FINAL_TYPE (MootHearing, moot_hearing, MOOT, HEARING, GObject)

/* Returns: (transfer none): the one hearing of @desk, which owns it */
MootHearing *moot_hearing_of (MootDesk *desk);

/* Its strings are valid until the next "changed". */
MootHeard moot_hearing_get (MootHearing *self);
void moot_hearing_publish (MootHearing *self, MootHeard heard);
