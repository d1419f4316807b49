#include "rules/ancient-warrior/rolls.h"

#include <glib/gi18n.h>

#include "battle/battle.h"
#include "battle/travel.h"
#include "rules/ancient-warrior/stance.h"
#include "rules/ancient-warrior/words.h"

static void
add_if (const MootAncient *game, MootTally *tally, MootAncientModifier modifier, gboolean applies)
{
  if (applies)
    moot_tally_add (tally, moot_ancient_modifier_name (modifier),
                    moot_ancient_tables (game)->modifiers[modifier]);
}

/* Support and fortitude, and the markers if they count. */
static MootTally
tally_condition (const MootAncient *game, int id, gboolean markers)
{
  const MootAncientUnit *unit = &game->units[id];
  MootTally tally = { 0 };

  add_if (game, &tally, MOOT_ANCIENT_MOD_SUPPORTED, moot_ancient_is_supported (game, id));
  add_if (game, &tally, MOOT_ANCIENT_MOD_HIGH_FORTITUDE, unit->fortitude == MOOT_ANCIENT_HIGH);
  add_if (game, &tally, MOOT_ANCIENT_MOD_LOW_FORTITUDE, unit->fortitude == MOOT_ANCIENT_LOW);
  add_if (game, &tally, MOOT_ANCIENT_MOD_DISORDERED, markers && unit->disordered);
  add_if (game, &tally, MOOT_ANCIENT_MOD_DEPLETED, markers && unit->depletion > 0);
  return tally;
}

static gboolean
is_in_command (const MootAncient *game, int id)
{
  for (int other = 0; other < game->battle.board.n_pieces; other++)
    if (game->battle.board.pieces[other].general && moot_ancient_stands (game, other)
        && moot_ancient_role (game, other) == moot_ancient_role (game, id))
      {
        const MootBox *box = moot_ancient_box (game, id);
        const MootBox *general = moot_ancient_box (game, other);
        const int reach = moot_ancient_tables (game)->command;

        return moot_point_within (box->centre, general->centre, reach)
               || moot_boxes_distance (box, general) <= reach;
      }
  return FALSE;
}

MootAncientTest
moot_ancient_order_test (const MootAncient *game, MootAncientTestKind kind,
                         const MootPieceSet *group)
{
  MootAncientTest worst = { kind, MOOT_NO_PIECE, moot_piece_set_count (group) };

  MOOT_FOR_EACH_PIECE (id, group)
    {
      MootTally tally = tally_condition (game, id, kind == MOOT_ANCIENT_TEST_CHARGE);
      const gboolean commanded = is_in_command (game, id);

      if (commanded)
        moot_tally_add (&tally, N_ ("general"), game->armies[moot_ancient_role (game, id)].rating);
      add_if (game, &tally, MOOT_ANCIENT_MOD_NO_GENERAL, !commanded);
      if (worst.piece == MOOT_NO_PIECE || tally.total < worst.tally.total)
        {
          worst.piece = id;
          worst.tally = tally;
        }
    }
  return worst;
}

MootAncientTest
moot_ancient_proximity_test (const MootAncient *game, int id)
{
  return (MootAncientTest){ MOOT_ANCIENT_TEST_PROXIMITY, id, 1, 0,
                            tally_condition (game, id, TRUE) };
}

MootAncientTest
moot_ancient_fired_on_test (const MootAncient *game, int id, gboolean charging)
{
  const MootAncientType *type = moot_ancient_type (game, id);
  MootAncientTest test = { MOOT_ANCIENT_TEST_FIRED_ON, id, 1,
                           type->range > 0 ? MOOT_ANCIENT_CHARGES : 0,
                           tally_condition (game, id, TRUE) };

  if (charging)
    test.kind = MOOT_ANCIENT_TEST_FIRED_ON_CHARGING;
  else if (moot_ancient_skirmishes (game, id))
    test.kind = MOOT_ANCIENT_TEST_FIRED_ON_SKIRMISHING;
  add_if (game, &test.tally, MOOT_ANCIENT_MOD_ARMOUR, type->armour == MOOT_ANCIENT_HEAVY_ARMOUR);
  add_if (game, &test.tally, MOOT_ANCIENT_MOD_COVER,
          moot_ancient_is_on (game, id, MOOT_GOING_ROUGH)
              || moot_ancient_is_on (game, id, MOOT_GOING_WORKS));
  return test;
}

