/* A row of the pack's table. */
#include "editor/overview/table_row.h"

#include "editor/figures/thumbnail.h"
#include "editor/overview/cell_painter.h"

enum {
    HEIGHT = 46,
    THUMBNAIL_SIZE = 40,
    PADDING = 8
};

G_DECLARE_FINAL_TYPE(MsLevelRow, ms_level_row, MS, LEVEL_ROW, GtkWidget)

struct _MsLevelRow {
    GtkWidget parent;
    GArray *columns;
    MsPackLevel *level;
    GtkWidget *thumbnail; /* at the start of the name's cell */
};

G_DEFINE_FINAL_TYPE(MsLevelRow, ms_level_row, GTK_TYPE_WIDGET)

static MsLevelColumn column_at(const GArray *columns, guint index)
{
    return g_array_index(columns, MsLevelColumn, index);
}

int ms_table_column_width(MsLevelColumn column)
{
    static const int widths[] = {
        [MS_LEVEL_PLACE] = 54,     [MS_LEVEL_NAME] = 176,   [MS_LEVEL_EPISODE] = 92,
        [MS_LEVEL_SIZE] = 60,      [MS_LEVEL_LIMIT] = 88,   [MS_LEVEL_COLORS] = 88,
        [MS_LEVEL_GOALS] = 140,    [MS_LEVEL_THINGS] = 100, [MS_LEVEL_VERDICT] = 128,
        [MS_LEVEL_WIN_RATE] = 108, [MS_LEVEL_TARGET] = 84,  [MS_LEVEL_FIELD] = 76,
    };
    return widths[column.id];
}

bool ms_table_column_stretches(MsLevelColumn column)
{
    return column.id == MS_LEVEL_NAME || column.id == MS_LEVEL_GOALS ||
           column.id == MS_LEVEL_THINGS;
}

static int least_width(const GArray *columns)
{
    int width = 0;
    for (guint i = 0; i < columns->len; i++)
        width += ms_table_column_width(column_at(columns, i));
    return width;
}

GdkRectangle ms_table_cell_area(const GArray *columns, guint index, int row_width)
{
    int stretching = 0;
    for (guint i = 0; i < columns->len; i++)
        stretching += ms_table_column_stretches(column_at(columns, i));
    int share = MAX(row_width - least_width(columns), 0) / MAX(stretching, 1);
    GdkRectangle area = {.height = HEIGHT};
    for (guint i = 0; i <= index; i++) {
        MsLevelColumn column = column_at(columns, i);
        area.x += area.width;
        area.width =
            ms_table_column_width(column) + (ms_table_column_stretches(column) ? share : 0);
    }
    return area;
}

guint ms_table_column_at(const GArray *columns, double x, int row_width)
{
    guint index = 0;
    while (index + 1 < columns->len && ms_table_cell_area(columns, index + 1, row_width).x <= x)
        index++;
    return index;
}

static void ms_level_row_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    MsLevelRow *self = MS_LEVEL_ROW(widget);
    for (guint i = 0; i < self->columns->len; i++) {
        MsLevelColumn column = column_at(self->columns, i);
        GdkRectangle area = ms_table_cell_area(self->columns, i, gtk_widget_get_width(widget));
        int indent = PADDING + (column.id == MS_LEVEL_NAME ? THUMBNAIL_SIZE + PADDING : 0);
        MsCellPainter painter = {widget, snapshot, area.x + indent,
                                 area.x + area.width - PADDING / 2, HEIGHT / 2};
        ms_paint_cell(&painter, column, self->level);
    }
    gtk_widget_snapshot_child(widget, self->thumbnail, snapshot);
}

static void ms_level_row_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    MsLevelRow *self = MS_LEVEL_ROW(widget);
    GdkRectangle name = ms_table_cell_area(self->columns, MS_LEVEL_NAME, width);
    gtk_widget_get_preferred_size(self->thumbnail, NULL, NULL);
    gtk_widget_size_allocate(
        self->thumbnail, &(GtkAllocation){name.x + PADDING, 0, THUMBNAIL_SIZE, height}, baseline);
}

/* A tooltip spells out the cells that show icons, or that may cut their text short. */
static gboolean ms_level_row_query_tooltip(GtkWidget *widget, int x, int y G_GNUC_UNUSED,
                                           gboolean by_keyboard G_GNUC_UNUSED, GtkTooltip *tooltip)
{
    MsLevelRow *self = MS_LEVEL_ROW(widget);
    guint index = ms_table_column_at(self->columns, x, gtk_widget_get_width(widget));
    MsLevelColumn column = column_at(self->columns, index);
    GdkRectangle area = ms_table_cell_area(self->columns, index, gtk_widget_get_width(widget));
    g_autofree char *text = ms_level_column_format(column, self->level);
    gtk_tooltip_set_text(tooltip, text);
    gtk_tooltip_set_tip_area(tooltip, &area);
    return *text && (column.id == MS_LEVEL_GOALS || column.id == MS_LEVEL_THINGS ||
                     column.id == MS_LEVEL_EPISODE || column.id == MS_LEVEL_FIELD);
}

static GtkWidget *make_row(gpointer columns)
{
    MsLevelRow *self = g_object_new(ms_level_row_get_type(), "has-tooltip", TRUE, NULL);
    self->columns = g_array_ref(columns);
    return GTK_WIDGET(self);
}

static void show_level(GtkWidget *row, MsPackLevel *level)
{
    MsLevelRow *self = MS_LEVEL_ROW(row);
    g_set_object(&self->level, level);
    ms_thumbnail_show(MS_THUMBNAIL(self->thumbnail), level->shared);
    gtk_widget_queue_draw(row);
}

/* The level's title, and then each cell that has a value, after its column's. */
static char *describe(GtkWidget *row, MsPackLevel *level)
{
    const GArray *columns = MS_LEVEL_ROW(row)->columns;
    GString *words = g_string_new(ms_pack_level_get_title(level));
    for (guint i = 0; i < columns->len; i++) {
        g_autofree char *text = ms_level_column_format(column_at(columns, i), level);
        if (*text && column_at(columns, i).id != MS_LEVEL_NAME)
            g_string_append_printf(words, "; %s %s", ms_level_column_title(column_at(columns, i)),
                                   text);
    }
    return g_string_free(words, FALSE);
}

MsLevelItemKind ms_table_row_kind(GArray *columns)
{
    return (MsLevelItemKind){least_width(columns), HEIGHT, make_row, show_level, describe, columns};
}

static void ms_level_row_dispose(GObject *object)
{
    MsLevelRow *self = MS_LEVEL_ROW(object);
    g_clear_pointer(&self->thumbnail, gtk_widget_unparent);
    g_clear_pointer(&self->columns, g_array_unref);
    g_clear_object(&self->level);
    G_OBJECT_CLASS(ms_level_row_parent_class)->dispose(object);
}

static void ms_level_row_class_init(MsLevelRowClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ms_level_row_dispose;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->snapshot = ms_level_row_snapshot;
    widget->size_allocate = ms_level_row_size_allocate;
    widget->query_tooltip = ms_level_row_query_tooltip;
}

static void ms_level_row_init(MsLevelRow *self)
{
    self->thumbnail = ms_thumbnail_new(THUMBNAIL_SIZE);
    gtk_widget_set_parent(self->thumbnail, GTK_WIDGET(self));
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}
