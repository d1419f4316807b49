/* What the files of the map workshop share. */
#pragma once

#include "app/map-tools/chooser.h"
#include "app/map-tools/map-workshop.h"
#include "app/map-tools/town-picker.h"
#include "app/map/map-hand.h"

/* Any function but @click may be NULL. Those that MootMapHand has too are described there. */
typedef struct
{
  const char *label; /* marked for translation, like the next */
  const char *hint;
  const char *icon;
  const char *cursor; /* (nullable) */
  guint key;
  gboolean selects; /* the selection and its card stay while it is in hand */

  /* Returns: (transfer full) (nullable): what to say in place of @hint, halfway through a job */
  char *(*prompt) (MootMapWorkshop *self);
  /* Brings its part of the panel up to date with the stroke. */
  void (*update) (MootMapWorkshop *self);
  void (*click) (MootMapWorkshop *self, const MootMapTouch *touch);
  gboolean (*grab) (MootMapWorkshop *self, const MootMapTouch *touch);
  void (*move) (MootMapWorkshop *self, const MootMapTouch *touch);
  void (*drop) (MootMapWorkshop *self, const MootMapTouch *touch);
  gboolean (*confirm) (MootMapWorkshop *self);
  void (*glaze) (MootMapWorkshop *self, const MootMapPencil *pencil);
  void (*sketch) (MootMapWorkshop *self, const MootMapPencil *pencil);
} MootMapTool;

extern const MootMapTool moot_select_tool, moot_area_tool, moot_town_tool, moot_join_tool,
    moot_terrain_tool, moot_outline_tool, moot_scenery_tool, moot_crop_tool, moot_objectives_tool;

/* The job that a tool has begun and not yet made a command of. */
typedef struct
{
  gboolean begun;
  gboolean dragging;
  MootSpot start, pointer;
  double pixel;
  MootTableId table;
  char *id;              /* (nullable): what is being shifted, or joined to another */
  char *target;          /* (nullable): the area under the pointer */
  MootLine *line;        /* the points drawn so far, perhaps none */
  gboolean freehand;     /* the line began with the present drag */
  GPtrArray *areas;      /* of char *: those painted so far */
  MootRect box;          /* to crop to */
  MootRect held_box;     /* that, as the drag began */
  guint held_edges;      /* those of its edges that follow the pointer */
  MootCampaign *cropped; /* (nullable): what that crop would leave */
  GError *refusal;       /* (nullable): or why it cannot be done */
} MootStroke;

struct _MootMapWorkshop
{
  AdwBin parent_instance;
  MootDesk *desk;
  gboolean stale; /* the desk has changed while the page was out of sight */

  MootMapView *map;
  GtkBox *tool_bar;
  GtkLabel *hint;
  GtkWidget *welcome, *welcome_picture, *loading;
  GtkWidget *panel, *join_options, *terrain_options, *scenery_options, *crop_options;
  GtkWidget *finder, *found;
  GtkEditable *find;
  GtkLabel *crop_count;
  GtkSpinButton *thin_count;
  AdwBin *card, *objectives;
  MootChooser *tools, *route_kinds, *terrains, *scenery_kinds, *scenery_sizes;
  MootChooser *card_chooser; /* (nullable): the selection's terrain, kind or size */
  MootTownPicker *towns;

  const MootMapTool *tool;
  MootStroke stroke;
  MootTableId made_table; /* of what the last command was to make */

  MootTableId selected_table;
  GPtrArray *selected; /* of char *, in the order chosen. Only areas come several at once */

  GtkWidget *namer;
  MootCommand *unnamed; /* (nullable): runs once the namer has given it a name */
  MootTableId unnamed_table;
  MootSpot unnamed_spot;
  char *usual_name; /* (nullable): what it is called if nothing is typed */
  guint naming_source;

  GCancellable *picture_load; /* (nullable) */
};

