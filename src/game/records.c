#include "game/records.h"

#include <glib/gi18n.h>

#include "campaign/queries.h"

static const MootCampaign *
campaign_at (const MootRecords *records, guint index)
{
  return moot_view_campaign (((const MootMoment *) records->moments->pdata[index])->view);
}

static void
battle_clear (gpointer data)
{
  g_free (((MootBattleRecord *) data)->title);
  g_free (((MootBattleRecord *) data)->opponent);
}

static void
stand_clear (gpointer data)
{
  g_free (((MootStandRecord *) data)->name);
  g_free (((MootStandRecord *) data)->fate);
}

static void
change_clear (gpointer data)
{
  g_free (((MootChangeRecord *) data)->what);
  g_free (((MootChangeRecord *) data)->lasts);
}

static GArray *
array_of (guint size, GDestroyNotify clear)
{
  GArray *array = g_array_new (FALSE, TRUE, size);

  g_array_set_clear_func (array, clear);
  return array;
}

static void
force_record_free (gpointer data)
{
  MootForceRecord *record = data;

  g_array_unref (record->battles);
  g_array_unref (record->stands);
  g_array_unref (record->changes);
  g_array_unref (record->points);
  g_free (record);
}

/* The id of a stand that never fought may be used again, so its type is part of what names it. */
static MootStandRecord *
enlist (MootForceRecord *record, const char *id, const char *type, gboolean general)
{
  int number = 1;

  for (guint i = 0; i < record->stands->len; i++)
    {
      MootStandRecord *known = &g_array_index (record->stands, MootStandRecord, i);

      if (g_str_equal (known->type, type) && g_str_equal (known->id, id))
        return known;
      number += g_str_equal (known->type, type) ? 1 : 0;
    }

  const MootStandRecord stand = { id, type, general,
                                  g_strdup_printf ("%s %d", moot_stand_type_label (type), number) };

  g_array_append_val (record->stands, stand);
  return &g_array_index (record->stands, MootStandRecord, record->stands->len - 1);
}

static void
add_point (MootForceRecord *record, const MootCampaign *campaign)
{
  const MootForce *force = moot_find (MootForce, campaign, record->force->row.id);
  MootForcePoint point = { .seen = force != NULL };

  for (MootRating rating = 0; force != NULL && rating < MOOT_N_RATINGS; rating++)
    point.ratings[rating] = moot_force_rating (campaign, force, rating);
  MOOT_FOR_EACH (MootStand, stand, campaign)
    if (g_str_equal (stand->force, record->force->row.id))
      {
        enlist (record, stand->row.id, stand->type, stand->general);
        point.stands++;
      }
  g_array_append_val (record->points, point);
}

static char *
name_army (const MootCampaign *campaign, const char *battle, MootRole role)
{
  g_autoptr (GPtrArray) parts = moot_clash_forces (campaign, battle, role);
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < parts->len; i++)
    g_string_append_printf (names, i > 0 ? ", %s" : "%s",
                            ((const MootClashForce *) parts->pdata[i])->name);
  return g_string_free (names, FALSE);
}

static void
add_stand_battle (MootForceRecord *record, MootBattleRecord *battle, const MootClashStand *fought)
{
  MootStandRecord *stand = enlist (record, fought->stand, fought->type, fought->general);

  stand->battles++;
  stand->kills += fought->kills;
  battle->stands++;
  battle->kills += fought->kills;
  battle->fled += fought->fate == MOOT_FATE_FLED ? 1 : 0;
  if (fought->fate != MOOT_FATE_DESTROYED)
    return;
  battle->lost++;
  stand->service = MOOT_SERVICE_DESTROYED;
  g_free (stand->fate);
  stand->fate = g_strdup_printf (_ ("Destroyed, %s, turn %d"), battle->title, battle->clash->turn);
}

static void
add_battle (MootForceRecord *record, const MootCampaign *campaign, const MootClashForce *part)
{
  const MootClash *clash = moot_find (MootClash, campaign, part->battle);
  const MootRole winner = moot_clash_winner (clash);
  MootBattleRecord battle = {
    .clash = clash,
    .part = part,
    .title = moot_clash_title (campaign, clash),
    .opponent = name_army (campaign, part->battle, moot_role_enemy (part->role)),
    .result = winner == MOOT_NOBODY  ? MOOT_RESULT_DRAWN
              : winner == part->role ? MOOT_RESULT_WON
                                     : MOOT_RESULT_LOST,
  };

  MOOT_FOR_EACH (MootClashStand, stand, campaign)
    {
      if (!g_str_equal (stand->battle, part->battle))
        continue;
      if (g_strcmp0 (stand->force, part->force) == 0)
        add_stand_battle (record, &battle, stand);
      else if (stand->role != part->role && stand->fate == MOOT_FATE_DESTROYED)
        battle.enemy_lost++;
    }
  record->results[battle.result]++;
  record->lost += battle.lost;
  record->kills += battle.kills;
  g_array_append_val (record->battles, battle);
}

