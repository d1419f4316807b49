/* The armies' records and the score by turn, as one viewer may know them. They are built from views
 * alone, never change, and outlive the game. A force that is hidden today is given as last seen. */
#pragma once

#include "game/history.h"

typedef enum
{
  MOOT_RESULT_WON,
  MOOT_RESULT_DRAWN,
  MOOT_RESULT_LOST,
  MOOT_N_RESULTS
} MootResult;

/* One force's part in a battle whose result was accepted. */
typedef struct
{
  const MootClash *clash;
  const MootClashForce *part;
  char *title;    /* "Battle of Opole" */
  char *opponent; /* every enemy force, the commander first */
  MootResult result;
  int stands, lost, fled; /* of this force's own */
  int kills;              /* by its own stands; a real table's result does not count these */
  int enemy_lost;         /* by the whole enemy army */
} MootBattleRecord;

typedef enum
{
  MOOT_SERVICE_SERVING,
  MOOT_SERVICE_DESTROYED,   /* in a battle */
  MOOT_SERVICE_TRANSFERRED, /* to another force */
  MOOT_SERVICE_LEFT,        /* by an argument or a ruling */
} MootService;

/* One stand's time with one force. */
typedef struct
{
  const char *id, *type;
  gboolean general;
  char *name; /* "Knights 2", numbered within its force and type */
  int battles, kills;
  MootService service;
  char *fate; /* in words: "Destroyed, Battle of Opole, turn 3" */
} MootStandRecord;

typedef struct
{
  const MootRatingChange *change;
  char *what;         /* "+1 Killing attacks" */
  char *lasts;        /* "next battle", "until cancelled (ended)" */
  const char *cause;  /* the argument's text, or the GM's reason */
  const char *player; /* (nullable): the name of whoever argued */
} MootChangeRecord;

/* A force at one moment. */
typedef struct
{
  gboolean seen; /* FALSE before it was raised, and while it is hidden */
  int stands;
  int ratings[MOOT_N_RATINGS];
} MootForcePoint;

typedef struct
{
  const MootForce *force;       /* a row of @campaign */
  const MootCampaign *campaign; /* of the last moment in which the force was seen */
  gboolean out_of_sight;        /* that moment is not the latest */
  GArray *battles;              /* of MootBattleRecord, in the order fought */
  GArray *stands;               /* of MootStandRecord */
  GArray *changes;              /* of MootChangeRecord, earliest first */
  GArray *points;               /* of MootForcePoint, one for each of MootRecords.moments */
  int results[MOOT_N_RESULTS];
  int lost, kills; /* in all its battles */
} MootForceRecord;

typedef struct
{
  GPtrArray *moments;           /* of MootMoment: the start, each battle and turn's end, and now */
  MootView *view;               /* the last moment's */
  const MootCampaign *campaign; /* that view's */
  GPtrArray *forces;            /* of MootForceRecord, side by side, gone ones too */
} MootRecords;

/* Returns: (transfer full) (nullable) */
MootRecords *moot_records_new (MootGame *game, MootViewer viewer, GError **error);
void moot_records_free (MootRecords *records);

/* Returns: (transfer none) (nullable) */
const MootForceRecord *moot_records_force (const MootRecords *records, const char *force);

/* @side's score at the moment with that @index. */
int moot_records_score (const MootRecords *records, guint index, const char *side);

/* "Won", "Drawn" or "Lost", translated. */
const char *moot_result_label (MootResult result);

/* Returns: (transfer full): "Start", "Turn 3", "Battle of Opole" or "Now" */
char *moot_moment_label (const MootMoment *moment);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootRecords, moot_records_free)
