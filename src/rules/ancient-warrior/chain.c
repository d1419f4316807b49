#include "rules/ancient-warrior/chain.h"

#include "rules/ancient-warrior/recoil.h"
#include "rules/ancient-warrior/rolls.h"

/* Shooters paired one to one with targets, from the targets' right. */
typedef struct
{
  MootAncientFile targets;
  MootPieceSet shooters;
  int shooter[MOOT_MAX_PIECES]; /* of each of @targets in turn; MOOT_NO_PIECE for a surplus one */
} Volley;

/* Units that have just run into the enemy. */
typedef struct
{
  MootPieceSet chargers;
  MootPieceSet chased; /* the enemies that they were pursuing, who take no test */
  MootPieceSet roused; /* the enemies that count as charging too */
  MootPieceSet fled;   /* the enemies that have given way */
} Clash;

static void resolve_clash (MootAncientRun *run, Clash *clash);

static gboolean
is_empty (const MootPieceSet *set)
{
  return moot_piece_set_next (set, 0) == MOOT_NO_PIECE;
}

/* Pursuit and melee */

/* Those of @winners that no enemy holds test to pursue the @chased. */
static void
pursue (MootAncientRun *run, const MootPieceSet *winners, const MootPieceSet *chased)
{
  MootAncient *game = run->game;
  MootPieceSet pursuers = { 0 };
  Clash clash = { .chased = *chased };
  MootAncientFile file;

  moot_ancient_from_right (game, winners, &file);
  for (int i = 0; i < file.count; i++)
    if (moot_ancient_stands (game, file.ids[i]) && !moot_ancient_in_melee (game, file.ids[i]))
      {
        const MootAncientTest test = moot_ancient_pursuit_test (game, file.ids[i]);

        if (moot_ancient_take_test (run, &test) & MOOT_ANCIENT_GOES)
          moot_piece_set_add (&pursuers, file.ids[i]);
      }
  MOOT_FOR_EACH_PIECE (id, &pursuers)
    {
      MootBox end;
      const int enemy = moot_ancient_rush (game, id, moot_ancient_type (game, id)->move / 2, &end);

      game->battle.board.pieces[id].box = end;
      game->units[id].deed = MOOT_ANCIENT_PURSUED;
      if (enemy == MOOT_NO_PIECE)
        continue;
      moot_piece_set_add (&clash.chargers, id);
      moot_ancient_report (run, moot_piece_set_has (chased, enemy) ? "caught" : "ran-into", id,
                           enemy);
    }
  if (!is_empty (&clash.chargers))
    resolve_clash (run, &clash);
}

static void
drive_off (MootAncientRun *run, int winner, int loser, gboolean routs)
{
  const MootBox place = *moot_ancient_box (run->game, loser);
  const int second = moot_ancient_second (run->game, loser);
  const gboolean faces = !moot_ancient_outflanks (run->game, loser, winner);
  const MootPieceSet winners = moot_piece_set_of (winner);
  const MootPieceSet chased = moot_piece_set_of (loser);

  if (routs)
    moot_ancient_rout (run, loser, winner);
  else
    moot_ancient_retreat (run, loser, winner);
  if (!moot_ancient_step_up (run, second, &place) && faces)
    pursue (run, &winners, &chased);
}

static void
melee (MootAncientRun *run, int id, MootAncientImpetus impetus, int enemy,
       MootAncientImpetus enemy_impetus)
{
  const MootAncientTables *tables = moot_ancient_tables (run->game);
  MootAncientUnit *units = run->game->units;
  const int margin = moot_ancient_roll_melee (run, id, impetus, enemy, enemy_impetus);
  const int winner = margin > 0 ? id : enemy;
  const int loser = margin > 0 ? enemy : id;

  units[id].fought = units[enemy].fought = TRUE;
  units[id].ordered = units[enemy].ordered = TRUE;
  if (ABS (margin) >= tables->retreat_margin)
    {
      drive_off (run, winner, loser, ABS (margin) >= tables->rout_margin);
      return;
    }
  units[id].disordered = units[enemy].disordered = TRUE;
  if (margin != 0)
    moot_ancient_push_back (run, winner, loser);
}

