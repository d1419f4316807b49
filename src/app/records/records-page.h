/* Army records: every force that there has been, and the record of the one chosen. */
#pragma once

#include "app/desk/desk.h"

#define MOOT_TYPE_RECORDS_PAGE (moot_records_page_get_type ())
G_DECLARE_FINAL_TYPE (MootRecordsPage, moot_records_page, MOOT, RECORDS_PAGE, AdwBin)

/* It shows @armies until "records.show" is activated inside that, with a force's id. */
GtkWidget *moot_records_page_new (MootDesk *desk, GtkWidget *armies);
