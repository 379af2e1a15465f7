/* The content of a board's cells, as the bit-planes that every level has. A piece's code has a bit
 * for each plane.
 *
 *                         colour planes   coloured   colourless   row   column
 *     an empty cell           0 0 0          0           0         0      0
 *     a blue piece            0 1 0          1           0         0      0
 *     a green bomb            1 0 0          1           0         1      1
 *     a prism                 1 0 0          0           1         0      0
 *     a lit bomb              0 1 0          0           1         1      1
 *     a crate or a stone      0 0 0          0           1         0      0
 *
 * A colour is its number in three planes, so one comparison serves all eight. A piece without one
 * uses those planes to say what it is. A cell thing only fills its cell here, with a colour if it
 * can match, and a plane of its own says which thing it is.
 */
#pragma once

#include "core/things.h"
#include "swap/mask.h"

enum {
    MS_COLOR_PLANES = 3,
    MS_PLANE_PRISM = 0,
    MS_PLANE_LIT = 1,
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
    MS_PIECE_ROW = 1 << MS_PLANE_ROW,
    MS_PIECE_COLUMN = 1 << MS_PLANE_COLUMN,
    MS_PIECE_BOMB = MS_PIECE_ROW | MS_PIECE_COLUMN,
    MS_PIECE_PRISM = MS_PIECE_COLORLESS | 1 << MS_PLANE_PRISM,
    MS_PIECE_LIT_BOMB = MS_PIECE_COLORLESS | 1 << MS_PLANE_LIT | MS_PIECE_BOMB,
    /* Few levels have these, so their plane is one of the level's own: see board.h. */
    MS_PIECE_HOMING = 1 << MS_PLANE_COUNT,
    /* The specials that sit on a piece. */
    MS_PIECE_KIND_BITS = MS_PIECE_BOMB | MS_PIECE_HOMING,
} MsPieceBits;

typedef unsigned MsPieceCode;

typedef struct {
    MsMask planes[MS_PLANE_COUNT];
} MsPieces;

/* The bits that a colour or a special sets in a code; 0 for any other thing. */
MS_LOCAL MsPieceCode ms_piece_bits(MsThing thing);

/* What a piece is in the cells layer, and in the specials layer. */
MS_LOCAL MsThing ms_piece_thing(MsPieceCode piece);
MS_LOCAL MsThing ms_piece_special(MsPieceCode piece);

/* MS_THING_NONE for a piece without one. */
static inline MsThing ms_piece_color(MsPieceCode piece)
{
    return piece & MS_PIECE_COLORED ? MS_THING_RED + (piece & MS_PIECE_COLOR_BITS) : MS_THING_NONE;
}

/* The cells whose piece is, or carries, a colour or any special but a homing one. */
MS_LOCAL MsMask ms_pieces_find(const MsPieces *pieces, MsThing thing);

static inline MsMask ms_pieces_colored(const MsPieces *pieces)
{
    return pieces->planes[MS_PLANE_COLORED];
}

/* The cells that are not empty. */
static inline MsMask ms_pieces_all(const MsPieces *pieces)
{
    return pieces->planes[MS_PLANE_COLORED] | pieces->planes[MS_PLANE_COLORLESS];
}

static inline MsMask ms_pieces_prisms(const MsPieces *pieces)
{
    return pieces->planes[MS_PLANE_COLORLESS] & pieces->planes[MS_PLANE_PRISM];
}

static inline MsMask ms_pieces_lit(const MsPieces *pieces)
{
    return pieces->planes[MS_PLANE_COLORLESS] & pieces->planes[MS_PLANE_LIT];
}

/* Blasters and bombs. */
static inline MsMask ms_pieces_explosive(const MsPieces *pieces)
{
    return pieces->planes[MS_PLANE_ROW] | pieces->planes[MS_PLANE_COLUMN];
}

/* The cells whose content these planes tell from a plain piece. */
static inline MsMask ms_pieces_more_than_plain(const MsPieces *pieces)
{
    return pieces->planes[MS_PLANE_COLORLESS] | ms_pieces_explosive(pieces);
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
static inline void ms_plane_exchange(MsMask *plane, int first, int second)
{
    bool differ = ms_mask_has(plane, first) ^ ms_mask_has(plane, second);
    *plane ^= (ms_mask_of(first) | ms_mask_of(second)) & ms_mask_if(differ);
}

static inline void ms_pieces_exchange(MsPieces *pieces, int first, int second)
{
    MS_UNROLLED
    for (int plane = 0; plane < MS_PLANE_COUNT; plane++)
        ms_plane_exchange(&pieces->planes[plane], first, second);
}
