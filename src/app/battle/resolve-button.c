#include "app/battle/resolve-button.h"

#include "app/application.h"
#include "app/battle/commanders.h"

struct _MootResolveButton
{
  GtkBox parent_instance;
  GtkMenuButton *players;
};

G_DEFINE_FINAL_TYPE (MootResolveButton, moot_resolve_button, GTK_TYPE_BOX)

static void
moot_resolve_button_class_init (MootResolveButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("battle/resolve-button.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootResolveButton, players);
}

static void
moot_resolve_button_init (MootResolveButton *self)
{
  g_autoptr (GMenuModel) menu = moot_commanders_menu_new ("battles.quick-resolve-by");

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_menu_model (self->players, menu);
}
