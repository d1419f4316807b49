#include "content/xml.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/xmlschemas.h>

#include "base/error.h"
#include "base/text.h"
#include "content/files.h"
#include "content/plain-text.h"
#include "content/xml-errors.h"

#define SCHEMA_FOLDER "/org/warmoot/Warmoot/schemas/"
/* A map's picture is more text than libxml2 usually allows. That also lifts its limits on entities,
 * which are refused here, and on depth, which is limited here. */
#define PARSE_OPTIONS (XML_PARSE_NONET | XML_PARSE_NOCDATA | XML_PARSE_IGNORE_ENC | XML_PARSE_HUGE)
#define MOST_DEPTH 256
#define DECLARED_ENCODING "^(\\s*<\\?xml[^>]*encoding\\s*=\\s*[\"'])([\\w.:-]+)"

#if LIBXML_VERSION >= 21200
typedef const xmlError Problem;
#else
typedef xmlError Problem;
#endif

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlParserCtxt, xmlFreeParserCtxt)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlSchema, xmlSchemaFree)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlSchemaParserCtxt, xmlSchemaFreeParserCtxt)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlSchemaValidCtxt, xmlSchemaFreeValidCtxt)

typedef struct
{
  const char *file;
  xmlDoc *schema;
  GError *error; /* the first, since the later ones mostly follow from it */
} Reading;

static int
count_lines (const char *from, const char *to)
{
  int lines = 0;

  for (const char *c = from; c < to; c++)
    lines += *c == '\n';
  return lines;
}

/* Returns: (transfer full): the encoding of @data, and in @skip the length of its mark */
static char *
detect_encoding (const char *data, gsize size, const GRegex *declared, gsize *skip)
{
  static const struct
  {
    const char *start;
    gsize length, skip;
    const char *encoding;
  } marks[] = {
    { "\xef\xbb\xbf", 3, 3, "UTF-8" }, { "\xff\xfe", 2, 2, "UTF-16LE" },
    { "\xfe\xff", 2, 2, "UTF-16BE" },  { "<\0", 2, 0, "UTF-16LE" },
    { "\0<", 2, 0, "UTF-16BE" },
  };
  g_autoptr (GMatchInfo) info = NULL;

  /* The mark outranks the declaration, which editors leave alone when they change the encoding. */
  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    if (size >= marks[i].length && memcmp (data, marks[i].start, marks[i].length) == 0)
      {
        *skip = marks[i].skip;
        return g_strdup (marks[i].encoding);
      }

  g_autofree char *head = g_utf8_make_valid (data, MIN (size, 256));
  g_autofree char *name =
      g_regex_match (declared, head, 0, &info) ? g_match_info_fetch (info, 2) : NULL;

  /* A declaration that can be read a byte at a time is not in UTF-16, whatever it says. */
  if (name == NULL || g_ascii_strncasecmp (name, "UTF", 3) == 0)
    return g_strdup ("UTF-8");
  return g_steal_pointer (&name);
}

/* libxml2 counts no line at a lone carriage return, and allows no space before the declaration. */
static char *
tidy (const char *text, gsize size, const GRegex *declared)
{
  g_autoptr (GRegex) ending = g_regex_new ("\\r\\n?", 0, 0, NULL);
  g_autoptr (GRegex) indent = g_regex_new ("^(\\s+)(<\\?xml\\s[^>]*>)", 0, 0, NULL);
  g_autofree char *lines = g_regex_replace_literal (ending, text, size, 0, "\n", 0, NULL);
  g_autofree char *flush = g_regex_replace (indent, lines, -1, 0, "\\2\\1", 0, NULL);

  return g_regex_replace (declared, flush, -1, 0, "\\g<1>UTF-8", 0, NULL);
}

char *
moot_xml_decode (GBytes *bytes, const char *file, GError **error)
{
  gsize size = g_bytes_get_size (bytes), skip = 0;
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  g_autoptr (GRegex) declared = g_regex_new (DECLARED_ENCODING, 0, 0, NULL);
  g_autofree char *encoding = detect_encoding (data, size, declared, &skip);
  g_autofree char *converted = NULL;
  const char *text = data + skip, *end = NULL;

  size -= skip;
  if (!g_str_equal (encoding, "UTF-8"))
    text = converted = g_convert (text, size, "UTF-8", encoding, NULL, &size, NULL);
  if (text == NULL)
    g_set_error (error, MOOT_ERROR, MOOT_ERROR_BAD_INPUT,
                 _ ("%s:1: This cannot be read as %s text. Save it as UTF-8"), file, encoding);
  else if (!g_utf8_validate_len (text, size, &end))
    g_set_error (error, MOOT_ERROR, MOOT_ERROR_BAD_INPUT,
                 _ ("%s:%d: This is not UTF-8 text. Save it as UTF-8, or declare its encoding"),
                 file, count_lines (text, end) + 1);
  else
    return tidy (text, size, declared);
  return NULL;
}

