/* Small pieces from which the inspector's pages are put together. */
#pragma once

#include <adwaita.h>

#include "editor/inspector/form.h"

/* A line of a page: a title, and what `make` gives beside it. */
typedef struct {
    const char *title; /* through _() */
    GtkWidget *(*make)(MsForm *form);
    MsSetting shown_with; /* the line is there while this applies */
} MsLine;

void ms_layout_page(GtkWidget *box, MsForm *form, const MsLine *lines, int count);

/* Boxes of the widgets in a list that ends with NULL. */
GtkWidget *ms_layout_row(GtkWidget *const *children);
GtkWidget *ms_layout_column(GtkWidget *const *children);
#define MS_ROW(...) ms_layout_row((GtkWidget *[]){__VA_ARGS__, NULL})
#define MS_COLUMN(...) ms_layout_column((GtkWidget *[]){__VA_ARGS__, NULL})

/* A grid for ms_bind_rows. */
GtkGrid *ms_layout_list(void);

/* A label that takes the room that is left. */
GtkWidget *ms_layout_label(const char *text);

/* The control with a small dim label below it. */
GtkWidget *ms_layout_captioned(const char *text, GtkWidget *control);
