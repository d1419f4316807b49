#include "app/projector/stage.h"

#include <math.h>

#define BAND_HEIGHT 208
/* A wide screen has longer lines, and needs fewer. */
#define WIDE 1.55
#define WIDE_BAND_HEIGHT 180
#define NARROWEST_COLUMN 216
#define WIDEST_COLUMN 520
#define SHRINK_STEP 0.94
#define MOST_SHRINKS 24

struct _MootStage
{
  GtkWidget parent_instance;
  GtkWidget *slots[MOOT_N_SLOTS];
  double aspect;
};

G_DEFINE_FINAL_TYPE (MootStage, moot_stage, GTK_TYPE_WIDGET)

/* The size that @child gets in @box at @zoom: more than fits, if it needs more. */
static GtkRequisition
size_in (GtkWidget *child, const GdkRectangle *box, double zoom)
{
  GtkRequisition size = { 0 };

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &size.width, NULL, NULL, NULL);
  size.width = MAX (size.width, (int) ceil (box->width / zoom));
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, size.width, &size.height, NULL, NULL, NULL);
  size.height = MAX (size.height, (int) ceil (box->height / zoom));
  return size;
}

static void
place (GtkWidget *child, GdkRectangle box, double zoom)
{
  if (child == NULL || !gtk_widget_should_layout (child))
    return;

  GtkRequisition size = size_in (child, &box, zoom);

  for (int i = 0;
       i < MOST_SHRINKS
       && (size.width > ceil (box.width / zoom) || size.height > ceil (box.height / zoom));
       i++)
    {
      zoom *= SHRINK_STEP;
      size = size_in (child, &box, zoom);
    }
  gtk_widget_allocate (
      child, size.width, size.height, -1,
      gsk_transform_scale (gsk_transform_translate (NULL, &GRAPHENE_POINT_INIT (box.x, box.y)),
                           (float) zoom, (float) zoom));
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const MootStage *self = MOOT_STAGE (widget);
  const double zoom =
      fmax (fmin ((double) width / MOOT_STAGE_WIDTH, (double) height / MOOT_STAGE_HEIGHT), 0.1);
  const int top =
      MAX (height - (int) ((width > WIDE * height ? WIDE_BAND_HEIGHT : BAND_HEIGHT) * zoom), 0);
  const double spare = width - top * self->aspect;
  const int column =
      self->aspect > 0 ? (int) CLAMP (spare, NARROWEST_COLUMN * zoom, WIDEST_COLUMN * zoom) : 0;

  place (self->slots[MOOT_SLOT_PICTURE], (GdkRectangle){ 0, 0, width - column, top }, 1);
  place (self->slots[MOOT_SLOT_COLUMN], (GdkRectangle){ width - column, 0, column, top }, zoom);
  place (self->slots[MOOT_SLOT_COVER], (GdkRectangle){ 0, 0, width, top }, zoom);
  place (self->slots[MOOT_SLOT_BAND], (GdkRectangle){ 0, top, width, height - top }, zoom);
}

void
moot_stage_set (MootStage *self, MootSlot slot, GtkWidget *child)
{
  if (self->slots[slot] == child)
    return;
  g_clear_pointer (&self->slots[slot], gtk_widget_unparent);
  self->slots[slot] = child;
  if (child != NULL)
    gtk_widget_set_parent (child, GTK_WIDGET (self));
}

void
moot_stage_set_aspect (MootStage *self, double aspect)
{
  self->aspect = aspect;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
dispose (GObject *object)
{
  for (MootSlot slot = 0; slot < MOOT_N_SLOTS; slot++)
    moot_stage_set (MOOT_STAGE (object), slot, NULL);
  G_OBJECT_CLASS (moot_stage_parent_class)->dispose (object);
}

static void
moot_stage_class_init (MootStageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = size_allocate;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "stage");
}

static void
moot_stage_init (MootStage *self)
{
}
