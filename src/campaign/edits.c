/* The GM's free edit of any row. Its events are the umpire's alone, because any row may be secret.
 */
#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "campaign/events.h"
#include "campaign/integrity.h"
#include "campaign/map-steps.h"
#include "campaign/queries.h"
#include "campaign/steps.h"
#include "campaign/view.h"

/* What the columns' own descriptions cannot say. */
static gboolean
check_meaning (const MootAct *act, MootTableId table, const MootRow *row, GError **error)
{
  const char *colour = table == MOOT_TABLE_SIDE ? ((const MootSide *) row)->colour : NULL;

  if (colour != NULL
      && !g_regex_match_simple ("^#[0-9a-fA-F]{6}$", colour, G_REGEX_DOLLAR_ENDONLY, 0))
    return moot_bad_input (error, _ ("A colour is written like #b03030, not “%s”"), colour);
  if (table == MOOT_TABLE_STAND)
    return moot_names_parse (act->stand_types, ((const MootStand *) row)->type, _ ("stand type"),
                             error)
           >= 0;
  if (table == MOOT_TABLE_INFO)
    return moot_names_parse (act->rule_sets, ((const MootInfo *) row)->rules, _ ("battle game"),
                             error)
           >= 0;
  if (table == MOOT_TABLE_CLASH)
    return moot_names_parse (act->rule_sets, ((const MootClash *) row)->rules, _ ("battle game"),
                             error)
           >= 0;
  if (table == MOOT_TABLE_ROUTE
      && g_str_equal (((const MootRoute *) row)->from, ((const MootRoute *) row)->to))
    return moot_refuse (error, _ ("A route joins two different areas"));
  return TRUE;
}

static gboolean
set_columns (MootAct *act, MootTableId table, MootRow *row, const MootCommand *command,
             GString *labels, GError **error)
{
  for (guint i = 0; i < moot_command_n_keys (command); i++)
    {
      const char *key = moot_command_key (command, i);

      if (g_str_equal (key, "table") || g_str_equal (key, "id"))
        continue;

      const MootColumn *column = moot_table_column (table, key, error);

      if (column == NULL)
        return FALSE;
      if ((column->flags & MOOT_COLUMN_FIXED)
          || (table == MOOT_TABLE_CLASH && g_str_equal (key, "rules")
              && ((MootClash *) row)->moves > 0))
        return moot_refuse (error, _ ("The program keeps “%s” itself"), column->name);
      if (!moot_row_set (row, column, moot_command_get (command, key), error))
        return FALSE;
      g_string_append_printf (labels, labels->len > 0 ? ", %s" : "%s",
                              column->label != NULL ? _ (column->label) : column->name);
    }
  return moot_campaign_check_row (act->campaign, table, row, error)
         && check_meaning (act, table, row, error);
}

static void
note_edit (MootAct *act, const char *kind, MootTableId table, const MootRow *row,
           const char *columns)
{
  g_autofree char *title = moot_row_describe (act->campaign, table, row);

  moot_act_note (act, kind, "row", title, "columns", columns, NULL);
  moot_set_text (&act->subject, row->id);
  act->ruling = TRUE;
}

static gboolean
edit (MootAct *act, const MootCommand *command, GError **error)
{
  const int table = moot_table_find (moot_command_get (command, "table"), error);
  const char *id = table == MOOT_TABLE_INFO ? moot_campaign_info (act->campaign)->row.id
                                            : moot_command_get (command, "id");
  g_autoptr (GString) labels = g_string_new (NULL);

  if (table < 0 || moot_campaign_require (act->campaign, table, id, error) == NULL)
    return FALSE;

  MootRow *row = moot_campaign_edit (act->campaign, table, id);

  if (!set_columns (act, table, row, command, labels, error))
    return FALSE;
  note_edit (act, "edited", table, row, labels->str);
  return labels->len > 0 || moot_bad_input (error, _ ("Say which columns to change"));
}

static gboolean
is_kept_by_program (MootTableId table, GError **error)
{
  static const MootTableId kept[] = { MOOT_TABLE_INFO, MOOT_TABLE_CLASH_FORCE, MOOT_TABLE_EFFECT,
                                      MOOT_TABLE_CLASH_STAND, MOOT_TABLE_RULE_TABLE };

  for (gsize i = 0; i < G_N_ELEMENTS (kept); i++)
    if (kept[i] == table)
      return !moot_refuse (error, _ ("The program keeps “%s” itself"), moot_table (table)->name);
  return FALSE;
}

static void
set_defaults (const MootCampaign *campaign, MootTableId table, MootRow *row,
              const MootCommand *command)
{
  const MootInfo *info = moot_campaign_info (campaign);
  const MootArea *area = moot_find (MootArea, campaign, moot_command_get (command, "area"));
  MootTerm *term = moot_row_term (table, row);

  if (term != NULL)
    term->turn = info->turn;
  if (table == MOOT_TABLE_FORCE)
    for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
      ((MootForce *) row)->base[rating] = moot_rating_usual (rating);
  else if (table == MOOT_TABLE_RUNG)
    ((MootRung *) row)->target = 4;
  else if (table == MOOT_TABLE_AWARD)
    ((MootAward *) row)->turn = info->turn;
  else if (table == MOOT_TABLE_TOWN && area != NULL)
    {
      ((MootTown *) row)->x = area->x;
      ((MootTown *) row)->y = area->y;
      ((MootTown *) row)->cards = info->cards_each;
    }
}

