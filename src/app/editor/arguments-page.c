#include "app/editor/pages.h"

#include <glib/gi18n.h>

#include "app/editor/effect-cards.h"
#include "app/editor/parts.h"
#include "app/editor/split-page.h"
#include "app/parts/form.h"
#include "app/parts/pictures.h"
#include "app/parts/widgets.h"
#include "base/text.h"
#include "campaign/effect-words.h"
#include "campaign/queries.h"

#define FORCE "{force}"
#define OPENING FORCE ": "

/* An argument usually opens with its force's name, which nobody need see or type. */
static const char *
after_opening (const char *text)
{
  return text + (g_str_has_prefix (text, OPENING) ? strlen (OPENING) : 0);
}

static MootCommand *
reword (const MootCampaign *campaign, const char *id, const char *typed)
{
  const gboolean whole = moot_text_is_blank (typed) || strstr (typed, FORCE) != NULL;
  g_autofree char *text = g_strconcat (whole ? "" : OPENING, typed, NULL);

  return moot_command_new ("edit", "table", "template", "id", id, "text", text, NULL);
}

/* Returns: (transfer full) */
static char *
without_force (const char *text)
{
  g_auto (GStrv) parts = g_strsplit (after_opening (text), FORCE, -1);

  return g_strjoinv ("…", parts);
}

/* Returns: (transfer full) */
static char *
describe_effects (const MootCampaign *campaign, const MootTemplate *ready)
{
  g_autoptr (GPtrArray) effects = moot_effect_commands_parse (ready->effects, "force", NULL);
  g_autoptr (MootCampaign) stage = moot_campaign_copy (campaign);
  GString *words = g_string_new (NULL);

  moot_campaign_drop (stage, MOOT_TABLE_FORCE, "force");
  moot_add (MootForce, stage, "force")->name = g_strdup (FORCE);
  for (guint i = 0; effects != NULL && i < effects->len; i++)
    {
      g_autofree char *whole = moot_effect_command_describe (stage, effects->pdata[i]);
      g_autofree char *brief = without_force (whole);

      g_string_append_printf (words, "%s%s", i > 0 ? "; " : "", brief);
    }
  if (words->len == 0)
    g_string_append (words, _ ("No effect"));
  return g_string_free (words, FALSE);
}

static GtkWidget *
entry_new (const MootCampaign *campaign, const MootTemplate *ready)
{
  const MootSide *side = moot_find (MootSide, campaign, ready->side);
  g_autofree char *text = without_force (ready->text);
  g_autofree char *effects = describe_effects (campaign, ready);
  GtkWidget *row = moot_row_new (8, NULL);
  GtkWidget *words = moot_append (row, moot_expand (moot_column_new (0, NULL)));

  moot_append (words, moot_label_new (text, NULL));
  moot_append (words, moot_label_new (effects, "dim-label caption"));
  if (side != NULL)
    moot_append (row, moot_shield_new (side, 22));
  return moot_split_entry_new (row, text, MOOT_TABLE_TEMPLATE, ready->row.id);
}

static void
fill_list (GtkBox *box, MootDesk *desk, const char *id)
{
  const char *const headings[] = { _ ("For One’s Own Force"), _ ("Against an Enemy") };

  for (int hostile = FALSE; hostile <= TRUE; hostile++)
    {
      GtkWidget *heading = moot_append (box, moot_label_new (headings[hostile], "heading group"));

      MOOT_FOR_EACH (MootTemplate, ready, moot_desk_campaign (desk))
        if (ready->hostile == hostile)
          moot_append (box, entry_new (moot_desk_campaign (desk), ready));
      gtk_widget_set_visible (heading, gtk_widget_get_next_sibling (heading) != NULL);
    }
}

static GtkWidget *
usual_button_new (MootDesk *desk, const char *classes)
{
  return moot_button_runs (moot_button_new (_ ("Add the Usual Set"), classes), desk,
                           moot_command_new ("usual-templates", NULL));
}

