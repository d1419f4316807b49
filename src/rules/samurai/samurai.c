/* The rule set's description: its orders and fields, its tables, and how it is set up. */
#include "rules/samurai/samurai.h"

#include <glib/gi18n.h>

#include "battle/deployment.h"
#include "battle/landscape.h"
#include "battle/levy.h"
#include "rules/samurai/parts.h"

#define MOST_ACTIONS MOOT_SAMURAI_MOST_ACTIONS
#define AIMED (MOOT_TAKES_PIECES | MOOT_TAKES_TARGET)

static const char *const phase_names[] = { "deploying",   "acting", "charged-archer",
                                           "outnumbered", "over",   NULL };
static const char *const chart_names[] = { "revised", "original", NULL };

static const MootOrderKind orders[] = {
  [MOOT_SAMURAI_PLACE] = { "place", MOOT_TAKES_PIECES | MOOT_TAKES_POINT | MOOT_TAKES_ANGLE },
  [MOOT_SAMURAI_BEGIN] = { "begin" },
  [MOOT_SAMURAI_MOVE] = { "move", MOOT_TAKES_PIECES | MOOT_TAKES_POINT },
  [MOOT_SAMURAI_CHARGE] = { "charge", AIMED },
  [MOOT_SAMURAI_SHOOT] = { "shoot", AIMED },
  [MOOT_SAMURAI_LOAD] = { "load", MOOT_TAKES_PIECES },
  [MOOT_SAMURAI_WAIT] = { "wait", MOOT_TAKES_PIECES },
  [MOOT_SAMURAI_PRESS_ON] = { "press-on" },
  [MOOT_SAMURAI_END_CARD] = { "end-card" },
  [MOOT_SAMURAI_LOOSE] = { "loose" },
  [MOOT_SAMURAI_CALL] = { "call", MOOT_TAKES_TARGET },
  [MOOT_SAMURAI_DECLINE] = { "decline" },
  [MOOT_SAMURAI_CONCEDE] = { "concede", 0, moot_role_names },
  [MOOT_SAMURAI_SWITCH_CHART] = { "switch-chart" },
  [MOOT_SAMURAI_SWITCH_HELPERS] = { "switch-helpers" },
  { NULL },
};

static const MootField play_fields[] = {
  MOOT_FIELD_ENUM ("phase", MootSamuraiPlay, phase, phase_names),
  MOOT_FIELD_ENUM ("active", MootSamuraiPlay, active, moot_role_names),
  MOOT_FIELD_INT ("card", MootSamuraiPlay, card, 0, MOST_ACTIONS),
  MOOT_FIELD_INT ("hit-card", MootSamuraiPlay, hit_card, 0, 99),
  MOOT_FIELD_INT ("charger", MootSamuraiPlay, charger, 0, MOOT_MAX_PIECES - 1),
  MOOT_FIELD_INT ("victim", MootSamuraiPlay, victim, 0, MOOT_MAX_PIECES - 1),
  MOOT_FIELD_FLAG ("pressing", MootSamuraiPlay, pressing),
  MOOT_FIELD_ENUM ("chart", MootSamuraiPlay, chart, chart_names),
  MOOT_FIELD_FLAG ("one-helper", MootSamuraiPlay, one_helper),
  MOOT_FIELD_ENUM ("ending", MootSamuraiPlay, ending, moot_ending_names),
  { NULL },
};

static const MootField band_fields[] = {
  MOOT_FIELD_INT ("movement", MootSamuraiBand, points[MOOT_RATING_MOVEMENT], -99, 99),
  MOOT_FIELD_INT ("attacks", MootSamuraiBand, points[MOOT_RATING_ATTACKS], -99, 99),
  MOOT_FIELD_INT ("break-point", MootSamuraiBand, points[MOOT_RATING_BREAK_POINT], -99, 99),
  MOOT_FIELD_INT ("drawn", MootSamuraiBand, drawn, 0, (1 << MOOT_SAMURAI_CARDS) - 1),
  MOOT_FIELD_FLAG ("beaten", MootSamuraiBand, beaten),
  { NULL },
};

static const MootField man_fields[] = {
  MOOT_FIELD_INT ("crossed", MootSamuraiMan, crossed, 0, MOOT_SAMURAI_ALL_BOXES),
  MOOT_FIELD_INT ("marks", MootSamuraiMan, marks, 0, G_MAXINT / 2),
  MOOT_FIELD_INT ("actions", MootSamuraiMan, actions, 0, MOST_ACTIONS),
  MOOT_FIELD_INT ("foe", MootSamuraiMan, foe, 0, MOOT_MAX_PIECES),
  MOOT_FIELD_INT ("helpers", MootSamuraiMan, helpers, 0, 2),
  MOOT_FIELD_FLAG ("asked", MootSamuraiMan, asked),
  MOOT_FIELD_FLAG ("cowed", MootSamuraiMan, cowed),
  { NULL },
};

static const MootFieldGroup fields[] = {
  { "play", G_STRUCT_OFFSET (MootSamurai, play), sizeof (MootSamuraiPlay), 1, play_fields },
  { "band", G_STRUCT_OFFSET (MootSamurai, bands), sizeof (MootSamuraiBand), MOOT_N_ROLES,
    band_fields },
  { "man", G_STRUCT_OFFSET (MootSamurai, men), sizeof (MootSamuraiMan), MOOT_MAX_PIECES,
    man_fields },
  { NULL },
};

