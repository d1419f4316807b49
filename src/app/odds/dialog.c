#include "app/odds/dialog.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/argue/hearing.h"
#include "app/compat.h"
#include "app/odds/panel.h"
#include "app/parts/choices.h"
#include "app/parts/pictures.h"
#include "app/parts/widgets.h"
#include "base/text.h"
#include "campaign/queries.h"

#define WIDTH 880
#define HEIGHT 610
#define SHIELD_SIZE 40

/* The two forces come first, in the order of their roles. */
typedef enum
{
  PICK_ATTACKER,
  PICK_DEFENDER,
  PICK_AREA,
  PICK_GAME,
  N_PICKS
} Pick;

#define MOOT_TYPE_ODDS_DIALOG (moot_odds_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MootOddsDialog, moot_odds_dialog, MOOT, ODDS_DIALOG, AdwBin)

struct _MootOddsDialog
{
  AdwBin parent_instance;
  GtkDropDown *lists[N_PICKS];
  AdwBin *shields[MOOT_N_ROLES], *place;
  GtkLabel *armies[MOOT_N_ROLES], *land;
  GtkWidget *secret;
  MootOddsPanel *panel;

  MootDesk *desk;
  MootChoices *choices[N_PICKS];
  char *picked[N_PICKS]; /* the area and the game are NULL until the GM picks one */
  gboolean showing;      /* it is not the GM who is changing the lists */
};

G_DEFINE_FINAL_TYPE (MootOddsDialog, moot_odds_dialog, ADW_TYPE_BIN)

static MootChoices *
choices_new (MootDesk *desk, Pick pick, const char *current)
{
  const MootColumn column = { .name = "odds",
                              .type = MOOT_COLUMN_REF,
                              .flags = MOOT_COLUMN_REQUIRED,
                              .table = pick == PICK_AREA ? MOOT_TABLE_AREA : MOOT_TABLE_FORCE };

  return pick == PICK_GAME ? moot_choices_new_games () : moot_choices_new (desk, &column, current);
}

/* @current is nullable. */
static void
show_list (MootOddsDialog *self, Pick pick, const char *current)
{
  g_autoptr (MootChoices) choices = choices_new (self->desk, pick, current);
  guint index = 0;

  self->showing = TRUE;
  if (self->choices[pick] == NULL || !moot_choices_equal (choices, self->choices[pick]))
    {
      g_autoptr (GtkStringList) labels =
          gtk_string_list_new ((const char *const *) choices->labels->pdata);

      g_clear_pointer (&self->choices[pick], moot_choices_free);
      self->choices[pick] = g_steal_pointer (&choices);
      gtk_drop_down_set_model (self->lists[pick], G_LIST_MODEL (labels));
    }
  if (current != NULL
      && g_ptr_array_find_with_equal_func (self->choices[pick]->values, current, g_str_equal,
                                           &index))
    gtk_drop_down_set_selected (self->lists[pick], index);
  self->showing = FALSE;
}

/* Returns: (transfer full): "Attacks with 10 stands, behind works" */
static char *
describe_army (const MootCampaign *campaign, const MootMatchup *matchup, MootRole role)
{
  const MootArmy *army = &matchup->briefing->armies[role];
  const guint stands = army->stands->len;
  g_autoptr (GPtrArray) own = moot_force_stands (campaign, matchup->forces[role]);
  GString *text = g_string_new (NULL);

  g_string_printf (text,
                   role == MOOT_ATTACKER
                       ? ngettext ("Attacks with %u stand", "Attacks with %u stands", stands)
                       : ngettext ("Defends with %u stand", "Defends with %u stands", stands),
                   stands);
  g_string_append (text, stands > own->len ? _ (", allies included") : "");
  g_string_append (text, army->works ? _ (", behind works") : "");
  g_string_append (text, army->rough ? _ (", on rough ground") : "");
  g_string_append (text, army->ambushed ? _ (", ambushed") : "");
  return g_string_free (text, FALSE);
}

/* @matchup is nullable. */
static void
show_army (MootOddsDialog *self, const MootMatchup *matchup, MootRole role)
{
  const MootCampaign *campaign = moot_desk_campaign (self->desk);
  const MootForce *force = moot_find (MootForce, campaign, self->picked[role]);
  const MootSide *side = force != NULL ? moot_find (MootSide, campaign, force->side) : NULL;
  g_autofree char *text = matchup != NULL ? describe_army (campaign, matchup, role) : NULL;

  show_list (self, (Pick) role, self->picked[role]);
  adw_bin_set_child (self->shields[role], moot_shield_new (side, SHIELD_SIZE));
  gtk_label_set_text (self->armies[role], text != NULL ? text : "");
}

