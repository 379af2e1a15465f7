/* Works out events from masks. */
#include "swap/recorder.h"

static MsEvent event_at(MsEventKind kind, MsThing thing, int index)
{
    MsCell cell = ms_cell_at(index);
    return (MsEvent){.kind = kind, .cell = cell, .source = cell, .thing = thing};
}

/* About the row's thing that lies on the cell. A big one is told by its top left cell. */
static MsEvent thing_event(MsEventKind kind, const MsSwapBoard *board, const MsRow *row, int index)
{
    MsTile tile = ms_swap_tile(board, row, index);
    MsCell cell = ms_cell_at(index);
    MsEvent event =
        event_at(kind, row->thing, ms_index_of((MsCell){cell.x - tile.x, cell.y - tile.y}));
    event.depth = tile.depth;
    event.colors = tile.colors;
    event.width = tile.width;
    event.height = tile.height;
    return event;
}

static const MsRow *find_row_at(const MsSwapBoard *board, MsRowSet set, int index)
{
    MS_FOR_EACH_ROW (row, ms_swap_rows(board), set)
        if (ms_mask_has(&board->planes[row->plane], index))
            return row;
    return NULL;
}

/* About the piece or the cell thing on the cell. */
static MsEvent content_event(MsEventKind kind, const MsSwapBoard *board, int index)
{
    const MsRow *row = find_row_at(board, ms_swap_rows(board)->cell_things, index);
    if (row)
        return thing_event(kind, board, row, index);
    MsPieceCode piece = ms_swap_get_piece(board, index);
    MsEvent event = event_at(kind, ms_piece_thing(piece), index);
    event.special = ms_piece_special(piece);
    return event;
}

static void add_contents(MsRecorder *recorder, MsEventKind kind, const MsSwapBoard *board,
                         MsMask cells)
{
    MS_FOR_EACH_INDEX (index, cells)
        ms_events_add(recorder->events, content_event(kind, board, index));
}

/* An event for each of the row's things on these cells. One that tells of hit points has them as
 * its amount too. */
static void add_things(MsRecorder *recorder, MsEventKind kind, const MsSwapBoard *board,
                       const MsRow *row, MsMask cells)
{
    MS_FOR_EACH_INDEX (index, cells & row->corners) {
        MsEvent event = thing_event(kind, board, row, index);
        bool remains = ms_mask_has(&recorder->state->board.planes[row->plane], index);
        if (remains && (kind == MS_EVENT_HIT || kind == MS_EVENT_PLACE))
            event.amount = event.depth;
        ms_events_add(recorder->events, event);
    }
}

static void add_going_to(MsRecorder *recorder, MsEvent event, int target)
{
    event.cell = ms_cell_at(target);
    ms_events_add(recorder->events, event);
}

static void add_travel(MsRecorder *recorder, MsEventKind kind, int source, int target)
{
    const MsSwapBoard *board = &recorder->told.board;
    const MsRow *cover = find_row_at(board, ms_swap_rows(board)->riding, source);
    add_going_to(recorder, content_event(kind, board, source), target);
    if (cover)
        add_going_to(recorder, thing_event(kind, board, cover, source), target);
}

static void take_board_as_told(MsRecorder *recorder)
{
    ms_swap_board_copy(&recorder->told.board, &recorder->state->board);
}

void ms_record_end_of_beat(MsRecorder *recorder)
{
    ms_state_record_progress(&recorder->state->common, &recorder->told.common, recorder->events);
    recorder->told.common = recorder->state->common;
    take_board_as_told(recorder);
    ms_events_end_beat(recorder->events);
}

void ms_recorder_begin(MsRecorder *recorder, const MsSwapState *state, MsEvents *events)
{
    *recorder = (MsRecorder){.events = events, .state = state};
    ms_state_copy(&recorder->told.common, &state->common);
}

/* A win's bonus is still to be told. */
void ms_recorder_end(MsRecorder *recorder)
{
    ms_record_end_of_beat(recorder);
    ms_events_clear(&recorder->waiting);
}

void ms_record_swap(MsRecorder *recorder, MsMove move)
{
    if (ms_move_first(move) == ms_move_second(move))
        return;
    add_travel(recorder, MS_EVENT_SWAP, ms_move_first(move), ms_move_second(move));
    add_travel(recorder, MS_EVENT_SWAP, ms_move_second(move), ms_move_first(move));
    ms_record_end_of_beat(recorder);
}

void ms_record_matches(MsRecorder *recorder, int step, MsMask matched)
{
    ms_events_add(recorder->events, (MsEvent){.kind = MS_EVENT_STEP, .amount = step});
    add_contents(recorder, MS_EVENT_MATCH, &recorder->state->board, matched);
    ms_record_end_of_beat(recorder);
}