/* @cause: (transfer full) */
static void
note_error (Reading *reading, int line, char *cause)
{
  if (reading->error == NULL)
    reading->error = g_error_new (MOOT_ERROR, MOOT_ERROR_BAD_INPUT, "%s:%d: %s", reading->file,
                                  MAX (line, 1), cause);
  g_free (cause);
}

static void
on_syntax_error (void *data, Problem *problem)
{
  const xmlParserCtxt *parser = data;

  if (problem->level >= XML_ERR_ERROR || problem->code == XML_WAR_UNDECLARED_ENTITY)
    note_error (parser->_private, problem->line, moot_xml_explain_syntax (problem));
}

static void
on_entity (void *data, const xmlChar *name, int type, const xmlChar *public_id,
           const xmlChar *system_id, xmlChar *content)
{
  xmlParserCtxt *parser = data;

  note_error (parser->_private, xmlSAX2GetLineNumber (parser),
              g_strdup_printf (_ ("Entities such as “%s” are not allowed. Type the text itself"),
                               (const char *) name));
  xmlStopParser (parser);
}

static int
depth_of (const xmlNode *node)
{
  int depth = 0;

  for (; node != NULL && node->type == XML_ELEMENT_NODE; node = node->parent)
    depth++;
  return depth;
}

/* libxml2 keeps the line on which a tag ends, and in 16 bits. We keep the one on which it opens. */
static void
on_element (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
            int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
            const xmlChar **attributes)
{
  xmlParserCtxt *parser = data;
  const xmlChar *end = parser->input->cur, *start = end;

  while (start > parser->input->base && *start != '<')
    start--;

  const int line =
      xmlSAX2GetLineNumber (parser) - count_lines ((const char *) start, (const char *) end);

  xmlSAX2StartElementNs (parser, name, prefix, uri, n_namespaces, namespaces, n_attributes,
                         n_defaulted, attributes);
  if (parser->node != NULL)
    parser->node->_private = GINT_TO_POINTER (line);
  if (depth_of (parser->node) > MOST_DEPTH)
    {
      note_error (
          parser->_private, line,
          g_strdup_printf (_ ("Elements are nested to a depth of more than %d"), MOST_DEPTH));
      xmlStopParser (parser);
    }
}

static int
line_of (const xmlNode *node)
{
  while (node != NULL && node->type != XML_ELEMENT_NODE)
    node = node->parent;
  return node != NULL ? GPOINTER_TO_INT (node->_private) : 1;
}

/* Returns: (transfer full) (nullable): only to be trusted if @reading has no error */
static xmlDoc *
parse (Reading *reading, const char *text)
{
  g_autoptr (xmlParserCtxt) parser = xmlNewParserCtxt ();

  parser->_private = reading;
  parser->sax->serror = on_syntax_error;
  parser->sax->entityDecl = on_entity;
  parser->sax->externalSubset = NULL;
  parser->sax->startElementNs = on_element;

  xmlDoc *document = moot_text_is_blank (text)
                         ? NULL
                         : xmlCtxtReadDoc (parser, BAD_CAST text, NULL, "UTF-8", PARSE_OPTIONS);

  if (document == NULL)
    note_error (reading, 1, g_strdup (_ ("This is not an XML file")));
  return document;
}

static void
on_invalid (void *data, Problem *problem)
{
  Reading *reading = data;

  if (reading->error == NULL && problem->level >= XML_ERR_ERROR)
    note_error (reading, line_of (problem->node),
                moot_xml_explain_invalid (problem, reading->schema));
}

