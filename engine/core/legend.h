/* The symbols that stand for a kit's things in the rows of a board. */
#pragma once

#include "core/board.h"

enum {
    MS_MAX_LEGEND = 1024 /* as many as a board can show at once */
};

typedef struct {
    uint32_t symbol; /* a code point; a letter of ASCII is the small one */
    MsTile tile;
    bool spare; /* the file listed it without using it, so it is written even while unused */
} MsLegendEntry;

/* A zeroed MsLegend is empty. Entries outlive their last cell, so that a thing which is erased and
 * painted again gets its old symbol. */
typedef struct {
    MsLegendEntry *entries; /* by rising symbol */
    int count;
} MsLegend;

/* The symbols of one row, in UTF-8. */
typedef struct {
    char text[4 * MS_MAX_WIDTH + 1];
} MsRowText;

/* Whether a legend may have this code point. */
bool ms_legend_allows(uint32_t symbol);

/* Both NULL where there is none. A symbol may be in either letter case. */
const MsLegendEntry *ms_legend_find_symbol(const MsLegend *legend, uint32_t symbol);
const MsLegendEntry *ms_legend_find_tile(const MsLegend *legend, MsTile tile);

/* The entry's symbol is allowed and new. */
void ms_legend_add(MsLegend *legend, MsLegendEntry entry);

/* Picks a symbol for a small tile of a kit's thing that has none yet, and ignores any other tile.
 */
void ms_legend_add_tile(MsLegend *legend, const MsKit *kit, MsTile tile);

/* The legend to write beside the board: the entries of `known` that it shows or that are spare, and
 * new ones for the rest of its tiles. Release it with ms_legend_clear. */
MsLegend ms_legend_for_board(const MsLegend *known, const MsKit *kit, const MsBoard *board);

MsLegend ms_legend_copy(const MsLegend *legend);
void ms_legend_clear(MsLegend *legend);

/* A symbol by itself. */
MsRowText ms_symbol_text(uint32_t symbol);

/* One row of a layer, as level files spell it, with `.` under a big thing. The legend has every
 * small tile of a kit's thing in the row, and may be NULL where there is none. */
MsRowText ms_board_row(const MsBoard *board, const MsLegend *legend, MsMode mode, MsLayer layer,
                       int y);

/* Whether the layer's rows are all `.`. */
bool ms_board_layer_is_default(const MsBoard *board, MsMode mode, MsLayer layer);
