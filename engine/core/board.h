/* A board as layers of tiles: a level's painting, or a view of a game. It is a plain value. */
#pragma once

#include "core/cell.h"
#include "core/tile.h"

/* Tiles outside the width and height are zero, so equal boards have equal bytes. */
typedef struct {
    int width, height;
    MsTile tiles[MS_LAYER_COUNT][MS_MAX_HEIGHT][MS_MAX_WIDTH];
} MsBoard;

/* Every layer as if it were all `.`. */
void ms_board_init(MsBoard *board, MsMode mode, int width, int height);

static inline bool ms_board_contains(const MsBoard *board, MsCell cell)
{
    return cell.x >= 0 && cell.x < board->width && cell.y >= 0 && cell.y < board->height;
}

static inline MsTile ms_board_get(const MsBoard *board, MsLayer layer, MsCell cell)
{
    return board->tiles[layer][cell.y][cell.x];
}

static inline MsThing ms_board_thing(const MsBoard *board, MsLayer layer, MsCell cell)
{
    return ms_board_get(board, layer, cell).thing;
}

static inline void ms_board_set(MsBoard *board, MsLayer layer, MsCell cell, MsTile tile)
{
    board->tiles[layer][cell.y][cell.x] = tile;
}

/* Sets every cell of a thing whose top left tile lies at `corner`. All of it is on the board. */
void ms_board_set_whole(MsBoard *board, MsLayer layer, MsCell corner, MsTile tile);

/* The top left cell of the thing that the layer has on this cell. */
static inline MsCell ms_board_corner(const MsBoard *board, MsLayer layer, MsCell cell)
{
    MsTile tile = ms_board_get(board, layer, cell);
    return (MsCell){cell.x - tile.x, cell.y - tile.y};
}

/* On the board, and neither blocked nor a gap. */
bool ms_board_is_open(const MsBoard *board, MsCell cell);

/* Whether what the cells layer holds there can have anything in `layer`. */
bool ms_board_supports(const MsBoard *board, const MsKit *kit, MsLayer layer, MsCell cell);

/* The cells that have the thing, and how many there are of it: a big one counts once. */
MsCellSet ms_board_find(const MsBoard *board, MsThing thing);
int ms_board_count(const MsBoard *board, MsThing thing);

/* The way that pieces on the cell fall. */
MsDirection ms_board_gravity(const MsBoard *board, MsCell cell);

/* Whether a wall lies between the cell and the next one in that direction. */
bool ms_board_has_wall(const MsBoard *board, MsCell cell, MsDirection direction);
