/* What the editor page shares with its actions. */
#pragma once

#include "app/editor/editor-page.h"

struct _MootEditorPage
{
  AdwBin parent_instance;
  MootDesk *desk;
  MootDraft *draft;
  AdwViewStack *stack;
  AdwWindowTitle *title;
  AdwBin *problems;
  gboolean mustered;
};

/* Shows the page on which the row @id (nullable) of @table is edited, and that row on it. */
void moot_editor_go (MootEditorPage *self, MootTableId table, const char *id);
/* Shows whether the draft is saved, and enables what can be done. */
void moot_editor_update (MootEditorPage *self);
/* Gives the players their first forces, if there is now a map for them to stand on. */
void moot_editor_muster (MootEditorPage *self);

void moot_editor_actions_install (GtkWidgetClass *page_class);
/* Alt and a number shows each of the NULL-terminated @pages. */
void moot_editor_actions_add_keys (MootEditorPage *self, const char *const *pages);
