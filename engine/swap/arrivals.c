/* What enters at the spawners: their colours, and the drops that take the place of new pieces. */
#include "swap/turn.h"

void ms_swap_advance_drops(MsTurn *turn)
{
    MsSwapState *state = turn->state;
    for (int i = 0; i < turn->rules->drop_count; i++) {
        const MsSwapDrop *drop = &turn->rules->drops[i];
        int every = drop->as_written.every;
        if (every > 0 && state->common.moves_played % every == 0 &&
            state->drops_entered[i] < drop->total)
            state->drops_due |= 1U << i;
    }
}

static bool brings_cover(const MsSwapDrop *drop)
{
    return drop->row && drop->row->info.layer == MS_LAYER_LOCKS;
}

/* How many of the drop's kind are on the board, apart from the pieces on `untried`. */
static int count_on_board(const MsSwapBoard *board, const MsSwapDrop *drop, MsMask untried)
{
    MsThing color = drop->as_written.color;
    if (drop->row)
        return ms_mask_count(color ? ms_swap_things_of_color(board, drop->row, color)
                                   : board->planes[drop->row->plane]);
    MsMask left_out = untried | ms_swap_cells(board, ms_swap_rows(board)->matching);
    MsMask cells = ms_swap_board_find(board, drop->as_written.piece) & ~left_out;
    return ms_mask_count(color ? cells & ms_pieces_find(&board->pieces, color) : cells);
}

static MsMask find_entrances(const MsSwapBoard *board, const MsSwapDrop *drop)
{
    return brings_cover(drop) ? drop->at & ~ms_swap_covered(board) : drop->at;
}

static void enter(MsTurn *turn, int number, int index)
{
    MsSwapState *state = turn->state;
    MsSwapBoard *board = &state->board;
    const MsSwapDrop *drop = &turn->rules->drops[number];
    MsThing thing = drop->as_written.piece, color = drop->as_written.color;
    MsMask cell = ms_mask_of(index);
    /* The new piece whose place it takes is a plain one, and so has a colour. */
    if (!color)
        color = MS_THING_RED + (ms_pieces_get(&board->pieces, index) & MS_PIECE_COLOR_BITS);
    if (!drop->row) {
        ms_swap_set_piece(board, cell, ms_swap_make_piece(board->rules, thing, color));
    } else {
        if (brings_cover(drop) && drop->row->info.color != MS_COLOR_PAINTED)
            ms_swap_set_piece(board, cell, ms_piece_bits(color));
        ms_swap_put_thing(board, drop->row, cell, ms_swap_new_tile(board, drop->row, color));
        state->common.left[drop->row->slot] += drop->raises_goal;
    }
    /* A drop with neither `total` nor `every` is not counted, because its count could overflow. */
    state->drops_entered[number] += drop->as_written.total > 0 || drop->as_written.every > 0;
}

/* Returns the cells that no drop took. */
static MsMask enter_due_drops(MsTurn *turn, MsMask refilled)
{
    MsSwapState *state = turn->state;
    for (uint32_t due = state->drops_due; due; due &= due - 1) {
        int number = __builtin_ctz(due);
        const MsSwapDrop *drop = &turn->rules->drops[number];
        MsMask entrances = refilled & find_entrances(&state->board, drop);
        if (!ms_mask_any(entrances) ||
            count_on_board(&state->board, drop, MS_NO_CELLS) >= drop->at_once)
            continue;
        int index = ms_turn_pick(turn, entrances);
        enter(turn, number, index);
        state->drops_due &= ~(1U << number);
        refilled &= ~ms_mask_of(index);
    }
    return refilled;
}

/* Counts a new piece at one of the drop's spawners, and says whether the drop sees it. */
static bool sees_next(MsSwapState *state, const MsDrop *drop, int number)
{
    uint16_t *wait = &state->drops_wait[number];
    if (drop->nth == 0 && drop->first == 0)
        return true;
    if (*wait == 0 || --*wait > 0)
        return false;
    *wait = (uint16_t)drop->nth;
    return true;
}

