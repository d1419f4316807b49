/* What a rule set tells a front end, as data: what to draw, what may be done, and what an order
 * would do. With these the canvas needs no knowledge of any one game. All text is translated, and
 * owned by the structure that holds it. */
#pragma once

#include "battle/order.h"

/* Whether something is good news for the side that gives the order. */
typedef enum
{
  MOOT_TONE_NEUTRAL,
  MOOT_TONE_GOOD,
  MOOT_TONE_BAD,
} MootTone;

#define MOOT_MAX_PARTS 4

/* One of the stands or guns that make up a piece. */
typedef struct
{
  const char *symbol; /* interned */
  gboolean damaged;
  gboolean lost;
} MootPart;

typedef struct
{
  int id;
  MootRole role;
  const char *symbol; /* interned: the picture that it wears; see render/battle/figures.h */
  char *name;         /* "Light cavalry 3": unique within its army */
  char *note;         /* (nullable): its condition, for a tooltip: "Has moved" */
  MootBox box;
  MootPieceStatus status;
  gboolean general;
  gboolean routed;
  gboolean spent; /* it has had its move this turn */
  int n_parts;    /* 0 if @symbol alone is its picture */
  MootPart parts[MOOT_MAX_PARTS];
} MootScenePiece;

typedef enum
{
  MOOT_COUNTER_BUDGET, /* @value of @limit are left to spend */
  MOOT_COUNTER_LOSSES, /* @value of @limit are lost */
  MOOT_COUNTER_LEVEL,  /* @value of @limit remain, as a bar with its number: elan, a morale value */
} MootCounterStyle;

typedef enum
{
  MOOT_MARKER_WORD,       /* a tag with @text: a standing order, "47%" */
  MOOT_MARKER_DISORDER,   /* a token for harm that can be mended */
  MOOT_MARKER_DEPLETION,  /* a token for harm that cannot */
  MOOT_MARKER_CASUALTIES, /* fallen men, with their number as @text */
  MOOT_MARKER_PLACE,      /* a name written on the ground */
} MootMarkerKind;

/* A token on the table. The canvas sets a piece's markers beside it. */
typedef struct
{
  MootMarkerKind kind;
  int piece; /* or MOOT_NO_PIECE for one that lies @at a point */
  MootPoint at;
  MootRole role; /* whose colour it takes, or MOOT_NOBODY */
  MootTone tone;
  char *text; /* (nullable) */
} MootMarker;

/* A value of one piece that wears away: a small bar at the piece, and a figure on its sheet. */
typedef struct
{
  int piece;
  char *label;
  int value, limit;
} MootGauge;

#define MOOT_MAX_TRACK_ROWS 6

typedef struct
{
  char cells[16];           /* one character a box: a letter to show in it, or a space */
  guint crossed;            /* bit n is set if box n is crossed out */
  char left[16], right[16]; /* captions */
} MootTrackRow;

/* Boxes to cross out on one piece's sheet, in centred rows. The sheet of the piece in hand is shown
 * whole, and a track that is @at_piece is also drawn small beside its piece. */
typedef struct
{
  int piece;
  char *label;
  gboolean at_piece;
  int n_rows;
  MootTrackRow rows[MOOT_MAX_TRACK_ROWS];
} MootTrack;

/* A card that lies face up beside the field. */
typedef struct
{
  MootRole role; /* whose it is, or MOOT_NOBODY */
  char *face;    /* a character or two, in large type: "3" */
  char *title;   /* "Actions" */
  char *note;    /* (nullable): "4 left in the deck" */
} MootCard;

typedef enum
{
  MOOT_WEATHER_FAIR,
  MOOT_WEATHER_MIST,
  MOOT_WEATHER_RAIN,
} MootWeather;

/* A row of pips that is always in view. */
typedef struct
{
  MootRole role;
  MootCounterStyle style;
  char *label;
  int value, limit;
} MootCounter;

/* An attack worth making now, which one click makes. */
typedef struct
{
  int piece, target;
  gboolean ranged;
  gboolean deadly; /* the target could not get away */
  MootOrder order;
} MootStrike;

