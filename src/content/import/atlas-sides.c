/* What a map needs before a turn can be played on it: sides, players, forces and arguments. */
#include <glib/gi18n.h>
#include <math.h>

#include "base/text.h"
#include "campaign/casting.h"
#include "campaign/livery.h"
#include "campaign/view.h"
#include "content/import/atlas.h"

/* Sides with no home of their own start this many marches apart, if the map allows. */
#define MARCHES_APART 3

static const struct
{
  const char *type;
  int count;
} army[] = { { "knight", 2 }, { "cavalry", 2 }, { "spear", 4 }, { "bow", 2 }, { "psiloi", 2 } };

static void
add_force (MootCampaign *campaign, const MootPlayer *player, const char *seat, const char *area)
{
  g_autofree char *id = g_strconcat (player->side, "-army", NULL);
  MootForce *force = (MootForce *) moot_campaign_add_named (campaign, MOOT_TABLE_FORCE, id);

  /* Translators: %s is a capital or a side, as in "Army of Carthage" */
  force->name = g_strdup_printf (_ ("Army of %s"), seat);
  force->side = g_strdup (player->side);
  force->player = g_strdup (player->row.id);
  force->area = g_strdup (area);
  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    force->base[rating] = moot_rating_usual (rating);
  for (gsize i = 0; i < G_N_ELEMENTS (army); i++)
    for (int j = 0; j < army[i].count; j++)
      {
        MootStand *stand = moot_add_numbered (MootStand, campaign, force->row.id);

        stand->force = g_strdup (force->row.id);
        stand->type = g_strdup (army[i].type);
        stand->general = i == 0 && j == 0;
      }
}

/* Returns: an angle, or NAN if @colour is grey or no colour at all */
static double
hue_of (const char *colour)
{
  guint64 rgb = 0;

  if (colour == NULL || *colour != '#'
      || !g_ascii_string_to_unsigned (colour + 1, 16, 0, 0xffffff, &rgb, NULL))
    return NAN;

  const int red = (int) (rgb >> 16), green = (int) (rgb >> 8 & 0xff), blue = (int) (rgb & 0xff);

  return red == green && green == blue ? NAN
                                       : atan2 (sqrt (3) * (green - blue), 2 * red - green - blue);
}

/* A file's own colours are tints for land, often too pale or too alike for banners. So this takes
 * the nearest of ours that is not @taken, with a liking for the first and brightest. */
static guint
choose_livery (const char *colour, gboolean *taken)
{
  guint best = 0;
  double likeness = -INFINITY;

  for (guint i = 0; i < MOOT_N_LIVERIES; i++)
    {
      const double here =
          fmax (cos (hue_of (colour) - hue_of (moot_liveries[i].colour)), -1) - 0.01 * i;

      if (!taken[i] && here > likeness)
        {
          likeness = here;
          best = i;
        }
    }
  taken[best] = TRUE;
  return best;
}

static void
add_side (MootAtlas *atlas, MootAtlasPower *power, guint livery)
{
  MootSide *side =
      (MootSide *) moot_campaign_add_viewer (atlas->campaign, MOOT_TABLE_SIDE, power->name);
  g_autofree char *id = g_strconcat (side->row.id, "-leader", NULL);
  MootPlayer *player =
      (MootPlayer *) moot_campaign_add_viewer (atlas->campaign, MOOT_TABLE_PLAYER, id);

  power->side = side->row.id;
  side->name = g_strdup (power->name);
  side->colour = g_strdup (moot_liveries[livery].colour);
  side->emblem = g_strdup (moot_liveries[livery].emblem);
  side->brief = g_strdup (power->brief);
  player->name = g_strdup (power->name);
  player->side = g_strdup (side->row.id);
  add_force (atlas->campaign, player,
             power->capital != MOOT_NONE ? moot_atlas_town (atlas, power->capital)->name
                                         : power->name,
             moot_atlas_area (atlas, power->home)->id);
}

/* A power's home is its capital, or else its first town. */
static void
count_towns (MootAtlas *atlas)
{
  for (int i = (int) atlas->towns->len - 1; i >= 0; i--)
    {
      const MootAtlasTown *town = moot_atlas_town (atlas, i);

      if (town->power == MOOT_NONE)
        continue;
      moot_atlas_power (atlas, town->power)->holdings++;
      moot_atlas_power (atlas, town->power)->home = town->area;
    }
  for (guint i = 0; i < atlas->powers->len; i++)
    {
      MootAtlasPower *power = moot_atlas_power (atlas, i);

      if (power->capital != MOOT_NONE)
        power->home = moot_atlas_town (atlas, power->capital)->area;
    }
}

static int
compare_holdings (gconstpointer a, gconstpointer b)
{
  return (*(MootAtlasPower *const *) b)->holdings - (*(MootAtlasPower *const *) a)->holdings;
}

