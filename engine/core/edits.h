/* Edits to a level's board. Each keeps the layers, portals and drops consistent with each other,
 * leaves a level that can be written and read back, and skips cells that are off the board. */
#pragma once

#include "core/level.h"

/* A bit for each MsLayer, and one for the portals. */
typedef unsigned MsLayerSet;

enum {
    MS_PORTAL_LAYER = 1 << MS_LAYER_COUNT,
    MS_ALL_LAYERS = 2 * MS_PORTAL_LAYER - 1,
    MS_FLOW_LAYERS = 1 << MS_LAYER_SPAWNERS | 1 << MS_LAYER_EXITS,
};

/* A rectangle of cells; empty where its width is 0. */
typedef struct {
    int x, y, width, height;
} MsArea;

typedef enum {
    MS_FLIP_LEFT_RIGHT = 1 << 0,
    MS_FLIP_UP_DOWN = 1 << 1,
} MsFlip;

/* A copied part of a level, counting cells from its own top left. */
typedef struct {
    MsBoard board;
    MsLayerSet layers; /* those that pasting replaces */
    int portal_count;
    MsPortal portals[MS_MAX_PORTALS];
} MsClip;

MsArea ms_area_between(MsCell corner, MsCell opposite);
bool ms_area_contains(MsArea area, MsCell cell);

/* The part of the area that is on the board. */
MsArea ms_area_on_board(MsArea area, const MsBoard *board);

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

/* Adds so many cells at each edge, or removes them for a negative count. False, with nothing
 * changed, where the size would leave the mode's limits. */
bool ms_level_resize(MsLevel *level, int left, int top, int right, int bottom);

/* These take an area that is on the board. Default spawners and exits belong to no area: they
 * follow from the board's shape. */
void ms_level_move(MsLevel *level, MsArea area, int right, int down);
void ms_level_flip(MsLevel *level, MsArea area, MsFlip flip);
void ms_level_clear(MsLevel *level, MsArea area, MsLayerSet layers);
void ms_level_copy_area(const MsLevel *level, MsArea area, MsLayerSet layers, MsClip *clip);

/* Takes a clip of the level's own mode. */
void ms_level_paste(MsLevel *level, const MsClip *clip, MsCell corner);

/* Paints the dealt cells of the area with the pieces that `deal` has there. */
void ms_level_keep_deal(MsLevel *level, MsArea area, const MsBoard *deal);