void
moot_ancient_fight (MootAncientRun *run, int id, int enemy)
{
  melee (run, id, MOOT_ANCIENT_STANDING, enemy, MOOT_ANCIENT_STANDING);
}

/* Shooting */

/* Pairs @volley's shooters with the @targets that they touch, if those are @charging, or else can
 * hit. A target that none of them could shoot is left out. */
static void
pair_off (const MootAncient *game, const MootPieceSet *targets, gboolean charging, Volley *volley)
{
  MootPieceSet unpaired = volley->shooters;
  MootAncientFile file;

  volley->targets.count = 0;
  moot_ancient_from_right (game, targets, &file);
  for (int i = 0; i < file.count; i++)
    {
      const int target = file.ids[i];
      const MootPieceSet contacts = moot_ancient_contacts (game, target);
      MootPieceSet able = { 0 };

      MOOT_FOR_EACH_PIECE (id, &volley->shooters)
        if (charging ? moot_piece_set_has (&contacts, id)
                     : moot_ancient_can_hit (game, id, target, moot_ancient_type (game, id)->range))
          moot_piece_set_add (&able, id);
      if (is_empty (&able))
        continue;
      able = moot_piece_set_both (&able, &unpaired);

      const int shooter = moot_ancient_rightmost (game, &able, target);

      volley->shooter[volley->targets.count] = shooter;
      volley->targets.ids[volley->targets.count++] = target;
      if (shooter != MOOT_NO_PIECE)
        moot_piece_set_remove (&unpaired, shooter);
    }
}

/* Where @id would end if it charged one of @shooters: straight ahead, or else at its own. */
static int
find_reprisal (const MootAncient *game, int id, const MootPieceSet *shooters, int own, MootBox *end)
{
  const MootPieceSet itself = moot_piece_set_of (id);
  const int ahead = moot_ancient_rush (game, id, moot_ancient_type (game, id)->move, end);
  MootAncientMarch march;

  if (moot_piece_set_has (shooters, ahead))
    return ahead;
  if (own == MOOT_NO_PIECE || !moot_ancient_stands (game, own)
      || !moot_ancient_plan_charge (game, &itself, own, &march, NULL))
    return MOOT_NO_PIECE;
  *end = march.boxes[id];
  return own;
}

static guint
take_fired_on_test (MootAncientRun *run, const Volley *volley, int index, gboolean charging)
{
  const int id = volley->targets.ids[index];
  const int shooter = volley->shooter[index];
  MootAncientTest test = moot_ancient_fired_on_test (run->game, id, charging);
  MootBox end;

  if (charging || find_reprisal (run->game, id, &volley->shooters, shooter, &end) == MOOT_NO_PIECE)
    test.barred |= MOOT_ANCIENT_CHARGES;
  if (shooter != MOOT_NO_PIECE)
    return moot_ancient_take_test (run, &test);

  /* Only a charge is worth reporting of a unit that nobody shot at. */
  return test.barred & MOOT_ANCIENT_CHARGES
             ? 0
             : moot_ancient_pass_test (run, &test) & MOOT_ANCIENT_CHARGES;
}

