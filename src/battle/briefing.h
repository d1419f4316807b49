/* What a campaign hands to a battle game, and what it gets back. Neither names a rule set. */
#pragma once

#include <glib.h>

typedef enum
{
  MOOT_NOBODY = -1,
  MOOT_ATTACKER,
  MOOT_DEFENDER,
  MOOT_N_ROLES
} MootRole;

/* The three numbers that arguments change. */
typedef enum
{
  MOOT_RATING_MOVEMENT,
  MOOT_RATING_ATTACKS,
  MOOT_RATING_BREAK_POINT,
  MOOT_N_RATINGS
} MootRating;

/* The lie of the land in an area, from which a rule set lays out its field. */
typedef enum
{
  MOOT_LAND_PLAIN,
  MOOT_LAND_FOREST,
  MOOT_LAND_HILLS,
  MOOT_LAND_MOUNTAINS,
  MOOT_LAND_MARSH,
  MOOT_LAND_RIVER,
  MOOT_LAND_COAST,
  MOOT_LAND_SEA,
} MootLand;

typedef enum
{
  MOOT_FATE_STOOD,
  MOOT_FATE_FLED, /* routed or left the field; it returns to its force */
  MOOT_FATE_DESTROYED,
} MootFate;

typedef enum
{
  MOOT_ENDING_NONE,
  MOOT_ENDING_BROKEN,
  MOOT_ENDING_WIPED_OUT,
  MOOT_ENDING_CONCEDED,
  MOOT_ENDING_WITHDREW,
  MOOT_ENDING_TURN_LIMIT,
} MootEnding;

/* Each enum's spellings in files and commands, NULL-terminated and in its order. */
extern const char *const moot_role_names[];
extern const char *const moot_rating_names[];
extern const char *const moot_land_names[];
extern const char *const moot_fate_names[];
extern const char *const moot_ending_names[];

typedef struct
{
  const char *type; /* interned: "knight", or a house-ruled type */
  gboolean general;
} MootBriefedStand;

typedef struct
{
  GArray *stands; /* of MootBriefedStand */
  int ratings[MOOT_N_RATINGS];
  gboolean works;    /* it has dug in, or holds a fortified town */
  gboolean rough;    /* it has chosen broken ground */
  gboolean ambushed; /* it deploys in column and moves second */
} MootArmy;

typedef struct
{
  MootArmy armies[MOOT_N_ROLES];
  MootLand land;
  guint64 layout; /* seeds the ground and the deployment; 0 gives the plainest of each */
} MootBriefing;

typedef struct
{
  MootFate fate;
  int kills;
} MootStandOutcome;

typedef struct
{
  MootRole winner; /* MOOT_NOBODY after a draw */
  MootEnding ending;
  int turns;
  GArray *stands[MOOT_N_ROLES]; /* of MootStandOutcome, in the briefing's order */
} MootOutcome;

static inline MootRole
moot_role_enemy (MootRole role)
{
  return role == MOOT_ATTACKER ? MOOT_DEFENDER : MOOT_ATTACKER;
}

/* Returns: (transfer full): two empty armies with the usual numbers, on a plain */
MootBriefing *moot_briefing_new (void);
void moot_briefing_free (MootBriefing *briefing);
void moot_army_add (MootArmy *army, const char *type, gboolean general);

/* Returns: (transfer full): a draw with no stands */
MootOutcome *moot_outcome_new (void);
void moot_outcome_free (MootOutcome *outcome);

/* The value from which other rule sets measure a rating: 3, 2 and 3. */
int moot_rating_usual (MootRating rating);

/* Translated names for players. A house-ruled stand type is called by its own spelling. */
const char *moot_rating_label (MootRating rating);
const char *moot_land_label (MootLand land);
const char *moot_stand_type_label (const char *type);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootBriefing, moot_briefing_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootOutcome, moot_outcome_free)
