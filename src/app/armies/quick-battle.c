#include "app/armies/quick-battle.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/armies/quick-army.h"
#include "app/compat.h"
#include "app/parts/choices.h"
#include "content/army/battle.h"
#include "content/army/book.h"
#include "rules/registry.h"

#define WIDTH 860

#define MOOT_TYPE_QUICK_BATTLE (moot_quick_battle_get_type ())
G_DECLARE_FINAL_TYPE (MootQuickBattle, moot_quick_battle, MOOT, QUICK_BATTLE, AdwBin)

struct _MootQuickBattle
{
  AdwBin parent_instance;
  GtkDropDown *game, *land;
  GtkStringList *games, *lands;
  GtkLabel *problem;
  MootQuickArmy *attacker, *defender;
  GtkWidget *against_person, *against_computer;

  MootQuickBattleReady ready; /* NULL until the dialog is filled */
  GObject *owner;             /* (nullable): a weak pointer */
};

G_DEFINE_FINAL_TYPE (MootQuickBattle, moot_quick_battle, ADW_TYPE_BIN)

/* Returns: (transfer full) (nullable): the battle as it is set up, or else shows why not */
static MootCampaign *
make_scenario (MootQuickBattle *self)
{
  const MootRuleSet *set = moot_rule_sets ()[gtk_drop_down_get_selected (self->game)];
  const MootBriefing briefing = {
    .armies = { moot_quick_army_get (self->attacker), moot_quick_army_get (self->defender) },
    .land = gtk_drop_down_get_selected (self->land),
  };
  const char *const names[] = { moot_quick_army_name (self->attacker),
                                moot_quick_army_name (self->defender) };
  g_autoptr (GError) error = NULL;
  MootCampaign *scenario = moot_army_battle_new (set, &briefing, names, &error);

  gtk_label_set_text (self->problem, error != NULL ? error->message : "");
  gtk_widget_set_sensitive (self->against_person, scenario != NULL);
  gtk_widget_set_sensitive (self->against_computer, scenario != NULL);
  return scenario;
}

static void
on_changed (MootQuickBattle *self)
{
  G_GNUC_UNUSED g_autoptr (MootCampaign) scenario =
      self->ready != NULL ? make_scenario (self) : NULL;
}

static void
on_start (MootQuickBattle *self, GtkWidget *button)
{
  G_GNUC_UNUSED g_autoptr (MootQuickBattle) held = g_object_ref (self);
  const char *defender = button == self->against_computer ? "computer" : "human";

  moot_finish_typing (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));

  g_autoptr (MootCampaign) scenario = make_scenario (self);

  if (scenario == NULL)
    return;
  moot_dialog_close (GTK_WIDGET (self));
  if (self->owner != NULL)
    self->ready (scenario, defender, self->owner);
}

static void
dispose (GObject *object)
{
  MOOT_QUICK_BATTLE (object)->ready = NULL;
  g_clear_weak_pointer (&MOOT_QUICK_BATTLE (object)->owner);
  G_OBJECT_CLASS (moot_quick_battle_parent_class)->dispose (object);
}

static void
moot_quick_battle_class_init (MootQuickBattleClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  g_type_ensure (MOOT_TYPE_QUICK_ARMY);
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("armies/quick-battle.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootQuickBattle, game);
  gtk_widget_class_bind_template_child (widget_class, MootQuickBattle, land);
  gtk_widget_class_bind_template_child (widget_class, MootQuickBattle, games);
  gtk_widget_class_bind_template_child (widget_class, MootQuickBattle, lands);
  gtk_widget_class_bind_template_child (widget_class, MootQuickBattle, problem);
  gtk_widget_class_bind_template_child (widget_class, MootQuickBattle, attacker);
  gtk_widget_class_bind_template_child (widget_class, MootQuickBattle, defender);
  gtk_widget_class_bind_template_child (widget_class, MootQuickBattle, against_person);
  gtk_widget_class_bind_template_child (widget_class, MootQuickBattle, against_computer);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
}

static void
moot_quick_battle_init (MootQuickBattle *self)
{
  g_autoptr (MootChoices) games = moot_choices_new_games ();
  g_autoptr (GPtrArray) armies = moot_army_book_bundled ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_string_list_splice (self->games, 0, 0, (const char *const *) games->labels->pdata);
  for (MootLand land = 0; land < MOOT_LAND_SEA; land++)
    gtk_string_list_append (self->lands, moot_land_label (land));
  moot_quick_army_set_up (self->attacker, MOOT_ATTACKER, armies->pdata[0]);
  moot_quick_army_set_up (self->defender, MOOT_DEFENDER, armies->pdata[1]);
}

void
moot_quick_battle_present (GtkWidget *parent, MootQuickBattleReady ready, gpointer owner)
{
  MootQuickBattle *self = g_object_new (MOOT_TYPE_QUICK_BATTLE, NULL);

  self->ready = ready;
  g_set_weak_pointer (&self->owner, owner);
  on_changed (self);
  moot_dialog_present (parent, _ ("Quick Battle"), GTK_WIDGET (self), WIDTH, -1);
}
