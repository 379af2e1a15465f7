/* Between the codes of pieces and the table of things. */
#include "swap/pieces.h"

#include "core/memory.h"

static const struct {
    MsThing thing;
    MsPieceCode bits;
} kinds[] = {
    {MS_THING_ROW, MS_PIECE_ROW},     {MS_THING_COLUMN, MS_PIECE_COLUMN},
    {MS_THING_BOMB, MS_PIECE_BOMB},   {MS_THING_HOMING, MS_PIECE_HOMING},
    {MS_THING_PRISM, MS_PIECE_PRISM}, {MS_THING_LIT_BOMB, MS_PIECE_LIT_BOMB},
};

MsPieceCode ms_piece_bits(MsThing thing)
{
    if (ms_thing_is_color(thing))
        return MS_PIECE_COLORED | (thing - MS_THING_RED);
    for (int i = 0; i < MS_LENGTH(kinds); i++)
        if (kinds[i].thing == thing)
            return kinds[i].bits;
    return MS_PIECE_NONE;
}

MsThing ms_piece_thing(MsPieceCode piece)
{
    if (!(piece & MS_PIECE_COLORLESS))
        return ms_piece_color(piece);
    return piece == MS_PIECE_PRISM ? MS_THING_PRISM : MS_THING_COLORLESS;
}

MsThing ms_piece_special(MsPieceCode piece)
{
    MsPieceCode bits = piece == MS_PIECE_LIT_BOMB ? piece : piece & MS_PIECE_KIND_BITS;
    for (int i = 0; i < MS_LENGTH(kinds); i++)
        if (kinds[i].bits == bits)
            return kinds[i].thing;
    return MS_THING_NONE;
}

MsMask ms_pieces_find(const MsPieces *pieces, MsThing thing)
{
    if (ms_thing_is_color(thing))
        return ms_pieces_of_color(pieces, thing - MS_THING_RED);
    MsMask across = pieces->planes[MS_PLANE_ROW], along = pieces->planes[MS_PLANE_COLUMN];
    switch (thing) {
    case MS_THING_ROW:
        return across & ~along;
    case MS_THING_COLUMN:
        return along & ~across;
    case MS_THING_BOMB:
        return across & along & ~ms_pieces_lit(pieces);
    case MS_THING_PRISM:
        return ms_pieces_prisms(pieces);
    default:
        return MS_NO_CELLS;
    }
}
