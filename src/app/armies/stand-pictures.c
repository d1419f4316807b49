#include "app/armies/stand-pictures.h"

#include "app/battle/army-badges.h"
#include "app/parts/widgets.h"
#include "campaign/campaign.h"

GArray *
moot_stands_from_rows (const GPtrArray *rows)
{
  MootArmy army = { g_array_new (FALSE, FALSE, sizeof (MootBriefedStand)) };

  for (guint i = 0; i < rows->len; i++)
    {
      const MootStand *stand = rows->pdata[i];

      moot_army_add (&army, stand->type, stand->general);
    }
  return army.stands;
}

GtkWidget *
moot_stands_picture_new (const MootArmyLook *look, const GArray *stands, int size, int across,
                         guint most)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2, "halign",
                                GTK_ALIGN_CENTER, NULL);
  const int shown = (int) (stands->len > most ? most - 1 : stands->len);

  for (int i = 0; i < shown; i++)
    {
      const MootBriefedStand *stand = &g_array_index (stands, MootBriefedStand, i);

      gtk_grid_attach (grid, moot_army_stand_new (look, stand->type, stand->general, size),
                       i % across, i / across, 1, 1);
    }
  if (stands->len > most)
    gtk_grid_attach (grid, moot_printf_label_new ("heading", "+%d", (int) stands->len - shown),
                     shown % across, shown / across, 1, 1);
  return GTK_WIDGET (grid);
}

char *
moot_stands_tally (const GArray *stands)
{
  const MootBriefedStand *all = (const MootBriefedStand *) stands->data;
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < stands->len; i++)
    {
      int count = 0;

      if (!g_hash_table_add (seen, (gpointer) all[i].type))
        continue;
      for (guint j = i; j < stands->len; j++)
        count += all[j].type == all[i].type;
      g_string_append_printf (text, "%s%s\u00a0×%d", i > 0 ? ", " : "",
                              moot_stand_type_label (all[i].type), count);
    }
  return g_string_free (text, FALSE);
}
