/* The columns of every table. schemas/migrations/ holds the same in SQL, and a test compares them.
 */
#include "campaign/tables.h"

#include <glib/gi18n.h>

const char *const moot_route_kind_names[] = { "road", "pass", "crossing", "sea", NULL };
const char *const moot_feature_kind_names[] = { "sea",    "lake",  "river",  "mountains", "hills",
                                                "forest", "marsh", "region", NULL };
const char *const moot_duration_names[] = { "until-cancelled", "next-battle", "turns", NULL };
const char *const moot_ground_names[] = { "none", "works", "rough", NULL };
const char *const moot_method_names[] = { "ladder", "pros-cons", "vote", NULL };
const char *const moot_argument_kind_names[] = { "plain",   "yes-and", "yes-but", "no-actually",
                                                 "trouble", "final",   NULL };
const char *const moot_contest_kind_names[] = { "dice-off", "conflict", NULL };
const char *const moot_verdict_names[] = { "unknown", "open",       "succeeded",
                                           "failed",  "overturned", NULL };
const char *const moot_effect_state_names[] = { "waiting", "applied", "failed", "cancelled", NULL };
const char *const moot_clash_kind_names[] = { "battle", "skirmish", "ambush", NULL };
const char *const moot_clash_state_names[] = { "pending", "fighting", "settled", "accepted", NULL };
const char *const moot_settled_names[] = { "canvas", "computer", "table", NULL };
const char *const moot_victor_names[] = { "nobody", "attacker", "defender", NULL };

#define UMPIRE 0
#define PUBLIC MOOT_COLUMN_PUBLIC
#define GUARDED MOOT_COLUMN_GUARDED
#define REQUIRED MOOT_COLUMN_REQUIRED
#define OWNER MOOT_COLUMN_OWNER
#define PROSE MOOT_COLUMN_PROSE
#define FIXED MOOT_COLUMN_FIXED

#define MOST_TURN 9999
#define MOST_COORDINATE 1000000
/* After a crop, most of the picture may lie far beyond the map. */
#define MOST_PICTURE 1000000000

/* The columns are tables, and read best with a line to each. ROW is the struct in hand. */
/* clang-format off */
#define COLUMN(name, member, label, type, flags) name, label, type, flags, G_STRUCT_OFFSET (ROW, member)
#define TEXT(name, member, label, flags) { COLUMN (name, member, label, MOOT_COLUMN_TEXT, flags) }
#define FLAG(name, member, label, flags) { COLUMN (name, member, label, MOOT_COLUMN_FLAG, flags) }
#define INT(name, member, label, flags, low, high) \
  { COLUMN (name, member, label, MOOT_COLUMN_INT, flags), .min = low, .max = high }
#define ENUM(name, member, label, flags, spellings) \
  { COLUMN (name, member, label, MOOT_COLUMN_ENUM, flags), .names = spellings }