/* Returns: the targets that it drove off */
static MootPieceSet
resolve_volley (MootAncientRun *run, const Volley *volley, gboolean charging)
{
  MootAncient *game = run->game;
  const int count = volley->targets.count;
  guint effects[MOOT_MAX_PIECES];
  MootPieceSet driven = { 0 };
  Clash clash = { 0 };

  for (int i = 0; i < count; i++)
    effects[i] = moot_ancient_stands (game, volley->targets.ids[i])
                     ? take_fired_on_test (run, volley, i, charging)
                     : 0;
  for (int i = 0; i < count; i++)
    if (moot_ancient_suffer (run, volley->targets.ids[i], effects[i], volley->shooter[i]))
      moot_piece_set_add (&driven, volley->targets.ids[i]);
  for (int i = 0; i < count; i++)
    {
      const int id = volley->targets.ids[i];
      MootBox end;

      if (!(effects[i] & MOOT_ANCIENT_CHARGES) || !moot_ancient_stands (game, id)
          || find_reprisal (game, id, &volley->shooters, volley->shooter[i], &end) == MOOT_NO_PIECE)
        continue;
      game->battle.board.pieces[id].box = end;
      game->units[id].deed = MOOT_ANCIENT_CHARGED;
      moot_piece_set_add (&clash.chargers, id);
    }
  if (!is_empty (&clash.chargers))
    resolve_clash (run, &clash);
  return driven;
}

void
moot_ancient_alarm (MootAncientRun *run, const MootPieceSet *movers)
{
  MootAncient *game = run->game;
  MootPieceSet watchers =
      moot_board_army (&game->battle.board, moot_role_enemy (game->play.active));
  MootAncientFile file;
  Volley volley;

  MOOT_FOR_EACH_PIECE (id, &watchers)
    if (!moot_ancient_is_crowded (game, id, movers))
      moot_piece_set_remove (&watchers, id);
  volley.shooters = (MootPieceSet){ 0 };
  moot_ancient_from_right (game, &watchers, &file);
  for (int i = 0; i < file.count; i++)
    {
      const int id = file.ids[i];
      const MootAncientTest test = moot_ancient_proximity_test (game, id);

      game->units[id].alerted = TRUE;
      if (!(moot_ancient_take_test (run, &test) & MOOT_ANCIENT_SHOOTS))
        continue;
      game->units[id].deed = MOOT_ANCIENT_SHOT;
      moot_piece_set_add (&volley.shooters, id);
    }
  if (is_empty (&volley.shooters))
    return;
  pair_off (game, movers, FALSE, &volley);
  resolve_volley (run, &volley, FALSE);
}

void
moot_ancient_shoot (MootAncientRun *run, const MootPieceSet *shooters, int first)
{
  MootAncient *game = run->game;
  Volley volley;

  volley.shooters = (MootPieceSet){ 0 };
  volley.targets.count = 0;
  MOOT_FOR_EACH_PIECE (id, shooters)
    {
      const MootPieceSet targets = moot_ancient_targets (game, id);
      const int target = moot_piece_set_has (&targets, first)
                             ? first
                             : moot_board_nearest_of (&game->battle.board, &targets,
                                                      moot_ancient_box (game, id)->centre);

      if (target == MOOT_NO_PIECE || !moot_ancient_stands (game, id)
          || moot_ancient_in_melee (game, id))
        continue;
      game->units[id].ordered = TRUE;
      game->units[id].deed = MOOT_ANCIENT_SHOT;
      game->units[target].fired_on = TRUE;
      moot_ancient_report (run, "shot", id, target);
      moot_piece_set_add (&volley.shooters, id);
      volley.shooter[volley.targets.count] = id;
      volley.targets.ids[volley.targets.count++] = target;
    }
  resolve_volley (run, &volley, FALSE);
}

/* Charges */

/* The enemies that must test: a unit that is being chased does not, nor one already in a melee. */
static MootPieceSet
find_charged (const MootAncient *game, const Clash *clash)
{
  MootPieceSet charged = { 0 };

  MOOT_FOR_EACH_PIECE (id, &clash->chargers)
    {
      const MootPieceSet contacts = moot_ancient_contacts (game, id);

      MOOT_FOR_EACH_PIECE (enemy, &contacts)
        {
          const MootPieceSet all = moot_ancient_contacts (game, enemy);
          const MootPieceSet fresh = moot_piece_set_both (&all, &clash->chargers);

          if (!moot_piece_set_has (&clash->chased, enemy)
              && moot_piece_set_count (&all) == moot_piece_set_count (&fresh))
            moot_piece_set_add (&charged, enemy);
        }
    }
  return charged;
}

