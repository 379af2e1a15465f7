/* What the files of the window share. */
#pragma once

#include "editor/canvas/canvas.h"
#include "editor/document/drafts.h"
#include "editor/explain/explain_page.h"
#include "editor/inspector/inspector.h"
#include "editor/kit/page.h"
#include "editor/overview/overview.h"
#include "editor/overview/sidebar.h"
#include "editor/playtest/playtest.h"
#include "editor/records/people.h"
#include "editor/window/window.h"

typedef struct MsSaveQueue MsSaveQueue;

struct _MsWindow {
    AdwApplicationWindow parent;
    MsWorkspace *workspace;
    MsDrafts *drafts;
    MsPack *pack;
    MsPackHistory *pack_history;
    MsExplainer *explainer;
    MsPeople *people;
    GSignalGroup *current_signals;
    AdwToast *toast;
    GtkFileChooser *chooser; /* while it is shown */
    MsSaveQueue *saving;     /* while levels are being saved or closed */
    GCancellable *exporting; /* while an export runs */
    guint pack_progress;     /* while the pack is being edited */
    int canvas_end;          /* as remembered, until it is restored */
    bool had_sidebar;        /* before the Kit or Explain page took its room */

    AdwWindowTitle *title;
    AdwToastOverlay *toasts;
    GtkToggleButton *sidebar_button, *overview_button, *kit_button, *explain_button;
    AdwSplitButton *open_button;
    GtkMenuButton *menu_button;
    GMenu *open_levels;
    GtkInfoBar *conflict;
    GtkStack *pages;
    AdwStatusPage *broken;
    GtkLabel *conflict_text, *errors;
    GtkWidget *edits_wait;
    GtkPaned *kit_pane, *sidebar_pane, *side_pane, *playtest_pane;
    MsSidebar *sidebar;
    MsOverview *overview; /* NULL until it is first shown */
    GtkWidget *left_pages;
    MsKitPage *kit_page;
    MsExplainPage *explain_page;
    MsCanvas *canvas;
    MsPlaytest *playtest;
    MsInspector *inspector;
};

/* Shows the page, the panes and the title that go with the current document. */
void ms_window_update(MsWindow *self);

/* Brings the canvas back first, if the playtest or the overview fills the window. */
void ms_window_focus_board(MsWindow *self);

/* actions.c */
void ms_window_add_actions(MsWindow *self);
void ms_window_update_actions(MsWindow *self);

/* chooser.c */

/* False while another is shown. `chosen` must call ms_window_take_chosen, which gives NULL for a
 * Cancel. */
bool ms_window_choose(MsWindow *self, GtkFileChooserAction action, const char *title,
                      void (*chosen)(MsWindow *self, int response));
/* The same for another kind of file. It takes the chooser, which is a GtkFileChooserNative. */
bool ms_window_show_chooser(MsWindow *self, GtkFileChooser *chooser,
                            void (*chosen)(MsWindow *self, int response));
GFile *ms_window_take_chosen(MsWindow *self, int response);

/* Offers the name of `source` with this ending, beside it. Without an ending it asks for a folder.
 */
GtkFileChooser *ms_window_new_export_chooser(MsWindow *self, const char *title, const char *source,
                                             const char *ending);

/* dialogs.c */

/* News for a toast, which takes the place of any earlier news. */
typedef struct {
    const char *text;
    const char *button, *action; /* or NULL */
    GVariant *target;            /* the action's, or NULL; a floating one is taken */
    bool stays;                  /* until the next news */
} MsNotice;

void ms_window_show_notice(MsWindow *self, const MsNotice *notice);
void ms_window_notify(MsWindow *self, const char *text);
void ms_window_ask_for_mode(MsWindow *self);
void ms_window_show_about(MsWindow *self);

/* About unsaved edits. The responses are "close" to decline, "discard" and "accept". */
typedef struct {
    const char *heading, *text;
    GStrv levels;
    const char *decline, *accept; /* labels; without `accept`, there is no such button */
    void (*answered)(MsWindow *self, const char *response);
} MsQuestion;

void ms_window_ask(MsWindow *self, const MsQuestion *question);

/* exporting.c */
void ms_window_export(MsWindow *self, bool is_page);

/* Opens a page or a folder in the desktop's program for it. */
void ms_window_launch(MsWindow *self, const char *path);

/* geometry.c */
void ms_window_restore_geometry(MsWindow *self);
void ms_window_store_geometry(MsWindow *self);

/* When the canvas first shows, because only then is it known whether there is a sidebar. */
void ms_window_restore_canvas_width(MsWindow *self);

/* opening.c */
void ms_window_accept_drops(MsWindow *self);
void ms_window_choose_and_open(MsWindow *self, GtkFileChooserAction action);

/* overview_page.c */
bool ms_window_shows_overview(MsWindow *self);
void ms_window_leave_overview(MsWindow *self);
void ms_window_toggle_overview(MsWindow *self); /* after its button */
void ms_window_export_table(MsWindow *self);

/* pack_changes.c */
void ms_window_follow_pack_edits(MsWindow *self);
void ms_window_leave_pack_edits(MsWindow *self);

/* records.c */
void ms_window_set_up_records(MsWindow *self);
void ms_window_choose_records(MsWindow *self);

/* saving.c */
void ms_window_save(MsWindow *self);
void ms_window_save_as(MsWindow *self);
void ms_window_save_all(MsWindow *self);
void ms_window_end_saving(MsWindow *self);

/* Each asks first where edits would be lost. */
void ms_window_close_level(MsWindow *self);
void ms_window_close_all(MsWindow *self);

/* titles.c */
void ms_window_update_title(MsWindow *self, MsDocument *document);
void ms_window_list_open_levels(MsWindow *self);
