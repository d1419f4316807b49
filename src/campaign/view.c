#include "campaign/view.h"

#include <glib/gi18n.h>

#include "base/command.h"
#include "base/text.h"
#include "campaign/backdrop.h"
#include "campaign/queries.h"

struct MootView
{
  MootViewer viewer;
  const char *side; /* interned */
  MootCampaign *campaign;
};

static gboolean
is_own_side (const MootView *view, const char *side)
{
  return view->side != NULL && g_strcmp0 (view->side, side) == 0;
}

static gboolean
is_viewer (const MootView *view, const char *player)
{
  return view->viewer.kind == MOOT_VIEWER_PLAYER && g_strcmp0 (view->viewer.id, player) == 0;
}

/* A side shares its players' secret arguments, but one player's brief holds only their own. */
static gboolean
made_argument (const MootView *view, const MootCampaign *all, const char *id)
{
  const MootArgument *argument = moot_find (MootArgument, all, id);

  if (argument == NULL)
    return FALSE;
  if (view->viewer.kind == MOOT_VIEWER_PLAYER)
    return is_viewer (view, argument->player);
  return is_own_side (view, moot_find (MootPlayer, all, argument->player)->side);
}

static gboolean
sees_force (const MootView *view, const MootCampaign *all, const char *id)
{
  const MootForce *force = moot_find (MootForce, all, id);

  return force == NULL || !force->hidden || is_own_side (view, force->side);
}

static gboolean
sees_term (const MootView *view, const MootCampaign *all, const MootTerm *term)
{
  return !term->secret || made_argument (view, all, term->argument);
}

static gboolean
sees_status (const MootView *view, const MootCampaign *all, const MootStatus *status)
{
  return status == NULL
         || (sees_force (view, all, status->force) && sees_term (view, all, &status->term));
}

static gboolean
sees_all_named (const MootView *view, const MootCampaign *all, const MootCommand *command)
{
  static const char *const force_keys[] = { "force", "into", "attacker", "defender" };

  for (gsize k = 0; k < G_N_ELEMENTS (force_keys); k++)
    {
      g_auto (GStrv) ids = moot_command_get_list (command, force_keys[k]);

      for (int i = 0; ids[i] != NULL; i++)
        if (!sees_force (view, all, ids[i]))
          return FALSE;
    }
  return sees_status (view, all, moot_find (MootStatus, all, moot_command_get (command, "status")));
}

/* An argument that hides a force may also say where it goes, so all its effects are kept back. */
static gboolean
conceals_a_force (const MootCampaign *all, const char *argument)
{
  g_autoptr (GPtrArray) effects = moot_argument_effects (all, argument);

  for (guint i = 0; i < effects->len; i++)
    {
      const MootEffect *effect = effects->pdata[i];
      g_autoptr (MootCommand) command = moot_command_parse (effect->command, NULL);

      if (command == NULL || g_str_equal (moot_command_verb (command), "hide")
          || moot_command_get_flag (command, "hidden", FALSE))
        return TRUE;
    }
  return FALSE;
}

static gboolean
sees_effect (const MootView *view, const MootCampaign *all, const MootEffect *effect)
{
  g_autoptr (MootCommand) command = moot_command_parse (effect->command, NULL);

  if (command == NULL || g_str_equal (moot_command_verb (command), "remind")
      || !sees_all_named (view, all, command))
    return FALSE;
  return made_argument (view, all, effect->argument)
         || !(moot_find (MootArgument, all, effect->argument)->secret
              || moot_command_get_flag (command, "secret", FALSE)
              || conceals_a_force (all, effect->argument));
}

static gboolean
knows_of (const MootView *view, const MootCampaign *all, MootTableId table, gconstpointer row)
{
  switch (table)
    {
    case MOOT_TABLE_INFO:
    case MOOT_TABLE_SIDE:
    case MOOT_TABLE_PLAYER:
    case MOOT_TABLE_ARGUMENT:
    case MOOT_TABLE_CLASH_FORCE:
      return TRUE;
    case MOOT_TABLE_GOAL:
      return ((const MootGoal *) row)->revealed
             || is_viewer (view, ((const MootGoal *) row)->player);
    case MOOT_TABLE_FORCE:
      return sees_force (view, all, ((const MootRow *) row)->id);
    case MOOT_TABLE_STAND:
      return sees_force (view, all, ((const MootStand *) row)->force);
    case MOOT_TABLE_EFFECT:
      return sees_effect (view, all, row);
    case MOOT_TABLE_RATING_CHANGE:
      return sees_force (view, all, ((const MootRatingChange *) row)->force)
             && sees_term (view, all, &((const MootRatingChange *) row)->term);
    case MOOT_TABLE_STATUS:
      return sees_status (view, all, row);
    case MOOT_TABLE_FACT:
      return sees_term (view, all, &((const MootFact *) row)->term);
    case MOOT_TABLE_TEMPLATE:
      return ((const MootTemplate *) row)->side == NULL
             || is_own_side (view, ((const MootTemplate *) row)->side);
    default:
      return FALSE;
    }
}

static gboolean
is_in_on (const MootView *view, const MootCampaign *all, MootTableId table, const MootRow *row)
{
  switch (table)
    {
    case MOOT_TABLE_SIDE:
      return is_own_side (view, row->id);
    case MOOT_TABLE_PLAYER:
      return is_viewer (view, row->id);
    case MOOT_TABLE_ARGUMENT:
      return !((const MootArgument *) row)->secret || made_argument (view, all, row->id);
    case MOOT_TABLE_CLASH_FORCE:
      /* Its numbers count the enemy's secret work too, which shows only once the battle is on. */
      return is_own_side (view, ((const MootClashForce *) row)->side)
             && moot_find (MootClash, all, ((const MootClashForce *) row)->battle)->state
                    != MOOT_CLASH_PENDING;
    default:
      return FALSE;
    }
}

