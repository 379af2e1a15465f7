/* How things and boards look. It needs cairo and no font, so a picture is the same everywhere.
 *
 * Every function leaves the context's source, clip and matrix as it found them.
 */
#pragma once

#include <cairo.h>
#include <glib.h>

#include "core/edits.h"
#include "core/kit.h"

typedef enum {
    MS_THEME_LIGHT,
    MS_THEME_DARK,
    MS_THEME_COUNT
} MsTheme;

/* Pictures of single tiles, each drawn once for a kit, a size, a theme and a scale. It keeps about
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

    const MsKit *kit; /* whose things and pictures it draws, or NULL; others are left out */
    MsDirection
        gravity; /* turns spawners, exits, portals and gaps; a scene sets it for each cell */
    MsColorSet absent_colors; /* are not shown on a thing that each colour wears */
} MsPainter;

/* Gives the painter the level's kit and absent colours. A scene with a level does this itself. */
void ms_painter_use_level(MsPainter *painter, const MsLevel *level);

/* Any tile, or ms_tile() of any thing, as a picture that stands by itself: for a palette or a goal.
 * It fills the square of the painter's size whose top left is at (x, y), even if it is big. The
 * icon of a special shows it on a piece if the tile has a colour. */
void ms_art_draw_icon(const MsPainter *painter, MsTile tile, double x, double y);

/* A tile as it lies on a board, with nothing under it: for a ghost, or a piece on the move. The top
 * left tile of a big thing draws all of it, and its other tiles draw nothing. */
void ms_art_draw_tile(const MsPainter *painter, MsTile tile, double x, double y, double opacity);

/* The same, grown or shrunk about its middle by whole pixels. */
void ms_art_draw_scaled(const MsPainter *painter, MsTile tile, double x, double y, double opacity,
                        double scale);

/* The same for a tile of the cells layer and the special on it, or MS_THING_NONE. The two make one
 * picture, so a special on a piece is always drawn with this. */
void ms_art_draw_piece(const MsPainter *painter, MsTile piece, MsThing special, double x, double y,
                       double opacity, double scale);

/* The scale of a thing on that cell: one that would hide the floor under it is drawn smaller. */
double ms_art_scale_on(const MsBoard *board, MsCell cell, MsThing thing);

/* A wall along one side of the cell whose top left is at (x, y). */
void ms_art_draw_wall(const MsPainter *painter, MsDirection side, double x, double y,
                      double opacity);

/* The editor's arrow for gravity that way, over the cell whose top left is at (x, y). */
void ms_art_draw_gravity(const MsPainter *painter, MsDirection way, double x, double y,
                         double opacity);

/* A homing special on its curved way from one cell to another, with a trail. */
typedef struct {
    MsCell from, to;
    MsThing color;   /* MS_THING_NONE or MS_THING_COLORLESS where it has none */
    MsThing carried; /* the blaster or bomb that it takes along, or MS_THING_NONE */
} MsFlight;

/* With the top left of cell a1 at the origin. `progress` runs from 0 to 1. */
void ms_art_draw_flight(const MsPainter *painter, MsFlight flight, double progress);

/* One end of the portal with this index, on the cell whose top left is at (x, y). */
void ms_art_draw_portal(const MsPainter *painter, int index, bool entrance, double x, double y);
void ms_art_draw_portal_icon(const MsPainter *painter, double x, double y);

/* The tile's main colour as 0xRRGGBB, for sparks and charts that go with it. */
uint32_t ms_art_color(const MsKit *kit, MsTile tile);

enum {
    MS_MAX_ART_BYTES = 4 << 20,
    MS_MAX_ART_PIXELS = 2048, /* along each side */
};

/* Why a file of a kit's "art" is not shown. Its thing is then drawn as if it had no such file. */
typedef enum {
    MS_ART_FINE,
    MS_ART_OUTSIDE, /* the path, or a link on it, leaves the kit's folder */
    MS_ART_MISSING, /* also where the kit has no folder */
    MS_ART_UNREADABLE,
    MS_ART_NOT_PNG,
    MS_ART_TOO_MANY_BYTES,
    MS_ART_TOO_MANY_PIXELS,
    MS_ART_DAMAGED,
} MsArtFault;

/* `path` starts at the kit's folder. A file past a limit is refused before it is decoded. */
MsArtFault ms_art_check_file(const MsKit *kit, const char *path);

/* The fault as a sentence about that path, in the user's language. Free it with g_free. */
char *ms_art_explain_fault(MsArtFault fault, const char *path);

/* Makes all sprites, of every thread, read their files again: for when a PNG has changed on disk.
 * A changed kit is another MsKit, and needs no such call. */
void ms_art_forget_files(void);

/* What a picture of a board shows. Only `board` is needed. */
typedef struct {
    const MsBoard *board; /* a level's painting, or a view of a game */
    const MsLevel *level; /* adds its kit, its portals, and faint default spawners and exits */
    const MsBoard *deal;  /* dealt cells show these pieces, faded, instead of a placeholder */
    MsLayerSet hidden;    /* hiding the cells layer keeps the board's shape */
    bool idle_exits;      /* shows the default exits even where nothing leaves by them */
    bool bold_gravity; /* arrows over the pieces, for editing, in place of quiet ones under them */
} MsScene;

/* How far the rim and the marks on it reach beyond the cells, on each side. */
int ms_art_margin(int size);

/* The largest cell size, at least 1, at which the board and its margin fit into an area. */
int ms_art_fit(const MsBoard *board, int width, int height);

/* Draws with the top left of cell a1 at the origin, and leaves what is no board untouched. */
void ms_art_draw_board(const MsPainter *painter, const MsScene *scene);

/* The three passes of ms_art_draw_board, for putting something between them: the rim, the cells and
 * the floors; the pieces, obstacles and covers; the walls, spawners, exits and portals. */
void ms_art_draw_ground(const MsPainter *painter, const MsScene *scene);
void ms_art_draw_pieces(const MsPainter *painter, const MsScene *scene);
void ms_art_draw_flow(const MsPainter *painter, const MsScene *scene);

/* The part of the ground that a game changes: buried things, the floors that they peek through, and
 * the quiet arrows of gravity. To keep the rest as a backdrop, draw it with these layers hidden. */
enum {
    MS_FLOOR_LAYERS = 1 << MS_LAYER_BURIED | 1 << MS_LAYER_FLOOR | 1 << MS_LAYER_GRAVITY
};
void ms_art_draw_floors(const MsPainter *painter, const MsScene *scene);
