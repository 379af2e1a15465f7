/* A board as layers of tiles: a level's painting, or a view of a game. It is a plain value. */
#pragma once

#include "core/cell.h"
#include "core/things.h"

/* Tiles outside the width and height are zero, so equal boards have equal bytes. */
typedef struct {
    int width, height;
    MsTile tiles[MS_LAYER_COUNT][MS_MAX_HEIGHT][MS_MAX_WIDTH];
} MsBoard;

typedef struct {
    char text[MS_MAX_WIDTH + 1];
} MsRowText;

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

/* On the board, and neither blocked nor a gap. */
bool ms_board_is_open(const MsBoard *board, MsCell cell);

/* Whether what the cells layer holds there can have anything in `layer`. */
bool ms_board_supports(const MsBoard *board, MsLayer layer, MsCell cell);

/* Whether the layer is all `.`. */
bool ms_board_layer_is_default(const MsBoard *board, MsMode mode, MsLayer layer);

/* One row of a layer, as level files spell it. */
MsRowText ms_board_row(const MsBoard *board, MsMode mode, MsLayer layer, int y);

MsCellSet ms_board_find(const MsBoard *board, MsThing thing);
