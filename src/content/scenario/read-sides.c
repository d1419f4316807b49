/* Who plays a scenario: sides, players, goals and forces. */
#include <glib/gi18n.h>

#include "campaign/queries.h"
#include "campaign/view.h"
#include "content/scenario/reader.h"

/* A <player> or a <force>, and the ids of the elements around it. */
typedef struct
{
  const MootNode *node;
  const char *side;
  const char *player; /* (nullable) */
} Member;

static const char *
id_of (const MootNode *node)
{
  return moot_command_get (node->element, "id");
}

static gboolean
check_room (const MootReader *reader, const MootNode *node, const char *force, GError **error)
{
  const gboolean general = moot_command_get_flag (node->element, "general", FALSE);
  const int most = reader->rules->set->most_stands;
  g_autoptr (GPtrArray) stands = moot_force_stands (reader->campaign, force);

  if ((int) stands->len + moot_command_get_int (node->element, "count", 1) > most)
    return moot_node_fail (node, error, _ ("A force can have at most %d stands"), most);
  for (guint i = 0; general && i < stands->len; i++)
    if (((const MootStand *) stands->pdata[i])->general)
      return moot_node_fail (node, error, _ ("This force already has a general"));
  return TRUE;
}

static gboolean
read_stands (MootReader *reader, const MootNode *node, const char *force, GError **error)
{
  if (!moot_reader_check_stand_type (reader, node, error)
      || (!reader->unfinished && !check_room (reader, node, force, error)))
    return FALSE;
  for (int i = 0; i < moot_command_get_int (node->element, "count", 1); i++)
    {
      MootStand *stand = moot_add_numbered (MootStand, reader->campaign, force);

      stand->force = g_strdup (force);
      stand->type = g_strdup (moot_command_get (node->element, "type"));
      stand->general = i == 0 && moot_command_get_flag (node->element, "general", FALSE);
    }
  return TRUE;
}

static gboolean
read_force (MootReader *reader, const Member *member, GError **error)
{
  const MootPlayer *player = moot_find (MootPlayer, reader->campaign, member->player);
  MootForce *force = (MootForce *) moot_reader_add (reader, member->node, MOOT_TABLE_FORCE, error);

  if (force == NULL)
    return FALSE;
  if (member->node->children->len == 0 && !reader->unfinished)
    return moot_node_fail (member->node, error, _ ("<force> needs <stands> inside it"));
  force->side = g_strdup (member->side);
  force->player = g_strdup (member->player);
  force->leader = player != NULL ? g_strdup (player->name) : NULL;
  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    force->base[rating] = moot_rating_usual (rating);
  return moot_reader_fill (reader, member->node, MOOT_TABLE_FORCE, &force->row, error)
         && moot_reader_each (reader, member->node, "stands", read_stands, force->row.id, error);
}

static gboolean
read_goal (MootReader *reader, const MootNode *node, const char *player, GError **error)
{
  MootGoal *goal = (MootGoal *) moot_reader_add (reader, node, MOOT_TABLE_GOAL, error);

  goal->player = g_strdup (player);
  goal->text = moot_reader_prose (node);
  return moot_reader_fill (reader, node, MOOT_TABLE_GOAL, &goal->row, error);
}

/* A side's or a player's id also names a view, and a shared one would show the wrong secrets. */
static MootRow *
add_viewer (MootReader *reader, const MootNode *node, MootTableId table, GError **error)
{
  MootViewer viewer;

  if (!moot_viewer_parse (reader->campaign, id_of (node), &viewer, NULL))
    return moot_reader_add (reader, node, table, error);
  moot_node_fail (
      node, error,
      _ ("The id “%s” is taken. A side or a player needs its own, and not “umpire” or “public”"),
      id_of (node));
  return NULL;
}

static gboolean
read_player (MootReader *reader, const Member *member, GError **error)
{
  MootPlayer *player = (MootPlayer *) add_viewer (reader, member->node, MOOT_TABLE_PLAYER, error);

  if (player == NULL)
    return FALSE;
  player->side = g_strdup (member->side);
  return moot_reader_fill (reader, member->node, MOOT_TABLE_PLAYER, &player->row, error)
         && moot_reader_each (reader, member->node, "goal", read_goal, player->row.id, error);
}

static gboolean
read_side (MootReader *reader, const MootNode *node, const char *parent, GError **error)
{
  MootRow *row = add_viewer (reader, node, MOOT_TABLE_SIDE, error);

  return row != NULL && moot_reader_fill (reader, node, MOOT_TABLE_SIDE, row, error);
}

gboolean
moot_reader_read_sides (MootReader *reader, const MootNode *root, GError **error)
{
  return moot_reader_each (reader, root, "side", read_side, NULL, error);
}

static void
gather (GArray *members, const MootNode *parent, const char *name, const char *side,
        const char *player)
{
  g_autoptr (GPtrArray) nodes = moot_node_children (parent, name);

  for (guint i = 0; i < nodes->len; i++)
    g_array_append_vals (members, &(Member){ nodes->pdata[i], side, player }, 1);
}

/* The sort is stable, so those that give no order follow as they are written. */
static int
compare_orders (gconstpointer a, gconstpointer b)
{
  const int first = moot_command_get_int (((const Member *) a)->node->element, "order", G_MAXINT);
  const int second = moot_command_get_int (((const Member *) b)->node->element, "order", G_MAXINT);

  return (first > second) - (first < second);
}

gboolean
moot_reader_read_members (MootReader *reader, const MootNode *root, GError **error)
{
  g_autoptr (GPtrArray) sides = moot_node_children (root, "side");
  g_autoptr (GArray) players = g_array_new (FALSE, FALSE, sizeof (Member));
  g_autoptr (GArray) forces = g_array_new (FALSE, FALSE, sizeof (Member));

  for (guint i = 0, next = 0; i < sides->len; i++)
    {
      const char *side = id_of (sides->pdata[i]);

      gather (players, sides->pdata[i], "player", side, NULL);
      for (; next < players->len; next++)
        {
          const MootNode *player = g_array_index (players, Member, next).node;

          gather (forces, player, "force", side, id_of (player));
        }
      gather (forces, sides->pdata[i], "force", side, NULL);
    }
  g_array_sort (players, compare_orders);
  g_array_sort (forces, compare_orders);
  for (guint i = 0; i < players->len; i++)
    if (!read_player (reader, &g_array_index (players, Member, i), error))
      return FALSE;
  for (guint i = 0; i < forces->len; i++)
    if (!read_force (reader, &g_array_index (forces, Member, i), error))
      return FALSE;
  return TRUE;
}