static GtkWidget *
nothing_new (MootDesk *desk)
{
  GtkWidget *status = moot_status_new (
      "moot-speech-symbolic", _ ("No Ready Arguments"),
      _ ("Players can pick a ready argument instead of making one up, and the computer argues from them alone."));
  GtkWidget *button = usual_button_new (desk, "pill suggested-action");

  gtk_widget_set_halign (button, GTK_ALIGN_CENTER);
  gtk_widget_set_size_request (status, -1, 420);
  adw_status_page_set_child (ADW_STATUS_PAGE (status), button);
  return status;
}

static void
fill_example (GtkBox *box, MootDesk *desk, const char *id)
{
  const MootCampaign *campaign = moot_desk_campaign (desk);
  const MootTemplate *ready = moot_find (MootTemplate, campaign, id);

  MOOT_FOR_EACH (MootForce, force, campaign)
    if (ready != NULL
        && (ready->side == NULL || g_str_equal (ready->side, force->side) != ready->hostile))
      {
        g_autofree char *words = moot_template_text (campaign, ready, force->row.id);
        g_autofree char *text = g_strdup_printf (_ ("In play it reads: “%s”"), words);

        moot_append (box, moot_paragraph_new (text, "dim-label caption"));
        return;
      }
}

static GtkWidget *
details_new (MootDesk *desk, MootTableId table, const char *id)
{
  static const MootFormField fields[] = {
    { "text", N_ ("What happens"), .command = reword, .shown = after_opening },
    { "rung" },
    { "side", N_ ("Kept to one side") },
    { "hostile" },
    { NULL },
  };
  GtkWidget *column, *remove;

  if (id == NULL)
    return nothing_new (desk);
  column = moot_column_new (8, NULL);
  remove = moot_icon_button_new ("user-trash-symbolic", _ ("Remove This Argument"));
  moot_button_runs (remove, desk, moot_command_new ("remove", "table", "template", "id", id, NULL));
  moot_append (column, moot_heading_new (_ ("Ready Argument"), remove));
  moot_append (column, moot_form_new_fields (desk, table, id, fields));
  moot_append (column, moot_live_box_new (desk, fill_example, id, 0));
  moot_append (column, moot_effect_cards_new (desk, id));
  return g_object_new (ADW_TYPE_CLAMP, "maximum-size", 700, "tightening-threshold", 700, "child",
                       column, NULL);
}

static void
fill_footer (GtkBox *box, MootDesk *desk, const char *id)
{
  const MootRung *rung = moot_usual_rung (moot_desk_campaign (desk));
  g_autofree char *text = g_strconcat (OPENING, _ ("something happens"), NULL);
  MootCommand *add = moot_command_new ("add", "table", "template", "text", text, "rung",
                                       rung != NULL ? rung->row.id : NULL, NULL);
  g_autoptr (MootCommand) usual = moot_command_new ("usual-templates", NULL);
  g_autoptr (MootStep) lacking = moot_game_rehearse (moot_desk_game (desk), usual, NULL);

  moot_append (box, moot_split_button_adds (moot_button_new (_ ("Add an Argument"), NULL), add,
                                            MOOT_TABLE_TEMPLATE));
  if (lacking != NULL && moot_campaign_count (moot_desk_campaign (desk), MOOT_TABLE_TEMPLATE) > 0)
    moot_append (box, usual_button_new (desk, NULL));
}

GtkWidget *
moot_arguments_page_new (MootDesk *desk)
{
  static const MootSplit split = { MOOT_TABLE_TEMPLATE, fill_list, details_new };
  GtkWidget *footer = moot_live_box_new (desk, fill_footer, NULL, 6);

  gtk_widget_set_size_request (footer, 380, -1);
  return moot_split_page_new (desk, &split, footer);
}

void
moot_arguments_page_show (GtkWidget *page, MootDesk *desk, MootTableId table, const char *id)
{
  if (id != NULL)
    moot_split_page_choose (page, table, id);
}
