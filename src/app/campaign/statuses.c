#include "app/campaign/statuses.h"

#include <glib/gi18n.h>

#include "app/parts/form.h"
#include "app/parts/live.h"
#include "app/parts/widgets.h"
#include "campaign/queries.h"

static gboolean
is_on (const MootStatus *status, MootTableId table, const char *id)
{
  for (const MootColumn *column = moot_table (MOOT_TABLE_STATUS)->columns; column->name; column++)
    if (column->type == MOOT_COLUMN_REF && column->table != MOOT_TABLE_ARGUMENT)
      {
        g_autofree char *target = moot_row_get (&status->row, column);

        if (target != NULL)
          return column->table == table && g_strcmp0 (target, id) == 0;
      }
  return table == MOOT_TABLE_INFO;
}

GPtrArray *
moot_statuses_on (const MootCampaign *campaign, MootTableId table, const char *id)
{
  GPtrArray *statuses = g_ptr_array_new ();

  MOOT_FOR_EACH (MootStatus, status, campaign)
    if (!status->term.ended && is_on (status, table, id))
      g_ptr_array_add (statuses, (gpointer) status);
  return statuses;
}

GtkWidget *
moot_term_line_new (MootDesk *desk, const char *text, const MootTerm *term, const char *end,
                    MootCommand *command)
{
  g_autofree char *lasts = moot_term_describe (term);
  g_autofree char *note = g_strdup_printf (term->secret ? _ ("Secret, %s") : "%s", lasts);
  GtkWidget *line = moot_row_new (8, NULL);
  GtkWidget *words = moot_append (line, moot_expand (moot_column_new (0, NULL)));

  g_object_set (moot_append (words, moot_paragraph_new (text, NULL)), "lines", 3, "ellipsize",
                PANGO_ELLIPSIZE_END, "max-width-chars", 24, "tooltip-text", text, NULL);
  moot_append (words, moot_label_new (note, "dim-label caption"));
  moot_append (
      line, moot_button_runs (moot_icon_button_new ("window-close-symbolic", end), desk, command));
  return line;
}

void
moot_statuses_fill (GtkBox *box, MootDesk *desk, MootTableId table, const char *id)
{
  g_autoptr (GPtrArray) statuses = moot_statuses_on (moot_desk_campaign (desk), table, id);
  MootCommand *set = moot_command_new ("set-status", moot_table (table)->name, id, NULL);
  GtkWidget *add = moot_icon_button_new ("list-add-symbolic", _ ("Set a Status"));

  moot_append (box, moot_heading_new (table == MOOT_TABLE_INFO ? _ ("Statuses of the Whole Map")
                                                               : _ ("Statuses"),
                                      moot_button_asks (add, desk, set, "label duration secret")));
  for (guint i = 0; i < statuses->len; i++)
    {
      const MootStatus *status = statuses->pdata[i];

      moot_append (box, moot_term_line_new (
                            desk, status->label, &status->term, _ ("Clear Status"),
                            moot_command_new ("clear-status", "status", status->row.id, NULL)));
    }
}
