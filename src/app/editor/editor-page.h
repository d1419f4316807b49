/* The scenario editor: its header bar and its pages. Its "editor.*" actions and their keys are in
 * editor-actions.c. It asks its MootWindow for a trial with "win.try". */
#pragma once

#include "app/desk/desk.h"
#include "game/draft.h"

#define MOOT_TYPE_EDITOR_PAGE (moot_editor_page_get_type ())
G_DECLARE_FINAL_TYPE (MootEditorPage, moot_editor_page, MOOT, EDITOR_PAGE, AdwBin)

/* @desk holds the game of @draft. */
GtkWidget *moot_editor_page_new (MootDesk *desk, MootDraft *draft);

/* The name of the page that is shown, such as "sides". Returns: (transfer none) */
const char *moot_editor_page_shown (MootEditorPage *self);
void moot_editor_page_show (MootEditorPage *self, const char *name);