static bool takes(MsTurn *turn, int number, int index, MsMask untried)
{
    const MsSwapBoard *board = ms_turn_board(turn);
    const MsSwapDrop *drop = &turn->rules->drops[number];
    const MsDrop *written = &drop->as_written;
    /* Cargo drops only once in a settling. Otherwise a piece of it that lands on an exit could come
     * and go for ever. */
    bool has_had_its_turn = drop->row && turn->dropped_to_exit & ms_row_bit(drop->row);
    if (turn->state->drops_entered[number] >= drop->total || has_had_its_turn ||
        !ms_mask_any(find_entrances(board, drop) & ms_mask_of(index)))
        return false;
    int count = count_on_board(board, drop, untried);
    if (count >= drop->at_once)
        return false;
    if (count < written->at_least)
        return true;
    return written->chance > 0 ? ms_turn_below(turn, MS_CERTAIN) < written->chance
                               : written->nth > 0 || written->first > 0;
}

/* Every refilled cell is counted, but only those that are `untried` can still be taken. */
MS_OUT_OF_LINE static void try_drops_by_piece(MsTurn *turn, MsMask refilled, MsMask untried)
{
    const MsSwapRules *rules = turn->rules;
    MS_FOR_EACH_INDEX (index, refilled) {
        for (uint32_t rest = rules->drops_by_piece; rest; rest &= rest - 1, turn->effort++) {
            int number = __builtin_ctz(rest);
            const MsSwapDrop *drop = &rules->drops[number];
            if (!ms_mask_has(&drop->at, index) ||
                !sees_next(turn->state, &drop->as_written, number) ||
                !ms_mask_has(&untried, index) || !takes(turn, number, index, untried))
                continue;
            enter(turn, number, index);
            untried &= ~ms_mask_of(index);
            turn->dropped_to_exit |=
                drop->row ? ms_row_bit(drop->row) & rules->board.rows.by_exit : 0;
        }
        untried &= ~ms_mask_of(index);
    }
}

/* Fills the cells, which are in `spawns`, and returns those that got a piece of their `first`. */
MS_OUT_OF_LINE static MsMask fill_own_spawners(MsTurn *turn, MsMask cells, uint64_t draw)
{
    const MsSwapRules *rules = turn->rules;
    MsSwapBoard *board = ms_turn_board(turn);
    MsMask listed = cells & ms_counter_above_zero(rules->first_left, board->planes);
    for (const MsSwapSpawn *spawn = rules->spawns; spawn < rules->spawns + rules->spawn_count;
         spawn++, turn->effort++) {
        const uint8_t *end = spawn->as_written.first + spawn->as_written.first_count;
        ms_palette_paint_row(&spawn->palette, &board->pieces, cells & spawn->at & ~listed, draw);
        MS_FOR_EACH_INDEX (index, listed & spawn->at) {
            MsThing color = *(end - ms_counter_get(rules->first_left, board->planes, index));
            ms_pieces_set(&board->pieces, ms_mask_of(index), ms_piece_bits(color));
        }
    }
    ms_counter_decrement(rules->first_left, board->planes, listed);
    return listed;
}

void ms_swap_refill(MsTurn *turn, MsMask spawners)
{
    const MsSwapRules *rules = turn->rules;
    MsMask droppable = spawners;
    for (MsMask waiting = spawners; ms_mask_any(waiting); waiting ^= ms_lowest(waiting)) {
        MsMask row = ms_lowest(waiting);
        uint64_t draw = ms_random_next(&turn->state->common.random);
        ms_palette_paint_row(&rules->palette, &ms_turn_board(turn)->pieces,
                             row & ~rules->own_spawners, draw);
        if (ms_mask_any(row & rules->own_spawners))
            droppable &= ~fill_own_spawners(turn, row & rules->own_spawners, draw);
    }
    MsMask untried = enter_due_drops(turn, droppable);
    if (rules->drops_by_piece && ms_mask_any(droppable))
        try_drops_by_piece(turn, droppable, untried);
}
