/* The computer in players' seats. It is shown the table's view and each side's own, never the
 * umpire's, and answers with ordinary commands that are marked computer=yes. One position always
 * gets one answer, so it needs no state in the file and undo cannot confuse it. */
#pragma once

#include "game/game.h"

typedef enum
{
  MOOT_SOLO_IN_TURN,    /* its seats argue and roll, each when the one before has spoken */
  MOOT_SOLO_FINISH,     /* the turn is to end: they all argue, then give battle, then march */
  MOOT_SOLO_EVERY_SEAT, /* the same, for people's seats too */
} MootSoloScope;

/* One thread at a time may use it. */
typedef struct MootSolo MootSolo;

/* Returns: (transfer full) */
MootSolo *moot_solo_new (void);
/* On the game's thread, because it lets go of the game. */
void moot_solo_free (MootSolo *solo);

/* Takes in @game as it stands. It is quick, and is done on the game's thread. */
gboolean moot_solo_look (MootSolo *solo, MootGame *game, MootSoloScope scope, GError **error);
/* The next thing to do in the position last looked at. It may fight trial battles, and may be
 * called on any thread. Returns: (transfer full) (nullable): NULL if there is nothing */
MootCommand *moot_solo_decide (MootSolo *solo);

/* The id of the battle that @step has just given to a person, who must fight it before the computer
 * goes on; otherwise NULL. @campaign is as the step left it. */
const char *moot_solo_challenge (const MootStep *step, const MootCampaign *campaign);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootSolo, moot_solo_free)