static void add_blasts(MsEvents *events, MsThing special, MsMask origins, int reach)
{
    MS_FOR_EACH_INDEX (index, origins) {
        MsEvent event = event_at(MS_EVENT_BLAST, special, index);
        event.amount = reach;
        ms_events_add(events, event);
    }
}

void ms_record_blasts(MsRecorder *recorder, MsThing special, MsMask origins, int reach)
{
    add_blasts(recorder->events, special, origins, reach);
}

void ms_record_beams(MsRecorder *recorder, MsMask prisms, MsMask struck)
{
    ms_record_blasts(recorder, MS_THING_PRISM, prisms, 0);
    MS_FOR_EACH_INDEX (prism, prisms)
        MS_FOR_EACH_INDEX (index, struck) {
            MsEvent event = content_event(MS_EVENT_BEAM, &recorder->told.board, index);
            event.source = ms_cell_at(prism);
            ms_events_add(recorder->events, event);
        }
}

void ms_record_stops(MsRecorder *recorder, MsMask stoppers)
{
    const MsSwapBoard *board = &recorder->state->board;
    MS_FOR_EACH_ROW (row, ms_swap_rows(board), ms_rows_with(ms_swap_rows(board), MS_TRAIT_STOPS))
        MS_FOR_EACH_INDEX (index, stoppers & board->planes[row->plane])
            ms_events_add(recorder->events, event_at(MS_EVENT_STOP, row->thing, index));
}

/* Flights that follow each other with nothing in between are shown at once. */
void ms_record_flight(MsRecorder *recorder, int start, int target, MsThing load)
{
    MsEvents *events = recorder->events;
    if (events->items[events->count - 1].kind != MS_EVENT_FLIGHT)
        ms_events_end_beat(events);
    MsEvent event = event_at(MS_EVENT_FLIGHT, MS_THING_HOMING, start);
    event.special = load;
    add_going_to(recorder, event, target);
    if (load)
        ms_events_end_beat(events);
}

void ms_record_waiting_blast(MsRecorder *recorder, const MsRow *row, MsMask cells,
                             const MsEffect *blast)
{
    bool cross = blast->reach == MS_REACH_CROSS;
    if (cross || blast->reach == MS_REACH_ROW)
        add_blasts(&recorder->waiting, MS_THING_ROW, cells, 0);
    if (cross || blast->reach == MS_REACH_COLUMN)
        add_blasts(&recorder->waiting, MS_THING_COLUMN, cells, 0);
    if (blast->reach == MS_REACH_RADIUS)
        add_blasts(&recorder->waiting, MS_THING_BOMB, cells, blast->radius);
    if (blast->reach == MS_REACH_BOARD)
        add_blasts(&recorder->waiting, MS_THING_BOMB, cells & row->corners, MS_MASK_SIDE - 1);
}

void ms_record_landing(MsRecorder *recorder)
{
    for (int i = 0; i < recorder->waiting.count; i++)
        ms_events_add(recorder->events, recorder->waiting.items[i]);
    ms_events_clear(&recorder->waiting);
}

void ms_record_pieces_placed(MsRecorder *recorder, MsMask cells)
{
    ms_events_end_beat(recorder->events);
    add_contents(recorder, MS_EVENT_PLACE, &recorder->state->board, cells);
    ms_record_end_of_beat(recorder);
}

void ms_record_endless_hits(MsRecorder *recorder, const MsRow *row, MsMask cells)
{
    recorder->endless_hits[row->plane] |= cells;
}

static void add_wear(MsRecorder *recorder, const MsRow *row)
{
    const MsSwapBoard *before = &recorder->told.board, *after = &recorder->state->board;
    MsMask worn = ~after->planes[row->plane] | recorder->endless_hits[row->plane];
    for (int plane = row->spare.first; plane < row->spare.first + row->spare.bits; plane++)
        worn |= before->planes[plane] ^ after->planes[plane];
    recorder->endless_hits[row->plane] = MS_NO_CELLS;
    MS_FOR_EACH_INDEX (index, worn & before->planes[row->plane]) {
        bool remains = ms_mask_has(&after->planes[row->plane], index);
        add_things(recorder, MS_EVENT_HIT, remains ? after : before, row, ms_mask_of(index));
    }
}

