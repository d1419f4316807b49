/* An event says what happened as a kind and arguments. It is stored in a command's text form, and
 * put into words only when it is shown, so that one file reads in any language. */
#pragma once

#include "base/command.h"

typedef MootCommand MootEvent;

/* An array that owns its MootEvent elements. Whatever takes one also takes NULL, for play that
 * nobody watches. */
typedef GPtrArray MootEvents;

/* Returns: (transfer full) */
MootEvents *moot_events_new (void);

/* Adds an event from string keys and int values in turn, ending with a NULL key.
 * Returns: (transfer none) (nullable): the event, or NULL if @events is */
MootEvent *moot_events_add (MootEvents *events, const char *kind, ...) G_GNUC_NULL_TERMINATED;

/* Returns: (transfer full): one event a line */
char *moot_events_print (const MootEvents *events);
/* Returns: (transfer full) (nullable) */
MootEvents *moot_events_parse (const char *text, GError **error);

/* Replaces each {key} in @pattern with that argument of @event, taken as plain text.
 * Returns: (transfer full) */
char *moot_event_fill (const MootEvent *event, const char *pattern);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootEvent, moot_command_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootEvents, g_ptr_array_unref)
