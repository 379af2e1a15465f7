/* What the files of the window share. */
#pragma once

#include "editor/canvas/canvas.h"
#include "editor/document/drafts.h"
#include "editor/inspector/inspector.h"
#include "editor/pack/sidebar.h"
#include "editor/playtest/playtest.h"
#include "editor/window/window.h"

struct _MsWindow {
    AdwApplicationWindow parent;
    MsWorkspace *workspace;
    MsDrafts *drafts;
    MsChecks *checks;
    GSignalGroup *current_signals;
    AdwToast *toast;
    GtkWindow *question; /* about closing, while it is asked */
    int canvas_end;      /* as remembered, until it is restored */

    AdwWindowTitle *title;
    AdwToastOverlay *toasts;
    GtkToggleButton *sidebar_button;
    AdwSplitButton *open_button;
    GtkMenuButton *menu_button;
    GMenu *open_levels;
    GtkInfoBar *conflict;
    GtkStack *pages;
    GtkLabel *errors;
    GtkPaned *sidebar_pane, *side_pane, *playtest_pane;
    MsSidebar *sidebar;
    MsCanvas *canvas;
    MsPlaytest *playtest;
    MsInspector *inspector;
};

/* Brings the canvas back first, if the playtest fills the window. */
void ms_window_focus_board(MsWindow *self);

/* actions.c */
void ms_window_add_actions(MsWindow *self);
void ms_window_update_actions(MsWindow *self);

/* dialogs.c */
void ms_window_notify(MsWindow *self, const char *text);
void ms_window_ask_for_mode(MsWindow *self);
void ms_window_show_about(MsWindow *self);

/* A few names, one a line, and how many more there are. The caller frees it. */
char *ms_list_names(GStrv names);

/* files.c */
void ms_window_choose_and_open(MsWindow *self, GtkFileChooserAction action);
void ms_window_save(MsWindow *self, bool under_new_name);
void ms_window_save_all(MsWindow *self);

/* Each asks first where edits would be lost. */
void ms_window_close_level(MsWindow *self);
void ms_window_close_all(MsWindow *self);

/* geometry.c */
void ms_window_restore_geometry(MsWindow *self);
void ms_window_store_geometry(MsWindow *self);

/* When the canvas first shows, because only then is it known whether there is a sidebar. */
void ms_window_restore_canvas_width(MsWindow *self);
