#include "content/xml-errors.h"

#include <glib/gi18n.h>
#include <libxml/xpath.h>
#include <libxml/xpathInternals.h>

#include "base/text.h"

/* The declarations of the element called $name, and whatever they may have borrowed. */
#define ATTRIBUTES_OF_ELEMENT                                                                      \
  "(//xs:element[@name=$name] | //xs:complexType[@name=//xs:element[@name=$name]/@type]"           \
  " | /*/xs:attributeGroup)//xs:attribute/@name"
#define HELP_FOR_TYPE                                                                              \
  "//xs:simpleType[@name=$name or */xs:pattern/@value=$name]/xs:annotation/xs:documentation"

static char *
own_words (const xmlError *problem)
{
  return g_strstrip (g_utf8_make_valid (problem->message != NULL ? problem->message : "", -1));
}

char *
moot_xml_explain_syntax (const xmlError *problem)
{
  const char *name = problem->str1 != NULL ? problem->str1 : "";
  g_autofree char *words = own_words (problem);

  switch (problem->code)
    {
    case XML_ERR_DOCUMENT_EMPTY:
      return g_strdup (_ ("This is not an XML file"));
    case XML_ERR_TAG_NAME_MISMATCH:
      return g_strdup_printf (_ ("Found </%s>, but <%s> from line %d is still open"), problem->str2,
                              name, problem->int1);
    case XML_ERR_TAG_NOT_FINISHED:
      return g_strdup_printf (_ ("The file ends before <%s> is closed"), name);
    case XML_ERR_UNDECLARED_ENTITY:
    case XML_WAR_UNDECLARED_ENTITY:
      return g_strdup_printf (_ ("Entities such as &%s; are not allowed. Type the text itself"),
                              name);
    case XML_ERR_ENTITYREF_SEMICOL_MISSING:
      return g_strdup (_ ("Write & as &amp;"));
    case XML_ERR_NAME_REQUIRED:
      return g_strdup (_ ("A name is missing here. In text, write & as &amp; and < as &lt;"));
    case XML_ERR_LT_IN_ATTRIBUTE:
      return g_strdup (_ ("A value has no closing quote, or holds a < that should be &lt;"));
    case XML_ERR_ATTRIBUTE_NOT_STARTED:
      return g_strdup (_ ("A value must be in straight quotes"));
    default:
      return g_strdup_printf (_ ("The XML is broken here: %s"), words);
    }
}

/* Returns: (transfer full): the text of each node that @path selects, with $name set to @name */
static GStrv
ask_schema (xmlDoc *schema, const char *path, const char *name)
{
  g_autoptr (GStrvBuilder) texts = g_strv_builder_new ();
  xmlXPathContext *context = xmlXPathNewContext (schema);

  xmlXPathRegisterNs (context, BAD_CAST "xs", BAD_CAST "http://www.w3.org/2001/XMLSchema");
  xmlXPathRegisterVariable (context, BAD_CAST "name", xmlXPathNewCString (name));

  xmlXPathObject *found = xmlXPathEvalExpression (BAD_CAST path, context);

  for (int i = 0; found != NULL && i < xmlXPathNodeSetGetLength (found->nodesetval); i++)
    {
      xmlChar *text = xmlNodeGetContent (found->nodesetval->nodeTab[i]);

      g_strv_builder_add (texts, g_strstrip ((char *) text));
      xmlFree (text);
    }
  xmlXPathFreeObject (found);
  xmlXPathFreeContext (context);
  return g_strv_builder_end (texts);
}

/* Returns: (transfer full) (nullable): the groups of @pattern in @text, the first at index 1 */
static GStrv
match (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_DOTALL, 0, NULL);
  g_autoptr (GMatchInfo) info = NULL;

  return g_regex_match (regex, text, 0, &info) ? g_match_info_fetch_all (info) : NULL;
}

/* Returns: (transfer full) (nullable): NULL if @name is one of @names after all */
static char *
offer_nearest (GStrv names, const char *name, const char *what)
{
  g_autoptr (GError) error = NULL;

  moot_names_parse ((const char *const *) names, name, what, &error);
  return error != NULL ? g_strdup (error->message) : NULL;
}

