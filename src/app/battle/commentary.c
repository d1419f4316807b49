#include "app/battle/commentary.h"

#include "app/battle/army-badges.h"
#include "app/parts/widgets.h"

#define CAPTION_BYTES 160
#define MOST_LINES 30
#define SHIELD_SIZE 16

static GtkWidget *
line_new (const char *text, const MootArmyLook *army)
{
  GtkWidget *line = moot_row_new (6, NULL);

  if (army != NULL)
    gtk_widget_set_valign (moot_append (line, moot_army_shield_new (army, SHIELD_SIZE)),
                           GTK_ALIGN_START);
  moot_append (line, moot_expand (moot_paragraph_new (text, NULL)));
  return line;
}

void
moot_commentary_add (GtkBox *box, const MootBattle *battle, const MootEvents *events,
                     const MootArmyLook armies[MOOT_N_ROLES])
{
  for (guint i = 0; events != NULL && i < events->len; i++)
    {
      g_autofree char *text = battle->rules->set->describe (battle, events->pdata[i]);
      const int role = moot_command_get_int (events->pdata[i], "role", MOOT_NOBODY);

      if (text != NULL)
        gtk_box_append (box,
                        line_new (text, role >= 0 && role < MOOT_N_ROLES ? &armies[role] : NULL));
    }

  GtkWidget *oldest = gtk_widget_get_last_child (GTK_WIDGET (box));

  for (int kept = 1; oldest != NULL && kept < MOST_LINES; kept++)
    oldest = gtk_widget_get_prev_sibling (oldest);
  while (oldest != NULL && gtk_widget_get_prev_sibling (oldest) != NULL)
    gtk_box_remove (box, gtk_widget_get_prev_sibling (oldest));
}

void
moot_commentary_fill (GtkBox *box, const GPtrArray *frames, const MootArmyLook armies[MOOT_N_ROLES])
{
  moot_remove_children (GTK_WIDGET (box));
  for (guint i = MAX (frames->len, MOST_LINES) - MOST_LINES; i < frames->len; i++)
    {
      const MootFrame *frame = frames->pdata[i];

      moot_commentary_add (box, frame->battle, frame->events, armies);
    }
}

char *
moot_commentary_of_frame (const MootFrame *frame)
{
  GString *words = g_string_new (NULL);

  /* A volley has more rolls than a caption has room for, and it is the end that says how it went.
   */
  for (guint i = frame->events->len; i-- > 0 && words->len < CAPTION_BYTES;)
    {
      g_autofree char *text =
          frame->battle->rules->set->describe (frame->battle, frame->events->pdata[i]);

      if (text == NULL)
        continue;
      g_string_prepend (words, words->len > 0 ? " · " : "");
      g_string_prepend (words, text);
    }
  return g_string_free (words, FALSE);
}
