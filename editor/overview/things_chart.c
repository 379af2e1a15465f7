/* A line for each thing, which shows where in the pack it first appears and where it is missing. */
#include "editor/overview/things_chart.h"

#include <math.h>

#include "core/text.h"
#include "editor/figures/thing_icon.h"
#include "editor/pack/thing_uses.h"
#include "editor/widgets.h"

enum {
    ICON_SIZE = 28,
    STRIP_HEIGHT = 18,
    CALM_MILLISECONDS = 400
};

struct _MsThingsChart {
    AdwBin parent;
    GtkListBox *list;
    MsPack *pack;
    GArray *uses;
    int level_count; /* that they were counted in */
    guint calming;
};

G_DEFINE_FINAL_TYPE(MsThingsChart, ms_things_chart, ADW_TYPE_BIN)

static guint thing_chosen_signal;

static const MsThingUse *use_in(MsThingsChart *self, GtkWidget *row)
{
    return &g_array_index(self->uses, MsThingUse,
                          gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row)));
}

static void fill(GtkWidget *widget, cairo_t *cairo, const char *color, float opacity)
{
    GdkRGBA ink = ms_theme_color(widget, color);
    ink.alpha *= opacity;
    gdk_cairo_set_source_rgba(cairo, &ink);
    cairo_fill(cairo);
}

static void draw_strip(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer data)
{
    MsThingsChart *self = data;
    GtkWidget *strip = GTK_WIDGET(area);
    const MsThingUse *use = use_in(self, gtk_widget_get_ancestor(strip, GTK_TYPE_LIST_BOX_ROW));
    double room = (double)width / MAX(self->level_count, 1);
    cairo_rectangle(cairo, 0, 0, width, height);
    fill(strip, cairo, "view_fg_color", 0.1F);
    cairo_rectangle(cairo, floor(use->gap_start * room), height - 3, ceil(use->longest_gap * room),
                    3);
    fill(strip, cairo, "warning_color", 0.8F);
    double drawn_to = 0;
    for (guint i = 0; i < use->places->len; i++) {
        int place = g_array_index(use->places, int, i);
        double left = floor(place * room);
        double right = MAX(floor((place + 1) * room) - (room > 4), left + 1);
        if (right > drawn_to)
            cairo_rectangle(cairo, left, 0, right - left, height);
        drawn_to = right;
    }
    fill(strip, cairo, "accent_bg_color", 1);
}

static char *describe_start(MsThingsChart *self, const MsThingUse *use)
{
    if (use->places->len == 0)
        return g_strdup(_("Never used"));
    int first = g_array_index(use->places, int, 0);
    return g_strdup_printf(_("First in no. %d, %s"), first + 1,
                           ms_pack_level_get_title(ms_pack_get_levels(self->pack)->pdata[first]));
}

static char *describe_gap(const MsThingUse *use)
{
    if (use->longest_gap == 0)
        return g_strdup("");
    return g_strdup_printf(PLURAL("Rests for %d level, from no. %d",
                                  "Rests for %d levels, from no. %d", use->longest_gap),
                           use->longest_gap, use->gap_start + 1);
}

static void add_label(GtkWidget *line, GString *name, const char *text, int width)
{
    gtk_box_append(GTK_BOX(line),
                   g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                PANGO_ELLIPSIZE_END, "max-width-chars", 1, "single-line-mode", TRUE,
                                "width-request", width, NULL));
    if (*text)
        g_string_append_printf(name, "%s%s", name->len > 0 ? "; " : "", text);
}

static GtkWidget *new_row(MsThingsChart *self, const MsThingUse *use)
{
    int count = (int)use->places->len;
    g_autofree char *start = describe_start(self, use);
    g_autofree char *gap = describe_gap(use);
    g_autofree char *tally = g_strdup_printf(PLURAL("%d level", "%d levels", count), count);
    g_autoptr(GString) name = g_string_new(NULL);
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
    gtk_box_append(
        GTK_BOX(line),
        ms_thing_icon_new(use->kit, ms_thing_icon_tile(use->kit, use->thing), ICON_SIZE));
    add_label(line, name, ms_thing_title(use->kit, use->thing), 130);
    add_label(line, name, start, 210);
    add_label(line, name, count > 0 ? tally : "", 84);
    add_label(line, name, gap, 240);
    GtkWidget *strip = g_object_new(GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "content-height",
                                    STRIP_HEIGHT, "valign", GTK_ALIGN_CENTER, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(strip), draw_strip, self, NULL);
    gtk_box_append(GTK_BOX(line), strip);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, NULL);
    ms_set_accessible_name(row, name->str);
    return row;
}

static void refresh(MsThingsChart *self)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    g_clear_pointer(&self->uses, g_array_unref);
    self->uses = ms_thing_uses_of(self->pack);
    self->level_count = (int)ms_pack_count_own(self->pack);
    for (guint i = 0; i < self->uses->len; i++)
        gtk_list_box_append(self->list, new_row(self, &g_array_index(self->uses, MsThingUse, i)));
}

static void end_calm(gpointer data)
{
    MS_THINGS_CHART(data)->calming = 0;
    refresh(data);
}

static void refresh_soon(MsThingsChart *self)
{
    if (!self->calming && gtk_widget_get_mapped(GTK_WIDGET(self)))
        self->calming = g_timeout_add_once(CALM_MILLISECONDS, end_calm, self);
}

static void choose(MsThingsChart *self, GtkWidget *row)
{
    const MsThingUse *use = use_in(self, row);
    g_signal_emit(self, thing_chosen_signal, 0, ms_thing_info(use->kit, use->thing)->name);
}

void ms_things_chart_set_pack(MsThingsChart *self, MsPack *pack)
{
    self->pack = g_object_ref(pack);
    g_signal_connect(self, "map", G_CALLBACK(refresh), NULL);
    g_signal_connect_object(pack, "listed", G_CALLBACK(refresh_soon), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(pack, "edited", G_CALLBACK(refresh_soon), self, G_CONNECT_SWAPPED);
}

static void ms_things_chart_dispose(GObject *object)
{
    MsThingsChart *self = MS_THINGS_CHART(object);
    g_clear_handle_id(&self->calming, g_source_remove);
    gtk_widget_dispose_template(GTK_WIDGET(object), MS_TYPE_THINGS_CHART);
    g_clear_pointer(&self->uses, g_array_unref);
    g_clear_object(&self->pack);
    G_OBJECT_CLASS(ms_things_chart_parent_class)->dispose(object);
}

static void ms_things_chart_class_init(MsThingsChartClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ms_things_chart_dispose;
    thing_chosen_signal = g_signal_new("thing-chosen", MS_TYPE_THINGS_CHART, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/matchsmith/Editor/overview/things_chart.ui");
    gtk_widget_class_bind_template_child(widget, MsThingsChart, list);
    gtk_widget_class_bind_template_callback(widget, choose);
    gtk_widget_class_set_css_name(widget, "thingschart");
}

static void ms_things_chart_init(MsThingsChart *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
