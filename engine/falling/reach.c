/* Finds every pose that inputs can give the falling piece. A *pose* is a turn, a column and a row.
 *
 * The poses of one row fit into a word, with a 16-bit lane for each turn and a bit for each column.
 * So one operation applies an input to all of them:
 *
 *     turn 3           turn 2           turn 1           turn 0
 *     ................ ................ ..........t..... .........rPl....
 *
 * From the pose P, a step left or right is a shift by one bit, to l or r, and a turn is a rotation
 * by one lane, to t. Each row starts with the poses of the row above that still fit, and adds
 * inputs until they reach nothing new. A piece never rises, so one pass from the top finds all
 * poses. */
#include "falling/reach.h"

static MsPoses poses_that_fit(const MsShape *shape, const MsRowMask *empty, int row)
{
    MsPoses poses = 0;
    for (int turn = 0; turn < shape->distinct_turns; turn++) {
        MsRowMask columns = empty[row];
        for (int i = 0; i < MS_PIECE_CELLS; i++)
            columns &= ms_shift_row(empty[row + shape->cells[turn][i].y], -shape->cells[turn][i].x);
        poses |= ms_in_lane(columns, turn);
    }
    for (int turns = shape->distinct_turns; turns < MS_TURNS; turns *= 2)
        poses |= poses << turns * MS_LANE_BITS;
    return poses;
}

/* A step sideways shifts within a lane, and a turn rotates the word by a lane. */
static MsPoses one_input_away(MsPoses poses)
{
    MsPoses left = (poses & ~ms_in_every_lane(ms_column_bit(0))) >> 1;
    MsPoses right = (poses & ~ms_in_every_lane(ms_column_bit(MS_LANE_BITS - 1))) << 1;
    MsPoses turned = poses << MS_LANE_BITS | poses >> (MS_TURNS - 1) * MS_LANE_BITS;
    return left | right | turned;
}

static MsPoses flood_row(MsPoses from, MsPoses fitting)
{
    MsPoses reached = 0;
    for (MsPoses fresh = from & fitting; fresh; fresh = one_input_away(fresh) & fitting & ~reached)
        reached |= fresh;
    return reached;
}

void ms_falling_reach(const MsFallingState *state, MsPoses reached[MS_WELL_ROWS])
{
    const MsFallingRules *rules = ms_falling_rules(state);
    const MsPiece *piece = &state->piece;
    MsRowMask empty[MS_WELL_ROWS];
    for (int row = 0; row <= rules->floor; row++)
        empty[row] = ms_empty_cells(state, row);

    /* Until the box's last row meets something solid, each row is like the one before. */
    int first_contact = ms_top_solid_row(state) - (MS_BOX_SIZE - 1 - MS_PIVOT_Y);
    MsPoses poses = ms_in_lane(ms_column_bit(piece->column), piece->turn);
    for (int row = piece->row; row < rules->floor; row++) {
        if (row == piece->row || (poses && row >= first_contact))
            poses = flood_row(poses, poses_that_fit(&rules->shapes[piece->shape], empty, row));
        reached[row] = poses;
    }
    reached[rules->floor] = 0;
}