static void
settle_fate (const MootForceRecord *record, MootStandRecord *stand)
{
  const MootStand *today = moot_find (MootStand, record->campaign, stand->id);

  if (stand->service == MOOT_SERVICE_DESTROYED)
    return;
  if (today == NULL || !g_str_equal (today->type, stand->type))
    {
      stand->service = MOOT_SERVICE_LEFT;
      stand->fate = g_strdup (_ ("Left the force"));
    }
  else if (!g_str_equal (today->force, record->force->row.id))
    {
      stand->service = MOOT_SERVICE_TRANSFERRED;
      stand->fate =
          g_strdup_printf (_ ("Now with %s"),
                           moot_campaign_title (record->campaign, MOOT_TABLE_FORCE, today->force));
    }
  else
    stand->fate = g_strdup (_ ("Serving"));
}

/* The cause comes from today's view, so that it follows corrections. */
static void
add_change (MootForceRecord *record, const MootCampaign *today, const MootRatingChange *change)
{
  const MootArgument *argument = moot_find (MootArgument, today, change->term.argument);
  g_autofree char *term = moot_term_describe (&change->term);
  const MootChangeRecord entry = {
    change,
    g_strdup_printf (change->amount < 0 ? "−%d %s" : "+%d %s", ABS (change->amount),
                     moot_rating_label (change->rating)),
    change->term.ended ? g_strdup_printf (_ ("%s (ended)"), term) : g_strdup (term),
    moot_rating_change_cause (today, change),
    argument != NULL ? moot_campaign_title (today, MOOT_TABLE_PLAYER, argument->player) : NULL,
  };

  g_array_append_val (record->changes, entry);
}

static void
fill_record (const MootRecords *records, MootForceRecord *record)
{
  const char *id = record->force->row.id;

  for (guint i = 0; i < records->moments->len; i++)
    {
      const MootMoment *moment = records->moments->pdata[i];

      MOOT_FOR_EACH (MootClashForce, part, records->campaign)
        if (g_strcmp0 (part->battle, moment->battle) == 0 && g_strcmp0 (part->force, id) == 0)
          add_battle (record, records->campaign, part);
      add_point (record, campaign_at (records, i));
    }
  for (guint i = 0; i < record->stands->len; i++)
    settle_fate (record, &g_array_index (record->stands, MootStandRecord, i));
  MOOT_FOR_EACH (MootRatingChange, change, record->campaign)
    if (g_str_equal (change->force, id))
      add_change (record, records->campaign, change);
}

/* Adds the forces of @side that were last seen at the moment with that @index. */
static void
add_forces (MootRecords *records, guint index, const char *side)
{
  const MootCampaign *campaign = campaign_at (records, index);

  MOOT_FOR_EACH (MootForce, force, campaign)
    {
      gboolean seen_later = FALSE;

      for (guint i = index + 1; i < records->moments->len; i++)
        seen_later |= moot_find (MootForce, campaign_at (records, i), force->row.id) != NULL;
      if (seen_later || g_strcmp0 (force->side, side) != 0)
        continue;

      MootForceRecord *record = g_new0 (MootForceRecord, 1);

      record->force = force;
      record->campaign = campaign;
      record->out_of_sight = campaign != records->campaign;
      record->battles = array_of (sizeof (MootBattleRecord), battle_clear);
      record->stands = array_of (sizeof (MootStandRecord), stand_clear);
      record->changes = array_of (sizeof (MootChangeRecord), change_clear);
      record->points = array_of (sizeof (MootForcePoint), NULL);
      fill_record (records, record);
      g_ptr_array_add (records->forces, record);
    }
}

MootRecords *
moot_records_new (MootGame *game, MootViewer viewer, GError **error)
{
  GPtrArray *moments = moot_game_moments (game, viewer, error);

  if (moments == NULL)
    return NULL;

  MootRecords *records = g_new0 (MootRecords, 1);

  records->moments = moments;
  records->view = ((const MootMoment *) moments->pdata[moments->len - 1])->view;
  records->campaign = moot_view_campaign (records->view);
  records->forces = g_ptr_array_new_with_free_func (force_record_free);
  MOOT_FOR_EACH (MootSide, side, records->campaign)
    for (guint i = moments->len; i-- > 0;)
      add_forces (records, i, side->row.id);
  return records;
}

void
moot_records_free (MootRecords *records)
{
  g_ptr_array_unref (records->forces);
  g_ptr_array_unref (records->moments);
  g_free (records);
}

const MootForceRecord *
moot_records_force (const MootRecords *records, const char *force)
{
  for (guint i = 0; i < records->forces->len; i++)
    if (g_strcmp0 (((const MootForceRecord *) records->forces->pdata[i])->force->row.id, force)
        == 0)
      return records->forces->pdata[i];
  return NULL;
}

int
moot_records_score (const MootRecords *records, guint index, const char *side)
{
  return moot_side_score (campaign_at (records, index), side);
}

const char *
moot_result_label (MootResult result)
{
  static const char *const labels[MOOT_N_RESULTS] = { N_ ("Won"), N_ ("Drawn"), N_ ("Lost") };

  return _ (labels[result]);
}

char *
moot_moment_label (const MootMoment *moment)
{
  const MootCampaign *campaign = moot_view_campaign (moment->view);

  if (moment->kind == MOOT_MOMENT_BATTLE)
    return moot_clash_title (campaign, moot_find (MootClash, campaign, moment->battle));
  if (moment->kind == MOOT_MOMENT_TURN_END)
    return g_strdup_printf (_ ("Turn %d"), moment->turn);
  return g_strdup (moment->kind == MOOT_MOMENT_START ? _ ("Start") : _ ("Now"));
}
