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

static void
clear_marker (gpointer data)
{
  g_free (((MootMarker *) data)->text);
}

static void
clear_gauge (gpointer data)
{
  g_free (((MootGauge *) data)->label);
}

static void
clear_track (gpointer data)
{
  g_free (((MootTrack *) data)->label);
}

static void
clear_card (gpointer data)
{
  MootCard *card = data;

  g_free (card->face);
  g_free (card->title);
  g_free (card->note);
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
  scene->markers = array_of (sizeof (MootMarker), clear_marker);
  scene->gauges = array_of (sizeof (MootGauge), clear_gauge);
  scene->tracks = array_of (sizeof (MootTrack), clear_track);
  scene->cards = array_of (sizeof (MootCard), clear_card);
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
  g_array_unref (scene->markers);
  g_array_unref (scene->gauges);
  g_array_unref (scene->tracks);
  g_array_unref (scene->cards);
  g_free (scene);
}

void
moot_scene_add_counter (MootScene *scene, MootRole role, MootCounterStyle style, const char *label,
                        int value, int limit)
{
  const MootCounter counter = { role, style, g_strdup (label), value, limit };

  g_array_append_val (scene->counters, counter);
}

MootMarker *
moot_scene_add_marker (MootScene *scene, MootMarkerKind kind, int piece, const char *text)
{
  const MootMarker marker = {
    .kind = kind, .piece = piece, .role = MOOT_NOBODY, .text = g_strdup (text)
  };

  g_array_append_val (scene->markers, marker);
  return &g_array_index (scene->markers, MootMarker, scene->markers->len - 1);
}

MootTrack *
moot_scene_add_track (MootScene *scene, int piece, const char *label)
{
  const MootTrack track = { .piece = piece, .label = g_strdup (label) };

  g_array_append_val (scene->tracks, track);
  return &g_array_index (scene->tracks, MootTrack, scene->tracks->len - 1);
}

void
moot_scene_add_gauge (MootScene *scene, int piece, const char *label, int value, int limit)
{
  const MootGauge gauge = { piece, g_strdup (label), value, limit };

  g_array_append_val (scene->gauges, gauge);
}

void
moot_scene_add_card (MootScene *scene, MootRole role, const char *face, const char *title,
                     const char *note)
{
  const MootCard card = { role, g_strdup (face), g_strdup (title), g_strdup (note) };

  g_array_append_val (scene->cards, card);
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