/* Carpet comes after the floors among the rows, so a floor is cleared before it is laid anew. */
void ms_record_hits(MsRecorder *recorder)
{
    const MsSwapBoard *before = &recorder->told.board, *after = &recorder->state->board;
    const MsRows *rows = ms_swap_rows(after);
    MsMask pieces = ms_pieces_all(&before->pieces) & ~ms_swap_cells(before, rows->cell_things);
    ms_events_end_beat(recorder->events);
    add_contents(recorder, MS_EVENT_CLEAR, before, ms_swap_empty(after, pieces));
    MS_FOR_EACH_ROW (row, rows, rows->obstacles)
        add_wear(recorder, row);
    MS_FOR_EACH_ROW (row, rows, rows->carpet)
        add_things(recorder, MS_EVENT_PLACE, after, row,
                   after->planes[row->plane] & ~before->planes[row->plane]);
    ms_record_end_of_beat(recorder);
}

static void add_things_gone(MsRecorder *recorder, MsEventKind kind)
{
    const MsSwapBoard *before = &recorder->told.board, *after = &recorder->state->board;
    MS_FOR_EACH_ROW (row, ms_swap_rows(after), ms_swap_rows(after)->obstacles)
        add_things(recorder, kind, before, row,
                   before->planes[row->plane] & ~after->planes[row->plane]);
}

void ms_record_deliveries(MsRecorder *recorder)
{
    add_things_gone(recorder, MS_EVENT_DELIVER);
    ms_record_end_of_beat(recorder);
}

void ms_record_replaced(MsRecorder *recorder)
{
    add_things_gone(recorder, MS_EVENT_REMOVE);
    take_board_as_told(recorder);
}

void ms_record_put(MsRecorder *recorder, const MsRow *row, int index)
{
    const MsSwapBoard *board = &recorder->state->board;
    if (row)
        add_things(recorder, MS_EVENT_PLACE, board, row, ms_row_extent(row, index));
    else
        add_contents(recorder, MS_EVENT_PLACE, board, ms_mask_of(index));
    take_board_as_told(recorder);
}

void ms_record_loss(MsRecorder *recorder, const MsSwapBoard *board, const MsRow *row, MsMask cells)
{
    add_things(recorder, MS_EVENT_LOSE, board, row, cells);
}

void ms_record_fall(MsRecorder *recorder, MsFall fall)
{
    const MsFlow *flow = &ms_swap_rules(recorder->state->common.rules)->flow;
    const MsSwapBoard *board = &recorder->state->board;
    MS_FOR_EACH_INDEX (index, fall.falling)
        add_travel(recorder, MS_EVENT_FALL, index, flow->leads_to[index]);
    MS_FOR_EACH_INDEX (index, fall.jumping & ~flow->portals.starts)
        add_travel(recorder, MS_EVENT_FALL, index, flow->leads_to[index]);
    MS_FOR_EACH_INDEX (index, fall.jumping & flow->portals.starts)
        add_travel(recorder, MS_EVENT_PORTAL, index, flow->leads_to[index]);
    add_contents(recorder, MS_EVENT_ENTER, board, fall.entering);

    MsMask stayed = ms_swap_covered(&recorder->told.board) & ~(fall.falling | fall.jumping);
    MS_FOR_EACH_ROW (row, ms_swap_rows(board), ms_swap_rows(board)->riding)
        add_things(recorder, MS_EVENT_ENTER, board, row,
                   board->planes[row->plane] & fall.entering & ~stayed);
    ms_record_end_of_beat(recorder);
}

void ms_record_slides(MsRecorder *recorder, const MsSlides *slides)
{
    const MsFlow *flow = &ms_swap_rules(recorder->state->common.rules)->flow;
    for (MsSide side = 0; side < MS_SIDE_COUNT; side++)
        for (int way = 0; way < ms_flow_direction_count(flow); way++)
            MS_FOR_EACH_INDEX (index, slides->from[side][way])
                add_travel(recorder, MS_EVENT_FALL, index,
                           ms_mask_first(ms_slide_step(ms_mask_of(index), way, side)));
    ms_record_end_of_beat(recorder);
}

/* Plain pieces of a colour are all alike, so any pairing is true. Pairing the first with the last
 * sends them across the board, which looks like a shuffle. */
void ms_record_shuffle(MsRecorder *recorder, MsMask cells)
{
    for (int color = 0; color < MS_COLOR_COUNT; color++) {
        MsMask sources = cells & ms_pieces_of_color(&recorder->told.board.pieces, color);
        MsMask targets = cells & ms_pieces_of_color(&recorder->state->board.pieces, color);
        int rank = ms_mask_count(targets);
        MS_FOR_EACH_INDEX (index, sources)
            add_travel(recorder, MS_EVENT_SHUFFLE, index, ms_mask_nth(targets, --rank));
    }
    ms_record_end_of_beat(recorder);
}
