/* All that the page can come to show of a level. The page cannot draw a thing, so each state that
 * one can be in is drawn beforehand, and stored under a key that web/art.ts works out alike. */
#pragma once

#include "art/art.h"

typedef enum {
    MS_FIGURE_TILE,       /* with its special, if it has one */
    MS_FIGURE_ICON,       /* for a goal */
    MS_FIGURE_HIT_POINTS, /* alone, to lie over the colours that the page pins on a thing */
    MS_FIGURE_OUTLINE,    /* of a buried thing, over its floor */
    MS_FIGURE_GRAVITY,
    MS_FIGURE_ENTRANCE, /* of the portal whose index is the tile's depth */
    MS_FIGURE_OUTLET,
} MsFigureKind;

typedef struct {
    MsFigureKind kind;
    MsTile tile;
    MsThing special;
    MsDirection gravity;
} MsPageFigure;

/* A figure that stays on its cell for the whole game. */
typedef struct {
    MsPageFigure figure;
    MsCell cell;
    bool over_pieces;
} MsFixture;

/* The figures of pieces, obstacles and icons, as MsPageFigure. Some come more than once. */
GArray *ms_page_list_figures(const MsLevel *level);

/* The gaps, gravity marks, walls, spawners, exits and portals, as MsFixture. */
GArray *ms_page_list_fixtures(const MsLevel *level);

/* The colours that the page does not show on things that each colour wears. */
MsColorSet ms_page_absent_colors(const MsLevel *level);

/* Such as "tile cannon 12 1x1 red". Free it with g_free. */
char *ms_page_figure_key(const MsKit *kit, MsPageFigure figure);

/* On the cell whose top left is at the origin. It reaches at most half a cell beyond its own. */
void ms_page_figure_draw(const MsPainter *painter, MsPageFigure figure);
