#include "battle/battle.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"

MootRules *
moot_rules_new (const MootRuleSet *set, const MootNode *root, GError **error)
{
  g_autoptr (MootRules) rules = g_new0 (MootRules, 1);

  rules->set = set;
  rules->types = g_array_new (FALSE, TRUE, sizeof (MootPieceType));
  return set->load (rules, root, error) ? g_steal_pointer (&rules) : NULL;
}

void
moot_rules_free (MootRules *rules)
{
  if (rules == NULL)
    return;
  if (rules->tables != NULL)
    rules->set->free_tables (rules->tables);
  g_array_unref (rules->types);
  g_free (rules);
}

int
moot_rules_find_type (const MootRules *rules, const char *id, GError **error)
{
  g_autofree const char **ids = g_new0 (const char *, rules->types->len + 1);

  for (guint i = 0; i < rules->types->len; i++)
    ids[i] = g_array_index (rules->types, MootPieceType, i).id;
  return moot_names_parse (ids, id, _ ("stand type"), error);
}

MootBattle *
moot_battle_new_empty (const MootRules *rules)
{
  MootBattle *battle = g_malloc0 (rules->set->state_size);

  battle->rules = rules;
  return battle;
}

static gboolean
check_army_sizes (const MootRuleSet *set, const MootBriefing *briefing, GError **error)
{
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      const int stands = (int) briefing->armies[role].stands->len;

      if (stands < 1 || stands > set->most_stands)
        return moot_refuse (error, _ ("%s takes armies of 1 to %d stands, and this one has %d"),
                            _ (set->name), set->most_stands, stands);
    }
  return TRUE;
}

MootBattle *
moot_battle_new (const MootRules *rules, const MootBriefing *briefing, MootChance *chance,
                 MootEvents *events, GError **error)
{
  g_autoptr (MootBattle) battle = moot_battle_new_empty (rules);

  chance->draws = 0;
  if (!check_army_sizes (rules->set, briefing, error)
      || !rules->set->setup (battle, briefing, chance, events, error)
      || !moot_chance_check (chance, error))
    return NULL;
  battle->board.draws = chance->draws;
  return g_steal_pointer (&battle);
}

MootBattle *
moot_battle_copy (const MootBattle *battle)
{
  return g_memdup2 (battle, battle->rules->set->state_size);
}

void
moot_battle_free (MootBattle *battle)
{
  g_free (battle);
}

gboolean
moot_battle_equal (const MootBattle *a, const MootBattle *b)
{
  const gsize start = G_STRUCT_OFFSET (MootBattle, board);

  return a->rules->set == b->rules->set
         && memcmp ((const char *) a + start, (const char *) b + start,
                    a->rules->set->state_size - start)
                == 0;
}

MootPrompt
moot_battle_prompt (const MootBattle *battle)
{
  return battle->rules->set->prompt (battle);
}

gboolean
moot_battle_check (const MootBattle *battle, const MootOrder *order, GError **error)
{
  const MootRuleSet *set = battle->rules->set;
  const int n_pieces = battle->board.n_pieces;

  if (set->prompt (battle).over)
    return moot_refuse (error, _ ("The battle is over"));
  if (moot_piece_set_next (&order->pieces, n_pieces) != MOOT_NO_PIECE || order->target < 0
      || order->target >= n_pieces)
    return moot_refuse (error, _ ("There is no such stand in this battle"));
  if ((set->orders[order->kind].takes & MOOT_TAKES_PIECES)
      && moot_piece_set_count (&order->pieces) == 0)
    return moot_refuse (error, _ ("Choose a stand first"));
  return set->check (battle, order, error);
}

gboolean
moot_battle_play (MootBattle *battle, const MootOrder *order, MootChance *chance,
                  MootEvents *events, GError **error)
{
  if (!moot_battle_check (battle, order, error))
    return FALSE;
  chance->draws = battle->board.draws;
  battle->rules->set->apply (battle, order, chance, events);
  battle->board.draws = chance->draws;
  return moot_chance_check (chance, error);
}

