/* A GIO module for the editor under test, by which every GTK tells where its widgets truly are.
 *
 * Since 4.10, GTK finds a widget's place for AT-SPI by adding up the places of its ancestors. That
 * leaves out their padding and where a popover is, and a hidden widget's size may be any number.
 * A click that is aimed by such figures can miss. This gives the content box, as GTK 4.8 does. */
#include <gtk/gtk.h>

#if GTK_CHECK_VERSION(4, 10, 0)

/* From the corner of the window's surface. */
static graphene_point_t place_of(GtkWidget *widget)
{
    GtkNative *native = gtk_widget_get_native(widget);
    graphene_point_t place = {0};
    if (!native || !gtk_widget_compute_point(widget, GTK_WIDGET(native), &place, &place))
        return place;

    double x, y;
    gtk_native_get_surface_transform(native, &x, &y);
    GdkSurface *surface = gtk_native_get_surface(native);
    for (; GDK_IS_POPUP(surface); surface = gdk_popup_get_parent(GDK_POPUP(surface))) {
        x += gdk_popup_get_position_x(GDK_POPUP(surface));
        y += gdk_popup_get_position_y(GDK_POPUP(surface));
    }
    return GRAPHENE_POINT_INIT(place.x + (float)x, place.y + (float)y);
}

/* A stack's page is no widget. It has its child's bounds, so GTK adds those twice. */
static gboolean is_on_page(GtkWidget *widget)
{
    g_autoptr(GtkAccessible) parent = gtk_accessible_get_accessible_parent(GTK_ACCESSIBLE(widget));
    return parent && !GTK_IS_WIDGET(parent);
}

/* Where GTK's sum for the ancestors ends. */
static graphene_point_t origin_for(GtkWidget *widget)
{
    GtkWidget *parent = gtk_widget_get_parent(widget);
    return is_on_page(parent) ? origin_for(parent) : place_of(parent);
}

static gboolean get_bounds(GtkAccessible *accessible, int *x, int *y, int *width, int *height)
{
    GtkWidget *widget = GTK_WIDGET(accessible);
    *x = *y = *width = *height = 0;
    if (!gtk_widget_get_mapped(widget))
        return TRUE;

    *width = gtk_widget_get_width(widget);
    *height = gtk_widget_get_height(widget);
    if (gtk_widget_get_parent(widget) && !is_on_page(widget)) {
        graphene_point_t place = place_of(widget), origin = origin_for(widget);
        *x = (int)place.x - (int)origin.x;
        *y = (int)place.y - (int)origin.y;
    }
    return TRUE;
}

#endif

/* GIO never frees a module, and forgets one that adds no extension. LeakSanitizer finds it here. */
GIOModule *ms_true_bounds_module;

/* GIO loads its modules before there is a widget, so every class inherits the change. */
void g_io_module_load(GIOModule *module)
{
    ms_true_bounds_module = module;
    g_type_module_use(G_TYPE_MODULE(module));
#if GTK_CHECK_VERSION(4, 10, 0)
    GtkAccessibleInterface *accessible =
        g_type_interface_peek(g_type_class_ref(GTK_TYPE_WIDGET), GTK_TYPE_ACCESSIBLE);
    accessible->get_bounds = get_bounds;
#endif
}

void g_io_module_unload(GIOModule *module G_GNUC_UNUSED)
{
}
