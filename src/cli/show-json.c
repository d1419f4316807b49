/* A view as JSON: each row's own columns, and what follows from them. */
#include "campaign/effect-words.h"
#include "campaign/odds.h"
#include "campaign/queries.h"
#include "cli/cli.h"

static JsonObject *
row_json (const MootView *view, MootTableId table, const MootRow *row)
{
  static const char *const bulky[] = { "shape", "changes", NULL };
  const gboolean umpire = moot_view_viewer (view).kind == MOOT_VIEWER_UMPIRE;
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "id", row->id);
  for (const MootColumn *column = moot_table (table)->columns; column->name != NULL; column++)
    {
      g_autofree char *text = moot_row_get (row, column);

      if (g_strv_contains (bulky, column->name)
          || (!umpire && !(column->flags & (MOOT_COLUMN_PUBLIC | MOOT_COLUMN_GUARDED))))
        continue;
      if (column->type == MOOT_COLUMN_INT)
        json_object_set_int_member (object, column->name,
                                    G_STRUCT_MEMBER (int, row, column->offset));
      else if (column->type == MOOT_COLUMN_FLAG)
        json_object_set_boolean_member (object, column->name,
                                        G_STRUCT_MEMBER (int, row, column->offset));
      else
        json_object_set_string_member (object, column->name, text);
    }
  return object;
}

/* Takes @rows. */
static JsonArray *
rows_json (const MootView *view, MootTableId table, GPtrArray *rows)
{
  JsonArray *list = json_array_new ();

  for (guint i = 0; i < rows->len; i++)
    json_array_add_object_element (list, row_json (view, table, rows->pdata[i]));
  g_ptr_array_unref (rows);
  return list;
}

static void
add_neighbours (JsonObject *object, const MootCampaign *campaign, const MootRow *area)
{
  g_autoptr (GPtrArray) areas = moot_area_neighbours (campaign, area->id);
  JsonArray *ids = json_array_new ();

  for (guint i = 0; i < areas->len; i++)
    json_array_add_string_element (ids, ((const MootRow *) areas->pdata[i])->id);
  json_object_set_array_member (object, "neighbours", ids);
}

static void
add_strength (JsonObject *object, const MootView *view, const MootForce *force)
{
  const MootCampaign *campaign = moot_view_campaign (view);
  JsonObject *base = json_object_new ();

  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    {
      const char *key = moot_table_column (MOOT_TABLE_FORCE, moot_rating_names[rating], NULL)->name;

      json_object_set_int_member (base, key, force->base[rating]);
      json_object_set_int_member (object, key, moot_force_rating (campaign, force, rating));
    }
  json_object_set_object_member (object, "base", base);
  json_object_set_array_member (
      object, "stands",
      rows_json (view, MOOT_TABLE_STAND, moot_force_stands (campaign, force->row.id)));
}

static void
add_result (JsonObject *object, const MootView *view, const MootClash *clash)
{
  const MootCampaign *campaign = moot_view_campaign (view);
  const char *id = clash->row.id;
  const MootClashForce *winner =
      clash->state >= MOOT_CLASH_SETTLED
          ? moot_clash_commander (campaign, id, moot_clash_winner (clash))
          : NULL;
  JsonObject *losses = json_object_new ();
  GPtrArray *stands = moot_clash_stands (campaign, id, MOOT_ATTACKER);

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      const MootClashForce *commander = moot_clash_commander (campaign, id, role);

      json_object_set_string_member (object, moot_role_names[role],
                                     commander ? commander->force : NULL);
    }
  MOOT_FOR_EACH (MootClashForce, part, campaign)
    if (g_str_equal (part->battle, id))
      json_object_set_int_member (losses, part->force,
                                  moot_clash_losses (campaign, id, part->force));
  g_ptr_array_extend_and_steal (stands, moot_clash_stands (campaign, id, MOOT_DEFENDER));
  json_object_set_string_member (object, "winner", winner != NULL ? winner->side : NULL);
  json_object_set_string_member (object, "winning_force", winner != NULL ? winner->force : NULL);
  json_object_set_object_member (object, "losses", losses);
  json_object_set_array_member (object, "stands", rows_json (view, MOOT_TABLE_CLASH_STAND, stands));
}

