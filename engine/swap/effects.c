/* Runs the effects of things: who acts, in which order, and the blasts and losses among them. */
#include "swap/turn.h"

enum {
    MOST_CHOICES = 4096 /* of what to put, each time that effects run */
};

/* One running of effects, "onBreak" or "onTurn". */
typedef struct {
    MsTurn *turn;
    const MsSwapBoard *before; /* where the things that act lay, and their colours */
    bool on_turn, unsettled;
    int choices_left;
} EffectRun;

static void leave_blast_waiting(MsTurn *turn, const MsRow *row, MsMask cells, const MsEffect *blast)
{
    MsWaitingBlasts *waiting = &turn->waiting;
    if (!turn->blast_waits)
        *waiting = (MsWaitingBlasts){0};
    turn->blast_waits = true;
    if (turn->recorder)
        ms_record_waiting_blast(turn->recorder, row, cells, blast);

    bool cross = blast->reach == MS_REACH_CROSS;
    MsMask across = cells & ms_mask_if(cross || blast->reach == MS_REACH_ROW);
    MsMask along = cells & ms_mask_if(cross || blast->reach == MS_REACH_COLUMN);
    MsMask area = blast->reach == MS_REACH_BOARD    ? MS_ALL_CELLS
                  : blast->reach == MS_REACH_RADIUS ? ms_widened(cells, blast->radius)
                                                    : cells;
    if (blast->strip) {
        waiting->stripped |= area | ms_whole_rows(across) | ms_whole_columns(along);
        return;
    }
    waiting->cells |= area;
    waiting->across |= across;
    waiting->along |= along;
}

static void lose(const EffectRun *run, const MsRow *row, MsMask cells)
{
    MsTurn *turn = run->turn;
    turn->stuck = true;
    if (!turn->state->common.lost_to)
        turn->state->common.lost_to = (uint16_t)row->thing;
    if (turn->recorder)
        ms_record_loss(turn->recorder, run->before, row, cells);
}

static void put_for_each(EffectRun *run, const MsRow *row, MsMask cells, const MsRowEffect *effect,
                         MsMask *replaceable)
{
    while (ms_mask_any(cells) && run->choices_left > 0) {
        int first = ms_mask_first(cells);
        MsActor actor = {
            .row = row,
            .cells = effect->as_written->once ? cells : ms_row_extent(row, first),
            .color = ms_swap_color_of(run->before, row, first),
            .replaceable = replaceable,
            .choices_left = &run->choices_left,
        };
        run->unsettled |= ms_swap_put(run->turn, &actor, effect);
        cells &= ~actor.cells;
    }
}

static bool is_due(const MsSwapState *state, const MsRowEffect *effect)
{
    int every = effect->as_written->every;
    return (every == 0 || state->common.moves_played % every == 0) &&
           !(effect->unless_worn & state->worn);
}

static void act(EffectRun *run, const MsRow *row, MsMask cells)
{
    const MsRowEffects *effects = run->on_turn ? &row->on_turn : &row->on_break;
    MsMask replaceable = cells & ms_mask_if(run->on_turn);
    for (const MsRowEffect *effect = effects->items; effect < effects->items + effects->count;
         effect++) {
        if (!is_due(run->turn->state, effect))
            continue;
        if (!MS_RARE(effect->as_written->kind != MS_EFFECT_PUT))
            put_for_each(run, row, cells, effect, &replaceable);
        else if (effect->as_written->kind == MS_EFFECT_BLAST)
            leave_blast_waiting(run->turn, row, cells, effect->as_written);
        else
            lose(run, row, cells);
    }
}

/* `acting` has the cells of the things that act, for each of the rows in `set`. */
static void act_in_name_order(EffectRun *run, MsRowSet set, const MsMask acting[MS_MAX_ROWS])
{
    const MsRows *rows = ms_turn_rows(run->turn);
    for (const uint8_t *plane = rows->by_name; set; set &= ~(1U << *plane++))
        if (set >> *plane & 1 && ms_mask_any(acting[*plane]))
            act(run, &rows->items[*plane], acting[*plane]);
    if (run->turn->recorder)
        ms_record_end_of_beat(run->turn->recorder);
}

void ms_swap_run_on_break(MsTurn *turn, const MsSwapBoard *before, MsRowSet rows)
{
    if (!rows)
        return;
    /* Worked out first, because an effect may put a thing where one of its kind broke. */
    MsMask broken[MS_MAX_ROWS];
    for (MsRowSet rest = rows; rest; rest &= rest - 1) {
        int plane = __builtin_ctz(rest);
        broken[plane] = before->planes[plane] & ~ms_turn_board(turn)->planes[plane];
    }
    EffectRun run = {.turn = turn, .before = before, .choices_left = MOST_CHOICES};
    act_in_name_order(&run, rows, broken);
}

MS_FLATTENED bool ms_swap_run_on_turn(MsTurn *turn)
{
    const MsRows *rows = ms_turn_rows(turn);
    MsMask acting[MS_MAX_ROWS];
    MS_FOR_EACH_ROW (row, rows, rows->with_on_turn)
        acting[row->plane] = ms_turn_board(turn)->planes[row->plane];
    EffectRun run = {turn, ms_turn_board(turn), .on_turn = true, .choices_left = MOST_CHOICES};

    /* Only colours and events need more of the old board than where the things lay. */
    MsSwapBoard before;
    if (MS_RARE(rows->one_colored) || turn->recorder) {
        ms_swap_board_copy(&before, run.before);
        run.before = &before;
    }
    act_in_name_order(&run, rows->with_on_turn, acting);
    return run.unsettled;
}
