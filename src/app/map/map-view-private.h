/* What the files of the map widget share. */
#pragma once

#include "app/map/map-hand.h"

/* The side of a tile, in pixels. */
#define MOOT_MAP_TILE 256

/* A force on its way to another area, under the pointer or in the menu of neighbours. */
typedef struct
{
  char *force;  /* NULL when there is none */
  char *target; /* (nullable) */
  gboolean carried;
  MootSpot grip;    /* from the banner's corner to the pointer */
  MootSpot pointer; /* in the widget */
} MootMapAim;

typedef enum
{
  MOOT_PRESS_NONE,
  MOOT_PRESS_STILL, /* a click, so far */
  MOOT_PRESS_PANNING,
  MOOT_PRESS_CARRYING,
  MOOT_PRESS_WORKING, /* the hand has the drag */
} MootMapPress;

typedef enum
{
  MOOT_DEED_CLICK,
  MOOT_DEED_GRAB,
  MOOT_DEED_MOVE,
  MOOT_DEED_DROP,
} MootMapDeed;

struct _MootMapView
{
  GtkWidget parent_instance;

  GtkWidget *controls;
  GtkWidget *notice;      /* says why the picture is not there */
  GtkWidget *menu;        /* (nullable) */
  GtkWidget *menu_opener; /* weak: where the focus returns */
  gboolean interactive;

  MootView *view;
  MootGeography *geography;
  MootMapLayout *layout; /* NULL until there is a view and a size */
  MootTableId selected_table;
  char *selected;

  double zoom;
  MootSpot centre; /* the point of the map in the middle of the widget */
  MootSpot origin; /* the sheet's corner in the widget, in whole pixels */

  GHashTable *stops;  /* a button for each mark that can be picked */
  gboolean stops_new; /* some may not have been allocated yet */
  GHashTable *tiles;  /* render nodes of the ground */
  GHashTable *flats;  /* during a pan: tiles with all that stands on them */
  MootMapScale baked; /* the tiles' scale, which lags behind a zoom */
  guint rebake;
  GCancellable *baking; /* (nullable): new tiles, on their way from another thread */
  GHashTable *sprites;  /* a render node for each MootMark */
  GArray *cues;
  guint tick;

  MootMapPress press;
  MootMapAim aim;
  MootSpot pan_from;
  MootSpot pointer;
  double pinch_from;

  const MootMapHand *hand; /* (nullable) */
  gpointer hand_data;
  gboolean extend;     /* Shift or Ctrl was held at the last press or key */
  gboolean marks_deaf; /* their buttons let the pointer through */
  GHashTable *glazes;  /* tiles of what the hand draws under the names */
  MootSpot cross;      /* on the map; negative until it is first used */
  gboolean cross_shown;
  GtkWidget *pinned; /* (nullable) */
  MootSpot pin;
};

/* map-view.c */
void moot_map_view_look_at (MootMapView *self, MootSpot centre);
/* Zooms, keeping still what is at @fixed in the widget. */
void moot_map_view_zoom_about (MootMapView *self, double zoom, MootSpot fixed);
/* Pans just far enough to show @box of the sheet. */
void moot_map_view_reveal (MootMapView *self, MootRect box);
MootMapHit moot_map_view_hit (MootMapView *self, MootSpot spot);
GdkRectangle moot_map_view_place (MootMapView *self, MootRect box);
/* Emits "picked" or "offer-picked". @spot is where in the widget, for a hit without a mark. */
void moot_map_view_pick (MootMapView *self, MootMapHit hit, MootSpot spot);
void moot_map_view_pick_mark (MootMapView *self, const MootMark *mark);
/* Aims @force (nullable) at @target (nullable), or with NULL stops aiming. */
void moot_map_view_aim (MootMapView *self, const char *force, const char *target);
/* Stops aiming, and emits "force-dropped" if there was a target. */
void moot_map_view_drop (MootMapView *self);

/* map-input.c */
void moot_map_input_install (GtkWidgetClass *widget_class);
void moot_map_input_init (MootMapView *self);

/* map-hand.c */
void moot_map_hand_init (MootMapView *self);
/* @spot is in the widget. Returns: FALSE if there is no hand, or it declines a grab */
gboolean moot_map_hand_tell (MootMapView *self, MootMapDeed deed, MootMapHit hit, MootSpot spot);
/* Both append what the hand draws on @part of the sheet. */
void moot_map_hand_glaze (MootMapView *self, GtkSnapshot *snapshot, MootRect part, MootTheme theme);
void moot_map_hand_sketch (MootMapView *self, GtkSnapshot *snapshot, MootRect part,
                           MootTheme theme);
void moot_map_hand_allocate (MootMapView *self);

/* map-stops.c */
void moot_map_stops_update (MootMapView *self);
void moot_map_stops_allocate (MootMapView *self);
/* The button for @mark, or NULL. */
GtkWidget *moot_map_stop_find (MootMapView *self, const MootMark *mark);
/* The mark that @stop stands for; NULL for any other widget. */
const MootMark *moot_map_stop_mark (GtkWidget *stop);

/* map-menu.c */
void moot_map_menu_of_moves (MootMapView *self, const MootMark *banner);
void moot_map_menu_of_routes (MootMapView *self, const MootMark *mark);

/* map-paint.c */
void moot_map_paint (MootMapView *self, GtkSnapshot *snapshot);

/* map-tiles.c */
typedef struct MootTileBatch MootTileBatch;
/* Begins to bake the tiles that @visible of the sheet lacks. @self must not change until the batch
 * is given to moot_map_tiles_finish(), which waits for them. */
MootTileBatch *moot_map_tiles_start (MootMapView *self, MootRect visible, MootTheme theme);
void moot_map_tiles_finish (MootTileBatch *batch);
/* Appends the ground of @part, whose tiles must have been baked. */
void moot_map_tiles_append (MootMapView *self, GtkSnapshot *snapshot, MootRect part,
                            MootTheme theme);
gpointer moot_map_tile_key (int column, int row);
/* Throws the ground's tiles away, to be baked again at the layout's scale. */
void moot_map_paint_afresh (MootMapView *self);
/* Keeps the tiles that are in sight until another thread has baked new ones, at the same scale. */
void moot_map_paint_behind (MootMapView *self);
/* Calls off any baking that was to come. */
void moot_map_tiles_stop (MootMapView *self);
/* Stretches the tiles to a new scale for now, and bakes them again once it has stopped changing. */
void moot_map_paint_rescale (MootMapView *self);

/* map-cues.c */
GArray *moot_map_cues_new (void);
/* Starts the moves and losses that lead from the layout now shown to @next. */
void moot_map_cues_compare (MootMapView *self, const MootView *next);
/* Slides @force's banner to its place from @corner of the sheet. */
void moot_map_cues_slide (MootMapView *self, const char *force, MootSpot corner);
/* Where the corner of @mark is on the sheet at this moment. */
MootSpot moot_map_cues_corner (MootMapView *self, const MootMark *mark);
void moot_map_cues_draw (MootMapView *self, cairo_t *cr, MootTheme theme);
