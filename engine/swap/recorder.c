/* Works out events from masks. */
#include "swap/recorder.h"

static void add_piece(MsRecorder *recorder, MsEventKind kind, MsPieceCode piece, int source,
                      int index)
{
    ms_events_add(recorder->events, (MsEvent){
                                        .kind = kind,
                                        .cell = ms_cell_at(index),
                                        .source = ms_cell_at(source),
                                        .thing = ms_piece_thing(piece),
                                        .special = ms_piece_special(piece),
                                    });
}

static void add_pieces(MsRecorder *recorder, MsEventKind kind, const MsSwapState *state,
                       MsMask cells)
{
    MS_FOR_EACH_INDEX (index, cells)
        add_piece(recorder, kind, ms_pieces_get(&state->board.pieces, index), index, index);
}

static void add_travel(MsRecorder *recorder, MsEventKind kind, int source, int target)
{
    add_piece(recorder, kind, ms_pieces_get(&recorder->told.board.pieces, source), source, target);
}

static void add_amount(MsRecorder *recorder, MsEventKind kind, MsThing thing, int index, int amount)
{
    MsCell cell = ms_cell_at(index);
    ms_events_add(
        recorder->events,
        (MsEvent){.kind = kind, .cell = cell, .source = cell, .thing = thing, .amount = amount});
}

static void catch_up(MsRecorder *recorder)
{
    ms_state_record_progress(&recorder->state->common, &recorder->told.common, recorder->events);
    recorder->told = *recorder->state;
    ms_events_end_beat(recorder->events);
}

void ms_record_swap(MsRecorder *recorder, MsMove move)
{
    add_travel(recorder, MS_EVENT_SWAP, ms_move_first(move), ms_move_second(move));
    add_travel(recorder, MS_EVENT_SWAP, ms_move_second(move), ms_move_first(move));
    catch_up(recorder);
}

void ms_record_matches(MsRecorder *recorder, int step, MsMask matched)
{
    ms_events_add(recorder->events, (MsEvent){.kind = MS_EVENT_STEP, .amount = step});
    add_pieces(recorder, MS_EVENT_MATCH, recorder->state, matched);
    catch_up(recorder);
}

void ms_record_blasts(MsRecorder *recorder, MsThing special, MsMask origins, int reach)
{
    if (reach >= 0)
        MS_FOR_EACH_INDEX (index, origins)
            add_amount(recorder, MS_EVENT_BLAST, special, index, reach);
}

void ms_record_beams(MsRecorder *recorder, MsMask prisms, MsMask struck)
{
    ms_record_blasts(recorder, MS_THING_PRISM, prisms, 0);
    MS_FOR_EACH_INDEX (prism, prisms)
        MS_FOR_EACH_INDEX (index, struck)
            add_piece(recorder, MS_EVENT_BEAM, ms_pieces_get(&recorder->told.board.pieces, index),
                      prism, index);
}

void ms_record_placed(MsRecorder *recorder, MsMask cells)
{
    ms_events_end_beat(recorder->events);
    add_pieces(recorder, MS_EVENT_PLACE, recorder->state, cells);
    catch_up(recorder);
}

static void add_cover_changes(MsRecorder *recorder, const MsCoverInfo *info)
{
    const MsSwapBoard *before = &recorder->told.board, *after = &recorder->state->board;
    MS_FOR_EACH_INDEX (index, before->covers[info->cover] | after->covers[info->cover]) {
        int was = ms_swap_cover_depth(before, info, index);
        int is = ms_swap_cover_depth(after, info, index);
        if (is != was)
            add_amount(recorder, is < was ? MS_EVENT_HIT : MS_EVENT_PLACE, info->thing, index, is);
    }
}

/* The table has jelly before carpet, so a floor is cleared before it is laid anew. */
void ms_record_covers(MsRecorder *recorder)
{
    for (int i = 0; i < MS_COVER_COUNT; i++)
        add_cover_changes(recorder, &ms_swap_covers[i]);
    catch_up(recorder);
}

void ms_record_removals(MsRecorder *recorder, MsEventKind kind)
{
    const MsPieces *before = &recorder->told.board.pieces;
    MsMask gone = ms_pieces_all(before) & ~ms_pieces_all(&recorder->state->board.pieces);
    MsMask stones = gone & ms_pieces_colorless(before, MS_PLANE_STONE);
    ms_events_end_beat(recorder->events);
    add_pieces(recorder, kind, &recorder->told, gone & ~stones);
    MS_FOR_EACH_INDEX (index, stones)
        add_amount(recorder, MS_EVENT_HIT, MS_THING_STONE, index, 0);
    ms_record_covers(recorder);
}

void ms_record_fall(MsRecorder *recorder, MsFall fall)
{
    const MsFlow *flow = &ms_swap_rules(recorder->state->common.rules)->flow;
    MS_FOR_EACH_INDEX (index, fall.falling)
        add_travel(recorder, MS_EVENT_FALL, index, index - 1);
    MS_FOR_EACH_INDEX (index, fall.jumping & flow->gaps.starts)
        add_travel(recorder, MS_EVENT_FALL, index, flow->gaps.end_of[index]);
    MS_FOR_EACH_INDEX (index, fall.jumping & flow->portals.starts)
        add_travel(recorder, MS_EVENT_PORTAL, index, flow->portals.end_of[index]);
    add_pieces(recorder, MS_EVENT_ENTER, recorder->state, fall.entering);
    catch_up(recorder);
}

void ms_record_slide(MsRecorder *recorder, MsSlide slide)
{
    MS_FOR_EACH_INDEX (index, slide.left)
        add_travel(recorder, MS_EVENT_FALL, index, index - 1 - MS_MASK_SIDE);
    MS_FOR_EACH_INDEX (index, slide.right)
        add_travel(recorder, MS_EVENT_FALL, index, index - 1 + MS_MASK_SIDE);
    catch_up(recorder);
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
    catch_up(recorder);
}
