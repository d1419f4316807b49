/* Preloaded into the program by harness.py, on GTK 4.16 and later. There,
 * a widget's place on the accessibility bus leaves out the padding of all that it is inside, and
 * counts a page of a stack twice, so a click aimed by it would miss. This gives the place of its
 * content, as GTK 4.8 does. It also marks popovers, which the bus no longer tells from boxes. */

#include <adwaita.h>
#include <math.h>

#if GTK_CHECK_VERSION(4, 16, 0)

/* In the surface that @widget is drawn on. */
static graphene_point_t
place_in_surface (GtkWidget *widget, GtkNative *native)
{
  graphene_point_t place = { 0 };
  double x, y;

  if (!gtk_widget_compute_point (widget, GTK_WIDGET (native), &GRAPHENE_POINT_INIT (0, 0), &place))
    return GRAPHENE_POINT_INIT (0, 0);
  gtk_native_get_surface_transform (native, &x, &y);
  return GRAPHENE_POINT_INIT (place.x + x, place.y + y);
}

/* In the surface of its window, even from inside a popover. */
static graphene_point_t
place_in_window (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSurface *surface = native != NULL ? gtk_native_get_surface (native) : NULL;

  if (surface == NULL)
    return GRAPHENE_POINT_INIT (0, 0);

  graphene_point_t place = place_in_surface (widget, native);

  for (; GDK_IS_POPUP (surface); surface = gdk_popup_get_parent (GDK_POPUP (surface)))
    {
      place.x += gdk_popup_get_position_x (GDK_POPUP (surface));
      place.y += gdk_popup_get_position_y (GDK_POPUP (surface));
    }
  return GRAPHENE_POINT_INIT (floorf (place.x), floorf (place.y));
}

/* The nearest widget above it on the bus, or itself if there is none. */
static GtkWidget *
widget_above (GtkAccessible *accessible)
{
  GtkAccessible *above = accessible;

  do
    {
      if ((above = gtk_accessible_get_accessible_parent (above)) == NULL)
        return GTK_WIDGET (accessible);
      g_object_unref (above);
    }
  while (!GTK_IS_WIDGET (above));
  return GTK_WIDGET (above);
}

static gboolean
get_widget_bounds (GtkAccessible *accessible, int *x, int *y, int *width, int *height)
{
  GtkWidget *widget = GTK_WIDGET (accessible);
  const graphene_point_t own = place_in_window (widget);
  const graphene_point_t origin = place_in_window (widget_above (accessible));
  const gboolean shown = gtk_widget_get_mapped (widget);

  *x = (int) (own.x - origin.x);
  *y = (int) (own.y - origin.y);
  *width = shown ? gtk_widget_get_width (widget) : 0;
  *height = shown ? gtk_widget_get_height (widget) : 0;
  return TRUE;
}

static gboolean
get_page_bounds (GtkAccessible *accessible, int *x, int *y, int *width, int *height)
{
  *x = *y = *width = *height = 0;
  return TRUE;
}

static gboolean
mark_popover (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  if (GTK_IS_POPOVER (g_value_get_object (values)))
    gtk_accessible_update_property (g_value_get_object (values), GTK_ACCESSIBLE_PROPERTY_HELP_TEXT,
                                    "popover", -1);
  return TRUE;
}

static GtkAccessibleInterface *
interface_of (GType type)
{
  return g_type_interface_peek (g_type_class_ref (type), GTK_TYPE_ACCESSIBLE);
}

/* Before any subclass has copied the interface. */
__attribute__ ((constructor)) static void
take_over (void)
{
  interface_of (GTK_TYPE_WIDGET)->get_bounds = get_widget_bounds;
  interface_of (GTK_TYPE_STACK_PAGE)->get_bounds = get_page_bounds;
  interface_of (ADW_TYPE_VIEW_STACK_PAGE)->get_bounds = get_page_bounds;
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, mark_popover, NULL,
                              NULL);
}

#endif