/* Tables that hold no secret are shared whole, which spares copying the map for every view. */
static gboolean
is_common_knowledge (MootTableId table)
{
  static const MootTableId common[] = {
    MOOT_TABLE_DATE,  MOOT_TABLE_AREA,        MOOT_TABLE_ROUTE,     MOOT_TABLE_FEATURE,
    MOOT_TABLE_TOWN,  MOOT_TABLE_CARD_DRAW,   MOOT_TABLE_RUNG,      MOOT_TABLE_AWARD,
    MOOT_TABLE_CLASH, MOOT_TABLE_CLASH_STAND, MOOT_TABLE_RULE_TABLE
  };

  for (gsize i = 0; i < G_N_ELEMENTS (common); i++)
    if (common[i] == table)
      return TRUE;
  return FALSE;
}

static void
add_row (MootView *view, const MootCampaign *all, MootTableId table, const MootRow *row)
{
  if (!is_common_knowledge (table) && !knows_of (view, all, table, row))
    return;

  const MootColumnFlags shown =
      MOOT_COLUMN_PUBLIC | (is_in_on (view, all, table, row) ? MOOT_COLUMN_GUARDED : 0);
  MootRow *seen = moot_campaign_add (view->campaign, table, row->id);

  for (const MootColumn *column = moot_table (table)->columns; column->name != NULL; column++)
    if (column->flags & shown)
      moot_row_copy_value (seen, row, column);
}

static gboolean
is_wholly_public (MootTableId table)
{
  for (const MootColumn *column = moot_table (table)->columns; column->name != NULL; column++)
    if (!(column->flags & MOOT_COLUMN_PUBLIC))
      return FALSE;
  return is_common_knowledge (table);
}

MootView *
moot_view_new (const MootCampaign *campaign, MootViewer viewer)
{
  MootView *view = g_atomic_rc_box_new0 (MootView);
  const MootPlayer *player = moot_find (MootPlayer, campaign, viewer.id);

  viewer.id = g_intern_string (viewer.id);
  view->viewer = viewer;
  if (viewer.kind == MOOT_VIEWER_UMPIRE)
    {
      view->campaign = moot_campaign_copy (campaign);
      return view;
    }
  if (viewer.kind == MOOT_VIEWER_SIDE)
    view->side = viewer.id;
  else if (viewer.kind == MOOT_VIEWER_PLAYER && player != NULL)
    view->side = g_intern_string (player->side);
  view->campaign = moot_campaign_new_empty ();
  moot_campaign_hold_backdrop (view->campaign, moot_campaign_backdrop (campaign));
  for (MootTableId table = 0; table < MOOT_N_TABLES; table++)
    if (is_wholly_public (table))
      moot_campaign_assign_table (view->campaign, campaign, table);
    else
      for (guint i = 0; i < moot_campaign_count (campaign, table); i++)
        add_row (view, campaign, table, moot_campaign_at (campaign, table, i));
  return view;
}

gboolean
moot_viewer_parse (const MootCampaign *campaign, const char *name, MootViewer *viewer,
                   GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (16, NULL, TRUE);

  g_ptr_array_add (names, (gpointer) "umpire");
  g_ptr_array_add (names, (gpointer) "public");
  MOOT_FOR_EACH (MootSide, side, campaign)
    g_ptr_array_add (names, side->row.id);
  MOOT_FOR_EACH (MootPlayer, player, campaign)
    g_ptr_array_add (names, player->row.id);

  const int index =
      moot_names_parse ((const char *const *) names->pdata, name, _ ("viewer"), error);

  if (index < 2)
    *viewer = index == 0 ? MOOT_UMPIRE : MOOT_PUBLIC;
  else
    *viewer = (MootViewer){ moot_find (MootSide, campaign, name) != NULL ? MOOT_VIEWER_SIDE
                                                                         : MOOT_VIEWER_PLAYER,
                            g_intern_string (name) };
  return index >= 0;
}

MootView *
moot_view_ref (MootView *view)
{
  return g_atomic_rc_box_acquire (view);
}

static void
view_clear (gpointer view)
{
  moot_campaign_free (((MootView *) view)->campaign);
}

void
moot_view_unref (MootView *view)
{
  g_atomic_rc_box_release_full (view, view_clear);
}

MootViewer
moot_view_viewer (const MootView *view)
{
  return view->viewer;
}

const char *
moot_view_side (const MootView *view)
{
  return view->side;
}

const MootCampaign *
moot_view_campaign (const MootView *view)
{
  return view->campaign;
}

MootRow *
moot_campaign_add_viewer (MootCampaign *campaign, MootTableId table, const char *name)
{
  g_autofree char *plain = moot_text_to_id (name != NULL ? name : "");
  const char *stem = *plain != '\0' ? plain : moot_table (table)->name;
  g_autofree char *id = g_strdup (stem);
  MootViewer viewer;

  for (int number = 2; moot_viewer_parse (campaign, id, &viewer, NULL); number++)
    {
      g_free (id);
      id = g_strdup_printf ("%s-%d", stem, number);
    }
  return moot_campaign_add (campaign, table, id);
}
