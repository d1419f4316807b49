/* Everything that a campaign holds, one struct for each table of the campaign file. Rows refer to
 * each other by id, and own their strings: change one with moot_set_text(). Any string may be NULL
 * in a view, which blanks what its viewer may not see. campaign/columns.c describes the columns. */
#pragma once

#include "battle/briefing.h"

typedef struct
{
  char *id;     /* unique in its table */
  int position; /* rows keep the order in which they were added */
  gatomicrefcount refs;
} MootRow;

typedef enum
{
  MOOT_METHOD_LADDER,
  MOOT_METHOD_PROS_CONS,
  MOOT_METHOD_VOTE,
} MootMethod;

/* A rectangle in the map's coordinates. */
typedef struct
{
  int x, y, width, height;
} MootPlacement;

/* The one row of the `campaign` table. */
typedef struct
{
  MootRow row;
  char *name;
  char *scenario;        /* the id of the scenario that it began as */
  char *summary;         /* a line for the start page */
  char *description;     /* the situation, read out to everyone */
  char *credit;          /* authors and sources */
  char *rules;           /* the battle game, unless a battle names another */
  gboolean quick_battle; /* one battle and no campaign */
  int seed;
  int draws; /* the chance source's count */
  int turn;  /* 0 is the practice turn */
  int turns;
  int minutes; /* the time that the table has */
  gboolean finished;
  int cards_each, card_draws, cards_added; /* Simon's 2, 4 and 2 */
  int map_width, map_height;
  char *picture;               /* the id of the MootBackdrop under the map, or NULL */
  MootPlacement picture_place; /* all 0 while it is stretched over the whole map */
  /* Options that a group may use. */
  gboolean hear_everyone, fail_chits, replies, other_methods, three_reasons;
  MootMethod method; /* how the window offers to rate an argument */
} MootInfo;

/* The name of a turn: "March 1241". */
typedef struct
{
  MootRow row;
  int turn;
  char *name;
} MootDate;

typedef struct
{
  MootRow row;
  char *name;
  char *colour; /* #rrggbb */
  char *emblem;
  char *brief; /* for the side only */
} MootSide;

typedef struct
{
  MootRow row;
  char *name;   /* the character: "Henry II" */
  char *role;   /* "Duke of Silesia" */
  char *person; /* who plays them; optional */
  char *side;
  char *brief; /* for the player only */
  int chits;
  gboolean gone; /* has left the game */
} MootPlayer;

/* A player's secret aim. It counts if @achieved, or while the player's side holds @town. */
typedef struct
{
  MootRow row;
  char *player;
  char *text;
  int points;
  char *town;
  gboolean achieved;
  gboolean revealed;
} MootGoal;

/* Map coordinates run from 0,0 at the top left to map_width,map_height. A shape is "x,y x,y ...",
 * with a semicolon between its parts. */
typedef struct
{
  MootRow row;
  char *name;
  MootLand terrain;
  int x, y;
  char *shape; /* optional: without it, campaign/map-borders.h gives it one */
} MootArea;

typedef enum
{
  MOOT_ROUTE_ROAD,
  MOOT_ROUTE_PASS,
  MOOT_ROUTE_CROSSING,
  MOOT_ROUTE_SEA,
} MootRouteKind;

/* It runs both ways. */
typedef struct
{
  MootRow row;
  char *from, *to;
  MootRouteKind kind;
  gboolean closed;
} MootRoute;

typedef enum
{
  MOOT_FEATURE_SEA,       /* closed shapes */
  MOOT_FEATURE_LAKE,      /* closed shapes */
  MOOT_FEATURE_RIVER,     /* lines, from source to mouth */
  MOOT_FEATURE_MOUNTAINS, /* lines along the ridge */
  MOOT_FEATURE_HILLS,     /* lines along the ridge */
  MOOT_FEATURE_FOREST,    /* closed shapes */
  MOOT_FEATURE_MARSH,     /* closed shapes */
  MOOT_FEATURE_REGION,    /* a name alone, set along a line */
} MootFeatureKind;

/* Geography that is drawn and has no effect on play. */
typedef struct
{
  MootRow row;
  MootFeatureKind kind;
  char *name; /* optional */
  char *shape;
  int size; /* 1 to 3: a stream to a great river, low hills to high peaks */
} MootFeature;

