/* One page with its style and pictures inside it. It has no script and fetches nothing. */
#include <glib/gi18n.h>

#include "render/document/writers.h"
#include "render/emblem.h"

#define STYLE "/org/warmoot/Warmoot/report.css"

typedef struct
{
  GString *out;
  GArray *badges; /* of MootArmyLook: each is a class in the style sheet */
  guint n_chapters;
} Writer;

static void
put (GString *out, const char *before, const char *text, const char *after)
{
  g_autofree char *escaped = text != NULL ? g_markup_escape_text (text, -1) : NULL;

  if (escaped != NULL)
    g_string_append_printf (out, "%s%s%s", before, escaped, after);
}

static gboolean
put_data_uri (GString *out, const MootPicture *picture, GError **error)
{
  g_autoptr (GBytes) bytes = moot_picture_encode (picture, error);

  if (bytes == NULL)
    return FALSE;

  g_autofree char *base64 =
      g_base64_encode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  g_string_append_printf (out, "data:%s;base64,%s", moot_picture_mime_type (picture), base64);
  return TRUE;
}

static void
put_badge (Writer *writer, const MootArmyLook *badge)
{
  guint index = 0;

  if (badge->name == NULL)
    return;
  for (; index < writer->badges->len; index++)
    {
      const MootArmyLook *known = &g_array_index (writer->badges, MootArmyLook, index);

      if (known->emblem == badge->emblem && known->colour.red == badge->colour.red
          && known->colour.green == badge->colour.green && known->colour.blue == badge->colour.blue)
        break;
    }
  if (index == writer->badges->len)
    g_array_append_vals (writer->badges, badge, 1);
  g_string_append_printf (writer->out, "<span class=\"shield shield-%u\"></span>", index);
}

static void
write_speech (Writer *writer, const MootBlock *block)
{
  g_string_append_printf (writer->out, "<div class=\"speech%s\"><p>",
                          block->tone == MOOT_TONE_GOOD  ? " good"
                          : block->tone == MOOT_TONE_BAD ? " bad"
                                                         : "");
  put_badge (writer, &block->badge);
  put (writer->out, "<strong>", block->lead, "</strong>");
  put (writer->out, " <span class=\"verdict\">", block->verdict, "</span>");
  put (writer->out, " <small>", block->aside, "</small>");
  put (writer->out, "</p>\n<blockquote>", block->text, "</blockquote>");
  for (guint i = 0; i < block->lines->len; i++)
    put (writer->out, i == 0 ? "\n<ul><li>" : "\n<li>", block->lines->pdata[i],
         i + 1 == block->lines->len ? "</li></ul>" : "</li>");
  g_string_append (writer->out, "</div>\n");
}

static void
write_table (GString *out, const MootGrid *grid)
{
  g_string_append (out, "<div class=\"table\"><table>\n");
  for (guint row = 0; row < moot_grid_height (grid); row++)
    {
      g_string_append (out, "<tr>");
      for (guint column = 0; column < moot_grid_width (grid); column++)
        {
          g_string_append (out, row == 0 ? "<th scope=\"col\"" : "<td");
          put (out, moot_grid_is_numeric (grid, column) ? " class=\"number\">" : ">",
               moot_grid_cell (grid, row, column), row == 0 ? "</th>" : "</td>");
        }
      g_string_append (out, "</tr>\n");
    }
  g_string_append (out, "</table></div>\n");
}

static gboolean
write_pictures (GString *out, const MootBlock *block, GError **error)
{
  g_string_append (out, "<div class=\"pictures\">\n");
  for (guint i = 0; i < block->pictures->len; i++)
    {
      const MootPicture *picture = &g_array_index (block->pictures, MootPicture, i);

      g_string_append_printf (out, "<figure class=\"%s\"><img width=\"%d\" height=\"%d\"",
                              picture->kind == MOOT_PICTURE_PAINTING ? "painting" : "drawing",
                              (int) picture->width, (int) picture->height);
      put (out, " alt=\"", picture->description, "\" src=\"");
      if (!put_data_uri (out, picture, error))
        return FALSE;
      g_string_append (out, "\">");
      put (out, "<figcaption>", picture->caption, "</figcaption>");
      g_string_append (out, "</figure>\n");
    }
  g_string_append (out, "</div>\n");
  return TRUE;
}

static void
write_contents (GString *out, const MootDocument *document)
{
  guint number = 0;

  put (out, "<nav aria-label=\"", _ ("Contents"), "\">\n");
  for (guint i = 0; i < document->blocks->len; i++)
    {
      const MootBlock *block = document->blocks->pdata[i];

      if (block->kind != MOOT_BLOCK_CHAPTER)
        continue;
      g_string_append_printf (out, "<a href=\"#part-%u\">", ++number);
      put (out, "", block->text, "</a>\n");
    }
  g_string_append (out, "</nav>\n");
}

static gboolean
is_item (const MootDocument *document, guint index)
{
  return index < document->blocks->len
         && ((const MootBlock *) document->blocks->pdata[index])->kind == MOOT_BLOCK_ITEM;
}

