/* The table of turns. Stored solutions depend on every cell of it. */
#include "falling/shapes.h"

#include <string.h>

/* Each shape's box in its four turns, clockwise from left to right. */
/* clang-format off */
static const char *const pictures[MS_SHAPE_COUNT][MS_BOX_SIZE][MS_TURNS] = {
    {{"....", ".I..", "....", ".I.."},
     {"....", ".I..", "....", ".I.."},
     {"IIII", ".I..", "IIII", ".I.."},
     {"....", ".I..", "....", ".I.."}},

    {{"....", "....", "....", "...."},
     {".OO.", ".OO.", ".OO.", ".OO."},
     {".OO.", ".OO.", ".OO.", ".OO."},
     {"....", "....", "....", "...."}},

    {{"....", "....", "....", "...."},
     {".T..", ".T..", "....", ".T.."},
     {"TTT.", ".TT.", "TTT.", "TT.."},
     {"....", ".T..", ".T..", ".T.."}},

    {{"....", "....", "....", "...."},
     {".SS.", ".S..", ".SS.", ".S.."},
     {"SS..", ".SS.", "SS..", ".SS."},
     {"....", "..S.", "....", "..S."}},

    {{"....", "....", "....", "...."},
     {"ZZ..", "..Z.", "ZZ..", "..Z."},
     {".ZZ.", ".ZZ.", ".ZZ.", ".ZZ."},
     {"....", ".Z..", "....", ".Z.."}},

    {{"....", "....", "....", "...."},
     {"J...", ".JJ.", "....", ".J.."},
     {"JJJ.", ".J..", "JJJ.", ".J.."},
     {"....", ".J..", "..J.", "JJ.."}},

    {{"....", "....", "....", "...."},
     {"..L.", ".L..", "....", "LL.."},
     {"LLL.", ".L..", "LLL.", ".L.."},
     {"....", ".LL.", "L...", ".L.."}},
};
/* clang-format on */

static void read_picture(int shape, int turn, MsCell *cells)
{
    for (int y = 0; y < MS_BOX_SIZE; y++)
        for (int x = 0; x < MS_BOX_SIZE; x++)
            if (pictures[shape][y][turn][x] != '.')
                *cells++ = (MsCell){x - MS_PIVOT_X, y - MS_PIVOT_Y};
}

MsShape ms_shape(int shape)
{
    MsShape made = {.distinct_turns = 1};
    for (int turn = 0; turn < MS_TURNS; turn++)
        read_picture(shape, turn, made.cells[turn]);
    while (made.distinct_turns < MS_TURNS &&
           memcmp(made.cells[0], made.cells[made.distinct_turns], sizeof made.cells[0]) != 0)
        made.distinct_turns++;
    return made;
}
