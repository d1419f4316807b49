/* Printing a document through the desktop's print dialog. */
#pragma once

#include <gtk/gtk.h>

#include "render/document/document.h"

/* The desktop shows the progress, and a failure becomes an alert over the window of @parent. */
void moot_print_document (GtkWidget *parent, MootDocument *document);