#define REF(name, member, label, flags, to) \
  { COLUMN (name, member, label, MOOT_COLUMN_REF, flags), .table = MOOT_TABLE_##to }

#define PLACE \
  INT ("x", x, NULL, PUBLIC, -MOST_COORDINATE, MOST_COORDINATE), \
  INT ("y", y, NULL, PUBLIC, -MOST_COORDINATE, MOST_COORDINATE)

#define RATINGS(array, flags, low, high) \
  INT ("movement", array[MOOT_RATING_MOVEMENT], N_ ("Movement"), flags, low, high), \
  INT ("attacks", array[MOOT_RATING_ATTACKS], N_ ("Killing attacks"), flags, low, high), \
  INT ("break_point", array[MOOT_RATING_BREAK_POINT], N_ ("Break point"), flags, low, high)

#define TERM \
  REF ("argument", term.argument, NULL, PUBLIC | OWNER, ARGUMENT), \
  INT ("turn", term.turn, NULL, PUBLIC, 0, MOST_TURN), \
  ENUM ("duration", term.duration, N_ ("Lasts"), PUBLIC, moot_duration_names), \
  INT ("last_turn", term.last_turn, N_ ("Last turn"), PUBLIC, 0, 2 * MOST_TURN), \
  REF ("battle", term.battle, NULL, PUBLIC | FIXED, CLASH), \
  FLAG ("ended", term.ended, N_ ("Ended"), PUBLIC), \
  FLAG ("secret", term.secret, N_ ("Secret"), PUBLIC)

#define ROW MootInfo
static const MootColumn info[] = {
  TEXT ("name", name, N_ ("Name"), PUBLIC | REQUIRED),
  TEXT ("scenario", scenario, NULL, PUBLIC),
  TEXT ("summary", summary, NULL, PUBLIC),
  TEXT ("description", description, N_ ("Situation"), PUBLIC | PROSE),
  TEXT ("credit", credit, NULL, PUBLIC | PROSE),
  TEXT ("rules", rules, NULL, PUBLIC | REQUIRED),
  FLAG ("quick_battle", quick_battle, NULL, PUBLIC | FIXED),
  INT ("seed", seed, NULL, UMPIRE | FIXED, 0, G_MAXINT),
  INT ("draws", draws, NULL, UMPIRE | FIXED, 0, G_MAXINT / 2),
  INT ("turn", turn, NULL, PUBLIC, 0, MOST_TURN),
  INT ("turns", turns, N_ ("Turns"), PUBLIC, 1, MOST_TURN),
  INT ("minutes", minutes, N_ ("Minutes to play"), PUBLIC, 1, 100000),
  FLAG ("finished", finished, NULL, PUBLIC),
  INT ("cards_each", cards_each, NULL, PUBLIC, 0, 99),
  INT ("card_draws", card_draws, N_ ("Objective cards to draw"), PUBLIC, 0, 99),
  INT ("cards_added", cards_added, N_ ("Cards added by each draw"), PUBLIC, 0, 99),
  INT ("map_width", map_width, NULL, PUBLIC, 1, MOST_COORDINATE),
  INT ("map_height", map_height, NULL, PUBLIC, 1, MOST_COORDINATE),
  TEXT ("picture", picture, NULL, PUBLIC | FIXED),
  INT ("picture_x", picture_place.x, NULL, PUBLIC, -MOST_PICTURE, MOST_PICTURE),
  INT ("picture_y", picture_place.y, NULL, PUBLIC, -MOST_PICTURE, MOST_PICTURE),
  INT ("picture_width", picture_place.width, NULL, PUBLIC, 0, MOST_PICTURE),
  INT ("picture_height", picture_place.height, NULL, PUBLIC, 0, MOST_PICTURE),
  FLAG ("hear_everyone", hear_everyone, N_ ("Hear everyone before rolling"), PUBLIC),
  FLAG ("fail_chits", fail_chits, N_ ("Fail chits"), PUBLIC),
  FLAG ("replies", replies, N_ ("Replies and saving arguments"), PUBLIC),
  FLAG ("other_methods", other_methods, N_ ("Pros and cons, and votes"), PUBLIC),
  FLAG ("three_reasons", three_reasons, N_ ("Action, result and three reasons"), PUBLIC),
  ENUM ("method", method, N_ ("Rate arguments by"), PUBLIC, moot_method_names),
  { NULL },
};
#undef ROW

#define ROW MootDate
static const MootColumn date[] = {
  INT ("turn", turn, N_ ("Turn"), PUBLIC, 0, MOST_TURN),
  TEXT ("name", name, N_ ("Name"), PUBLIC | REQUIRED),
  { NULL },
};
#undef ROW

#define ROW MootSide
static const MootColumn side[] = {
  TEXT ("name", name, N_ ("Name"), PUBLIC | REQUIRED),
  TEXT ("colour", colour, N_ ("Colour"), PUBLIC),
  TEXT ("emblem", emblem, N_ ("Emblem"), PUBLIC),
  TEXT ("brief", brief, N_ ("Brief"), GUARDED | PROSE),
  { NULL },
};
#undef ROW

#define ROW MootPlayer
static const MootColumn player[] = {
  TEXT ("name", name, N_ ("Name"), PUBLIC | REQUIRED),
  TEXT ("role", role, N_ ("Role"), PUBLIC),
  TEXT ("person", person, N_ ("Played by"), PUBLIC),
  REF ("side", side, N_ ("Side"), PUBLIC | REQUIRED, SIDE),
  TEXT ("brief", brief, N_ ("Brief"), GUARDED | PROSE),
  INT ("chits", chits, N_ ("Fail chits"), PUBLIC, 0, 999),
  FLAG ("gone", gone, N_ ("Has left the game"), PUBLIC),
  { NULL },
};
#undef ROW

#define ROW MootArea
static const MootColumn area[] = {
  TEXT ("name", name, N_ ("Name"), PUBLIC | REQUIRED),
  ENUM ("terrain", terrain, N_ ("Terrain"), PUBLIC, moot_land_names),
  PLACE,
  TEXT ("shape", shape, NULL, PUBLIC),
  { NULL },
};
#undef ROW

#define ROW MootRoute
static const MootColumn route[] = {
  REF ("from_area", from, N_ ("From"), PUBLIC | REQUIRED | OWNER, AREA),
  REF ("to_area", to, N_ ("To"), PUBLIC | REQUIRED | OWNER, AREA),
  ENUM ("kind", kind, N_ ("Kind"), PUBLIC, moot_route_kind_names),
  FLAG ("closed", closed, N_ ("Closed"), PUBLIC),
  { NULL },
};
#undef ROW

#define ROW MootFeature
static const MootColumn feature[] = {
  ENUM ("kind", kind, NULL, PUBLIC, moot_feature_kind_names),
  TEXT ("name", name, N_ ("Name"), PUBLIC),
  TEXT ("shape", shape, NULL, PUBLIC | REQUIRED),
  INT ("size", size, NULL, PUBLIC, 0, 3),
  { NULL },
};
#undef ROW

#define ROW MootTown
static const MootColumn town[] = {
  TEXT ("name", name, N_ ("Name"), PUBLIC | REQUIRED),
  REF ("area", area, NULL, PUBLIC | REQUIRED, AREA),
  PLACE,
  REF ("owner", owner, N_ ("Held by"), PUBLIC, SIDE),
  INT ("cards", cards, N_ ("Objective cards"), PUBLIC, 0, 99999),
  INT ("fortification", fortification, N_ ("Fortification"), PUBLIC, 0, 9),
  REF ("besieger", besieger, N_ ("Besieged by"), PUBLIC, SIDE),
  INT ("breaches", breaches, N_ ("Layers breached"), PUBLIC, 0, 9),
  FLAG ("burnt", burnt, N_ ("Burnt"), PUBLIC),
  { NULL },
};
#undef ROW

#define ROW MootGoal
static const MootColumn goal[] = {
  REF ("player", player, NULL, PUBLIC | REQUIRED | OWNER, PLAYER),
  TEXT ("text", text, N_ ("Goal"), PUBLIC | REQUIRED),
  INT ("points", points, N_ ("Points"), PUBLIC, -999, 999),
  REF ("town", town, N_ ("Met by holding"), PUBLIC, TOWN),
  FLAG ("achieved", achieved, N_ ("Achieved"), PUBLIC),
  FLAG ("revealed", revealed, N_ ("Revealed"), PUBLIC),
  { NULL },
};
#undef ROW

#define ROW MootCardDraw
static const MootColumn card_draw[] = {
  REF ("town", town, NULL, PUBLIC | REQUIRED | OWNER, TOWN),
  { NULL },
};
#undef ROW

#define ROW MootForce
static const MootColumn force[] = {
  TEXT ("name", name, N_ ("Name"), PUBLIC | REQUIRED),
  REF ("side", side, N_ ("Side"), PUBLIC | REQUIRED, SIDE),
  REF ("player", player, N_ ("Player"), PUBLIC, PLAYER),
  TEXT ("leader", leader, N_ ("Leader"), PUBLIC),
  REF ("area", area, N_ ("Area"), PUBLIC | REQUIRED, AREA),
  RATINGS (base, PUBLIC, 1, 99),
  FLAG ("hidden", hidden, N_ ("Hidden"), PUBLIC),
  REF ("destination", destination, N_ ("Marching to"), PUBLIC, AREA),
  FLAG ("forced_march", forced_march, N_ ("Forced march"), PUBLIC),
  REF ("came_from", came_from, NULL, UMPIRE, AREA),
  FLAG ("gone", gone, NULL, PUBLIC),
  { NULL },
};
#undef ROW

#define ROW MootStand
static const MootColumn stand[] = {
  REF ("force", force, N_ ("Force"), PUBLIC | REQUIRED | OWNER, FORCE),
  TEXT ("type", type, N_ ("Type"), PUBLIC | REQUIRED),
  FLAG ("general", general, N_ ("General"), PUBLIC),
  { NULL },
};
#undef ROW

#define ROW MootRung
static const MootColumn rung[] = {
  TEXT ("name", name, N_ ("Name"), PUBLIC),
  INT ("target", target, N_ ("Lowest roll that succeeds"), PUBLIC, 1, 7),
  { NULL },
};
#undef ROW

#define ROW MootArgument
static const MootColumn argument[] = {
  INT ("turn", turn, NULL, PUBLIC, 0, MOST_TURN),
  REF ("player", player, N_ ("Player"), PUBLIC | REQUIRED, PLAYER),
  TEXT ("text", text, N_ ("Argument"), GUARDED | REQUIRED),
  TEXT ("result", result, N_ ("Result"), GUARDED),
  TEXT ("reasons", reasons, N_ ("Reasons"), GUARDED | PROSE),
  ENUM ("kind", kind, NULL, GUARDED, moot_argument_kind_names),
  REF ("answers", answers, NULL, GUARDED, ARGUMENT),
  ENUM ("method", method, NULL, GUARDED, moot_method_names),
  REF ("rung", rung, NULL, GUARDED, RUNG),
  INT ("target", target, NULL, GUARDED, 0, 7),
  INT ("pros", pros, NULL, GUARDED, 0, 99),
  INT ("cons", cons, NULL, GUARDED, 0, 99),
  TEXT ("votes", votes, NULL, GUARDED),
  REF ("contest", contest, NULL, GUARDED, ARGUMENT),
  ENUM ("contest_kind", contest_kind, NULL, GUARDED, moot_contest_kind_names),
  INT ("contest_rank", rank, NULL, GUARDED, 0, 9999),
  REF ("project", project, NULL, GUARDED, ARGUMENT),
  INT ("steps", steps, NULL, GUARDED, 0, 9),
  ENUM ("verdict", verdict, NULL, GUARDED, moot_verdict_names),
  TEXT ("rolls", rolls, NULL, GUARDED),
  FLAG ("ruling", ruling, NULL, GUARDED),
  FLAG ("rerolled", rerolled, NULL, GUARDED),
  FLAG ("secret", secret, NULL, PUBLIC),
  TEXT ("secret_trigger", trigger, N_ ("Comes into play when"), GUARDED),
  { NULL },
};
#undef ROW

#define ROW MootEffect
static const MootColumn effect[] = {
  REF ("argument", argument, NULL, PUBLIC | REQUIRED | OWNER | FIXED, ARGUMENT),
  TEXT ("command", command, NULL, PUBLIC | REQUIRED | FIXED),
  ENUM ("state", state, NULL, PUBLIC | FIXED, moot_effect_state_names),
  TEXT ("changes", changes, NULL, UMPIRE | FIXED),
  { NULL },
};
#undef ROW

#define ROW MootRatingChange
static const MootColumn rating_change[] = {
  REF ("force", force, N_ ("Force"), PUBLIC | REQUIRED | OWNER, FORCE),
  ENUM ("rating", rating, N_ ("Number"), PUBLIC, moot_rating_names),
  INT ("amount", amount, N_ ("Change"), PUBLIC, -99, 99),
  TEXT ("cause", cause, N_ ("Cause"), PUBLIC),
  TERM,
  { NULL },
};
#undef ROW

#define ROW MootStatus
static const MootColumn status[] = {
  TEXT ("label", label, N_ ("Status"), PUBLIC | REQUIRED),
  REF ("side", side, NULL, PUBLIC | OWNER, SIDE),
  REF ("force", force, NULL, PUBLIC | OWNER, FORCE),
  REF ("town", town, NULL, PUBLIC | OWNER, TOWN),
  REF ("area", area, NULL, PUBLIC | OWNER, AREA),
  REF ("route", route, NULL, PUBLIC | OWNER, ROUTE),
  ENUM ("ground", ground, NULL, PUBLIC, moot_ground_names),
  TERM,
  { NULL },
};
#undef ROW

#define ROW MootTemplate
static const MootColumn ready_argument[] = {
  TEXT ("text", text, N_ ("Argument"), PUBLIC | REQUIRED),
  REF ("rung", rung, N_ ("Rating"), PUBLIC, RUNG),
  REF ("side", side, N_ ("Side"), PUBLIC | OWNER, SIDE),
  FLAG ("hostile", hostile, N_ ("Aimed at the enemy"), PUBLIC),
  TEXT ("effects", effects, NULL, PUBLIC | PROSE),
  { NULL },
};
#undef ROW

#define ROW MootFact
static const MootColumn fact[] = {
  TEXT ("text", text, N_ ("Fact"), PUBLIC | REQUIRED),
  TERM,
  { NULL },
};
#undef ROW

#define ROW MootReminder
static const MootColumn reminder[] = {
  TEXT ("text", text, N_ ("Reminder"), UMPIRE | REQUIRED),
  INT ("turn", turn, N_ ("Turn"), UMPIRE, 0, MOST_TURN),
  FLAG ("done", done, N_ ("Done"), UMPIRE),
  { NULL },
};
#undef ROW

#define ROW MootAward
static const MootColumn award[] = {
  REF ("side", side, N_ ("Side"), PUBLIC | OWNER, SIDE),
  REF ("player", player, N_ ("Player"), PUBLIC | OWNER, PLAYER),
  INT ("points", points, N_ ("Points"), PUBLIC, -999, 999),
  TEXT ("cause", cause, N_ ("Cause"), PUBLIC),
  INT ("turn", turn, NULL, PUBLIC, 0, MOST_TURN),
  { NULL },
};
#undef ROW

#define ROW MootClash
static const MootColumn battle[] = {
  INT ("turn", turn, NULL, PUBLIC, 0, MOST_TURN),
  REF ("area", area, NULL, PUBLIC | REQUIRED, AREA),
  TEXT ("rules", rules, NULL, PUBLIC | REQUIRED),
  ENUM ("kind", kind, N_ ("Kind"), PUBLIC, moot_clash_kind_names),
  ENUM ("state", state, NULL, PUBLIC | FIXED, moot_clash_state_names),
  ENUM ("settled", settled, NULL, PUBLIC | FIXED, moot_settled_names),
  TEXT ("attacker_computer", computer[MOOT_ATTACKER], NULL, PUBLIC | FIXED),
  TEXT ("defender_computer", computer[MOOT_DEFENDER], NULL, PUBLIC | FIXED),
  INT ("moves", moves, NULL, PUBLIC | FIXED, 0, G_MAXINT / 2),
  ENUM ("victor", victor, NULL, PUBLIC, moot_victor_names),
  ENUM ("ending", ending, NULL, PUBLIC, moot_ending_names),
  INT ("turns", turns, NULL, PUBLIC, 0, G_MAXINT16),
  { NULL },
};
#undef ROW

#define ROW MootClashForce
static const MootColumn battle_force[] = {
  REF ("battle", battle, NULL, PUBLIC | REQUIRED | OWNER | FIXED, CLASH),
  REF ("force", force, NULL, PUBLIC | REQUIRED | FIXED, FORCE),
  TEXT ("name", name, NULL, PUBLIC | REQUIRED),
  REF ("side", side, NULL, PUBLIC | REQUIRED, SIDE),
  ENUM ("role", role, NULL, PUBLIC | FIXED, moot_role_names),
  RATINGS (ratings, GUARDED, 1, G_MAXINT16),
  { NULL },
};
#undef ROW

#define ROW MootClashStand
static const MootColumn battle_stand[] = {
  REF ("battle", battle, NULL, PUBLIC | REQUIRED | OWNER | FIXED, CLASH),
  REF ("force", force, NULL, PUBLIC | REQUIRED | FIXED, FORCE),
  TEXT ("stand", stand, NULL, PUBLIC | REQUIRED | FIXED),
  TEXT ("type", type, NULL, PUBLIC | REQUIRED),
  FLAG ("general", general, NULL, PUBLIC),
  ENUM ("role", role, NULL, PUBLIC | FIXED, moot_role_names),
  ENUM ("fate", fate, NULL, PUBLIC, moot_fate_names),
  INT ("kills", kills, NULL, PUBLIC, 0, G_MAXINT16),
  { NULL },
};
#undef ROW

#define ROW MootRuleTable
static const MootColumn rule_table[] = {
  TEXT ("xml", xml, NULL, PUBLIC | REQUIRED | FIXED),
  { NULL },
};
#undef ROW

#define TABLE(id, Type, name, label, columns) \
  [MOOT_TABLE_##id] = { name, label, sizeof (Type), columns }

static const MootTable tables[MOOT_N_TABLES] = {
  TABLE (INFO, MootInfo, "campaign", N_ ("campaign"), info),
  TABLE (DATE, MootDate, "turn_name", N_ ("turn name"), date),
  TABLE (SIDE, MootSide, "side", N_ ("side"), side),
  TABLE (PLAYER, MootPlayer, "player", N_ ("player"), player),
  TABLE (AREA, MootArea, "area", N_ ("area"), area),
  TABLE (ROUTE, MootRoute, "route", N_ ("route"), route),
  TABLE (FEATURE, MootFeature, "feature", N_ ("map feature"), feature),
  TABLE (TOWN, MootTown, "town", N_ ("town"), town),
  TABLE (GOAL, MootGoal, "goal", N_ ("goal"), goal),
  TABLE (CARD_DRAW, MootCardDraw, "card_draw", N_ ("objective card"), card_draw),
  TABLE (FORCE, MootForce, "force", N_ ("force"), force),
  TABLE (STAND, MootStand, "stand", N_ ("stand"), stand),
  TABLE (RUNG, MootRung, "rung", N_ ("rating"), rung),
  TABLE (ARGUMENT, MootArgument, "argument", N_ ("argument"), argument),
  TABLE (EFFECT, MootEffect, "effect", N_ ("effect"), effect),
  TABLE (RATING_CHANGE, MootRatingChange, "rating_change", N_ ("rating change"), rating_change),
  TABLE (STATUS, MootStatus, "status", N_ ("status"), status),
  TABLE (TEMPLATE, MootTemplate, "template", N_ ("ready argument"), ready_argument),
  TABLE (FACT, MootFact, "fact", N_ ("fact"), fact),
  TABLE (REMINDER, MootReminder, "reminder", N_ ("reminder"), reminder),
  TABLE (AWARD, MootAward, "award", N_ ("award"), award),
  TABLE (CLASH, MootClash, "battle", N_ ("battle"), battle),
  TABLE (CLASH_FORCE, MootClashForce, "battle_force", N_ ("force in a battle"), battle_force),
  TABLE (CLASH_STAND, MootClashStand, "battle_stand", N_ ("stand in a battle"), battle_stand),
  TABLE (RULE_TABLE, MootRuleTable, "rule_table", N_ ("battle game"), rule_table),
};
/* clang-format on */

const MootTable *
moot_table (MootTableId table)
{
  return &tables[table];
}