/* @id, @name: (nullable). Returns: (nullable): NULL if @id is taken */
static MootRow *
add_row (MootCampaign *campaign, MootTableId table, const char *id, const char *name)
{
  const gboolean has_view = table == MOOT_TABLE_SIDE || table == MOOT_TABLE_PLAYER;
  MootViewer viewer;

  if (id == NULL)
    return (has_view ? moot_campaign_add_viewer : moot_campaign_add_named) (campaign, table, name);
  if (has_view && moot_viewer_parse (campaign, id, &viewer, NULL))
    return NULL;
  return moot_campaign_add (campaign, table, id);
}

static gboolean
add (MootAct *act, const MootCommand *command, GError **error)
{
  const int table = moot_table_find (moot_command_get (command, "table"), error);
  const char *id = moot_command_get (command, "id");
  g_autofree char *tidy_id = moot_text_to_id (id != NULL ? id : "");
  g_autoptr (GString) labels = g_string_new (NULL);

  if (table < 0 || is_kept_by_program (table, error))
    return FALSE;
  if (table == MOOT_TABLE_CLASH || table == MOOT_TABLE_ARGUMENT)
    return moot_refuse (error, _ ("Use the command “%s” for that"),
                        table == MOOT_TABLE_CLASH ? "battle" : "argue");
  if (id != NULL && (*id == '\0' || !g_str_equal (id, tidy_id)))
    return moot_bad_input (
        error, _ ("An id is lower-case letters and digits joined by hyphens, not “%s”"), id);

  MootRow *row = add_row (act->campaign, table, id, moot_command_get (command, "name"));

  if (row == NULL)
    return moot_refuse (error, _ ("The id “%s” is taken"), id);
  set_defaults (act->campaign, table, row, command);
  if (!set_columns (act, table, row, command, labels, error))
    return FALSE;
  note_edit (act, "added", table, row, NULL);
  return TRUE;
}

/* Before play, a side is only a plan, and its players and forces are part of it. */
static gboolean
remove_members (MootCampaign *campaign, const char *side, GError **error)
{
  MOOT_FOR_EACH (MootForce, force, campaign)
    if (g_str_equal (force->side, side)
        && !moot_campaign_remove (campaign, MOOT_TABLE_FORCE, force->row.id, error))
      return FALSE;
  MOOT_FOR_EACH (MootPlayer, player, campaign)
    if (g_str_equal (player->side, side)
        && !moot_campaign_remove (campaign, MOOT_TABLE_PLAYER, player->row.id, error))
      return FALSE;
  return TRUE;
}

static void
warn_of_members (MootAct *act, const MootCampaign *before)
{
  guint n_players = 0, n_forces = 0;
  g_autofree char *players = moot_map_list_lost (act, before, MOOT_TABLE_PLAYER, &n_players);
  g_autofree char *forces = moot_map_list_lost (act, before, MOOT_TABLE_FORCE, &n_forces);

  if (n_players > 0)
    moot_act_warn (
        act,
        ngettext ("This player is removed too: %s", "These players are removed too: %s", n_players),
        players);
  if (n_forces > 0)
    moot_act_warn (
        act,
        ngettext ("This force is removed too: %s", "These forces are removed too: %s", n_forces),
        forces);
}

static void
warn_of_orphans (MootAct *act, const MootCampaign *before, const char *player)
{
  MOOT_FOR_EACH (MootForce, force, before)
    if (!force->gone && g_strcmp0 (force->player, player) == 0)
      moot_act_warn (act, _ ("The force “%s” stays with its side, and has no player"), force->name);
}

static void
tell_consequences (MootAct *act, const MootCampaign *before, MootTableId table, const char *id)
{
  if (table == MOOT_TABLE_SIDE)
    warn_of_members (act, before);
  if (table == MOOT_TABLE_PLAYER)
    warn_of_orphans (act, before, id);
  if (table == MOOT_TABLE_SIDE || table == MOOT_TABLE_PLAYER || table == MOOT_TABLE_TOWN
      || table == MOOT_TABLE_AREA || table == MOOT_TABLE_ROUTE)
    moot_map_settle_losses (act, before);
}

static gboolean
remove_row (MootAct *act, const MootCommand *command, GError **error)
{
  const int table = moot_table_find (moot_command_get (command, "table"), error);
  g_autoptr (MootCampaign) before = moot_campaign_copy (act->campaign);
  const MootRow *row = NULL;

  if (table < 0 || is_kept_by_program (table, error)
      || (row =
              moot_campaign_require (act->campaign, table, moot_command_get (command, "id"), error))
             == NULL)
    return FALSE;
  note_edit (act, "removed", table, row, NULL);
  if (table == MOOT_TABLE_ARGUMENT)
    moot_effects_cancel (act, row->id);
  if (table == MOOT_TABLE_SIDE && !moot_campaign_has_begun (before)
      && !remove_members (act->campaign, row->id, error))
    return FALSE;
  if (!moot_campaign_remove (act->campaign, table, row->id, error))
    return FALSE;
  tell_consequences (act, before, table, row->id);
  if (table == MOOT_TABLE_STAND)
    moot_force_retire_if_empty (act, ((const MootStand *) row)->force);
  return TRUE;
}

/* clang-format off */
#define ROW_PARAMS(need) \
  MOOT_PARAMS (MOOT_PARAM (TEXT, "table", NULL, MOOT_NEEDED), MOOT_PARAM (TEXT, "id", NULL, need))

const MootVerb moot_edit_verbs[] = {
  { "edit", N_ ("Set columns of any row"), MOOT_VERB_OPEN_KEYS, edit, ROW_PARAMS (MOOT_OPTIONAL) },
  { "add", N_ ("Add a row"), MOOT_VERB_OPEN_KEYS, add, ROW_PARAMS (MOOT_OPTIONAL) },
  { "remove", N_ ("Remove a row and what belongs to it"), 0, remove_row, ROW_PARAMS (MOOT_NEEDED) },
  { NULL },
};
/* clang-format on */
