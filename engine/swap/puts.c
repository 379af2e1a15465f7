/* The effect "put": what is chosen, where it fits, and what it replaces. */
#include "swap/turn.h"

/* One effect of one actor. */
typedef struct {
    MsTurn *turn;
    const MsActor *actor;
    const MsRowEffect *effect;
    bool here;
    MsMask reach;
} Put;

/* What was chosen: a colour or a special, or with a row an obstacle. */
typedef struct {
    MsThing thing;
    const MsRow *row;
} Chosen;

static MsMask find_beside(const MsGeometry *geometry, const MsActor *actor)
{
    if (!MS_RARE(actor->row->painted))
        return ms_beside(geometry, actor->cells);
    MsMask cells = MS_NO_CELLS;
    for (MsMask rest = actor->cells; ms_mask_any(rest);) {
        MsMask thing = ms_row_take_first(actor->row, &rest);
        cells |= ms_beside(geometry, thing) & ~thing;
    }
    return cells;
}

static MsMask find_reach(const MsSwapRules *rules, const MsActor *actor, const MsEffect *effect)
{
    switch (effect->reach) {
    case MS_REACH_HERE:
        return actor->cells;
    case MS_REACH_BESIDE:
        return find_beside(&rules->board.geometry, actor);
    case MS_REACH_RADIUS:
        return ms_widened(actor->cells, effect->radius);
    default:
        return MS_ALL_CELLS;
    }
}

static MsThing draw_color(MsTurn *turn)
{
    const MsPalette *palette = &turn->rules->palette;
    int total = 0, i = 0;
    for (int color = 0; color < palette->count; color++)
        total += palette->weights[color];
    for (int value = ms_turn_below(turn, total); value >= palette->weights[i]; i++)
        value -= palette->weights[i];
    return MS_THING_RED + palette->colors[i];
}

static int draw_choice(MsTurn *turn, const MsEffect *effect)
{
    int total = 0, i = 0;
    for (int choice = 0; choice < effect->choice_count; choice++)
        total += effect->choices[choice].weight;
    for (int value = ms_turn_below(turn, total); value >= effect->choices[i].weight; i++)
        value -= effect->choices[i].weight;
    return i;
}

static Chosen look_up(const Put *put, MsThing thing)
{
    const MsRow *own = put->actor->row;
    const MsRow *row = thing == own->thing ? own : ms_rows_find(ms_turn_rows(put->turn), thing);
    return (Chosen){thing, row && row->info.traits & MS_TRAIT_OBSTACLE ? row : NULL};
}

static Chosen choose(const Put *put)
{
    const MsEffect *effect = put->effect->as_written;
    MsThing thing =
        put->effect->choices[effect->choice_count > 1 ? draw_choice(put->turn, effect) : 0];
    if (thing == MS_THING_DEALT)
        thing = put->actor->color ? put->actor->color : draw_color(put->turn);
    --*put->actor->choices_left;
    return look_up(put, thing);
}

/* The cells of these rows' things, apart from the actor's if it makes way. */
static MsMask find_taken(const Put *put, MsRowSet rows)
{
    bool makes_way = put->here && rows & ms_row_bit(put->actor->row);
    return ms_swap_cells(ms_turn_board(put->turn), rows) &
           ~(*put->actor->replaceable & ms_mask_if(makes_way));
}

static MsMask find_room(const Put *put, Chosen chosen)
{
    const MsSwapBoard *board = ms_turn_board(put->turn);
    const MsRows *rows = ms_swap_rows(board);
    MsLayer layer = chosen.row ? chosen.row->info.layer : MS_LAYER_CELLS;
    if (layer == MS_LAYER_LOCKS)
        return ~find_taken(put, rows->covers | (rows->cell_things & rows->big));
    if (layer == MS_LAYER_FLOOR)
        return ~find_taken(put, rows->floors | rows->carpet);
    if (put->here)
        return ~find_taken(put, rows->cell_things) &
               (ms_swap_empty(board, MS_ALL_CELLS) | ms_swap_cells(board, rows->cell_things));
    MsMask plain = ms_swap_uncovered_plain_pieces(board);
    return ms_thing_is_color(chosen.thing) ? plain & ~ms_pieces_find(&board->pieces, chosen.thing)
                                           : plain;
}

/* A big thing is put by its first cell. */
static MsMask find_fits(const Put *put, Chosen chosen)
{
    MsMask room = put->reach & find_room(put, chosen), firsts = MS_NO_CELLS;
    if (!chosen.row || !MS_RARE(chosen.row->painted))
        return room;
    if (chosen.row->info.layer == MS_LAYER_CELLS)
        room &= ~ms_swap_covered(ms_turn_board(put->turn));
    for (MsMask rest = room; ms_mask_any(rest);) {
        MsMask thing = ms_row_take_first(chosen.row, &rest);
        if (!ms_mask_any(thing & ~room))
            firsts |= ms_mask_of(ms_mask_first(thing));
    }
    return firsts;
}