MootAncientTest
moot_ancient_charged_test (const MootAncient *game, int id, int charger)
{
  const MootAncientType *type = moot_ancient_type (game, id);
  const gboolean faces = !moot_ancient_outflanks (game, charger, id);

  return (MootAncientTest){
    moot_ancient_skirmishes (game, id) ? MOOT_ANCIENT_TEST_CHARGED_SKIRMISHING
                                       : MOOT_ANCIENT_TEST_CHARGED,
    id,
    1,
    (faces && type->range > 0 ? 0 : MOOT_ANCIENT_SHOOTS)
        | (faces && type->impetuous ? 0 : MOOT_ANCIENT_CHARGES),
    tally_condition (game, id, TRUE),
  };
}

MootAncientTest
moot_ancient_pursuit_test (const MootAncient *game, int id)
{
  MootAncientTest test = { moot_ancient_type (game, id)->impetuous
                               ? MOOT_ANCIENT_TEST_PURSUIT_IMPETUOUS
                               : MOOT_ANCIENT_TEST_PURSUIT,
                           id, 1 };

  add_if (game, &test.tally, MOOT_ANCIENT_MOD_SUPPORTED, moot_ancient_is_supported (game, id));
  return test;
}

guint
moot_ancient_effects (const MootAncient *game, const MootAncientTest *test, int face)
{
  return moot_ancient_look_up (&moot_ancient_tables (game)->tests[test->kind],
                               face + test->tally.total)
         & ~test->barred;
}

/* @what is marked for translation. The words are built only if somebody will read them. */
static int
roll_for (MootAncientRun *run, int id, const char *what)
{
  if (run->chance->dice == NULL && run->chance->rolls == NULL)
    return moot_chance_roll (run->chance, MOOT_ANCIENT_DIE, "%s", what);

  g_autofree char *name = moot_battle_piece_name (&run->game->battle, id);

  return moot_chance_roll (run->chance, MOOT_ANCIENT_DIE,
                           moot_ancient_role (run->game, id) == MOOT_ATTACKER
                               /* Translators: a unit, and the test that it rolls for. */
                               ? _ ("Attacker’s %s: %s")
                               : _ ("Defender’s %s: %s"),
                           name, _ (what));
}

static MootEvent *
report_test (MootAncientRun *run, const char *kind, const MootAncientTest *test, guint effects)
{
  MootEvent *event =
      moot_events_add (run->events, kind, "role", moot_ancient_role (run->game, test->piece),
                       "piece", test->piece, "count", test->count, "effects", (int) effects, NULL);

  if (event != NULL)
    moot_command_set (event, "test", moot_ancient_test_names[test->kind]);
  return event;
}

guint
moot_ancient_take_test (MootAncientRun *run, const MootAncientTest *test)
{
  const int face = roll_for (run, test->piece, moot_ancient_test_name (test->kind));
  const guint effects = moot_ancient_effects (run->game, test, face);

  moot_event_set_roll (report_test (run, "test", test, effects), "roll", face, &test->tally);
  return effects;
}

guint
moot_ancient_pass_test (MootAncientRun *run, const MootAncientTest *test)
{
  const guint effects = moot_ancient_effects (run->game, test, G_MAXINT16);

  report_test (run, "surplus", test, effects);
  return effects;
}

static gboolean
is_formed_phalanx (const MootAncient *game, int id, int enemy)
{
  return moot_ancient_type (game, id)->phalanx && !game->units[id].disordered
         && !moot_ancient_outflanks (game, enemy, id);
}

static gboolean
is_on_hill (const MootAncient *game, int id)
{
  return moot_board_is_in (&game->battle.board, moot_ancient_box (game, id)->centre,
                           MOOT_TERRAIN_HILL);
}

