/* The faces of the Battles page. */
#pragma once

#include "ai/player.h"
#include "app/battle/battle-view.h"

/* Battles waiting, on offer and past, and a way to join any two forces. */
#define MOOT_TYPE_BATTLE_LIST (moot_battle_list_get_type ())
G_DECLARE_FINAL_TYPE (MootBattleList, moot_battle_list, MOOT, BATTLE_LIST, MootBattleView)

/* Both armies before a battle, and the three ways to settle it. */
#define MOOT_TYPE_BRIEFING_VIEW (moot_briefing_view_get_type ())
G_DECLARE_FINAL_TYPE (MootBriefingView, moot_briefing_view, MOOT, BRIEFING_VIEW, MootBattleView)

/* The battle on the canvas. */
#define MOOT_TYPE_FIGHT_VIEW (moot_fight_view_get_type ())
G_DECLARE_FINAL_TYPE (MootFightView, moot_fight_view, MOOT, FIGHT_VIEW, MootBattleView)

/* The computer playing a battle out. Taking it off the page cancels that. */
#define MOOT_TYPE_RESOLVING_VIEW (moot_resolving_view_get_type ())
G_DECLARE_FINAL_TYPE (MootResolvingView, moot_resolving_view, MOOT, RESOLVING_VIEW, MootBattleView)

/* Sets @ai to work, once, or says why the battle cannot be resolved. */
gboolean moot_resolving_view_start (MootResolvingView *self, MootAi ai, GError **error);
/* Whether @game has changed so that the result is no longer wanted. */
gboolean moot_resolving_view_is_overtaken (MootResolvingView *self, MootGame *game);

/* A result: to be typed in, to be edited and accepted, or as it was accepted. */
#define MOOT_TYPE_RESULT_VIEW (moot_result_view_get_type ())
G_DECLARE_FINAL_TYPE (MootResultView, moot_result_view, MOOT, RESULT_VIEW, MootBattleView)
