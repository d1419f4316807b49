#include "app/battle/canvas-private.h"

#include <glib/gi18n.h>

#include "app/parts/baking.h"
#include "render/battle/terrain.h"

#define JOURNEY_MS 380
#define CARD_STRIP 50

G_DEFINE_FINAL_TYPE (MootBattleCanvas, moot_battle_canvas, GTK_TYPE_WIDGET)

static void
on_progress (double progress, gpointer data)
{
  MOOT_BATTLE_CANVAS (data)->progress = progress;
  gtk_widget_queue_draw (data);
}

/* Returns: whether any piece has somewhere to go */
static gboolean
start_tracks (MootBattleCanvas *self, const MootScene *next)
{
  gboolean any = FALSE;

  for (guint i = 0; i < next->pieces->len; i++)
    {
      const MootScenePiece *piece = &g_array_index (next->pieces, MootScenePiece, i);
      const MootScenePiece *old = moot_scene_piece (self->scene, piece->id);
      MootJourney track = { piece->box, FALSE, FALSE };

      if (old != NULL && old->status == MOOT_PIECE_ON_FIELD)
        {
          const gboolean driven = piece->routed && !moot_box_equal (&old->box, &piece->box);

          track = (MootJourney){ moot_canvas_box_now (self, old), TRUE,
                                 driven || piece->status == MOOT_PIECE_DESTROYED };
        }
      any |= track.shown != (piece->status == MOOT_PIECE_ON_FIELD)
             || !moot_box_equal (&track.from, &piece->box);
      self->tracks[piece->id] = track;
    }
  return any;
}

/* Someone who has zoomed in is shown a move that would otherwise happen out of sight. */
static void
reveal_action (MootBattleCanvas *self)
{
  const GdkRectangle view = { 0, 0, gtk_widget_get_width (GTK_WIDGET (self)),
                              gtk_widget_get_height (GTK_WIDGET (self)) };
  const MootScenePiece *hidden = NULL;

  for (guint i = 0; i < self->scene->pieces->len; i++)
    {
      const MootScenePiece *piece = &g_array_index (self->scene->pieces, MootScenePiece, i);
      const GdkRectangle bounds = moot_battle_canvas_bounds (self, &piece->box);

      if (!self->tracks[piece->id].struck
          && moot_box_equal (&self->tracks[piece->id].from, &piece->box))
        continue;
      if (gdk_rectangle_intersect (&view, &bounds, NULL))
        return;
      hidden = piece;
    }
  if (hidden != NULL)
    moot_battle_canvas_reveal (self, hidden->box.centre);
}

