/* Text files as people save them, made into one kind of text: UTF-8 with no byte order mark, lines
 * that end in "\n", and ordinary spaces for no-break ones. Every line keeps its number. */
#pragma once

#include <stdio.h>

#include <glib.h>

/* Reads UTF-8, UTF-16 with or without a mark, marked UTF-32, and Windows-1252. Anything that is not
 * text is an error that names @file and the line.
 * Returns: (transfer full) (nullable) */
char *moot_plain_text_decode (GBytes *bytes, const char *file, GError **error);

/* The same for the file at @path. One of more than @most_bytes is refused without being read.
 * Returns: (transfer full) (nullable) */
char *moot_plain_text_read (const char *path, gsize most_bytes, GError **error);

/* The same for the rest of @stream, which an error calls @file.
 * Returns: (transfer full) (nullable) */
char *moot_plain_text_read_stream (FILE *stream, const char *file, gsize most_bytes,
                                   GError **error);

/* Only the line ends and spaces, for @text that is valid UTF-8, such as what was pasted.
 * Returns: (transfer full) */
char *moot_plain_text_tidy (const char *text);
