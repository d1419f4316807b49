#include "base/stored-json.h"

static void
test_one_value_is_read (void)
{
  g_autoptr (JsonNode) node = moot_stored_json_parse (" {\"a\": [1, \"\\\"]} it's #/\\\\\"]}\n");
  JsonArray *values = json_object_get_array_member (json_node_get_object (node), "a");

  g_assert_cmpstr (json_array_get_string_element (values, 1), ==, "\"]} it's #/\\");
}

static void
test_anything_else_is_refused (void)
{
  g_autofree char *opening = g_strnfill (1000000, '['), *closing = g_strnfill (1000000, ']');
  g_autofree char *deep = g_strconcat (opening, closing, NULL);
  const char *const texts[] = {
    NULL,     "",           "7",           "{\"a\":[1]}{\"a\":[2]}", "[1] 2", "[1]]", "[[1]",
    "[\"a\\", "['[']['a']", "[/*[*/][1]]", "{\"a\":[1],}",           deep
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_null (moot_stored_json_parse (texts[i]));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stored-json/one-value-is-read", test_one_value_is_read);
  g_test_add_func ("/stored-json/anything-else-is-refused", test_anything_else_is_refused);
  return g_test_run ();
}
