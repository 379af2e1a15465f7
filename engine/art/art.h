/* How things and boards look. It needs cairo and no font, so a picture is the same everywhere.
 *
 * Every function leaves the context's source, clip and matrix as it found them.
 */
#pragma once

#include <cairo.h>
#include <glib.h>

#include "core/edits.h"

typedef enum {
    MS_THEME_LIGHT,
    MS_THEME_DARK,
    MS_THEME_COUNT
} MsTheme;

/* Pictures of single tiles, each drawn once for a size, a theme and a scale. It keeps about
 * 16 MiB of them at most, and belongs to one thread. */
typedef struct MsSprites MsSprites;

MsSprites *ms_sprites_new(void);
void ms_sprites_free(MsSprites *sprites);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsSprites, ms_sprites_free)

/* Where and how to draw. A plain value. */
typedef struct {
    cairo_t *cairo;
    MsTheme theme;
    int size; /* of a cell or an icon, in the context's units */

    /* For a window, whose context must then be moved by whole units only. NULL draws vectors. */
    MsSprites *sprites;
    int scale; /* with sprites: device pixels to a unit, as gtk_widget_get_scale_factor gives */
} MsPainter;

/* Any tile, or ms_tile() of any thing, as a picture that stands by itself: for a palette or a goal.
 * It fills the square of the painter's size whose top left is at (x, y). */
void ms_art_draw_icon(const MsPainter *painter, MsTile tile, double x, double y);

/* A tile as it lies on a board, with nothing under it: for a ghost, or a piece on the move. */
void ms_art_draw_tile(const MsPainter *painter, MsTile tile, double x, double y, double opacity);

/* The same, grown or shrunk about its middle by whole pixels. */
void ms_art_draw_scaled(const MsPainter *painter, MsTile tile, double x, double y, double opacity,
                        double scale);

/* The scale of a thing on that cell: one that would hide the floor under it is drawn smaller. */
double ms_art_scale_on(const MsBoard *board, MsCell cell, MsThing thing);

/* One end of the portal with this index, on the cell whose top left is at (x, y). */
void ms_art_draw_portal(const MsPainter *painter, int index, bool entrance, double x, double y);
void ms_art_draw_portal_icon(const MsPainter *painter, double x, double y);

/* The thing's main colour as 0xRRGGBB, for sparks and charts that go with it. */
uint32_t ms_art_color(MsThing thing);

/* What a picture of a board shows. Only `board` is needed. */
typedef struct {
    const MsBoard *board; /* a level's painting, or a view of a game */
    const MsLevel *level; /* adds its portals, and its default spawners and exits faintly */
    const MsBoard *deal;  /* dealt cells show these pieces, faded, instead of a placeholder */
    MsLayerSet hidden;    /* hiding the cells layer keeps the board's shape */
    bool idle_exits;      /* shows the default exits even where there is no cargo */
} MsScene;

/* How far the rim and the marks on it reach beyond the cells, on each side. */
int ms_art_margin(int size);

/* The largest cell size, at least 1, at which the board and its margin fit into an area. */
int ms_art_fit(const MsBoard *board, int width, int height);

/* Draws with the top left of cell a1 at the origin, and leaves what is no board untouched. */
void ms_art_draw_board(const MsPainter *painter, const MsScene *scene);

/* The three passes of ms_art_draw_board, for putting something between them: the rim, the cells and
 * the floor; the pieces, obstacles and locks; the spawners, exits and portals. */
void ms_art_draw_ground(const MsPainter *painter, const MsScene *scene);
void ms_art_draw_pieces(const MsPainter *painter, const MsScene *scene);
void ms_art_draw_flow(const MsPainter *painter, const MsScene *scene);
