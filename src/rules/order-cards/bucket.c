#include "rules/order-cards/bucket.h"

#include <glib/gi18n.h>

#include "battle/travel.h"

#define THOUSAND 1000
#define CERTAIN 1000000000

/* The stands of a unit that are not lost. */
typedef struct
{
  int count;
  int index[MOOT_MAX_PARTS];
  const MootOcStand *kind[MOOT_MAX_PARTS];
  gboolean mixed_armour;
} Living;

/* The faces of one bucket, for the commentary. Both are NULL when nobody is watching. */
typedef struct
{
  GString *to_hit, *to_penetrate;
} Faces;

static Living
find_living (const MootOc *game, int unit)
{
  const MootOcType *type = moot_oc_type (game, unit);
  Living living = { 0 };

  for (int i = 0; i < type->n_stands; i++)
    if (game->units[unit].hits[i] < MOOT_OC_LOST)
      {
        living.index[living.count] = i;
        living.kind[living.count++] = type->stands[i];
        living.mixed_armour |= type->stands[i]->armour != living.kind[0]->armour;
      }
  return living;
}

static int
weapon_range (const MootOc *game, const MootOcWeapon *weapon, gboolean short_only)
{
  if (weapon == NULL || (weapon->powder && game->play.rain))
    return 0;
  return short_only || game->play.mist > 0 ? weapon->short_range : weapon->long_range;
}

int
moot_oc_range (const MootOc *game, int unit, gboolean short_only)
{
  const Living living = find_living (game, unit);
  int range = 0;

  for (int i = 0; i < living.count; i++)
    range = MAX (range, weapon_range (game, living.kind[i]->missile, short_only));
  return range;
}

/* A stand throws two dice, or one if it is damaged. */
static void
add_stand (const MootOc *game, MootOcAttack *attack, int stand, const MootOcBucket *like)
{
  int i = 0;

  while (i < attack->n_buckets && attack->buckets[i].weapon != like->weapon)
    i++;
  if (i == attack->n_buckets)
    attack->buckets[attack->n_buckets++] = *like;
  attack->buckets[i].dice += MOOT_OC_LOST - game->units[attack->unit].hits[stand];
}

MootOcAttack
moot_oc_volley (const MootOc *game, int unit, const MootBox *from, int target)
{
  const MootOcTables *tables = moot_oc_tables (game);
  const MootOcUnit *state = &game->units[unit];
  const MootBox *mark = &moot_oc_piece (game, target)->box;
  const int distance = MAX (moot_boxes_distance (from, mark), 1);
  const Living living = find_living (game, unit);
  MootOcAttack attack = { unit, target };
  MootOcBucket bucket = { 0 };

  moot_tally_add (&bucket.tally, N_ ("quality"), state->quality);
  moot_tally_add (&bucket.tally, N_ ("on the move"),
                  state->order == MOOT_OC_MOVE_AND_FIRE ? tables->moving : 0);
  moot_tally_add (&bucket.tally, N_ ("cover"),
                  moot_oc_is_cover (game, mark->centre) ? tables->cover : 0);
  moot_tally_add (&bucket.tally, N_ ("rain"), game->play.rain ? tables->rain_bows : 0);
  for (int i = 0; i < living.count && moot_oc_shoots (state->order); i++)
    {
      bucket.weapon = living.kind[i]->missile;
      if (distance > weapon_range (game, bucket.weapon, state->order == MOOT_OC_STAND))
        continue;
      bucket.to_hit = MAX (
          distance <= bucket.weapon->short_range ? tables->short_needs : tables->long_needs, 1);
      add_stand (game, &attack, living.index[i], &bucket);
    }
  return attack;
}

static gboolean
holds (const MootOc *game, int unit, int against, MootTerrainKind kind)
{
  const MootBoard *board = &game->battle.board;

  return moot_board_is_in (board, board->pieces[unit].box.centre, kind)
         && !moot_board_is_in (board, board->pieces[against].box.centre, kind);
}

