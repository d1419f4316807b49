#include "ai/general.h"

#include "ai/greedy.h"

/* Budgets are for this many pieces. With more, a position costs more and fewer are tried. */
#define USUAL_PIECES 32
/* A plan that ends in a roll is first ranked by its average over this many. */
#define GLANCES 4
#define MOST_ORDERS_PLAYED_OUT 4000
#define DEPLOYMENT_PLAYOUTS 8
/* Ticks of the clock for which a deployment is played out. */
#define DEPLOYMENT_HORIZON 12

typedef struct
{
  MootOrder first;
  MootBattle *field; /* (nullable): where the plan leaves things, short of @roll */
  MootOrder roll;    /* its last order, if @rolls */
  gboolean rolls;
  gboolean instinct;
  int score;    /* at first sight */
  guint64 mark; /* of @field, to know it when other orders reach it */
  gint64 total; /* over its playouts */
  MootOutlook outlook;
} Plan;

/* The best plans so far, the best first. */
typedef struct
{
  Plan *plans;
  int count, room;
} Shortlist;

typedef struct
{
  const MootBattle *root;
  const MootRuleSet *set;
  const MootGeneralship *game;
  const MootBrief *brief;
  MootRole role;
  int start; /* on the clock */
  int positions;
  MootBattle *scratch;
} Search;