typedef struct
{
  int width, depth;
  MootRole active;  /* whose decision it is; MOOT_NOBODY while both may act, and at the end */
  char *heading;    /* "Turn 3 of 20" */
  char *advice;     /* what to do now, in a sentence */
  int subject;      /* the piece that the decision is about, or MOOT_NO_PIECE */
  GArray *terrain;  /* of MootTerrain */
  GArray *zones;    /* of MootBox: where pieces may be placed now */
  GArray *pieces;   /* of MootScenePiece, by rising id; fallen and departed ones too */
  GArray *counters; /* of MootCounter */
  GArray *strikes;  /* of MootStrike: the active side's */
  GArray *threats;  /* of MootStrike: its enemy's, were the field to stay as it is */
  GArray *markers;  /* of MootMarker */
  GArray *gauges;   /* of MootGauge */
  GArray *tracks;   /* of MootTrack */
  GArray *cards;    /* of MootCard */
  int area_size;    /* if the field is a table of square areas, their side; otherwise 0 */
  MootWeather weather;
} MootScene;

typedef enum
{
  MOOT_ACTION_PROCEED,   /* the one way onward: "Begin Battle", "End Turn" */
  MOOT_ACTION_ANSWER,    /* an answer to the question now asked: "Rout", "Die" */
  MOOT_ACTION_SELECTION, /* for the selected pieces: "Rally", "Reform" */
  MOOT_ACTION_CHOICE, /* one of many for the selected pieces, offered as a list: an order change */
  MOOT_ACTION_MENU,   /* seldom wanted: "Concede" */
  MOOT_ACTION_SWITCH, /* an option, which its order flips: "Always Rout If Able" */
} MootActionKind;

typedef struct
{
  MootActionKind kind;
  char *label;
  MootRole role; /* the army that it concerns, or MOOT_NOBODY */
  gboolean on;   /* for a switch */
  MootOrder order;
} MootAction;

/* A point to drag, which turns the selection about @pivot. */
typedef struct
{
  MootPoint at, pivot;
} MootHandle;

typedef struct
{
  GArray *actions; /* of MootAction */
  GArray *handles; /* of MootHandle */
} MootActions;

typedef enum
{
  MOOT_GESTURE_DRAG,   /* @piece of the selection is dragged from @from to @to */
  MOOT_GESTURE_HANDLE, /* the selection's handle number @handle is dragged from @from to @to */
  MOOT_GESTURE_CLICK,  /* an enemy @piece is clicked; the selection may be empty */
} MootGestureKind;

typedef struct
{
  MootGestureKind kind;
  MootPieceSet selection;
  int piece;
  int handle;
  MootPoint from, to;
} MootGesture;

/* Where a piece would end up. */
typedef struct
{
  int piece;
  MootBox box;
  gboolean hoped; /* it gets there only if the dice allow */
} MootGhost;

/* The ground that a piece would be driven across. */
typedef struct
{
  MootBox from, to;
  gboolean blocked;
} MootPath;

typedef struct
{
  GArray *ghosts; /* of MootGhost: each agrees with the real thing, unless it is only hoped for */
  GArray *paths;  /* of MootPath */
  MootTone tone;
  char *verdict; /* (nullable): the deciding row, or the odds */
  char *reply;   /* (nullable): what the enemy's answer would do */
} MootPreview;

/* Each of these starts empty. Returns: (transfer full) */
MootScene *moot_scene_new (void);
MootActions *moot_actions_new (void);
MootPreview *moot_preview_new (void);

void moot_scene_free (MootScene *scene);
void moot_actions_free (MootActions *actions);
void moot_preview_free (MootPreview *preview);

void moot_scene_add_counter (MootScene *scene, MootRole role, MootCounterStyle style,
                             const char *label, int value, int limit);

/* Each copies its text. Returns: (transfer none): the new element, until the next is added */
MootMarker *moot_scene_add_marker (MootScene *scene, MootMarkerKind kind, int piece,
                                   const char *text);
MootTrack *moot_scene_add_track (MootScene *scene, int piece, const char *label);
void moot_scene_add_gauge (MootScene *scene, int piece, const char *label, int value, int limit);
void moot_scene_add_card (MootScene *scene, MootRole role, const char *face, const char *title,
                          const char *note);

/* Returns: (transfer none): the new action, until the next is added */
MootAction *moot_actions_add (MootActions *actions, MootActionKind kind, const char *label,
                              const MootOrder *order);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootScene, moot_scene_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootActions, moot_actions_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootPreview, moot_preview_free)
