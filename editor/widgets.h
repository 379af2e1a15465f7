/* What every part of the window does to its widgets. */
#pragma once

#include <adwaita.h>

#include "art/art.h"

/* For drawing on the widget in its theme and at its scale. `sprites` may be NULL. */
MsPainter ms_painter_for_widget(GtkWidget *widget, cairo_t *cairo, int size, MsSprites *sprites);

/* A libadwaita colour, such as "accent_color". */
GdkRGBA ms_theme_color(GtkWidget *widget, const char *name);

/* Like gtk_label_set_text, and costs nothing where the text is the same. */
void ms_label_print(GtkLabel *label, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Keeps a line of the label's present text from ending inside a range, such as "22–88%". */
void ms_label_keep_ranges_whole(GtkLabel *label);

void ms_set_accessible_name(gpointer widget, const char *name);

void ms_set_css_class(gpointer widget, const char *name, bool wanted);
void ms_box_clear(GtkBox *box);

/* Without this, scrolling a page would change each number that passes under the pointer. */
void ms_ignore_wheel(GtkWidget *widget);

/* A click into a number box that lacks the focus selects its number, as Tab does. Typing then
 * replaces a number that the editor filled in, and does not add digits to it. */
void ms_select_number_on_click(gpointer editable);

/* GtkPaned goes on taking the clicks where its divider was, after one of its children is hidden. */
void ms_paned_fit_divider(GtkPaned *paned);

/* A dialog over the widget's window. For an error that is NULL, there is none. */
void ms_show_error(GtkWidget *widget, const char *heading, const char *cause);
void ms_report_error(GtkWidget *widget, const char *heading, const GError *error);
