/* The card that tells what happened as a turn ended and the next began. */
#pragma once

#include "app/desk/desk.h"

/* Whether @step began a turn. */
gboolean moot_step_begins_turn (const MootStep *step);
/* Whether @step has something for the GM to act on, which must stay until it is put away. */
gboolean moot_step_reminds (const MootStep *step);

GtkWidget *moot_turn_report_new (MootDesk *desk, const MootStep *step);
