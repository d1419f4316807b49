#include "app/desktop/preferences.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/compat.h"
#include "app/settings.h"
#include "base/text.h"

#define DIALOG_WIDTH 560

static gboolean
to_position (GValue *position, GVariant *stored, gpointer spellings)
{
  g_value_set_uint (position,
                    MAX (moot_names_find (spellings, g_variant_get_string (stored, NULL)), 0));
  return TRUE;
}

static GVariant *
to_spelling (const GValue *position, const GVariantType *type, gpointer spellings)
{
  return g_variant_new_string (((const char *const *) spellings)[g_value_get_uint (position)]);
}

/* Each control has the id of its key. */
void
moot_preferences_present (GtkWidget *parent)
{
  static const struct
  {
    const char *key, *property;
    const char *spellings[4]; /* of a list's items */
  } controls[] = {
    { "style", "selected", { "system", "light", "dark" } },
    { "computer-level", "selected", { "captain", "general", "marshal" } },
    { "real-dice", "active" },
    { "toast-seconds", "value" },
    { "odds-seconds", "value" },
  };
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (MOOT_UI ("preferences.ui"));
  g_autoptr (GSettings) settings = moot_settings_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (controls); i++)
    {
      const gboolean is_list = controls[i].spellings[0] != NULL;

      g_settings_bind_with_mapping (
          settings, controls[i].key, gtk_builder_get_object (builder, controls[i].key),
          controls[i].property, G_SETTINGS_BIND_DEFAULT, is_list ? to_position : NULL,
          is_list ? to_spelling : NULL, (gpointer) controls[i].spellings, NULL);
    }
  moot_dialog_present (parent, _ ("Preferences"),
                       GTK_WIDGET (gtk_builder_get_object (builder, "body")), DIALOG_WIDTH, -1);
}
