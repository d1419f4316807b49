/* Reading the past. Nothing here changes the game or runs rule code. Each array frees its own
 * elements. */
#pragma once

#include "game/game.h"

typedef struct
{
  int turn;
  char *kind; /* the event's */
  char *text;
  gboolean ruling;         /* the GM overruled a rule in this step */
  char *argument, *battle; /* (nullable): the ids of those that it is about */
  int step;                /* lines that share it were one deed */
} MootLogLine;

/* Returns: (transfer full) (nullable): a MootLogLine for each event that @viewer may know of */
GPtrArray *moot_game_log (MootGame *self, MootViewer viewer, GError **error);

typedef struct
{
  MootBattle *battle; /* the field after the move; it must not outlive the game */
  MootEvents *events;
} MootFrame;

/* Returns: (transfer full) (nullable): a MootFrame for each move of @battle, deployment first */
GPtrArray *moot_game_replay (MootGame *self, const char *battle, GError **error);

/* Whether @battle has yet to begin, and nobody has given the army of @role an order or an edit. The
 * computer draws up no other. */
gboolean moot_game_awaits_deployment (MootGame *self, const char *battle, MootRole role);

typedef enum
{
  MOOT_MOMENT_START,
  MOOT_MOMENT_BATTLE,   /* just after a result was accepted */
  MOOT_MOMENT_TURN_END, /* as the turn was ended, with its towns taken and before the next marches
                         */
  MOOT_MOMENT_NOW,      /* left out once the campaign is over */
} MootMomentKind;

typedef struct
{
  MootMomentKind kind;
  int turn;
  char *battle; /* for MOOT_MOMENT_BATTLE */
  MootView *view;
} MootMoment;

/* Returns: (transfer full) (nullable): the campaign's MootMoment elements, earliest first */
GPtrArray *moot_game_moments (MootGame *self, MootViewer viewer, GError **error);