static void
refresh (MootOddsDialog *self)
{
  char **picked = self->picked;
  g_autoptr (GError) error = NULL;
  MootMatchup *matchup = NULL;

  if (picked[PICK_ATTACKER] != NULL && picked[PICK_DEFENDER] != NULL)
    matchup =
        moot_matchup_new (moot_desk_campaign (self->desk), picked[PICK_ATTACKER],
                          picked[PICK_DEFENDER], picked[PICK_AREA], picked[PICK_GAME], &error);
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    show_army (self, matchup, role);
  show_list (self, PICK_AREA, matchup != NULL ? matchup->area : picked[PICK_AREA]);
  show_list (self, PICK_GAME, matchup != NULL ? matchup->rule_set : picked[PICK_GAME]);
  gtk_label_set_text (self->land, matchup != NULL ? moot_land_label (matchup->briefing->land) : "");
  gtk_widget_set_visible (self->secret, matchup != NULL && matchup->secret);
  if (matchup != NULL)
    moot_odds_panel_show (self->panel, matchup);
  else
    moot_odds_panel_refuse (
        self->panel, error != NULL ? error->message : _ ("There must be two forces in the field."));
}

static void
on_swap (MootOddsDialog *self)
{
  char *attacker = self->picked[PICK_ATTACKER];

  self->picked[PICK_ATTACKER] = self->picked[PICK_DEFENDER];
  self->picked[PICK_DEFENDER] = attacker;
  refresh (self);
}

static void
on_picked (MootOddsDialog *self, GParamSpec *spec, GtkDropDown *list)
{
  const guint index = gtk_drop_down_get_selected (list);

  for (Pick pick = 0; pick < N_PICKS; pick++)
    if (list == self->lists[pick] && !self->showing && index != GTK_INVALID_LIST_POSITION)
      {
        const char *value = self->choices[pick]->values->pdata[index];

        if (pick <= PICK_DEFENDER
            && g_strcmp0 (value, self->picked[moot_role_enemy ((MootRole) pick)]) == 0)
          on_swap (self);
        else
          {
            moot_set_text (&self->picked[pick], value);
            refresh (self);
          }
      }
}

static void
dispose (GObject *object)
{
  MootOddsDialog *self = MOOT_ODDS_DIALOG (object);

  self->showing = TRUE;
  if (self->desk != NULL)
    g_signal_handlers_disconnect_by_data (self->desk, self);
  g_clear_object (&self->desk);
  for (Pick pick = 0; pick < N_PICKS; pick++)
    {
      g_clear_pointer (&self->choices[pick], moot_choices_free);
      g_clear_pointer (&self->picked[pick], g_free);
    }
  G_OBJECT_CLASS (moot_odds_dialog_parent_class)->dispose (object);
}

#define BIND(name, member)                                                                         \
  gtk_widget_class_bind_template_child_full (widget_class, name, FALSE,                            \
                                             G_STRUCT_OFFSET (MootOddsDialog, member))

static void
moot_odds_dialog_class_init (MootOddsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("odds/dialog.ui"));
  BIND ("attacker", lists[PICK_ATTACKER]);
  BIND ("defender", lists[PICK_DEFENDER]);
  BIND ("area", lists[PICK_AREA]);
  BIND ("game", lists[PICK_GAME]);
  BIND ("attacker_shield", shields[MOOT_ATTACKER]);
  BIND ("defender_shield", shields[MOOT_DEFENDER]);
  BIND ("attacker_army", armies[MOOT_ATTACKER]);
  BIND ("defender_army", armies[MOOT_DEFENDER]);
  BIND ("land", land);
  BIND ("place", place);
  BIND ("secret", secret);
  gtk_widget_class_bind_template_callback (widget_class, on_swap);
}

static void
moot_odds_dialog_init (MootOddsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (Pick pick = 0; pick < N_PICKS; pick++)
    {
      moot_drop_down_shorten (self->lists[pick]);
      g_signal_connect_swapped (self->lists[pick], "notify::selected", G_CALLBACK (on_picked),
                                self);
    }
}

void
moot_odds_dialog_present_for (GtkWidget *parent, MootDesk *desk, const char *force)
{
  MootOddsDialog *self = g_object_new (MOOT_TYPE_ODDS_DIALOG, NULL);
  const char *forces[MOOT_N_ROLES];

  moot_matchup_suggest (moot_desk_campaign (desk), force, forces);
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    self->picked[role] = g_strdup (forces[role]);
  self->desk = g_object_ref (desk);
  self->panel = moot_odds_panel_new (desk, FALSE);
  adw_bin_set_child (self->place, GTK_WIDGET (self->panel));
  g_signal_connect_swapped (desk, "changed", G_CALLBACK (refresh), self);
  refresh (self);
  moot_dialog_present (parent, _ ("Odds"), moot_scrolled_new (GTK_WIDGET (self), WIDTH), WIDTH,
                       HEIGHT);
}

void
moot_odds_dialog_present (GtkWidget *parent, MootDesk *desk)
{
  const char *player = moot_hearing_get (moot_hearing_of (desk)).player;
  const MootForce *force =
      player != NULL ? moot_player_force (moot_desk_campaign (desk), player) : NULL;

  moot_odds_dialog_present_for (parent, desk,
                                force != NULL && !force->hidden ? force->row.id : NULL);
}
