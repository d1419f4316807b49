/* Adding, naming, ordering and removing a scenario's sides, players and forces. */
#include "campaign/casting.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "campaign/integrity.h"
#include "campaign/livery.h"
#include "campaign/queries.h"
#include "campaign/steps.h"

/* Twelve stands, the general first. */
static const struct
{
  const char *type;
  int count;
} usual_army[] = { { "cavalry", 3 }, { "spear", 5 }, { "bow", 2 }, { "psiloi", 2 } };

static void
note (MootAct *act, const char *kind, MootTableId table, const MootRow *row)
{
  moot_act_note (act, kind, "row", moot_row_title (table, row), NULL);
  moot_set_text (&act->subject, row->id);
}

static gboolean
is_name_taken (const MootCampaign *campaign, MootTableId table, const char *name)
{
  for (const MootRow *row = NULL; (row = moot_campaign_next (campaign, table, row)) != NULL;)
    if (g_str_equal (moot_row_title (table, row), name))
      return TRUE;
  return FALSE;
}

/* Returns: (transfer full): @name, with the first number from @first that makes it new to @table.
 * The number 0 is not written, and is followed by 2. */
static char *
unused_name (const MootCampaign *campaign, MootTableId table, const char *name, int first)
{
  for (int number = first;; number = MAX (number + 1, 2))
    {
      g_autofree char *numbered =
          number == 0 ? g_strdup (name) : g_strdup_printf ("%s %d", name, number);

      if (!is_name_taken (campaign, table, numbered))
        return g_steal_pointer (&numbered);
    }
}

/* Returns: (transfer full) */
static char *
army_name (const char *commander)
{
  /* Translators: the name that a force starts with. %s is its leader or its side. */
  return g_strdup_printf (_ ("Army of %s"), commander);
}

/* Adding */

static const MootPlayer *
cast_player (MootCampaign *campaign, const char *side)
{
  /* Translators: a number follows. */
  char *name = unused_name (campaign, MOOT_TABLE_PLAYER, _ ("Player"), 1);
  MootPlayer *player = moot_add_numbered (MootPlayer, campaign, "player");

  player->name = name;
  player->side = g_strdup (side);
  return player;
}

void
moot_cast_players (MootCampaign *campaign)
{
  MOOT_FOR_EACH (MootSide, side, campaign)
    {
      gboolean played = FALSE;

      MOOT_FOR_EACH (MootPlayer, player, campaign)
        played |= g_str_equal (player->side, side->row.id);
      if (!played)
        cast_player (campaign, side->row.id);
    }
}

/* House rules may lack a type, whose place is then taken by their first. */
static void
give_usual_army (MootAct *act, const char *force)
{
  for (gsize i = 0; i < G_N_ELEMENTS (usual_army); i++)
    moot_force_add_stands (
        act, force,
        act->stand_types[MAX (moot_names_find (act->stand_types, usual_army[i].type), 0)],
        usual_army[i].count, i == 0);
}

/* @player: (nullable). Returns: (transfer none) (nullable): NULL if the map is empty */
static const MootForce *
raise_for (MootAct *act, const char *side, const MootPlayer *player)
{
  const MootArea *area = moot_mustering_ground (act->campaign, side);
  g_autofree char *plain = army_name (
      player != NULL ? player->name : moot_campaign_title (act->campaign, MOOT_TABLE_SIDE, side));

  if (area == NULL)
    return NULL;

  char *name = unused_name (act->campaign, MOOT_TABLE_FORCE, plain, 0);
  MootForce *force = moot_add_numbered (MootForce, act->campaign, "force");

  force->name = name;
  force->side = g_strdup (side);
  force->area = g_strdup (area->row.id);
  force->player = g_strdup (player != NULL ? player->row.id : NULL);
  force->leader = g_strdup (player != NULL ? player->name : NULL);
  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    force->base[rating] = moot_rating_usual (rating);
  give_usual_army (act, force->row.id);
  return force;
}

