#include "app/parts/live.h"

#include "app/parts/widgets.h"

/* A refill would lose a click that has begun, so it waits a little for the button to come up. */
#define CLICK_WAIT_MS 40
#define MOST_CLICK_WAITS 10

struct _MootLiveBox
{
  GtkBox parent_instance;
  MootDesk *desk;
  MootLiveFill fill;
  char *id;
  gboolean stale;
  guint source;
  int click_waits;
};

G_DEFINE_FINAL_TYPE (MootLiveBox, moot_live_box, GTK_TYPE_BOX)

/* Returns: (transfer full): the index of each child on the way down to the focus, if it is here */
static GArray *
focus_path (GtkWidget *box)
{
  GArray *path = g_array_new (FALSE, FALSE, sizeof (int));

  if (!moot_holds_focus (box))
    return path;
  for (GtkWidget *widget = gtk_root_get_focus (gtk_widget_get_root (box)); widget != box;
       widget = gtk_widget_get_parent (widget))
    {
      int index = 0;

      for (GtkWidget *w = widget; (w = gtk_widget_get_prev_sibling (w)) != NULL;)
        index++;
      g_array_prepend_val (path, index);
    }
  return path;
}

static void
restore_focus (GtkWidget *box, const GArray *path)
{
  GtkWidget *widget = box;

  for (guint i = 0; i < path->len && gtk_widget_get_first_child (widget) != NULL; i++)
    {
      widget = gtk_widget_get_first_child (widget);
      for (int n = g_array_index (path, int, i); n > 0 && gtk_widget_get_next_sibling (widget); n--)
        widget = gtk_widget_get_next_sibling (widget);
    }
  if (path->len > 0 && !(gtk_widget_get_focusable (widget) && gtk_widget_grab_focus (widget)))
    gtk_widget_child_focus (box, GTK_DIR_TAB_FORWARD);
}

static void
refill (MootLiveBox *self)
{
  g_autoptr (GArray) path = focus_path (GTK_WIDGET (self));

  self->stale = FALSE;
  self->click_waits = 0;
  moot_remove_children (GTK_WIDGET (self));
  self->fill (GTK_BOX (self), self->desk, self->id);
  restore_focus (GTK_WIDGET (self), path);
}

static gboolean
on_due (gpointer data)
{
  MootLiveBox *self = data;
  gboolean pressed = (gtk_widget_get_state_flags (data) & GTK_STATE_FLAG_ACTIVE) != 0;

  self->source = 0;
  if (pressed && self->click_waits++ < MOST_CLICK_WAITS)
    self->source = g_timeout_add (CLICK_WAIT_MS, on_due, self);
  else if (self->stale && gtk_widget_get_mapped (data))
    refill (self);
  return G_SOURCE_REMOVE;
}

static void
on_changed (MootLiveBox *self)
{
  self->stale = TRUE;
  if (self->source == 0 && self->desk != NULL)
    self->source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, on_due, self, NULL);
}

static void
map (GtkWidget *widget)
{
  if (MOOT_LIVE_BOX (widget)->stale)
    refill (MOOT_LIVE_BOX (widget));
  GTK_WIDGET_CLASS (moot_live_box_parent_class)->map (widget);
}

static void
dispose (GObject *object)
{
  MootLiveBox *self = MOOT_LIVE_BOX (object);

  g_clear_handle_id (&self->source, g_source_remove);
  g_clear_object (&self->desk);
  g_clear_pointer (&self->id, g_free);
  G_OBJECT_CLASS (moot_live_box_parent_class)->dispose (object);
}

static void
moot_live_box_class_init (MootLiveBoxClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = dispose;
  GTK_WIDGET_CLASS (klass)->map = map;
}

static void
moot_live_box_init (MootLiveBox *self)
{
}

GtkWidget *
moot_live_box_new (MootDesk *desk, MootLiveFill fill, const char *id, int spacing)
{
  MootLiveBox *self = g_object_new (MOOT_TYPE_LIVE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", spacing, NULL);

  self->desk = g_object_ref (desk);
  self->fill = fill;
  self->id = g_strdup (id);
  g_signal_connect_object (desk, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  refill (self);
  return GTK_WIDGET (self);
}

typedef struct
{
  MootDesk *desk;
  MootPressed pressed;
  char *id;
} Press;

static void
press_free (gpointer data, GClosure *closure)
{
  Press *press = data;

  g_object_unref (press->desk);
  g_free (press->id);
  g_free (press);
}

static void
on_pressed (GtkWidget *button, const Press *press)
{
  press->pressed (button, press->desk, press->id);
}

GtkWidget *
moot_button_calls (GtkWidget *button, MootDesk *desk, MootPressed pressed, const char *id)
{
  Press *press = g_new (Press, 1);

  *press = (Press){ g_object_ref (desk), pressed, g_strdup (id) };
  g_signal_connect_data (button, GTK_IS_CHECK_BUTTON (button) ? "toggled" : "clicked",
                         G_CALLBACK (on_pressed), press, press_free, G_CONNECT_DEFAULT);
  return button;
}

static void
run_text (GtkWidget *button, MootDesk *desk, const char *text)
{
  moot_desk_run_and_tell (desk, moot_command_parse (text, NULL));
}

GtkWidget *
moot_button_runs (GtkWidget *button, MootDesk *desk, MootCommand *command)
{
  g_autofree char *text = moot_command_print (command);

  moot_command_free (command);
  return moot_button_calls (button, desk, run_text, text);
}