/* @what is the attribute or element that holds the value. */
static char *
explain_value (const char *what, const char *words, xmlDoc *schema)
{
  g_auto (GStrv) choice = match ("value '(.*)' is not an element of the set \\{'(.*)'\\}", words);
  g_auto (GStrv) low = match ("value '(.*)' is less than the minimum.*\\('(.*)'\\)", words);
  g_auto (GStrv) high = match ("value '(.*)' is greater than the maximum.*\\('(.*)'\\)", words);
  g_auto (GStrv) form = match ("'(.*)' is not (?:accepted by the pattern|a valid value of the "
                               "[a-z ]*type) ?'?(.*?)'?\\.$",
                               g_str_has_prefix (words, "[") ? strchr (words, ']') : words);

  if (choice != NULL)
    {
      g_auto (GStrv) names = g_strsplit (choice[2], "', '", -1);

      return offer_nearest (names, choice[1], what);
    }
  if (low != NULL)
    return g_strdup_printf (_ ("%s must be at least %s, not %s"), what, low[2], low[1]);
  if (high != NULL)
    return g_strdup_printf (_ ("%s must be at most %s, not %s"), what, high[2], high[1]);
  if (form == NULL)
    return NULL;

  g_auto (GStrv) help = ask_schema (schema, HELP_FOR_TYPE, form[2]);

  if (help[0] != NULL)
    return g_strdup_printf (_ ("%s cannot be “%s”. %s"), what, form[1], help[0]);
  return g_strdup_printf (_ ("%s cannot be “%s”"), what, form[1]);
}

static char *
explain_misplaced (const char *element, const char *words, xmlDoc *schema)
{
  g_auto (GStrv) known = ask_schema (schema, "//xs:element/@name", "");
  g_auto (GStrv) expected = match ("Expected is (?:one of )?\\( (.*) \\)", words);

  if (g_str_has_prefix (words, "Missing") && expected != NULL)
    return g_strdup_printf (_ ("<%s> is incomplete. Expected: %s"), element, expected[1]);
  if (!g_strv_contains ((const char *const *) known, element))
    return offer_nearest (known, element, _ ("element"));
  if (expected != NULL)
    return g_strdup_printf (_ ("<%s> does not belong here. Expected: %s"), element, expected[1]);
  return g_strdup_printf (_ ("<%s> does not belong here"), element);
}

static char *
explain_element (int code, const char *element, const char *attribute, const char *words,
                 xmlDoc *schema)
{
  g_auto (GStrv) names = NULL;

  switch (code)
    {
    case XML_SCHEMAV_CVC_ELT_1:
      names = ask_schema (schema, "/*/xs:element/@name", "");
      return g_strdup_printf (_ ("This is the wrong kind of file: it begins with <%s>, not <%s>"),
                              element, names[0]);
    case XML_SCHEMAV_ELEMENT_CONTENT:
      return explain_misplaced (element, words, schema);
    case XML_SCHEMAV_CVC_COMPLEX_TYPE_4:
      names = match ("attribute '(.*)' is required", words);
      return names != NULL ? g_strdup_printf (_ ("<%s> needs a value for %s"), element, names[1])
                           : NULL;
    case XML_SCHEMAV_CVC_COMPLEX_TYPE_3_2_1:
    case XML_SCHEMAV_CVC_COMPLEX_TYPE_3_2_2:
      names = ask_schema (schema, ATTRIBUTES_OF_ELEMENT, element);
      return offer_nearest (names, attribute, _ ("attribute"));
    case XML_SCHEMAV_CVC_COMPLEX_TYPE_2_1:
    case XML_SCHEMAV_CVC_COMPLEX_TYPE_2_3:
      return g_strdup_printf (_ ("There is stray text or markup inside <%s>"), element);
    default:
      return explain_value (*attribute != '\0' ? attribute : element, words, schema);
    }
}

char *
moot_xml_explain_invalid (const xmlError *problem, xmlDoc *schema)
{
  /* The validator gives its details only as English text.
   * Whatever is not recognised is passed on as it is. */
  g_autofree char *words = own_words (problem);
  g_auto (GStrv) parts = match ("^Element '(.*?)'(?:, attribute '(.*?)')?: (.*)", words);
  char *plain =
      parts != NULL ? explain_element (problem->code, parts[1], parts[2], parts[3], schema) : NULL;

  return plain != NULL ? plain : g_steal_pointer (&words);
}
