#include "battle/scene.h"

static GArray *
array_of (guint element_size, GDestroyNotify clear)
{
  GArray *array = g_array_new (FALSE, TRUE, element_size);

  g_array_set_clear_func (array, clear);
  return array;
}

static void
clear_piece (gpointer data)
{
  g_free (((MootScenePiece *) data)->name);
  g_free (((MootScenePiece *) data)->note);
}

static void
clear_counter (gpointer data)
{
  g_free (((MootCounter *) data)->label);
}

static void
clear_action (gpointer data)
{
  g_free (((MootAction *) data)->label);
}

MootScene *
moot_scene_new (void)
{
  MootScene *scene = g_new0 (MootScene, 1);

  scene->active = MOOT_NOBODY;
  scene->subject = MOOT_NO_PIECE;
  scene->terrain = array_of (sizeof (MootTerrain), NULL);
  scene->zones = array_of (sizeof (MootBox), NULL);
  scene->pieces = array_of (sizeof (MootScenePiece), clear_piece);
  scene->counters = array_of (sizeof (MootCounter), clear_counter);
  scene->strikes = array_of (sizeof (MootStrike), NULL);
  scene->threats = array_of (sizeof (MootStrike), NULL);
  return scene;
}

void
moot_scene_free (MootScene *scene)
{
  if (scene == NULL)
    return;
  g_free (scene->heading);
  g_free (scene->advice);
  g_array_unref (scene->terrain);
  g_array_unref (scene->zones);
  g_array_unref (scene->pieces);
  g_array_unref (scene->counters);
  g_array_unref (scene->strikes);
  g_array_unref (scene->threats);
  g_free (scene);
}

void
moot_scene_add_counter (MootScene *scene, MootRole role, MootCounterStyle style, const char *label,
                        int value, int limit)
{
  const MootCounter counter = { role, style, g_strdup (label), value, limit };

  g_array_append_val (scene->counters, counter);
}

MootActions *
moot_actions_new (void)
{
  MootActions *actions = g_new0 (MootActions, 1);

  actions->actions = array_of (sizeof (MootAction), clear_action);
  actions->handles = array_of (sizeof (MootHandle), NULL);
  return actions;
}

void
moot_actions_free (MootActions *actions)
{
  if (actions == NULL)
    return;
  g_array_unref (actions->actions);
  g_array_unref (actions->handles);
  g_free (actions);
}

MootAction *
moot_actions_add (MootActions *actions, MootActionKind kind, const char *label,
                  const MootOrder *order)
{
  const MootAction action = { kind, g_strdup (label), MOOT_NOBODY, FALSE, *order };

  g_array_append_val (actions->actions, action);
  return &g_array_index (actions->actions, MootAction, actions->actions->len - 1);
}

MootPreview *
moot_preview_new (void)
{
  MootPreview *preview = g_new0 (MootPreview, 1);

  preview->ghosts = array_of (sizeof (MootGhost), NULL);
  preview->paths = array_of (sizeof (MootPath), NULL);
  return preview;
}

void
moot_preview_free (MootPreview *preview)
{
  if (preview == NULL)
    return;
  g_array_unref (preview->ghosts);
  g_array_unref (preview->paths);
  g_free (preview->verdict);
  g_free (preview->reply);
  g_free (preview);
}