typedef struct
{
  MootRow row;
  char *name;
  char *area;
  int x, y;
  char *owner; /* a side, or NULL */
  int cards;
  int fortification; /* layers */
  char *besieger;    /* a side, or NULL */
  int breaches;      /* layers that the besieger has overcome */
  gboolean burnt;
} MootTown;

/* One draw of the objective deck. */
typedef struct
{
  MootRow row;
  char *town;
} MootCardDraw;

typedef struct
{
  MootRow row;
  char *name;
  char *side, *player;
  char *leader;
  char *area;
  int base[MOOT_N_RATINGS]; /* see moot_force_rating() for today's numbers */
  gboolean hidden;
  char *destination; /* of its standing march, or NULL */
  gboolean forced_march;
  char *came_from; /* its last area, until an enemy comes in after it */
  gboolean gone;   /* destroyed or disbanded; the row stays for the records */
} MootForce;

typedef struct
{
  MootRow row;
  char *force;
  char *type;
  gboolean general;
} MootStand;

typedef enum
{
  MOOT_DURATION_UNTIL_CANCELLED,
  MOOT_DURATION_NEXT_BATTLE,
  MOOT_DURATION_TURNS,
} MootDuration;

/* Where a lasting thing came from and how long it lasts. */
typedef struct
{
  char *argument; /* or NULL if the GM decreed it */
  int turn;
  MootDuration duration;
  int last_turn; /* for MOOT_DURATION_TURNS: it ends with this turn */
  char *battle;  /* for MOOT_DURATION_NEXT_BATTLE: the one that is using it up, once begun */
  gboolean ended;
  gboolean secret;
} MootTerm;

typedef struct
{
  MootRow row;
  char *force;
  MootRating rating;
  int amount;
  char *cause; /* NULL when its argument's text is the cause; see moot_rating_change_cause() */
  MootTerm term;
} MootRatingChange;

typedef enum
{
  MOOT_GROUND_NONE,
  MOOT_GROUND_WORKS,
  MOOT_GROUND_ROUGH,
} MootGround;

/* A label on at most one of a side, force, town, area or route; otherwise on the whole map. */
typedef struct
{
  MootRow row;
  char *label;
  char *side, *force, *town, *area, *route;
  MootGround ground; /* what it gives that side or force in battle */
  MootTerm term;
} MootStatus;

/* A step of the ladder: a d6 must show @target or more. */
typedef struct
{
  MootRow row;
  char *name; /* NULL for the usual five; see moot_rung_label() */
  int target;
} MootRung;

typedef enum
{
  MOOT_ARGUMENT_PLAIN,
  MOOT_ARGUMENT_YES_AND,
  MOOT_ARGUMENT_YES_BUT,
  MOOT_ARGUMENT_NO_ACTUALLY,
  MOOT_ARGUMENT_TROUBLE,
  MOOT_ARGUMENT_FINAL,
} MootArgumentKind;

typedef enum
{
  MOOT_CONTEST_DICE_OFF,
  MOOT_CONTEST_CONFLICT,
} MootContestKind;

typedef enum
{
  MOOT_VERDICT_UNKNOWN, /* how a secret argument looks to others */
  MOOT_VERDICT_OPEN,
  MOOT_VERDICT_SUCCEEDED,
  MOOT_VERDICT_FAILED,
  MOOT_VERDICT_OVERTURNED, /* by a reply or a saving argument */
} MootVerdict;

typedef struct
{
  MootRow row;
  int turn;
  char *player;
  char *text;
  char *result, *reasons; /* the optional classic form; one reason a line */
  MootArgumentKind kind;
  char *answers; /* the argument that a counter, a reply or a saving argument answers */
  MootMethod method;
  char *rung;
  int target; /* the rung's, when it was rated */
  int pros, cons;
  char *votes;   /* "30,70,50" */
  char *contest; /* rivals all name the first of them here; NULL with no rival */
  MootContestKind contest_kind;
  int rank;      /* its place in the contest's order of rolling */
  char *project; /* the arguments of a big project all name the first of them here */
  int steps;     /* on that first one: successes needed */
  MootVerdict verdict;
  char *rolls;     /* every throw, the last at the end: "2 5", or "3+4" for two dice */
  gboolean ruling; /* passed or vetoed with no roll */
  gboolean rerolled;
  gboolean secret;
  char *trigger; /* when a secret argument comes into play */
} MootArgument;

