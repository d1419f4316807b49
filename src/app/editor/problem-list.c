#include "app/editor/problem-list.h"

#include <glib/gi18n.h>

#include "app/parts/live.h"
#include "app/parts/widgets.h"
#include "content/scenario/problems.h"

#define WIDTH 400
#define MOST_HEIGHT 480

static void
show_gravity (GtkWidget *image, const MootProblem *problem)
{
  const gboolean grave = problem != NULL && problem->gravity == MOOT_PROBLEM_GRAVE;

  gtk_image_set_from_icon_name (GTK_IMAGE (image), problem == NULL ? "emblem-ok-symbolic"
                                                   : grave         ? "dialog-error-symbolic"
                                                                   : "dialog-warning-symbolic");
  gtk_widget_set_css_classes (image, (const char *[]){ problem == NULL ? "success"
                                                       : grave         ? "error"
                                                                       : "warning",
                                                       NULL });
}

static void
on_chosen (GtkWidget *button)
{
  GtkWidget *popover = gtk_widget_get_ancestor (button, GTK_TYPE_POPOVER);
  g_autoptr (GVariant) place = g_variant_ref (g_object_get_data (G_OBJECT (button), "place"));

  /* First, or the popover would take back the focus. */
  gtk_popover_popdown (GTK_POPOVER (popover));
  gtk_widget_activate_action_variant (popover, "editor.go", place);
}

static GtkWidget *
problem_new (const MootProblem *problem)
{
  GtkWidget *row = moot_row_new (10, NULL);
  GtkWidget *button = moot_child_button_new (row, problem->text, "flat plain");
  GtkWidget *text = moot_expand (moot_paragraph_new (problem->text, NULL));

  show_gravity (moot_append (row, gtk_image_new ()), problem);
  gtk_label_set_max_width_chars (GTK_LABEL (moot_append (row, text)), 36);
  moot_append (row, gtk_image_new_from_icon_name ("go-next-symbolic"));
  g_object_set_data_full (G_OBJECT (button), "place",
                          g_variant_ref_sink (g_variant_new ("(ims)", problem->table, problem->id)),
                          (GDestroyNotify) g_variant_unref);
  g_signal_connect (button, "clicked", G_CALLBACK (on_chosen), NULL);
  return button;
}

static void
fill_list (GtkBox *box, MootDesk *desk, const char *id)
{
  const char *const headings[] = {
    [MOOT_PROBLEM_GRAVE] = _ ("Mend Before Playing"),
    [MOOT_PROBLEM_DOUBTFUL] = _ ("Worth a Look"),
  };
  g_autoptr (GPtrArray) problems = moot_scenario_problems (moot_desk_campaign (desk));
  const MootProblem *last = NULL;

  for (guint i = 0; i < problems->len; i++)
    {
      const MootProblem *problem = problems->pdata[i];

      if (last == NULL || last->gravity != problem->gravity)
        moot_append (box, moot_label_new (headings[problem->gravity], "heading group"));
      moot_append (box, problem_new (problem));
      last = problem;
    }
  if (last == NULL)
    moot_append (box, moot_paragraph_new (_ ("The scenario is ready to play."), "card-body"));
}

static void
show_count (GtkMenuButton *button, const MootStep *step, MootDesk *desk)
{
  g_autoptr (GPtrArray) problems = moot_scenario_problems (moot_desk_campaign (desk));
  GtkWidget *content = gtk_menu_button_get_child (button);
  GtkWidget *label = gtk_widget_get_last_child (content);
  g_autofree char *number = g_strdup_printf ("%u", problems->len);
  g_autofree char *name =
      problems->len == 0
          ? g_strdup (_ ("No Problems"))
          : g_strdup_printf (ngettext ("%u Problem", "%u Problems", problems->len), problems->len);

  show_gravity (gtk_widget_get_first_child (content),
                problems->len > 0 ? problems->pdata[0] : NULL);
  gtk_label_set_text (GTK_LABEL (label), number);
  gtk_widget_set_visible (label, problems->len > 0);
  gtk_widget_set_tooltip_text (GTK_WIDGET (button), name);
  moot_set_accessible_name (GTK_WIDGET (button), name);
}

GtkWidget *
moot_problems_button_new (MootDesk *desk)
{
  GtkWidget *content = moot_row_new (6, NULL);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                      "max-content-height", MOST_HEIGHT, "width-request", WIDTH,
                                      "child", moot_live_box_new (desk, fill_list, NULL, 2), NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "child", content, "has-frame", FALSE, "popover",
                    g_object_new (GTK_TYPE_POPOVER, "child", scroller, NULL), NULL);

  moot_append (content, gtk_image_new ());
  moot_append (content, g_object_new (GTK_TYPE_LABEL, NULL));
  show_count (GTK_MENU_BUTTON (button), NULL, desk);
  g_signal_connect_object (desk, "changed", G_CALLBACK (show_count), button, G_CONNECT_SWAPPED);
  return button;
}