static void
add_consequences (JsonObject *object, const MootView *view, MootTableId table, const MootRow *row)
{
  const MootCampaign *campaign = moot_view_campaign (view);
  g_autofree char *words =
      table == MOOT_TABLE_EFFECT ? moot_effect_describe (campaign, (const MootEffect *) row) : NULL;

  if (table == MOOT_TABLE_SIDE)
    json_object_set_int_member (object, "score", moot_side_score (campaign, row->id));
  else if (table == MOOT_TABLE_PLAYER)
    json_object_set_int_member (object, "score",
                                moot_player_score (campaign, (const MootPlayer *) row));
  else if (table == MOOT_TABLE_AREA)
    add_neighbours (object, campaign, row);
  else if (table == MOOT_TABLE_FORCE)
    add_strength (object, view, (const MootForce *) row);
  else if (table == MOOT_TABLE_CLASH)
    add_result (object, view, (const MootClash *) row);
  else if (table == MOOT_TABLE_EFFECT)
    json_object_set_string_member (object, "text", words);
  else if (table == MOOT_TABLE_ARGUMENT && ((const MootArgument *) row)->text != NULL)
    json_object_set_double_member (object, "chance",
                                   moot_argument_chance ((const MootArgument *) row));
}

JsonObject *
moot_cli_view_json (const MootView *view)
{
  static const struct
  {
    const char *key;
    MootTableId table;
  } lists[] = {
    { "sides", MOOT_TABLE_SIDE },         { "players", MOOT_TABLE_PLAYER },
    { "goals", MOOT_TABLE_GOAL },         { "areas", MOOT_TABLE_AREA },
    { "routes", MOOT_TABLE_ROUTE },       { "towns", MOOT_TABLE_TOWN },
    { "forces", MOOT_TABLE_FORCE },       { "rating_changes", MOOT_TABLE_RATING_CHANGE },
    { "statuses", MOOT_TABLE_STATUS },    { "ladder", MOOT_TABLE_RUNG },
    { "arguments", MOOT_TABLE_ARGUMENT }, { "effects", MOOT_TABLE_EFFECT },
    { "templates", MOOT_TABLE_TEMPLATE }, { "facts", MOOT_TABLE_FACT },
    { "reminders", MOOT_TABLE_REMINDER }, { "awards", MOOT_TABLE_AWARD },
    { "battles", MOOT_TABLE_CLASH },
  };
  const MootCampaign *campaign = moot_view_campaign (view);
  const MootInfo *info = moot_campaign_info (campaign);
  const MootSide *leader = info->finished ? moot_leading_side (campaign) : NULL;
  JsonObject *root = row_json (view, MOOT_TABLE_INFO, &info->row);

  json_object_remove_member (root, "id");
  json_object_set_string_member (root, "turn_name", moot_turn_name (campaign, info->turn));
  json_object_set_string_member (root, "winner", leader != NULL ? leader->row.id : NULL);
  for (gsize l = 0; l < G_N_ELEMENTS (lists); l++)
    {
      const MootTableId table = lists[l].table;
      JsonArray *list = json_array_new ();

      for (guint i = 0; i < moot_campaign_count (campaign, table); i++)
        {
          const MootRow *row = moot_campaign_at (campaign, table, i);

          if (table == MOOT_TABLE_FORCE && ((const MootForce *) row)->gone)
            continue;

          JsonObject *object = row_json (view, table, row);

          add_consequences (object, view, table, row);
          json_array_add_object_element (list, object);
        }
      json_object_set_array_member (root, lists[l].key, list);
    }
  return root;
}