typedef enum
{
  MOOT_EFFECT_WAITING, /* for its roll, the end of its project, or its secret to be revealed */
  MOOT_EFFECT_APPLIED,
  MOOT_EFFECT_FAILED, /* it could no longer be done */
  MOOT_EFFECT_CANCELLED,
} MootEffectState;

/* A command that runs when its argument succeeds. See moot_effect_describe(). */
typedef struct
{
  MootRow row;
  char *argument;
  char *command;
  MootEffectState state;
  char *changes; /* what it did, so that it can be cancelled later */
} MootEffect;

/* An effect's id is its argument's, then this, then a number. It is looked up by that. */
#define MOOT_EFFECT_STEM "-effect"

/* A ready argument. "{force}" in its text stands for the force's name. */
typedef struct
{
  MootRow row;
  char *text;
  char *rung;
  char *side;       /* who may use it; NULL for anyone */
  gboolean hostile; /* it is aimed at an enemy's force */
  char *effects;    /* effect commands, one a line, to which force= is added */
} MootTemplate;

/* Something true beyond the arguments that succeeded. */
typedef struct
{
  MootRow row;
  char *text;
  MootTerm term;
} MootFact;

/* For the GM, as the turn begins. */
typedef struct
{
  MootRow row;
  char *text;
  int turn;
  gboolean done;
} MootReminder;

/* Points for a side, or for one player. */
typedef struct
{
  MootRow row;
  char *side, *player;
  int points;
  char *cause;
  int turn;
} MootAward;

typedef enum
{
  MOOT_CLASH_BATTLE,
  MOOT_CLASH_SKIRMISH, /* its loser stays in the area */
  MOOT_CLASH_AMBUSH,   /* the defender deploys in column and moves second */
} MootClashKind;

typedef enum
{
  MOOT_CLASH_PENDING,  /* agreed, and not yet begun */
  MOOT_CLASH_FIGHTING, /* on the canvas */
  MOOT_CLASH_SETTLED,  /* it has a result, which the GM may edit */
  MOOT_CLASH_ACCEPTED, /* the result is in the campaign */
} MootClashState;

typedef enum
{
  MOOT_SETTLED_ON_CANVAS,
  MOOT_SETTLED_BY_COMPUTER,
  MOOT_SETTLED_ON_TABLE,
} MootSettled;

typedef enum
{
  MOOT_VICTOR_NOBODY,
  MOOT_VICTOR_ATTACKER,
  MOOT_VICTOR_DEFENDER,
} MootVictor;

/* A row of the `battle` table: a battle as the campaign knows it. MootBattle is the field itself.
 */
typedef struct
{
  MootRow row;
  int turn;
  char *area;
  char *rules;
  MootClashKind kind;
  MootClashState state;
  MootSettled settled;
  char *computer[MOOT_N_ROLES]; /* the computer player that commands each army, or NULL */
  int moves;                    /* how many are recorded, the deployment included */
  MootVictor victor;
  MootEnding ending;
  int turns;
} MootClash;

/* A force in a battle, as it was when the battle began. The first of each role commands. */
typedef struct
{
  MootRow row;
  char *battle, *force;
  char *name, *side;
  MootRole role;
  int ratings[MOOT_N_RATINGS];
} MootClashForce;

/* A stand in a battle. Those of one role are in the order of the briefing. */
typedef struct
{
  MootRow row;
  char *battle, *force;
  char *stand; /* its id, which outlives the stand */
  char *type;
  gboolean general;
  MootRole role;
  MootFate fate;
  int kills;
} MootClashStand;

/* The campaign's own copy of a battle game's tables. Its id is the rule set's. */
typedef struct
{
  MootRow row;
  char *xml;
} MootRuleTable;

/* Each enum's spellings in files and commands, NULL-terminated and in its order. */
extern const char *const moot_route_kind_names[];
extern const char *const moot_feature_kind_names[];
extern const char *const moot_duration_names[];
extern const char *const moot_ground_names[];
extern const char *const moot_method_names[];
extern const char *const moot_argument_kind_names[];
extern const char *const moot_contest_kind_names[];
extern const char *const moot_verdict_names[];
extern const char *const moot_effect_state_names[];
extern const char *const moot_clash_kind_names[];
extern const char *const moot_clash_state_names[];
extern const char *const moot_settled_names[];
extern const char *const moot_victor_names[];