MootOcAttack
moot_oc_blows (const MootOc *game, int unit, int target, gboolean charging)
{
  static const char *const stances[MOOT_OC_N_STANDING] = { [MOOT_OC_STAND] = N_ ("standing"),
                                                           [MOOT_OC_RECEIVE] = N_ ("receiving"),
                                                           [MOOT_OC_RUN] = N_ ("running"),
                                                           [MOOT_OC_FALTER] = N_ ("faltering") };
  const MootOcTables *tables = moot_oc_tables (game);
  const MootOcUnit *state = &game->units[unit];
  const Living living = find_living (game, unit);
  MootOcAttack attack = { unit, target };
  MootOcBucket bucket = { 0 };

  moot_tally_add (&bucket.tally, N_ ("quality"), state->quality);
  moot_tally_add (&bucket.tally,
                  stances[state->order] != NULL ? stances[state->order] : N_ ("its order"),
                  tables->orders[state->order].melee);
  moot_tally_add (&bucket.tally, N_ ("led in person"),
                  moot_oc_piece (game, unit)->general ? tables->led : 0);
  moot_tally_add (&bucket.tally, N_ ("uphill"),
                  holds (game, unit, target, MOOT_TERRAIN_HILL) ? tables->uphill : 0);
  moot_tally_add (&bucket.tally, N_ ("against works"),
                  holds (game, target, unit, MOOT_TERRAIN_WORKS) ? tables->works : 0);
  for (int i = 0; i < living.count; i++)
    {
      const MootOcStand *kind = living.kind[i];

      bucket.weapon = charging && kind->charge != NULL ? kind->charge : kind->melee;
      add_stand (game, &attack, living.index[i], &bucket);
    }
  return attack;
}

static gboolean
is_mark (const MootOc *game, const MootBox *from, int range, int target)
{
  const MootBox *box = &moot_oc_piece (game, target)->box;

  return moot_box_may_reach (box, from->centre, range + moot_box_radius (from))
         && !moot_oc_in_melee (game, target)
         && (moot_point_within (from->centre, box->centre, range)
             || moot_boxes_distance (from, box) <= range);
}

int
moot_oc_find_mark (const MootOc *game, int unit, const MootBox *from, MootOcStanding order)
{
  const MootOcUnit *state = &game->units[unit];
  const int range = moot_oc_shoots (order) ? moot_oc_range (game, unit, order == MOOT_OC_STAND) : 0;

  if (range == 0)
    return MOOT_NO_PIECE;

  MootPieceSet enemies = moot_oc_enemies (game, unit);

  if (state->aim == MOOT_OC_AT_UNIT && moot_piece_set_has (&enemies, state->target)
      && is_mark (game, from, range, state->target))
    return state->target;
  for (;;)
    {
      const int nearest = moot_board_nearest_of (&game->battle.board, &enemies, from->centre);

      if (nearest == MOOT_NO_PIECE || is_mark (game, from, range, nearest))
        return nearest;
      moot_piece_set_remove (&enemies, nearest);
    }
}

/* How many faces succeed. A natural 10 always does, and a natural 1 never. */
static int
good_faces (int needs, int modifier)
{
  return CLAMP (MOOT_OC_DIE + 1 - needs + modifier, 1, MOOT_OC_DIE - 1);
}

static int
faces_to_hit (const MootOcBucket *bucket)
{
  return bucket->to_hit > 0 ? good_faces (bucket->to_hit, bucket->tally.total) : MOOT_OC_DIE;
}

static int
faces_to_penetrate (const MootOcBucket *bucket, const MootOcStand *stand)
{
  return good_faces (bucket->weapon->needs[stand->armour],
                     bucket->to_hit > 0 ? 0 : bucket->tally.total);
}

int
moot_oc_expect (const MootOc *game, const MootOcAttack *attack, int *any)
{
  const Living living = find_living (game, attack->target);
  const int all = MOOT_OC_DIE * MOOT_OC_DIE * MAX (living.count, 1);
  gint64 none = CERTAIN;
  int hits = 0;

  for (int b = 0; b < attack->n_buckets; b++)
    {
      const MootOcBucket *bucket = &attack->buckets[b];
      int ways = 0;

      for (int i = 0; i < living.count; i++)
        ways += faces_to_hit (bucket) * faces_to_penetrate (bucket, living.kind[i]);
      hits += bucket->dice * ways * THOUSAND / all;
      for (int die = 0; die < bucket->dice; die++)
        none = none * (all - ways) / all;
    }
  if (any != NULL)
    *any = moot_percent (CERTAIN - MAX (none, 1), CERTAIN);
  return hits;
}

