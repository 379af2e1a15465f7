/* What stands for a level in a list or a grid.
 *
 * GTK keeps hundreds of items ready, of which a dozen are seen. So an item has a fixed size, and
 * gets its content only once it is on the screen. */
#pragma once

#include <adwaita.h>

#include "editor/pack/pack.h"

#define MS_TYPE_LEVEL_ITEM (ms_level_item_get_type())
G_DECLARE_FINAL_TYPE(MsLevelItem, ms_level_item, MS, LEVEL_ITEM, GtkWidget)

/* One kind of item. */
typedef struct {
    int width, height; /* the least */
    GtkWidget *(*make_content)(gpointer data);
    /* Again whenever the level changes. */
    void (*show)(GtkWidget *content, MsPackLevel *level);
    /* Its accessible name, for the caller to free; NULL for the level's title and result. */
    char *(*describe)(GtkWidget *content, MsPackLevel *level);
    gpointer data;
} MsLevelItemKind;

/* Makes the items of a list of the pack's levels. It copies `kind`. */
GtkListItemFactory *ms_level_item_factory_new(MsPack *pack, const MsLevelItemKind *kind);

/* The item at a point of the list, or NULL. Its padding counts as part of it. */
MsLevelItem *ms_level_item_at(GtkWidget *list, double x, double y);

MsPackLevel *ms_level_item_get_level(MsLevelItem *self);