static bool needs_color(const Put *put, Chosen chosen)
{
    if (chosen.row)
        return ms_swap_has_one_color(ms_turn_board(put->turn), chosen.row);
    return ms_piece_bits(chosen.thing) & MS_PIECE_KIND_BITS &&
           !ms_turn_options(put->turn)->fire_on_touch;
}

static bool replaces_piece(const Put *put, Chosen chosen)
{
    return !put->here && (!chosen.row || chosen.row->info.layer == MS_LAYER_CELLS);
}

static MsThing color_for(const Put *put, Chosen chosen, int index)
{
    if (put->actor->color || !needs_color(put, chosen))
        return put->actor->color;
    return replaces_piece(put, chosen)
               ? ms_piece_color(ms_pieces_get(&ms_turn_board(put->turn)->pieces, index))
               : draw_color(put->turn);
}

static void replace_actor(const Put *put, int index)
{
    MsTurn *turn = put->turn;
    const MsRow *row = put->actor->row;
    MsMask thing = ms_row_extent(row, index);
    *put->actor->replaceable &= ~thing;
    ms_swap_take_thing(ms_turn_board(turn), row, thing);
    ms_state_count(&turn->state->common, row->slot, row->wants_all);
    if (turn->recorder)
        ms_record_replaced(turn->recorder);
}

static void put_thing(MsTurn *turn, const MsRow *row, int index, MsThing color)
{
    MsTile tile = ms_swap_new_tile(ms_turn_board(turn), row, color);
    if (MS_RARE(row->info.color == MS_COLOR_EACH))
        tile.colors = row->painted[index].colors;
    ms_swap_put_thing(ms_turn_board(turn), row, ms_row_extent(row, index), tile);
    turn->state->common.left[row->slot] += row->wants_all;
}

/* Says whether the board may have to settle. A thing that neither falls nor matches leaves it as it
 * was, unless the last settling stopped only because slides had run out of rounds. */
static bool put_at(const Put *put, Chosen chosen, int index)
{
    MsTurn *turn = put->turn;
    MsSwapBoard *board = ms_turn_board(turn);
    MsThing color = color_for(put, chosen, index);
    if (put->here && ms_mask_has(put->actor->replaceable, index))
        replace_actor(put, index);
    if (chosen.row)
        put_thing(turn, chosen.row, index, color);
    else
        ms_swap_set_piece(board, ms_mask_of(index),
                          ms_swap_make_piece(board->rules, chosen.thing, color));
    if (turn->recorder)
        ms_record_put(turn->recorder, chosen.row, index);
    return put->here || !chosen.row || chosen.row->info.traits & MS_TRAITS_CAN ||
           MS_RARE(turn->rules->flow.loop_slides);
}

/* Whether it would draw nothing, so that a player can see it coming. */
static bool is_certain(const Put *put)
{
    const MsEffect *effect = put->effect->as_written;
    Chosen chosen = look_up(put, put->effect->choices[0]);
    bool draws_color = chosen.thing == MS_THING_DEALT ||
                       (needs_color(put, chosen) && !replaces_piece(put, chosen));
    bool one_place = put->here && ms_mask_count(find_fits(put, chosen)) == 1;
    return effect->choice_count == 1 && (put->actor->color || !draws_color) &&
           (effect->count == MS_PUT_ALL || one_place);
}

static bool put_everywhere(const Put *put)
{
    bool unsettled = false;
    MS_FOR_EACH_INDEX (index, put->reach) {
        if (*put->actor->choices_left == 0)
            break;
        Chosen chosen = choose(put);
        if (ms_mask_any(find_fits(put, chosen) & ms_mask_of(index)))
            unsettled |= put_at(put, chosen, index);
    }
    return unsettled;
}

static bool put_so_many(const Put *put, int count)
{
    bool unsettled = false;
    for (; count > 0 && *put->actor->choices_left > 0; count--) {
        Chosen chosen = choose(put);
        MsMask fits = find_fits(put, chosen);
        if (put->here && ms_mask_count(fits) == 1)
            unsettled |= put_at(put, chosen, ms_mask_first(fits));
        else if (ms_mask_any(fits))
            unsettled |= put_at(put, chosen, ms_turn_pick(put->turn, fits));
    }
    return unsettled;
}

bool ms_swap_put(MsTurn *turn, const MsActor *actor, const MsRowEffect *effect)
{
    const MsEffect *written = effect->as_written;
    Put put = {turn, actor, effect, written->reach == MS_REACH_HERE,
               find_reach(turn->rules, actor, written) & turn->rules->flow.open};
    if (turn->foreseeing && !is_certain(&put))
        return false;
    int choices_before = *actor->choices_left;
    bool unsettled =
        written->count == MS_PUT_ALL ? put_everywhere(&put) : put_so_many(&put, written->count);
    /* Each choice costs an effort of 1, except the first of an effect with "once", such as the
     * growth of moss. Charging for that would change what a budget proves on older levels. */
    turn->effort += choices_before - *actor->choices_left - written->once;
    return unsettled;
}
