/* Compiling a falling level. */
#include "falling/rules.h"

#include <stdlib.h>

#include "core/text.h"
#include "falling/mode.h"
#include "falling/reach.h"

static void read_well(MsFallingRules *rules, const MsBoard *board)
{
    rules->floor = rules->top_blocked = MS_ROOM_ROWS + board->height;
    for (int row = 0; row < rules->floor; row++)
        rules->open[row] = (MsRowMask)((1U << board->width) - 1);
    MS_FOR_EACH_CELL (cell, board) {
        int row = cell.y + MS_ROOM_ROWS;
        if (!ms_board_is_open(board, cell)) {
            rules->open[row] ^= ms_column_bit(cell.x);
            rules->top_blocked = row < rules->top_blocked ? row : rules->top_blocked;
        } else if (ms_board_thing(board, MS_LAYER_CELLS, cell) == MS_THING_BRICK) {
            rules->painted[row] |= ms_column_bit(cell.x);
        }
    }
}

static void read_shapes(MsFallingRules *rules, const MsLevel *level)
{
    for (int shape = 0; shape < MS_SHAPE_COUNT; shape++) {
        rules->shapes[shape] = ms_shape(shape);
        rules->weights[shape] = level->weights[ms_shape_thing(shape)];
        rules->total_weight += rules->weights[shape];
    }
}

static void read_sequence(MsFallingRules *rules, const char *names)
{
    for (; names && *names && rules->sequence_length < MS_MAX_SEQUENCE; names++)
        for (int shape = 0; shape < MS_SHAPE_COUNT; shape++)
            if (*names == *ms_thing_name(ms_shape_thing(shape)))
                rules->sequence[rules->sequence_length++] = (uint8_t)shape;
}

static bool refuse_full_rows(const MsFallingRules *rules, MsFindings *findings)
{
    bool refused = false;
    for (int row = MS_ROOM_ROWS; row < rules->floor; row++) {
        if (!rules->open[row] || rules->painted[row] != rules->open[row])
            continue;
        MsCellSet cells = {0};
        ms_cell_set_add_row(&cells, row, rules->painted[row]);
        ms_findings_add_cells(findings, MS_CODE_INITIAL_MATCH, "board/cells", &cells,
                              _("the row is full before the first piece lands"));
        refused = true;
    }
    return refused;
}

/* Adds every cell that the shape can pass through when only blocked cells are in its way. */
static void add_cells_in_reach(const MsFallingRules *rules, int shape, MsRowMask *cells)
{
    MsFallingState empty = {.common.rules = &rules->common, .piece = ms_entry(rules, shape, 0)};
    MsPoses reached[MS_WELL_ROWS];
    ms_falling_reach(&empty, reached);
    for (int row = empty.piece.row; row < rules->floor; row++)
        for (int turn = 0; turn < MS_TURNS; turn++)
            for (int i = 0; i < MS_PIECE_CELLS; i++) {
                MsCell offset = rules->shapes[shape].cells[turn][i];
                cells[row + offset.y] |= ms_shift_row(ms_lane(reached[row], turn), offset.x);
            }
}

/* A cell is filled by a piece, or by a brick from above with no blocked cell in between. */
static void find_dead_cells(MsFallingRules *rules)
{
    MsRowMask in_reach[MS_WELL_ROWS] = {0};
    for (int shape = 0; shape < MS_SHAPE_COUNT; shape++)
        if (rules->weights[shape] || memchr(rules->sequence, shape, rules->sequence_length))
            add_cells_in_reach(rules, shape, in_reach);

    MsRowMask fillable = 0;
    for (int row = 0; row < rules->floor; row++) {
        fillable = (fillable | in_reach[row] | rules->painted[row]) & rules->open[row];
        rules->dead[row] = rules->open[row] & ~fillable;
        rules->clearable[row] = row >= MS_ROOM_ROWS && rules->open[row] && !rules->dead[row];
    }
}

MsRules *ms_falling_compile(const MsLevel *level, MsFindings *findings)
{
    MsFallingRules *rules = ms_allocate(sizeof *rules);
    ms_rules_init(&rules->common, &ms_falling_mode, level);
    read_well(rules, &level->board);
    if (refuse_full_rows(rules, findings)) {
        ms_rules_free(&rules->common);
        return NULL;
    }
    read_shapes(rules, level);
    read_sequence(rules, level->sequence);
    rules->fall_ms = (uint32_t)level->fall_ms;
    rules->lines_slot = ms_rules_slot(&rules->common, MS_THING_LINES);
    rules->brick_slot = ms_rules_slot(&rules->common, MS_THING_BRICK);
    rules->common.state_size = sizeof(MsFallingState);
    find_dead_cells(rules);
    return &rules->common;
}
