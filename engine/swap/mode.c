/* Swap mode behind the mode interface. */
#include "swap/deal.h"
#include "swap/faults.h"
#include "swap/judging.h"
#include "swap/play.h"
#include "swap/words.h"

static bool start(MsState *state, const MsRules *rules, uint32_t seed, MsFindings *findings)
{
    const MsSwapRules *swap = ms_swap_rules(rules);
    MsSwapState *game = (MsSwapState *)state;
    *game = (MsSwapState){.board = swap->painted};
    ms_state_init(state, rules, seed);

    int effort = 0;
    uint64_t key = ms_random_branch(seed, MS_STREAM_DEAL).counter;
    if (ms_swap_deal(swap, &game->board, swap->dealt, key, &effort))
        return ms_swap_find_legal(&game->legal, &game->board);
    if (findings)
        ms_swap_explain_failed_deal(swap, seed, findings);
    return false;
}

static MsDigest digest(const MsState *state)
{
    const MsSwapState *game = ms_swap_state(state);
    const MsSwapRules *rules = ms_swap_rules(state->rules);
    MsDigest sum = ms_state_digest(state);
    ms_digest_add(&sum, &game->board.pieces, sizeof game->board.pieces);
    for (int i = 0; i < MS_COVER_COUNT; i++) {
        MsCover cover = ms_swap_covers[i].cover;
        ms_digest_add(&sum, &game->board.covers[cover], rules->depth[cover] * sizeof(MsMask));
    }
    for (int i = 0; i < rules->drop_count; i++)
        ms_digest_add_pair(&sum, game->drops_entered[i], game->drops_due);
    return sum;
}

static bool is_repeat(const MsState *state, MsMove move)
{
    if (!ms_move_is_reversed(move))
        return false;
    MsSwapState one_way = *ms_swap_state(state), other_way = one_way;
    MsOutcome outcome;
    ms_swap_play(&one_way.common, move, &outcome);
    ms_swap_play(&other_way.common, ms_swap_move(ms_move_second(move), ms_move_first(move)),
                 &outcome);
    return one_way.common.score == other_way.common.score &&
           ms_digest_equal(digest(&one_way.common), digest(&other_way.common));
}

static void paint(MsBoard *tiles, MsMask cells, MsThing thing)
{
    MS_FOR_EACH_INDEX (index, cells)
        ms_board_set(tiles, ms_thing_info(thing)->layer, ms_cell_at(index), ms_tile(thing));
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
    ms_swap_board_view(&ms_swap_state(state)->board, tiles);
}

const MsModeInterface ms_swap_table = {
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
    .digest = digest,
    .appraise = ms_swap_appraise,
    .promise = ms_swap_promise,
    .view = view,
    .inspect = ms_swap_inspect,
    .refute = ms_swap_refute,
    .supply = ms_swap_supply,
};
