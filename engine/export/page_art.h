/* The kits of a page and the sprites of their things, each stored once however many levels use it.
 */
#pragma once

#include "export/page_figures.h"
#include "format/printer.h"

typedef struct MsPageArt MsPageArt;

MsPageArt *ms_page_art_new(void);
void ms_page_art_free(MsPageArt *art);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsPageArt, ms_page_art_free)

/* The kit's place in the list "kits", which it joins if no equal one is there. NULL has place 0. */
int ms_page_art_add_kit(MsPageArt *art, const MsKit *kit);

/* Draws a figure of the kit in that place, unless that has been done. Returns its key, which lives
 * as long as the art. */
const char *ms_page_art_add_figure(MsPageArt *art, int kit_place, MsPageFigure figure);

/* Prints the keys "kits" and "atlas", as web/pack.ts describes them. */
void ms_page_art_print(const MsPageArt *art, MsPrinter *printer);
