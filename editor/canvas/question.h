/* What the canvas tells the designer, and asks before an edit. */
#pragma once

#include <adwaita.h>

#include "editor/canvas/board_editor.h"

typedef struct {
    const char *heading, *body; /* `body` may be empty */
    const char *accept;         /* the label of the button that goes ahead */
    void (*accepted)(GtkWidget *widget, MsBoardEditor *editor, gpointer data);
    gpointer data; /* from g_malloc, and freed with the dialog */
} MsCanvasQuestion;

/* An empty grid, for the controls of a question. */
GtkGrid *ms_canvas_new_form(void);

/* Opens a dialog with the form over the widget's window. The answer counts only while the board
 * editor has the same document, with a level of the same mode and kit. */
void ms_canvas_ask(GtkWidget *widget, MsBoardEditor *editor, const MsCanvasQuestion *question,
                   GtkGrid *form);

/* A passing notice in the widget's window. */
void ms_canvas_notify(GtkWidget *widget, const char *format, ...) G_GNUC_PRINTF(2, 3);
