/* Painting a level's cells and portals. Like those of clip.h and moving.h, these edits keep the
 * layers, portals and drops consistent with each other, leave a level that can be written and read
 * back, and skip cells that are off the board. */
#pragma once

#include "core/area.h"
#include "core/level.h"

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
 * defaults is no longer stored. */
void ms_level_paint(MsLevel *level, MsLayer layer, MsCell cell, MsTile tile);

bool ms_level_takes_portals(const MsLevel *level);

/* Adds a portal between two open cells, in place of any with the same entrance or way out. */
void ms_level_link(MsLevel *level, MsCell from, MsCell to);

/* Removes the portals that start or end on the cell. */
void ms_level_unlink(MsLevel *level, MsCell cell);

/* Paints the dealt cells of the area with the pieces that `deal` has there. */
void ms_level_keep_deal(MsLevel *level, MsArea area, const MsBoard *deal);

/* The cells of the area that hold exactly this tile in its own layer. */
MsCellSet ms_level_find_tile(const MsLevel *level, MsArea area, MsTile tile);

/* Puts `with` in place of each `tile` in the area, or with NULL erases them, and returns how many.
 * The two may be of different layers. A cell that cannot have `with` keeps its tile. */
int ms_level_replace(MsLevel *level, MsArea area, MsTile tile, const MsTile *with);

/* The steps of larger edits. Each leaves the drops for the last to put right. */
void ms_level_put(MsLevel *level, MsLayer layer, MsCell cell, MsTile tile);

/* Takes the spawners or the exits from a board of the level's size, and stores them unless they are
 * the defaults. With NULL, they are the defaults. */
void ms_level_set_flow(MsLevel *level, MsLayer layer, const MsBoard *wanted);

/* Removes a drop that loses its last cell, because no cells would mean any spawner. Later drops
 * then move up, so callers count down. */
void ms_level_place_drop(MsLevel *level, int index, MsCellSet cells);

/* Moves each drop to its column's nearest spawner, in the columns from `first` to `last`. */
void ms_level_settle_drops(MsLevel *level, int first, int last);
