/* Writes who plays a scenario: sides, players, goals and forces. */
#include "campaign/queries.h"
#include "campaign/view.h"
#include "content/scenario/writer.h"

#define MOST_IN_A_RUN 99
#define NO_COLOUR "#808080"

static gboolean
is_reserved (const char *id)
{
  return g_str_equal (id, "umpire") || g_str_equal (id, "public");
}

/* Returns: (transfer full): a variant of @id that names no viewer */
static char *
free_id (const MootCampaign *campaign, MootTableId table, const char *id)
{
  for (int number = 1;; number++)
    {
      g_autofree char *other = g_strdup_printf ("%s-%s-%d", id, moot_table (table)->name, number);
      MootViewer viewer;

      if (!moot_viewer_parse (campaign, other, &viewer, NULL))
        return g_steal_pointer (&other);
    }
}

void
moot_writer_name_side (MootNode *node, const MootCampaign *campaign, const char *key)
{
  const char *id = moot_command_get (node->element, key);

  if (id != NULL && is_reserved (id))
    {
      g_autofree char *other = free_id (campaign, MOOT_TABLE_SIDE, id);

      moot_command_set (node->element, key, other);
    }
}

/* Stands of one type that follow each other share an element, which a general can only begin. */
static void
add_stands (MootNode *force, const GPtrArray *stands)
{
  MootNode *run = NULL;
  int count = 0;

  for (guint i = 0; i < stands->len; i++)
    {
      const MootStand *stand = stands->pdata[i];

      if (run != NULL && !stand->general && count < MOST_IN_A_RUN
          && g_str_equal (stand->type, moot_command_get (run->element, "type")))
        moot_command_set_int (run->element, "count", ++count);
      else
        {
          run =
              moot_writer_add_row (force, "stands", MOOT_TABLE_STAND, &stand->row, "type general");
          count = 1;
        }
    }
}

/* Only a player of a force's own side can hold its element. */
static const MootPlayer *
commander (const MootCampaign *campaign, const MootForce *force)
{
  const MootPlayer *player = moot_find (MootPlayer, campaign, force->player);

  return player != NULL && g_str_equal (player->side, force->side) ? player : NULL;
}

/* @player: (nullable) */
static void
add_forces (MootNode *parent, const MootCampaign *campaign, const MootSide *side,
            const MootPlayer *player, GPtrArray *written)
{
  MOOT_FOR_EACH (MootForce, force, campaign)
    if (!force->gone && g_str_equal (force->side, side->row.id)
        && commander (campaign, force) == player)
      {
        MootNode *node = moot_writer_add_row (parent, "force", MOOT_TABLE_FORCE, &force->row,
                                              "id name area movement attacks break-point hidden");
        g_autoptr (GPtrArray) stands = moot_force_stands (campaign, force->row.id);

        if (g_strcmp0 (force->leader, player != NULL ? player->name : NULL) != 0)
          moot_command_set (node->element, "leader", force->leader != NULL ? force->leader : "");
        moot_command_set_int (node->element, "order", force->row.position);
        add_stands (node, stands);
        g_ptr_array_add (written, node);
      }
}

static MootNode *
add_player (MootNode *parent, const MootCampaign *campaign, const MootPlayer *player)
{
  MootNode *node =
      moot_writer_add_row (parent, "player", MOOT_TABLE_PLAYER, &player->row, "id name role");

  if (is_reserved (player->row.id) || moot_find (MootSide, campaign, player->row.id) != NULL)
    {
      g_autofree char *other = free_id (campaign, MOOT_TABLE_PLAYER, player->row.id);

      moot_command_set (node->element, "id", other);
    }
  moot_command_set_int (node->element, "order", player->row.position);
  moot_writer_add_prose (node, "brief", player->brief);
  MOOT_FOR_EACH (MootGoal, goal, campaign)
    if (g_str_equal (goal->player, player->row.id))
      moot_writer_set_prose (
          moot_writer_add_row (node, "goal", MOOT_TABLE_GOAL, &goal->row, "points town"),
          goal->text);
  return node;
}

/* Takes order= from all of @nodes if they are written in that order anyway. */
static void
drop_needless_order (const GPtrArray *nodes)
{
  int last = G_MININT;

  for (guint i = 0; i < nodes->len; i++)
    {
      const int order =
          moot_command_get_int (((const MootNode *) nodes->pdata[i])->element, "order", 0);

      if (order < last)
        return;
      last = order;
    }
  for (guint i = 0; i < nodes->len; i++)
    moot_command_set (((MootNode *) nodes->pdata[i])->element, "order", NULL);
}

void
moot_writer_add_sides (MootNode *root, const MootCampaign *campaign)
{
  g_autoptr (GPtrArray) players = g_ptr_array_new ();
  g_autoptr (GPtrArray) forces = g_ptr_array_new ();

  MOOT_FOR_EACH (MootSide, side, campaign)
    {
      MootNode *node =
          moot_writer_add_row (root, "side", MOOT_TABLE_SIDE, &side->row, "id name colour emblem");

      moot_writer_name_side (node, campaign, "id");
      if (side->colour == NULL)
        moot_command_set (node->element, "colour", NO_COLOUR);
      moot_writer_add_prose (node, "brief", side->brief);
      MOOT_FOR_EACH (MootPlayer, player, campaign)
        if (g_str_equal (player->side, side->row.id))
          {
            MootNode *seat = add_player (node, campaign, player);

            g_ptr_array_add (players, seat);
            add_forces (seat, campaign, side, player, forces);
          }
      add_forces (node, campaign, side, NULL, forces);
    }
  drop_needless_order (players);
  drop_needless_order (forces);
}