/* The charged tests, and the shots that they allow, which count even if the shooter dies running.
 */
static void
receive_charge (MootAncientRun *run, Clash *clash)
{
  const MootAncient *game = run->game;
  const MootPieceSet charged = find_charged (game, clash);
  guint effects[MOOT_MAX_PIECES];
  int chargers[MOOT_MAX_PIECES];
  MootAncientFile file;
  Volley volley;

  volley.shooters = (MootPieceSet){ 0 };
  moot_ancient_from_right (game, &charged, &file);

  const int count = file.count;

  for (int i = 0; i < count; i++)
    {
      const MootPieceSet contacts = moot_ancient_contacts (game, file.ids[i]);

      chargers[i] = moot_ancient_rightmost (game, &contacts, file.ids[i]);

      const MootAncientTest test = moot_ancient_charged_test (game, file.ids[i], chargers[i]);

      effects[i] = moot_ancient_take_test (run, &test);
      if (effects[i] & MOOT_ANCIENT_SHOOTS)
        moot_piece_set_add (&volley.shooters, file.ids[i]);
      if (effects[i] & MOOT_ANCIENT_CHARGES)
        moot_piece_set_add (&clash->roused, file.ids[i]);
    }
  pair_off (game, &clash->chargers, TRUE, &volley);
  for (int i = 0; i < count; i++)
    if (moot_ancient_suffer (run, file.ids[i], effects[i], chargers[i]))
      moot_piece_set_add (&clash->fled, file.ids[i]);

  const MootPieceSet driven = resolve_volley (run, &volley, TRUE);

  MOOT_FOR_EACH_PIECE (id, &driven)
    moot_piece_set_remove (&clash->chargers, id);
}

/* From the chargers' right, each takes the rightmost opponent that is not yet paired. */
static void
fight_clash (MootAncientRun *run, const Clash *clash)
{
  MootPieceSet paired = { 0 };
  MootAncientFile file;

  moot_ancient_from_right (run->game, &clash->chargers, &file);
  for (int i = 0; i < file.count; i++)
    {
      const int id = file.ids[i];
      MootPieceSet contacts = moot_ancient_contacts (run->game, id);

      MOOT_FOR_EACH_PIECE (enemy, &contacts)
        if (moot_piece_set_has (&paired, enemy)
            || run->game->units[enemy].deed == MOOT_ANCIENT_STEPPED_UP)
          moot_piece_set_remove (&contacts, enemy);

      const int enemy = moot_ancient_rightmost (run->game, &contacts, id);

      if (enemy == MOOT_NO_PIECE)
        continue;
      moot_piece_set_add (&paired, enemy);
      melee (run, id,
             moot_piece_set_has (&clash->chased, enemy) ? MOOT_ANCIENT_PURSUING
                                                        : MOOT_ANCIENT_CHARGING,
             enemy,
             moot_piece_set_has (&clash->roused, enemy) ? MOOT_ANCIENT_CHARGING
                                                        : MOOT_ANCIENT_STANDING);
    }
}

static void
resolve_clash (MootAncientRun *run, Clash *clash)
{
  MootPieceSet unopposed = { 0 };

  receive_charge (run, clash);
  MOOT_FOR_EACH_PIECE (id, &clash->chargers)
    if (!moot_ancient_in_melee (run->game, id))
      {
        moot_piece_set_add (&unopposed, id);
        moot_piece_set_remove (&clash->chargers, id);
      }
  if (!is_empty (&clash->fled))
    pursue (run, &unopposed, &clash->fled);
  fight_clash (run, clash);
}

void
moot_ancient_charge (MootAncientRun *run, const MootAncientMarch *march)
{
  Clash clash = { march->chargers };

  moot_ancient_carry_out (run->game, march);
  MOOT_FOR_EACH_PIECE (id, &march->chargers)
    run->game->units[id].deed = MOOT_ANCIENT_CHARGED;
  resolve_clash (run, &clash);
}