static void
write_text (Writer *writer, const MootDocument *document, guint index)
{
  static const char *const tags[][2] = {
    [MOOT_BLOCK_TITLE] = { "h1", "" },
    [MOOT_BLOCK_SUBTITLE] = { "p", " class=\"subtitle\"" },
    [MOOT_BLOCK_HEADLINE] = { "p", " class=\"headline\"" },
    [MOOT_BLOCK_CHAPTER] = { "h2", "" },
    [MOOT_BLOCK_HEADING] = { "h3", "" },
    [MOOT_BLOCK_PARAGRAPH] = { "p", "" },
    [MOOT_BLOCK_ITEM] = { "li", "" },
    [MOOT_BLOCK_NOTE] = { "p", " class=\"note\"" },
  };
  const MootBlock *block = document->blocks->pdata[index];
  const gboolean item = is_item (document, index);
  GString *out = writer->out;

  if (block->kind >= G_N_ELEMENTS (tags))
    return;
  if (block->kind == MOOT_BLOCK_CHAPTER && writer->n_chapters == 0)
    write_contents (out, document);
  g_string_append (out, item && !is_item (document, index - 1) ? "<ul>\n" : "");
  g_string_append_printf (out, "<%s%s", tags[block->kind][0], tags[block->kind][1]);
  if (block->kind == MOOT_BLOCK_CHAPTER)
    g_string_append_printf (out, " id=\"part-%u\"", ++writer->n_chapters);
  g_string_append_c (out, '>');
  put_badge (writer, &block->badge);
  put (out, "<strong>", block->lead, "</strong> ");
  put (out, "", block->text, "");
  put (out, " <small>", block->aside, "</small>");
  g_string_append_printf (out, "</%s>\n", tags[block->kind][0]);
  g_string_append (out, item && !is_item (document, index + 1) ? "</ul>\n" : "");
}

static void
draw_badge (cairo_t *cr, const MootPicture *picture)
{
  const MootArmyLook *badge = picture->detail;

  moot_draw_shield (cr, badge->emblem, picture->width / 2, picture->height / 2, picture->height - 2,
                    badge->colour);
}

static gboolean
write_style (GString *out, const GArray *badges, GError **error)
{
  static const struct
  {
    const char *name;
    MootPaint paint;
  } colours[] = {
    { "desk", MOOT_PAINT_DESK },       { "paper", MOOT_PAINT_PAPER }, { "card", MOOT_PAINT_CARD },
    { "ink", MOOT_PAINT_INK },         { "good", MOOT_PAINT_GOOD },   { "bad", MOOT_PAINT_BAD },
    { "faint", MOOT_PAINT_FAINT_INK },
  };
  g_autoptr (GBytes) style = g_resources_lookup_data (STYLE, 0, error);

  if (style == NULL)
    return FALSE;
  g_string_append (out, "<style>\n:root {");
  for (gsize i = 0; i < G_N_ELEMENTS (colours); i++)
    {
      const MootColour colour = moot_palette (MOOT_THEME_LIGHT, colours[i].paint);

      g_string_append_printf (out, " --%s: rgb(%.0f, %.0f, %.0f);", colours[i].name,
                              colour.red * 255, colour.green * 255, colour.blue * 255);
    }
  g_string_append_printf (out, " }\n%s", (const char *) g_bytes_get_data (style, NULL));
  for (guint i = 0; i < badges->len; i++)
    {
      const MootPicture picture = { MOOT_PICTURE_DRAWING, draw_badge, 36, 40,
                                    .detail = &g_array_index (badges, MootArmyLook, i) };

      g_string_append_printf (out, ".shield-%u { background-image: url(", i);
      if (!put_data_uri (out, &picture, error))
        return FALSE;
      g_string_append (out, "); }\n");
    }
  g_string_append (out, "</style>\n");
  return TRUE;
}

gboolean
moot_write_html (const MootDocument *document, GString *out, MootProgress *progress, GError **error)
{
  g_autoptr (GString) body = g_string_new (NULL);
  g_autoptr (GArray) badges = g_array_new (FALSE, FALSE, sizeof (MootArmyLook));
  Writer writer = { body, badges };

  for (guint i = 0; i < document->blocks->len; i++)
    {
      const MootBlock *block = document->blocks->pdata[i];

      if (!moot_progress_step (progress, i, document->blocks->len, error))
        return FALSE;
      if (block->kind == MOOT_BLOCK_SPEECH)
        write_speech (&writer, block);
      else if (block->kind == MOOT_BLOCK_TABLE)
        write_table (body, block->grid);
      else if (block->kind != MOOT_BLOCK_PICTURES)
        write_text (&writer, document, i);
      else if (!write_pictures (body, block, error))
        return FALSE;
    }
  /* Translators: the code of your language, for a web page's "lang". */
  put (out, "<!DOCTYPE html>\n<html lang=\"", C_ ("language code", "en"), "\">\n");
  g_string_append (out,
                   "<head>\n<meta charset=\"utf-8\">\n"
                   "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
  put (out, "<title>", document->title, "</title>\n");
  if (!write_style (out, badges, error))
    return FALSE;
  g_string_append_printf (out, "</head>\n<body>\n<main>\n%s</main>\n</body>\n</html>\n", body->str);
  return TRUE;
}
