/* The `clock` table. Writing it is no step, and leaves the journal's revision as it was. */
#pragma once

#include "store/store.h"

typedef struct
{
  int turn;
  int seconds;
  gint64 since; /* the Unix time up to which @seconds is counted; 0 unless this turn's is running */
  int patience; /* how many seconds after @since it stops by itself */
} MootClockRecord;

/* Returns: (transfer full) (nullable): a MootClockRecord for each turn timed, in order */
GArray *moot_store_read_clock (MootStore *store, GError **error);
/* Adds @record, in place of any for the same turn. */
gboolean moot_store_write_clock (MootStore *store, const MootClockRecord *record, GError **error);
