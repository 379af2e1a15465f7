/* The falling mode behind the interface of all modes. */
#include "falling/mode.h"

#include "core/insight.h"
#include "falling/checks.h"
#include "falling/judgement.h"
#include "falling/turn.h"
#include "falling/words.h"

/* Listing and judging look at every row from the top of the stack down. */
enum {
    ROWS_IN_A_UNIT_OF_WORK = 10
};

static bool start(MsState *state, const MsRules *rules, uint32_t seed, MsFindings *findings)
{
    (void)findings; /* every seed can start */
    ms_falling_start((MsFallingState *)state, (const MsFallingRules *)rules, seed);
    return true;
}

static int list_moves(const MsState *state, MsMove moves[MS_MAX_LEGAL_MOVES])
{
    return ms_falling_list_places((const MsFallingState *)state, moves);
}

static MsMove pick_move(const MsState *state, uint64_t draw, int *count)
{
    MsMove moves[MS_MAX_LEGAL_MOVES];
    *count = list_moves(state, moves);
    return moves[ms_scale_draw(draw, *count)];
}

static void play(MsState *common, MsMove move, MsOutcome *outcome)
{
    MsFallingState *state = (MsFallingState *)common;
    const MsFallingRules *rules = ms_falling_rules(state);
    state->piece = ms_move_piece(state, move);
    MsClearing clearing = ms_falling_finish_turn(state, NULL);
    *outcome = (MsOutcome){
        .steps = clearing.rounds,
        .cleared = clearing.bricks,
        .work = 1 + (rules->floor - ms_top_solid_row(state)) / ROWS_IN_A_UNIT_OF_WORK,
    };
    for (uint64_t rows = clearing.rows; rows; rows &= rows - 1) {
        int row = __builtin_ctzll(rows);
        ms_cell_set_add_row(&outcome->cleared_cells, row, rules->open[row]);
    }
}

static void foresee(MsState *common, MsMove move)
{
    MsFallingState *state = (MsFallingState *)common;
    state->piece = ms_move_piece(state, move);
    ms_falling_lock(state, NULL);
}

static void print(const MsState *state, MsMove move, char word[MS_MAX_WORD])
{
    ms_falling_print((const MsFallingState *)state, move, word);
}

static MsPlayResult perform(MsState *state, const char *word, MsEvents *events)
{
    return ms_falling_perform((MsFallingState *)state, word, events);
}

static void pull(MsState *state, uint32_t milliseconds, MsEvents *events)
{
    ms_falling_pull((MsFallingState *)state, milliseconds, events);
}

static void resume(MsState *state, MsEvents *events)
{
    (void)events; /* a piece enters above the board */
    ms_falling_bring_next((MsFallingState *)state);
}

static uint64_t pack_piece(MsPiece piece)
{
    return ms_piece_move(piece) * MS_SHAPE_COUNT + (unsigned)piece.shape;
}

/* The digest leaves out what cannot change the game: which shape a brick came from and, unless a
 * goal still wants painted bricks, whether it is one. */
static uint64_t pack_two_rows(const MsFallingState *state, int upper)
{
    MsBrickRow first = state->rows[upper];
    MsBrickRow second = state->rows[upper + 1];
    uint64_t packed = ms_in_lane(ms_bricks(first), 0) | ms_in_lane(ms_bricks(second), 1);
    if (state->common.left[ms_falling_rules(state)->brick_slot] > 0)
        packed |=
            ms_in_lane(ms_painted_bricks(first), 2) | ms_in_lane(ms_painted_bricks(second), 3);
    return packed;
}

static MsDigest digest(const MsState *common)
{
    const MsFallingState *state = (const MsFallingState *)common;
    int floor = ms_falling_rules(state)->floor;
    int top = ms_top_brick_row(state, floor);
    MsDigest sum = ms_state_digest(common);
    ms_digest_add_pair(&sum, pack_piece(state->piece) << 32 | pack_piece(state->next),
                       state->hanging_ms);
    if (common->rules->options.bag)
        ms_digest_add(&sum, state->taken, sizeof state->taken);
    /* Four rows at a time. What that leaves out is in the room above, and ends the game. */
    for (int end = floor; end > top && end >= 4; end -= 4)
        ms_digest_add_pair(&sum, pack_two_rows(state, end - 4), pack_two_rows(state, end - 2));
    return sum;
}

static int64_t appraise(const MsState *state)
{
    return ms_falling_appraise((const MsFallingState *)state);
}

static int64_t promise(const MsState *state)
{
    return ms_falling_promise((const MsFallingState *)state);
}

static int64_t weigh(const MsPlan *plan, const MsState *state, MsSight sight)
{
    (void)sight; /* a foreseen move has all happened but the next draw */
    return ms_falling_weigh((const MsFallingState *)plan->start, (const MsFallingState *)state);
}

static const MsInsight insight = {.next_turn_is_known = true, .weigh = weigh};

static void view(const MsState *common, MsBoard *board)
{
    const MsFallingState *state = (const MsFallingState *)common;
    ms_board_init(board, MS_MODE_FALLING, common->rules->width, common->rules->height);
    MS_FOR_EACH_CELL (cell, board) {
        int row = cell.y + MS_ROOM_ROWS;
        bool open = ms_falling_rules(state)->open[row] & ms_column_bit(cell.x);
        MsThing thing = open ? ms_brick_thing(state->rows[row], cell.x) : MS_THING_BLOCKED;
        ms_board_set(board, MS_LAYER_CELLS, cell, ms_tile(thing));
    }
}

static MsLoosePiece describe(const MsFallingState *state, MsPiece piece)
{
    MsLoosePiece loose = {.shape = ms_shape_thing(piece.shape)};
    for (int i = 0; i < MS_PIECE_CELLS; i++) {
        MsCell cell = ms_piece_cell(state, piece, i);
        loose.cells[i] = ms_well_cell(cell.x, cell.y);
    }
    return loose;
}

static MsPiece in_own_box(MsPiece piece)
{
    return (MsPiece){piece.shape, piece.turn, MS_PIVOT_X, MS_ROOM_ROWS + MS_PIVOT_Y};
}

/* A game that ran out of time leaves its piece hanging. Every other ends with a lock. */
static bool loose_piece(const MsState *common, MsPieceRole role, MsLoosePiece *piece)
{
    const MsFallingState *state = (const MsFallingState *)common;
    bool hanging = common->status == MS_STATUS_PLAYING || common->status == MS_STATUS_OUT_OF_TIME;
    if (role == MS_PIECE_NEXT)
        *piece = describe(state, in_own_box(state->next));
    else if (role == MS_PIECE_FALLING && hanging)
        *piece = describe(state, state->piece);
    else if (role == MS_PIECE_GHOST && hanging)
        *piece = describe(state, ms_piece_dropped(state, state->piece));
    else
        return false;
    return true;
}

const MsModeInterface ms_falling_mode = {
    .moves_in_plain_sight = true,
    .compile = ms_falling_compile,
    .start = start,
    .list_moves = list_moves,
    .pick_move = pick_move,
    .play = play,
    .foresee = foresee,
    .print = print,
    .perform = perform,
    .pull = pull,
    .resume = resume,
    .digest = digest,
    .appraise = appraise,
    .promise = promise,
    .insight = &insight,
    .view = view,
    .loose_piece = loose_piece,
    .inspect = ms_falling_inspect,
    .refute = ms_falling_refute,
    .supply = ms_falling_supply,
};
