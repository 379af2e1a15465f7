/* The grips beside the board's edges. */
#include "editor/canvas/grips.h"

#include <adwaita.h>

#include "core/text.h"
#include "editor/canvas/wording.h"

static GtkWidget *new_grip(MsEdge edge)
{
    bool vertical = edge == MS_EDGE_LEFT || edge == MS_EDGE_RIGHT;
    GtkWidget *grip =
        g_object_new(ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_SEPARATOR, NULL);
    gtk_widget_add_css_class(grip, vertical ? "vertical-grip" : "horizontal-grip");
    gtk_widget_set_cursor_from_name(grip, vertical ? "ew-resize" : "ns-resize");
    gtk_widget_set_tooltip_text(grip, _("Drag to Resize the Board"));
    gtk_accessible_update_property(GTK_ACCESSIBLE(grip), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   ms_edge_title(edge), -1);
    return grip;
}

void ms_grips_init(MsGrips *self, GtkWidget *parent)
{
    for (MsEdge edge = 0; edge < MS_EDGE_COUNT; edge++) {
        self->widgets[edge] = new_grip(edge);
        gtk_widget_set_parent(self->widgets[edge], parent);
    }
}

void ms_grips_clear(MsGrips *self)
{
    for (MsEdge edge = 0; edge < MS_EDGE_COUNT; edge++)
        g_clear_pointer(&self->widgets[edge], gtk_widget_unparent);
}

void ms_grips_allocate(const MsGrips *self, MsLayout at)
{
    int before = at.rim + MS_RULER_SIZE + MS_GRIP_SIZE;
    GtkAllocation places[MS_EDGE_COUNT] = {
        [MS_EDGE_LEFT] = {at.x - before, at.y, MS_GRIP_SIZE, at.height},
        [MS_EDGE_TOP] = {at.x, at.y - before, at.width, MS_GRIP_SIZE},
        [MS_EDGE_RIGHT] = {at.x + at.width + at.rim, at.y, MS_GRIP_SIZE, at.height},
        [MS_EDGE_BOTTOM] = {at.x, at.y + at.height + at.rim, at.width, MS_GRIP_SIZE},
    };
    for (MsEdge edge = 0; edge < MS_EDGE_COUNT; edge++) {
        /* GTK wants each child measured first, though a grip takes any size. */
        gtk_widget_get_preferred_size(self->widgets[edge], NULL, NULL);
        gtk_widget_size_allocate(self->widgets[edge], &places[edge], -1);
    }
}

MsEdge ms_grips_find(const MsGrips *self, GtkWidget *widget)
{
    MsEdge edge = 0;
    while (edge < MS_EDGE_COUNT && self->widgets[edge] != widget)
        edge++;
    return edge;
}
