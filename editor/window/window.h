/* The editor's window. */
#pragma once

#include <adwaita.h>

#define MS_TYPE_WINDOW (ms_window_get_type())
G_DECLARE_FINAL_TYPE(MsWindow, ms_window, MS, WINDOW, AdwApplicationWindow)

MsWindow *ms_window_new(GtkApplication *application);

/* Opens a level, a kit, a folder or records, or says why it cannot. */
void ms_window_open(MsWindow *self, GFile *file);

/* The same, but a .json file that its folder lacks becomes a new level, which Save puts there. */
void ms_window_open_or_start(MsWindow *self, GFile *file);

/* Asks about the unsaved edits that an earlier run left, if there are any. */
void ms_window_offer_drafts(MsWindow *self);
