/* What units, shots and charges are worth to the computer general. */
#include "rules/ancient-warrior/general.h"
#include "rules/ancient-warrior/play.h"
#include "rules/ancient-warrior/stance.h"

#define DIE MOOT_ANCIENT_DIE
#define VICTORY 10000
#define UNIT_WORTH 200
#define VALUE_WORTH 400
#define DISORDER_PERCENT 18
#define DEPLETION_PERCENT 40
/* Of what is left of a unit that retreats from a melee, this much is lost to the pursuit. */
#define PURSUIT_PERCENT 50
#define EVASION_COST 30

static int
worth_if (const MootAncient *game, int id, gboolean disordered, int depletion)
{
  const MootAncientType *type = moot_ancient_type (game, id);
  const int percent =
      100 - (disordered ? DISORDER_PERCENT : 0) - (depletion > 0 ? DEPLETION_PERCENT : 0);

  return depletion >= type->hits ? 0 : (UNIT_WORTH + VALUE_WORTH * type->value) * percent / 100;
}

static int
worth (const MootAncient *game, int id)
{
  return worth_if (game, id, game->units[id].disordered, game->units[id].depletion);
}

/* What @effects, which are MootAncientEffect flags, would take from @id. */
static int
cost_of (const MootAncient *game, int id, guint effects)
{
  const MootAncientUnit *unit = &game->units[id];
  const gboolean disorders = (effects & (MOOT_ANCIENT_DISORDERS | MOOT_ANCIENT_RETREATS)) != 0;
  const gboolean depletes = (effects & (MOOT_ANCIENT_DEPLETES | MOOT_ANCIENT_RETREATS)) != 0;

  return worth (game, id) + (effects & MOOT_ANCIENT_EVADES ? EVASION_COST : 0)
         - worth_if (game, id, unit->disordered || disorders, unit->depletion + (depletes ? 1 : 0));
}

static int
cost_of_defeat (const MootAncient *game, int id, int margin)
{
  if (margin >= moot_ancient_tables (game)->rout_margin)
    return worth (game, id);

  const int retreat = cost_of (game, id, MOOT_ANCIENT_RETREATS);

  return retreat + (worth (game, id) - retreat) * PURSUIT_PERCENT / 100;
}

static int
weigh_edge (const MootAncient *game, int id, int enemy, int edge)
{
  const int decisive = moot_ancient_tables (game)->retreat_margin;
  const int scuffle =
      cost_of (game, enemy, MOOT_ANCIENT_DISORDERS) - cost_of (game, id, MOOT_ANCIENT_DISORDERS);
  int sum = 0;

  for (int dice = 1 - DIE; dice < DIE; dice++)
    {
      const int margin = edge + dice;
      const int gain = margin >= decisive    ? cost_of_defeat (game, enemy, margin)
                       : -margin >= decisive ? -cost_of_defeat (game, id, -margin)
                                             : scuffle;

      sum += (DIE - ABS (dice)) * gain;
    }
  return sum / (DIE * DIE);
}

int
moot_ancient_melee_worth (const MootAncient *game, int id, int enemy, MootAncientImpetus impetus)
{
  const gboolean roused = impetus == MOOT_ANCIENT_CHARGING
                          && moot_ancient_type (game, enemy)->impetuous
                          && !moot_ancient_outflanks (game, id, enemy);
  const int ours = moot_ancient_melee_tally (game, id, enemy, impetus).total;
  const int theirs = moot_ancient_melee_tally (
                         game, enemy, id, roused ? MOOT_ANCIENT_CHARGING : MOOT_ANCIENT_STANDING)
                         .total;

  return weigh_edge (game, id, enemy, ours - theirs);
}

int
moot_ancient_shot_worth (const MootAncient *game, int target, gboolean charging)
{
  const MootAncientTest test = moot_ancient_fired_on_test (game, target, charging);
  int sum = 0;

  for (int face = 1; face <= DIE; face++)
    sum += cost_of (game, target, moot_ancient_effects (game, &test, face));
  return sum / DIE;
}

int
moot_ancient_charge_worth (const MootAncient *game, int id, int enemy)
{
  const MootAncientTest test = moot_ancient_charged_test (game, enemy, id);
  const int melee = moot_ancient_melee_worth (game, id, enemy, MOOT_ANCIENT_CHARGING);
  /* A hit counts twice: it also spoils the melee that follows. */
  const int shot = test.barred & MOOT_ANCIENT_SHOOTS
                       ? 0
                       : moot_ancient_shot_worth (game, id, TRUE)
                             * (moot_ancient_skirmishes (game, enemy) ? 1 : 2);
  int sum = 0;

  for (int face = 1; face <= DIE; face++)
    {
      const guint effects = moot_ancient_effects (game, &test, face);

      sum += effects & MOOT_ANCIENT_RETREATS ? cost_of_defeat (game, enemy, 0)
             : effects & MOOT_ANCIENT_EVADES ? EVASION_COST
                                             : melee;
      sum -= effects & MOOT_ANCIENT_SHOOTS ? shot : 0;
    }
  return sum / DIE;
}

int
moot_ancient_rally_worth (const MootAncient *game, int id)
{
  return worth_if (game, id, FALSE, game->units[id].depletion) - worth (game, id);
}

int
moot_ancient_faces (const MootAncient *game, const MootAncientTest *test, MootAncientEffect effect)
{
  int faces = 0;

  for (int face = 1; face <= DIE; face++)
    faces += moot_ancient_effects (game, test, face) & effect ? 1 : 0;
  return faces;
}

int
moot_ancient_judge (const MootBattle *battle, MootRole role)
{
  const MootAncient *game = moot_ancient_of (battle);
  const MootRole winner = moot_ancient_winner (game);
  int score = 0;

  if (game->play.ending != MOOT_ENDING_NONE)
    return winner == MOOT_NOBODY ? 0 : winner == role ? VICTORY : -VICTORY;
  for (int id = 0; id < battle->board.n_pieces; id++)
    {
      if (!moot_ancient_stands (game, id))
        continue;

      const gboolean own = moot_ancient_role (game, id) == role;
      const int enemy = own ? moot_ancient_opponent (game, id) : MOOT_NO_PIECE;

      score += own ? worth (game, id) : -worth (game, id);
      if (enemy != MOOT_NO_PIECE)
        score += moot_ancient_melee_worth (game, id, enemy, MOOT_ANCIENT_STANDING);
    }
  return score;
}
