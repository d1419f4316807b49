/* All that the projector is told. It is made from the public view, log and scene alone, and nothing
 * that draws the projector is given the desk or the game. */
#pragma once

#include "app/projector/spotlight.h"
#include "game/game.h"

typedef struct
{
  MootView *view;
  const MootCampaign *campaign; /* the view's */
  char *past;                   /* (nullable): "Turn 3", if the view is not today's */

  const MootClash *clash; /* (nullable): the battle that the GM is at */
  MootScene *scene;       /* (nullable): its field, if it has been played on the canvas */
  MootBattle *field;      /* (nullable): what @scene was made from */
  char *commentary;       /* (nullable): what the last move did */
  gboolean decided;       /* it has a result, and @scene is not an earlier move */

  const MootArgument *argument; /* (nullable): the one that the last public deed was about */
  GPtrArray *news;      /* of char *: that deed in words, or what came true in a past turn */
  gboolean turn_begins; /* it began this turn */
} MootShow;

/* Whatever cannot be read is left out. Returns: (transfer full) */
MootShow *moot_show_new (MootGame *game, MootSpotlight spotlight);
void moot_show_free (MootShow *show);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootShow, moot_show_free)
