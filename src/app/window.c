#include "app/window.h"

#include "app/application.h"

struct _MootWindow
{
  AdwApplicationWindow parent_instance;
  AdwToastOverlay *overlay;
};

G_DEFINE_FINAL_TYPE (MootWindow, moot_window, ADW_TYPE_APPLICATION_WINDOW)

static void
moot_window_class_init (MootWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("window.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootWindow, overlay);
}

static void
moot_window_init (MootWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MootWindow *
moot_window_new (GtkApplication *application)
{
  return g_object_new (MOOT_TYPE_WINDOW, "application", application, NULL);
}
