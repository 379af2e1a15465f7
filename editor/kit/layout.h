/* Plain widgets for the Kit page, which know no kit. */
#pragma once

#include <adwaita.h>

#include "editor/inspector/layout.h"

/* A control with its title before it. All titles are as wide. */
GtkWidget *ms_kit_line(const char *title, GtkWidget *control);

GtkWidget *ms_kit_heading(const char *text);

/* A label that wraps, with a style class or NULL. */
GtkWidget *ms_kit_paragraph(const char *text, const char *style);

/* A flat button that shows only an icon. */
GtkWidget *ms_kit_icon_button(const char *icon, const char *name);

/* A flat button that shows a picture, which may be NULL, and beside it two texts. */
GtkWidget *ms_kit_card(GtkWidget *picture, const char *title, const char *text);
void ms_kit_card_set_texts(GtkWidget *card, const char *title, const char *text);

/* It takes the room that is left, and shortens a title that is longer. */
GtkWidget *ms_kit_drop_down(const char *const *titles, const char *name);

/* A GtkFlowBox for small buttons. */
GtkWidget *ms_kit_gallery(int columns);

/* To a GtkBox or a gallery. */
void ms_kit_append(GtkWidget *container, GtkWidget *child);
