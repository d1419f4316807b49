/* Each mistake in a scenario is refused with its file, its line and its cause. */
#include "../support/home.h"
#include "scenario-text.h"

typedef struct
{
  const char *name, *old, *new;
  int line;
  const char *cause;
} Mistake;

static const Mistake mistakes[] = {
  { "unclosed-element", "</goal>", "", 10, "<goal> from line 6 is still open" },
  { "cut-short", "</scenario>\n", "", 22, "ends before <scenario> is closed" },
  { "bare-ampersand", "Hold the", "Hold & keep the", 6, "&amp;" },
  { "unquoted-value", "points='2'", "points=2", 6, "quotes" },
  { "misspelt-element", "<route", "<rout", 19, "Did you mean “route”?" },
  { "misplaced-element", "<river", "<town/><river", 20, "<town> does not belong here" },
  { "misspelt-attribute", "colour", "color", 4, "Did you mean “colour”?" },
  { "missing-attribute", " name='Mill'", "", 13, "<town> needs a value for name" },
  { "blank-name", "name='Mill'", "name=' '", 13, "Name cannot be blank" },
  { "stray-text", "</map>", "oops</map>", 16, "stray text" },
  { "unknown-terrain", "forest", "forrest", 17, "Did you mean “forest”?" },
  { "unknown-emblem", "rose", "roses", 4, "Did you mean “rose”?" },
  { "bad-colour", "#aa0000", "red", 4, "colour cannot be “red”. Write a colour such as" },
  { "bad-id", "id='guard'", "id='The Guard'", 7, "lower-case letters" },
  { "word-for-number", "'4'", "'four'", 7, "attacks cannot be “four”. Write a whole number" },
  { "number-too-low", "'4'", "'0'", 7, "attacks must be a whole number from 1 to 99" },
  { "number-too-long", "'100'", "'99999999999999999999'", 16, "width must be a whole number" },
  { "no-stands-counted", "count='2'", "count='0'", 8, "count must be at least 1, not 0" },
  { "too-many-stands", "type='bow'", "type='bow' count='99'/><stands type='bow' count='99'", 9,
    "can have at most" },
  { "empty-force", "<stands type='cavalry'/>", "", 12, "<force> needs <stands> inside it" },
  { "two-generals", "type='bow'", "type='bow' general='yes'", 9, "already has a general" },
  { "unknown-stand-type", "knight", "knigt", 8, "Did you mean “knight”?" },
  { "unknown-rules", "<scenario", "<scenario rules='riter'", 2, "Did you mean “ritter”?" },
  { "unknown-area", "area='north'", "area='nort'", 7, "Did you mean “north”?" },
  { "unknown-town", "town='mill'", "town='mil'", 6, "Did you mean “mill”?" },
  { "unknown-owner", "owner='blues'", "owner='blue'", 13, "Did you mean “blues”?" },
  { "unknown-route-end", "to='south'", "to='soth'", 19, "Did you mean “south”?" },
  { "unknown-rating", "strong", "strng", 14, "Did you mean “strong”?" },
  { "repeated-id", "id='horde'", "id='guard'", 12, "Another <force> already has the id “guard”" },
  { "reserved-side", "id='blues'", "id='public'", 11, "“public” is taken" },
  { "player-named-as-a-side", "id='anna'", "id='blues'", 5, "“blues” is taken" },
  { "repeated-brief", "<goal", "<brief/>\n<brief/><goal", 7, "already a <brief> on line 6" },
  { "repeated-route", "<river", "<route from='south' to='north'/><river", 20, "already joins" },
  { "route-to-itself", "to='south'", "to='north'", 19, "to itself" },
  { "half-a-point", "100,40", "100", 17, "“100” is not a point" },
  { "not-a-number-point", "100,40", "nan,40", 17, "“nan,40” is not a point" },
  { "flat-outline", " 100,40 0,40", "", 17, "at least 3 points, not 2" },
  { "shapeless-river", "0,40 100,45", "", 20, "<river> needs a shape" },
  { "placeless-area", " x='30' y='60'", "", 18, "needs a shape, or x and y" },
  { "half-a-place", " y='60'", "", 18, "both x and y" },
  { "off-the-map", "y='60'", "y='81'", 18, "30,81 is off the map" },
  { "misspelt-effect", "<halt/>", "<hault/>", 15, "Did you mean “halt”?" },
  { "effect-changes-nothing", "movement='+1'", "", 15, "needs movement, attacks or break-point" },
  { "effect-duration", "duration='2'", "duration='ever'", 15, "until-cancelled, next-battle" },
  { "effect-area", "<halt/>", "<march area='suoth'/>", 15, "Did you mean “south”?" },
  { "effect-type", "<halt/>", "<add-stands type='pikes'/>", 15, "Did you mean “pike”?" },
  { "wordless-template", "<text>{force} drills</text>", "", 14, "cannot be blank" },
  { "nameless-rung", "<turn>", "<rung id='sure' target='1'/><turn>", 3, "needs a name" },
  { "missing-tables", "<turn>", "<tables file='ours.xml'/><turn>", 3, "no file “*ours.xml”" },
  { "endless-tables", "<turn>", "<tables file='.'/><turn>", 3, "not an ordinary file" },
};

static void
test_mistake (gconstpointer data)
{
  const Mistake *mistake = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (MootCampaign) campaign = load_changed (mistake->old, mistake->new, &error);

  g_assert_null (campaign);
  assert_blames (error, "small.xml", mistake->line, mistake->cause);
}

#define SIDE(id) "<side id='" id "' name='S' colour='#000000'/>"
#define MAP "<map><area id='a' name='A' x='1' y='1'/></map>"

static void
test_unplayable (void)
{
  static const char *const cases[][2] = {
    { "<scenario name='S'>" SIDE ("a") SIDE ("b") "</scenario>", "needs a <map>" },
    { "<scenario name='S'>" SIDE ("a") MAP "</scenario>", "at least two sides" },
    { "<scenario name='S' quick-battle='yes'>" SIDE ("a") SIDE ("b") MAP "</scenario>",
      "needs two forces" },
    { "<svg/>", "begins with <svg>, not <scenario>" },
    { "Dear Sir", "not an XML file" },
    { "", "not an XML file" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = write_data_file ("bare.xml", cases[i][0], -1);
      g_autoptr (GError) error = NULL;

      g_assert_null (moot_scenario_load (path, &error));
      assert_blames (error, "bare.xml", 1, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (mistakes); i++)
    {
      g_autofree char *path = g_strconcat ("/scenario/refuses/", mistakes[i].name, NULL);

      g_test_add_data_func (path, &mistakes[i], test_mistake);
    }
  g_test_add_func ("/scenario/refuses/what-cannot-be-played", test_unplayable);
  return g_test_run ();
}
