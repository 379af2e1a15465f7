/* The order of things in a turn.
 *
 * A move sets off a *cascade* of *steps*. Each step clears what is matched or blasted (step.c), and
 * then the board settles (gravity.c), which may make new matches:
 *
 *     swap --> step --> settle --> judge --> things act --> drops come due --> shuffle
 *               ^         |                  ("onTurn")                        if no move is left
 *               +---------+
 *           while there is more to clear
 *
 * What things do may set off a second cascade. Along the way each phase adds to the turn's
 * *effort*, which is a count that stands for time and is the same on every machine. It becomes the
 * *work* that the solver pays from its budget. */
#include "swap/play.h"

#include "swap/turn.h"

/* Chosen so that a unit of work takes about as long on any level, and an ordinary move is one. */
enum {
    EFFORT_PER_WORK = 32,
    EFFORT_OF_A_STEP = 3,
    PIECES_PER_EFFORT = 8
};

/* The fields are set one by one, because zeroing the whole struct with its waiting blasts would
 * slow down every move. */
static inline void begin_turn(MsTurn *turn, MsState *state)
{
    turn->state = (MsSwapState *)state;
    turn->rules = ms_swap_rules(state->rules);
    turn->recorder = NULL;
    turn->foreseeing = turn->runaway = turn->stuck = turn->blast_waits = false;
    turn->steps = turn->cleared = turn->shuffles = turn->effort = 0;
    turn->cleared_cells = MS_NO_CELLS;
}

static void end_runaway(MsTurn *turn)
{
    const MsSwapBoard *board = ms_turn_board(turn);
    MsMask cells = ms_swap_uncovered_pieces(board) & ms_pieces_colored(&board->pieces);
    turn->runaway = true;
    if (!turn->foreseeing && !ms_swap_deal_anew(turn, cells))
        turn->stuck = true;
}

static inline bool has_blast_to_come(const MsTurn *turn)
{
    const MsSwapBoard *board = ms_turn_board(turn);
    return MS_RARE(turn->rules->has_rare_blasts) &&
           (turn->blast_waits ||
            ms_mask_any(ms_pieces_lit(&board->pieces) & ~ms_swap_covered(board)));
}

/* Plays steps for as long as there is something to clear, and then judges the game. A move or a
 * hammer always plays one step, even if it makes no match. */
static inline void cascade(MsTurn *turn, const MsAction *action)
{
    int steps_before = turn->steps;
    for (MsMatches matches;; action = NULL) {
        bool matched = ms_matches_spot(&matches, ms_turn_board(turn));
        if (!matched && !action && !has_blast_to_come(turn))
            break;
        if (turn->steps == MS_MOST_STEPS) {
            turn->blast_waits = false;
            if (matched)
                end_runaway(turn);
            break;
        }
        ms_matches_trace(&matches, ms_turn_board(turn));
        ms_swap_step(turn, &matches, action);
        ms_swap_settle(turn);
    }
    ms_state_extend_combo(&turn->state->common, turn->steps - steps_before);
    ms_state_judge(&turn->state->common, turn->stuck);
}

static inline MsAction exchange(MsTurn *turn, MsMove move)
{
    ms_swap_board_exchange(ms_turn_board(turn), ms_move_first(move), ms_move_second(move));
    if (turn->recorder)
        ms_record_swap(turn->recorder, move);
    return (MsAction){.swapped = ms_move_cells(move), .move = move};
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
    if (ms_turn_options(turn)->deadlock_loses || !ms_swap_shuffle(turn))
        state->common.status = MS_STATUS_STUCK;
    ms_swap_find_legal(&state->legal, &state->board);
}

MS_OUT_OF_LINE static void let_things_act(MsTurn *turn)
{
    bool unsettled = ms_swap_run_on_turn(turn);
    if (unsettled)
        ms_swap_settle(turn);
    if (!unsettled && !turn->blast_waits && !turn->stuck)
        return;
    cascade(turn, NULL);
    turn->state->common.won_late = turn->state->common.status == MS_STATUS_WON;
}