char *
moot_oc_penetration_scores (const MootOc *game, const MootOcWeapon *weapon, int target)
{
  const Living living = find_living (game, target);
  GString *scores = g_string_new (NULL);

  for (MootOcArmour armour = 0; armour < MOOT_OC_N_ARMOURS; armour++)
    for (int i = 0; i < living.count; i++)
      if (living.kind[i]->armour == armour)
        {
          g_string_append_printf (scores, scores->len > 0 ? "/%d+" : "%d+", weapon->needs[armour]);
          break;
        }
  return g_string_free (scores, FALSE);
}

static gboolean
succeeds (const MootOcRun *run, int unit, const char *why, int faces, GString *record)
{
  const int face = moot_oc_roll (run, MOOT_OC_DIE, why, unit);
  const gboolean success = face > MOOT_OC_DIE - faces;

  if (record != NULL)
    g_string_append_printf (record, "%s%d%s", record->len > 0 ? ", " : "", face,
                            success ? "✓" : "");
  return success;
}

static int
pick_stand (const MootOcRun *run, int target, const Living *living)
{
  const char *why = N_ ("Which of the stands that are left to {stand} is struck");

  return living->count > 1 ? moot_oc_roll (run, living->count, why, target) - 1 : 0;
}

/* Where all wear the same armour the stand matters only after a hit, which saves real dice. */
static gboolean
penetrates (const MootOcRun *run, const MootOcAttack *attack, const MootOcBucket *bucket,
            GString *record)
{
  const Living living = find_living (run->game, attack->target);

  if (living.count == 0)
    return FALSE;

  int struck = living.mixed_armour ? pick_stand (run, attack->target, &living) : 0;

  if (!succeeds (run, attack->unit, N_ ("{stand}: to penetrate"),
                 faces_to_penetrate (bucket, living.kind[struck]), record))
    return FALSE;
  if (!living.mixed_armour)
    struck = pick_stand (run, attack->target, &living);
  run->game->units[attack->target].hits[living.index[struck]]++;
  return TRUE;
}

static int
throw_bucket (const MootOcRun *run, const MootOcAttack *attack, const MootOcBucket *bucket,
              Faces faces)
{
  int landed = bucket->dice;
  int hits = 0;

  for (int die = 0; die < bucket->dice && bucket->to_hit > 0; die++)
    if (!succeeds (run, attack->unit, N_ ("{stand}: to hit"), faces_to_hit (bucket), faces.to_hit))
      landed--;
  for (int die = 0; die < landed; die++)
    hits += penetrates (run, attack, bucket, faces.to_penetrate) ? 1 : 0;
  return hits;
}

static int
throw_and_tell (const MootOcRun *run, const MootOcAttack *attack, const MootOcBucket *bucket)
{
  g_autoptr (GString) to_hit = g_string_new (NULL);
  g_autoptr (GString) to_penetrate = g_string_new (NULL);
  g_autofree char *scores = moot_oc_penetration_scores (run->game, bucket->weapon, attack->target);
  const int hits = throw_bucket (run, attack, bucket, (Faces){ to_hit, to_penetrate });
  MootEvent *event = moot_oc_tell (run, bucket->to_hit > 0 ? "volley" : "blows", attack->unit);

  moot_oc_note (event, "target", attack->target);
  moot_oc_note (event, "weapon", (int) (bucket->weapon - moot_oc_tables (run->game)->weapons));
  moot_event_set_roll (event, "tally", 0, &bucket->tally);
  moot_oc_note (event, "to-hit", bucket->to_hit);
  moot_oc_note_word (event, "shots", to_hit->len > 0 ? to_hit->str : NULL);
  moot_oc_note_word (event, "scores", scores);
  moot_oc_note_word (event, "dice", to_penetrate->len > 0 ? to_penetrate->str : NULL);
  moot_oc_note (event, "hits", hits);
  return hits;
}

int
moot_oc_throw (const MootOcRun *run, const MootOcAttack *attack)
{
  int hits = 0;

  for (int i = 0; i < attack->n_buckets && moot_oc_stands_left (run->game, attack->target) > 0; i++)
    hits += run->events != NULL ? throw_and_tell (run, attack, &attack->buckets[i])
                                : throw_bucket (run, attack, &attack->buckets[i], (Faces){ 0 });
  return hits;
}