static gboolean
load (MootRules *rules, const MootNode *root, GError **error)
{
  const MootNode *table = moot_node_child (root, "table");
  const MootNode *cards = moot_node_child (root, "cards");
  const MootNode *fighting = moot_node_child (root, "fighting");
  const MootNode *point = moot_node_child (root, "campaign-point");
  const MootNode *types = moot_node_child (root, "types");
  const GPtrArray *rows = moot_node_child (root, "chart")->children;
  MootSamuraiTables tables = {
    .side = moot_node_distance (table, "side", 0),
    .zone = moot_node_distance (table, "deploy-within", 0),
    .base = moot_node_distance (table, "base", 0),
    .most_cards = moot_node_int (cards, "limit", 0),
    .least_actions = moot_node_int (cards, "least-actions", 0),
    .least_hit = moot_node_int (cards, "least-hit", 0),
    .per_pip = moot_node_int (cards, "per-pip", 0),
    .reload = moot_node_int (fighting, "reload", 0),
    .cover = moot_node_int (fighting, "cover", 0),
    .spare_action = moot_node_int (fighting, "spare-action", 0),
    .earshot = moot_node_distance (fighting, "earshot", 0),
    .flight = moot_node_distance (fighting, "flight", 0),
    .hit_step = moot_node_int (point, "hit", 0),
    .morale_step = moot_node_int (point, "morale", 0),
  };

  for (guint i = 0; i < types->children->len; i++)
    {
      const MootNode *type = types->children->pdata[i];

      tables.types[i] = (MootSamuraiType){ moot_node_distance (type, "step", 0),
                                           moot_node_distance (type, "range", 0),
                                           moot_node_int (type, "bonus", 0) };
    }
  for (guint i = 0; i < rows->len; i++)
    tables.rows[i] = (MootSamuraiRow){ { moot_node_int (rows->pdata[i], "revised", 0),
                                         moot_node_int (rows->pdata[i], "original", 0) },
                                       moot_node_int (rows->pdata[i], "morale", 0) };
  rules->tables = g_memdup2 (&tables, sizeof tables);
  return moot_rules_read_types (rules, types, error);
}

/* Swordsmen take the middle of the line, and archers its ends. */
static void
deploy_band (MootSamurai *game, const MootBriefing *briefing, MootRole role)
{
  const MootSamuraiTables *tables = moot_samurai_tables (game);
  const MootPieceSet band = moot_board_army (&game->battle.board, role);
  int line[MOOT_SAMURAI_MOST_MEN];
  int count = 0;

  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    game->bands[role].points[rating] = moot_army_points (&briefing->armies[role], rating);
  for (int archers = 0; archers <= 1; archers++)
    MOOT_FOR_EACH_PIECE (id, &band)
      if ((moot_samurai_type (game, id)->range > 0) == archers)
        {
          game->battle.board.pieces[id].box =
              (MootBox){ .width = tables->base, .depth = tables->base };
          game->men[id].cowed = briefing->armies[role].ambushed;
          line[count++] = id;
        }
  moot_board_line_up (&game->battle.board, briefing, line, count, tables->zone, MOOT_UNIT);
}

static gboolean
setup (MootBattle *battle, const MootBriefing *briefing, MootChance *chance, MootEvents *events,
       GError **error)
{
  MootSamurai *game = (MootSamurai *) battle;

  if (!moot_battle_levy (battle, briefing, 1, error))
    return FALSE;
  battle->board.width = battle->board.depth = moot_samurai_tables (game)->side;
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    deploy_band (game, briefing, role);
  moot_board_add_landscape (&battle->board, briefing, moot_samurai_tables (game)->base * 3 / 2);
  moot_events_add (events, "deployed", NULL);
  return TRUE;
}

static void
complete_outcome (const MootBattle *battle, MootOutcome *outcome)
{
  const MootSamurai *game = moot_samurai_of (battle);

  outcome->ending = game->play.ending;
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    if (!game->bands[role].beaten && game->bands[moot_role_enemy (role)].beaten)
      outcome->winner = role;
}

const MootRuleSet moot_samurai = {
  .id = "samurai",
  .name = N_ ("Samurai Skirmish"),
  .author = "Wally Simon",
  .most_stands = MOOT_SAMURAI_MOST_MEN,
  .state_size = sizeof (MootSamurai),
  .fields = fields,
  .orders = orders,
  .generalship = &moot_samurai_generalship,
  .load = load,
  .free_tables = g_free,
  .reference = moot_samurai_reference,
  .setup = setup,
  .read_rating = moot_samurai_read_rating,
  .prompt = moot_samurai_prompt,
  .check = moot_samurai_check,
  .apply = moot_samurai_apply,
  .preview = moot_samurai_preview,
  .scene = moot_samurai_scene,
  .select = moot_samurai_select,
  .actions = moot_samurai_actions,
  .gesture = moot_samurai_gesture,
  .candidates = moot_samurai_candidates,
  .evaluate = moot_samurai_evaluate,
  .outcome = complete_outcome,
  .describe = moot_samurai_describe,
};