void
moot_battle_canvas_show (MootBattleCanvas *self, MootScene *scene,
                         const MootArmyLook armies[MOOT_N_ROLES], gboolean animate)
{
  const gboolean same_field = self->scene != NULL && self->scene->width == scene->width
                              && self->scene->depth == scene->depth;
  const gboolean journeys = animate && same_field && start_tracks (self, scene);

  const gboolean new_hand = !same_field || self->scene->active != scene->active;

  moot_scene_free (self->scene);
  self->scene = scene;
  memcpy (self->style.armies, armies, sizeof self->style.armies);
  moot_canvas_forget_nodes (self);
  self->following |= !same_field;
  self->strip = scene->cards->len > 0 ? CARD_STRIP : same_field ? self->strip : 0;
  moot_canvas_place_field (self);
  moot_canvas_follow (self, new_hand);
  if (journeys)
    reveal_action (self);
  moot_canvas_name_spots (self);
  adw_animation_skip (self->animation);
  self->progress = journeys ? 0 : 1;
  if (journeys)
    adw_animation_play (self->animation);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const MootScene *
moot_battle_canvas_scene (MootBattleCanvas *self)
{
  return self->scene;
}

const MootFieldStyle *
moot_battle_canvas_style (MootBattleCanvas *self)
{
  return &self->style;
}

static void
hold_marks (const MootBattleMarks *marks, gboolean hold)
{
  GArray *const arrays[] = { marks->handles, marks->ghosts, marks->paths, marks->arrows };

  for (gsize i = 0; i < G_N_ELEMENTS (arrays); i++)
    if (arrays[i] != NULL && hold)
      g_array_ref (arrays[i]);
    else if (arrays[i] != NULL)
      g_array_unref (arrays[i]);
}

void
moot_battle_canvas_set_marks (MootBattleCanvas *self, const MootBattleMarks *marks)
{
  const gboolean respot =
      marks->handles != self->marks.handles || marks->strikes != self->marks.strikes
      || memcmp (&marks->selection, &self->marks.selection, sizeof (MootPieceSet)) != 0;

  hold_marks (marks, TRUE);
  hold_marks (&self->marks, FALSE);
  self->marks = *marks;
  if (respot && self->scene != NULL)
    moot_canvas_name_spots (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const MootScenePiece *
moot_battle_canvas_piece_at (MootBattleCanvas *self, MootPoint point, gboolean fallen)
{
  const MootScenePiece *found = NULL;

  for (guint i = 0; self->scene != NULL && i < self->scene->pieces->len; i++)
    {
      const MootScenePiece *piece = &g_array_index (self->scene->pieces, MootScenePiece, i);

      if (!moot_box_contains (&piece->box, point))
        continue;
      if (piece->status == MOOT_PIECE_ON_FIELD)
        return piece;
      if (fallen && piece->status == MOOT_PIECE_DESTROYED)
        found = piece;
    }
  return found;
}

char *
moot_battle_canvas_describe (MootBattleCanvas *self, int id)
{
  const MootScenePiece *piece = moot_scene_piece (self->scene, id);

  if (piece == NULL)
    return NULL;
  if (piece->note == NULL)
    return moot_canvas_describe_piece (self, piece);
  /* Translators: an army, one of its stands, and that stand's condition. */
  return g_strdup_printf (_ ("%s: %s · %s"), self->style.armies[piece->role].name, piece->name,
                          piece->note);
}

static gboolean
query_tooltip (GtkWidget *widget, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  MootBattleCanvas *self = MOOT_BATTLE_CANVAS (widget);

  if (self->scene == NULL || keyboard || self->marks.ghosts != NULL)
    return FALSE;

  const MootPoint point = moot_battle_canvas_to_field (self, x, y);
  const MootScenePiece *piece = moot_battle_canvas_piece_at (self, point, TRUE);

  if (piece != NULL && piece->status == MOOT_PIECE_ON_FIELD && self->marks.names_pieces)
    return FALSE;
  if (piece != NULL)
    {
      g_autofree char *text = moot_battle_canvas_describe (self, piece->id);

      gtk_tooltip_set_text (tooltip, text);
      return TRUE;
    }
  for (guint i = self->scene->terrain->len; i-- > 0;)
    {
      const MootTerrain *terrain = &g_array_index (self->scene->terrain, MootTerrain, i);

      if (moot_box_contains (&terrain->box, point))
        {
          gtk_tooltip_set_text (tooltip, moot_terrain_label (terrain->kind));
          return TRUE;
        }
    }
  return FALSE;
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MootBattleCanvas *self = MOOT_BATTLE_CANVAS (widget);

  if (self->scene == NULL)
    return;
  if (width != self->size.width || height != self->size.height)
    {
      self->size = (GtkRequisition){ width, height };
      moot_canvas_forget_nodes (self);
      moot_canvas_follow (self, TRUE);
    }
  moot_canvas_place_field (self);
  moot_canvas_allocate_spots (self);
}

/* The whole field is one stop for the Tab key. */
static gboolean
focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_get_focus_child (widget) == NULL && !gtk_widget_is_focus (widget)
         && gtk_widget_grab_focus (widget);
}

static void
on_theme (MootBattleCanvas *self)
{
  self->style.theme = moot_widget_theme (GTK_WIDGET (self));
  moot_canvas_forget_nodes (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
dispose (GObject *object)
{
  MootBattleCanvas *self = MOOT_BATTLE_CANVAS (object);

  g_clear_object (&self->animation);
  g_clear_pointer (&self->piece_spots, g_ptr_array_unref);
  g_clear_pointer (&self->strike_spots, g_ptr_array_unref);
  g_clear_pointer (&self->handle_spots, g_ptr_array_unref);
  g_clear_pointer (&self->card_spots, g_ptr_array_unref);
  g_clear_pointer (&self->scene, moot_scene_free);
  G_OBJECT_CLASS (moot_battle_canvas_parent_class)->dispose (object);
}

static void
finalize (GObject *object)
{
  MootBattleCanvas *self = MOOT_BATTLE_CANVAS (object);

  hold_marks (&self->marks, FALSE);
  moot_canvas_forget_nodes (self);
  moot_sprites_free (self->sprites);
  G_OBJECT_CLASS (moot_battle_canvas_parent_class)->finalize (object);
}

static void
moot_battle_canvas_class_init (MootBattleCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  G_OBJECT_CLASS (klass)->finalize = finalize;
  widget_class->snapshot = moot_canvas_snapshot;
  widget_class->size_allocate = size_allocate;
  widget_class->query_tooltip = query_tooltip;
  widget_class->focus = focus;
  gtk_widget_class_set_css_name (widget_class, "battlefield");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  g_signal_new ("moved", MOOT_TYPE_BATTLE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static GPtrArray *
spots_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
}

static void
moot_battle_canvas_init (MootBattleCanvas *self)
{
  self->zoom = 1;
  self->progress = 1;
  self->marks.lit_strike = -1;
  self->sprites = moot_sprites_new (GTK_WIDGET (self));
  self->piece_spots = spots_new ();
  self->strike_spots = spots_new ();
  self->handle_spots = spots_new ();
  self->card_spots = spots_new ();
  self->animation =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, JOURNEY_MS,
                               adw_callback_animation_target_new (on_progress, self, NULL));
  g_object_set (self, "focusable", TRUE, "has-tooltip", TRUE, "overflow", GTK_OVERFLOW_HIDDEN,
                "hexpand", TRUE, "vexpand", TRUE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Battlefield"), -1);
  moot_canvas_add_viewport_controls (self);
  g_signal_connect (self, "realize", G_CALLBACK (on_theme), NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", G_CALLBACK (on_theme),
                           self, G_CONNECT_SWAPPED);
  on_theme (self);
}
