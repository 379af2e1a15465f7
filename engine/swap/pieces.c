/* Between the codes of pieces and the table of things. */
#include "swap/pieces.h"

#include "core/memory.h"

static const struct {
    MsThing thing;
    MsPieceCode bits;
} kinds[] = {
    {MS_THING_ROW, MS_PIECE_ROW},     {MS_THING_COLUMN, MS_PIECE_COLUMN},
    {MS_THING_BOMB, MS_PIECE_BOMB},   {MS_THING_PRISM, MS_PIECE_PRISM},
    {MS_THING_STONE, MS_PIECE_STONE}, {MS_THING_CARGO, MS_PIECE_CARGO},
};

static MsThing kind_with_bits(MsPieceCode bits)
{
    for (int i = 0; i < MS_LENGTH(kinds); i++)
        if (kinds[i].bits == bits)
            return kinds[i].thing;
    return MS_THING_NONE;
}

MsPieceCode ms_piece_bits(MsThing thing)
{
    if (thing >= MS_THING_RED && thing <= MS_THING_WHITE)
        return MS_PIECE_COLORED | (thing - MS_THING_RED);
    for (int i = 0; i < MS_LENGTH(kinds); i++)
        if (kinds[i].thing == thing)
            return kinds[i].bits;
    return MS_PIECE_NONE;
}

MsThing ms_piece_thing(MsPieceCode piece)
{
    if (piece & MS_PIECE_COLORED)
        return MS_THING_RED + (piece & MS_PIECE_COLOR_BITS);
    return kind_with_bits(piece);
}

MsThing ms_piece_special(MsPieceCode piece)
{
    return kind_with_bits(piece & MS_PIECE_BOMB);
}

MsMask ms_pieces_find(const MsPieces *pieces, MsThing thing)
{
    MsPieceCode bits = ms_piece_bits(thing);
    if (bits & MS_PIECE_COLORED)
        return ms_pieces_of_color(pieces, bits & MS_PIECE_COLOR_BITS);
    if (bits & MS_PIECE_COLORLESS)
        return ms_pieces_colorless(pieces, __builtin_ctz(bits));
    return ms_pieces_explosive(pieces) &
           ~(pieces->planes[MS_PLANE_ROW] ^ ms_mask_if(bits & MS_PIECE_ROW)) &
           ~(pieces->planes[MS_PLANE_COLUMN] ^ ms_mask_if(bits & MS_PIECE_COLUMN));
}
