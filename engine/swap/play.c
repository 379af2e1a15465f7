/* The order of things in a turn. */
#include "swap/play.h"

#include "swap/turn.h"

/* Chosen so that a unit of work takes about as long on any level, and an ordinary move is one. */
enum {
    EFFORT_PER_WORK = 32,
    EFFORT_OF_A_STEP = 3,
    PIECES_PER_EFFORT = 8
};

static inline MsTurn begin_turn(MsState *state)
{
    return (MsTurn){.state = (MsSwapState *)state, .rules = ms_swap_rules(state->rules)};
}

static void end_runaway(MsTurn *turn)
{
    const MsSwapBoard *board = ms_turn_board(turn);
    turn->runaway = true;
    if (!turn->foreseeing)
        turn->stuck =
            !ms_swap_deal_anew(turn, ms_swap_unlocked(board, ms_pieces_colored(&board->pieces)));
}

/* An action has its step, line or no line. */
static inline void cascade(MsTurn *turn, const MsAction *action)
{
    MsMatches matches;
    for (; ms_matches_find(&matches, &ms_turn_board(turn)->pieces) || action; action = NULL) {
        if (turn->steps == MS_MOST_STEPS) {
            end_runaway(turn);
            break;
        }
        ms_swap_clear(turn, &matches, action);
        ms_swap_settle(turn);
    }
    ms_state_extend_combo(&turn->state->common, turn->steps);
    ms_state_judge(&turn->state->common, turn->stuck);
}

static inline MsAction exchange(MsTurn *turn, MsMove move)
{
    int first = ms_move_first(move), second = ms_move_second(move);
    ms_pieces_exchange(&ms_turn_board(turn)->pieces, first, second);
    if (turn->recorder)
        ms_record_swap(turn->recorder, move);
    return (MsAction){.swapped = ms_mask_of(first) | ms_mask_of(second), .move = move};
}

static inline bool is_playing(const MsTurn *turn)
{
    return turn->state->common.status == MS_STATUS_PLAYING;
}

static inline void break_deadlock(MsTurn *turn)
{
    MsSwapState *state = turn->state;
    if (ms_swap_find_legal(&state->legal, &state->board))
        return;
    if (turn->rules->options.deadlock_loses || !ms_swap_shuffle(turn))
        state->common.status = MS_STATUS_STUCK;
    ms_swap_find_legal(&state->legal, &state->board);
}

static inline void prepare_next_move(MsTurn *turn)
{
    if (turn->rules->depth[MS_COVER_MOSS])
        ms_swap_grow_moss(turn);
    if (turn->rules->drop_count > 0)
        ms_swap_advance_drops(turn);
    break_deadlock(turn);
}

static void play_move(MsTurn *turn, MsMove move)
{
    turn->state->common.moves_played++;
    turn->state->removed_moss = false;
    MsAction action = exchange(turn, move);
    cascade(turn, &action);
    if (is_playing(turn) && !turn->foreseeing)
        prepare_next_move(turn);
}

static inline int count_work(const MsTurn *turn)
{
    int effort = turn->effort + EFFORT_OF_A_STEP * turn->steps + turn->cleared / PIECES_PER_EFFORT;
    return 1 + effort / EFFORT_PER_WORK;
}

/* Flattened, a move keeps more in registers and loses its tests for a recorder. */
__attribute__((flatten)) void ms_swap_play(MsState *state, MsMove move, MsOutcome *outcome)
{
    MsTurn turn = begin_turn(state);
    play_move(&turn, move);
    *outcome = (MsOutcome){
        .steps = turn.steps,
        .cleared = turn.cleared,
        .shuffles = turn.shuffles,
        .runaway = turn.runaway,
        .work = count_work(&turn),
        .cleared_cells = ms_mask_to_cells(turn.cleared_cells),
    };
}

__attribute__((flatten)) void ms_swap_foresee(MsState *state, MsMove move)
{
    MsTurn turn = begin_turn(state);
    turn.foreseeing = true;
    play_move(&turn, move);
}

static void use_free_swap(MsTurn *turn, MsMove move)
{
    bool legal = ms_swap_is_legal(&turn->state->legal, move);
    MsAction action = exchange(turn, move);
    if (!legal)
        ms_swap_settle(turn);
    cascade(turn, legal ? &action : NULL);
}

static void use_booster(MsTurn *turn, MsDeed deed, MsMove move)
{
    if (deed == MS_DEED_SWAP)
        use_free_swap(turn, move);
    else if (deed == MS_DEED_HAMMER)
        cascade(turn, &(MsAction){.hammered = ms_mask_of(ms_move_first(move))});
    else
        ms_swap_shuffle(turn);
    if (is_playing(turn))
        break_deadlock(turn);
}

static MsTurn begin_recorded_turn(MsSwapState *state, MsRecorder *recorder, MsEvents *events)
{
    MsTurn turn = begin_turn(&state->common);
    *recorder = (MsRecorder){.events = events, .state = state, .told = *state};
    turn.recorder = events ? recorder : NULL;
    return turn;
}

void ms_swap_do(MsSwapState *state, MsDeed deed, MsMove move, MsEvents *events)
{
    MsRecorder recorder;
    MsTurn turn = begin_recorded_turn(state, &recorder, events);
    if (deed == MS_DEED_MOVE)
        play_move(&turn, move);
    else
        use_booster(&turn, deed, move);
    /* A replay lists the swaps of the last board too. */
    if (!is_playing(&turn))
        ms_swap_find_legal(&state->legal, &state->board);
    /* A win's bonus is still to be told. */
    if (events)
        ms_record_covers(&recorder);
}

void ms_swap_resume(MsState *state, MsEvents *events)
{
    MsRecorder recorder;
    MsTurn turn = begin_recorded_turn((MsSwapState *)state, &recorder, events);
    prepare_next_move(&turn);
}