static gboolean
refuse_empty_map (GError **error)
{
  return moot_refuse (error, _ ("A force needs an area to stand in. Place some on the map first"));
}

static gboolean
add_side (MootAct *act, const MootCommand *command, GError **error)
{
  MootSide *side = moot_add_liveried_side (act->campaign);
  g_autofree char *usual = g_steal_pointer (&side->name);

  side->name = unused_name (act->campaign, MOOT_TABLE_SIDE, usual, 0);
  raise_for (act, side->row.id, cast_player (act->campaign, side->row.id));
  note (act, "added", MOOT_TABLE_SIDE, &side->row);
  return TRUE;
}

static gboolean
add_player (MootAct *act, const MootCommand *command, GError **error)
{
  const MootPlayer *player = cast_player (act->campaign, moot_command_get (command, "side"));

  raise_for (act, player->side, player);
  note (act, "added", MOOT_TABLE_PLAYER, &player->row);
  return TRUE;
}

/* The side or else the player that @command names. */
static const MootRow *
side_or_player (const MootAct *act, const MootCommand *command, MootTableId *table, GError **error)
{
  const char *side = moot_command_get (command, "side");
  const char *player = moot_command_get (command, "player");

  *table = side != NULL ? MOOT_TABLE_SIDE : MOOT_TABLE_PLAYER;
  if ((side == NULL) != (player == NULL))
    return moot_campaign_find (act->campaign, *table, side != NULL ? side : player);
  moot_bad_input (error, _ ("Name either one side or one player"));
  return NULL;
}

static gboolean
add_force (MootAct *act, const MootCommand *command, GError **error)
{
  MootTableId table;
  const MootRow *owner = side_or_player (act, command, &table, error);
  const MootPlayer *player = table == MOOT_TABLE_PLAYER ? (const MootPlayer *) owner : NULL;

  if (owner == NULL)
    return FALSE;

  const MootForce *force = raise_for (act, player != NULL ? player->side : owner->id, player);

  if (force == NULL)
    return refuse_empty_map (error);
  note (act, "added", MOOT_TABLE_FORCE, &force->row);
  return TRUE;
}

guint
moot_count_unarmed (const MootCampaign *campaign)
{
  guint count = 0;

  MOOT_FOR_EACH (MootPlayer, player, campaign)
    count += moot_player_force (campaign, player->row.id) == NULL;
  return count;
}

static gboolean
muster (MootAct *act, const MootCommand *command, GError **error)
{
  if (moot_count_unarmed (act->campaign) == 0)
    return moot_refuse (error, _ ("Every player has a force already"));
  MOOT_FOR_EACH (MootPlayer, player, act->campaign)
    if (moot_player_force (act->campaign, player->row.id) == NULL)
      {
        const MootForce *force = raise_for (act, player->side, player);

        if (force == NULL)
          return refuse_empty_map (error);
        note (act, "added", MOOT_TABLE_FORCE, &force->row);
      }
  return TRUE;
}

/* Changing */

static gboolean
name_player (MootAct *act, const MootCommand *command, GError **error)
{
  MootPlayer *player = moot_edit (MootPlayer, act->campaign, moot_command_get (command, "player"));
  const char *name = moot_command_get (command, "name");
  g_autofree char *old_army = army_name (player->name);
  g_autofree char *new_army = army_name (name);

  MOOT_FOR_EACH (MootForce, force, act->campaign)
    if (g_strcmp0 (force->player, player->row.id) == 0)
      {
        MootForce *own = moot_edit (MootForce, act->campaign, force->row.id);

        if (g_strcmp0 (own->leader, player->name) == 0)
          moot_set_text (&own->leader, name);
        if (g_str_equal (own->name, old_army))
          moot_set_text (&own->name, new_army);
      }
  moot_act_note (act, "edited", "row", player->name, "columns", _ ("Name"), NULL);
  moot_set_text (&player->name, name);
  return TRUE;
}

