/* The odds of one battle, filling in as they are worked out. It works only while it is on screen,
 * and rests after the `odds-seconds` setting until it is told to go on. */
#pragma once

#include "app/desk/desk.h"
#include "game/matchup.h"

#define MOOT_TYPE_ODDS_PANEL (moot_odds_panel_get_type ())
G_DECLARE_FINAL_TYPE (MootOddsPanel, moot_odds_panel, MOOT, ODDS_PANEL, AdwBin)

/* With @folded, what +1 is worth is neither shown nor worked out until it is asked for. */
MootOddsPanel *moot_odds_panel_new (MootDesk *desk, gboolean folded);

/* Shows @matchup (transfer full). If its battles are those already in hand, they go on. */
void moot_odds_panel_show (MootOddsPanel *self, MootMatchup *matchup);
/* Shows why there are no odds. */
void moot_odds_panel_refuse (MootOddsPanel *self, const char *reason);
