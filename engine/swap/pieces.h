/* All pieces of a board, as bit-planes. A piece's code has a bit for each plane. */
#pragma once

#include "core/things.h"
#include "swap/mask.h"
#include "swap/variant.h"

/* A coloured piece has its colour's number in the three colour planes, so one comparison serves all
 * eight colours. A colourless one uses those planes to say what it is. A bomb is a row blaster and
 * a column blaster at once. An empty cell is zero in every plane. */
enum {
    MS_COLOR_PLANES = 3,
    MS_PLANE_PRISM = 0,
    MS_PLANE_STONE = 1,
    MS_PLANE_CARGO = 2,
    MS_PLANE_COLORED = MS_COLOR_PLANES,
    MS_PLANE_COLORLESS,
    MS_PLANE_ROW,
    MS_PLANE_COLUMN,
    MS_PLANE_COUNT,
};

typedef enum {
    MS_PIECE_NONE = 0,
    MS_PIECE_COLOR_BITS = (1 << MS_COLOR_PLANES) - 1,
    MS_PIECE_COLORED = 1 << MS_PLANE_COLORED,
    MS_PIECE_COLORLESS = 1 << MS_PLANE_COLORLESS,
    MS_PIECE_PRISM = MS_PIECE_COLORLESS | 1 << MS_PLANE_PRISM,
    MS_PIECE_STONE = MS_PIECE_COLORLESS | 1 << MS_PLANE_STONE,
    MS_PIECE_CARGO = MS_PIECE_COLORLESS | 1 << MS_PLANE_CARGO,
    MS_PIECE_ROW = 1 << MS_PLANE_ROW,
    MS_PIECE_COLUMN = 1 << MS_PLANE_COLUMN,
    MS_PIECE_BOMB = MS_PIECE_ROW | MS_PIECE_COLUMN,
} MsPieceBits;

typedef unsigned MsPieceCode;

typedef struct {
    MsMask planes[MS_PLANE_COUNT];
} MsPieces;

/* Loops over planes are hot and short, and -O2 leaves them rolled. */
#define MS_UNROLLED _Pragma("GCC unroll 8")

/* The bits that a colour, special or colourless piece sets in a code; 0 for any other thing. */
MsPieceCode ms_piece_bits(MsThing thing);

/* What a piece is in the cells layer, and in the specials layer. */
MsThing ms_piece_thing(MsPieceCode piece);
MsThing ms_piece_special(MsPieceCode piece);

/* The cells whose piece is, or carries, the thing. */
MsMask ms_pieces_find(const MsPieces *pieces, MsThing thing);

static inline MsMask ms_pieces_colored(const MsPieces *pieces)
{
    return pieces->planes[MS_PLANE_COLORED];
}

static inline MsMask ms_pieces_all(const MsPieces *pieces)
{
    return pieces->planes[MS_PLANE_COLORED] | pieces->planes[MS_PLANE_COLORLESS];
}

/* Prisms, stones or cargo. */
static inline MsMask ms_pieces_colorless(const MsPieces *pieces, int plane)
{
    return pieces->planes[MS_PLANE_COLORLESS] & pieces->planes[plane];
}

/* Blasters and bombs. */
static inline MsMask ms_pieces_explosive(const MsPieces *pieces)
{
    return pieces->planes[MS_PLANE_ROW] | pieces->planes[MS_PLANE_COLUMN];
}

static inline MsMask ms_pieces_special(const MsPieces *pieces)
{
    return ms_pieces_explosive(pieces) | ms_pieces_colorless(pieces, MS_PLANE_PRISM);
}

static inline MsMask ms_pieces_plain(const MsPieces *pieces)
{
    return ms_pieces_colored(pieces) & ~ms_pieces_explosive(pieces);
}

/* `color` counts from 0 for red. */
static inline MsMask ms_pieces_of_color(const MsPieces *pieces, int color)
{
    MsMask differing = MS_NO_CELLS;
    MS_UNROLLED
    for (int plane = 0; plane < MS_COLOR_PLANES; plane++)
        differing |= pieces->planes[plane] ^ ms_mask_if(color >> plane & 1);
    return ms_pieces_colored(pieces) & ~differing;
}

static inline MsPieceCode ms_pieces_get(const MsPieces *pieces, int index)
{
    MsPieceCode piece = 0;
    MS_UNROLLED
    for (int plane = 0; plane < MS_PLANE_COUNT; plane++)
        piece |= (MsPieceCode)ms_mask_has(&pieces->planes[plane], index) << plane;
    return piece;
}

/* Puts the same piece on all the cells, in place of what they held. */
static inline void ms_pieces_set(MsPieces *pieces, MsMask cells, MsPieceCode piece)
{
    MsMask code = MS_NO_CELLS | (uint16_t)piece;
    MS_UNROLLED
    for (int plane = 0; plane < MS_PLANE_COUNT; plane++)
        pieces->planes[plane] =
            (pieces->planes[plane] & ~cells) | (cells & ms_mask_spread_bit(code, plane));
}

static inline void ms_pieces_remove(MsPieces *pieces, MsMask cells)
{
    MS_UNROLLED
    for (int plane = 0; plane < MS_PLANE_COUNT; plane++)
        pieces->planes[plane] &= ~cells;
}

/* Where two cells differ in a plane, flipping both exchanges them. */
static inline void ms_pieces_exchange(MsPieces *pieces, int first, int second)
{
    MsMask both = ms_mask_of(first) | ms_mask_of(second);
    MS_UNROLLED
    for (int plane = 0; plane < MS_PLANE_COUNT; plane++) {
        MsMask *bits = &pieces->planes[plane];
        *bits ^= both & (ms_mask_if_has(bits, first) ^ ms_mask_if_has(bits, second));
    }
}
