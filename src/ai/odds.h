/* The odds of one battle, and what one more point of each number is worth to either side. They are
 * worked out on every core, and may be read at any moment. docs/odds.md gives the method.
 *
 * Battles are counted in the order of their seeds, whichever ends first. So neither the number of
 * threads nor a pause makes any difference to the figures. */
#pragma once

#include "ai/odds-tally.h"

#define MOOT_ODDS_USUAL_PLAN ((MootOddsPlan){ .games = 200, .margin = 3, .seed = 1 })

typedef struct
{
  int games;  /* for the first figures, and the fewest pairs that settle a number's worth */
  int margin; /* in points, at least 1: a number's worth is settled once it is known so closely */
  guint64 seed;
  int threads; /* 0 for every core */
} MootOddsPlan;

typedef enum
{
  MOOT_ODDS_FIRST,   /* greedy players fight the battle as it stands */
  MOOT_ODDS_WORTH,   /* and then with each number one higher */
  MOOT_ODDS_REFINED, /* captains try each number that gained greedy nothing on some side */
  MOOT_ODDS_DONE,
} MootOddsStage;

/* What the battles of one computer player have shown. */
typedef struct
{
  MootOddsTally tally; /* as things stand */
  MootOddsPairs worth[MOOT_N_ROLES][MOOT_N_RATINGS];
} MootOddsFindings;

typedef struct
{
  MootOddsPlan plan;
  MootOddsStage stage; /* the first that is not complete */
  gboolean running;
  gboolean open[MOOT_N_ROLES][MOOT_N_RATINGS]; /* the numbers that this stage has yet to settle */
  MootOddsFindings greedy, captain;
} MootOddsFigures;

/* The best that is known of one number's worth. */
typedef struct
{
  MootOddsPairs pairs;
  MootAi player; /* who fought them */
} MootOddsWorth;

typedef struct MootOdds MootOdds;

/* Takes @rules and copies @briefing. Nothing runs yet. Returns: (transfer full) */
MootOdds *moot_odds_new (MootRules *rules, const MootBriefing *briefing, const MootOddsPlan *plan);
/* Abandons the battles in hand, and does not wait for their threads. */
void moot_odds_free (MootOdds *odds);

/* Goes on in the background from where it left off, until the stage @last is complete. */
void moot_odds_run (MootOdds *odds, MootOddsStage last);
/* Returns at once. The figures then stay as they are. */
void moot_odds_pause (MootOdds *odds);
/* Blocks while it runs, for at most @microseconds. Returns: whether it has stopped */
gboolean moot_odds_wait (MootOdds *odds, gint64 microseconds);

/* Fills @figures. Fails, and has stopped for good, if the armies cannot fight this game. */
gboolean moot_odds_read (MootOdds *odds, MootOddsFigures *figures, GError **error);

/* The captains' figure once they have fought the plan's games for it, and until then greedy's. */
MootOddsWorth moot_odds_worth (const MootOddsFigures *figures, MootRole role, MootRating rating);
/* How much of the stage in hand is done, from 0 to 1, to judge by the margins so far. */
double moot_odds_progress (const MootOddsFigures *figures);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootOdds, moot_odds_free)