MootPreview *
moot_battle_preview (const MootBattle *battle, const MootOrder *order, GError **error)
{
  if (!moot_battle_check (battle, order, error))
    return NULL;

  MootPreview *preview = moot_preview_new ();

  battle->rules->set->preview (battle, order, preview);
  return preview;
}

char *
moot_battle_piece_name (const MootBattle *battle, int piece)
{
  const MootBoard *board = &battle->board;

  if (piece < 0 || piece >= board->n_pieces)
    return g_strdup (_ ("A stand"));

  const MootPiece *named = &board->pieces[piece];
  const char *label = g_array_index (battle->rules->types, MootPieceType, named->type).label;
  int number = 0;
  int alike = 0;

  for (int id = 0; id < board->n_pieces; id++)
    if (board->pieces[id].role == named->role && board->pieces[id].type == named->type)
      {
        alike++;
        number += id <= piece ? 1 : 0;
      }
  return alike > 1 ? g_strdup_printf ("%s %d", label, number) : g_strdup (label);
}

MootScene *
moot_battle_scene (const MootBattle *battle, MootRole viewer)
{
  const MootBoard *board = &battle->board;
  const MootPrompt prompt = moot_battle_prompt (battle);
  MootScene *scene = moot_scene_new ();

  scene->width = board->width;
  scene->depth = board->depth;
  scene->active = prompt.over || prompt.deploying ? MOOT_NOBODY : prompt.role;
  g_array_append_vals (scene->terrain, board->terrain, board->n_terrain);
  for (int id = 0; id < board->n_pieces; id++)
    {
      const MootPiece *piece = &board->pieces[id];
      const MootScenePiece shown = {
        .id = id,
        .role = piece->role,
        .symbol = g_array_index (battle->rules->types, MootPieceType, piece->type).symbol,
        .name = moot_battle_piece_name (battle, id),
        .box = piece->box,
        .status = piece->status,
        .general = piece->general,
        .routed = piece->routed,
      };

      g_array_append_val (scene->pieces, shown);
    }
  battle->rules->set->scene (battle, viewer, scene);
  return scene;
}

MootActions *
moot_battle_actions (const MootBattle *battle, const MootPieceSet *selection)
{
  MootActions *actions = moot_actions_new ();

  if (!moot_battle_prompt (battle).over)
    battle->rules->set->actions (battle, selection, actions);
  return actions;
}

GArray *
moot_battle_candidates (const MootBattle *battle)
{
  GArray *candidates = g_array_new (FALSE, TRUE, sizeof (MootCandidate));

  if (!moot_battle_prompt (battle).over)
    battle->rules->set->candidates (battle, candidates);
  return candidates;
}

MootOutcome *
moot_battle_outcome (const MootBattle *battle)
{
  if (!moot_battle_prompt (battle).over)
    return NULL;

  MootOutcome *outcome = moot_outcome_new ();

  outcome->turns = battle->board.turn;
  for (int id = 0; id < battle->board.n_pieces; id++)
    {
      const MootPiece *piece = &battle->board.pieces[id];
      GArray *stands = outcome->stands[piece->role];

      if (piece->stand == MOOT_NO_STAND)
        continue;
      g_array_set_size (stands, MAX (stands->len, (guint) piece->stand + 1));

      MootStandOutcome *stand = &g_array_index (stands, MootStandOutcome, piece->stand);

      stand->kills += piece->kills;
      if (piece->status == MOOT_PIECE_DESTROYED)
        stand->fate = MOOT_FATE_DESTROYED;
      else if (piece->status == MOOT_PIECE_LEFT || piece->routed)
        stand->fate = MOOT_FATE_FLED;
    }
  battle->rules->set->outcome (battle, outcome);
  return outcome;
}
