/* Swap mode behind the mode interface. */
#include "swap/deal.h"
#include "swap/faults.h"
#include "swap/insight/plan.h"
#include "swap/judging.h"
#include "swap/play.h"
#include "swap/words.h"

static void set_up(MsSwapState *game, const MsSwapRules *rules, uint32_t seed)
{
    ms_state_init(&game->common, &rules->common, seed);
    ms_swap_board_copy(&game->board, &rules->painted);
    game->common.in_tutorial = rules->tutorial_count > 0;
    game->worn = game->drops_due = game->steps = 0;
    for (int i = 0; i < rules->drop_count; i++) {
        const MsDrop *drop = &rules->drops[i].as_written;
        game->drops_entered[i] = 0;
        game->drops_wait[i] = (uint16_t)(drop->first > 0 ? drop->first : drop->nth);
    }
}

static bool start(MsState *state, const MsRules *rules, uint32_t seed, MsFindings *findings)
{
    const MsSwapRules *swap = ms_swap_rules(rules);
    MsSwapState *game = (MsSwapState *)state;
    set_up(game, swap, seed);

    int effort = 0;
    uint64_t key = ms_random_branch(seed, MS_STREAM_DEAL).counter;
    if (!ms_swap_deal(swap, &game->board, swap->dealt, key, &effort)) {
        if (findings)
            ms_swap_explain_failed_deal(swap, seed, findings);
        return false;
    }
    MsMove forced;
    ms_swap_find_legal(&game->legal, &game->board);
    state->in_tutorial = ms_swap_forced_move(state, &forced);
    return true;
}

static bool is_repeat(const MsState *state, MsMove move)
{
    if (!ms_move_is_reversed(move))
        return false;
    MsSwapState one_way, other_way;
    MsOutcome outcome;
    ms_state_copy(&one_way.common, state);
    ms_state_copy(&other_way.common, state);
    ms_swap_play(&one_way.common, move, &outcome);
    ms_swap_play(&other_way.common, ms_move_reversed(move), &outcome);
    return one_way.common.score == other_way.common.score &&
           ms_digest_equal(ms_swap_digest(&one_way.common), ms_swap_digest(&other_way.common));
}

static void paint(MsBoard *tiles, MsMask cells, MsThing thing)
{
    MS_FOR_EACH_INDEX (index, cells)
        ms_board_set(tiles, ms_thing_layer(thing), ms_cell_at(index), ms_tile(thing));
}

static void paint_walls(MsBoard *tiles, const MsGeometry *geometry)
{
    MsMask right = ~geometry->passable[MS_RIGHT], below = ~geometry->passable[MS_DOWN];
    paint(tiles, right, MS_THING_WALL_RIGHT);
    paint(tiles, below, MS_THING_WALL_BELOW);
    paint(tiles, right & below, MS_THING_WALL_BOTH);
}

static void view(const MsState *state, MsBoard *tiles)
{
    const MsSwapRules *rules = ms_swap_rules(state->rules);
    *tiles = (MsBoard){.width = rules->common.width, .height = rules->common.height};
    MS_FOR_EACH_CELL (cell, tiles)
        ms_board_set(tiles, MS_LAYER_CELLS, cell, ms_tile(MS_THING_BLOCKED));
    paint(tiles, rules->gaps, MS_THING_GAP);
    paint(tiles, rules->flow.open, MS_THING_NONE);
    paint(tiles, rules->flow.spawners, MS_THING_SPAWNER);
    paint(tiles, rules->flow.exits, MS_THING_EXIT);
    paint(tiles, rules->flow.facing[MS_LEFT], MS_THING_GRAVITY_LEFT);
    paint(tiles, rules->flow.facing[MS_UP], MS_THING_GRAVITY_UP);
    paint(tiles, rules->flow.facing[MS_RIGHT], MS_THING_GRAVITY_RIGHT);
    paint_walls(tiles, &rules->board.geometry);
    ms_swap_board_view(&ms_swap_state(state)->board, tiles);
}

static const MsInsight insight = {
    .plan = ms_swap_plan,
    .time_to_spot = ms_swap_time_to_spot,
    .weigh = ms_swap_weigh,
};

const MsModeInterface MS_SWAP_TABLE = {
    .compile = ms_swap_compile,
    .start = start,
    .list_moves = ms_swap_list_moves,
    .pick_move = ms_swap_pick_move,
    .is_repeat = is_repeat,
    .play = ms_swap_play,
    .foresee = ms_swap_foresee,
    .print = ms_swap_print,
    .perform = ms_swap_perform,
    .resume = ms_swap_resume,
    .digest = ms_swap_digest,
    .appraise = ms_swap_appraise,
    .promise = ms_swap_promise,
    .insight = &insight,
    .view = view,
    .inspect = ms_swap_inspect,
    .refute = ms_swap_refute,
    .supply = ms_swap_supply,
};
