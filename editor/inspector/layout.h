/* Small pieces from which the inspector's pages are put together. */
#pragma once

#include <adwaita.h>

#include "editor/inspector/form.h"

typedef enum {
    MS_LINE_BESIDE,
    MS_LINE_BELOW, /* for what needs the page's whole width */
} MsLineShape;

/* A line of a page: a title, and what `make` gives beside it or below it. */
typedef struct {
    const char *title; /* through _() */
    GtkWidget *(*make)(MsForm *form);
    MsSetting shown_with; /* the line is there while this applies */
    MsLineShape shape;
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

/* Labels that wrap: for a sentence, and small and dim for a line of help. */
GtkWidget *ms_layout_text(const char *text);
GtkWidget *ms_layout_help(const char *text);

/* A thing's picture in the art of the form's kit. A kit's thing needs a new one for another kit. */
GtkWidget *ms_layout_thing(MsForm *form, MsThing thing, int size);

/* The control with a small dim label below it. */
GtkWidget *ms_layout_captioned(const char *text, GtkWidget *control);