static inline void prepare_next_move(MsTurn *turn)
{
    MsState *common = &turn->state->common;
    if (ms_turn_rows(turn)->with_on_turn) {
        let_things_act(turn);
        if (!is_playing(turn))
            return;
    }
    if (turn->rules->drop_count > 0)
        ms_swap_advance_drops(turn);
    break_deadlock(turn);
    MsMove forced;
    if (MS_RARE(common->in_tutorial))
        common->in_tutorial = ms_swap_forced_move(common, &forced);
}

/* A search bounds a timed level by a move limit, and tries limits below a level's own. The real
 * game would go on from there, so a kit's things must still get to act: they may win it. */
MS_OUT_OF_LINE static void act_unless_limit_is_real(MsTurn *turn)
{
    MsState *common = &turn->state->common;
    bool is_real = common->rules->moves > 0 && common->move_limit >= common->rules->moves;
    if (common->status == MS_STATUS_OUT_OF_MOVES && !is_real && common->rules->kit)
        let_things_act(turn);
}

static void play_move(MsTurn *turn, MsMove move)
{
    turn->state->common.moves_played++;
    turn->state->worn = 0;
    MsAction action = exchange(turn, move);
    cascade(turn, &action);
    turn->state->steps = turn->steps;
    if (turn->foreseeing)
        return;
    if (is_playing(turn))
        prepare_next_move(turn);
    else
        act_unless_limit_is_real(turn);
}

static inline int count_work(const MsTurn *turn)
{
    int effort = turn->effort + EFFORT_OF_A_STEP * turn->steps + turn->cleared / PIECES_PER_EFFORT;
    return 1 + effort / EFFORT_PER_WORK;
}

/* Flattened, a move keeps more in registers and loses its tests for a recorder. */
MS_FLATTENED void ms_swap_play(MsState *state, MsMove move, MsOutcome *outcome)
{
    MsTurn turn;
    begin_turn(&turn, state);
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

MS_FLATTENED void ms_swap_foresee(MsState *state, MsMove move)
{
    MsTurn turn;
    begin_turn(&turn, state);
    turn.foreseeing = true;
    play_move(&turn, move);
}

static void use_free_swap(MsTurn *turn, MsMove move)
{
    bool legal = ms_swap_board_allows(&turn->state->common, move);
    MsAction action = exchange(turn, move);
    if (!legal)
        ms_swap_settle(turn);
    cascade(turn, legal ? &action : NULL);
}

static void use_booster(MsTurn *turn, MsTurnKind kind, MsMove move)
{
    if (kind == MS_TURN_FREE_SWAP)
        use_free_swap(turn, move);
    else if (kind == MS_TURN_HAMMER)
        cascade(turn, &(MsAction){.hammered = ms_mask_of(ms_move_first(move))});
    else
        ms_swap_shuffle(turn);
    if (is_playing(turn))
        break_deadlock(turn);
}

static void begin_recorded_turn(MsTurn *turn, MsState *state, MsRecorder *recorder,
                                MsEvents *events)
{
    begin_turn(turn, state);
    turn->recorder = events ? recorder : NULL;
    if (events)
        ms_recorder_begin(recorder, turn->state, events);
}

static void end_recorded_turn(MsTurn *turn)
{
    /* A replay lists the moves of the last board too. */
    if (!is_playing(turn))
        ms_swap_find_legal(&turn->state->legal, &turn->state->board);
    if (turn->recorder)
        ms_recorder_end(turn->recorder);
}

void ms_swap_take_turn(MsSwapState *state, MsTurnKind kind, MsMove move, MsEvents *events)
{
    MsRecorder recorder;
    MsTurn turn;
    begin_recorded_turn(&turn, &state->common, &recorder, events);
    if (kind == MS_TURN_MOVE)
        play_move(&turn, move);
    else
        use_booster(&turn, kind, move);
    end_recorded_turn(&turn);
}

void ms_swap_resume(MsState *state, MsEvents *events)
{
    MsRecorder recorder;
    MsTurn turn;
    begin_recorded_turn(&turn, state, &recorder, events);
    turn.steps = turn.state->steps;
    prepare_next_move(&turn);
    end_recorded_turn(&turn);
}
