/* Invisible child widgets that tell assistive technology what is where. The canvas draws for them,
 * and takes their clicks. */
#include "app/battle/canvas-private.h"

#include <glib/gi18n.h>

#include "app/parts/widgets.h"
#include "render/battle/cards.h"
#include "render/battle/marks.h"

static void
set_count (MootBattleCanvas *self, GPtrArray *spots, guint count)
{
  for (guint i = count; i < spots->len; i++)
    if (gtk_widget_is_focus (spots->pdata[i]))
      gtk_widget_grab_focus (GTK_WIDGET (self));
  if (count < spots->len)
    g_ptr_array_set_size (spots, count);
  while (spots->len < count)
    {
      GtkWidget *spot = g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_BUTTON,
                                      "can-target", FALSE, "focusable", TRUE, NULL);

      gtk_widget_set_parent (spot, GTK_WIDGET (self));
      g_ptr_array_add (spots, spot);
    }
}

char *
moot_canvas_describe_piece (const MootBattleCanvas *self, const MootScenePiece *piece)
{
  GString *name = g_string_new (NULL);
  const char *conditions[] = {
    piece->general ? _ ("general") : NULL,
    piece->status == MOOT_PIECE_DESTROYED ? _ ("destroyed")
    : piece->status == MOOT_PIECE_LEFT    ? _ ("left the field")
    : piece->status == MOOT_PIECE_AWAITED
        ? (piece->note != NULL ? piece->note : _ ("not yet arrived"))
    : piece->routed ? _ ("routed")
                    : NULL,
  };

  /* Translators: an army and one of its stands. */
  g_string_printf (name, _ ("%s: %s"), self->style.armies[piece->role].name, piece->name);
  for (gsize i = 0; i < G_N_ELEMENTS (conditions); i++)
    if (conditions[i] != NULL)
      g_string_append_printf (name, ", %s", conditions[i]);
  return g_string_free (name, FALSE);
}

static const char *
piece_name (const MootScene *scene, int id)
{
  const MootScenePiece *piece = moot_scene_piece (scene, id);

  return piece != NULL ? piece->name : _ ("A stand");
}

static void
name_cards (MootBattleCanvas *self)
{
  set_count (self, self->card_spots, self->scene->cards->len);
  for (guint i = 0; i < self->card_spots->len; i++)
    {
      const MootCard *card = &g_array_index (self->scene->cards, MootCard, i);
      g_autofree char *name = g_strjoin (", ", card->title, card->face, card->note, NULL);

      moot_set_accessible_name (self->card_spots->pdata[i], name);
    }
}

void
moot_canvas_name_spots (MootBattleCanvas *self)
{
  const MootScene *scene = self->scene;

  set_count (self, self->piece_spots, scene->pieces->len);
  set_count (self, self->strike_spots, self->marks.strikes ? scene->strikes->len : 0);
  set_count (self, self->handle_spots, self->marks.handles != NULL ? self->marks.handles->len : 0);
  for (guint i = 0; i < self->piece_spots->len; i++)
    {
      const MootScenePiece *piece = &g_array_index (scene->pieces, MootScenePiece, i);
      g_autofree char *name = moot_canvas_describe_piece (self, piece);

      moot_set_accessible_name (self->piece_spots->pdata[i], name);
      gtk_accessible_update_state (self->piece_spots->pdata[i], GTK_ACCESSIBLE_STATE_PRESSED,
                                   moot_piece_set_has (&self->marks.selection, piece->id), -1);
    }
  for (guint i = 0; i < self->strike_spots->len; i++)
    {
      const MootStrike *strike = &g_array_index (scene->strikes, MootStrike, i);
      g_autofree char *name =
          g_strdup_printf (_ ("Attack %s with %s"), piece_name (scene, strike->target),
                           piece_name (scene, strike->piece));

      moot_set_accessible_name (self->strike_spots->pdata[i], name);
    }
  for (guint i = 0; i < self->handle_spots->len; i++)
    moot_set_accessible_name (self->handle_spots->pdata[i], _ ("Wheel"));
  name_cards (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
allocate_at (GtkWidget *spot, GdkRectangle bounds)
{

  gtk_widget_measure (spot, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (spot, &bounds, -1);
}

static void
allocate_spot (MootBattleCanvas *self, GtkWidget *spot, const MootBox *box)
{
  allocate_at (spot, moot_battle_canvas_bounds (self, box));
}

void
moot_canvas_allocate_spots (MootBattleCanvas *self)
{
  const MootScene *scene = self->scene;
  g_autoptr (GArray) places = moot_strike_places (&self->style, scene, scene->strikes);
  const int size = 2 * moot_marker_radius (&self->style, scene) / self->style.scale;

  for (guint i = 0; i < self->card_spots->len; i++)
    {
      const cairo_rectangle_t place = moot_card_place (scene, i, self->size.width, self->strip);

      allocate_at (self->card_spots->pdata[i],
                   (GdkRectangle){ place.x, place.y, place.width, place.height });
    }
  for (guint i = 0; i < self->piece_spots->len; i++)
    allocate_spot (self, self->piece_spots->pdata[i],
                   &g_array_index (scene->pieces, MootScenePiece, i).box);
  for (guint i = 0; i < self->strike_spots->len; i++)
    allocate_spot (self, self->strike_spots->pdata[i],
                   &(MootBox){ g_array_index (places, MootPoint, i), 0, size, size });
  for (guint i = 0; i < self->handle_spots->len; i++)
    allocate_spot (
        self, self->handle_spots->pdata[i],
        &(MootBox){ g_array_index (self->marks.handles, MootHandle, i).at, 0, size, size });
}

void
moot_battle_canvas_focus_piece (MootBattleCanvas *self, int piece)
{
  const MootScenePiece *shown = moot_scene_piece (self->scene, piece);

  if (shown == NULL)
    return;
  gtk_widget_grab_focus (
      self->piece_spots->pdata[shown - &g_array_index (self->scene->pieces, MootScenePiece, 0)]);
  moot_battle_canvas_reveal (self, shown->box.centre);
}
