/* Copies of a campaign share their rows, and yet none may see what another does to them. */
#include "../support/game.h"
#include "../support/home.h"

#define ROWS 200 /* several pages of them */
#define COPIES 4
#define CHANGES 4000
#define ABSENT (-1)

/* A campaign, beside a plain record of the target that each of its rungs should have. */
typedef struct
{
  MootCampaign *campaign;
  int targets[ROWS];
} Copy;

/* With gaps, and on both sides of zero, as an altered file may have them. */
static int
position_of (int rung)
{
  return (rung - ROWS / 2) * 3;
}

static void
assert_as_recorded (const Copy *copy)
{
  const MootRow *row = NULL;

  for (int rung = 0; rung < ROWS; rung++)
    {
      g_autofree char *id = g_strdup_printf ("rung-%d", rung);
      const MootRung *found = moot_find (MootRung, copy->campaign, id);

      g_assert_cmpint (found != NULL ? found->target : ABSENT, ==, copy->targets[rung]);
      if (found == NULL)
        continue;
      row = moot_campaign_next (copy->campaign, MOOT_TABLE_RUNG, row);
      g_assert_true (row == &found->row);
    }
  g_assert_null (moot_campaign_next (copy->campaign, MOOT_TABLE_RUNG, row));
}

static void
set_target (Copy *copy, int rung, int target)
{
  g_autofree char *id = g_strdup_printf ("rung-%d", rung);

  if (copy->targets[rung] == ABSENT)
    g_assert_nonnull (
        moot_campaign_insert (copy->campaign, MOOT_TABLE_RUNG, id, position_of (rung)));
  if (target == ABSENT)
    moot_campaign_drop (copy->campaign, MOOT_TABLE_RUNG, id);
  else
    moot_edit (MootRung, copy->campaign, id)->target = target;
  copy->targets[rung] = target;
}

static void
replace (Copy *copy, const Copy *model)
{
  MootCampaign *campaign = moot_campaign_copy (model->campaign);

  moot_campaign_free (copy->campaign);
  *copy = *model;
  copy->campaign = campaign;
}

static void
test_no_copy_sees_the_changes_of_another (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  Copy copies[COPIES] = { { .campaign = moot_campaign_new_empty () } };

  for (int rung = 0; rung < ROWS; rung++)
    copies[0].targets[rung] = ABSENT;
  for (int i = 1; i < COPIES; i++)
    replace (&copies[i], &copies[0]);
  for (int change = 0; change < CHANGES; change++)
    {
      Copy *copy = &copies[g_rand_int_range (rand, 0, COPIES)];
      const int kind = g_rand_int_range (rand, 0, 10);

      if (kind == 0)
        replace (copy, &copies[g_rand_int_range (rand, 0, COPIES)]);
      else
        set_target (copy, g_rand_int_range (rand, 0, ROWS), kind < 3 ? ABSENT : change);
      for (int i = 0; i < COPIES; i++)
        assert_as_recorded (&copies[i]);
    }
  for (int i = 0; i < COPIES; i++)
    moot_campaign_free (copies[i].campaign);
}

static void
test_a_row_that_was_read_outlives_its_edit_and_removal (void)
{
  MootCampaign *original = moot_campaign_new ();
  g_autoptr (MootCampaign) copy = moot_campaign_copy (original);
  const MootRung *edited = moot_find (MootRung, copy, "strong");
  const MootRung *dropped = moot_find (MootRung, copy, "weak");

  moot_edit (MootRung, copy, "strong")->target = 6;
  moot_campaign_drop (copy, MOOT_TABLE_RUNG, "weak");
  g_assert_true (moot_find (MootRung, copy, "average")
                 == moot_find (MootRung, original, "average"));
  moot_campaign_free (original);
  g_assert_cmpint (edited->target, ==, 3);
  g_assert_cmpstr (dropped->row.id, ==, "weak");
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  TEST_ADD ("row-sharing", no_copy_sees_the_changes_of_another);
  TEST_ADD ("row-sharing", a_row_that_was_read_outlives_its_edit_and_removal);
  return g_test_run ();
}