static void
shortlist_clear (Shortlist *list)
{
  for (int i = 0; list->plans != NULL && i < list->room; i++)
    moot_battle_free (list->plans[i].field);
  g_clear_pointer (&list->plans, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Shortlist, shortlist_clear)

static Shortlist
shortlist_new (int room)
{
  return (Shortlist){ g_new0 (Plan, room), 0, room };
}

/* Takes a copy of @field if @plan makes the list. Of equals, the earlier stays ahead. */
static void
shortlist_offer (Shortlist *list, Plan plan, const MootBattle *field)
{
  if (list->count == list->room && plan.score <= list->plans[list->count - 1].score)
    return;

  int place = 0;

  plan.mark = moot_board_mark (&field->board);
  for (; place < list->count && list->plans[place].score >= plan.score; place++)
    {
      const Plan *other = &list->plans[place];

      if (!plan.rolls && !other->rolls && other->score == plan.score && other->mark == plan.mark
          && moot_battle_equal (other->field, field))
        return;
    }
  list->count = MIN (list->count + 1, list->room);
  plan.field = list->plans[list->count - 1].field;
  if (plan.field == NULL)
    plan.field = g_malloc (field->rules->set->state_size);
  memcpy (plan.field, field, field->rules->set->state_size);
  memmove (&list->plans[place + 1], &list->plans[place], (list->count - 1 - place) * sizeof plan);
  list->plans[place] = plan;
}

static int
read_clock (const Search *search, const MootBattle *battle)
{
  return search->game->clock != NULL ? search->game->clock (battle) : battle->board.turn;
}

/* Whether a plan that has reached @field may go on. */
static gboolean
is_own_move (const Search *search, const MootBattle *field)
{
  const MootPrompt prompt = search->set->prompt (field);

  return !prompt.over && prompt.role == search->role && read_clock (search, field) == search->start;
}

static gboolean
is_cancelled (const Search *search)
{
  return g_cancellable_is_cancelled (search->brief->cancellable);
}

/* @amount at this level, and for armies of this size. */
static int
ration (const Search *search, int amount, int percent)
{
  const int pieces = MAX (search->root->board.n_pieces, USUAL_PIECES);

  return (int) MAX ((gint64) amount * percent * USUAL_PIECES / (100 * (gint64) pieces), 1);
}

static GArray *
list_options (const Search *search, const MootBattle *battle)
{
  GArray *options = moot_battle_candidates (battle);

  if (search->game->options != NULL)
    search->game->options (battle, options);
  return options;
}

static MootOrder
follow_instinct (Search *search, const MootBattle *battle, guint64 seed)
{
  if (search->game->instinct != NULL)
    return search->game->instinct (battle, seed);
  return moot_greedy_choose (battle, seed, &search->positions);
}

/* Plays @order from @field into the scratch state. Returns: whether it rolled anything */
static gboolean
try_order (Search *search, const MootBattle *field, const MootOrder *order, guint64 seed)
{
  g_auto (MootChance) chance = { .seed = seed };

  memcpy (search->scratch, field, search->set->state_size);
  search->set->apply (search->scratch, order, &chance, NULL);
  return chance.draws > 0;
}

/* Adds @order to a plan that has reached @field, and offers the result to one list or the other.
 * @open: (nullable): for plans that may go on */
static void
extend (Search *search, Plan plan, const MootBattle *field, const MootOrder *order, Shortlist *open,
        Shortlist *done)
{
  const MootBattle *after = search->scratch;

  plan.rolls = try_order (search, field, order, search->brief->seed);
  plan.roll = *order;
  plan.score = search->game->judge (after, search->role);
  if (!plan.rolls)
    {
      shortlist_offer (open != NULL && is_own_move (search, after) ? open : done, plan, after);
      return;
    }
  for (int glance = 1; glance < GLANCES; glance++)
    {
      try_order (search, field, order, moot_seed_mix (search->brief->seed, glance));
      plan.score += search->game->judge (after, search->role);
    }
  plan.score /= GLANCES;
  shortlist_offer (done, plan, field);
}

/* A beam search over the orders that the side can give without a roll or a reply between them. */
static void
make_plans (Search *search, const GArray *first_options, Shortlist *done)
{
  const int breadth = ration (search, search->brief->effort.breadth, 100);
  const int length = search->game->plan_length;
  g_auto (Shortlist) beam = shortlist_new (breadth);
  g_auto (Shortlist) next = shortlist_new (breadth);

  for (guint i = 0; i < first_options->len; i++)
    {
      const MootOrder *order = &g_array_index (first_options, MootCandidate, i).order;

      extend (search, (Plan){ *order }, search->root, order, length > 1 ? &beam : NULL, done);
    }
  for (int depth = 2; beam.count > 0 && !is_cancelled (search); depth++)
    {
      for (int i = 0; i < beam.count; i++)
        {
          const Plan *plan = &beam.plans[i];
          g_autoptr (GArray) options = list_options (search, plan->field);

          for (guint j = 0; j < options->len; j++)
            extend (search, (Plan){ plan->first }, plan->field,
                    &g_array_index (options, MootCandidate, j).order, depth < length ? &next : NULL,
                    done);
        }

      const Shortlist spent = { beam.plans, 0, breadth };

      beam = next;
      next = spent;
    }
}

static int
count_fallen (const Search *search, const MootBattle *battle, MootRole role)
{
  return moot_board_count (&battle->board, role, MOOT_PIECE_DESTROYED)
         - moot_board_count (&search->root->board, role, MOOT_PIECE_DESTROYED);
}

/* Every plan meets the same dice in its nth playout, so that luck cancels between them. */
static void
play_out (Search *search, Plan *plan, int horizon)
{
  const guint64 seed = moot_seed_mix (~search->brief->seed, plan->outlook.playouts);
  const gboolean rash = search->game->wary && plan->outlook.playouts % 2 == 1;
  MootBattle *battle = search->scratch;
  g_auto (MootChance) chance = { .seed = seed };

  memcpy (battle, plan->field, search->set->state_size);
  if (plan->rolls)
    search->set->apply (battle, &plan->roll, &chance, NULL);
  for (int n = 0; n < MOST_ORDERS_PLAYED_OUT && !search->set->prompt (battle).over
                  && read_clock (search, battle) < search->start + horizon;
       n++)
    {
      const MootOrder order =
          rash && search->set->prompt (battle).role != search->role
              ? moot_greedy_choose (battle, moot_seed_mix (seed, n), &search->positions)
              : follow_instinct (search, battle, moot_seed_mix (seed, n));

      search->set->apply (battle, &order, &chance, NULL);
      search->positions++;
    }

  g_autoptr (MootOutcome) outcome = moot_battle_outcome (battle);

  search->positions++;
  plan->total += search->game->judge (battle, search->role);
  plan->total += plan->instinct ? search->game->doubt : 0;
  plan->outlook.playouts++;
  plan->outlook.wins += outcome != NULL && outcome->winner == search->role ? 1 : 0;
  plan->outlook.kills += count_fallen (search, battle, moot_role_enemy (search->role));
  plan->outlook.losses += count_fallen (search, battle, search->role);
}

static int
compare_totals (gconstpointer a, gconstpointer b, gpointer unused)
{
  const Plan *first = *(const Plan *const *) a;
  const Plan *second = *(const Plan *const *) b;

  return (first->total < second->total) - (first->total > second->total);
}

static gboolean
are_agreed (Plan *const *plans, int count)
{
  for (int i = 1; i < count; i++)
    if (!moot_order_equal (&plans[i]->first, &plans[0]->first))
      return FALSE;
  return TRUE;
}

/* Successive halving: each round has an equal share of the budget, and drops the worse half. */
static const Plan *
hold_trials (Search *search, Plan **plans, int count)
{
  const int budget = ration (search, search->game->positions, search->brief->effort.percent);
  const int rounds = (int) g_bit_storage (MAX (count - 1, 1));

  search->positions = 0;
  for (int round = 1; round == 1 || !are_agreed (plans, count); round++, count = (count + 1) / 2)
    {
      const gint64 share = (gint64) budget * round / rounds;

      while (plans[0]->outlook.playouts == 0 || search->positions < share)
        for (int i = 0; i < count; i++)
          {
            if (is_cancelled (search))
              return plans[0];
            play_out (search, plans[i], search->game->horizon);
          }
      g_qsort_with_data (plans, count, sizeof (Plan *), compare_totals, NULL);
    }
  return plans[0];
}

/* Instinct's plan is only its first order; this adds the rest to @field. */
static void
complete_habit (Search *search, MootBattle *field)
{
  for (int n = 1; n < search->game->plan_length && is_own_move (search, field); n++)
    {
      const MootOrder order = follow_instinct (search, field, search->brief->seed);

      if (try_order (search, field, &order, search->brief->seed))
        return;
      memcpy (field, search->scratch, search->set->state_size);
    }
}

static Search
begin_search (const MootBattle *battle, MootRole role, const MootBrief *brief, MootBattle *scratch)
{
  const MootRuleSet *set = battle->rules->set;
  Search search = { battle, set, set->generalship, brief, role, .scratch = scratch };

  search.start = read_clock (&search, battle);
  return search;
}

MootOrder
moot_general_choose (const MootBattle *battle, const MootBrief *brief, MootOutlook *outlook)
{
  g_autoptr (MootBattle) scratch = moot_battle_copy (battle);
  Search search = begin_search (battle, moot_battle_prompt (battle).role, brief, scratch);
  g_autoptr (GArray) options = list_options (&search, battle);

  if (options->len == 1)
    return g_array_index (options, MootCandidate, 0).order;

  const MootOrder instinct = follow_instinct (&search, battle, brief->seed);
  const int room = ration (&search, search.game->finalists, MAX (brief->effort.percent, 30));
  g_auto (Shortlist) habit = shortlist_new (1);
  g_auto (Shortlist) done = shortlist_new (MAX (room, 2));
  g_autofree Plan **plans = g_new (Plan *, done.room + 1);
  int count = 0;

  extend (&search, (Plan){ instinct, .instinct = TRUE }, battle, &instinct, NULL, &habit);
  make_plans (&search, options, &done);
  plans[count++] = &habit.plans[0];
  for (int i = 0; i < done.count; i++)
    if (search.game->plan_length > 1 || !moot_order_equal (&done.plans[i].first, &instinct))
      plans[count++] = &done.plans[i];

  const Plan *best = hold_trials (&search, plans, count);

  if (outlook != NULL)
    {
      MootBattle *planned = memcpy (outlook->planned, best->field, search.set->state_size);

      *outlook = best->outlook;
      outlook->planned = planned;
      if (best->instinct && !best->rolls)
        complete_habit (&search, planned);
    }
  return best->first;
}

gboolean
moot_general_deploy (const MootBattle *battle, MootRole role, const MootBrief *brief,
                     MootOrder *order)
{
  g_autoptr (MootBattle) scratch = moot_battle_copy (battle);
  g_autoptr (MootBattle) field = moot_battle_copy (battle);
  g_autoptr (GArray) orders = g_array_new (FALSE, TRUE, sizeof (MootOrder));
  Search search = begin_search (battle, role, brief, scratch);
  const int playouts = ration (&search, DEPLOYMENT_PLAYOUTS, brief->effort.percent);
  gint64 most = G_MININT64;
  int best = -1;

  if (search.game->deployments != NULL)
    search.game->deployments (battle, role, orders);

  /* The first trial is of the army as it stands. */
  for (int i = -1; orders->len > 0 && i < (int) orders->len && !is_cancelled (&search); i++)
    {
      Plan plan = { .field = field, .rolls = i >= 0, .instinct = i < 0 };

      if (plan.rolls)
        plan.roll = g_array_index (orders, MootOrder, i);
      while (plan.outlook.playouts < playouts)
        play_out (&search, &plan, DEPLOYMENT_HORIZON);
      if (plan.total > most)
        {
          most = plan.total;
          best = i;
        }
    }
  if (best >= 0)
    *order = g_array_index (orders, MootOrder, best);
  return best >= 0;
}
