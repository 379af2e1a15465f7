/* A level's board in miniature, which screen readers pass over. */
#pragma once

#include <adwaita.h>

#include "art/art.h"

#define MS_TYPE_THUMBNAIL (ms_thumbnail_get_type())
G_DECLARE_FINAL_TYPE(MsThumbnail, ms_thumbnail, MS, THUMBNAIL, GtkWidget)

/* It is a square of this side. In a template, its "width-request" gives that. */
GtkWidget *ms_thumbnail_new(int size);

/* `level` is from ms_level_share, or NULL for a blank. */
void ms_thumbnail_show(MsThumbnail *self, GBytes *level);

/* Outlines these cells, until it shows another level. */
void ms_thumbnail_mark(MsThumbnail *self, const MsCellSet *cells);

/* The sprites that all small pictures in the widget's window share. */
MsSprites *ms_thumbnail_sprites(GtkWidget *widget);
