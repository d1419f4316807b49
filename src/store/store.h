/* The campaign file: today's tables, and the journal beside them. docs/file-format.md gives the
 * format. Reads and writes happen between moot_store_begin() and moot_store_end(). */
#pragma once

#include "campaign/backdrop.h"
#include "campaign/changes.h"

typedef struct MootStore MootStore;

typedef struct
{
  int head;        /* the last step that is not undone */
  int last;        /* the last step of all */
  gint64 revision; /* rises with every write */
} MootJournalMark;

/* One move on a battlefield, in its stored form. */
typedef struct
{
  char *battle;
  int number;
  char *command, *events, *changes;
} MootMoveRecord;

/* One step, in its stored form. */
typedef struct
{
  int number;
  int turn;
  char *command, *rolls, *events;
  gboolean ruling;
} MootStepRecord;

typedef enum
{
  MOOT_STORE_READ,
  MOOT_STORE_WRITE, /* keeps every other writer out from the start */
} MootStoreAccess;

/* The file appears whole or not at all, and never in place of another.
 * @moves: (nullable): of MootMoveRecord, for battles that @campaign has already begun */
gboolean moot_store_create (const char *path, const MootCampaign *campaign, const GPtrArray *moves,
                            GError **error);
/* A file that is refused is left untouched. One of an older format must be upgraded before it is
 * read. Returns: (transfer full) (nullable) */
MootStore *moot_store_open (const char *path, GError **error);
void moot_store_free (MootStore *store);

/* A copy in memory of what is on the disk now. Not inside a transaction.
 * Returns: (transfer full) (nullable) */
MootStore *moot_store_snapshot (MootStore *store, GError **error);
/* Writes a whole copy, which appears whole or not at all. Not inside a transaction. */
gboolean moot_store_copy (MootStore *store, const char *path, gboolean replace, GError **error);
/* Makes every later write fail as it would in a read-only file. */
gboolean moot_store_forbid_writing (MootStore *store, GError **error);

/* Fails if the file has been moved, replaced or deleted since it was opened. */
gboolean moot_store_check_place (const MootStore *store, GError **error);
/* SQLite's own checks of the file and its foreign keys. */
gboolean moot_store_verify (MootStore *store, GError **error);
/* Turns @cause (transfer full) into the news that the file is damaged. Returns: FALSE */
gboolean moot_store_damaged (const MootStore *store, GError *cause, GError **error);

/* The format version of the file, and the one that this program reads and writes. */
int moot_store_format (const MootStore *store);
int moot_store_newest_format (void);

/* Has the last word on an upgrade, inside its transaction. */
typedef gboolean (*MootStoreJudge) (gpointer data, GError **error);
/* Runs every migration that the file lacks, or if one fails or @judge objects, none. */
gboolean moot_store_upgrade (MootStore *store, MootStoreJudge judge, gpointer data, GError **error);

gboolean moot_store_begin (MootStore *store, MootStoreAccess access, GError **error);
/* Commits if @keep, and otherwise rolls back. Returns: whether it committed */
gboolean moot_store_end (MootStore *store, gboolean keep, GError **error);

gboolean moot_store_read_mark (MootStore *store, MootJournalMark *mark, GError **error);
/* Returns: (transfer full) (nullable): today's tables, checked */
MootCampaign *moot_store_read_campaign (MootStore *store, GError **error);
/* Returns: (transfer full) (nullable): a MootStepRecord for each step from @first to @last */
GPtrArray *moot_store_read_steps (MootStore *store, int first, int last, GError **error);
/* Returns: (transfer full) (nullable) */
MootChanges *moot_store_read_changes (MootStore *store, int step, GError **error);
/* Returns: (transfer full) (nullable): @battle's MootMoveRecord elements as of step @head */
GPtrArray *moot_store_read_moves (MootStore *store, const char *battle, int head, GError **error);

/* Returns: (transfer full) (nullable): a checksum of all that the journal holds up to step @last */
char *moot_store_digest_journal (MootStore *store, int last, GError **error);

/* Adds @step in place of any that were undone, and makes its @changes to today's tables.
 * @moves: (nullable): of MootMoveRecord */
gboolean moot_store_append (MootStore *store, const MootStepRecord *step,
                            const MootChanges *changes, const GPtrArray *moves, GError **error);
/* Keeps @backdrop (nullable) for a step that names it, and drops any that no step does. */
gboolean moot_store_write_backdrop (MootStore *store, MootBackdrop *backdrop, GError **error);
/* Undoes or redoes one step's @changes, which leaves @head as the last step done. */
gboolean moot_store_travel (MootStore *store, const MootChanges *changes, MootDirection direction,
                            int head, GError **error);

/* Returns: (transfer full): an array that owns its MootMoveRecord elements */
GPtrArray *moot_move_records_new (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootStore, moot_store_free)
