/* The faces of the Battles page. */
#pragma once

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

/* A result: to be typed in, to be edited and accepted, or as it was accepted. */
#define MOOT_TYPE_RESULT_VIEW (moot_result_view_get_type ())
G_DECLARE_FINAL_TYPE (MootResultView, moot_result_view, MOOT, RESULT_VIEW, MootBattleView)
