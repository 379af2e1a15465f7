/* Painting a level's cells, walls and portals. Like those of clip.h and moving.h, these edits keep
 * the layers, portals and drops consistent with each other, never cut a big thing, leave a level
 * that can be written and read back, and skip cells that are off the board. */
#pragma once

#include "core/ends.h"
#include "core/extent.h"

/* A bit for each MsLayer, and one for the portals. */
typedef unsigned MsLayerSet;

enum {
    MS_PORTAL_LAYER = 1 << MS_LAYER_COUNT,
    MS_ALL_LAYERS = 2 * MS_PORTAL_LAYER - 1,
    MS_FLOW_LAYERS = 1 << MS_LAYER_SPAWNERS | 1 << MS_LAYER_EXITS,
};

/* The layers that the level's board holds, rather than leaving them to the defaults. */
MsLayerSet ms_level_stored_layers(const MsLevel *level);

/* What a layer holds on a cell, default spawners and exits included. */
MsTile ms_level_tile(const MsLevel *level, MsLayer layer, MsCell cell);

/* Puts a tile where the cell can have it, and removes what the cell then cannot have. The first
 * spawner or exit that is changed starts from the defaults, and a layer that comes to equal the
 * defaults is no longer stored.
 *
 * A big thing needs all its cells. One that is painted over, even in part, goes whole. */
void ms_level_paint(MsLevel *level, MsLayer layer, MsCell cell, MsTile tile);

/* The same on many cells. Big things are packed into them in reading order. */
void ms_level_paint_cells(MsLevel *level, MsLayer layer, const MsCellSet *cells, MsTile tile);

/* Takes the walls or the gravity from a board of the level's size. */
void ms_level_paint_layer(MsLevel *level, MsLayer layer, const MsBoard *wanted);

bool ms_level_takes_portals(const MsLevel *level);

/* Adds a portal between two open cells, in place of any with the same entrance or way out. */
void ms_level_link(MsLevel *level, MsCell from, MsCell to);

/* Removes the portals that start or end on the cell. */
void ms_level_unlink(MsLevel *level, MsCell cell);

/* Paints the dealt cells of the area with the pieces that `deal` has there. */
void ms_level_keep_deal(MsLevel *level, MsArea area, const MsBoard *deal);

/* The cells of the area that hold this tile in its own layer. A big thing counts in any size, and
 * with all its cells, if its top left is in the area. */
MsCellSet ms_level_find_tile(const MsLevel *level, MsArea area, MsTile tile);

/* Puts `with` in place of each `tile` in the area, or with NULL erases them, and returns on how
 * many cells. The two may be of different layers. A cell that cannot have `with` keeps its tile. */
int ms_level_replace(MsLevel *level, MsArea area, MsTile tile, const MsTile *with);

/* A step of larger edits, which leaves it to them to follow the ends and settle the drops. */
void ms_level_put(MsLevel *level, MsLayer layer, MsCell cell, MsTile tile);