static void
seat (MootCampaign *campaign, const MootRow *player, int position)
{
  MootRow *seated = moot_campaign_insert (campaign, MOOT_TABLE_PLAYER, player->id, position);

  for (const MootColumn *column = moot_table (MOOT_TABLE_PLAYER)->columns; column->name; column++)
    moot_row_copy_value (seated, player, column);
}

static gboolean
reorder (MootAct *act, const MootCommand *command, GError **error)
{
  const MootPlayer *moved =
      moot_find (MootPlayer, act->campaign, moot_command_get (command, "player"));
  const gboolean later = moot_command_get_flag (command, "later", FALSE);
  const MootRow *other =
      later ? moot_campaign_next (act->campaign, MOOT_TABLE_PLAYER, &moved->row) : NULL;

  MOOT_FOR_EACH (MootPlayer, player, act->campaign)
    if (!later && player->row.position < moved->row.position)
      other = &player->row;
  if (other == NULL)
    return moot_refuse (error, later ? _ ("%s argues last already") : _ ("%s argues first already"),
                        moved->name);
  moot_campaign_drop (act->campaign, MOOT_TABLE_PLAYER, moved->row.id);
  moot_campaign_drop (act->campaign, MOOT_TABLE_PLAYER, other->id);
  seat (act->campaign, &moved->row, other->position);
  seat (act->campaign, other, moved->row.position);
  moot_act_note (act, "edited", "row", moved->name, "columns", _ ("Order of arguing"), NULL);
  return TRUE;
}

static gboolean
dismiss (MootAct *act, const MootCommand *command, GError **error)
{
  MootTableId table;
  const MootRow *gone = side_or_player (act, command, &table, error);

  if (gone == NULL)
    return FALSE;
  note (act, "removed", table, gone);
  MOOT_FOR_EACH (MootForce, force, act->campaign)
    if (g_strcmp0 (table == MOOT_TABLE_SIDE ? force->side : force->player, gone->id) == 0
        && !moot_campaign_remove (act->campaign, MOOT_TABLE_FORCE, force->row.id, error))
      return FALSE;
  MOOT_FOR_EACH (MootPlayer, player, act->campaign)
    if (table == MOOT_TABLE_SIDE && g_str_equal (player->side, gone->id)
        && !moot_campaign_remove (act->campaign, MOOT_TABLE_PLAYER, player->row.id, error))
      return FALSE;
  return moot_campaign_remove (act->campaign, table, gone->id, error);
}

/* clang-format off */
#define SIDE_OR_PLAYER \
  MOOT_REF ("side", NULL, MOOT_OPTIONAL, SIDE), MOOT_REF ("player", NULL, MOOT_OPTIONAL, PLAYER)

const MootVerb moot_casting_verbs[] = {
  { "add-side", N_ ("Add a side, with a player and a force"), 0, add_side, MOOT_NO_PARAMS },
  { "add-player", N_ ("Add a player, with a force"), 0, add_player,
    MOOT_PARAMS (MOOT_REF ("side", NULL, MOOT_NEEDED, SIDE)) },
  { "add-force", N_ ("Add a force of the usual stands"), 0, add_force, MOOT_PARAMS (SIDE_OR_PLAYER) },
  { "muster", N_ ("Give a force to every player who has none"), 0, muster, MOOT_NO_PARAMS },
  { "name-player", N_ ("Rename a player, and what is named after them"), 0, name_player,
    MOOT_PARAMS (MOOT_REF ("player", NULL, MOOT_NEEDED, PLAYER), MOOT_PARAM (TEXT, "name", NULL, MOOT_NEEDED)) },
  { "reorder", N_ ("Make a player argue sooner or later"), 0, reorder,
    MOOT_PARAMS (MOOT_REF ("player", NULL, MOOT_NEEDED, PLAYER), MOOT_PARAM (FLAG, "later", NULL, MOOT_OPTIONAL)) },
  { "dismiss", N_ ("Remove a side or a player, with their forces"), 0, dismiss, MOOT_PARAMS (SIDE_OR_PLAYER) },
  { NULL },
};
/* clang-format on */
