/* The Kit page: the things, art, rules and fields that the current level shares with its game. */
#pragma once

#include <adwaita.h>

#include "editor/document/workspace.h"

#define MS_TYPE_KIT_PAGE (ms_kit_page_get_type())
G_DECLARE_FINAL_TYPE(MsKitPage, ms_kit_page, MS, KIT_PAGE, AdwBin)

/* Once only. The page is put together when it is first shown. */
void ms_kit_page_set_workspace(MsKitPage *self, MsWorkspace *workspace);

/* Whether what is changing the kit at this very moment is the page. */
gboolean ms_kit_page_is_editing(MsKitPage *self);

/* Takes a PNG that was dropped on `target`, which may be any widget of the window, or NULL. False
 * where there is no telling which thing it is for. */
gboolean ms_kit_page_take_picture(MsKitPage *self, GtkWidget *target, const char *path);