/* Works help only foot that face the same way as they do, against an enemy in front. */
static gboolean
holds_works (const MootAncient *game, int id, int enemy)
{
  const MootBoard *board = &game->battle.board;
  const MootBox *box = moot_ancient_box (game, id);

  for (int i = 0; i < board->n_terrain; i++)
    if (board->terrain[i].kind == MOOT_TERRAIN_WORKS
        && moot_box_contains (&board->terrain[i].box, box->centre)
        && ABS (moot_angle_between (box->facing, board->terrain[i].box.facing)) <= 90)
      return !moot_ancient_type (game, id)->mounted && !moot_ancient_outflanks (game, enemy, id);
  return FALSE;
}

MootTally
moot_ancient_melee_tally (const MootAncient *game, int id, int enemy, MootAncientImpetus impetus)
{
  const MootAncientType *ours = moot_ancient_type (game, id);
  const MootAncientType *theirs = moot_ancient_type (game, enemy);
  const gboolean open = !moot_ancient_is_on (game, id, MOOT_GOING_ROUGH)
                        && !moot_ancient_is_on (game, enemy, MOOT_GOING_ROUGH);
  const gboolean shock =
      impetus == MOOT_ANCIENT_CHARGING && !theirs->mounted && !holds_works (game, enemy, id);
  MootTally tally = tally_condition (game, id, TRUE);

  add_if (game, &tally, MOOT_ANCIENT_MOD_CLOSE_ORDER,
          open && ours->formation == MOOT_ANCIENT_CLOSE_ORDER
              && theirs->formation == MOOT_ANCIENT_LOOSE_ORDER);
  add_if (game, &tally, MOOT_ANCIENT_MOD_ARMOUR,
          ours->armour == MOOT_ANCIENT_HEAVY_ARMOUR && theirs->armour == MOOT_ANCIENT_LIGHT_ARMOUR);
  add_if (game, &tally, MOOT_ANCIENT_MOD_PHALANX, open && is_formed_phalanx (game, id, enemy));
  add_if (game, &tally, MOOT_ANCIENT_MOD_IMPETUOUS_CHARGE,
          shock && ours->impetuous && !ours->mounted);
  add_if (game, &tally, MOOT_ANCIENT_MOD_MOUNTED_CHARGE,
          shock && ours->mounted && open && !is_formed_phalanx (game, enemy, id));
  add_if (game, &tally, MOOT_ANCIENT_MOD_PURSUING, impetus == MOOT_ANCIENT_PURSUING);
  add_if (game, &tally, MOOT_ANCIENT_MOD_SKIRMISHERS,
          moot_ancient_skirmishes (game, id) && !ours->mounted);
  add_if (game, &tally, MOOT_ANCIENT_MOD_UPHILL,
          is_on_hill (game, id) && !is_on_hill (game, enemy));
  add_if (game, &tally, MOOT_ANCIENT_MOD_WORKS, holds_works (game, id, enemy));
  add_if (game, &tally, MOOT_ANCIENT_MOD_FLANK, moot_ancient_outflanks (game, id, enemy));
  return tally;
}

int
moot_ancient_roll_melee (MootAncientRun *run, int id, MootAncientImpetus impetus, int enemy,
                         MootAncientImpetus enemy_impetus)
{
  const MootTally ours = moot_ancient_melee_tally (run->game, id, enemy, impetus);
  const MootTally theirs = moot_ancient_melee_tally (run->game, enemy, id, enemy_impetus);
  const int face = roll_for (run, id, N_ ("melee"));
  const int enemy_face = roll_for (run, enemy, N_ ("melee"));
  const int margin = face + ours.total - enemy_face - theirs.total;
  MootEvent *event =
      moot_events_add (run->events, "melee", "role", moot_ancient_role (run->game, id), "piece", id,
                       "target", enemy, "margin", margin, NULL);

  moot_event_set_roll (event, "roll", face, &ours);
  moot_event_set_roll (event, "other-roll", enemy_face, &theirs);
  return margin;
}