/* Returns: (transfer container): the largest MootAtlasPower that have a home, in the file's order
 */
static GPtrArray *
choose_powers (MootAtlas *atlas)
{
  GPtrArray *chosen = g_ptr_array_new ();
  g_autoptr (GPtrArray) landless = g_ptr_array_new ();
  g_autoptr (GPtrArray) lesser = g_ptr_array_new ();

  for (guint i = 0; i < atlas->powers->len; i++)
    if (moot_atlas_power (atlas, i)->home == MOOT_NONE)
      g_ptr_array_add (landless, moot_atlas_power (atlas, i)->name);
    else
      g_ptr_array_add (chosen, atlas->powers->pdata[i]);
  if (chosen->len > MOOT_N_LIVERIES)
    {
      g_ptr_array_sort (chosen, compare_holdings);
      for (guint i = MOOT_N_LIVERIES; i < chosen->len; i++)
        g_ptr_array_add (lesser, ((MootAtlasPower *) chosen->pdata[i])->name);
      g_ptr_array_set_size (chosen, MOOT_N_LIVERIES);
    }
  moot_atlas_note_list (
      atlas, landless,
      ngettext ("This power holds nothing, and is not made a side:",
                "These powers hold nothing, and are not made sides:", landless->len));
  moot_atlas_note_list (
      atlas, lesser,
      ngettext (
          "Only the largest powers are made sides. Nobody holds the towns of this one:",
          "Only the largest powers are made sides. Nobody holds the towns of these:", lesser->len));
  return chosen;
}

static int
worth_as_home (const MootAtlas *atlas, int index)
{
  const MootAtlasArea *area = moot_atlas_area (atlas, index);

  return area->terrain == MOOT_LAND_SEA ? -1 : (int) area->neighbours->len;
}

/* A crossroads on land: in @mainland if there is no @rival, and otherwise a few marches from it. */
static int
find_home (const MootAtlas *atlas, const GArray *mainland, int rival)
{
  g_autofree int *steps = g_new (int, atlas->areas->len);
  const int start = rival != MOOT_NONE ? rival : g_array_index (mainland, int, 0);
  int best = start;

  for (guint i = 0; i < atlas->areas->len; i++)
    steps[i] = MOOT_NONE;

  g_autoptr (GArray) reached = moot_atlas_explore (atlas, start, steps);

  for (guint i = 1; i < reached->len; i++)
    {
      const int area = g_array_index (reached, int, i);
      const gboolean farther = rival != MOOT_NONE && steps[area] > steps[best];

      if (rival != MOOT_NONE && steps[area] > MARCHES_APART && best != rival)
        break;
      if (worth_as_home (atlas, area) > (farther ? 0 : worth_as_home (atlas, best)))
        best = area;
    }
  return best == rival ? (rival + 1) % (int) atlas->areas->len : best;
}

/* The sides of a new scenario give their names to any that must be made up. */
static void
make_up_powers (MootAtlas *atlas, const GArray *mainland, GPtrArray *chosen)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  while (chosen->len < 2)
    {
      const MootSide *usual =
          (const MootSide *) moot_campaign_at (atlas->campaign, MOOT_TABLE_SIDE, chosen->len);
      const int rival = chosen->len > 0 ? ((MootAtlasPower *) chosen->pdata[0])->home : MOOT_NONE;
      const int index = moot_atlas_add_power (atlas, usual->name);
      MootAtlasPower *power = moot_atlas_power (atlas, index);

      power->home = find_home (atlas, mainland, rival);
      g_ptr_array_add (chosen, power);
      g_ptr_array_add (names, power->name);
    }
  moot_atlas_note_list (atlas, names,
                        ngettext ("A campaign needs two sides, so this one is made up:",
                                  "A campaign needs two sides, so these are made up:", names->len));
}

void
moot_atlas_raise_sides (MootAtlas *atlas, const GArray *mainland)
{
  count_towns (atlas);

  g_autoptr (GPtrArray) chosen = choose_powers (atlas);
  gboolean taken[MOOT_N_LIVERIES] = { FALSE };

  make_up_powers (atlas, mainland, chosen);
  MOOT_FOR_EACH (MootSide, usual, atlas->campaign)
    moot_campaign_drop (atlas->campaign, MOOT_TABLE_SIDE, usual->row.id);
  for (guint i = 0; i < chosen->len; i++)
    add_side (atlas, chosen->pdata[i],
              choose_livery (((MootAtlasPower *) chosen->pdata[i])->colour, taken));
  moot_add_usual_templates (atlas->campaign);
  moot_atlas_note (atlas, _ ("So that play can start, each side is given a player and an army of "
                             "twelve stands, and there are a few ready arguments. These are made "
                             "up: change them as you like."));
}
