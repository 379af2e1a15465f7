/* Stores many pictures in little room, by cutting them into square patches and keeping each once.
 *
 * The pictures of a thing differ only in a corner, where its hit points or its colour are shown.
 * So a thing with 99 hit points costs one picture and 98 corners:
 *
 *     0 1 2      0 1 2
 *     3 4 5      3 4 5
 *     6 7 8      6 7 9
 */
#pragma once

#include <cairo.h>
#include <glib.h>

enum {
    MS_PATCH_SIDE = 32,    /* pixels */
    MS_SHEET_COLUMNS = 32, /* patches, which fill a sheet row by row */
    MS_SHEET_PATCHES = 1024,
    MS_CLEAR_PATCH = -1,
};

typedef struct MsAtlas MsAtlas;

MsAtlas *ms_atlas_new(void);
void ms_atlas_free(MsAtlas *atlas);

/* The number of the patch in this column and row of an ARGB32 picture, or MS_CLEAR_PATCH. */
int ms_atlas_add(MsAtlas *atlas, cairo_surface_t *picture, int column, int row);

int ms_atlas_count_sheets(const MsAtlas *atlas);

/* A sheet as the "data:" address of a PNG file. Free it with g_free. */
char *ms_atlas_dup_sheet(const MsAtlas *atlas, int sheet);
