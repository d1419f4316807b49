/* The GM's free edit of a piece, which the rules are not asked about. */
#include "app/battle/fight-private.h"

#include <glib/gi18n.h>

/* Sets the comma-separated @fields of @piece to @values. */
static void
edit (MootFightView *self, int piece, const char *fields, const char *values)
{
  g_autofree char *prefix = g_strdup_printf (",piece.%d.", piece);
  g_autoptr (GString) names = g_string_new (fields);

  g_string_prepend_c (names, ',');
  g_string_replace (names, ",", prefix, 0);
  moot_battle_view_run (self, moot_battle_view_command (self, "edit-battle", "field",
                                                        names->str + 1, "value", values, NULL));
}

static void
on_place (MootFightView *self, const MootGhost *ghost)
{
  g_autofree char *values = g_strdup_printf ("%d,%d", ghost->box.centre.x, ghost->box.centre.y);

  edit (self, ghost->piece, "x,y", values);
}

static void
on_edit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *fields = NULL, *values = NULL;
  int piece = 0;

  g_variant_get (parameter, "(i&s&s)", &piece, &fields, &values);
  edit (self, piece, fields, values);
}

static void
on_place_freely (GSimpleAction *action, GVariant *state, gpointer self)
{
  g_simple_action_set_state (action, state);
  moot_hand_place_freely (MOOT_FIGHT_VIEW (self)->hand, g_variant_get_boolean (state));
}

static void
add_item (GMenu *menu, const char *label, int piece, const char *fields, const char *values)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, "fight.edit", "(iss)", piece, fields, values);
  g_menu_append_item (menu, item);
}

static void
add_turn (GMenu *menu, const char *label, const MootScenePiece *piece, int degrees)
{
  g_autofree char *facing = g_strdup_printf ("%d", moot_angle_normal (piece->box.facing + degrees));

  add_item (menu, label, piece->id, "facing", facing);
}

/* Returns: (transfer full) */
static GMenuModel *
menu_for (const MootScenePiece *piece)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) fate = g_menu_new ();
  g_autoptr (GMenu) place = g_menu_new ();

  if (piece->status != MOOT_PIECE_ON_FIELD || piece->routed)
    add_item (fate, _ ("R_estore"), piece->id, "status,routed", "on-field,0");
  else
    add_item (fate, _ ("R_out"), piece->id, "routed", "1");
  if (piece->status == MOOT_PIECE_ON_FIELD)
    {
      add_item (fate, _ ("Re_move as Destroyed"), piece->id, "status", "destroyed");
      add_turn (place, _ ("Turn _Left"), piece, -45);
      add_turn (place, _ ("Turn _Right"), piece, 45);
      add_turn (place, _ ("Turn _About"), piece, 180);
    }
  g_menu_append (place, _ ("_Place Stands Anywhere"), "fight.place-freely");
  g_menu_append_section (menu, piece->name, G_MENU_MODEL (fate));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (place));
  return G_MENU_MODEL (menu);
}

static void
on_piece_menu (MootFightView *self, const MootScenePiece *piece)
{
  g_autoptr (GMenuModel) menu = menu_for (piece);
  const GdkRectangle bounds = moot_battle_canvas_bounds (self->canvas, &piece->box);

  g_clear_pointer (&self->piece_menu, gtk_widget_unparent);
  self->piece_menu = gtk_popover_menu_new_from_model (menu);
  /* The canvas is at this view's top left corner, so they share coordinates. */
  gtk_widget_set_parent (self->piece_menu, GTK_WIDGET (self));
  gtk_popover_set_pointing_to (GTK_POPOVER (self->piece_menu), &bounds);
  gtk_popover_set_position (GTK_POPOVER (self->piece_menu), GTK_POS_RIGHT);
  g_signal_connect_object (self->piece_menu, "closed", G_CALLBACK (gtk_widget_grab_focus),
                           self->canvas, G_CONNECT_SWAPPED);
  gtk_popover_popup (GTK_POPOVER (self->piece_menu));
}

void
moot_fight_add_editing (MootFightView *self)
{
  static const GActionEntry entries[] = {
    { "edit", on_edit, "(iss)" },
    { "place-freely", NULL, NULL, "false", on_place_freely },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  g_signal_connect_object (self->hand, "place", G_CALLBACK (on_place), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->hand, "piece-menu", G_CALLBACK (on_piece_menu), self,
                           G_CONNECT_SWAPPED);
}
