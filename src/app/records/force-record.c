#include "app/records/force-record.h"

#include <glib/gi18n.h>

#include "app/argue/pieces.h"
#include "app/armies/force-parts.h"
#include "app/parts/pictures.h"
#include "app/parts/widgets.h"
#include "app/records/charts.h"

#define SHIELD_HEIGHT 52
#define STAND_SIZE 36

static const MootSide *
side_of (const MootForceRecord *record)
{
  return moot_find (MootSide, record->campaign, record->force->side);
}

static void
append_tile (GtkWidget *row, const char *label, int number)
{
  g_autofree char *name = g_strdup_printf ("%s: %d", label, number);
  GtkWidget *tile = moot_append (row, moot_column_new (0, "card record-tile"));

  moot_append (tile, moot_printf_label_new ("title-2 numeric", "%d", number));
  moot_append (tile, moot_printf_label_new ("caption", "%s", label));
  moot_set_accessible_name (tile, name);
}

static GtkWidget *
title_new (const MootForceRecord *record)
{
  g_autofree char *where = record->force->gone
                               ? g_strdup (_ ("No longer in the field"))
                               : moot_force_whereabouts (record->campaign, record->force);
  GtkWidget *row = moot_row_new (8, NULL);
  GtkWidget *words = moot_expand (moot_column_new (0, NULL));

  moot_append (row, moot_shield_new (side_of (record), SHIELD_HEIGHT));
  moot_append (moot_append (row, words), moot_label_new (record->force->name, "storied large"));
  moot_append (words, moot_label_new (where, "dim-label"));
  for (MootResult result = 0; result < MOOT_N_RESULTS; result++)
    append_tile (row, moot_result_label (result), record->results[result]);
  append_tile (row, _ ("Kills"), record->kills);
  append_tile (row, _ ("Stands lost"), record->lost);
  return row;
}

static GtkWidget *
battle_row_new (const MootForceRecord *record, guint index)
{
  static const char *const styles[] = { "heading success", "heading", "heading error" };
  const MootBattleRecord *battle = &g_array_index (record->battles, MootBattleRecord, index);
  g_autofree char *details = g_strdup_printf (
      ngettext ("Turn %d, against %s\nLost %d of %d stand; the enemy lost %d",
                "Turn %d, against %s\nLost %d of %d stands; the enemy lost %d", battle->stands),
      battle->clash->turn, battle->opponent, battle->lost, battle->stands, battle->enemy_lost);
  GtkWidget *row = moot_action_row_new (battle->title, details);

  adw_action_row_add_suffix (
      ADW_ACTION_ROW (row),
      moot_printf_label_new (styles[battle->result], "%s", moot_result_label (battle->result)));
  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             gtk_image_new_from_icon_name ("go-next-symbolic"));
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  return moot_button_activates (row, "records.replay", battle->clash->row.id);
}

static GtkWidget *
change_row_new (const MootForceRecord *record, guint index)
{
  const MootChangeRecord *change = &g_array_index (record->changes, MootChangeRecord, index);
  /* Translators: "+1 Movement, next battle". */
  g_autofree char *title = g_strdup_printf (_ ("%s, %s"), change->what, change->lasts);
  g_autofree char *cause =
      change->player != NULL
          ? g_strdup_printf (_ ("Turn %d. %s: “%s”"), change->change->term.turn, change->player,
                             change->cause)
          : g_strdup_printf (_ ("Turn %d. %s"), change->change->term.turn, change->cause);

  return moot_action_row_new (title, cause);
}

static GtkWidget *
stand_row_new (const MootForceRecord *record, guint index)
{
  const MootStandRecord *stand = &g_array_index (record->stands, MootStandRecord, index);
  GtkWidget *row = moot_action_row_new (stand->name, stand->fate);
  GtkWidget *picture =
      moot_stand_picture_new (stand->type, stand->general, side_of (record), STAND_SIZE);

  if (stand->service != MOOT_SERVICE_SERVING)
    gtk_widget_add_css_class (picture, "dim-label");
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), picture);
  if (stand->battles > 0)
    adw_action_row_add_suffix (
        ADW_ACTION_ROW (row),
        moot_printf_label_new (stand->kills > 0 ? "heading" : "dim-label",
                               ngettext ("%d kill", "%d kills", stand->kills), stand->kills));
  return row;
}

static void
append_list (GtkWidget *column, const char *heading, const char *empty,
             const MootForceRecord *record, guint count,
             GtkWidget *(*row_new) (const MootForceRecord *record, guint index))
{
  moot_append (column, moot_heading_new (heading, NULL));

  GtkWidget *list = moot_append (column, count > 0 ? moot_boxed_list_new ()
                                                   : moot_paragraph_new (empty, "dim-label"));

  for (guint i = 0; i < count; i++)
    moot_append (list, row_new (record, i));
}

GtkWidget *
moot_force_record_new (const MootRecords *records, const MootForceRecord *record)
{
  GtkWidget *page = moot_column_new (6, "records");

  moot_append (page, title_new (record));

  GtkWidget *halves = moot_append (page, moot_row_new (18, NULL));
  GtkWidget *left = moot_append (halves, moot_column_new (2, NULL));
  GtkWidget *right = moot_append (halves, moot_column_new (2, NULL));

  gtk_box_set_homogeneous (GTK_BOX (halves), TRUE);
  moot_append (left, moot_heading_new (_ ("Strength and Numbers"), NULL));
  moot_append (moot_append (left, moot_column_new (0, "card record-chart")),
               moot_force_chart_new (records, record));
  append_list (left, _ ("Changes to Its Numbers"), _ ("No argument has changed them."), record,
               record->changes->len, change_row_new);
  append_list (right, _ ("Battles"), _ ("It has fought no battle."), record, record->battles->len,
               battle_row_new);
  append_list (right, _ ("Stands"), _ ("It has had no stands."), record, record->stands->len,
               stand_row_new);
  return page;
}