static void
validate (Reading *reading, xmlDoc *document, const char *schema_name)
{
  g_autofree char *path = g_strconcat (SCHEMA_FOLDER, schema_name, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, &reading->error);

  if (bytes == NULL)
    return;

  const char *text = g_bytes_get_data (bytes, NULL);
  g_autoptr (xmlDoc) source = xmlReadDoc (BAD_CAST text, NULL, "UTF-8", PARSE_OPTIONS);
  g_autoptr (xmlSchemaParserCtxt) compiler = xmlSchemaNewMemParserCtxt (text, strlen (text));
  g_autoptr (xmlSchema) schema = xmlSchemaParse (compiler);

  if (schema == NULL)
    g_error ("The bundled schema %s is broken", schema_name);

  g_autoptr (xmlSchemaValidCtxt) validator = xmlSchemaNewValidCtxt (schema);

  reading->schema = source;
  xmlSchemaSetValidStructuredErrors (validator, on_invalid, reading);
  if (xmlSchemaValidateDoc (validator, document) != 0)
    note_error (reading, 1, g_strdup_printf (_ ("This does not follow %s"), schema_name));
  reading->schema = NULL;
}

/* on_element() limits how deep elements nest, and so how deep this recurses. */
static MootNode *
convert (const xmlNode *element, const char *file)
{
  MootNode *node = moot_node_new ((const char *) element->name, file, line_of (element));
  g_autoptr (GString) text = g_string_new (NULL);

  /* An attribute with a namespace is a hint for editors, such as xsi:noNamespaceSchemaLocation. */
  for (const xmlAttr *each = element->properties; each != NULL; each = each->next)
    if (each->ns == NULL)
      {
        xmlChar *value = xmlNodeGetContent ((const xmlNode *) each);

        moot_command_set (node->element, (const char *) each->name, (const char *) value);
        xmlFree (value);
      }
  for (const xmlNode *child = element->children; child != NULL; child = child->next)
    if (child->type == XML_ELEMENT_NODE)
      g_ptr_array_add (node->children, convert (child, file));
    else if (child->type == XML_TEXT_NODE)
      g_string_append (text, (const char *) child->content);
  moot_set_text (&node->text, g_strstrip (text->str));
  return node;
}

MootNode *
moot_xml_parse (GBytes *bytes, const char *file, const char *schema, GError **error)
{
  Reading reading = { .file = file };
  g_autofree char *text = moot_xml_decode (bytes, file, error);

  if (text == NULL)
    return NULL;

  g_autoptr (xmlDoc) document = parse (&reading, text);

  if (reading.error == NULL)
    validate (&reading, document, schema);
  if (reading.error == NULL)
    return convert (xmlDocGetRootElement (document), file);
  g_propagate_error (error, reading.error);
  return NULL;
}

/* A declaration is believed only if the text is not UTF-8, and is not said to be a Western one. */
static char *
decode_foreign (GBytes *bytes, const char *file, GError **error)
{
  gsize size = g_bytes_get_size (bytes), skip = 0;
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  g_autoptr (GRegex) declared = g_regex_new (DECLARED_ENCODING, 0, 0, NULL);
  g_autofree char *encoding = detect_encoding (data, size, declared, &skip);
  const gboolean believed =
      !g_regex_match_simple ("^UTF|8859.1$|latin.?1$|ASCII", encoding, G_REGEX_CASELESS, 0)
      && !g_utf8_validate_len (data, size, NULL);
  g_autofree char *text =
      believed ? moot_xml_decode (bytes, file, error) : moot_plain_text_decode (bytes, file, error);

  if (text == NULL)
    return NULL;
  return believed ? moot_plain_text_tidy (text) : tidy (text, strlen (text), declared);
}

MootNode *
moot_xml_read_foreign (const char *path, gsize most_bytes, GError **error)
{
  g_autofree char *file = g_filename_display_name (path);
  g_autofree char *limit = g_format_size (most_bytes);
  Reading reading = { .file = file };
  GStatBuf status;

  if (g_stat (path, &status) == 0 && (guint64) status.st_size > most_bytes)
    {
      g_set_error (error, MOOT_ERROR, MOOT_ERROR_BAD_INPUT, _ ("%s is too large: the limit is %s"),
                   file, limit);
      return NULL;
    }

  g_autoptr (GBytes) bytes = moot_data_read_path (path, error);
  g_autofree char *text = bytes != NULL ? decode_foreign (bytes, file, error) : NULL;

  if (text == NULL)
    return NULL;

  g_autoptr (xmlDoc) document = parse (&reading, text);

  if (reading.error == NULL)
    return convert (xmlDocGetRootElement (document), file);
  g_propagate_error (error, reading.error);
  return NULL;
}