/* map-workshop.c */
const MootCampaign *moot_workshop_campaign (MootMapWorkshop *self);
/* NULL for an unknown or NULL @area. */
const MootProvince *moot_workshop_province (MootMapWorkshop *self, const char *area);
/* Returns: (nullable): the tool at @index of the tool bar */
const MootMapTool *moot_workshop_tool_at (guint index);
void moot_workshop_take_tool (MootMapWorkshop *self, const MootMapTool *tool);
/* Shows the stroke as it now is: on the map, in the hint and in the panel. */
void moot_workshop_show_stroke (MootMapWorkshop *self);
void moot_workshop_end_stroke (MootMapWorkshop *self);
/* Runs @command (transfer full) with no toast, and selects the row of @table that it makes. */
void moot_workshop_make (MootMapWorkshop *self, MootCommand *command, MootTableId table);
/* Sets `x` and `y`. Returns: @command */
MootCommand *moot_command_at (MootCommand *command, MootSpot spot);
/* Sets @key to the list of @ids, which are strings. Returns: @command */
MootCommand *moot_command_listing (MootCommand *command, const char *key, const GPtrArray *ids);

/* workshop-hand.c */
extern const MootMapHand moot_workshop_hand;

/* workshop-actions.c */
void moot_workshop_actions_install (GtkWidgetClass *widget_class);
void moot_workshop_actions_add_keys (MootMapWorkshop *self);
void moot_workshop_actions_update (MootMapWorkshop *self);

/* selection.c */
/* A NULL @id selects nothing. */
void moot_selection_set (MootMapWorkshop *self, MootTableId table, const char *id);
/* Selects @areas, which are ids, and with @extend keeps those that were selected. */
void moot_selection_set_areas (MootMapWorkshop *self, const GPtrArray *areas, gboolean extend);
void moot_selection_toggle_area (MootMapWorkshop *self, const char *area);
/* Lets go of whatever has left the campaign. */
void moot_selection_prune (MootMapWorkshop *self);
gboolean moot_selection_is (MootMapWorkshop *self, MootTableId table, const char *id);
guint moot_selection_count_areas (MootMapWorkshop *self);
/* Returns: (nullable): the selected row, if there is just one */
const MootRow *moot_selection_row (MootMapWorkshop *self);
/* Where @row, which is an area, town, route, force or piece of scenery, lies. */
MootSpot moot_selection_spot (MootMapWorkshop *self, MootTableId table, const MootRow *row);
/* Moves the selected area, town or scenery. */
void moot_selection_shift (MootMapWorkshop *self, MootSpot by);
void moot_selection_remove (MootMapWorkshop *self);
void moot_selection_glaze (MootMapWorkshop *self, const MootMapPencil *pencil);

/* selection-card.c */
void moot_selection_card_rebuild (MootMapWorkshop *self);
void moot_selection_card_update (MootMapWorkshop *self);

/* naming.c */
void moot_naming_init (MootMapWorkshop *self);
/* Opens an entry called @prompt at @spot. @command (transfer full) makes a row of @table, and runs
 * with the name that is typed, or with none. */
void moot_naming_begin (MootMapWorkshop *self, MootCommand *command, MootTableId table,
                        MootSpot spot, const char *prompt);
/* The same for the selected thing, if it has a name. */
void moot_naming_begin_rename (MootMapWorkshop *self);
/* Offers @name for what has just been begun, in case nothing is typed. */
void moot_naming_suggest (MootMapWorkshop *self, const char *name);
void moot_naming_finish (MootMapWorkshop *self);
/* Returns: whether a name was being typed */
gboolean moot_naming_cancel (MootMapWorkshop *self);
void moot_naming_sketch (MootMapWorkshop *self, const MootMapPencil *pencil);

/* finder.c */
void moot_finder_init (MootMapWorkshop *self);

/* picture.c */
void moot_workshop_choose_picture (MootMapWorkshop *self);
void moot_workshop_cancel_picture (MootMapWorkshop *self);

/* The choosers, each in the order of its enum, from the files of their tools. */
MootChooser *moot_terrain_chooser_new (void);
/* With @automatic, a last button leaves the kind to the ground. */
MootChooser *moot_route_kind_chooser_new (gboolean automatic);
#define MOOT_ROUTE_AUTOMATIC (MOOT_ROUTE_SEA + 1)
MootChooser *moot_scenery_kind_chooser_new (void);
/* Its first button is size 1. */
MootChooser *moot_scenery_size_chooser_new (void);

/* tool-objectives.c */
void moot_workshop_keep_towns (MootMapWorkshop *self);

/* tool-draw.c */
const char *moot_scenery_label (MootFeatureKind kind);
gboolean moot_scenery_is_closed (MootFeatureKind kind);
gboolean moot_scenery_has_size (MootFeatureKind kind);
